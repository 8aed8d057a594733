// The network and what it is shown, on every path that this processor has.
#include "regions/board/legal_moves.h"
#include "regions/board/symmetry.h"
#include "src/estimate/search/appraiser.h"
#include "tests/support/reference.h"
#include "tests/support/samples.h"

#include <math.h>

static amz_model model;

static amz_board any_board(GRand *random)
{
    int width = g_rand_int_range(random, 3, 11), height = g_rand_int_range(random, 3, 11);
    return reference_random_board(random, width, height,
                                  g_rand_int_range(random, 2, width * height - 4));
}

static const amz_grid *grid_of(const amz_board *boards, size_t count, cgt_side side)
{
    static amz_grid grid;
    amz_grid_init(&grid, (amz_sum){boards, count}, side);
    return &grid;
}

static void every_instruction_set_gives_the_same_numbers(void **state)
{
    sampler *from = *state;
    static amz_model other;
    other = model;
    g_autoptr(amz_appraiser) fastest = amz_appraiser_new(from->budget, &model);
    g_autoptr(amz_appraiser) slower = amz_appraiser_new(from->budget, &other);
    for (int i = 0; i < scaled_count(30); i++) {
        amz_board board = any_board(from->random);
        const amz_grid *grid = grid_of(&board, 1, AMZ_WHITE);
        float lead = amz_appraise(fastest, grid).lead;
        amz_find_outputs(fastest, grid, AMZ_ALL_ROOMS);
        for (other.instructions = AMZ_PORTABLE; other.instructions <= model.instructions;
             other.instructions++) {
            assert_float_equal(amz_appraise(slower, grid).lead, lead, 1e-4);
            amz_find_outputs(slower, grid, AMZ_ALL_ROOMS);
            assert_memory_equal(slower->activations.outputs + 1, fastest->activations.outputs + 1,
                                (size_t)fastest->graph.count * sizeof(amz_channels));
        }
    }
}

static void cells_and_bitboards_show_the_same_graph(void **state)
{
    sampler *from = *state;
    amz_graph by_bits, by_cells;
    amz_graph_init(&by_bits, AMZ_ROOM_BITS);
    amz_graph_init(&by_cells, AMZ_ROOM_BITS);
    for (int i = 0; i < scaled_count(200); i++) {
        amz_board board = any_board(from->random);
        const amz_grid *grid = grid_of(&board, 1, i % 2 ? AMZ_BLACK : AMZ_WHITE);
        amz_graph_show(&by_bits, grid, &grid->room);
        amz_graph_show(&by_cells, grid, NULL);
        assert_int_equal(by_bits.contested, amz_count(amz_contested_squares(&grid->room)));
        assert_int_equal(by_cells.count, by_bits.count);
        assert_int_equal(by_cells.nearer, by_bits.nearer);
        for (int v = 1; v <= by_bits.count; v++) {
            assert_memory_equal(by_cells.vertices[v].inputs, by_bits.vertices[v].inputs,
                                sizeof by_bits.vertices->inputs);
            for (int input = 0; input < AMZ_INPUTS; input++)
                assert_in_range(by_bits.vertices[v].inputs[input], 0, AMZ_INPUT_CLASSES - 1);
        }
    }
    amz_graph_clear(&by_bits);
    amz_graph_clear(&by_cells);
}

// With the colours swapped.
static amz_board image_of(const amz_board *board, int symmetry)
{
    amz_offset size = {board->width, board->height}, turned = amz_image_size(size, symmetry);
    amz_board image;
    amz_board_init(&image, turned.column, turned.row, AMZ_BURNED);
    for (int row = 0; row < size.row; row++)
        for (int column = 0; column < size.column; column++) {
            amz_offset at = amz_image_of((amz_offset){column, row}, size, symmetry);
            char cell = board->cells[row][column];
            image.cells[at.row][at.column] = (char)(cell == 'x' ? 'o' : cell == 'o' ? 'x' : cell);
        }
    return image;
}

static void colour_and_orientation_change_nothing(void **state)
{
    sampler *from = *state;
    g_autoptr(amz_appraiser) appraiser = amz_appraiser_new(from->budget, &model);
    for (int i = 0; i < scaled_count(40); i++) {
        amz_board board = any_board(from->random), image = image_of(&board, i % AMZ_SYMMETRIES);
        amz_show_contested(appraiser, grid_of(&board, 1, AMZ_BLACK));
        float lead = amz_run_model(&model, &appraiser->graph, false, &appraiser->activations);
        amz_show_contested(appraiser, grid_of(&image, 1, AMZ_WHITE));
        assert_float_equal(amz_run_model(&model, &appraiser->graph, false, &appraiser->activations),
                           lead, 1e-3);
    }
}

static void it_lists_exactly_the_legal_moves_of_a_sum(void **state)
{
    sampler *from = *state;
    g_autoptr(amz_appraiser) appraiser = amz_appraiser_new(from->budget, &model);
    for (int i = 0; i < scaled_count(20); i++) {
        amz_board boards[] = {any_board(from->random), any_board(from->random),
                              any_board(from->random)};
        amz_sum sum = {boards, 1 + (size_t)i % 3};
        const amz_grid *grid = grid_of(boards, sum.count, AMZ_BLACK);
        amz_ranked_move best;
        amz_rank_moves(appraiser, grid, AMZ_ALL_ROOMS, 1, &best);
        assert_int_equal(appraiser->list.count, amz_count_moves(sum, AMZ_BLACK));
        for (size_t k = 0; k < appraiser->list.count; k++) {
            amz_sum_move move = amz_sum_move_of(grid, sum, appraiser->list.moves[k].move);
            amz_board copy = boards[move.board];
            assert_true(amz_board_play(&copy, AMZ_BLACK, move.move, NULL));
            assert_true(amz_same_grid_move(amz_grid_move_of(grid, sum, move),
                                           appraiser->list.moves[k].move));
        }
    }
}

// It would catch weights that were trained for other inputs.
static void it_beats_counting_on_rooms_of_known_value(void **state)
{
    sampler *from = *state;
    g_autoptr(amz_appraiser) appraiser = amz_appraiser_new(from->budget, &model);
    double by_network = 0, by_count = 0;
    for (int i = 0; i < 100; i++) {
        amz_board board = random_room(from->random, 8, 1, 1);
        int lead = exact_lead(from, exact_value(from, &board), AMZ_BLACK, true);
        by_network +=
            fabs(amz_appraise(appraiser, grid_of(&board, 1, AMZ_BLACK)).lead - (double)lead);
        by_count += abs(appraiser->graph.nearer - lead);
    }
    assert_true(by_network < 0.6 * by_count);
}

int main(void)
{
    amz_model_init_trained(&model);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_instruction_set_gives_the_same_numbers),
        cmocka_unit_test(cells_and_bitboards_show_the_same_graph),
        cmocka_unit_test(colour_and_orientation_change_nothing),
        cmocka_unit_test(it_lists_exactly_the_legal_moves_of_a_sum),
        cmocka_unit_test(it_beats_counting_on_rooms_of_known_value),
    };
    return cmocka_run_group_tests(tests, sampler_setup, sampler_teardown);
}
