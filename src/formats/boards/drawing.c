#include "src/formats/boards/drawing.h"

#include "src/formats/text/rows.h"

#include <string.h>

static bool refuse_square(const amz_drawing *drawing, amz_text at, int column, GError **error)
{
    amz_excerpt shown = amz_text_excerpt(at, 1);
    gunichar letter = g_utf8_get_char(shown.text);
    g_autofree char *name = !g_unichar_isgraph(letter)
                                ? g_strdup_printf("the invisible character U+%04X", letter)
                            : letter > 0x7F ? g_strdup_printf("\"%s\" (U+%04X)", shown.text, letter)
                                            : g_strdup_printf("\"%s\"", shown.text);
    return amz_text_fail(error, at.line,
                         "square %d of row %d is %s: write . for empty, # for burned, "
                         "x for Black, o for White, and | between rows",
                         column + 1, drawing->height + 1, name);
}

bool amz_drawing_add_row(amz_drawing *drawing, amz_text row, int label, GError **error)
{
    if (drawing->height == AMZ_MAX_SIDE)
        return amz_text_fail(error, row.line, "a board has at most %d rows", AMZ_MAX_SIDE);
    int width = 0;
    for (; row.at < row.end; row.at++) {
        if (strchr(" \t\n|", *row.at))
            continue;
        if (!strchr(AMZ_EMPTY_MARKS AMZ_BURNED_MARKS AMZ_SQUARE_LETTERS, *row.at))
            return refuse_square(drawing, row, width, error);
        if (width == AMZ_MAX_SIDE)
            return amz_text_fail(error, row.line, "a row has at most %d squares", AMZ_MAX_SIDE);
        drawing->rows[drawing->height][width++] = g_ascii_toupper(*row.at);
    }
    if (drawing->height && width != drawing->width)
        return amz_text_fail(error, row.line, "row %d has %d square%s, but row 1 has %d",
                             drawing->height + 1, width, width == 1 ? "" : "s", drawing->width);
    if (!width)
        return amz_text_fail(error, row.line, "row 1 has no squares");
    if (!drawing->height)
        drawing->line = row.line;
    drawing->width = width;
    drawing->labels[drawing->height++] = label;
    return true;
}

// ---- What the letters mean

// Which of `signs` the drawing uses, in that order.
static amz_name used_of(const amz_drawing *drawing, const char *signs)
{
    amz_name used = {{0}};
    for (char *next = used.text; *signs; signs++)
        for (int row = 0; row < drawing->height; row++)
            if (memchr(drawing->rows[row], *signs, (size_t)drawing->width)) {
                *next++ = *signs;
                break;
            }
    return used;
}

// Beside B and W, people draw an arrow as X or S. `arrow` gets that letter, or 0.
static bool check_signs(const amz_drawing *drawing, char *arrow, GError **error)
{
    const char *const advice = "write x for Black, o for White, # for an arrow and . for empty";
    bool marks_arrows = *used_of(drawing, AMZ_BURNED_MARKS).text;
    bool initials = strcmp(used_of(drawing, "BW").text, "BW") == 0;
    *arrow = (char)(initials && !marks_arrows ? *used_of(drawing, "SX").text : '\0');
    if (*arrow != 'S' && *used_of(drawing, "S").text)
        return amz_text_fail(error, drawing->line,
                             "S is an arrow only beside both B and W, with no # or *: %s", advice);

    amz_name black = used_of(drawing, *arrow == 'X' ? "BL" : "BXL"),
             white = used_of(drawing, "WOR"), empty = used_of(drawing, AMZ_EMPTY_MARKS);
    const char *twice = black.text[1] ? black.text : white.text[1] ? white.text : empty.text;
    if (twice[1])
        return amz_text_fail(error, drawing->line, "both %c and %c would be %s: %s", twice[0],
                             twice[1],
                             twice == black.text   ? "Black's amazons"
                             : twice == white.text ? "White's amazons"
                                                   : "empty squares",
                             advice);
    // In a room of W and X alone, X is as likely an arrow as an amazon.
    char pair[] = {*black.text, *white.text, '\0'};
    if (!marks_arrows && (strcmp(pair, "XW") == 0 || strcmp(pair, "BO") == 0))
        return amz_text_fail(error, drawing->line,
                             "beside %c, %c could be an amazon or an arrow: %s", pair[*pair == 'X'],
                             pair[*pair != 'X'], advice);
    return true;
}

static amz_cell cell_of(char sign, char arrow)
{
    if (strchr(AMZ_EMPTY_MARKS, sign))
        return AMZ_EMPTY;
    if (sign == arrow || strchr(AMZ_BURNED_MARKS, sign))
        return AMZ_BURNED;
    return strchr("XBL", sign) ? AMZ_BLACK_AMAZON : AMZ_WHITE_AMAZON;
}

// Squares keep the names that the labels give them, whichever way up the diagram is.
static bool check_labels(const amz_drawing *drawing, bool *upside_down, GError **error)
{
    if (drawing->file_labels && drawing->file_labels != drawing->width)
        return amz_text_fail(error, drawing->line,
                             "the diagram has %d file labels, but its rows have %d squares",
                             drawing->file_labels, drawing->width);
    int first = drawing->labels[0], height = drawing->height;
    bool rising = first == 0 || (first == 1 && height > 1);
    *upside_down = rising && first == 1;
    for (int row = 0; row < height; row++) {
        int label = drawing->labels[row], expected = rising ? first + row : height - row;
        if (label != AMZ_NO_LABEL && label != expected)
            return amz_text_fail(error, drawing->line,
                                 "row %d of the diagram's %d is labelled %d, not %d", row + 1,
                                 height, label, expected);
    }
    return true;
}

bool amz_drawing_finish(const amz_drawing *drawing, amz_board *board, GError **error)
{
    char arrow;
    bool upside_down = false;
    if (!check_signs(drawing, &arrow, error) || !check_labels(drawing, &upside_down, error))
        return false;
    amz_board_init(board, drawing->width, drawing->height, AMZ_EMPTY);
    for (int row = 0; row < drawing->height; row++)
        for (int column = 0; column < drawing->width; column++)
            board->cells[upside_down ? row : drawing->height - 1 - row]
                        [drawing->files_reverse ? drawing->width - 1 - column : column] =
                (char)cell_of(drawing->rows[row][column], arrow);
    return true;
}

bool amz_read_joined_rows(amz_text text, amz_board *board, GError **error)
{
    amz_drawing drawing = {0};
    amz_text_take(&text, "|");
    do {
        const char *bar = memchr(text.at, '|', amz_text_length(text));
        if (!amz_drawing_add_row(&drawing, amz_text_until(text, bar ? bar : text.end), AMZ_NO_LABEL,
                                 error))
            return false;
        amz_text_advance(&text, bar ? bar + 1 : text.end);
    } while (text.at < text.end);
    return amz_drawing_finish(&drawing, board, error);
}
