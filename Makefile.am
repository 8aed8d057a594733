ACLOCAL_AMFLAGS = -I build-aux

# The dependencies' headers are system headers: their warnings are not ours to fix.
AM_CPPFLAGS = -I$(srcdir) -I$(srcdir)/include -D_GNU_SOURCE -DPKGDATADIR='"$(pkgdatadir)"' \
	-DBINDIR='"$(bindir)"' \
	$(DEPS_CFLAGS:-I%=-isystem %) $(EDIT_CFLAGS:-I%=-isystem %) $(SOUP_CFLAGS:-I%=-isystem %) \
	-DSOUP_VERSION_MIN_REQUIRED=SOUP_VERSION_3_0 $(CMOCKA_CFLAGS)
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wvla $(WERROR) $(PIC_CFLAGS)

# Each file is compiled once, not once for each kind of library. The public one opts out of this.
AM_LIBTOOLFLAGS = --tag=disable-static

CLEANFILES = amazons.1 completion/amazons papers.stamp

# ---- What the command, the public library and the tests are all made of

noinst_LTLIBRARIES = libinternal.la
libinternal_la_LIBADD = $(DEPS_LIBS) -lm
libinternal_la_SOURCES =

# ---- The public library

lib_LTLIBRARIES = libamazons-cgt.la
libamazons_cgt_la_LIBADD = libinternal.la
libamazons_cgt_la_LIBTOOLFLAGS =
libamazons_cgt_la_LDFLAGS = -version-info 1:0:1 -no-undefined -export-symbols-regex '^amazons_'
libamazons_cgt_la_SOURCES =
pkginclude_HEADERS = \
	include/amazons-cgt/amazons.h \
	include/amazons-cgt/analysis.h \
	include/amazons-cgt/calculator.h \
	include/amazons-cgt/candidates.h \
	include/amazons-cgt/catalogue.h \
	include/amazons-cgt/context.h \
	include/amazons-cgt/explain.h \
	include/amazons-cgt/heat.h \
	include/amazons-cgt/page.h \
	include/amazons-cgt/position.h \
	include/amazons-cgt/progress.h \
	include/amazons-cgt/record.h \
	include/amazons-cgt/report.h \
	include/amazons-cgt/review.h \
	include/amazons-cgt/rooms.h \
	include/amazons-cgt/solve.h \
	include/amazons-cgt/value.h
pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = amazons-cgt.pc

# ---- The command

bin_PROGRAMS = amazons
amazons_LDADD = libinternal.la $(EDIT_LIBS)

# The man page and the completion script are written by the command that they describe.
man1_MANS = amazons.1
completiondir = $(datadir)/bash-completion/completions
completion_DATA = completion/amazons

amazons.1: amazons$(EXEEXT)
	$(AM_V_GEN)./amazons$(EXEEXT) help --man >$@.new && mv $@.new $@

completion/amazons: amazons$(EXEEXT)
	$(AM_V_GEN)$(MKDIR_P) completion && ./amazons$(EXEEXT) help --bash-completion >$@.new && mv $@.new $@

papersdir = $(pkgdatadir)/papers
dist_papers_DATA = \
	papers/berlekamp.tsv \
	papers/finds.tsv \
	papers/hensgens.tsv \
	papers/lieberum.tsv \
	papers/mueller-tegos.tsv \
	papers/olympiad.tsv \
	papers/snatzke.tsv \
	papers/solved-boards.tsv

# Until it is installed, verify looks for papers/ beside the program.
EXTRA_amazons_DEPENDENCIES = papers.stamp
papers.stamp:
	$(AM_V_GEN)test -e papers || ln -s '$(abs_srcdir)/papers' papers
	@touch $@
clean-local:
	test ! -h papers || rm papers

# ---- Benchmarks

noinst_PROGRAMS = bench/bench bench/estimates bench/heat bench/match bench/probe bench/reach
bench_bench_SOURCES = bench/bench.c bench/work.c bench/work.h
bench_bench_LDADD = libinternal.la
bench_estimates_SOURCES = bench/estimates.c bench/openings.c bench/openings.h bench/positions.c \
	bench/positions.h
bench_estimates_LDADD = libinternal.la
bench_heat_SOURCES = bench/heat.c bench/positions.c bench/positions.h
bench_heat_LDADD = libinternal.la
bench_match_SOURCES = bench/match.c bench/openings.c bench/openings.h
bench_match_LDADD = libinternal.la
bench_probe_SOURCES = bench/probe.c bench/positions.c bench/positions.h
bench_probe_LDADD = libinternal.la
bench_reach_SOURCES = bench/reach.c bench/positions.c bench/positions.h
bench_reach_LDADD = libinternal.la

# BENCH_FLAGS may name a peer or a group: see bench/bench --help.
.PHONY: bench
bench: amazons$(EXEEXT) bench/bench$(EXEEXT) bench/probe$(EXEEXT)
	bench/bench$(EXEEXT) $(BENCH_FLAGS) $(srcdir)/bench/cases.tsv
	bench/probe$(EXEEXT) $(srcdir)/bench/finals.tsv

# These two need what check-page and the Python package do.
.PHONY: bench-page bench-python
bench-page: $(bin_PROGRAMS)
	$(AM_TESTS_ENVIRONMENT) node $(srcdir)/bench/page.js $(srcdir)/bench/finals.tsv

bench-python: $(bin_PROGRAMS) $(lib_LTLIBRARIES)
	$(AM_TESTS_ENVIRONMENT) $(PY_LOG_COMPILER) $(srcdir)/bench/batch.py

# ---- Training the network: see train/rebuild

