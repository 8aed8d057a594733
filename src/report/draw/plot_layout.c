#include "src/report/draw/plot_layout.h"

#include "cgt/core/number.h"
#include "cgt/thermo/breakpoints.h"
#include "src/report/escape.h"

#include <math.h>

// The hottest point is at most this many units up, and the masts rise a little further.
enum { MOST_UNITS = 12, MAST_UNITS = 2 };

typedef struct {
    cgt_store *store;
    const amz_plot *plot;
    amz_plot_layout *layout;
    cgt_game greatest, least, bottom, top;
} frame;

static cgt_game minus(cgt_store *store, cgt_game a, cgt_game b)
{
    return cgt_number_add(store, a, cgt_negate(b));
}

static bool below(const cgt_store *store, cgt_game a, cgt_game b)
{
    return cgt_number_compare(store, a, b) < 0;
}

static double ratio(const cgt_store *store, cgt_game a, cgt_game b)
{
    mpq_t top, bottom;
    mpq_inits(top, bottom, NULL);
    cgt_to_mpq(store, a, top);
    cgt_to_mpq(store, b, bottom);
    mpq_div(top, top, bottom);
    const unsigned long far = 1UL << 30;
    double quotient = mpq_cmp_ui(top, far, 1) > 0 ? (double)far : mpq_get_d(top);
    mpq_clears(top, bottom, NULL);
    return quotient;
}

static amz_point place_of(const frame *box, cgt_point point)
{
    cgt_store *store = box->store;
    cgt_game width = minus(store, box->greatest, box->least);
    return (amz_point){
        width == CGT_ZERO ? 0.5 : ratio(store, minus(store, box->greatest, point.value), width),
        ratio(store, minus(store, point.temperature, box->bottom),
              minus(store, box->top, box->bottom))};
}

// The part of a line that the plot shows.
static GArray *visible_part(const frame *box, const GArray *line)
{
    GArray *part = g_array_new(false, false, sizeof(cgt_point));
    for (guint i = 0; i < line->len; i++) {
        cgt_point point = i ? g_array_index(line, cgt_point, i)
                            : cgt_breakpoints_at(box->store, line, box->bottom);
        if (!i || below(box->store, box->bottom, point.temperature))
            g_array_append_val(part, point);
    }
    return part;
}

// From where the walls start, unless a part below 0 would dwarf games that are all barely warm.
static cgt_game choose_bottom(const amz_plot *plot)
{
    cgt_store *store = plot->store;
    bool zoom = !plot->scaffolds, warm = false;
    cgt_game start = CGT_ZERO;
    for (size_t i = 0; i < plot->count; i++) {
        cgt_game temperature = plot->graphs[i]->temperature;
        zoom &= !below(store, temperature, CGT_ZERO) &&
                below(store, temperature, cgt_dyadic(store, 1, 2));
        warm |= temperature != CGT_ZERO;
        start = cgt_number_min(store, start, temperature);
        for (int side = 0; side < 2; side++)
            start = cgt_number_min(
                store, start,
                g_array_index(plot->graphs[i]->walls[side], cgt_point, 0).temperature);
    }
    return zoom && warm ? CGT_ZERO : start;
}

static void cover(frame *box, const GArray *line)
{
    g_autoptr(GArray) part = visible_part(box, line);
    for (guint i = 0; i < part->len; i++) {
        cgt_point point = g_array_index(part, cgt_point, i);
        if (below(box->store, box->greatest, point.value))
            box->greatest = point.value;
        if (below(box->store, point.value, box->least))
            box->least = point.value;
        if (below(box->store, box->top, point.temperature))
            box->top = point.temperature;
    }
}

// The least power of two of which the span is at most MOST_UNITS.
static cgt_game choose_unit(cgt_store *store, cgt_game span)
{
    mpq_t value;
    mpq_init(value);
    cgt_to_mpq(store, span, value);
    long bits =
        (long)mpz_sizeinbase(mpq_numref(value), 2) - (long)mpz_sizeinbase(mpq_denref(value), 2) - 3;
    mpq_set_ui(value, 1, 1);
    (bits < 0 ? mpq_div_2exp : mpq_mul_2exp)(value, value, (mp_bitcnt_t)ABS(bits));
    cgt_game unit = cgt_from_mpq(store, value);
    mpq_clear(value);
    return ratio(store, span, unit) > MOST_UNITS ? cgt_number_add(store, unit, unit) : unit;
}

static frame frame_around(const amz_plot *plot, cgt_game bottom)
{
    cgt_game mean = plot->graphs[0]->mean;
    frame box = {plot->store, plot, NULL, mean, mean, bottom, CGT_ZERO};
    for (size_t i = 0; i < plot->count; i++) {
        for (int side = 0; side < 2; side++) {
            cover(&box, plot->graphs[i]->walls[side]);
            if (plot->scaffolds)
                cover(&box, plot->graphs[i]->scaffolds[side]);
        }
    }
    return box;
}

amz_plot_range amz_plot_range_of(const amz_plot *plot)
{
    cgt_store *store = plot->store;
    frame box = frame_around(plot, choose_bottom(plot));
    cgt_game span = minus(store, box.top, box.bottom), unit = choose_unit(store, span);
    int64_t height = (int64_t)ceil(ratio(store, span, unit)) + MAST_UNITS;
    cgt_game rise = cgt_number_multiply(store, unit, cgt_integer(store, height));
    return (amz_plot_range){box.bottom, cgt_number_add(store, box.bottom, rise), unit,
                            (double)height};
}

