libinternal_la_SOURCES += \
	src/sum/analyser.c src/sum/analyser.h \
	src/sum/analysis.c src/sum/analysis.h \
	src/sum/choices.c src/sum/choices.h \
	src/sum/dominance.c src/sum/dominance.h \
	src/sum/followers.c src/sum/followers.h \
	src/sum/orthodox.c src/sum/orthodox.h \
	src/sum/review.c src/sum/review.h \
	src/sum/survey.c src/sum/survey.h \
	src/sum/timer.c src/sum/timer.h \
	src/sum/verdict_by_values.c src/sum/verdict_by_values.h

check_PROGRAMS += \
	tests/sum/test_analysis \
	tests/sum/test_orthodox \
	tests/sum/test_review
