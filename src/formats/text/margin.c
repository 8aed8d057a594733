#include "src/formats/text/margin.h"

#include "src/formats/text/fen_fields.h"
#include "src/formats/text/rows.h"
#include "src/formats/text/tokens.h"

#include <string.h>

// A report shows this many bytes of what was passed over, and counts the lines after that.
enum { LONGEST_TITLE = 1000, SHOWN_IN_ERRORS = 40 };

// "djddgd" is how SGF and some contests spell d1-d7/g7.
static bool is_letter_move(amz_text word)
{
    return amz_text_length(word) == 6 &&
           (amz_text_has_only(word, "abcdefghij") || amz_text_has_only(word, "ABCDEFGHIJ"));
}

// A square in a sentence is talk about the game. One after a move's number is half of a move.
static bool holds_part_of_move(amz_text line)
{
    bool prose = false, numbered = false, letter_move = false;
    size_t squares = 0, foreign = 0;
    for (amz_token next; (next = amz_take_token(&line)).kind != AMZ_TOKEN_END;) {
        bool square = next.kind == AMZ_TOKEN_SQUARE || next.kind == AMZ_TOKEN_FOREIGN_SQUARE;
        if (square && !prose && (numbered || amz_text_starts(line, "-")))
            return true;
        squares += square || next.kind == AMZ_TOKEN_TWO_SQUARES;
        foreign += next.kind == AMZ_TOKEN_FOREIGN_SQUARE;
        letter_move |= is_letter_move(next.text);
        prose |= amz_token_is_prose(next) && !is_letter_move(next.text);
        if (next.kind != AMZ_TOKEN_MARK)
            numbered = next.kind == AMZ_TOKEN_NUMBER;
    }
    return (foreign && squares > 1) || (letter_move && !prose);
}

// "3 9 3 3 6 3" or "(3,9)->(3,3)", even with a slip in it, but no date, time or version.
static bool holds_coordinates(amz_text line)
{
    const size_t two_squares = 4;
    size_t run = 0, strays = 0;
    while (line.at < line.end && run < two_squares) {
        char first = *line.at;
        const char *second = line.at + 1;
        int number;
        if (amz_text_take_number(&line, &number))
            run = number <= 10 && (first != '0' || line.at == second) ? run + 1 : 0;
        else if (amz_text_take_character(&line) && !strchr(" \t,;()[]->", first))
            run = strchr(".:/", first) || ++strays > 1 ? 0 : run;
        strays *= run > 0;
    }
    return run == two_squares;
}

static bool lists_squares(amz_text line)
{
    amz_text label;
    if (!amz_text_take_word(&line, &label) ||
        !amz_text_is_one_of(label, "black white arrow arrows burned burnt blocked"))
        return false;
    amz_text_skip_any(&line, " \t:=");
    return amz_take_square(&line, &(amz_square){0});
}

static const char *likeness_of(amz_text line)
{
    if (amz_take_token(&(amz_text){line.at, line.end, 0}).kind == AMZ_TOKEN_REMARK)
        return NULL;
    if (amz_text_find(line, ";B[") || amz_text_find(line, ";W["))
        return "part of an SGF game";
    if (amz_line_has_fen(line) || amz_holds_squares(line) || lists_squares(line))
        return "part of a board";
    if (holds_coordinates(line) || holds_part_of_move(line) ||
        (amz_line_has_move(line) && !amz_line_cites_move(line)))
        return "a move";
    return NULL;
}

bool amz_check_passable(amz_text line, GError **error)
{
    const char *likeness = likeness_of(line);
    if (!likeness)
        return true;
    const char *odd = line.at;
    while (odd < line.end && !(*odd & 0x80))
        odd++;
    amz_text rest = {odd, line.end, line.line};
    gunichar letter = odd < line.end ? amz_text_take_character(&rest) : 0;
    g_autofree char *advice =
        g_unichar_isalpha(letter) && g_ascii_isdigit(*rest.at)
            ? g_strdup_printf("its letter U+%04X is not one of a to z", letter)
            : g_strdup("mend it, or make it a comment by starting its line with %");
    return amz_text_fail(error, line.line, "\"%s\" could be %s, but cannot be read as that: %s",
                         amz_text_excerpt(line, SHOWN_IN_ERRORS).text, likeness, advice);
}

void amz_margin_keep(amz_margin *margin, amz_text line)
{
    if (!margin->title)
        margin->title = g_string_new(NULL);
    GString *title = margin->title;
    if (title->len >= LONGEST_TITLE) {
        margin->lines_left_out++;
        return;
    }
    bool whole = amz_text_length(line) <= LONGEST_TITLE;
    g_autofree char *text =
        amz_text_copy(whole ? line : amz_text_until(line, line.at + LONGEST_TITLE));
    // A log says the same thing at every move.
    if (!strstr(title->str, g_strdelimit(text, "\n", ' ')))
        g_string_append_printf(title, "%s%s%s", title->len ? " / " : "", text, whole ? "" : "...");
}

static void note_side(amz_margin *margin, cgt_side side, size_t line, GError **error)
{
    amz_named_side *named = margin->below ? &margin->side_below : &margin->side_above;
    if (named->line && named->side != side)
        amz_text_fail(error, line, "this line gives %s the move, but line %zu gives it to %s",
                      amz_side_name(side), named->line, amz_side_name(named->side));
    *named = (amz_named_side){line, side};
}

bool amz_pass_over(amz_margin *margin, amz_text text, GError **error)
{
    for (amz_text line; !*error && amz_text_take_line(&text, &line);) {
        cgt_side side;
        amz_side_wording wording = amz_read_side(line, &side);
        if (wording == AMZ_SIDE_ALONE)
            note_side(margin, side, line.line, error);
        else if (wording == AMZ_SIDE_UNCLEAR)
            amz_text_fail(error, line.line, "\"%s\" names neither Black nor White",
                          amz_text_excerpt(line, SHOWN_IN_ERRORS).text);
        else if (!amz_is_rule(line) && amz_check_passable(line, error))
            amz_margin_keep(margin, line);
        if (wording == AMZ_SIDE_IN_SENTENCE)
            margin->sides_in_sentences |= 1U << side;
    }
    return !*error;
}

char *amz_margin_finish(amz_margin *margin)
{
    if (margin->lines_left_out)
        g_string_append_printf(margin->title, " / and %zu more line%s", margin->lines_left_out,
                               margin->lines_left_out == 1 ? "" : "s");
    char *title = margin->title ? g_string_free(margin->title, margin->title->len == 0) : NULL;
    *margin = (amz_margin){0};
    return title;
}
