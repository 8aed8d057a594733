#include "src/report/draw/margin_chart.h"

#include "src/report/draw/board_picture.h"
#include "src/report/review/review_words.h"

#include <math.h>

#define TOP 20.0
#define PLIES_HEIGHT 22.0
#define KEY_HEIGHT 16.0
#define LEFT 58.0
#define RIGHT 12.0
#define MARK_WIDTH 20.0

// Guesses and the far ends of ranges stretch the scale no further than this, so that proved steps
// of 1 stay visible.
#define WIDEST_GUESS 24.5
#define WIDEST_RANGE 16.5

#define BAND AMZ_RGB(0xa9c4e0)
#define SHADE AMZ_RGB(0xeceae7)
#define RULE AMZ_RGB(0xc9c6c1)

typedef struct {
    const amz_review *review;
    amz_canvas *canvas;
    amz_point corner; // of the plot
    double width, height;
    double low, high; // scores at its bottom and top
} chart;

// A win by 0 is half a move from the axis, so that the side of the axis always names the winner.
static double score_of(const amz_verdict *verdict, double lead)
{
    return cgt_side_sign(verdict->to_move) * (lead + 0.5);
}

static double x_of(const chart *plot, double ply)
{
    return plot->corner.x + plot->width * ply / (double)MAX(plot->review->length, 1);
}

static amz_point point_of(const chart *plot, size_t ply, double score)
{
    double share = (plot->high - CLAMP(score, plot->low, plot->high)) / (plot->high - plot->low);
    return (amz_point){x_of(plot, (double)ply), plot->corner.y + plot->height * share};
}

static bool is_exact(const chart *plot, size_t ply)
{
    return amz_verdict_meets(&plot->review->verdicts[ply], AMZ_GOAL_MARGIN);
}

typedef struct {
    double low, high;
} scores;

static scores proved_scores(const chart *plot, size_t ply)
{
    const amz_verdict *verdict = &plot->review->verdicts[ply];
    double one = score_of(verdict, verdict->lead.min), other = score_of(verdict, verdict->lead.max);
    return (scores){MIN(one, other), MAX(one, other)};
}

static double guessed_score(const chart *plot, size_t ply)
{
    return amz_review_score(plot->review, ply, AMZ_BLACK);
}

static void fit_scale(chart *plot)
{
    plot->low = -1.5;
    plot->high = 1.5;
    for (size_t ply = plot->review->first_searched; ply <= plot->review->length; ply++) {
        double guess = guessed_score(plot, ply);
        plot->low = MIN(plot->low, MAX(guess, -WIDEST_GUESS));
        plot->high = MAX(plot->high, MIN(guess, WIDEST_GUESS));
    }
    for (size_t ply = plot->review->winners_from; ply <= plot->review->length; ply++) {
        scores proved = proved_scores(plot, ply);
        plot->low = MIN(plot->low, MAX(proved.low, MIN(proved.high - 2, -WIDEST_RANGE)) - 1);
        plot->high = MAX(plot->high, MIN(proved.high, MAX(proved.low + 2, WIDEST_RANGE)) + 1);
    }
}

static void draw_level(const chart *plot, cgt_side winner, int margin)
{
    double score = cgt_side_sign(winner) * (margin + 0.5);
    amz_point left = point_of(plot, 0, score);
    amz_canvas_line(plot->canvas, left, (amz_point){left.x + plot->width, left.y},
                    (amz_pen){.stroke = RULE, .width = 0.6});
    g_autofree char *label = g_strdup_printf("%s +%d", amz_side_name(winner), margin);
    amz_canvas_text(plot->canvas, (amz_point){left.x - 4, left.y}, label,
                    (amz_font){.size = 10, .colour = AMZ_FAINT_INK, .align = AMZ_ALIGN_RIGHT});
}

