libinternal_la_SOURCES += \
	cgt/calculator/answer.c cgt/calculator/answer.h \
	cgt/calculator/calculator.c cgt/calculator/calculator.h \
	cgt/calculator/methods.c cgt/calculator/methods.h \
	cgt/calculator/parse.c \
	cgt/calculator/parse_atom.c \
	cgt/calculator/parse_braces.c \
	cgt/calculator/parser.h \
	cgt/calculator/program.h \
	cgt/calculator/read.c cgt/calculator/read.h \
	cgt/calculator/scanner.c cgt/calculator/scanner.h \
	cgt/core/birthday.c \
	cgt/core/compare.c cgt/core/compare.h \
	cgt/core/floors.c cgt/core/floors.h \
	cgt/core/form.c cgt/core/form.h \
	cgt/core/game.h \
	cgt/core/intern.c cgt/core/intern.h \
	cgt/core/list.h \
	cgt/core/make.c \
	cgt/core/number.c cgt/core/number.h \
	cgt/core/nus.c \
	cgt/core/prune.c \
	cgt/core/store.c cgt/core/store.h \
	cgt/core/sum.c \
	cgt/core/walk.c cgt/core/walk.h \
	cgt/notation/breaks.c cgt/notation/breaks.h \
	cgt/notation/describe.c cgt/notation/describe.h \
	cgt/notation/outline.c cgt/notation/outline.h \
	cgt/notation/spelling.c cgt/notation/spelling.h \
	cgt/notation/style.h \
	cgt/notation/write.c cgt/notation/write.h \
	cgt/operators/copies.c \
	cgt/operators/counts.c \
	cgt/operators/heat.c \
	cgt/operators/infinitesimal.c \
	cgt/operators/operators.h \
	cgt/operators/products.c \
	cgt/operators/reduce.c \
	cgt/operators/uptimal.c \
	cgt/support/arena.c cgt/support/arena.h \
	cgt/support/budget.c cgt/support/budget.h \
	cgt/support/error.c cgt/support/error.h \
	cgt/support/journal.c cgt/support/journal.h \
	cgt/support/limit.c cgt/support/limit.h \
	cgt/support/machine.c cgt/support/machine.h \
	cgt/support/memo.c cgt/support/memo.h \
	cgt/support/pages.c cgt/support/pages.h \
	cgt/support/pool.c cgt/support/pool.h \
	cgt/support/slots.c cgt/support/slots.h \
	cgt/support/thread.c cgt/support/thread.h \
	cgt/thermo/breakpoints.c cgt/thermo/breakpoints.h \
	cgt/thermo/span.c cgt/thermo/span.h \
	cgt/thermo/thermograph.c cgt/thermo/thermograph.h \
	cgt/thermo/wall.c cgt/thermo/wall.h

check_PROGRAMS += \
	tests/cgt/test_calculator \
	tests/cgt/test_games \
	tests/cgt/test_limits \
	tests/cgt/test_machine \
	tests/cgt/test_notation \
	tests/cgt/test_numbers \
	tests/cgt/test_operators
