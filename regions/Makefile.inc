libinternal_la_SOURCES += \
	regions/board/board.c regions/board/board.h \
	regions/board/cut.c regions/board/cut.h \
	regions/board/game.c regions/board/game.h \
	regions/board/game_node.c regions/board/game_node.h \
	regions/board/game_tree.c regions/board/game_tree.h \
	regions/board/legal_moves.c regions/board/legal_moves.h \
	regions/board/moves.h \
	regions/board/position.c regions/board/position.h \
	regions/board/room.c regions/board/room.h \
	regions/board/shard.c regions/board/shard.h \
	regions/board/starts.c regions/board/starts.h \
	regions/board/symmetry.h \
	regions/board/topology.h \
	regions/catalogue/census.c regions/catalogue/census.h \
	regions/catalogue/digest.h \
	regions/catalogue/enumerate.c regions/catalogue/enumerate.h \
	regions/catalogue/line_graph.c regions/catalogue/line_graph.h \
	regions/catalogue/query.c regions/catalogue/query.h \
	regions/catalogue/strips.c regions/catalogue/strips.h \
	regions/database/build.c regions/database/build.h \
	regions/database/database.h \
	regions/database/failure.c \
	regions/database/file.c regions/database/file.h \
	regions/database/games.c \
	regions/database/header.c \
	regions/database/merge.c \
	regions/database/rooms.c \
	regions/territory/bounds.c regions/territory/bounds.h \
	regions/territory/king_walk.c regions/territory/king_walk.h \
	regions/territory/territory.c regions/territory/territory.h \
	regions/value/evaluator.c regions/value/evaluator.h \
	regions/value/followers.c regions/value/followers.h \
	regions/value/large_room.c regions/value/large_room.h \
	regions/value/placement_cache.c regions/value/placement_cache.h \
	regions/value/shape.c regions/value/shape.h \
	regions/value/value_search.c regions/value/value_search.h \
	regions/value/zugzwang.c regions/value/zugzwang.h

check_PROGRAMS += \
	tests/regions/test_board \
	tests/regions/test_bounds \
	tests/regions/test_database \
	tests/regions/test_enumerate \
	tests/regions/test_evaluator \
	tests/regions/test_territory \
	tests/regions/test_zugzwang
