libinternal_la_SOURCES += \
	src/formats/boards/diagram.c src/formats/boards/diagram.h \
	src/formats/boards/drawing.c src/formats/boards/drawing.h \
	src/formats/boards/fen.c \
	src/formats/boards/mcgs.c \
	src/formats/boards/one_line.c src/formats/boards/one_line.h \
	src/formats/boards/position.c \
	src/formats/boards/squares.c \
	src/formats/games/botzone.c \
	src/formats/games/contest.c \
	src/formats/games/moves.c \
	src/formats/games/sgf.c \
	src/formats/games/sgf_charset.c src/formats/games/sgf_charset.h \
	src/formats/games/sgf_start.c src/formats/games/sgf_start.h \
	src/formats/games/sgf_syntax.c src/formats/games/sgf_syntax.h \
	src/formats/reader.c src/formats/reader.h \
	src/formats/sgf_writer.c \
	src/formats/text/fen_fields.c src/formats/text/fen_fields.h \
	src/formats/text/margin.c src/formats/text/margin.h \
	src/formats/text/move.c src/formats/text/move.h \
	src/formats/text/rows.c src/formats/text/rows.h \
	src/formats/text/side.c src/formats/text/side.h \
	src/formats/text/syntax.c src/formats/text/syntax.h \
	src/formats/text/text.c src/formats/text/text.h \
	src/formats/text/tokens.c src/formats/text/tokens.h \
	src/formats/text/unicode.c src/formats/text/unicode.h \
	src/formats/writer.c src/formats/writer.h

check_PROGRAMS += \
	tests/formats/test_archives \
	tests/formats/test_formats \
	tests/formats/test_sgf
