#include "bench/openings.h"

#define CHOICES 5
#define NODES 10000

amazons_position *bench_opening(guint32 seed, GString *moves)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    amazons_context *context = amazons_context_new(0, 1);
    amazons_context_set_node_limit(context, NODES);
    amazons_position *position =
        amazons_position_read("3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 w - - 0 1", NULL);
    for (int ply = 0; ply < BENCH_OPENING_PLIES; ply++) {
        amazons_candidate best[CHOICES];
        amazons_side side = amazons_position_to_move(position);
        int count = amazons_rank_moves(context, position, side, best, CHOICES, NULL);
        amazons_move move = *best[g_rand_int_range(random, 0, count)].line;
        amazons_position_make_move(position, side, move, NULL);
        if (moves)
            g_string_append_printf(moves, " %c%d%c%d,%c%d%c%d", 'a' + move.from.file,
                                   move.from.rank + 1, 'a' + move.to.file, move.to.rank + 1,
                                   'a' + move.to.file, move.to.rank + 1, 'a' + move.arrow.file,
                                   move.arrow.rank + 1);
    }
    amazons_context_free(context);
    return position;
}
