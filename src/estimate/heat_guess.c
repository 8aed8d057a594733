// A thermograph of a few good moves, in floating point. Where the look-ahead ends, a position
// counts as a switch about its advantage in squares.
#include "src/estimate/heat_guess.h"

#include "regions/board/moves.h"
#include "src/estimate/features.h"
#include "src/estimate/lead.h"

#include <math.h>

// It follows this many moves of each side, and goes deeper while the next step should weigh fewer
// moves than the effort.
enum { WIDTH = 4, DEEPEST = 8, EFFORT = 50000 };

// Walls are kept at temperatures 0, 1/2, 1 and so on.
#define STEP 0.5F
#define LEVELS 96

// Each side's wall has her own sign.
typedef struct {
    float walls[2][LEVELS];
    amz_heat_guess mast;
} sketch;

typedef struct {
    amz_room_move move;
    amz_heat_guess leaves;
    double promise;
} candidate;

static double heat_of(int contested_squares)
{
    return sqrt(contested_squares) / 2;
}

// A contested square counts half for the side that is nearer by queen moves, and half by king
// steps.
static amz_heat_guess read_lane(const amz_feature_batch *batch, int lane)
{
    double advantage = 0;
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++)
        advantage += cgt_side_sign(side) * (amz_feature_count(batch, AMZ_GUARDED, side, lane) +
                                            (amz_feature_count(batch, AMZ_CLOSER, side, lane) +
                                             amz_feature_count(batch, AMZ_NEARBY, side, lane)) /
                                                2.0);
    return (amz_heat_guess){advantage,
                            heat_of(amz_feature_count(batch, AMZ_CONTESTED, AMZ_BLACK, lane))};
}

static amz_heat_guess glance_at(const amz_room *room)
{
    amz_feature_batch batch;
    amz_count_features(room, &batch);
    return read_lane(&batch, 0);
}

static void draw_switch(sketch *graph, amz_heat_guess mast)
{
    graph->mast = mast;
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++)
        for (int level = 0; level < LEVELS; level++)
            graph->walls[side][level] = (float)(cgt_side_sign(side) * mast.mean +
                                                fmax(mast.temperature - (float)level * STEP, 0));
}

typedef struct {
    candidate best[WIDTH + 1];
    int count;
} shortlist;

static void consider(shortlist *list, candidate next)
{
    int place = list->count;
    for (; place > 0 && list->best[place - 1].promise < next.promise; place--)
        list->best[place] = list->best[place - 1];
    list->best[place] = next;
    list->count = MIN(list->count + 1, WIDTH);
}

static shortlist best_moves(const amz_layout *map, cgt_side side, int *work)
{
    shortlist list = {.count = 0};
    amz_move_generator generator = amz_generate_moves(&map->room, side);
    for (int count = AMZ_LANES; count == AMZ_LANES;) {
        amz_room_move moves[AMZ_LANES];
        for (count = 0; count < AMZ_LANES && amz_next_move(&generator, &moves[count]);)
            count++;
        amz_feature_batch batch;
        if (count)
            amz_count_features_after(map, side, moves, count, &batch);
        for (int lane = 0; lane < count; lane++) {
            amz_heat_guess leaves = read_lane(&batch, lane);
            consider(&list, (candidate){moves[lane], leaves, cgt_side_sign(side) * leaves.mean});
        }
        *work += count;
    }
    return list;
}

// Cuts the walls from the scaffolds, where those cross.
static void raise_mast(sketch *graph)
{
    float *black = graph->walls[AMZ_BLACK], *white = graph->walls[AMZ_WHITE];
    int top = 0;
    while (top < LEVELS - 1 && black[top] + white[top] > 0)
        top++;
    graph->mast = (amz_heat_guess){(black[top] - white[top]) / 2, (float)top * STEP};
    for (int level = top; level < LEVELS; level++) {
        black[level] = (float)graph->mast.mean;
        white[level] = -black[level];
    }
}

static void look_ahead(sketch *graph, const amz_room *room, amz_heat_guess glance, int depth,
                       int *work)
{
    draw_switch(graph, glance);
    if (depth == 0 || glance.temperature == 0)
        return;
    amz_layout map;
    amz_lay_out(&map, room);
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        shortlist list = best_moves(&map, side, work);
        for (int i = 0; i < list.count; i++) {
            amz_room next = amz_room_after(room, side, list.best[i].move);
            sketch option;
            look_ahead(&option, &next, list.best[i].leaves, depth - 1, work);
            for (int level = 0; level < LEVELS; level++) {
                float taxed = -option.walls[cgt_opponent(side)][level] - (float)level * STEP;
                graph->walls[side][level] = i ? fmaxf(graph->walls[side][level], taxed) : taxed;
            }
        }
    }
    raise_mast(graph);
}

amz_heat_guess amz_guess_heat(const amz_room *room)
{
    sketch graph;
    int work = 0;
    for (int depth = 0; depth <= DEEPEST && work * 2 * WIDTH < EFFORT; depth++)
        look_ahead(&graph, room, glance_at(room), depth, &work);
    return graph.mast;
}

amz_heat_guess amz_glance_at_heat(const amz_board *board, const amz_cut *cut, size_t index)
{
    const amz_region *region = amz_cut_region(cut, index);
    return region->fits ? glance_at(&region->room)
                        : (amz_heat_guess){amz_advantage_by_king_steps(board, cut, index),
                                           heat_of(region->empty_count)};
}
