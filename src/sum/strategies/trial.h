// How each strategy fares in one sum, against best play.
#pragma once

#include "src/sum/mixed_sum.h"
#include "src/sum/strategies/playout.h"

typedef struct {
    // By amz_ties. The stop is Black positive. The loss is how much worse it is for the player than
    // the stop of best play.
    cgt_game stops[AMZ_TIES_COUNT], losses[AMZ_TIES_COUNT];
    GArray *line; // of amz_sum_move, with ties broken against her; NULL if not asked for
} amz_strategy_result;

typedef struct {
    cgt_side first;
    cgt_game mean, ambient; // the components' total mean, and their highest temperature or else 0
    cgt_game best_stop;
    amz_strategy_result results[2][AMZ_STRATEGY_COUNT]; // by the player who follows the strategy
} amz_trial;

// A room is played by its legal moves, which a line can name, or in its canonical form.
typedef enum { AMZ_PLAY_LEGAL, AMZ_PLAY_WITH_LINES, AMZ_PLAY_CANONICAL } amz_trial_mode;

// False, with an error, if a room fits no bitboard or the budget runs out. Clear the trial either
// way. The referee must be the analyser's.
bool amz_try_strategies(amz_analyser *analyser, amz_referee *referee, amz_mixed_sum sum,
                        cgt_side first, amz_trial_mode mode, amz_trial *trial, GError **error);
void amz_trial_clear(amz_trial *trial);

// How much worse `stop` is for the player than `best`.
cgt_game amz_loss(cgt_store *store, cgt_side player, cgt_game best, cgt_game stop);
