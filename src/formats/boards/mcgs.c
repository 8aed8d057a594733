// MCGS's test files. After [amazons], each case is the boards of a sum and then a command in
// braces, such as {B win}, that names the side to move.
#include "src/formats/boards/drawing.h"
#include "src/formats/text/rows.h"
#include "src/formats/text/syntax.h"

#include <string.h>

typedef enum { END, COMMENT, SECTION, COMMAND, BOARD, UNCLOSED } item_kind;

typedef struct {
    item_kind kind;
    amz_text inside;
} item;

static item take_item(amz_text *text)
{
    static const struct {
        const char *opener, *closer;
        item_kind kind;
    } brackets[] = {
        {"/*", "*/", COMMENT}, {"[", "]", SECTION}, {"{", "}", COMMAND}, {"(", ")", BOARD}};
    amz_text_skip_space(text);
    item next = {text->at < text->end ? BOARD : END, *text};
    for (size_t i = 0; i < G_N_ELEMENTS(brackets); i++) {
        if (!amz_text_take(text, brackets[i].opener))
            continue;
        const char *close = amz_text_find(*text, brackets[i].closer);
        if (close)
            next = (item){brackets[i].kind, amz_text_trim(amz_text_until(*text, close))};
        else
            next.kind = UNCLOSED;
        amz_text_advance(text, close ? close + strlen(brackets[i].closer) : text->end);
        return next;
    }
    while (text->at < text->end && !g_ascii_isspace(*text->at) && *text->at != '{')
        text->at++;
    next.inside.end = text->at;
    return next;
}

static bool is_version(item next)
{
    return next.kind == COMMAND && amz_text_starts(next.inside, "version");
}

// The players that "B win, W loss" or "winning moves B" asks about, as bits; 0 if it is neither.
static unsigned players_of(amz_text commands)
{
    unsigned players = 0;
    do {
        amz_text word;
        cgt_side side;
        amz_text_skip_space(&commands);
        amz_text_take(&commands, "winning moves");
        if (!amz_text_take_word(&commands, &word) || !amz_text_is_one_of(word, "b w"))
            return 0;
        amz_is_side_word(word, true, &side);
        players |= 1U << side;
        const char *comma = amz_text_find(commands, ",");
        amz_text_advance(&commands, comma ? comma : commands.end);
    } while (amz_text_take(&commands, ","));
    return players;
}

static bool starts_mcgs(amz_text line, amz_text below)
{
    (void)below;
    item first;
    while ((first = take_item(&line)).kind == COMMENT)
        continue;
    item next = first;
    if (is_version(first) || (first.kind == SECTION && amz_text_is_one_of(first.inside, "amazons")))
        return true;
    while (next.kind == BOARD && amz_text_has_only(next.inside, ".#XOxo|"))
        next = take_item(&line);
    return first.kind == BOARD && next.kind == COMMAND && players_of(next.inside);
}

// The first text that is MCGS's own. A title can stand only above the first case.
static const char *find_case(amz_text text)
{
    amz_text rest = text, line;
    item next;
    while ((next = take_item(&rest)).kind == COMMENT)
        continue;
    if (next.kind == END)
        return NULL;
    amz_text_skip_space(&text);
    if (next.kind != BOARD || amz_text_starts(text, "/*"))
        return text.at;
    // Words may be a title, or else a case of some other game or a board with a slip in it.
    const size_t longest_title = 2000;
    rest = amz_text_until(text, text.at + MIN(amz_text_length(text), longest_title));
    while (amz_text_take_line(&rest, &line)) {
        if (starts_mcgs(line, rest))
            return line.at;
        if (amz_text_has_any(line, "{|") || amz_looks_like_rows(line))
            break;
    }
    return text.at;
}

static void add_board(amz_game **record, amz_text text, GError **error)
{
    amz_board board;
    if (*error || !amz_read_joined_rows(text, &board, error))
        return;
    if (*record)
        amz_record_add_boards(*record, (amz_sum){&board, 1}, text.line, error);
    else
        *record = amz_record_new(&board);
}

static void read_command(amz_game *record, amz_text command, GError **error)
{
    unsigned players = players_of(command);
    if (!record) {
        amz_text_fail(error, command.line, "the case has no board");
    } else if (!players && command.at < command.end) {
        amz_text_fail(error, command.line, "{%s} is not a command for B or W",
                      amz_text_excerpt(command, 20).text);
    } else {
        record->start->to_move = players == 1U << AMZ_WHITE ? AMZ_WHITE : AMZ_BLACK;
        record->start->side_known = players == 1U << record->start->to_move;
    }
}

static amz_game *read_mcgs(amz_text *text, amz_reading *reading, GError **error)
{
    amz_pass_to_game(text, &amz_mcgs_syntax, &reading->margin, error);
    amz_game *record = NULL;
    item next;
    while ((next = take_item(text)).kind != END && (next.kind != COMMAND || is_version(next))) {
        if (next.kind == COMMENT)
            amz_margin_keep(&reading->margin, next.inside);
        else if (next.kind == SECTION)
            reading->in_other_section = !amz_text_is_one_of(next.inside, "amazons");
        else if (next.kind == UNCLOSED)
            amz_text_fail(error, next.inside.line, "\"%s\" is never closed",
                          amz_text_excerpt(next.inside, 20).text);
        else if (next.kind == BOARD && reading->in_other_section)
            amz_text_fail(error, next.inside.line, "\"%s\" is not in an [amazons] section",
                          amz_text_excerpt(next.inside, 20).text);
        else if (next.kind == BOARD)
            add_board(&record, next.inside, error);
    }
    read_command(record, next.inside, error);
    if (!find_case(*text))
        while ((next = take_item(text)).kind == COMMENT)
            amz_margin_keep(&reading->margin, next.inside);
    return record;
}

const amz_syntax amz_mcgs_syntax = {
    .starts = starts_mcgs, .find = find_case, .read = read_mcgs, .noun = "MCGS case"};
