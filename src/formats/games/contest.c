// The Chinese university contest's records: a header, #[AM][...]...;, above a move list.
#include "src/formats/text/syntax.h"

static bool starts_contest(amz_text line, amz_text below)
{
    (void)below;
    return amz_text_starts(line, "#[AM");
}

static amz_game *read_body(amz_text body, amz_reading *reading, GError **error)
{
    amz_text rest = body, line;
    if (amz_text_take_line(&rest, &line) && !amz_find_game(body, &amz_moves_syntax))
        amz_text_fail(error, line.line, "found no move such as d1d7(g7) in \"%s\"",
                      amz_text_excerpt(line, 30).text);
    amz_game *record = amz_moves_syntax.read(&body, reading, error);
    if (amz_find_game(body, &amz_moves_syntax)) {
        amz_text_advance(&body, amz_find_game(body, &amz_moves_syntax));
        amz_text_fail(error, body.line, "another game starts here, with no #[AM] header");
    }
    amz_pass_over(&reading->margin, body, error);
    if (!record->start->side_known && !reading->start) {
        record->start->side_known = true;
        record->start->to_move = AMZ_WHITE;
    }
    return record;
}

static amz_game *read_contest(amz_text *text, amz_reading *reading, GError **error)
{
    amz_pass_to_game(text, &amz_contest_syntax, &reading->margin, error);
    amz_text header = *text;
    amz_text_take_line(text, &header);
    // The header is in GBK, whose letters can hold the byte of a bracket, but not of a semicolon.
    const char *close = amz_text_find(header, "];");
    if (!close && header.end[-1] != ']')
        amz_text_fail(error, header.line, "the #[AM] header does not end with ];");
    const char *next_game = amz_find_game(*text, &amz_contest_syntax);
    amz_text_advance(text, next_game ? next_game : text->end);
    return read_body((amz_text){close ? close + 2 : header.end, text->at, header.line}, reading,
                     error);
}

const amz_syntax amz_contest_syntax = {
    .starts = starts_contest, .read = read_contest, .noun = "#[AM] header"};
