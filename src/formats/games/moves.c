// Move lists: moves in any spelling, among numbers, marks, comments and words, and perhaps below
// the position that they start from.
#include "src/formats/boards/diagram.h"
#include "src/formats/boards/one_line.h"
#include "src/formats/text/rows.h"
#include "src/formats/text/tokens.h"

#include <string.h>

#define RESULT_WORDS "resign resigns resigned time timeout forfeit pass win wins won lost loses end"

typedef struct {
    amz_game *record;
    amz_reading *reading;
    GError **error;  // the first fault, after which the rest of the game is only skipped
    amz_text unread; // from the end of what is accounted for
    amz_board board;
    bool start_given;
    size_t start_line;            // of a start that the text gives, or 0
    size_t count;                 // of moves seen, played or not
    size_t first_line, last_line; // that hold a move, or a part of one
    bool has_gaps;                // some of those lines are apart
    bool illegal;                 // the fault is an illegal move
    bool may_be_cross; // every move so far is legal from the cross start, and none was given
    amz_board cross;
    bool told_in_words; // the first move stands in a sentence, as in a log
    amz_token doubtful; // the latest move, if it stands in a sentence and the first does not
} game;

// What has gone before on the line.
typedef struct {
    size_t number, prose_words;
    amz_token last; // that is no mark
} line_so_far;

// ---- What is not a move

static void pass_over(game *so_far, const char *end)
{
    amz_pass_over(&so_far->reading->margin, amz_text_until(so_far->unread, end), so_far->error);
    amz_text_advance(&so_far->unread, end);
}

// Between the moves of one line, numbers and marks are expected, and words are worth showing.
static void pass_gap(game *so_far, const char *end)
{
    amz_text gap = amz_text_trim(amz_text_until(so_far->unread, end)), rest = gap;
    bool has_words = false;
    for (amz_token next; (next = amz_take_token(&rest)).kind != AMZ_TOKEN_END;)
        has_words |= amz_token_is_prose(next);
    if (has_words || amz_read_side(gap, &(cgt_side){0}) == AMZ_SIDE_ALONE)
        amz_pass_over(&so_far->reading->margin, gap, so_far->error);
    else if (!*so_far->error)
        amz_check_passable(gap, so_far->error);
    amz_text_advance(&so_far->unread, end);
}

// "27. resign" is a result, but anything else under the next move's number is that move.
static void check_unnumbered(game *so_far, amz_text line)
{
    amz_text rest = line, word;
    int number;
    if (!amz_text_take_number(&rest, &number) || !strchr(".): \t", *rest.at) ||
        ((size_t)number != so_far->count + 1 && (size_t)number != so_far->count / 2 + 1) ||
        amz_text_has_only(rest, ".): \t012-*"))
        return;
    while (amz_text_take_word(&rest, &word))
        if (amz_text_is_one_of(word, RESULT_WORDS))
            return;
    if (amz_check_passable(line, so_far->error))
        amz_text_fail(so_far->error, line.line,
                      "move %zu: \"%s\" has no move: write three squares, as in d1-d7/g7",
                      so_far->count + 1, amz_text_excerpt(line, 30).text);
}

static void read_tag(game *so_far, amz_text line)
{
    amz_game *record = so_far->record;
    amz_text value = line, name;
    amz_text_take_word(&value, &name);
    amz_text_skip_any(&value, " \"");
    while (value.end > value.at && strchr("]\" ", value.end[-1]))
        value.end--;
    cgt_side side;
    if (value.at == value.end)
        return;
    if (amz_is_side_word(name, false, &side) && !record->players[side])
        record->players[side] = amz_text_copy(value);
    else if (amz_text_is_one_of(name, "event") && !record->title)
        record->title = amz_text_copy(value);
    else if (amz_text_is_one_of(name, "date"))
        amz_node_add_property(record->root, "DT", amz_text_copy(value));
    else if (amz_check_passable(value, so_far->error))
        amz_margin_keep(&so_far->reading->margin, line);
}

// ---- Boards among the moves

static bool is_diagram(amz_text line, amz_text below)
{
    amz_text next;
    if (!amz_line_is_row(line))
        return false;
    while (amz_text_take_line(&below, &next))
        if (!amz_is_rule(next) || amz_text_has_any(next, " "))
            return amz_line_is_row(next) || amz_is_rule(next) || amz_holds_squares(line);
    return amz_holds_squares(line);
}

