// The moves of a claim, each with a guess at what the proof would cost after it.
#pragma once

#include "src/proof/claim.h"

typedef enum {
    AMZ_PLAY,     // a move in a field
    AMZ_BARE,     // the defender's amazon moves, and a free move is spent in place of her arrow
    AMZ_PASS,     // a free move is spent
    AMZ_IN_VALUE, // a move to a canonical option
} amz_option_kind;

typedef struct {
    float cost;
    amz_room_move move;
    uint8_t kind;    // an amz_option_kind
    uint16_t index;  // of the field, or the canonical option
    uint16_t step;   // in the first field's list
    int16_t surplus; // about how much more than its lead a plain count would give the prover
} amz_option;

static inline bool amz_is_in_first_field(const amz_option *option)
{
    return option->kind == AMZ_PLAY && option->index == 0;
}

// One amazon's move, with a choice of arrows.
typedef struct {
    amz_bits arrows;
    uint8_t from, to;
    bool has_bare; // whether it gets an AMZ_BARE option too
} amz_step;

// Those of a step's arrows with which the move keeps to `squares`, apart from where it starts.
static inline amz_bits amz_arrows_among(const amz_step *step, amz_bits squares)
{
    return squares & amz_bit(step->to) ? step->arrows & (squares | amz_bit(step->from)) : 0;
}

typedef struct {
    amz_step *items;
    int count;
} amz_steps;

typedef struct {
    amz_option *items; // the first is the pass, legal or not
    int count;
} amz_options;

// The caller frees the items of these with g_free().
amz_steps amz_list_steps(const amz_room *field, cgt_side mover);

// Takes the moves of the first field from `steps`.
amz_options amz_list_options(amz_worker *worker, const amz_claim *claim, cgt_side mover,
                             amz_steps steps);

// The same for a claim of one field and no value, without a look at the moves: each gets an equal
// share of `cost`.
amz_options amz_list_options_blindly(amz_worker *worker, amz_steps steps, float cost);

// Of the options from `first` up to `end`; or `first`, if there are none.
static inline int amz_cheapest_option(const amz_option *options, int first, int end)
{
    int best = first;
    float least = AMZ_HOPELESS;
    for (int i = first; i < end; i++)
        if (options[i].cost < least) {
            least = options[i].cost;
            best = i;
        }
    return best;
}

// Swaps that option into the place `first`.
static inline void amz_bring_cheapest(amz_option *options, int first, int end)
{
    int best = amz_cheapest_option(options, first, end);
    amz_option cheapest = options[best];
    options[best] = options[first];
    options[first] = cheapest;
}

// How many moves are counted before any is searched.
#define AMZ_COUNTS_TRIED 3

// The move in the first field that is likeliest to win by count, of those that have not been taken
// before. NULL if none is likely.
amz_option *amz_take_most_surplus(amz_option *options, int count);

// What a value comes to with `mover` to start.
float amz_stop_of(const amz_worker *worker, cgt_game value, cgt_side mover);

// The guess for the claim as it stands.
float amz_guess_cost(amz_worker *worker, const amz_claim *claim, cgt_side mover);

// For any option but one in the value. Sets `copy` to memory that the result points to, for the
// caller to free with g_free().
void amz_make_option(amz_claim *claim, cgt_side mover, const amz_option *option, amz_room **copy);

// The same for any option. A field other than the first is also settled.
// False if the budget runs out.
bool amz_play_option(amz_worker *worker, amz_claim *claim, cgt_side mover, const amz_option *option,
                     amz_room **copy);
