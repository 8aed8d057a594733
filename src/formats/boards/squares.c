// A position as lists of squares: White: a4 d1 g1 j4  Black: a7 d10 g10 j7  Arrows: g7  Size: 10
#include "src/formats/text/move.h"
#include "src/formats/text/syntax.h"

#include <string.h>

enum { USUAL_SIDE = 10 };

typedef struct {
    amz_board board; // of the largest size, until the true one is known
    int width, height;
    int reach;          // the least side of a square board that holds the squares
    bool has_colour[2]; // by cgt_side
    bool unlike_moves;  // "White: d1 d7 g7" alone is a move
    amz_name repeated;  // a square that is listed twice, or ""
} lists;

static bool take_size(lists *found, amz_text *text)
{
    if (!amz_text_take_number(text, &found->width))
        return false;
    found->height = found->width;
    return !amz_text_take(text, "x") || amz_text_take_number(text, &found->height);
}

static size_t take_squares(lists *found, amz_text *text, amz_cell cell)
{
    size_t count = 0;
    amz_square square;
    for (amz_text rest = *text; amz_take_square(&rest, &square); count++) {
        found->reach = MAX(found->reach, square.rank < 0 ? INT_MAX : square.rank + 1);
        found->reach = MAX(found->reach, square.file + 1);
        if (amz_board_has(&found->board, square)) {
            if (amz_board_at(&found->board, square) != AMZ_EMPTY)
                found->repeated = amz_square_name(square);
            amz_board_set(&found->board, square, cell);
        }
        *text = rest;
        amz_text_skip_any(&rest, " \t,");
    }
    return count;
}

// Takes one "Label: values", if it is whole.
static bool take_field(lists *found, amz_text *text)
{
    amz_text rest = *text, label;
    amz_text_skip_any(&rest, " \t\n,;");
    if (rest.at == rest.end || !g_ascii_isalpha(*rest.at))
        return false;
    amz_text_take_word(&rest, &label);
    amz_text_skip_any(&rest, " \t");
    if (!amz_text_take(&rest, ":") && !amz_text_take(&rest, "="))
        return false;
    amz_text_skip_any(&rest, " \t");
    cgt_side side;
    if (amz_is_side_word(label, false, &side) && !found->has_colour[side]) {
        size_t count = take_squares(found, &rest, amz_amazon_of(side));
        if (!count || !strchr(" \t\n,;.", *rest.at))
            return false;
        found->has_colour[side] = true;
        found->unlike_moves |= count != 3;
    } else if (amz_text_is_one_of(label, "arrow arrows burned burnt blocked")) {
        take_squares(found, &rest, AMZ_BURNED);
        found->unlike_moves = true;
    } else if (amz_text_is_one_of(label, "size board") && !found->width &&
               take_size(found, &rest)) {
        found->unlike_moves = true;
    } else {
        return false;
    }
    *text = rest;
    return true;
}

static bool take_lists(lists *found, amz_text *text)
{
    // A file of nothing but labels must not be gone through again from each of its lines.
    const int most_fields = AMZ_MAX_SIDE;
    *found = (lists){0};
    amz_board_init(&found->board, AMZ_MAX_SIDE, AMZ_MAX_SIDE, AMZ_EMPTY);
    for (int i = 0; i < most_fields && take_field(found, text); i++)
        continue;
    return found->has_colour[AMZ_BLACK] && found->has_colour[AMZ_WHITE] && found->unlike_moves;
}

static bool starts_squares(amz_text line, amz_text below)
{
    bool labelled = amz_text_has_any(line, ":=");
    line.end = below.end;
    return labelled && take_lists(&(lists){0}, &line);
}

static bool lay_out(const lists *found, amz_board *board, size_t line, GError **error)
{
    int width = found->width, height = found->height;
    if (!width && found->reach != USUAL_SIDE)
        return amz_text_fail(error, line,
                             "the lists of squares do not show the board's size: add Size: 10x10, "
                             "or whatever it is");
    if (!width)
        width = height = USUAL_SIDE;
    if (!height || MAX(width, height) > AMZ_MAX_SIDE)
        return amz_text_fail(error, line, "a side has from 1 to %d squares", AMZ_MAX_SIDE);
    if (*found->repeated.text)
        return amz_text_fail(error, line, "%s is listed twice", found->repeated.text);
    bool inside = found->reach <= AMZ_MAX_SIDE;
    amz_board_init(board, width, height, AMZ_EMPTY);
    for (amz_square at = {0, 0}; at.rank < AMZ_MAX_SIDE; at.rank++)
        for (at.file = 0; at.file < AMZ_MAX_SIDE; at.file++)
            if (amz_board_has(board, at))
                amz_board_set(board, at, amz_board_at(&found->board, at));
            else
                inside &= amz_board_at(&found->board, at) == AMZ_EMPTY;
    return inside || amz_text_fail(error, line, "a square is off the %dx%d board", width, height);
}

static amz_game *read_squares(amz_text *text, amz_reading *reading, GError **error)
{
    amz_pass_to_game(text, &amz_squares_syntax, &reading->margin, error);
    size_t line = text->line;
    lists found;
    take_lists(&found, text);
    amz_text_skip_any(text, " \t,;.");
    amz_text rest = *text, next;
    if (amz_text_take_line(&rest, &next) && next.line == text->line &&
        amz_read_side(next, &(cgt_side){0}) != AMZ_SIDE_ALONE)
        amz_text_fail(error, next.line, "\"%s\" is not a square such as d10",
                      amz_text_excerpt(next, 20).text);
    amz_game *record = amz_record_new(&(amz_board){0});
    lay_out(&found, record->start->boards, line, error);
    return record;
}

const amz_syntax amz_squares_syntax = {
    .starts = starts_squares, .read = read_squares, .noun = "lists of squares"};
