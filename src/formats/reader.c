#include "src/formats/reader.h"

#include "src/formats/games/sgf_charset.h"
#include "src/formats/text/syntax.h"
#include "src/formats/text/tokens.h"
#include "src/formats/text/unicode.h"

#include <string.h>

struct amazons_archive {
    char *copy;
    amz_text rest;
    const amz_syntax *syntax;
    bool has_next;
    amz_board start;
    amz_reading reading;
};

static const amz_syntax *const SYNTAXES[] = {
    [AMZ_FORMAT_POSITION] = &amz_position_syntax, [AMZ_FORMAT_FEN] = &amz_fen_syntax,
    [AMZ_FORMAT_MOVES] = &amz_moves_syntax,       [AMZ_FORMAT_SGF] = &amz_sgf_syntax,
    [AMZ_FORMAT_BOTZONE] = &amz_botzone_syntax,   [AMZ_FORMAT_CONTEST] = &amz_contest_syntax,
    [AMZ_FORMAT_SQUARES] = &amz_squares_syntax,   [AMZ_FORMAT_MCGS] = &amz_mcgs_syntax,
};

// ---- The format

// The first of these formats that starts on the line, or NULL. The list ends with NULL.
static const amz_syntax *first_to_start(const amz_syntax *const *syntaxes, amz_text line,
                                        amz_text below)
{
    while (*syntaxes && !(*syntaxes)->starts(line, below))
        syntaxes++;
    return *syntaxes;
}

// A board may be the start of a move list, and a title may mention a move, so neither settles it.
// A wrong guess costs a refusal at worst, since no reader passes over another format's game.
static const amz_syntax *recognise(amz_text text)
{
    static const amz_syntax *const unmistakable[] = {&amz_contest_syntax, &amz_sgf_syntax,
                                                     &amz_mcgs_syntax, NULL};
    static const amz_syntax *const boards[] = {&amz_fen_syntax, &amz_squares_syntax,
                                               &amz_position_syntax, NULL};
    // Whatever settles it comes early in its line, and soon after a board.
    const size_t most_bytes = 1 << 16;
    size_t lines_left = 100;
    const amz_syntax *board = NULL;
    bool mentions_move = false;
    for (amz_text line; lines_left && amz_text_take_line(&text, &line);
         lines_left -= board != NULL) {
        line.end = line.at + MIN(amz_text_length(line), most_bytes);
        const amz_syntax *found = first_to_start(unmistakable, line, text);
        if (found)
            return found;
        if (amz_botzone_syntax.starts(line, text))
            return &amz_botzone_syntax;
        found = first_to_start(boards, line, text);
        if (found == &amz_fen_syntax && amz_text_find(line, " moves"))
            return &amz_moves_syntax;
        if (found && (!board || board == &amz_position_syntax))
            board = found;
        if (found || !amz_line_has_move(line))
            continue;
        // Lists of squares read as moves, word by word.
        bool listed = board == &amz_squares_syntax && amz_text_has_any(line, ":=");
        if (amz_line_opens_with_move(line) || (board && !listed && !amz_line_cites_move(line)))
            return &amz_moves_syntax;
        mentions_move = true;
    }
    return board ? board : mentions_move ? &amz_moves_syntax : NULL;
}

// ---- The text

static bool check_bytes(const char *text, size_t length, GError **error)
{
    if (length > AMZ_MAX_INPUT)
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "the input is over the limit of %zu MB",
                    AMZ_MAX_INPUT >> 20);
    else if (memchr(text, '\0', length))
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                    "the input has NUL bytes, so it is binary or UTF-16: save it as UTF-8 text");
    else
        return true;
    return false;
}

static bool copy_text(amz_reader *reader, amz_text bytes, bool normalise, GError **error)
{
    g_free(reader->copy);
    reader->copy = amz_plain_text(bytes.at, amz_text_length(bytes), normalise, error);
    if (reader->copy)
        reader->rest = (amz_text){reader->copy, strchr(reader->copy, '\0'), bytes.line};
    return reader->copy;
}

static bool prepare(amz_reader *reader, amz_text bytes, amz_format format, GError **error)
{
    if (!copy_text(reader, bytes, true, error))
        return false;
    reader->syntax = format == AMZ_FORMAT_AUTO ? recognise(reader->rest) : SYNTAXES[format];
    if (reader->syntax != &amz_sgf_syntax)
        return true;
    // SGF says what its bytes mean, and normal form would turn a comment's ］ into a bracket.
    g_autofree char *converted = NULL;
    return amz_sgf_convert(&bytes, &converted, error) && copy_text(reader, bytes, false, error);
}

static void explain_no_game(const amz_reader *reader, GError **error)
{
    amz_text rest = reader->rest, line;
    if (!amz_text_take_line(&rest, &line)) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "the input is empty");
        return;
    }
    if (!reader->syntax)
        amz_check_passable(line, error);
    amz_text_fail(error, line.line, "found no %s in the text that starts \"%s\"",
                  reader->syntax ? reader->syntax->noun : "position or game record",
                  amz_text_excerpt(line, 30).text);
}

