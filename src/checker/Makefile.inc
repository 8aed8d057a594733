# The checker uses the C library alone.
bin_PROGRAMS += amazons-check
amazons_check_SOURCES = \
	src/checker/board.c \
	src/checker/checker.h \
	src/checker/lemmas.c \
	src/checker/main.c \
	src/checker/reader.c
amazons_check_CPPFLAGS =
amazons_check_LDADD =

check_PROGRAMS += \
	tests/checker/test_checker \
	tests/checker/test_mutants
