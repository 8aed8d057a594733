#include "src/report/draw/board_marks.h"

#include "regions/board/board.h"

#include <math.h>

#define CELL AMZ_CELL
#define KEY_ROW 18.0
#define KEY_SYMBOL 26.0

#define WHITE AMZ_RGB(0xffffff)

static const amz_colour MARK_INKS[] = {
    [AMZ_MARK_BEST] = AMZ_RGB(0x00853e),
    [AMZ_MARK_SUGGESTED] = AMZ_RGB(0x00853e),
    [AMZ_MARK_MISTAKE] = AMZ_MISTAKE_INK,
};

void amz_mark_square(amz_canvas *canvas, amz_point centre, double side, amz_pen pen)
{
    amz_canvas_rectangle(canvas, amz_shifted(centre, -side / 2, -side / 2), side, side, pen);
}

void amz_mark_stone(amz_canvas *canvas, amz_point centre, double radius, cgt_side side)
{
    amz_canvas_circle(canvas, centre, radius,
                      (amz_pen){.stroke = AMZ_INK,
                                .fill = side == AMZ_BLACK ? AMZ_INK : WHITE,
                                .width = radius > CELL / 4 ? 1.5 : 0.8});
}

void amz_mark_dot(amz_canvas *canvas, amz_point centre, cgt_side side)
{
    amz_mark_stone(canvas, centre, 2.5, side);
}

void amz_mark_expected(amz_canvas *canvas, amz_point centre, double share)
{
    amz_mark_square(canvas, centre, 4 + 9 * fabs(share),
                    (amz_pen){AMZ_INK, share > 0 ? AMZ_FAINT_INK : WHITE, .dash = AMZ_DOTTED});
}

void amz_mark_cross(amz_canvas *canvas, amz_point centre)
{
    const double arm = 5.5;
    amz_pen pen = {.stroke = AMZ_MISTAKE_INK, .width = 2};
    amz_canvas_line(canvas, amz_shifted(centre, -arm, -arm), amz_shifted(centre, arm, arm), pen);
    amz_canvas_line(canvas, amz_shifted(centre, -arm, arm), amz_shifted(centre, arm, -arm), pen);
}

// A diamond, in the other colour, on an amazon of the given radius.
void amz_mark_blocker(amz_canvas *canvas, amz_point centre, double radius, cgt_side side)
{
    double arm = radius * 0.55;
    amz_point corners[] = {amz_shifted(centre, 0, -arm), amz_shifted(centre, arm, 0),
                           amz_shifted(centre, 0, arm), amz_shifted(centre, -arm, 0)};
    amz_canvas_polygon(canvas, corners, G_N_ELEMENTS(corners),
                       (amz_pen){.fill = side == AMZ_BLACK ? WHITE : AMZ_INK});
}

static amz_point towards(amz_point from, amz_point to, double distance)
{
    double share = distance / hypot(to.x - from.x, to.y - from.y);
    return amz_shifted(from, (to.x - from.x) * share, (to.y - from.y) * share);
}

static amz_pen mark_pen(amz_mark mark)
{
    return (amz_pen){.stroke = MARK_INKS[mark],
                     .width = mark <= AMZ_MARK_SUGGESTED ? 3 : 1.6,
                     .dash = mark == AMZ_MARK_SUGGESTED ? AMZ_DOTTED : AMZ_SOLID};
}

// White's arrows are hollow, as her amazons are, unless they are dotted.
static amz_pen arrow_pen(amz_mark mark, cgt_side side)
{
    amz_pen pen = mark_pen(mark);
    bool is_hollow = side == AMZ_WHITE && mark != AMZ_MARK_SUGGESTED;
    return is_hollow ? (amz_pen){pen.stroke, WHITE, .width = pen.width + 1.4} : pen;
}

// Black's arrow lands in a ring, and White's in a square.
static void draw_landing(amz_canvas *canvas, amz_point centre, double radius, amz_pen pen,
                         cgt_side side)
{
    if (side == AMZ_BLACK)
        amz_canvas_circle(canvas, centre, radius, pen);
    else
        amz_mark_square(canvas, centre, 1.85 * radius, pen);
}

static void draw_query(amz_canvas *canvas, amz_point at)
{
    amz_canvas_circle(canvas, at, 6.5, (amz_pen){.fill = AMZ_MISTAKE_INK, .stroke = WHITE});
    amz_canvas_text(canvas, at, "?", (amz_font){.size = 10, .colour = WHITE, .bold = true});
}