// The format of the board that starts on this line, or NULL.
static const amz_syntax *board_syntax(amz_text line, amz_text below)
{
    if (amz_fen_syntax.starts(line, below))
        return &amz_fen_syntax;
    if (amz_squares_syntax.starts(line, below))
        return &amz_squares_syntax;
    bool drawn = amz_position_syntax.starts(line, below) && !amz_line_has_move(line) &&
                 (amz_line_is_position(line) || is_diagram(line, below));
    return drawn ? &amz_position_syntax : NULL;
}

static bool starts_moves(amz_text line, amz_text below)
{
    return amz_line_has_move(line) || board_syntax(line, below);
}

static bool first_move_follows(amz_text text)
{
    amz_token next;
    const int most_tokens = 100;
    for (int i = 0; i < most_tokens && (next = amz_take_token(&text)).kind != AMZ_TOKEN_END; i++)
        if (next.kind == AMZ_TOKEN_MOVE || next.kind == AMZ_TOKEN_NUMBER_ONE)
            return next.kind == AMZ_TOKEN_NUMBER_ONE;
    return false;
}

static void set_start(game *so_far, amz_game *drawn, size_t line)
{
    amz_position_free(so_far->record->start);
    so_far->record->start = g_steal_pointer(&drawn->start);
    so_far->board = *so_far->record->start->boards;
    so_far->start_given = true;
    so_far->start_line = line;
}

// A board is this game's start, a picture of the position so far, or the next game's start.
// Returns false for the last of these, and otherwise moves `text` past it.
static bool read_board(game *so_far, const amz_syntax *syntax, amz_text line, amz_text *text)
{
    const char *moves = syntax == &amz_fen_syntax ? amz_text_find(line, " moves") : NULL;
    bool is_start = !so_far->count && !so_far->start_line;
    bool one_line = syntax != &amz_position_syntax || amz_line_is_position(line);
    if (!is_start && (moves || (one_line && !so_far->count)))
        return false;

    // The lines above a diagram may be its labels, or a row that was not plainly one.
    if (one_line && is_start)
        pass_over(so_far, line.at);
    amz_text rest = one_line ? line : so_far->unread;
    rest.end = moves ? moves : text->end;
    amz_reading trial = {0};
    g_autoptr(GError) fault = NULL;
    g_autoptr(amz_game) drawn = is_start ? syntax->read(&rest, so_far->reading, so_far->error)
                                         : syntax->read(&rest, &trial, &fault);
    g_autofree char *caption = amz_margin_finish(&trial.margin);
    rest.end = text->end;
    if (!is_start && first_move_follows(rest))
        return false;
    if (is_start && !*so_far->error) {
        set_start(so_far, drawn, line.line);
    } else if (is_start) {
        so_far->start_line = line.line;
    } else if (!fault && drawn->start->count == 1 &&
               amz_same_board(drawn->start->boards, &so_far->board)) {
        if (one_line)
            pass_over(so_far, line.at);
        if (caption)
            amz_margin_keep(&so_far->reading->margin, (amz_text){caption, strchr(caption, 0), 0});
        if (drawn->start->side_known)
            so_far->reading->margin.side_below = (amz_named_side){line.line, drawn->start->to_move};
    } else if (one_line) {
        return false;
    } else {
        amz_text_fail(so_far->error, line.line,
                      "this diagram does not show the position that the %zu moves above it lead "
                      "to: keep either the moves or one diagram",
                      so_far->count);
    }
    *text = so_far->unread = rest;
    return true;
}

// ---- The moves

static bool is_legal(amz_board board, cgt_side side, amz_move move)
{
    return amz_board_play(&board, side, move, NULL);
}

static bool is_passable(amz_text text)
{
    for (amz_text line; amz_text_take_line(&text, &line);)
        if (!amz_check_passable(line, NULL))
            return false;
    return true;
}

