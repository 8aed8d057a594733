// Who wins, by how much and with which move: by proof search or by the rooms' values, whichever is
// quicker. It settles much larger positions than amazons_evaluate() does.
//
// The caller owns a verdict, which refers to no context or position.
// Threads: a verdict never changes, so any number of threads may read it.
#pragma once

#include <amazons-cgt/position.h>

G_BEGIN_DECLS

typedef struct amazons_verdict amazons_verdict;

typedef enum {
    AMAZONS_PROVE_WINNER, // stop as soon as the winner is known
    AMAZONS_PROVE_MARGIN  // go on until the margin is exact
} amazons_goal;

typedef enum {
    AMAZONS_NOT_STOPPED,
    AMAZONS_OUT_OF_TIME,
    AMAZONS_OUT_OF_NODES,
    AMAZONS_OUT_OF_MEMORY,
    AMAZONS_TOO_DEEP,
    AMAZONS_CANCELLED,
    AMAZONS_TOO_LARGE // a room is past the size limit, so no time is enough
} amazons_stop;

// At a limit it gives what is proved by then. The context keeps its proofs, so asking again, or
// about a later position, goes on from there. NULL with AMAZONS_ERROR_INPUT if `to_move` is neither
// Black nor White, or for a failure of the context itself.
amazons_verdict *amazons_solve(amazons_context *context, const amazons_position *position,
                               amazons_side to_move, amazons_goal goal, GError **error);

// The same for both sides to move, indexed by side. They take turns, so that a hard one cannot
// starve an easy one. On a failure both are NULL.
bool amazons_solve_both(amazons_context *context, const amazons_position *position,
                        amazons_goal goal, amazons_verdict *verdicts[2], GError **error);

// As amazons_solve() for each position's own side to move, with a position on each of the context's
// threads. The limits on time and nodes are for each position, and the proofs are not kept. On a
// failure every verdict is NULL.
bool amazons_solve_many(amazons_context *context, const amazons_position *const *positions,
                        size_t count, amazons_goal goal, amazons_verdict **verdicts,
                        GError **error);

// As amazons_solve(), and writes a certificate of the winner or the margin, for amazons-check. NULL
// with AMAZONS_ERROR_BUDGET if a limit comes first: what was written is then kept beside the path,
// and the same call goes on from there. Also NULL with AMAZONS_ERROR_FILE, or with
// AMAZONS_ERROR_INPUT if the position is too large for a certificate.
amazons_verdict *amazons_solve_certified(amazons_context *context, const amazons_position *position,
                                         amazons_side to_move, amazons_goal goal, const char *path,
                                         GError **error);

// NULL is allowed.
void amazons_verdict_free(amazons_verdict *verdict);

// AMAZONS_NOBODY if no winner is proved.
amazons_side amazons_verdict_winner(const amazons_verdict *verdict);

// The proved ends of the margin: the most free moves that the winner could hand the loser and
// still win. Both are -1 if no winner is proved.
int amazons_verdict_margin_min(const amazons_verdict *verdict);
int amazons_verdict_margin_max(const amazons_verdict *verdict);

// The proved ends of the mover's lead, which are known even if the winner is not. A lead of n >= 0
// is a win by n, and one of n < 0 is a loss by -n - 1.
int amazons_verdict_lead_min(const amazons_verdict *verdict);
int amazons_verdict_lead_max(const amazons_verdict *verdict);

// What kept the verdict from its goal.
amazons_stop amazons_verdict_stopped_by(const amazons_verdict *verdict);

// A move such as "d1-d7/g7", owned by the verdict. If the side to move wins, there is always one,
// and it wins by at least the margin's lower end. If she loses, it holds the loss to the upper
// end, or is NULL. It is NULL if no winner is proved.
const char *amazons_verdict_move(const amazons_verdict *verdict);

// The same move, as squares. False if there is none.
bool amazons_verdict_get_move(const amazons_verdict *verdict, amazons_move *move);

G_END_DECLS
