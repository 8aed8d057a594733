// Positions, on one line or as diagrams.
#include "src/formats/boards/diagram.h"
#include "src/formats/boards/one_line.h"

static bool starts_position(amz_text line, amz_text below)
{
    (void)below;
    return amz_line_is_row(line) || (!amz_text_starts(line, "%") && amz_line_is_position(line));
}

static amz_game *read_board(amz_text *text, amz_reading *reading, GError **error)
{
    amz_text rest = *text, line;
    amz_text_advance(&rest, amz_find_game(rest, &amz_position_syntax));
    amz_text_take_line(&rest, &line);
    if (!amz_line_is_position(line))
        return amz_read_diagram(text, line, &reading->margin, error);
    amz_pass_to_game(text, &amz_position_syntax, &reading->margin, error);
    return amz_read_one_line(text, error);
}

// Takes a line "+" that has a board below it.
static bool take_plus(amz_text *text)
{
    amz_text rest = *text, line;
    if (!amz_text_take_line(&rest, &line) || !amz_text_is_one_of(line, "+") ||
        !amz_find_game(rest, &amz_position_syntax))
        return false;
    *text = rest;
    return true;
}

static amz_game *read_position(amz_text *text, amz_reading *reading, GError **error)
{
    amz_game *sum = read_board(text, reading, error);
    while (take_plus(text)) {
        g_autoptr(amz_game) term = read_board(text, reading, error);
        amz_record_add_boards(sum, amz_position_sum(term->start), text->line, error);
        if (term->start->side_known && sum->start->side_known &&
            term->start->to_move != sum->start->to_move)
            amz_text_fail(error, text->line, "the boards of the sum name different sides to move");
        sum->start->to_move = term->start->side_known ? term->start->to_move : sum->start->to_move;
        sum->start->side_known |= term->start->side_known;
    }
    return sum;
}

const amz_syntax amz_position_syntax = {
    .starts = starts_position, .read = read_position, .noun = "position"};
