#include "train/guide/claims.h"

#include "regions/board/starts.h"
#include "train/starts.h"

#include <math.h>

// Of the games, the rest start as the player's do.
#define STANDARD_SHARE 0.45
#define SMALL_SHARE 0.3

// Moves are drawn from this many of the likeliest, and now and then without regard to their priors.
#define MOVES_CONSIDERED 24
#define CARELESS_CHANCE 0.1

// In contested squares.
#define SMALLEST_FIGHT 6
#define LARGEST_FIGHT 50

// The slack is spread evenly up to one of these, from a little below 0.
static const double SLACKS[] = {1, 2, 4, 8, 16};
#define LEAST_SLACK (-1.2)

static void draw_board(GRand *random, amz_board *board)
{
    double kind = g_rand_double(random);
    if (kind < STANDARD_SHARE)
        amz_named_start("standard", board);
    else if (kind < STANDARD_SHARE + SMALL_SHARE)
        train_draw_small_start(random, board);
    else
        train_draw_start(random, board);
}

static amz_grid_move draw_move(GRand *random, const amz_ranked_move *moves, int count)
{
    if (g_rand_double(random) < CARELESS_CHANCE)
        return moves[g_rand_int_range(random, 0, count)].move;
    int index = 0;
    for (double left = g_rand_double(random); index < count - 1; index++)
        if ((left -= moves[index].prior) < 0)
            break;
    return moves[index].move;
}

void train_play_scenes(GRand *random, amz_appraiser *player, GArray *scenes)
{
    amz_board board;
    draw_board(random, &board);
    amz_grid grid;
    amz_grid_init(&grid, (amz_sum){&board, 1}, AMZ_WHITE);
    for (int fight; (fight = amz_count(amz_contested_squares(&grid.room))) >= SMALLEST_FIGHT;) {
        if (fight <= LARGEST_FIGHT)
            g_array_append_vals(scenes, &(train_scene){grid.room, grid.to_move}, 1);
        amz_ranked_move moves[MOVES_CONSIDERED];
        int count = amz_rank_moves(player, &grid, AMZ_CONTESTED_ROOMS, MOVES_CONSIDERED, moves);
        amz_grid_play(&grid, draw_move(random, moves, count));
    }
}

float train_estimate_lead(amz_appraiser *player, const amz_room *room, cgt_side mover)
{
    amz_grid grid;
    amz_grid_of_room(&grid, room, mover);
    return amz_appraise(player, &grid).lead;
}

amz_claim train_draw_claim(GRand *random, amz_appraiser *player, const GArray *scenes,
                           cgt_side *mover)
{
    const train_scene *scene =
        &g_array_index(scenes, train_scene, g_rand_int_range(random, 0, (int)scenes->len));
    cgt_side prover = g_rand_boolean(random) ? AMZ_BLACK : AMZ_WHITE;
    amz_room view = amz_view_of(&scene->room, prover);
    *mover = scene->to_move == prover ? AMZ_PROVER : AMZ_DEFENDER;
    float lead = train_estimate_lead(player, &view, *mover);
    double most = SLACKS[g_rand_int_range(random, 0, G_N_ELEMENTS(SLACKS))];
    double slack = g_rand_double_range(random, LEAST_SLACK, most);
    return amz_claim_of(&view, (int)lrint((*mover == AMZ_PROVER ? lead : -lead - 1) - slack));
}
