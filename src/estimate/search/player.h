// The search for the best move, on all the threads that it is given. It proves nothing.
#pragma once

#include "cgt/support/limit.h"
#include "src/estimate/search/tree.h"

// It takes one call at a time.
typedef struct amz_player amz_player;

// The budget and the model must outlive it. A NULL model is the trained one. Making one is cheap.
amz_player *amz_player_new(cgt_budget *budget, const amz_model *model, int threads);
void amz_player_free(amz_player *player);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amz_player, amz_player_free)

// For use between searches.
amz_appraiser *amz_player_appraiser(amz_player *player);

// Starts a new tree. Its root has at least one reply if the mover has a move.
const amz_branch *amz_player_begin(amz_player *player, const amz_grid *grid);

// Gives the tree's memory back. No branch may be read after it.
void amz_player_drop_tree(amz_player *player);

// Gives a legal move of the root at least so many visits, even under a spent limit, and adds it if
// it is not among the replies. That can be done for AMZ_SHORTLIST moves.
const amz_branch *amz_player_try(amz_player *player, amz_grid_move move, uint32_t visits);

// Grows the tree until its root has so many visits, the limit ends, or memory is short.
void amz_player_search(amz_player *player, cgt_limit limit, uint32_t visits);