static void add_stroke(const frame *box, amz_stroke_kind kind, size_t graph, const GArray *line)
{
    amz_stroke stroke = {kind, graph, g_array_new(false, false, sizeof(amz_point))};
    g_autoptr(GArray) part =
        kind == AMZ_MAST ? g_array_copy((GArray *)line) : visible_part(box, line);
    for (guint i = 0; i < part->len; i++) {
        amz_point point = place_of(box, g_array_index(part, cgt_point, i));
        g_array_append_val(stroke.points, point);
    }
    g_array_append_val(box->layout->strokes, stroke);
}

static void add_strokes(const frame *box)
{
    const amz_plot *plot = box->plot;
    for (size_t i = 0; plot->scaffolds && i < plot->count; i++)
        for (int side = 0; side < 2; side++)
            add_stroke(box, AMZ_SCAFFOLD, i, plot->graphs[i]->scaffolds[side]);
    for (size_t i = 0; i < plot->count; i++) {
        const cgt_thermograph *graph = plot->graphs[i];
        g_autoptr(GArray) mast = g_array_new(false, false, sizeof(cgt_point));
        const cgt_point ends[] = {{graph->temperature, graph->mean}, {box->top, graph->mean}};
        add_stroke(box, AMZ_MAST, i, g_array_append_vals(mast, ends, 2));
        for (int side = 0; side < 2; side++)
            add_stroke(box, AMZ_WALL, i, graph->walls[side]);
    }
}

static void add_tick(GArray *ticks, amz_tick tick)
{
    for (guint i = 0; i < ticks->len; i++) {
        amz_tick *known = &g_array_index(ticks, amz_tick, i);
        if (known->number == tick.number) {
            known->reach = fmax(known->reach, tick.reach);
            return;
        }
    }
    g_array_append_val(ticks, tick);
}

static void mark(const frame *box, cgt_point point)
{
    amz_point place = place_of(box, point);
    add_tick(box->layout->values, (amz_tick){point.value, place.x, place.y});
    add_tick(box->layout->temperatures, (amz_tick){point.temperature, place.y, place.x});
}

// The feet of the masts, then the stops, then the other breakpoints from the top down.
static void add_ticks(const frame *box)
{
    const amz_plot *plot = box->plot;
    add_tick(box->layout->temperatures, (amz_tick){CGT_ZERO, box->layout->zero, 0});
    for (size_t i = 0; i < plot->count; i++)
        mark(box, (cgt_point){plot->graphs[i]->temperature, plot->graphs[i]->mean});
    for (size_t i = 0; i < 2 * plot->count; i++)
        if (!below(box->store, plot->graphs[i / 2]->temperature, CGT_ZERO))
            mark(box, cgt_breakpoints_at(box->store, plot->graphs[i / 2]->walls[i % 2], CGT_ZERO));
    for (size_t i = 0; i < 2 * plot->count; i++) {
        g_autoptr(GArray) part = visible_part(box, plot->graphs[i / 2]->walls[i % 2]);
        for (guint j = part->len; j-- > 0;)
            mark(box, g_array_index(part, cgt_point, j));
    }
}

void amz_plot_layout_init(amz_plot_layout *layout, const amz_plot *plot)
{
    amz_plot_layout_init_in(layout, plot, amz_plot_range_of(plot));
}

void amz_plot_layout_init_in(amz_plot_layout *layout, const amz_plot *plot, amz_plot_range range)
{
    *layout = (amz_plot_layout){.strokes = g_array_new(false, false, sizeof(amz_stroke)),
                                .values = g_array_new(false, false, sizeof(amz_tick)),
                                .temperatures = g_array_new(false, false, sizeof(amz_tick))};
    frame box = frame_around(plot, range.bottom);
    box.layout = layout;
    box.top = range.top;
    layout->height = range.height;
    layout->width = ratio(box.store, minus(box.store, box.greatest, box.least), range.unit);
    layout->zero = place_of(&box, (cgt_point){CGT_ZERO, box.least}).y;
    add_strokes(&box);
    add_ticks(&box);
}

void amz_plot_layout_clear(amz_plot_layout *layout)
{
    for (guint i = 0; i < layout->strokes->len; i++)
        g_array_unref(g_array_index(layout->strokes, amz_stroke, i).points);
    g_array_unref(layout->strokes);
    g_array_unref(layout->values);
    g_array_unref(layout->temperatures);
}

bool amz_claim_stretch(GArray *taken, double from, double to)
{
    for (guint i = 0; i < taken->len; i++) {
        amz_point other = g_array_index(taken, amz_point, i);
        if (from < other.y && other.x < to)
            return false;
    }
    g_array_append_vals(taken, &(amz_point){from, to}, 1);
    return true;
}

char *amz_shorten_label(const char *label, long characters)
{
    g_autofree char *safe = amz_escape_terminal(label);
    if (g_utf8_strlen(safe, -1) <= characters)
        return g_steal_pointer(&safe);
    *g_utf8_offset_to_pointer(safe, MAX(characters - 3, 0)) = '\0';
    return g_strconcat(safe, "...", NULL);
}
