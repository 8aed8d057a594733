// FEN, as Fairy-Stockfish, PlayStrategy and several web libraries write it.
#include "src/formats/text/fen_fields.h"
#include "src/formats/text/syntax.h"

#include <string.h>

static bool starts_fen(amz_text line, amz_text below)
{
    (void)below;
    return !amz_text_starts(line, "%") && amz_line_has_fen(line);
}

// What a letter stands for, or 0. Beside b and w, case means nothing.
static char cell_of(char letter, bool initials)
{
    if (strchr(initials ? "wW" : "Q", letter))
        return AMZ_WHITE_AMAZON;
    if (strchr(initials ? "bB" : "q", letter))
        return AMZ_BLACK_AMAZON;
    if (strchr(initials ? "xX*" : "pPxX*", letter))
        return AMZ_BURNED;
    return 0;
}

static bool read_row(amz_text *text, bool initials, char *row, int *width, GError **error)
{
    *width = 0;
    while (text->at < text->end && *text->at != '/') {
        int count = 1;
        char cell = cell_of(*text->at, initials);
        if (cell)
            text->at++;
        else if (amz_text_take_number(text, &count))
            cell = AMZ_EMPTY;
        else
            return amz_text_fail(
                error, text->line,
                "the FEN has \"%s\": write Q for White, q for Black, * for an arrow",
                amz_text_excerpt(*text, 1).text);
        if (count > AMZ_MAX_SIDE - *width)
            return amz_text_fail(error, text->line, "a row has at most %d squares", AMZ_MAX_SIDE);
        memset(row + *width, cell, (size_t)count);
        *width += count;
    }
    return true;
}

static bool read_placement(amz_text text, amz_board *board, GError **error)
{
    char rows[AMZ_MAX_SIDE][AMZ_MAX_SIDE];
    int width = 0, height = 0;
    const char *pocket = amz_text_find(text, "[");
    text.end = pocket ? pocket : text.end;
    bool initials = !amz_text_has_any(text, "qQ") && amz_text_has_any(text, "bBwW");
    do {
        int length;
        if (height == AMZ_MAX_SIDE)
            return amz_text_fail(error, text.line, "a board has at most %d rows", AMZ_MAX_SIDE);
        if (!read_row(&text, initials, rows[height], &length, error))
            return false;
        if (!length)
            return amz_text_fail(error, text.line, "row %d of the FEN is empty", height + 1);
        if (height++ && length != width)
            return amz_text_fail(error, text.line,
                                 "row %d of the FEN has %d squares, but row 1 has %d", height,
                                 length, width);
        width = length;
    } while (text.at < text.end && *text.at++ == '/');

    amz_board_init(board, width, height, AMZ_EMPTY);
    for (int row = 0; row < height; row++)
        memcpy(board->cells[height - 1 - row], rows[row], (size_t)width);
    return true;
}

// Letter case is all that tells the colours apart, so a change of case leaves only one.
static bool check_colours(const amz_board *board, size_t line, GError **error)
{
    g_autofree char *cells = amz_board_to_string(board);
    size_t black = 0, white = 0;
    for (const char *at = cells; *at; at++) {
        black += *at == AMZ_BLACK_AMAZON;
        white += *at == AMZ_WHITE_AMAZON;
    }
    if (board->width == 10 && board->height == 10 && black + white == 8 && !(black && white))
        return amz_text_fail(error, line,
                             "all eight amazons are %s's: in a FEN, Q is White and q is Black",
                             amz_side_name(black ? AMZ_BLACK : AMZ_WHITE));
    return true;
}

// Reads the fields after the placement, and leaves `line` at whatever follows them.
static void read_fields(amz_game *record, amz_text *line, GError **error)
{
    // PlayStrategy's sign is ½, which normal form spells out.
    const char *half = amz_text_find(*line, "½");
    half = half ? half : amz_text_find(*line, "1\u20442");
    if (half)
        amz_text_fail(
            error, line->line,
            "an arrow is still owed (%s): give the position before or after the whole move",
            amz_text_excerpt((amz_text){half, line->end, 0}, 10).text);
    amz_text rest = *line, field = amz_take_fen_field(&rest);
    record->start->side_known = amz_is_fen_side(field, &record->start->to_move);
    if (!record->start->side_known && amz_text_length(field) == 1 && g_ascii_isalpha(*field.at))
        amz_text_fail(error, line->line, "the FEN's side to move is \"%s\", not w or b",
                      amz_text_excerpt(field, 10).text);
    if (record->start->side_known &&
        amz_read_side(amz_text_trim(*line), &record->start->to_move) == AMZ_SIDE_ALONE)
        rest.at = rest.end;
    if (record->start->side_known)
        *line = rest;
    amz_text_skip_any(line, " \t-0123456789\"'];");
}

static amz_game *read_fen(amz_text *text, amz_reading *reading, GError **error)
{
    amz_pass_to_game(text, &amz_fen_syntax, &reading->margin, error);
    amz_text line = *text, placement = *text;
    amz_text_take_line(text, &line);
    amz_text before = line, word;
    amz_take_fen_placement(&line, &placement);
    before.end = placement.at;
    for (amz_text rest = before; amz_text_take_word(&rest, &word);)
        if (!amz_text_is_one_of(word, "position fen")) {
            amz_pass_over(&reading->margin, before, error);
            break;
        }

    amz_game *record = amz_record_new(&(amz_board){0});
    if (read_placement(placement, record->start->boards, error))
        check_colours(record->start->boards, line.line, error);
    read_fields(record, &line, error);
    amz_pass_over(&reading->margin, line, error);
    return record;
}

const amz_syntax amz_fen_syntax = {.starts = starts_fen, .read = read_fen, .noun = "FEN"};