static void draw_levels(const chart *plot)
{
    int step = (int)ceil(13 * (plot->high - plot->low) / plot->height);
    for (cgt_side winner = AMZ_BLACK; winner <= AMZ_WHITE; winner++) {
        double extent = winner == AMZ_BLACK ? plot->high : -plot->low;
        for (int margin = step / 2; margin + 0.5 <= extent; margin += step)
            draw_level(plot, winner, margin);
    }
    amz_point left = point_of(plot, 0, 0);
    amz_canvas_line(plot->canvas, left, (amz_point){left.x + plot->width, left.y},
                    (amz_pen){.stroke = AMZ_INK, .width = 0.8});
}

static void draw_plies(const chart *plot)
{
    size_t step = 1;
    for (int i = 0; plot->width * (double)step < 34.0 * (double)plot->review->length; i++)
        step = i % 3 == 1 ? step * 5 / 2 : step * 2;
    amz_font font = {.size = 10, .colour = AMZ_FAINT_INK};
    double y = plot->corner.y + plot->height + PLIES_HEIGHT / 2;
    for (size_t ply = 0; ply <= plot->review->length; ply += step) {
        g_autofree char *label = g_strdup_printf("%zu", ply);
        amz_canvas_text(plot->canvas, (amz_point){x_of(plot, (double)ply), y}, label, font);
    }
    font.align = AMZ_ALIGN_RIGHT;
    amz_canvas_text(plot->canvas, (amz_point){plot->corner.x - 12, y}, "ply", font);
}

static double unproved_width(const chart *plot)
{
    double end = x_of(plot, (double)plot->review->winners_from - 0.5) - plot->corner.x;
    return CLAMP(end, 0, plot->width);
}

// The line goes on through the ranges, up to the first of the last run of exact margins.
static void draw_guesses(const chart *plot)
{
    size_t first = plot->review->first_searched,
           last = MIN(plot->review->margins_from, plot->review->length);
    if (last <= first)
        return;
    g_autofree amz_point *points = g_new(amz_point, last - first + 1);
    for (size_t ply = first; ply <= last; ply++)
        points[ply - first] = point_of(plot, ply, guessed_score(plot, ply));
    amz_canvas_polyline(plot->canvas, points, last - first + 1,
                        (amz_pen){.stroke = AMZ_FAINT_INK, .dash = AMZ_DOTTED});
}

// A range is one ply wide. One that goes past the scale runs to the edge of the plot.
static void draw_range(const chart *plot, size_t ply, amz_pen pen)
{
    scores proved = proved_scores(plot, ply);
    double left = MAX(x_of(plot, (double)ply - 0.5), plot->corner.x);
    double right = MIN(x_of(plot, (double)ply + 0.5), plot->corner.x + plot->width);
    double top = point_of(plot, ply, proved.high).y, bottom = point_of(plot, ply, proved.low).y;
    amz_canvas_rectangle(plot->canvas, (amz_point){left, top}, right - left, bottom - top, pen);
}

static void draw_ranges(const chart *plot)
{
    // The stroke hides the seams between neighbours.
    for (size_t ply = plot->review->winners_from; ply <= plot->review->length; ply++)
        if (!is_exact(plot, ply))
            draw_range(plot, ply, (amz_pen){.fill = BAND, .stroke = BAND, .width = 0.5});
}

// Only exact margins are joined: a line to any point of a range would show a change not proved.
static void draw_margins(const chart *plot)
{
    const amz_review *review = plot->review;
    double radius = CLAMP(plot->width / (double)(review->length + 1) * 0.4, 1.4, 3);
    for (size_t ply = review->winners_from; ply <= review->length; ply++) {
        if (!is_exact(plot, ply))
            continue;
        amz_point at = point_of(plot, ply, proved_scores(plot, ply).high);
        if (ply < review->length && is_exact(plot, ply + 1))
            amz_canvas_line(plot->canvas, at,
                            point_of(plot, ply + 1, proved_scores(plot, ply + 1).high),
                            (amz_pen){.stroke = AMZ_INK, .width = 1.2});
        amz_canvas_circle(plot->canvas, at, radius, (amz_pen){.fill = AMZ_INK});
    }
}

