// All that the limits let a context learn about a position, as `amazons analyse` reports it.
//
// The caller owns an analysis, and frees it before its context. While one is alive the context
// forgets nothing, so free it when you have read it.
// Threads: using an analysis is using its context.
#pragma once

#include <amazons-cgt/solve.h>
#include <amazons-cgt/value.h>

G_BEGIN_DECLS

typedef struct amazons_analysis amazons_analysis;

typedef enum {
    AMAZONS_WINNING_MOVES = 1 << 0, // list every winning move
    AMAZONS_BEST_LINE = 1 << 1,     // find a line of best play
    AMAZONS_FILL_ORDERS = 1 << 2,   // find the order in which to fill every territory
    AMAZONS_CANDIDATES = 1 << 3,    // rank three moves for its reports, in a share of the time
    // In its reports, a room keeps the letter that it had earlier in the position's moves.
    AMAZONS_LASTING_LETTERS = 1 << 4
} amazons_extra;

// Proves the winner, then the margin, then values rooms: for the position's side to move, or for
// both if it has none. `extras` is a sum of amazons_extra. At a limit it gives what is known by
// then, so it is NULL only as amazons_solve() is.
amazons_analysis *amazons_analyse(amazons_context *context, const amazons_position *position,
                                  unsigned extras, GError **error);

// NULL is allowed.
void amazons_analysis_free(amazons_analysis *analysis);

// A new verdict, whose move is not dominated where values are known. NULL if that side was not
// asked about.
amazons_verdict *amazons_analysis_verdict(const amazons_analysis *analysis, amazons_side to_move);

// These write at most `capacity` moves, and return how many there are: 0 if they were not asked
// for. The winning moves come with the widest margin first.
size_t amazons_analysis_winning_moves(const amazons_analysis *analysis, amazons_side to_move,
                                      amazons_move *moves, size_t capacity);
size_t amazons_analysis_line(const amazons_analysis *analysis, amazons_side to_move,
                             amazons_move *moves, size_t capacity);

// The value of the whole position, or NULL if it was out of reach.
const amazons_value *amazons_analysis_value(const amazons_analysis *analysis);

// The rooms are those of amazons_position_rooms(), in its order.
size_t amazons_analysis_room_count(const amazons_analysis *analysis);

// Each fact may be known without the next.
typedef struct {
    int value_min, value_max;                // proved integers on either side of the value
    const amazons_value *mean, *temperature; // both or neither
    const amazons_value *value;              // or NULL
} amazons_room_facts;

// `room` must be less than the count.
amazons_room_facts amazons_analysis_room(const amazons_analysis *analysis, size_t room);

// As amazons_analysis_line(), for a room that is a counted territory.
size_t amazons_analysis_fill(const amazons_analysis *analysis, size_t room, amazons_move *moves,
                             size_t capacity);

G_END_DECLS
