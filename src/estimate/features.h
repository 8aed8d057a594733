// Measures the positions after many moves in a room at once. No proof rests on the measures.
#pragma once

#include "regions/board/room.h"

#define AMZ_LANES 128
#define AMZ_GROUP 16
#define AMZ_SLOTS (AMZ_ROOM_BITS + 1)
#define AMZ_MARGIN (AMZ_MAX_SIDE + 2)

// Each is taken for both sides.
typedef enum {
    AMZ_GUARDED,   // empty squares that she alone can reach, if the opponent stands still
    AMZ_CONTESTED, // empty squares that both can reach
    AMZ_ACTIVE,    // her amazons next to those
    AMZ_ADJACENT,  // contested squares next to her amazons,
    AMZ_IN_ONE,    // or within one queen move,
    AMZ_IN_TWO,    // or two,
    AMZ_NEARBY,    // or fewer king steps from her than from the opponent,
    AMZ_CLOSER,    // or fewer queen moves
    AMZ_FEATURE_KINDS,
} amz_feature;

// The room's squares, numbered from 1 in bit order. Slot 0 stands for every other square.
typedef struct {
    amz_room room;
    int size;
    uint8_t slot_at[AMZ_ROOM_BITS + 2 * AMZ_MARGIN];
    uint8_t before[AMZ_SLOTS][4], after[AMZ_SLOTS][4]; // the neighbours on each line
    uint8_t bit_of[AMZ_SLOTS];
} amz_layout;

// A lane for each move.
typedef struct {
    int lanes;
    uint8_t counts[AMZ_LANES / AMZ_GROUP][AMZ_FEATURE_KINDS][2][AMZ_GROUP];
} amz_feature_batch;

static inline int amz_feature_count(const amz_feature_batch *batch, amz_feature measure,
                                    cgt_side side, int lane)
{
    return batch->counts[lane / AMZ_GROUP][measure][side][lane % AMZ_GROUP];
}

void amz_lay_out(amz_layout *map, const amz_room *room);

// For at most AMZ_LANES moves. One whose arrow is its `to` shoots none, and one whose three
// squares are the same changes nothing.
void amz_count_features_after(const amz_layout *map, cgt_side mover, const amz_room_move *moves,
                              int count, amz_feature_batch *batch);

// What amz_count_features_after() does on a processor without AVX2.
void amz_count_features_portably(const amz_layout *map, cgt_side mover, const amz_room_move *moves,
                                 int count, amz_feature_batch *batch);

// A batch of one lane, for the room as it stands.
void amz_count_features(const amz_room *room, amz_feature_batch *batch);
