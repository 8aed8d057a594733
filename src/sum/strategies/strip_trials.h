// How each strategy fares over all the sums of a few open strips.
//
// The strips have two rows, one amazon of each colour, and a value that is not a number. A strip
// and its reflections count once. Black follows the strategy, and each sum is two *cases*: she
// moves first, and she moves second. White's results are the same, since every colour swap is
// included.
#pragma once

#include "src/sum/strategies/playout.h"

#define AMZ_LONGEST_TRIAL_STRIP 12
#define AMZ_MOST_TRIAL_TERMS 10

typedef struct {
    uint64_t losing_cases;
    uint64_t past_ambient; // cases that lose more than the sum's highest temperature
    cgt_game total_loss, greatest_loss;
    // The first case with the greatest loss. The sum is NULL if there is no loss.
    char *worst_sum;
    cgt_side worst_first;
} amz_loss_tally;

typedef struct {
    // The caller sets these.
    int longest, terms;
    bool canonical; // play each strip's canonical form, in place of its legal moves

    size_t strips;
    uint64_t sums;
    amz_loss_tally tallies[AMZ_STRATEGY_COUNT][AMZ_TIES_COUNT];
} amz_strip_trials;

// False, with an error that says how far it got, if the budget runs out. Clear it either way.
bool amz_try_strips(amz_analyser *analyser, amz_strip_trials *trials, GError **error);
void amz_strip_trials_clear(amz_strip_trials *trials);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(amz_strip_trials, amz_strip_trials_clear)
