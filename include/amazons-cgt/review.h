// The moves of a game that gave something away, as `amazons review` reports.
//
// The caller owns a review, which refers to no context or position.
// Threads: any number of threads may read one.
#pragma once

#include <amazons-cgt/record.h>
#include <amazons-cgt/solve.h>

G_BEGIN_DECLS

typedef struct amazons_review amazons_review;

// Works back through the moves that amazons_position_undo() could take back. From the first
// position whose winner it cannot prove, it goes on by estimates. The limits on time and nodes are
// for each position.
//
// NULL with AMAZONS_ERROR_INPUT for a sum, or unless there are moves and the sides alternated; or
// as amazons_solve() is.
amazons_review *amazons_review_game(amazons_context *context, const amazons_position *position,
                                    GError **error);

// The same for a record's main line. It also fails if that changes the board or the turn by hand.
amazons_review *amazons_review_record(amazons_context *context, const amazons_record *record,
                                      GError **error);

// NULL is allowed.
void amazons_review_free(amazons_review *review);

// A new verdict on the position after `ply` moves. NULL if the review did not come to that ply.
amazons_verdict *amazons_review_verdict(const amazons_review *review, size_t ply);

// The lead of the side to move there. It is not proved, unless the verdict is exact. NaN if the
// review did not come to that ply.
double amazons_review_estimated_lead(const amazons_review *review, size_t ply);

typedef struct {
    size_t ply; // of the move, from 1
    amazons_side side;
    amazons_move played, better;
    int cost_min, cost_max; // the proved ends of the lead that it gave away
    bool changed_winner;
} amazons_mistake;

// Writes at most `capacity` proved mistakes, in the order of play, and returns how many there are.
size_t amazons_review_mistakes(const amazons_review *review, amazons_mistake *mistakes,
                               size_t capacity);

// One of the few moves that cost most.
typedef struct {
    size_t ply;
    amazons_side side;
    amazons_move played, better;
    double estimated_cost;
    bool is_proved;        // to be a mistake; otherwise all this is an estimate
    bool is_turning_point; // after it, the side that ends up losing was behind for good
} amazons_key_move;

// As amazons_review_mistakes().
size_t amazons_review_key_moves(const amazons_review *review, amazons_key_move *moves,
                                size_t capacity);

G_END_DECLS
