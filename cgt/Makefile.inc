libinternal_la_SOURCES += \
	cgt/answer.c cgt/answer.h \
	cgt/arena.c cgt/arena.h \
	cgt/birthday.c \
	cgt/budget.c cgt/budget.h \
	cgt/calculator.c cgt/calculator.h \
	cgt/compare.c cgt/compare.h \
	cgt/describe.c cgt/describe.h \
	cgt/error.c cgt/error.h \
	cgt/floors.c cgt/floors.h \
	cgt/form.c cgt/form.h \
	cgt/game.h \
	cgt/heat.c \
	cgt/infinitesimal.c \
	cgt/list.h \
	cgt/machine.c cgt/machine.h \
	cgt/make.c \
	cgt/memo.c cgt/memo.h \
	cgt/methods.c cgt/methods.h \
	cgt/number.c cgt/number.h \
	cgt/nus.c \
	cgt/operators.h \
	cgt/outline.c cgt/outline.h \
	cgt/parse.c \
	cgt/parse_atom.c \
	cgt/parser.h \
	cgt/pool.c cgt/pool.h \
	cgt/products.c \
	cgt/program.h \
	cgt/prune.c \
	cgt/read.c cgt/read.h \
	cgt/reduce.c \
	cgt/scanner.c cgt/scanner.h \
	cgt/slots.c cgt/slots.h \
	cgt/spelling.c cgt/spelling.h \
	cgt/store.c cgt/store.h \
	cgt/sum.c \
	cgt/thermograph.c cgt/thermograph.h \
	cgt/thread.c cgt/thread.h \
	cgt/uptimal.c \
	cgt/walk.c cgt/walk.h \
	cgt/wall.c cgt/wall.h \
	cgt/write.c cgt/write.h

check_PROGRAMS += \
	tests/cgt/test_games \
	tests/cgt/test_machine \
	tests/cgt/test_notation \
	tests/cgt/test_numbers \
	tests/cgt/test_operators
