libinternal_la_SOURCES += \
	src/sum/analyser.c src/sum/analyser.h \
	src/sum/analysis.c src/sum/analysis.h \
	src/sum/choices.c src/sum/choices.h \
	src/sum/dominance.c src/sum/dominance.h \
	src/sum/followers.c src/sum/followers.h \
	src/sum/orthodox.c src/sum/orthodox.h \
	src/sum/proof/attack.c \
	src/sum/proof/count.c src/sum/proof/count.h \
	src/sum/proof/defence.c \
	src/sum/proof/forecast.c src/sum/proof/forecast.h \
	src/sum/proof/inverse.c src/sum/proof/inverse.h \
	src/sum/proof/local.c \
	src/sum/proof/lookahead.c src/sum/proof/lookahead.h \
	src/sum/proof/model.c \
	src/sum/proof/options.c src/sum/proof/options.h \
	src/sum/proof/oversize.c src/sum/proof/oversize.h \
	src/sum/proof/position.c src/sum/proof/position.h \
	src/sum/proof/root.c src/sum/proof/root.h \
	src/sum/proof/search.c src/sum/proof/search.h \
	src/sum/proof/table.c src/sum/proof/table.h \
	src/sum/proof/team.c src/sum/proof/team.h \
	src/sum/proof/worker.h \
	src/sum/review.c src/sum/review.h \
	src/sum/solver.c src/sum/solver.h \
	src/sum/survey.c src/sum/survey.h \
	src/sum/timer.c src/sum/timer.h \
	src/sum/valued.c src/sum/valued.h

check_PROGRAMS += \
	tests/sum/test_analysis \
	tests/sum/test_lookahead \
	tests/sum/test_orthodox \
	tests/sum/test_proofs \
	tests/sum/test_review \
	tests/sum/test_threads
