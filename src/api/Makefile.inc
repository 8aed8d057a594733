libinternal_la_SOURCES += \
	src/api/context.c \
	src/api/objects.h \
	src/api/position.c \
	src/api/solve.c \
	src/api/value.c

check_PROGRAMS += \
	tests/api/test_api
