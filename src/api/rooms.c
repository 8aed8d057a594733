#include "src/api/context.h"
#include "src/api/convert.h"

static amz_position *room_alone(const amz_board *board, const amz_cut *cut, size_t index)
{
    amz_board alone = amz_region_alone(board, cut, index);
    return amz_position_new((amz_sum){&alone, 1});
}

amazons_position **amazons_position_rooms(const amazons_position *position, size_t *count)
{
    GPtrArray *rooms = g_ptr_array_new();
    for (const amz_board *board = position->boards; board < position->boards + position->count;
         board++) {
        amz_cut cut;
        amz_cut_init(&cut, board);
        for (size_t i = 0; i < cut.regions->len; i++)
            if (amz_region_has_amazon(amz_cut_region(&cut, i)))
                g_ptr_array_add(rooms, room_alone(board, &cut, i));
        amz_cut_clear(&cut);
    }
    if (count)
        *count = rooms->len;
    g_ptr_array_add(rooms, NULL);
    return (amazons_position **)g_ptr_array_free(rooms, false);
}

void amazons_rooms_free(amazons_position **rooms)
{
    for (size_t i = 0; rooms && rooms[i]; i++)
        amz_position_free(rooms[i]);
    g_free(rooms);
}

typedef struct {
    amz_cut cut;
    GArray *order; // of amz_move
} filling;

static cgt_stop fill(amz_analyser *analyser, cgt_limit limit, void *data, GError **error)
{
    filling *job = data;
    g_array_set_size(job->order, 0);
    analyser->stage = AMZ_STAGE_VALUES;
    for (size_t i = 0; i < job->cut.regions->len; i++) {
        const amz_region *region = amz_cut_region(&job->cut, i);
        g_autoptr(GArray) moves = g_array_new(false, false, sizeof(amz_room_move));
        if (amz_region_has_amazon(region) &&
            !amz_territory_fill(analyser->territory_solver, &region->room, moves)) {
            cgt_budget_set_error(limit.budget, error);
            return cgt_budget_stop(limit.budget);
        }
        for (guint k = 0; k < moves->len; k++) {
            amz_sum_move move = amz_region_move(region, 0, g_array_index(moves, amz_room_move, k));
            g_array_append_val(job->order, move.move);
        }
    }
    return CGT_RUNNING;
}

static const char *why_no_territory(const amz_position *position, const amz_cut *cut)
{
    int amazons[2] = {0, 0};
    for (size_t i = 0; i < cut->regions->len; i++) {
        const amz_region *region = amz_cut_region(cut, i);
        if (amz_region_has_amazon(region) && !region->fits)
            return "a room is past the size limit";
        amazons[AMZ_BLACK] += region->amazon_count[AMZ_BLACK];
        amazons[AMZ_WHITE] += region->amazon_count[AMZ_WHITE];
    }
    return position->count > 1 || (amazons[AMZ_BLACK] && amazons[AMZ_WHITE])
               ? "a territory is one board, with amazons of one colour"
               : NULL;
}

int amazons_fill_territory(amazons_context *context, const amazons_position *territory,
                           amazons_move *order, size_t capacity, GError **error)
{
    g_autoptr(GArray) moves = g_array_new(false, false, sizeof(amz_move));
    filling job = {.order = moves};
    amz_cut_init(&job.cut, territory->boards);
    const char *fault = why_no_territory(territory, &job.cut);
    if (fault)
        g_set_error_literal(error, CGT_ERROR, CGT_ERROR_INPUT, fault);
    bool ok = !fault && amz_context_run(context, fill, &job, error);
    amz_cut_clear(&job.cut);
    return ok ? (int)amz_moves_out(moves, 0, order, capacity) : -1;
}
