libinternal_la_SOURCES += \
	src/sum/advice.c src/sum/advice.h \
	src/sum/analyser.c src/sum/analyser.h \
	src/sum/analysis.c src/sum/analysis.h \
	src/sum/choices.c src/sum/choices.h \
	src/sum/dominance.c src/sum/dominance.h \
	src/sum/explain/explain.c src/sum/explain/explain.h \
	src/sum/explain/explain_heat.c src/sum/explain/explain_heat.h \
	src/sum/explain/explain_roles.c src/sum/explain/explain_roles.h \
	src/sum/explain/explain_sum.c src/sum/explain/explain_sum.h \
	src/sum/explain/explanation.c src/sum/explain/explanation.h \
	src/sum/hottest.c src/sum/hottest.h \
	src/sum/judge.c src/sum/judge.h \
	src/sum/lettering.c src/sum/lettering.h \
	src/sum/methods.c src/sum/methods.h \
	src/sum/mixed_sum.c src/sum/mixed_sum.h \
	src/sum/orthodox.c src/sum/orthodox.h \
	src/sum/outlook.c src/sum/outlook.h \
	src/sum/owners.c src/sum/owners.h \
	src/sum/review/career.c src/sum/review/career.h \
	src/sum/review/findings.c src/sum/review/findings.h \
	src/sum/review/puzzles.c src/sum/review/puzzles.h \
	src/sum/review/reason.c src/sum/review/reason.h \
	src/sum/review/review.c src/sum/review/review.h \
	src/sum/review/story.c src/sum/review/story.h \
	src/sum/room_facts.c src/sum/room_facts.h \
	src/sum/schedule.c \
	src/sum/selection.c src/sum/selection.h \
	src/sum/shard_solver.c src/sum/shard_solver.h \
	src/sum/strategies/fights.c src/sum/strategies/fights.h \
	src/sum/strategies/playout.c src/sum/strategies/playout.h \
	src/sum/strategies/strategy.c src/sum/strategies/strategy.h \
	src/sum/strategies/strip_trials.c src/sum/strategies/strip_trials.h \
	src/sum/strategies/trial.c src/sum/strategies/trial.h \
	src/sum/strategies/trie.c src/sum/strategies/trie.h \
	src/sum/sum_heat.c src/sum/sum_heat.h \
	src/sum/survey.c src/sum/survey.h \
	src/sum/verdict_by_values.c src/sum/verdict_by_values.h \
	src/sum/verdict_cache.c src/sum/verdict_cache.h

check_PROGRAMS += \
	tests/sum/test_analysis \
	tests/sum/test_explain \
	tests/sum/test_heat \
	tests/sum/test_mixed_sums \
	tests/sum/test_orthodox \
	tests/sum/test_outlook \
	tests/sum/test_review \
	tests/sum/test_room_facts \
	tests/sum/test_strategies
