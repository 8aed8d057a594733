// Botzone's input to a bot. A move is x0 y0 x1 y1 x2 y2, from the top left. The plain form is a
// count n and 2n - 1 lines of them; the other is JSON, with the bot's "requests" and "responses".
#include "src/formats/text/syntax.h"

#include <jansson.h>
#include <string.h>

enum { NUMBERS_A_MOVE = 6, NO_COUNT = -1 };

typedef struct {
    amz_game *record;
    amz_board board;
} game;

static bool play(game *so_far, const int *numbers, size_t line, GError **error)
{
    const amz_board *board = &so_far->board;
    int absent = 0;
    for (int i = 0; i < NUMBERS_A_MOVE; i++)
        absent += numbers[i] == -1;
    if (absent == NUMBERS_A_MOVE)
        return true;

    amz_square squares[3];
    for (int i = 0; i < 3; i++) {
        int x = numbers[2 * i], y = numbers[2 * i + 1];
        if (x < 0 || x >= board->width || y < 0 || y >= board->height)
            return amz_text_fail(error, line, "move %u: (%d,%d) is off the %dx%d board",
                                 so_far->record->moves->len + 1, x, y, board->width, board->height);
        squares[i] = (amz_square){(int8_t)x, (int8_t)(board->height - 1 - y)};
    }
    amz_written_move written = {.move = {squares[0], squares[1], squares[2]}, .line = line};
    return amz_record_play(so_far->record, &so_far->board, written, error);
}

static bool starts_object(amz_text text)
{
    if (!amz_text_take(&text, "{"))
        return false;
    amz_text_skip_space(&text);
    return amz_text_starts(text, "\"");
}

// ---- Lines of numbers

// How many numbers the line is, of which the first six are stored; 0 if it has anything else.
static size_t read_numbers(amz_text line, int *numbers)
{
    size_t count = 0;
    while (line.at < line.end) {
        bool negative = amz_text_take(&line, "-");
        int number;
        if (!amz_text_take_number(&line, &number) || *line.at == '-')
            return 0;
        if (count < NUMBERS_A_MOVE)
            numbers[count] = negative ? -number : number;
        count++;
        amz_text_skip_any(&line, " \t,");
    }
    return count;
}

// Six numbers that count up label the columns of a diagram.
static bool is_move(amz_text line)
{
    int numbers[NUMBERS_A_MOVE];
    if (read_numbers(line, numbers) != NUMBERS_A_MOVE)
        return false;
    for (int i = 1; i < NUMBERS_A_MOVE; i++)
        if (numbers[i] != numbers[0] + i)
            return true;
    return false;
}

static void read_lines(game *so_far, amz_text *text, GError **error)
{
    int count = NO_COUNT, numbers[NUMBERS_A_MOVE];
    amz_text line, rest = *text;
    if (amz_text_take_line(&rest, &line) && read_numbers(line, numbers) == 1) {
        count = numbers[0];
        *text = rest;
    }
    int64_t lines = 0, expected = 2 * (int64_t)count - 1;
    for (rest = *text; amz_text_take_line(&rest, &line); *text = rest, lines++) {
        size_t length = read_numbers(line, numbers);
        bool broken_move = length == 0 && !starts_object(line) &&
                           ((lines < expected && strchr("-0123456789", *line.at)) ||
                            !amz_check_passable(line, NULL));
        if (length < 2 && !broken_move)
            break;
        if (length != NUMBERS_A_MOVE)
            amz_text_fail(error, line.line, "move %u: \"%s\" is not six numbers",
                          so_far->record->moves->len + 1, amz_text_excerpt(line, 30).text);
        else if (!*error)
            play(so_far, numbers, line.line, error);
    }
    // A saved input may end with the bot's own reply.
    if (count != NO_COUNT && lines != expected && lines != expected + 1)
        amz_text_fail(error, text->line,
                      "the count %d calls for %" G_GINT64_FORMAT
                      " lines of moves, but there are %" G_GINT64_FORMAT,
                      count, expected, lines);
}

// ---- JSON

// NULL if it is not JSON, and then all of the text is taken.
static json_t *take_object(amz_text *text, GError **error)
{
    json_error_t reason;
    json_t *object = json_loadb(text->at, amz_text_length(*text), JSON_DISABLE_EOF_CHECK, &reason);
    if (!object)
        amz_text_fail(
            error, text->line + (size_t)MAX(reason.line, 1) - 1, "the JSON is broken: %s",
            amz_text_excerpt((amz_text){reason.text, strchr(reason.text, 0), 0}, 39).text);
    amz_text_advance(text, object ? text->at + reason.position : text->end);
    return object;
}

static void play_object(game *so_far, json_t *move, size_t line, GError **error)
{
    static const char *const keys[] = {"x0", "y0", "x1", "y1", "x2", "y2"};
    int numbers[NUMBERS_A_MOVE];
    for (int i = 0; i < NUMBERS_A_MOVE; i++) {
        json_t *number = json_object_get(move, keys[i]);
        numbers[i] = (int)CLAMP(json_integer_value(number), -AMZ_HUGE_NUMBER, AMZ_HUGE_NUMBER);
        if (!json_is_integer(number))
            amz_text_fail(error, line, "move %u has no whole number for %s",
                          so_far->record->moves->len + 1, keys[i]);
    }
    if (!*error)
        play(so_far, numbers, line, error);
}

static void read_json(game *so_far, amz_text *text, GError **error)
{
    size_t line = text->line;
    json_auto_t *input = take_object(text, error);
    json_t *requests = json_object_get(input, "requests"),
           *responses = json_object_get(input, "responses");
    size_t turns = json_array_size(requests), answered = json_array_size(responses);
    if (!turns)
        amz_text_fail(error, line,
                      "this JSON has no list of \"requests\", so it is not Botzone's input to a "
                      "bot, the only JSON that is read");
    else if (answered != turns - 1 && answered != turns)
        amz_text_fail(error, line, "%zu requests call for %zu responses, but there are %zu", turns,
                      turns - 1, answered);
    for (size_t i = 0; i < turns + answered && !*error; i++)
        play_object(so_far, json_array_get(i % 2 ? responses : requests, i / 2), line, error);

    amz_text rest = *text;
    amz_text_skip_space(&rest);
    line = rest.line;
    json_auto_t *reply = starts_object(rest) ? take_object(&rest, NULL) : NULL;
    if (json_object_get(reply, "response")) {
        play_object(so_far, json_object_get(reply, "response"), line, error);
        *text = rest;
    }
}

// ---- Either form

static bool starts_botzone(amz_text line, amz_text below)
{
    amz_text next;
    int numbers[NUMBERS_A_MOVE];
    if (is_move(line) || starts_object((amz_text){line.at, below.end, line.line}))
        return true;
    return read_numbers(line, numbers) == 1 && amz_text_take_line(&below, &next) && is_move(next);
}

static amz_game *read_botzone(amz_text *text, amz_reading *reading, GError **error)
{
    game so_far;
    amz_named_start("8x8", &so_far.board);
    if (reading->start)
        so_far.board = *reading->start;
    so_far.record = amz_record_new(&so_far.board);
    so_far.record->start->side_known = !reading->start;
    so_far.record->start->to_move = AMZ_BLACK;
    amz_pass_to_game(text, &amz_botzone_syntax, &reading->margin, error);
    (starts_object(*text) ? read_json : read_lines)(&so_far, text, error);
    return so_far.record;
}

const amz_syntax amz_botzone_syntax = {
    .starts = starts_botzone, .read = read_botzone, .noun = "line of six numbers"};
