#include "src/formats/text/fen_fields.h"

#include "src/formats/text/move.h"
#include "src/formats/text/side.h"

#include <string.h>

#define AMAZONS "qQbBwW"
#define ARROWS "pPxX*"

amz_text amz_take_fen_field(amz_text *line)
{
    amz_text_skip_any(line, " \t\"'");
    amz_text field = *line;
    while (line->at < line->end && !strchr(" \t\"'", *line->at))
        line->at++;
    return amz_text_until(field, line->at);
}

bool amz_is_fen_side(amz_text field, cgt_side *side)
{
    return !amz_text_is_one_of(field, "x o") && amz_is_side_word(field, true, side);
}

typedef struct {
    size_t rows, amazons, known, unknown;
    bool even;    // the rows are of one width
    bool counted; // it has a number
    bool dated;   // it has a number such as 03 or 2024, which counts no squares
} outline;

static outline outline_of(amz_text field)
{
    outline seen = {.rows = 1, .even = true};
    int64_t width = 0, first_width = 0;
    while (field.at < field.end && *field.at != '[') {
        char first = *field.at;
        int count;
        if (amz_text_take_number(&field, &count)) {
            seen.counted = true;
            seen.dated |= first == '0' || count > AMZ_MAX_SIDE;
        } else {
            count = 1;
            field.at++;
        }
        seen.amazons += strchr(AMAZONS, first) != NULL;
        ++*(strchr("0123456789/" AMAZONS ARROWS, first) ? &seen.known : &seen.unknown);
        if (first != '/') {
            width += count;
            continue;
        }
        if (seen.rows++ == 1)
            first_width = width;
        seen.even &= width == first_width;
        width = 0;
    }
    seen.even &= width == first_width;
    return seen;
}

static bool is_move(amz_text field)
{
    amz_move move;
    return amz_take_move(&field, &move) == 3 && amz_text_has_only(field, ",;!?") &&
           memcmp(&move.from, &move.to, sizeof move.to) != 0;
}

// " - - 0 1", by which a board of one row, or with no amazon, is told from a word.
static bool has_counters(amz_text rest)
{
    int number;
    return amz_text_take(&rest, " - - ") && amz_text_take_number(&rest, &number) &&
           amz_text_take(&rest, " ") && amz_text_take_number(&rest, &number);
}

// Q1/2024 is a title, B/W a heading and q1/q4/q5 a move, so a short field needs more evidence.
static bool is_placement(amz_text field, amz_text rest)
{
    const size_t sure_rows = 5;
    outline seen = outline_of(field);
    cgt_side side;
    bool side_follows = amz_is_fen_side(amz_take_fen_field(&rest), &side);
    if (side_follows && seen.known && !seen.unknown && has_counters(rest))
        return true;
    if (seen.rows < 2 || !seen.amazons || seen.known <= 4 * seen.unknown || is_move(field))
        return false;
    if (side_follows || seen.rows >= sure_rows)
        return true;
    return !seen.unknown && !seen.dated && (seen.counted || amz_text_has_any(field, "qQ")) &&
           (seen.even || seen.rows > 2);
}

bool amz_take_fen_placement(amz_text *line, amz_text *placement)
{
    while (line->at < line->end) {
        *placement = amz_take_fen_field(line);
        if (is_placement(*placement, *line))
            return true;
    }
    return false;
}

bool amz_line_has_fen(amz_text line)
{
    return amz_take_fen_placement(&line, &(amz_text){0});
}
