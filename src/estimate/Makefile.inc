libinternal_la_SOURCES += \
	src/estimate/cost_model.c src/estimate/cost_model.h \
	src/estimate/features.c src/estimate/features.h \
	src/estimate/guide/guide.c src/estimate/guide/guide.h \
	src/estimate/guide/guide_weights.c \
	src/estimate/heat_guess.c src/estimate/heat_guess.h \
	src/estimate/lead.c src/estimate/lead.h \
	src/estimate/network/graph.c src/estimate/network/graph.h \
	src/estimate/network/grid.c src/estimate/network/grid.h \
	src/estimate/network/layer.c src/estimate/network/layer.h \
	src/estimate/network/network.c src/estimate/network/network.h \
	src/estimate/network/weights.c src/estimate/network/weights.h \
	src/estimate/search/appraiser.c src/estimate/search/appraiser.h \
	src/estimate/search/player.c src/estimate/search/player.h \
	src/estimate/search/policy.c src/estimate/search/policy.h \
	src/estimate/search/tree.c src/estimate/search/tree.h \
	src/estimate/value_cost.c src/estimate/value_cost.h

check_PROGRAMS += \
	tests/estimate/test_features \
	tests/estimate/test_network \
	tests/estimate/test_player
