amazons_SOURCES = \
	src/cli/analyse.c \
	src/cli/attach.c src/cli/attach.h \
	src/cli/batch.c \
	src/cli/cli.h \
	src/cli/commands.c src/cli/commands.h \
	src/cli/completion.c \
	src/cli/context.c \
	src/cli/db.c \
	src/cli/desk.c src/cli/desk.h \
	src/cli/destination.c src/cli/destination.h \
	src/cli/eval.c \
	src/cli/frame.h \
	src/cli/help.c \
	src/cli/input.c \
	src/cli/main.c \
	src/cli/manual.c \
	src/cli/options.c \
	src/cli/output.c src/cli/output.h \
	src/cli/progress.c \
	src/cli/prompt.c src/cli/prompt.h \
	src/cli/review.c \
	src/cli/rooms.c src/cli/rooms.h \
	src/cli/search.c \
	src/cli/settings.c \
	src/cli/show.c \
	src/cli/solve.c \
	src/cli/source.c \
	src/cli/strips.c \
	src/cli/style.h \
	src/cli/suggest.c \
	src/cli/thermo.c \
	src/cli/value.c \
	src/cli/verdicts.c src/cli/verdicts.h \
	src/cli/verify.c

check_PROGRAMS += \
	tests/cli/test_db \
	tests/cli/test_eval \
	tests/cli/test_frame \
	tests/cli/test_output \
	tests/cli/test_search \
	tests/cli/test_show \
	tests/cli/test_strips \
	tests/cli/test_verify