// Games follow one another when the numbers start again, or else when an opening move that fits
// nowhere else comes after a gap or after a game on one line.
static bool opens_next_game(const game *so_far, amz_token next, amz_text line)
{
    if (!so_far->count || (next.kind != AMZ_TOKEN_MOVE && next.kind != AMZ_TOKEN_NUMBER_ONE))
        return false;
    const amz_game *record = so_far->record;
    bool opens = is_legal(*record->start->boards, record->start->to_move, next.move);
    // Some lists number the first reply 1 as well.
    if (next.kind == AMZ_TOKEN_NUMBER_ONE)
        return so_far->count > 1 || opens;
    bool after_gap = line.line > so_far->last_line + 1;
    bool after_one_line = so_far->first_line == so_far->last_line && so_far->count > 2;
    // No move fits after one that was lost, so the rest of a bad game must not pass for a new one.
    if (!opens || !is_passable(amz_text_until(so_far->unread, line.at)))
        return false;
    if (*so_far->error)
        return after_one_line || (after_gap && !so_far->has_gaps && so_far->count > 2);
    return (after_one_line || after_gap) &&
           !is_legal(so_far->board, amz_game_side(record, so_far->count), next.move);
}

static void check_first_move(game *so_far, amz_token next, line_so_far before)
{
    so_far->first_line = next.text.line;
    so_far->told_in_words = before.prose_words;
    so_far->may_be_cross = !so_far->start_given;
    if (!so_far->record->start->side_known)
        so_far->record->start->to_move = amz_owner_of(&so_far->board, next.move.from);
    if (so_far->record->start->count > 1)
        amz_text_fail(so_far->error, next.text.line, "moves cannot follow a sum of boards");
    // Below a puzzle, "Best move: a2-b2/c2" is its answer.
    if (so_far->start_line && before.prose_words)
        amz_text_fail(so_far->error, next.text.line,
                      "%s may be a move to play or a remark on the position: start its line with "
                      "the move or with %%",
                      amz_move_name(next.move).text);
}

static void play(game *so_far, amz_token next, line_so_far before)
{
    amz_margin *margin = &so_far->reading->margin;
    if (!so_far->count)
        check_first_move(so_far, next, before);
    cgt_side by_turn = so_far->count++ % 2 ? AMZ_BLACK : AMZ_WHITE;
    so_far->may_be_cross =
        so_far->may_be_cross && amz_board_play(&so_far->cross, by_turn, next.move, NULL);
    so_far->doubtful = before.prose_words > 1 && !so_far->told_in_words ? next : (amz_token){0};

    amz_written_move written = {next.move, next.text.line, margin->side_below.line,
                                margin->side_below.side};
    written.side_known |= amz_text_is_one_of(before.last.text, "black white b w") &&
                          amz_is_side_word(before.last.text, true, &written.side);
    margin->side_below.line = 0;
    margin->below = true;
    if (!*so_far->error)
        so_far->illegal = !amz_record_play(so_far->record, &so_far->board, written, so_far->error);
}

static void refuse_token(game *so_far, amz_token next, amz_text rest)
{
    rest.at = next.text.at;
    rest.end = rest.at + MIN(strcspn(rest.at, " \t\n"), amz_text_length(rest));
    if (next.kind == AMZ_TOKEN_FOREIGN_SQUARE)
        amz_check_passable(rest, so_far->error);
    amz_text_fail(so_far->error, next.text.line,
                  next.kind == AMZ_TOKEN_OPEN_COMMENT
                      ? "move %zu: the comment that starts \"%s\" has no }"
                      : "move %zu: \"%s\" is not a whole move: write three squares, as in d1-d7/g7",
                  so_far->count + 1, amz_text_excerpt(rest, 20).text);
}

// `rest` is what follows the token.
static bool is_fault(const game *so_far, line_so_far before, amz_token next, amz_text rest)
{
    if (next.kind != AMZ_TOKEN_SQUARE && next.kind != AMZ_TOKEN_FOREIGN_SQUARE &&
        next.kind != AMZ_TOKEN_TWO_SQUARES)
        return next.kind == AMZ_TOKEN_OPEN_COMMENT;
    bool among_moves = so_far->count && next.text.line == so_far->last_line;
    return among_moves || (!before.prose_words &&
                           (next.kind == AMZ_TOKEN_TWO_SQUARES ||
                            before.last.kind == AMZ_TOKEN_NUMBER || amz_text_starts(rest, "-")));
}

// Whether the line has more than words, and which token would open a game on it.
static bool has_tokens(amz_text text, amz_text line, amz_token *opener)
{
    bool has_some = false;
    *opener = (amz_token){0};
    for (amz_token next; text.at < line.end && !opener->kind;) {
        next = amz_take_token(&text);
        if (next.kind == AMZ_TOKEN_MOVE || next.kind == AMZ_TOKEN_NUMBER_ONE)
            *opener = next;
        has_some |= next.kind == AMZ_TOKEN_COMMENT || next.kind == AMZ_TOKEN_OPEN_COMMENT;
    }
    return has_some || opener->kind || amz_line_has_move(line);
}

