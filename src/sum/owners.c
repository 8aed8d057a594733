#include "src/sum/owners.h"

#include "src/sum/selection.h"

// Each call lists the same squares in the same order.
static void add_shares(amz_appraiser *appraiser, const amz_selection *part, double weight,
                       GArray *owners)
{
    amz_find_outputs(appraiser, &part->grid, AMZ_CONTESTED_ROOMS);
    guint count = 0;
    for (size_t i = 0; i < part->boards.count; i++)
        for (amz_square at = {0, 0}; at.rank < part->boards.boards[i].height; at.rank++)
            for (at.file = 0; at.file < part->boards.boards[i].width; at.file++) {
                int vertex =
                    appraiser->graph.vertex_at[amz_grid_cell_of(&part->grid, part->boards, i, at)];
                if (!vertex || !appraiser->graph.vertices[vertex].is_contested)
                    continue;
                if (count == owners->len)
                    g_array_append_vals(owners, &(amz_owner){part->indices[i], at, 0}, 1);
                double share =
                    (double)appraiser->activations.outputs[vertex].of[AMZ_OWNER] / AMZ_UNIT;
                g_array_index(owners, amz_owner, count++).share +=
                    weight * cgt_side_sign(part->grid.to_move) * CLAMP(share, -1, 1);
            }
}

GArray *amz_expect_owners(amz_analyser *analyser, amz_sum sum, const cgt_side *to_move)
{
    GArray *owners = g_array_new(false, false, sizeof(amz_owner));
    g_auto(amz_selection) part;
    amz_selection_init(&part, amz_boards_alone(sum), AMZ_BLACK);
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        part.grid.to_move = side;
        if (!to_move || *to_move == side)
            add_shares(amz_player_appraiser(analyser->player), &part, to_move ? 1 : 0.5, owners);
    }
    return owners;
}