amz_reader *amz_reader_new(const char *text, size_t length, const amz_read_options *options,
                           GError **error)
{
    const amz_read_options given = options ? *options : (amz_read_options){0};
    if (!check_bytes(text, length, error))
        return NULL;
    g_autoptr(amz_reader) reader = g_new0(amz_reader, 1);
    if (given.start) {
        reader->start = *given.start;
        reader->reading.start = &reader->start;
    }
    if (!prepare(reader, (amz_text){text, text + length, given.lines_before + 1}, given.format,
                 error))
        return NULL;
    reader->has_next = reader->syntax && amz_find_game(reader->rest, reader->syntax);
    if (reader->has_next)
        return g_steal_pointer(&reader);
    explain_no_game(reader, error);
    return NULL;
}

void amz_reader_free(amz_reader *reader)
{
    if (reader)
        g_free(reader->copy);
    g_free(reader);
}

// ---- One game and its margin

bool amz_reader_has_next(const amz_reader *reader)
{
    return reader->has_next;
}

// Between two games, a side to move goes with the one that it stands nearer to.
static void take_side_below(amz_reader *reader, bool side_named, GError **error)
{
    amz_text rest = reader->rest, line, next;
    if (!amz_text_take_line(&rest, &line) || amz_read_side(line, &(cgt_side){0}) != AMZ_SIDE_ALONE)
        return;
    amz_text below = rest;
    amz_text_take_line(&below, &next);
    size_t up = line.line - reader->rest.line, down = next.line - line.line;
    if (up < down || (up == down && !side_named)) {
        amz_pass_over(&reader->reading.margin, line, error);
        reader->rest = rest;
    }
}

// What follows the last game is its own. What follows another is the next one's title, but a line
// there that could be a lost row or move spoils both.
static void account_for_rest(amz_reader *reader, bool side_named, GError **error)
{
    reader->reading.margin.below = true;
    const char *next_game = amz_find_game(reader->rest, reader->syntax);
    reader->has_next = next_game;
    if (!next_game) {
        amz_pass_over(&reader->reading.margin, reader->rest, error);
        return;
    }
    take_side_below(reader, side_named, error);
    amz_text between = amz_text_until(reader->rest, next_game), line;
    while (!*error && amz_text_take_line(&between, &line))
        amz_check_passable(line, error);
}

static void apply_side(amz_game *record, amz_named_side named, bool may_be_opener, GError **error)
{
    if (!named.line)
        return;
    if (!record->start->side_known)
        record->start->to_move = named.side;
    record->start->side_known = true;
    cgt_side to_move = amz_game_side(record, record->moves->len);
    if (named.side != to_move && !(may_be_opener && named.side == record->start->to_move))
        amz_text_fail(error, named.line, "this line gives %s the move, but it is %s's turn",
                      amz_side_name(named.side), amz_side_name(to_move));
}

static void apply_sides(amz_game *record, const amz_margin *margin, GError **error)
{
    apply_side(record, margin->side_above, true, error);
    apply_side(record, margin->side_below, false, error);
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT && !record->start->side_known; side++) {
        record->start->to_move = side;
        record->start->side_known = margin->sides_in_sentences == 1U << side;
    }
}

amz_game *amz_reader_next(amz_reader *reader, GError **error)
{
    g_return_val_if_fail(reader->has_next, NULL);
    GError *fault = NULL;
    amz_margin *margin = &reader->reading.margin;
    g_autoptr(amz_game) record = reader->syntax->read(&reader->rest, &reader->reading, &fault);
    account_for_rest(reader, margin->side_above.line || (record && record->start->side_known),
                     &fault);
    if (record && !fault)
        apply_sides(record, margin, &fault);
    g_autofree char *passed_over = amz_margin_finish(margin);
    if (!record || fault) {
        g_propagate_error(error, fault);
        return NULL;
    }
    if (passed_over) {
        g_autofree char *own = record->title;
        record->title = own ? g_strjoin(" / ", own, passed_over, NULL) : g_strdup(passed_over);
        record->passed_over = true;
    }
    return g_steal_pointer(&record);
}

amz_game *amz_read_game(const char *text, size_t length, const amz_read_options *options,
                        GError **error)
{
    amz_reader *reader = amz_reader_new(text, length, options, error);
    amz_game *record = reader ? amz_reader_next(reader, error) : NULL;
    if (record && reader->has_next) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "the input holds more than one game");
        g_clear_pointer(&record, amz_game_free);
    }
    amz_reader_free(reader);
    return record;
}

amz_position *amz_read_position(const char *text, GError **error)
{
    g_autoptr(amz_game) record = amz_read_game(text, strlen(text), NULL, error);
    return record ? amz_game_position(record, record->moves->len) : NULL;
}
