#include "src/estimate/search/policy.h"

#include <math.h>

// Logits are sorted into bins of this width, counted down from the greatest.
#define BIN_WIDTH (AMZ_UNIT / 16)
#define BINS 256

static void list_shots(const amz_model *model, const amz_grid *grid, const amz_graph *graph,
                       const amz_channels *outputs, amz_listed_move step, amz_move_list *list)
{
    if (list->count + 4 * AMZ_MAX_SIDE > list->capacity) {
        list->capacity = 2 * list->capacity + 4 * AMZ_MAX_SIDE;
        list->moves = g_renew(amz_listed_move, list->moves, list->capacity);
    }
    const char *cells = amz_grid_cells(grid);
    const int16_t *shooter = outputs[graph->vertex_at[step.move.to]].of;
    amz_listed_move *next = list->moves + list->count;
    for (int direction = 0; direction < 8; direction++) {
        int offset = amz_grid_step(grid, direction), length = 0;
        for (int arrow = step.move.to + offset;
             cells[arrow] == AMZ_EMPTY || arrow == step.move.from; arrow += offset, next++) {
            const int16_t *target = outputs[graph->vertex_at[arrow]].of;
            *next = step;
            next->move.arrow = (uint16_t)arrow;
            next->shot_length = (uint8_t)length;
            next->logit += amz_arrow_logit(shooter, target) + model->shot_logits[length];
            length = MIN(length + 1, AMZ_LENGTHS - 1);
        }
    }
    list->count = (size_t)(next - list->moves);
}

void amz_list_moves(const amz_model *model, const amz_grid *grid, const amz_graph *graph,
                    const amz_channels *outputs, amz_move_list *list)
{
    list->count = 0;
    for (const amz_sight *sight = graph->sights; sight < graph->sights + graph->sight_count;
         sight++) {
        int from = graph->vertices[sight->amazon].cell, to = graph->vertices[sight->square].cell;
        if ((amz_cell)amz_grid_cells(grid)[from] != amz_amazon_of(grid->to_move))
            continue;
        int length = MAX(ABS(from / grid->stride - to / grid->stride),
                         ABS(from % grid->stride - to % grid->stride));
        length = MIN(length, AMZ_LENGTHS) - 1;
        const int16_t *start = outputs[sight->amazon].of, *end = outputs[sight->square].of;
        amz_listed_move step = {{(uint16_t)from, (uint16_t)to, 0},
                                (uint8_t)length,
                                0,
                                amz_step_logit(start, end) + model->step_logits[length]};
        list_shots(model, grid, graph, outputs, step, list);
    }
}

static int bin_of(int logit, int greatest)
{
    return MIN((greatest - logit) / BIN_WIDTH, BINS - 1);
}

// The first places of a counting sort.
static void take_greatest(const amz_move_list *list, amz_shortlist *shortlist)
{
    int greatest = INT_MIN;
    for (size_t i = 0; i < list->count; i++)
        greatest = MAX(greatest, list->moves[i].logit);
    uint32_t starts[BINS + 1] = {0};
    for (size_t i = 0; i < list->count; i++)
        starts[bin_of(list->moves[i].logit, greatest) + 1]++;
    for (int bin = 1; bin < BINS; bin++)
        starts[bin] += starts[bin - 1];
    for (uint32_t i = 0; i < list->count; i++) {
        uint32_t place = starts[bin_of(list->moves[i].logit, greatest)]++;
        if (place < AMZ_SHORTLIST)
            shortlist->places[place] = i;
    }
    // One lane is kept for the position as it stands.
    shortlist->count = (int)MIN(list->count, AMZ_SHORTLIST - 1);
    for (int i = 0; i < shortlist->count; i++)
        shortlist->priors[i] =
            expf((float)(list->moves[shortlist->places[i]].logit - greatest) / AMZ_UNIT);
}

static void look_ahead(const amz_model *model, const amz_room *view, const amz_move_list *list,
                       amz_shortlist *shortlist)
{
    int count = shortlist->count;
    amz_room_move moves[AMZ_LANES];
    for (int i = 0; i < count; i++) {
        amz_grid_move move = list->moves[shortlist->places[i]].move;
        moves[i] = (amz_room_move){(uint8_t)move.from, (uint8_t)move.to, (uint8_t)move.arrow};
    }
    moves[count] = (amz_room_move){moves[0].from, moves[0].from, moves[0].from};
    amz_layout layout;
    amz_lay_out(&layout, view);
    amz_count_features_after(&layout, AMZ_BLACK, moves, count + 1, &shortlist->counts);

    float before[AMZ_FEATURES] = {0}, factors[AMZ_LANES];
    amz_add_features(&shortlist->counts, count, before);
    for (int i = 0; i < AMZ_FEATURES; i++)
        shortlist->base[i] = -before[i];
    // What a square is worth depends on how many are left.
    shortlist->base[2 * AMZ_CONTESTED] = 0;
    amz_predict_costs(&model->lookahead, &shortlist->counts, shortlist->base, factors);
    for (int i = 0; i < count; i++)
        shortlist->priors[i] *= factors[i];
}

void amz_make_shortlist(const amz_model *model, const amz_grid *grid, const amz_room *rooms,
                        const amz_move_list *list, amz_shortlist *shortlist)
{
    take_greatest(list, shortlist);
    if (!rooms || !shortlist->count)
        return;
    amz_room view = {rooms->empty,
                     {rooms->amazons[grid->to_move], rooms->amazons[cgt_opponent(grid->to_move)]},
                     rooms->stride};
    look_ahead(model, &view, list, shortlist);
}
