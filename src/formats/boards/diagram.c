#include "src/formats/boards/diagram.h"

#include "src/formats/boards/drawing.h"
#include "src/formats/boards/one_line.h"
#include "src/formats/text/rows.h"
#include "src/formats/text/tokens.h"

#include <string.h>

// How a row is set out. The first sure row is the model by which doubtful lines are judged.
typedef struct {
    bool labelled;
    int width;
    size_t narrowest_gap;
    uint64_t wide_gaps; // a bit for each square that has more space than that before it
    bool blank_box;     // two bars have nothing between them
} layout;

typedef struct {
    amz_drawing drawing;
    layout model;
    bool dotted;        // its empty squares are dots, so a line of dashes is a border
    uint64_t wide_gaps; // those that every row has
    size_t last_line;   // of the last row
    bool closed;        // file labels or a side to move have followed the rows
    bool side_known;
    cgt_side side;
} diagram;

static layout layout_of(amz_text row)
{
    layout found = {.narrowest_gap = SIZE_MAX};
    amz_take_side(&row, &(cgt_side){0});
    found.labelled = amz_take_label(&row) != AMZ_NO_LABEL;
    size_t gaps[AMZ_MAX_SIDE + 1] = {0}, bars = 0;
    while (row.at < row.end && found.width < AMZ_MAX_SIDE) {
        gunichar character = amz_text_take_character(&row);
        if (character == ' ' || character == '\t' || character == '|') {
            gaps[found.width]++;
            bars += character == '|';
            found.blank_box |= bars > 1 && found.width && row.at < row.end;
        } else {
            if (found.width)
                found.narrowest_gap = MIN(found.narrowest_gap, gaps[found.width]);
            found.width++;
            bars = 0;
        }
    }
    for (int square = 1; square < found.width; square++)
        found.wide_gaps |= (uint64_t)(gaps[square] > found.narrowest_gap) << square;
    return found;
}

// Whether the text is the first `count` labels of a kind, which this sets.
static bool names_files(const char *text, int first_number, int *count)
{
    for (*count = 0; *text && *count < AMZ_MAX_SIDE; ++*count) {
        amz_name name = amz_file_name(*count);
        if (first_number >= 0)
            g_snprintf(name.text, sizeof name.text, "%d", first_number + *count);
        if (!g_str_has_prefix(text, name.text))
            return false;
        text += strlen(name.text);
    }
    return !*text && *count;
}

// Notes "a b c", "c b a", "0 1 2" or "1 2 3", and says whether the line was one of those.
static bool read_file_labels(amz_drawing *drawing, amz_text line)
{
    char text[2 * AMZ_MAX_SIDE + 1] = "";
    size_t length = 0;
    bool spaced = amz_text_has_any(line, " \t|");
    for (; line.at < line.end && length < sizeof text - 1; line.at++)
        if (!strchr(" \t|", *line.at))
            text[length++] = g_ascii_tolower(*line.at);
    bool numbers = (*text == '0' && length > 1) || (*text == '1' && spaced);
    bool reverse = !numbers && *text != 'a';
    int count;
    if (!names_files(reverse ? g_strreverse(text) : text, numbers ? *text - '0' : -1, &count))
        return false;
    drawing->file_labels = count;
    drawing->files_reverse = reverse;
    return true;
}

// "# " may start a row, but these never do.
static bool is_comment(amz_text line)
{
    return amz_text_starts(line, "%") || amz_text_starts(line, "//");
}

bool amz_line_is_row(amz_text line)
{
    amz_take_side(&line, &(cgt_side){0});
    return !is_comment(line) && amz_looks_like_rows(line) && !amz_line_opens_with_move(line);
}

// Where - or _ is an empty square, a line of them is a row if it is set out like one.
static bool is_empty_row(const diagram *board, amz_text line)
{
    layout own = layout_of(line);
    return !board->dotted && !board->model.labelled && amz_text_has_only(line, "-_| \t") &&
           own.width &&
           (own.narrowest_gap == board->model.narrowest_gap ||
            (own.width == 1 && board->model.width == 1));
}

static bool could_be_row(const diagram *board, amz_text line)
{
    if (amz_is_rule(line))
        return is_empty_row(board, line);
    return !is_comment(line) && amz_read_side(line, &(cgt_side){0}) != AMZ_SIDE_ALONE &&
           !amz_line_has_move(line) && amz_could_be_row(line, board->model.width);
}

