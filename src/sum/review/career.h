// How one player did in one reviewed game, and in many.
#pragma once

#include "regions/board/game.h"
#include "src/sum/review/findings.h"

typedef enum { AMZ_OPENING, AMZ_MIDDLE_GAME, AMZ_ENDGAME, AMZ_PHASES } amz_phase;

// Counts of games, and so for one game each is 0 or 1. It starts zeroed.
typedef struct {
    int games, wins;
    // Lost on the board after a proved win; or else after a lead beyond the estimate's error.
    int proved_wins_thrown, leads_thrown;
    // Resigned in a position that is proved won; or else that has such a lead.
    int proved_wins_resigned, leads_resigned;
    // Her moves while squares were contested, and what they are estimated to have lost in all.
    int moves[AMZ_PHASES];
    double costs[AMZ_PHASES];
} amz_career;

// Whether the record names her, in any case of letters, and as which side.
bool amz_find_player(const amz_game *record, const char *name, cgt_side *side);

// The winner is the one that the record gives for the whole game, or else the one on the board.
amz_career amz_career_of(const amz_review *review, const amz_game *record, cgt_side side);
void amz_career_add(amz_career *total, const amz_career *more);
