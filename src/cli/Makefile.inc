amazons_SOURCES = \
	src/cli/commands/analyse.c \
	src/cli/commands/commands.c src/cli/commands/commands.h \
	src/cli/commands/db.c \
	src/cli/commands/engine.c \
	src/cli/commands/eval.c \
	src/cli/commands/explain.c \
	src/cli/commands/explore.c \
	src/cli/commands/join.c \
	src/cli/commands/review.c \
	src/cli/commands/search.c \
	src/cli/commands/show.c \
	src/cli/commands/solve.c \
	src/cli/commands/strategies.c \
	src/cli/commands/strips.c \
	src/cli/commands/table.c \
	src/cli/commands/thermo.c \
	src/cli/commands/value.c \
	src/cli/commands/verify.c \
	src/cli/engine/botzone.c src/cli/engine/botzone.h \
	src/cli/engine/uci.c src/cli/engine/uci.h \
	src/cli/engine/uci_syntax.c src/cli/engine/uci_syntax.h \
	src/cli/frame/batch.c src/cli/frame/batch.h \
	src/cli/frame/cli.h \
	src/cli/frame/context.c \
	src/cli/frame/destination.c src/cli/frame/destination.h \
	src/cli/frame/frame.h \
	src/cli/frame/input.c \
	src/cli/frame/lines.c src/cli/frame/lines.h \
	src/cli/frame/options.c \
	src/cli/frame/output.c src/cli/frame/output.h \
	src/cli/frame/progress.c \
	src/cli/frame/question.c src/cli/frame/question.h \
	src/cli/frame/settings.c \
	src/cli/frame/source.c \
	src/cli/frame/suggest.c \
	src/cli/help/completion.c \
	src/cli/help/help.c \
	src/cli/help/manual.c \
	src/cli/main.c \
	src/cli/parts/calculator.c src/cli/parts/calculator.h \
	src/cli/parts/programs.c src/cli/parts/programs.h \
	src/cli/parts/prompt.c src/cli/parts/prompt.h \
	src/cli/parts/proofs.c src/cli/parts/proofs.h \
	src/cli/parts/rooms.c src/cli/parts/rooms.h \
	src/cli/parts/shards.c src/cli/parts/shards.h \
	src/cli/parts/style.h \
	src/cli/parts/sums.c src/cli/parts/sums.h \
	src/cli/parts/verdicts.c src/cli/parts/verdicts.h

check_PROGRAMS += \
	tests/cli/test_abstract_games \
	tests/cli/test_db \
	tests/cli/test_engine \
	tests/cli/test_eval \
	tests/cli/test_explain_command \
	tests/cli/test_frame \
	tests/cli/test_large_rooms \
	tests/cli/test_output \
	tests/cli/test_proof_files \
	tests/cli/test_review_command \
	tests/cli/test_search \
	tests/cli/test_show \
	tests/cli/test_strategies_command \
	tests/cli/test_strips \
	tests/cli/test_table \
	tests/cli/test_verdicts \
	tests/cli/test_verify
