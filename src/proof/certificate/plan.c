#include "src/proof/certificate/plan.h"

#include "src/proof/solver.h"

// The row of a board's top rank. A burned row parts each board from the next.
static int first_row(amz_sum sum, size_t board)
{
    int row = 0;
    for (size_t i = 0; i < board; i++)
        row += sum.boards[i].height + 1;
    return row;
}

amz_plan amz_plan_of(amz_sum sum)
{
    amz_plan plan = {sum, 0, first_row(sum, sum.count) - 1};
    for (size_t i = 0; i < sum.count; i++)
        plan.width = MAX(plan.width, sum.boards[i].width);
    return plan;
}

bool amz_check_certifiable(amz_sum sum, GError **error)
{
    amz_plan plan = amz_plan_of(sum);
    if (plan.width * plan.height > AMZ_CERTIFICATE_SQUARES) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                    "a certificate holds at most %d squares, and these boards take %d",
                    AMZ_CERTIFICATE_SQUARES, plan.width * plan.height);
        return false;
    }
    bool fits = amz_is_searchable(sum);
    if (!fits)
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                    "a room is past the limit for a certificate: it must fit 10x11, 7x16, 4x31, "
                    "3x40 or the like");
    return fits;
}

int amz_plan_square(const amz_plan *plan, size_t board, amz_square square)
{
    int row = first_row(plan->sum, board) + plan->sum.boards[board].height - 1 - square.rank;
    return row * plan->width + square.file;
}

void amz_map_field(const amz_plan *plan, size_t board, amz_anchor anchor, const amz_room *field,
                   amz_field_map *map)
{
    *map = (amz_field_map){.is_transposed = anchor.transposed};
    for (amz_bits rest = amz_room_squares(field); rest; rest &= rest - 1) {
        int bit = amz_lowest(rest);
        map->squares[bit] =
            (uint16_t)amz_plan_square(plan, board, amz_anchor_square(anchor, field->stride, bit));
    }
}

void amz_sketch_square(amz_sketch *sketch, int square, char letter)
{
    sketch->first = sketch->end ? MIN(sketch->first, square) : square;
    sketch->end = MAX(sketch->end, square + 1);
    sketch->letters[square] = letter;
}

void amz_sketch_squares(amz_sketch *sketch, const amz_field_map *map, amz_bits squares, char letter)
{
    for (; squares; squares &= squares - 1)
        amz_sketch_square(sketch, map->squares[amz_lowest(squares)], letter);
}

void amz_sketch_take(amz_sketch *sketch, GString *text)
{
    g_string_truncate(text, 0);
    for (int square = sketch->first, next = 0; square < sketch->end; square++) {
        if (!sketch->letters[square])
            continue;
        if (square > next)
            amz_append_number(text, 0, square - next);
        g_string_append_c(text, sketch->letters[square]);
        sketch->letters[square] = 0;
        next = square + 1;
    }
    sketch->first = sketch->end = 0;
}

amz_bits amz_spare_in(const char *position, const amz_field_map *map, amz_bits squares)
{
    amz_bits spare = 0;
    for (int square = 0; *position; square++, position++) {
        int skipped = 0;
        for (; g_ascii_isdigit(*position); position++)
            skipped = 10 * skipped + *position - '0';
        square += skipped;
        if (!*position)
            break;
        for (amz_bits rest = *position == AMZ_LETTER_SPARE ? squares : 0; rest; rest &= rest - 1)
            spare |= map->squares[amz_lowest(rest)] == square ? rest & -rest : 0;
    }
    return spare;
}

// A certificate is mostly numbers, and printf() would take most of the time.
void amz_append_number(GString *text, char before, int number)
{
    if (before)
        g_string_append_c(text, before);
    if (number >= 10)
        amz_append_number(text, 0, number / 10);
    g_string_append_c(text, (char)('0' + number % 10));
}

void amz_append_squares(GString *text, int from, int to, int arrow)
{
    amz_append_number(text, ' ', from);
    amz_append_number(text, '-', to);
    if (arrow >= 0)
        amz_append_number(text, '/', arrow);
}

void amz_append_plan_move(GString *text, const amz_plan *plan, amz_sum_move move)
{
    amz_append_squares(text, amz_plan_square(plan, move.board, move.move.from),
                       amz_plan_square(plan, move.board, move.move.to),
                       amz_plan_square(plan, move.board, move.move.arrow));
}

char *amz_plan_position(const amz_plan *plan, cgt_side prover)
{
    amz_sketch sketch = {0};
    for (size_t i = 0; i < plan->sum.count; i++) {
        const amz_board *board = &plan->sum.boards[i];
        for (amz_square at = {0}; at.rank < board->height; at.rank++)
            for (at.file = 0; at.file < board->width; at.file++) {
                amz_cell cell = amz_board_at(board, at);
                if (cell != AMZ_BURNED)
                    amz_sketch_square(&sketch, amz_plan_square(plan, i, at),
                                      (char)(cell == AMZ_EMPTY ? AMZ_LETTER_EMPTY
                                             : cell == amz_amazon_of(prover)
                                                 ? AMZ_LETTER_PROVER
                                                 : AMZ_LETTER_DEFENDER));
            }
    }
    GString *text = g_string_new(NULL);
    amz_sketch_take(&sketch, text);
    return g_string_free(text, false);
}
