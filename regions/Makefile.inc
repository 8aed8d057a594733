libinternal_la_SOURCES += \
	regions/board.c regions/board.h \
	regions/bounds.c regions/bounds.h \
	regions/census.c regions/census.h \
	regions/cut.c regions/cut.h \
	regions/database.h \
	regions/database/build.c regions/database/build.h \
	regions/database/file.c regions/database/file.h \
	regions/database/games.c \
	regions/database/merge.c \
	regions/database/rooms.c \
	regions/descent.c regions/descent.h \
	regions/digest.h \
	regions/enumerate.c regions/enumerate.h \
	regions/evaluator.c regions/evaluator.h \
	regions/lines.c regions/lines.h \
	regions/notes.c regions/notes.h \
	regions/room.c regions/room.h \
	regions/search.c regions/search.h \
	regions/shape.c regions/shape.h \
	regions/sprawl.c regions/sprawl.h \
	regions/strips.c regions/strips.h \
	regions/territory.c regions/territory.h \
	regions/topology.h \
	regions/zugzwang.c regions/zugzwang.h

check_PROGRAMS += \
	tests/regions/test_board \
	tests/regions/test_bounds \
	tests/regions/test_database \
	tests/regions/test_enumerate \
	tests/regions/test_evaluator \
	tests/regions/test_territory
