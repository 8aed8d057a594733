libinternal_la_SOURCES += \
	src/sum/advice.c src/sum/advice.h \
	src/sum/analyser.c src/sum/analyser.h \
	src/sum/analysis.c src/sum/analysis.h \
	src/sum/choices.c src/sum/choices.h \
	src/sum/dominance.c src/sum/dominance.h \
	src/sum/explain.c src/sum/explain.h \
	src/sum/explain_heat.c src/sum/explain_heat.h \
	src/sum/explain_roles.c src/sum/explain_roles.h \
	src/sum/explain_sum.c src/sum/explain_sum.h \
	src/sum/explanation.c src/sum/explanation.h \
	src/sum/fights.c src/sum/fights.h \
	src/sum/judge.c src/sum/judge.h \
	src/sum/mixed_sum.c src/sum/mixed_sum.h \
	src/sum/orthodox.c src/sum/orthodox.h \
	src/sum/playout.c src/sum/playout.h \
	src/sum/review.c src/sum/review.h \
	src/sum/room_facts.c src/sum/room_facts.h \
	src/sum/schedule.c \
	src/sum/strategy.c src/sum/strategy.h \
	src/sum/strip_trials.c src/sum/strip_trials.h \
	src/sum/survey.c src/sum/survey.h \
	src/sum/trial.c src/sum/trial.h \
	src/sum/trie.c src/sum/trie.h \
	src/sum/verdict_by_values.c src/sum/verdict_by_values.h \
	src/sum/verdict_cache.c src/sum/verdict_cache.h

check_PROGRAMS += \
	tests/sum/test_analysis \
	tests/sum/test_explain \
	tests/sum/test_mixed_sums \
	tests/sum/test_orthodox \
	tests/sum/test_review \
	tests/sum/test_room_facts \
	tests/sum/test_strategies