noinst_PROGRAMS += train/train
train_train_SOURCES = \
	train/course.h \
	train/guide/claims.c train/guide/claims.h \
	train/guide/guide_course.c \
	train/guide/lines.c train/guide/lines.h \
	train/heads.c train/heads.h \
	train/layers.c train/layers.h \
	train/learner.c train/learner.h \
	train/player/player_course.c \
	train/player/sample.c train/player/sample.h \
	train/player/self_play.c train/player/self_play.h \
	train/player/yardstick.c train/player/yardstick.h \
	train/starts.c train/starts.h \
	train/train.c
train_train_LDADD = libinternal.la

# ---- Tests

TESTS = $(check_PROGRAMS) $(python_tests)
AM_TESTS_ENVIRONMENT = export AMAZONS='$(abs_builddir)/amazons' SOURCE_DIR='$(abs_srcdir)';
LDADD = tests/libsupport.a libinternal.la $(CMOCKA_LIBS)
tests_api_test_api_LDADD = libamazons-cgt.la $(CMOCKA_LIBS) $(DEPS_LIBS)
check_LIBRARIES = tests/libsupport.a
tests_libsupport_a_SOURCES = \
	tests/support/reference.c tests/support/reference.h \
	tests/support/certificates.c tests/support/certificates.h \
	tests/support/databases.c tests/support/databases.h \
	tests/support/games.c tests/support/games.h \
	tests/support/library.h \
	tests/support/limits.h \
	tests/support/moves.h \
	tests/support/run.c tests/support/run.h \
	tests/support/samples.c tests/support/samples.h \
	tests/support/testing.h \
	tests/support/walls.c tests/support/walls.h
check_PROGRAMS = tests/docs/test_examples

# Each folder lists its own sources and test programs.
include cgt/Makefile.inc
include regions/Makefile.inc
include src/formats/Makefile.inc
include src/estimate/Makefile.inc
include src/proof/Makefile.inc
include src/sum/Makefile.inc
include src/verify/Makefile.inc
include src/api/Makefile.inc
include src/report/Makefile.inc
include src/cli/Makefile.inc
include src/checker/Makefile.inc
include src/server/Makefile.inc

.PHONY: check-page check-latex count-tests

# Not part of `make check`, since it needs Chromium, Node and the packages of `npm ci`.
check-page: $(bin_PROGRAMS)
	$(AM_TESTS_ENVIRONMENT) node --test --test-concurrency=1 --test-reporter=spec $(srcdir)/tests/web/*.test.js

# Nor is this, which needs pdfLaTeX and TikZ.
check-latex: amazons$(EXEEXT)
	$(AM_TESTS_ENVIRONMENT) $(SHELL) $(srcdir)/tests/report/latex.sh

# Automake counts programs. This counts the cmocka and Python tests in them, after make check.
count-tests:
	@awk '/^\[ RUN / { run++ } /^\[ +OK \]/ { ok++ } \
		/^\[ +SKIPPED \] [0-9]+ test/ { skipped += $$4 } \
		/^Ran [0-9]+ tests? in / { run += $$2 } /(^| )ok$$/ { ok++ } /\.\.\. skipped / { skipped++ } \
		END { printf "%d passed, %d failed, %d skipped\n", ok, run - ok - skipped, skipped }' $(TEST_LOGS)

installcheck-local: $(python_installcheck)
	CC='$(CC)' CFLAGS='$(CFLAGS)' LDFLAGS='$(LDFLAGS)' PKG_CONFIG='$(PKG_CONFIG)' \
	PKG_CONFIG_PATH="$(pkgconfigdir)$${PKG_CONFIG_PATH:+:$$PKG_CONFIG_PATH}" \
	$(SHELL) $(srcdir)/tests/api/installed.sh $(srcdir)/examples

EXTRA_DIST = \
	CHANGELOG.md \
	CITATION.cff \
	LICENSE \
	README.md \
	bench/batch.py \
	bench/cases.tsv \
	bench/finals.tsv \
	bench/page.js \
	bench/rooms.tsv \
	docs/analysis.md \
	docs/architecture.md \
	docs/board.md \
	docs/board.png \
	docs/calculator.md \
	docs/certificates.md \
	docs/commands.md \
	docs/database.md \
	docs/engine.md \
	docs/example.svg \
	docs/explain.md \
	docs/figures.md \
	docs/formats.md \
	docs/json.md \
	docs/large-rooms.md \
	docs/library.md \
	docs/limits.md \
	docs/notation.md \
	docs/performance.md \
	docs/proofs.md \
	docs/python.md \
	docs/review.md \
	docs/tutorial.md \
	examples/build-parallel.sh \
	examples/build-slurm.sh \
	examples/endgame.txt \
	examples/game.txt \
	examples/label_endgames.py \
	examples/probe_endgame.c \
	examples/rooms.txt \
	examples/solve-parallel.sh \
	examples/solve-slurm.sh \
	examples/strip_pattern.py \
	examples/value_room.c \
	package-lock.json \
	package.json \
	papers/README.md \
	papers/berlekamp.md \
	papers/finds.md \
	papers/strategies.md \
	quickstart \
	tests/api/installed.sh \
	tests/cli/sbatch \
	tests/fuzz/certificates.sh \
	tests/fuzz/expressions.sh \
	tests/fuzz/fuzz_certificate.c \
	tests/fuzz/fuzz_expression.c \
	tests/fuzz/fuzz_record.c \
	tests/fuzz/records.sh \
	tests/regions/format1.sql \
	tests/report/latex.sh \
	tests/web \
	train/rebuild

include web/Makefile.inc
include python/Makefile.inc
