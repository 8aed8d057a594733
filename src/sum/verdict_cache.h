// The finished verdicts on single boards, under their full keys. An engine asks about the same
// positions again and again, and this answers before the board is even cut into rooms.
#pragma once

#include "src/proof/verdict.h"

typedef struct amz_verdict_cache amz_verdict_cache;

// It takes a small share of the budget's memory when it is first written, and never grows.
amz_verdict_cache *amz_verdict_cache_new(cgt_budget *budget);
void amz_verdict_cache_free(amz_verdict_cache *cache);

// A verdict that was finished for this goal or a harder one. False if there is none.
bool amz_recall_verdict(const amz_verdict_cache *cache, amz_sum sum, cgt_side to_move,
                        amz_goal goal, amz_verdict *verdict);

// It may push another out. A sum, or a board of more than 128 squares, is not kept.
void amz_remember_verdict(amz_verdict_cache *cache, amz_sum sum, amz_goal goal,
                          const amz_verdict *verdict);
