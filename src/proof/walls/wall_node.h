// A position in the search for walls, and what is known of it without search: by counting, and
// from the table.
#pragma once

#include "src/proof/threads.h"
#include "src/proof/walls/corners.h"

typedef struct {
    amz_wall_bounds bounds[2]; // by side
    amz_room_move best[2];     // each side's move that last raised her bid
    cgt_game value;            // CGT_NONE unless it has been asked for, and proved
} amz_wall_facts;

typedef struct {
    amz_room field; // contested rooms only
    amz_wall_facts facts;
} amz_wall_node;

// Comes before each search of this folder. The first call makes the table.
void amz_prepare_walls(amz_threads *threads);

// Keeps the contested rooms as the field, and returns the territories' moves, Black positive.
// It stops the worker if the budget runs out.
int amz_open_wall_node(amz_worker *worker, amz_wall_node *node, const amz_room *room);

// False, and nothing known, if the table does not have the field.
bool amz_recall_walls(amz_worker *worker, amz_wall_node *node);
void amz_remember_walls(amz_worker *worker, const amz_wall_node *node, uint64_t work);

// Adds what counting proves for one side.
void amz_count_walls(amz_worker *worker, const amz_room *field, cgt_side side,
                     amz_wall_bounds *bounds);

// The falling corner that counting proves after a legal move of hers.
amz_corner amz_count_after(amz_worker *worker, const amz_room *field, cgt_side side,
                           amz_room_move move);
