#include "src/formats/text/tokens.h"

#include <string.h>

#define USUAL_WORDS "move moves black white position startpos resign resigns"

enum { SHORTEST_PROSE_WORD = 4 };

static void skip_word(amz_text *text)
{
    while (text->at < text->end && g_ascii_isalnum(*text->at))
        text->at++;
}

// False if the text ends first.
static bool skip_past(amz_text *text, char closer)
{
    const char *found = memchr(text->at, closer, amz_text_length(*text));
    amz_text_advance(text, found ? found + 1 : text->end);
    return found;
}

// "1." or "1 " before a move, but not the "1..." before a reply.
static bool numbers_first_move(amz_text rest, amz_move *move)
{
    rest.at += rest.at < rest.end && strchr(".):,;", *rest.at);
    amz_text_skip_any(&rest, " \t");
    return amz_take_move(&rest, move) == 3;
}

bool amz_starts_tag(amz_text text)
{
    if (!amz_text_take(&text, "["))
        return false;
    skip_word(&text);
    return amz_text_starts(text, " \"");
}

// "(better is d1-d7/g7)": a word, and then the closing bracket before any other opens.
static bool is_aside(amz_text text)
{
    if (*text.at++ != '(' || !g_ascii_isalpha(*text.at) || amz_take_move(&text, &(amz_move){0}))
        return false;
    while (text.at < text.end && !strchr("()\n", *text.at))
        text.at++;
    return text.at < text.end && *text.at == ')';
}

static amz_token_kind take_beyond_ascii(amz_text *text)
{
    gunichar first = amz_text_take_character(text);
    if (!g_unichar_isalpha(first))
        return AMZ_TOKEN_MARK;
    int rank;
    if ((g_unichar_islower(first) || g_unichar_isupper(first)) && amz_text_take_number(text, &rank))
        return AMZ_TOKEN_FOREIGN_SQUARE;
    for (amz_text rest = *text; rest.at < rest.end && *rest.at & 0x80 &&
                                g_unichar_isalpha(amz_text_take_character(&rest));)
        *text = rest;
    return AMZ_TOKEN_WORD;
}

static amz_token_kind take_kind(amz_text *text, amz_move *move)
{
    int number, squares = amz_take_move(text, move);
    if (squares == 3)
        return AMZ_TOKEN_MOVE;
    char first = *text->at;
    if (amz_text_take_number(text, &number)) {
        if (number == 1 && numbers_first_move(*text, move))
            return AMZ_TOKEN_NUMBER_ONE;
        if (!amz_take_move(&(amz_text){text->at, text->end, 0}, move))
            skip_word(text);
        return AMZ_TOKEN_NUMBER;
    }
    if (g_ascii_isalpha(first)) {
        // In a7zb7, the second square is behind a slip.
        amz_text word = *text;
        amz_square square;
        if (squares == 1 && amz_take_square(&word, &square) && word.at < word.end &&
            g_ascii_isalpha(*word.at++))
            squares += amz_take_square(&word, &square);
        skip_word(text);
        return squares == 2 ? AMZ_TOKEN_TWO_SQUARES : squares ? AMZ_TOKEN_SQUARE : AMZ_TOKEN_WORD;
    }
    if (first == '{' || is_aside(*text))
        return skip_past(text, first == '{' ? '}' : ')') ? AMZ_TOKEN_COMMENT
                                                         : AMZ_TOKEN_OPEN_COMMENT;
    if (first == '%' || amz_text_starts(*text, "//") || amz_text_starts(*text, "# ") ||
        amz_starts_tag(*text)) {
        amz_text_take_line(text, &(amz_text){0});
        return AMZ_TOKEN_REMARK;
    }
    if (first & 0x80)
        return take_beyond_ascii(text);
    text->at++;
    return AMZ_TOKEN_MARK;
}

amz_token amz_take_token(amz_text *text)
{
    amz_text_skip_space(text);
    amz_token next = {.kind = AMZ_TOKEN_END, .text = *text};
    if (text->at < text->end)
        next.kind = take_kind(text, &next.move);
    next.text.end = text->at;
    return next;
}

bool amz_token_is_prose(amz_token token)
{
    return token.kind == AMZ_TOKEN_WORD && amz_text_length(token.text) >= SHORTEST_PROSE_WORD &&
           !amz_text_is_one_of(token.text, USUAL_WORDS);
}

bool amz_line_has_move(amz_text line)
{
    bool prose = false;
    for (amz_token next; (next = amz_take_token(&line)).kind != AMZ_TOKEN_END;
         prose |= amz_token_is_prose(next))
        if (next.kind == AMZ_TOKEN_MOVE || (next.kind == AMZ_TOKEN_TWO_SQUARES && !prose))
            return true;
    return false;
}

bool amz_line_opens_with_move(amz_text line)
{
    amz_text_skip_any(&line, "0123456789.):,;\" \t");
    return amz_take_move(&line, &(amz_move){0}) == 3;
}

bool amz_line_cites_move(amz_text line)
{
    for (amz_token next; (next = amz_take_token(&line)).kind != AMZ_TOKEN_END;) {
        if (next.kind == AMZ_TOKEN_MOVE)
            break;
        if (amz_text_is_one_of(next.text, "after last"))
            return true;
    }
    return false;
}