static void add_row(diagram *board, amz_text line, GError **error)
{
    layout own = layout_of(line);
    board->wide_gaps &= own.wide_gaps;
    board->last_line = line.line;
    board->closed = board->side_known = amz_take_side(&line, &board->side);
    int label = amz_take_label(&line);
    if (own.blank_box)
        amz_text_fail(error, line.line, "row %d has a blank square: write . for empty",
                      board->drawing.height + 1);
    if (!*error)
        amz_drawing_add_row(&board->drawing, line, label, error);
}

// A doubtful line that has only rows and borders below it belongs to the board.
static void read_above(diagram *board, amz_text above, amz_margin *margin, GError **error)
{
    const char *top = above.at;
    amz_text line;
    for (amz_text rest = above; amz_text_take_line(&rest, &line);)
        if (read_file_labels(&(amz_drawing){0}, line) ||
            (!could_be_row(board, line) && !amz_is_rule(line)))
            top = line.end;
    while (amz_text_take_line(&above, &line))
        if (line.at >= top && could_be_row(board, line))
            add_row(board, line, error);
        else if (!read_file_labels(&board->drawing, line))
            amz_pass_over(margin, line, error);
}

// A blank line may be a slip anywhere in a board, but after a whole square one it is a break.
static bool follows_whole_square(const diagram *board, amz_text line)
{
    const amz_drawing *drawing = &board->drawing;
    return line.line > board->last_line + 1 && drawing->height > 2 &&
           drawing->height == drawing->width && !board->model.labelled &&
           board->last_line + 1 - drawing->line == (size_t)drawing->height;
}

static bool stands_between_rows(const diagram *board, amz_text line, amz_text below)
{
    amz_text next;
    return line.line == board->last_line + 1 && amz_text_take_line(&below, &next) &&
           next.line == line.line + 1 && (amz_line_is_row(next) || is_empty_row(board, next)) &&
           !amz_line_is_position(next) && amz_read_side(line, &(cgt_side){0}) != AMZ_SIDE_ALONE &&
           !amz_line_has_move(line);
}

static void read_rows(diagram *board, amz_text *text, amz_margin *margin, GError **error)
{
    amz_text line;
    for (amz_text rest = *text; amz_text_take_line(&rest, &line); *text = rest) {
        bool is_row = amz_line_is_row(line), is_first = !board->last_line;
        if (!is_first && (amz_line_is_position(line) || (is_row && board->closed) ||
                          amz_text_is_one_of(line, "+")))
            break;
        if (!is_row && read_file_labels(&board->drawing, line)) {
            board->closed = true;
        } else if (!board->closed && (is_row || could_be_row(board, line))) {
            if (!is_first && follows_whole_square(board, line))
                break;
            add_row(board, line, error);
        } else if (!amz_is_rule(line)) {
            if (board->closed || !stands_between_rows(board, line, rest))
                break;
            if (is_comment(line))
                amz_pass_over(margin, line, error);
            else
                add_row(board, line, error);
        }
    }
}

static bool is_dotted(amz_text first_row, const char *end)
{
    amz_text text = {first_row.at, end, first_row.line}, line;
    for (int i = 0; i < 2 * AMZ_MAX_SIDE && amz_text_take_line(&text, &line); i++) {
        if (amz_is_rule(line))
            continue;
        if (!amz_line_is_row(line))
            break;
        amz_take_side(&line, &(cgt_side){0});
        if (amz_text_has_any(line, AMZ_EMPTY_MARKS))
            return amz_text_has_any(line, ".");
    }
    // With no empty square at all, a solid line of dashes is an underline.
    return layout_of(first_row).narrowest_gap == 0;
}

amz_game *amz_read_diagram(amz_text *text, amz_text first_row, amz_margin *margin, GError **error)
{
    diagram board = {.model = layout_of(first_row),
                     .dotted = is_dotted(first_row, text->end),
                     .wide_gaps = UINT64_MAX};
    read_above(&board, amz_text_until(*text, first_row.at), margin, error);
    amz_text_advance(text, first_row.at);
    board.last_line = 0;
    board.closed = false;
    read_rows(&board, text, margin, error);
    if (board.wide_gaps)
        amz_text_fail(error, first_row.line,
                      "every row has a gap after square %d: take it out if this is one board, "
                      "and write a sum on one line as x..|o.. + .x|.o",
                      __builtin_ctzll(board.wide_gaps));
    amz_game *record = amz_record_new(&(amz_board){0});
    record->start->side_known = board.side_known;
    record->start->to_move = board.side;
    if (!*error)
        amz_drawing_finish(&board.drawing, record->start->boards, error);
    return record;
}
