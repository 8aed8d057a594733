libinternal_la_SOURCES += \
	src/estimate/cost_model.c src/estimate/cost_model.h \
	src/estimate/cost_weights.c \
	src/estimate/features.c src/estimate/features.h \
	src/estimate/heat_guess.c src/estimate/heat_guess.h \
	src/estimate/lead.c src/estimate/lead.h \
	src/estimate/value_cost.c src/estimate/value_cost.h

check_PROGRAMS += \
	tests/estimate/test_features
