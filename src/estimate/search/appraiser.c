#include "src/estimate/search/appraiser.h"

#include <math.h>

// With more contested squares than this, the bounds are too far apart to be worth counting.
#define MOST_TO_BOUND 8

// In positions searched for each territory.
#define EFFORT 16

static void make_room(amz_appraiser *appraiser, int cells)
{
    appraiser->cells = cells;
    amz_graph_init(&appraiser->graph, cells);
    amz_activations_init(&appraiser->activations, cells);
}

static void release_room(amz_appraiser *appraiser)
{
    amz_graph_clear(&appraiser->graph);
    amz_activations_clear(&appraiser->activations);
}

amz_appraiser *amz_appraiser_new(cgt_budget *budget, const amz_model *model)
{
    amz_appraiser *appraiser = g_new0(amz_appraiser, 1);
    appraiser->model = model;
    appraiser->counter = amz_counter_new(budget);
    amz_counter_set_effort(appraiser->counter, EFFORT);
    make_room(appraiser, AMZ_ROOM_BITS);
    return appraiser;
}

void amz_appraiser_free(amz_appraiser *appraiser)
{
    if (!appraiser)
        return;
    release_room(appraiser);
    amz_counter_free(appraiser->counter);
    g_free(appraiser->list.moves);
    g_free(appraiser);
}

static const amz_room *rooms_shown(const amz_appraiser *appraiser, const amz_grid *grid)
{
    return amz_grid_fits(grid) ? &appraiser->rooms : NULL;
}

static void show(amz_appraiser *appraiser, const amz_grid *grid)
{
    if (grid->size > appraiser->cells) {
        release_room(appraiser);
        make_room(appraiser, grid->size);
    }
    amz_graph_show(&appraiser->graph, grid, rooms_shown(appraiser, grid));
}

float amz_show_contested(amz_appraiser *appraiser, const amz_grid *grid)
{
    float counted = 0;
    amz_room rest = grid->room, part;
    amz_bits contested = 0;
    while (amz_take_room(&rest, &part)) {
        if (amz_room_is_contested(&part)) {
            contested |= amz_room_squares(&part);
            continue;
        }
        amz_range moves = amz_counter_territory(appraiser->counter, &part);
        counted += (float)(moves.min + moves.max) * (part.amazons[grid->to_move] ? 0.5f : -0.5f);
    }
    appraiser->rooms = amz_room_within(&grid->room, contested);
    show(appraiser, grid);
    return counted;
}

static int counted_lead(amz_appraiser *appraiser, cgt_side side, bool moves_first)
{
    amz_tally tally = amz_counter_tally(appraiser->counter, &appraiser->rooms, side, AMZ_NO_TALLY);
    return amz_tally_lead(&tally, moves_first, 0);
}

amz_appraisal amz_appraise(amz_appraiser *appraiser, const amz_grid *grid)
{
    float counted = amz_show_contested(appraiser, grid);
    const amz_graph *graph = &appraiser->graph;
    amz_range bounds = {-graph->count - 1, graph->count};
    if (amz_grid_fits(grid) && graph->contested <= MOST_TO_BOUND)
        bounds = (amz_range){counted_lead(appraiser, grid->to_move, true),
                             -counted_lead(appraiser, cgt_opponent(grid->to_move), false) - 1};
    if (bounds.min == bounds.max)
        return (amz_appraisal){counted + (float)bounds.min, true};
    float lead = amz_run_model(appraiser->model, graph, false, &appraiser->activations);
    return (amz_appraisal){counted + CLAMP(lead, (float)bounds.min, (float)bounds.max),
                           !graph->contested};
}

amz_heat_guess amz_appraise_heat(amz_appraiser *appraiser, const amz_room *room)
{
    amz_board board;
    amz_room_to_board(room, &board);
    amz_grid grid;
    amz_grid_init(&grid, (amz_sum){&board, 1}, AMZ_BLACK);
    double left_stop = amz_appraise(appraiser, &grid).lead + 0.5;
    grid.to_move = AMZ_WHITE;
    double right_stop = -amz_appraise(appraiser, &grid).lead - 0.5;
    return (amz_heat_guess){(left_stop + right_stop) / 2, MAX(left_stop - right_stop, 0) / 2};
}

void amz_find_outputs(amz_appraiser *appraiser, const amz_grid *grid, amz_rooms_shown shown)
{
    if (shown == AMZ_CONTESTED_ROOMS) {
        amz_show_contested(appraiser, grid);
    } else {
        appraiser->rooms = grid->room;
        show(appraiser, grid);
    }
    amz_run_model(appraiser->model, &appraiser->graph, true, &appraiser->activations);
}

int amz_rank_moves(amz_appraiser *appraiser, const amz_grid *grid, amz_rooms_shown shown, int most,
                   amz_ranked_move *moves)
{
    amz_find_outputs(appraiser, grid, shown);
    const amz_model *model = appraiser->model;
    amz_shortlist *shortlist = &appraiser->shortlist;
    amz_list_moves(model, grid, &appraiser->graph, appraiser->activations.outputs,
                   &appraiser->list);
    amz_make_shortlist(model, grid, rooms_shown(appraiser, grid), &appraiser->list, shortlist);

    // The shortlist is nearly in order, so insertion is quick.
    int count = 0;
    for (int i = 0; i < shortlist->count; i++) {
        amz_ranked_move move = {appraiser->list.moves[shortlist->places[i]].move,
                                shortlist->priors[i]};
        if (count == most && move.prior <= moves[count - 1].prior)
            continue;
        int place = count < most ? count++ : count - 1;
        for (; place > 0 && moves[place - 1].prior < move.prior; place--)
            moves[place] = moves[place - 1];
        moves[place] = move;
    }
    // The network is surer than it should be, so the priors are taken to the power of 3/4.
    float total = 0;
    for (int i = 0; i < count; i++)
        total += moves[i].prior = sqrtf(moves[i].prior) * sqrtf(sqrtf(moves[i].prior));
    for (int i = 0; i < count; i++)
        moves[i].prior /= total;
    return count;
}
