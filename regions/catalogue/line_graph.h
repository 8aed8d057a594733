// Counts line-segment graphs: which squares lie on each line, in order (Müller and Tegos).
// Rooms with the same graph play alike. The form used here is fully canonical, for counting.
#pragma once

#include "regions/board/room.h"

#define AMZ_MAX_GRAPH_SIZE 16

typedef struct amz_graph_set amz_graph_set;

amz_graph_set *amz_graph_set_new(cgt_budget *budget);
void amz_graph_set_free(amz_graph_set *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amz_graph_set, amz_graph_set_free)

// Amazons colour their squares. The room has at most AMZ_MAX_GRAPH_SIZE squares.
void amz_graph_set_add(amz_graph_set *set, const amz_room *room);
size_t amz_graph_set_size(const amz_graph_set *set);
