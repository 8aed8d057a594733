libinternal_la_SOURCES += \
	src/estimate/cost_model.c src/estimate/cost_model.h \
	src/estimate/cost_weights.c \
	src/estimate/features.c src/estimate/features.h

check_PROGRAMS += \
	tests/estimate/test_features
