// The move generator for bitboards. It allocates nothing: a caller takes one move at a time, or one
// step of an amazon with all the arrows that she can shoot after it.
#pragma once

#include "regions/board/room.h"

typedef struct {
    amz_bits amazons, destinations; // that are still to come
    amz_bits empty;
    int stride;
    int from, to;    // of the latest step
    amz_bits arrows; // of that step, less those that amz_next_move() has given
} amz_move_generator;

static inline amz_move_generator amz_generate_moves(const amz_room *room, cgt_side side)
{
    return (amz_move_generator){room->amazons[side], .empty = room->empty, .stride = room->stride};
}

// Sets `from`, `to` and `arrows`. False when no step is left.
static inline bool amz_next_step(amz_move_generator *moves)
{
    while (!moves->destinations) {
        if (!moves->amazons)
            return false;
        moves->from = amz_lowest(moves->amazons);
        moves->amazons &= moves->amazons - 1;
        moves->destinations = amz_queen_reach(amz_bit(moves->from), moves->empty, moves->stride);
    }
    moves->to = amz_lowest(moves->destinations);
    moves->destinations &= moves->destinations - 1;
    moves->arrows =
        amz_queen_reach(amz_bit(moves->to), moves->empty | amz_bit(moves->from), moves->stride);
    return true;
}

// Every step has an arrow, since the amazon can shoot back to where she came from.
static inline bool amz_next_move(amz_move_generator *moves, amz_room_move *move)
{
    if (!moves->arrows && !amz_next_step(moves))
        return false;
    *move = (amz_room_move){(uint8_t)moves->from, (uint8_t)moves->to,
                            (uint8_t)amz_lowest(moves->arrows)};
    moves->arrows &= moves->arrows - 1;
    return true;
}
