#include "checker.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

board now;

void set_grid(int width, int height)
{
    static const int rows[] = {-1, -1, -1, 0, 0, 1, 1, 1}, columns[] = {-1, 0, 1, -1, 1, -1, 0, 1};
    if (width * height > MOST_SQUARES)
        reject("the grid has more than %d squares", MOST_SQUARES);
    now.width = width;
    now.size = width * height;
    memset(now.cell, BURNED, sizeof now.cell);
    for (int square = 0; square < now.size; square++)
        for (int i = 0; i < 8; i++) {
            int row = square / width + rows[i], column = square % width + columns[i];
            bool is_inside = row >= 0 && row < height && column >= 0 && column < width;
            now.beside[square][i] = is_inside ? row * width + column : now.size;
        }
}

// ---- Positions

static void clear_board(void)
{
    while (now.count)
        now.cell[now.squares[--now.count]] = BURNED;
}

static void put(int square, char content)
{
    now.squares[now.count++] = square;
    now.is_spare[square] = content == SPARE;
    now.cell[square] = (char)(content == SPARE ? EMPTY : content);
}

bool read_square(const char **text, int *square, char *content)
{
    if (!**text)
        return false;
    *square += 1 + (isdigit((unsigned char)**text) ? read_number(text, 1, MOST_SQUARES) : 0);
    if (*square >= now.size || !**text)
        reject("the position runs off the grid, or ends with a number");
    *content = *(*text)++;
    return true;
}

void set_position(const char *text, const char *allowed)
{
    clear_board();
    char content;
    for (int square = -1; read_square(&text, &square, &content);) {
        if (!strchr(allowed, content))
            reject("square %d holds what this kind of lemma may not have", square);
        put(square, content);
    }
    if (!now.count)
        reject("the position is missing");
}

bool lay_boards(const char *text, char cells[MOST_SQUARES + 1])
{
    memset(cells, BURNED, (size_t)now.size);
    cells[now.size] = '\0';
    int row = 0, column = 0;
    for (; *text; text++) {
        if (*text == '|' || *text == '+') {
            row += *text == '|' ? 1 : 2;
            column = 0;
        } else if (*text != ' ') {
            if (!strchr("xo.#", *text) || column == now.width)
                return false;
            cells[row * now.width + column++] = *text;
        }
        if (row * now.width >= now.size)
            return false;
    }
    return (row + 1) * now.width == now.size;
}

void set_boards(const char *cells, char provers_letter)
{
    clear_board();
    for (int square = 0; square < now.size; square++)
        if (cells[square] == EMPTY)
            put(square, EMPTY);
        else if (cells[square] != BURNED)
            put(square, cells[square] == provers_letter ? PROVER : DEFENDER);
}

// ---- Moves

static int read_square_after(const char **text, char sign)
{
    if (*(*text)++ != sign)
        reject("a move must be like 5-6/7");
    return read_number(text, 0, now.size - 1);
}

move take_move(void)
{
    const char *text = take_word();
    move taken = {read_number(&text, 0, now.size - 1), 0, NO_ARROW};
    taken.to = read_square_after(&text, '-');
    if (*text)
        taken.arrow = read_square_after(&text, '/');
    if (*text)
        reject("a move runs into other text");
    return taken;
}

int direction(int from, int to)
{
    int rows = to / now.width - from / now.width, columns = to % now.width - from % now.width;
    if (rows && columns && abs(rows) != abs(columns))
        return 0;
    return ((rows > 0) - (rows < 0)) * now.width + (columns > 0) - (columns < 0);
}

// Carries something along a line of empty squares.
static void carry(int from, int to, char content)
{
    int step = direction(from, to), at = from;
    while (step && at != to && now.cell[at + step] == EMPTY)
        at += step;
    if (!step || at != to)
        reject("there is no open line from %d to %d", from, to);
    now.cell[to] = content;
}

void play(move next, char side)
{
    bool is_door = side == PROVER && now.cell[next.from] == DOOR;
    if (now.cell[next.from] != side && !is_door)
        reject("the mover has no amazon on %d", next.from);
    if (side == PROVER && next.arrow == NO_ARROW)
        reject("the prover must shoot an arrow");
    if (is_door && next.arrow != next.from)
        reject("the door on %d must shoot back at her own square", next.from);
    carry(next.from, next.to, side);
    now.cell[next.from] = EMPTY;
    if (next.arrow != NO_ARROW)
        carry(next.to, next.arrow, BURNED);
}

void undo(move last, char side)
{
    if (last.arrow != NO_ARROW)
        now.cell[last.arrow] = EMPTY;
    now.cell[last.to] = EMPTY;
    now.cell[last.from] = side;
}
