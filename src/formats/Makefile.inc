libinternal_la_SOURCES += \
	src/formats/botzone.c \
	src/formats/contest.c \
	src/formats/fen.c \
	src/formats/move.c \
	src/formats/moves.c \
	src/formats/parse.h \
	src/formats/position.c \
	src/formats/reader.c \
	src/formats/record.c src/formats/record.h \
	src/formats/sgf.c \
	src/formats/sgf_syntax.c src/formats/sgf_syntax.h \
	src/formats/sgf_write.c \
	src/formats/text.c

check_PROGRAMS += \
	tests/formats/test_formats