// Returns where its mark is.
static double draw_key_move(const chart *plot, const amz_key_move *key, double last_mark)
{
    amz_point at = point_of(plot, key->ply, guessed_score(plot, key->ply));
    amz_pen pen = {.stroke = AMZ_MISTAKE_INK, .width = 1.2};
    if (key->ply >= plot->review->winners_from && !is_exact(plot, key->ply)) {
        draw_range(plot, key->ply, pen);
        at = point_of(plot, key->ply, proved_scores(plot, key->ply).high);
    } else {
        pen.dash = is_exact(plot, key->ply) ? AMZ_SOLID : AMZ_DOTTED;
        amz_canvas_circle(plot->canvas, at, 4.5, pen);
        at.y -= 4.5;
    }
    pen.dash = key->ply == plot->review->turning_point ? AMZ_SOLID : AMZ_DOTTED;
    double mark = MAX(at.x, last_mark + MARK_WIDTH);
    amz_canvas_line(plot->canvas, at, (amz_point){mark, plot->corner.y - 3}, pen);
    amz_canvas_text(plot->canvas, (amz_point){mark, plot->corner.y - TOP / 2},
                    amz_key_move_mark(plot->review, key),
                    (amz_font){.size = 11, .colour = AMZ_MISTAKE_INK, .bold = true});
    return mark;
}

static void draw_key_moves(const chart *plot)
{
    double mark = -INFINITY;
    for (guint i = 0; i < plot->review->key_moves->len; i++)
        mark = draw_key_move(plot, &g_array_index(plot->review->key_moves, amz_key_move, i), mark);
}

// Writes the name of the sample drawn at `at`, and moves on to the place of the next.
static void name_sample(const chart *plot, amz_point *at, const char *name)
{
    amz_font font = {.size = 10, .colour = AMZ_FAINT_INK, .align = AMZ_ALIGN_LEFT};
    amz_canvas_text(plot->canvas, (amz_point){at->x + 9, at->y}, name, font);
    at->x += amz_text_width(name, font) + 28;
}

static void draw_key(const chart *plot)
{
    amz_point at = {plot->corner.x - LEFT / 2,
                    plot->corner.y + plot->height + PLIES_HEIGHT + KEY_HEIGHT / 2 - 2};
    amz_canvas_line(plot->canvas, (amz_point){at.x - 7, at.y}, (amz_point){at.x + 6, at.y},
                    (amz_pen){.stroke = AMZ_INK, .width = 1.2});
    amz_canvas_circle(plot->canvas, at, 2.5, (amz_pen){.fill = AMZ_INK});
    name_sample(plot, &at, "exact");
    amz_canvas_rectangle(plot->canvas, (amz_point){at.x - 5, at.y - 5}, 10, 10,
                         (amz_pen){.fill = BAND});
    name_sample(plot, &at, "proved range");
    amz_canvas_line(plot->canvas, (amz_point){at.x - 7, at.y}, (amz_point){at.x + 6, at.y},
                    (amz_pen){.stroke = AMZ_FAINT_INK, .dash = AMZ_DOTTED});
    name_sample(plot, &at, "estimate, not proved");
}

void amz_chart_draw(const amz_review *review, amz_canvas *canvas, amz_point corner, double width)
{
    chart plot = {
        .review = review,
        .canvas = canvas,
        .corner = {corner.x + LEFT, corner.y + TOP},
        .width = width - LEFT - RIGHT,
        .height = AMZ_CHART_HEIGHT - TOP - PLIES_HEIGHT - KEY_HEIGHT,
    };
    fit_scale(&plot);
    amz_canvas_rectangle(canvas, plot.corner, unproved_width(&plot), plot.height,
                         (amz_pen){.fill = SHADE});
    draw_ranges(&plot);
    draw_levels(&plot);
    draw_plies(&plot);
    draw_guesses(&plot);
    draw_margins(&plot);
    draw_key_moves(&plot);
    draw_key(&plot);
}
