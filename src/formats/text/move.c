#include "src/formats/text/move.h"

#include <string.h>

bool amz_take_square(amz_text *text, amz_square *square)
{
    amz_text rest = *text;
    if (amz_text_length(rest) < 2 || !g_ascii_isalpha(*rest.at))
        return false;
    int file = g_ascii_tolower(*rest.at++) - 'a', rank;
    if (file == 0 && g_ascii_isalpha(*rest.at))
        file = 26 + g_ascii_tolower(*rest.at++) - 'a';
    if (!amz_text_take_number(&rest, &rank) || rank > 99)
        return false;
    *square = (amz_square){(int8_t)file, (int8_t)(rank - 1)};
    *text = rest;
    return true;
}

// What stands between two squares.
typedef struct {
    bool mark, dash, line_break;
    char closer; // of a bracket that it opens
} joint;

// Every byte past ASCII counts as a mark: dashes, arrows and crosses come in many kinds.
static joint take_joint(amz_text *text)
{
    joint found = {0};
    for (; text->at < text->end; text->at++) {
        char letter = *text->at;
        bool cross = g_ascii_tolower(letter) == 'x' && !g_ascii_isdigit(text->at[1]);
        // PlayStrategy drops the arrow as a pawn: d1d6,P@g9 or d1d6pg9.
        bool pawn =
            g_ascii_tolower(letter) == 'p' &&
            (text->at[1] == '@' || (g_ascii_isalpha(text->at[1]) && g_ascii_isdigit(text->at[2])));
        if (g_ascii_isspace(letter)) {
            found.line_break |= letter == '\n';
            text->line += letter == '\n';
        } else if (cross || pawn || letter & 0x80 || strchr("-/\\(,;:>@*[\"", letter)) {
            found.mark = true;
            found.dash |= letter == '-';
            if (letter == '(' || letter == '[')
                found.closer = letter == '(' ? ')' : ']';
        } else {
            break;
        }
    }
    return found;
}

static bool take_next_square(amz_text *text, amz_square *square, joint *before)
{
    amz_text rest = *text;
    *before = take_joint(&rest);
    if ((before->line_break && !before->mark) || !amz_take_square(&rest, square))
        return false;
    *text = rest;
    return true;
}

int amz_take_move(amz_text *text, amz_move *move)
{
    amz_text rest = *text;
    joint first, second;
    if (!amz_take_square(&rest, &move->from))
        return 0;
    if (!take_next_square(&rest, &move->to, &first))
        return 1;
    if (!take_next_square(&rest, &move->arrow, &second))
        return 2;

    // Fairy-Stockfish repeats the destination.
    if (move->arrow.file == move->to.file && move->arrow.rank == move->to.rank)
        take_next_square(&rest, &move->arrow, &second);
    // In "d1-d7 j7-h5/e2" the third square belongs to the next move.
    if (first.dash && !second.mark && rest.at < rest.end && *rest.at == '-')
        return 2;
    rest.at += second.closer && rest.at < rest.end && *rest.at == second.closer;
    *text = rest;
    return 3;
}

bool amz_take_sum_move(amz_text *text, amz_sum sum, amz_sum_move *move, GError **error)
{
    amz_text rest = *text;
    int number;
    bool numbered = amz_text_take_number(&rest, &number) && amz_text_take(&rest, ":");
    if (!numbered)
        rest = *text;
    if (amz_take_move(&rest, &move->move) != 3)
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "a move is three squares, as in d1-d7/g7");
    else if (numbered ? number < 1 || (size_t)number > sum.count : sum.count > 1)
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                    "a move starts with its board's number, from 1 to %zu, as in 1:%s", sum.count,
                    amz_move_name(move->move).text);
    else {
        move->board = numbered ? (size_t)number - 1 : 0;
        *text = rest;
        return true;
    }
    return false;
}
