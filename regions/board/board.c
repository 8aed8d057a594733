#include "regions/board/board.h"

#include <string.h>

#define LETTERS 26

void amz_board_init(amz_board *board, int width, int height, amz_cell fill)
{
    board->width = width;
    board->height = height;
    memset(board->cells, AMZ_BURNED, sizeof board->cells);
    for (int rank = 0; rank < height; rank++)
        memset(board->cells[rank], (int)fill, (size_t)width);
}

cgt_side amz_owner_of(const amz_board *board, amz_square square)
{
    bool black = amz_board_has(board, square) && amz_board_at(board, square) == AMZ_BLACK_AMAZON;
    return black ? AMZ_BLACK : AMZ_WHITE;
}

bool amz_same_board(const amz_board *a, const amz_board *b)
{
    bool same = a->width == b->width && a->height == b->height;
    for (int rank = 0; same && rank < a->height; rank++)
        same = memcmp(a->cells[rank], b->cells[rank], (size_t)a->width) == 0;
    return same;
}

bool amz_board_parse(amz_board *board, const char *text, GError **error)
{
    size_t length = strlen(text), valid = strspn(text, ".#xo|"), width = strcspn(text, "|");
    if (valid < length) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                    "character %zu of the position is none of . # x o |", valid + 1);
        return false;
    }
    size_t height = 0;
    for (size_t at = 0; at <= length; at += width + 1, height++) {
        size_t row = strcspn(text + at, "|");
        if (row != width) {
            g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                        "row %zu has %zu squares, but row 1 has %zu", height + 1, row, width);
            return false;
        }
    }
    if (!width || width > AMZ_MAX_SIDE || height > AMZ_MAX_SIDE) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                    "the board is %zux%zu, but each side must be from 1 to %d", width, height,
                    AMZ_MAX_SIDE);
        return false;
    }
    amz_board_init(board, (int)width, (int)height, AMZ_EMPTY);
    for (size_t row = 0; row < height; row++)
        memcpy(board->cells[height - 1 - row], text + row * (width + 1), width);
    return true;
}

char *amz_board_to_string(const amz_board *board)
{
    GString *text = g_string_new(NULL);
    for (int rank = board->height - 1; rank >= 0; rank--) {
        g_string_append_len(text, board->cells[rank], board->width);
        if (rank)
            g_string_append_c(text, '|');
    }
    return g_string_free(text, FALSE);
}

static const char *obstacle_name(amz_cell cell)
{
    if (cell == AMZ_BURNED)
        return "a burned square";
    return cell == AMZ_BLACK_AMAZON ? "Black's amazon" : "White's amazon";
}

// Why no queen could go from one square to the other, or NULL if one could. The caller frees it.
static char *path_fault(const amz_board *board, amz_square from, amz_square to)
{
    int files = to.file - from.file, ranks = to.rank - from.rank;
    int steps = MAX(ABS(files), ABS(ranks));
    if (!amz_board_has(board, to))
        return g_strdup_printf("ends off the %dx%d board", board->width, board->height);
    if (!steps)
        return g_strdup("goes nowhere");
    if (files % steps || ranks % steps)
        return g_strdup("is not along a rank, file or diagonal");
    if (amz_board_at(board, to) != AMZ_EMPTY)
        return g_strdup_printf("ends on %s", obstacle_name(amz_board_at(board, to)));
    for (int i = 1; i < steps; i++) {
        amz_square passed = amz_step_from(from, files / steps * i, ranks / steps * i);
        if (amz_board_at(board, passed) != AMZ_EMPTY)
            return g_strdup_printf("is blocked by %s on %s",
                                   obstacle_name(amz_board_at(board, passed)),
                                   amz_square_name(passed).text);
    }
    return NULL;
}

static bool check_path(const amz_board *board, amz_square from, amz_square to, const char *what,
                       GError **error)
{
    g_autofree char *fault = path_fault(board, from, to);
    if (fault)
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "%s%s-%s %s", what,
                    amz_square_name(from).text, amz_square_name(to).text, fault);
    return !fault;
}

static bool check_mover(const amz_board *board, cgt_side side, amz_square from, GError **error)
{
    if (!amz_board_has(board, from))
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "%s is off the %dx%d board",
                    amz_square_name(from).text, board->width, board->height);
    else if (amz_board_at(board, from) == amz_amazon_of(cgt_opponent(side)))
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "%s holds %s, but %s is to move",
                    amz_square_name(from).text, obstacle_name(amz_board_at(board, from)),
                    amz_side_name(side));
    else if (amz_board_at(board, from) != amz_amazon_of(side))
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "%s has no amazon on %s",
                    amz_side_name(side), amz_square_name(from).text);
    else
        return true;
    return false;
}

bool amz_board_play(amz_board *board, cgt_side side, amz_move move, GError **error)
{
    if (!check_mover(board, side, move.from, error) ||
        !check_path(board, move.from, move.to, "", error))
        return false;
    amz_board_set(board, move.from, AMZ_EMPTY);
    bool legal = check_path(board, move.to, move.arrow, "the arrow ", error);
    amz_board_set(board, legal ? move.to : move.from, amz_amazon_of(side));
    if (legal)
        amz_board_set(board, move.arrow, AMZ_BURNED);
    return legal;
}

amz_name amz_file_name(int file)
{
    amz_name name = {{0}};
    if (file >= LETTERS)
        name.text[0] = (char)('a' + file / LETTERS - 1);
    name.text[file >= LETTERS] = (char)(file < 0 ? '?' : 'a' + file % LETTERS);
    return name;
}

// By hand, since printf would take most of the time of an engine's probe.
static char *append_square(char *out, amz_square square)
{
    out = g_stpcpy(out, amz_file_name(square.file).text);
    int number = ABS(square.rank + 1);
    if (square.rank + 1 < 0)
        *out++ = '-';
    for (int unit = 100; unit; unit /= 10)
        if (number >= unit || unit == 1)
            *out++ = (char)('0' + number / unit % 10);
    return out;
}

amz_name amz_square_name(amz_square square)
{
    amz_name name = {{0}};
    append_square(name.text, square);
    return name;
}

amz_name amz_move_name(amz_move move)
{
    amz_name name = {{0}};
    char *out = append_square(name.text, move.from);
    *out++ = '-';
    out = append_square(out, move.to);
    *out++ = '/';
    append_square(out, move.arrow);
    return name;
}

const char *amz_side_key(cgt_side side)
{
    return side == AMZ_BLACK ? "black" : "white";
}

const char *amz_side_name(cgt_side side)
{
    return side == AMZ_BLACK ? "Black" : "White";
}
