// What is drawn on the squares of an analysed board, and the key that explains it.
#pragma once

#include "src/report/draw/canvas.h"

// The side of a square.
#define AMZ_CELL 32.0

#define AMZ_INK AMZ_RGB(0x1c1c1c)
#define AMZ_FAINT_INK AMZ_RGB(0x5f5f5f)
#define AMZ_MISTAKE_INK AMZ_RGB(0xc2271b)

typedef enum { AMZ_MARK_BEST, AMZ_MARK_SUGGESTED, AMZ_MARK_MISTAKE } amz_mark;

static inline amz_point amz_shifted(amz_point point, double right, double down)
{
    return (amz_point){point.x + right, point.y + down};
}

void amz_mark_square(amz_canvas *canvas, amz_point centre, double side, amz_pen pen);
void amz_mark_stone(amz_canvas *canvas, amz_point centre, double radius, cgt_side side);
void amz_mark_dot(amz_canvas *canvas, amz_point centre, cgt_side side);
// `share` is from -1, for a square that is sure to be White's, to 1 for Black's.
void amz_mark_expected(amz_canvas *canvas, amz_point centre, double share);
void amz_mark_cross(amz_canvas *canvas, amz_point centre);
void amz_mark_blocker(amz_canvas *canvas, amz_point centre, double radius, cgt_side side);

// `path` has the centres of the squares that the amazon leaves, reaches and shoots at.
void amz_mark_move(amz_canvas *canvas, const amz_point path[3], amz_mark mark, cgt_side side);

// The symbols that a scene can use.
typedef enum {
    AMZ_SYMBOL_BLACK_SQUARE,
    AMZ_SYMBOL_WHITE_SQUARE,
    AMZ_SYMBOL_BLACK_EXPECTED,
    AMZ_SYMBOL_WHITE_EXPECTED,
    AMZ_SYMBOL_BLOCKER,
    AMZ_SYMBOL_WASTED,
    AMZ_SYMBOL_BEST, // from here they are in the order of amz_mark, with Black's before White's
    AMZ_SYMBOL_WHITE_BEST,
    AMZ_SYMBOL_SUGGESTED,
    AMZ_SYMBOL_WHITE_SUGGESTED,
    AMZ_SYMBOL_MISTAKE,
    AMZ_SYMBOL_SHOT,
    AMZ_SYMBOL_WHITE_SHOT,
    AMZ_SYMBOL_COUNT,
} amz_symbol;

// Explains a set of symbols in rows of at most `width`, and returns their height. With a NULL
// canvas it only measures.
double amz_key_draw(unsigned symbols, amz_canvas *canvas, amz_point corner, double width);