// The amazon's path is unbroken, and her arrow's is dashed. The arrow's path is
// set off to one side, since it often retraces hers.
void amz_mark_move(amz_canvas *canvas, const amz_point path[3], amz_mark mark, cgt_side side)
{
    amz_point from = path[0], to = path[1], target = path[2];
    amz_pen pen = mark_pen(mark);
    amz_canvas_arrow(canvas, towards(from, to, CELL * 0.15), to, arrow_pen(mark, side));

    amz_point step = towards((amz_point){0, 0}, amz_shifted(target, -to.x, -to.y), 6);
    amz_point start = amz_shifted(to, -step.y, step.x), end = amz_shifted(target, -step.y, step.x);
    draw_landing(canvas, target, CELL * 0.43, pen, side);
    pen.dash = AMZ_DASHED;
    pen.width *= 0.7;
    amz_canvas_line(canvas, start, towards(end, start, CELL * 0.38), pen);
    if (mark == AMZ_MARK_MISTAKE)
        draw_query(canvas, amz_shifted(to, CELL * 0.3, -CELL * 0.3));
}

static void draw_symbol(amz_canvas *canvas, amz_point centre, amz_symbol symbol)
{
    if (symbol <= AMZ_SYMBOL_WHITE_SQUARE) {
        amz_mark_dot(canvas, centre, symbol == AMZ_SYMBOL_BLACK_SQUARE ? AMZ_BLACK : AMZ_WHITE);
    } else if (symbol <= AMZ_SYMBOL_WHITE_EXPECTED) {
        amz_mark_expected(canvas, centre, symbol == AMZ_SYMBOL_BLACK_EXPECTED ? 0.7 : -0.7);
    } else if (symbol == AMZ_SYMBOL_BLOCKER) {
        amz_mark_stone(canvas, centre, 7, AMZ_BLACK);
        amz_mark_blocker(canvas, centre, 7, AMZ_BLACK);
    } else if (symbol == AMZ_SYMBOL_WASTED) {
        amz_mark_cross(canvas, centre);
    } else if (symbol == AMZ_SYMBOL_MISTAKE) {
        draw_query(canvas, centre);
    } else if (symbol >= AMZ_SYMBOL_SHOT) {
        amz_pen pen = {.stroke = MARK_INKS[AMZ_MARK_BEST], .width = 1.6};
        draw_landing(canvas, amz_shifted(centre, 5, 0), 5, pen,
                     (cgt_side)(symbol - AMZ_SYMBOL_SHOT));
        pen.dash = AMZ_DOTTED;
        amz_canvas_line(canvas, amz_shifted(centre, -11, 0), centre, pen);
    } else {
        unsigned index = symbol - AMZ_SYMBOL_BEST;
        amz_canvas_arrow(canvas, amz_shifted(centre, -11, 0), amz_shifted(centre, 11, 0),
                         arrow_pen((amz_mark)(index / 2), (cgt_side)(index % 2)));
    }
}

double amz_key_draw(unsigned symbols, amz_canvas *canvas, amz_point corner, double width)
{
    static const char *const meanings[] = {
        "Black's square",         "White's square",    "expected to be Black's",
        "expected to be White's", "blocker",           "lost to a defect",
        "Black's best move",      "White's best move", "suggested for Black",
        "suggested for White",    "mistake",           "Black's arrow",
        "White's arrow",
    };
    amz_font font = {.size = 10, .colour = AMZ_FAINT_INK, .align = AMZ_ALIGN_LEFT};
    amz_point at = {0, KEY_ROW / 2};
    for (amz_symbol symbol = 0; symbol < AMZ_SYMBOL_COUNT; symbol++) {
        if (!(symbols >> symbol & 1))
            continue;
        double length = KEY_SYMBOL + amz_text_width(meanings[symbol], font) + 6;
        if (at.x > 0 && at.x + length > width)
            at = (amz_point){0, at.y + KEY_ROW};
        if (canvas) {
            draw_symbol(canvas, amz_shifted(corner, at.x + KEY_SYMBOL / 2, at.y), symbol);
            amz_canvas_text(canvas, amz_shifted(corner, at.x + KEY_SYMBOL, at.y), meanings[symbol],
                            font);
        }
        at.x += length;
    }
    return symbols ? at.y + KEY_ROW / 2 : 0;
}
