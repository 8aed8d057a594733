// The estimates that stand beside a verdict: the lead, and the moves ranked. They keep within what
// is proved, and never enter a proof.
#pragma once

#include "src/sum/analyser.h"
#include "src/sum/mixed_sum.h"

#define AMZ_USUAL_CANDIDATES 3
#define AMZ_MOST_CANDIDATES 100
#define AMZ_LINE_LENGTH 6

typedef struct {
    amz_range lead;  // the mover's if she plays it, as far as that is proved
    double estimate; // within that range
    // The move, and the play that is expected to follow while squares are contested.
    amz_sum_move line[AMZ_LINE_LENGTH];
    size_t line_length;
} amz_candidate;

// It starts zeroed.
typedef struct {
    double lead;        // within the verdict's range
    double error;       // four estimates in five are off by no more than this
    int contested;      // squares that both sides can reach
    GArray *candidates; // of amz_candidate, the best first
} amz_outlook;

// A copy that shares the candidates.
amz_outlook amz_outlook_share(const amz_outlook *outlook);
void amz_outlook_clear(amz_outlook *outlook);

// NULL if there is none.
static inline const amz_candidate *amz_first_candidate(const amz_outlook *outlook)
{
    return outlook->candidates && outlook->candidates->len
               ? &g_array_index(outlook->candidates, amz_candidate, 0)
               : NULL;
}

// Whether what each candidate keeps is proved.
bool amz_outlook_is_exact(const amz_outlook *outlook);

// The share of a limit that is worth spending on a proof, and not on the search for the best move.
double amz_proof_share(amz_analyser *analyser, cgt_limit limit, amz_mixed_sum sum,
                       cgt_side to_move);

// The search for the best move has no end of its own, so this gives one to a limit that lacks it.
cgt_limit amz_limit_for_outlooks(cgt_limit limit);

// Ranks `count` moves, or all if the mover has fewer, even under a spent limit. The first keeps a
// proved win. What is proved about them may improve the verdict. With a count of 0 there is no
// search.
amz_outlook amz_find_outlook(amz_analyser *analyser, cgt_limit limit, amz_mixed_sum sum,
                             amz_verdict *verdict, size_t count);

// Shares the limit between the verdict and its outlook, for a caller who wants only a move.
amz_outlook amz_choose_move(amz_analyser *analyser, cgt_limit limit, amz_sum sum,
                            amz_verdict *verdict, size_t count);