// Reads to the end of a line, or of a later one if a move or a comment runs over the break.
static void read_tokens(game *so_far, amz_text *text)
{
    line_so_far before = {0};
    for (amz_text_skip_any(text, " \t"); text->at < text->end && *text->at != '\n';
         amz_text_skip_any(text, " \t")) {
        amz_text ahead = *text;
        amz_token next = amz_take_token(&ahead);
        if (next.text.line != text->line || next.kind == AMZ_TOKEN_END)
            break;
        *text = ahead;
        bool is_read = next.kind == AMZ_TOKEN_MOVE || next.kind == AMZ_TOKEN_COMMENT ||
                       next.kind == AMZ_TOKEN_REMARK;
        if (is_read) {
            pass_gap(so_far, next.text.at);
            so_far->unread = *text;
        }
        if (next.kind == AMZ_TOKEN_MOVE) {
            so_far->has_gaps |= so_far->count && next.text.line > so_far->last_line + 1;
            play(so_far, next, before);
            so_far->last_line = text->line;
        } else if (next.kind == AMZ_TOKEN_COMMENT && !*so_far->error) {
            amz_text inside = {next.text.at + 1, next.text.end - 1, next.text.line};
            amz_node_add_comment(amz_game_last(so_far->record),
                                 amz_text_copy(amz_text_trim(inside)));
        } else if (is_fault(so_far, before, next, *text)) {
            if (!*so_far->error)
                refuse_token(so_far, next, *text);
            so_far->last_line = text->line;
        }
        before.prose_words += amz_token_is_prose(next);
        if (next.kind != AMZ_TOKEN_MARK)
            before.last = next;
    }
    pass_gap(so_far, text->at);
}

// Reads to the end of the game. Lines of words wait in `unread`, as they may be the next title.
static void read_lines(game *so_far, amz_text text)
{
    amz_text line;
    for (amz_text below = text; amz_text_take_line(&below, &line); below = text) {
        amz_text_advance(&text, line.at);
        const amz_syntax *board = board_syntax(line, below);
        amz_token opener;
        if (board) {
            if (!read_board(so_far, board, line, &text))
                return;
        } else if (!so_far->count && amz_starts_tag(line)) {
            pass_over(so_far, line.at);
            read_tag(so_far, line);
            text = so_far->unread = below;
        } else if (!has_tokens(text, line, &opener) ||
                   (so_far->start_line && !so_far->count && amz_line_cites_move(line))) {
            if (so_far->count && !*so_far->error)
                check_unnumbered(so_far, line);
            text = below;
        } else if (opens_next_game(so_far, opener, line)) {
            return;
        } else {
            pass_over(so_far, line.at);
            read_tokens(so_far, &text);
        }
    }
}

static void check_ending(const game *so_far)
{
    const amz_game *record = so_far->record;
    if (so_far->doubtful.kind)
        amz_text_fail(so_far->error, so_far->doubtful.text.line,
                      "%s may be the last move or a remark on the game: put it on a line of its "
                      "own, or start its line with %%",
                      amz_move_name(so_far->doubtful.move).text);
    if (so_far->may_be_cross && record->start->to_move == AMZ_BLACK)
        amz_text_fail(so_far->error, so_far->first_line,
                      "Black may have opened from the standard start, or White from the cross "
                      "start: give --start standard or --start cross");
    if (so_far->illegal && so_far->may_be_cross) {
        g_autoptr(GError) plain = g_steal_pointer(so_far->error);
        g_set_error(so_far->error, CGT_ERROR, CGT_ERROR_INPUT,
                    "%s; if this is a cross game, give --start cross", plain->message);
    }
}

static amz_game *read_moves(amz_text *text, amz_reading *reading, GError **error)
{
    game so_far = {.reading = reading, .error = error, .unread = *text};
    amz_named_start("standard", &so_far.board);
    amz_named_start("cross", &so_far.cross);
    so_far.start_given = reading->start;
    if (reading->start)
        so_far.board = *reading->start;
    so_far.record = amz_record_new(&so_far.board);
    read_lines(&so_far, *text);
    check_ending(&so_far);
    *text = so_far.unread;
    return so_far.record;
}

const amz_syntax amz_moves_syntax = {.starts = starts_moves, .read = read_moves, .noun = "move"};
