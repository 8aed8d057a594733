#include "src/formats/boards/one_line.h"

#include "src/formats/boards/drawing.h"
#include "src/formats/text/rows.h"

#include <string.h>

static bool take_quote(amz_text *text)
{
    amz_text rest = *text;
    if (rest.at == rest.end || !g_utf8_strchr("\"'“”„‘’", -1, amz_text_take_character(&rest)))
        return false;
    *text = rest;
    return true;
}

// CGSuite's G := game.grid.Amazons( or Amazons.Position(
static bool take_call(amz_text *text)
{
    amz_text rest = *text;
    for (amz_text word; amz_text_take_word(&rest, &word);) {
        if (!amz_text_has_only(amz_text_until(*text, word.at), "abcdefghijklmnopqrstuvwxyz"
                                                               "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                                               "0123456789_.:=> ") ||
            word.at - text->at > 100)
            break;
        if (amz_text_is_one_of(word, "amazons") &&
            (amz_text_take(&rest, "(") || amz_text_take(&rest, ".position("))) {
            *text = amz_text_trim(rest);
            return true;
        }
    }
    return false;
}

// The inside of Amazons("...") or of quotes, or else the text itself.
static amz_text unquote(amz_text text)
{
    amz_text rest = text;
    bool call = take_call(&rest);
    if (!take_quote(&rest))
        return text;
    amz_text inner = rest;
    for (inner.end = rest.at; !take_quote(&rest); inner.end = ++rest.at)
        if (rest.at == rest.end)
            return text;
    amz_text_skip_any(&rest, " );,");
    if (call)
        amz_text_take(&rest, ".canonicalform");
    return amz_text_has_only(rest, " ();,") ? amz_text_trim(inner) : text;
}

static amz_text take_term(amz_text *sum)
{
    const char *plus = memchr(sum->at, '+', amz_text_length(*sum));
    amz_text term = amz_text_trim(amz_text_until(*sum, plus ? plus : sum->end));
    amz_text_advance(sum, plus ? plus : sum->end);
    return unquote(term);
}

// Whether bars part rows, as in "x.|.o", and are not a border, as in "| x . |" or "|x|.|".
static bool bars_part_rows(amz_text line)
{
    bool labelled = amz_take_label(&line) != AMZ_NO_LABEL;
    size_t parts = 0, longest = 0, length = 0;
    for (const char *at = line.at; at < line.end; at++) {
        length = *at == '|' ? 0 : length + !g_ascii_isspace(*at);
        parts += length == 1 && !g_ascii_isspace(*at);
        longest = MAX(longest, length);
    }
    return !labelled && parts > 1 && (longest > 1 || *line.at != '|');
}

bool amz_line_is_position(amz_text line)
{
    amz_take_side(&line, &(cgt_side){0});
    amz_text sum = unquote(line), first = take_term(&sum);
    bool is_sum = sum.at < sum.end;
    return amz_looks_like_rows(first) && (is_sum || first.at != line.at || bars_part_rows(first));
}

// An editor that wraps a long position breaks it beside a bar.
static amz_text take_wrapped_line(amz_text *text)
{
    amz_text line, next;
    amz_text_take_line(text, &line);
    for (amz_text rest = *text; *line.at != '|' && amz_text_take_line(&rest, &next) &&
                                (line.end[-1] == '|') != (*next.at == '|') &&
                                (amz_looks_like_rows(next) || amz_line_is_position(next));
         *text = rest)
        line.end = next.end;
    return line;
}

amz_game *amz_read_one_line(amz_text *text, GError **error)
{
    amz_text line = take_wrapped_line(text);
    amz_game *record = amz_record_new(&(amz_board){0});
    record->start->side_known = amz_take_side(&line, &record->start->to_move);
    amz_text sum = unquote(line);
    bool ok = amz_read_joined_rows(take_term(&sum), record->start->boards, error);
    for (amz_board board; ok && amz_text_take(&sum, "+");) {
        amz_text term = take_term(&sum);
        ok = (term.at < term.end || amz_text_fail(error, term.line, "a + has no board after it")) &&
             amz_read_joined_rows(term, &board, error) &&
             amz_record_add_boards(record, (amz_sum){&board, 1}, term.line, error);
    }
    return record;
}
