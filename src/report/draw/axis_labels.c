#include "src/report/draw/axis_labels.h"

#include "cgt/core/number.h"

#include <math.h>
#include <string.h>

static const double GAP = 4;

static char *shortened(const char *number, size_t longest)
{
    if (strlen(number) <= longest)
        return g_strdup(number);
    g_auto(GStrv) parts = g_strsplit(number, "/", 2);
    size_t each = MAX(longest / g_strv_length(parts), 5), head = each / 2, tail = each - head - 1;
    for (char **part = parts; *part; part++) {
        size_t length = strlen(*part);
        if (length > each) {
            (*part)[head] = '~';
            memmove(*part + head + 1, *part + length - tail, tail + 1);
        }
    }
    return g_strjoinv("/", parts);
}

static void clear_label(void *label)
{
    g_free(((amz_axis_label *)label)->text);
}

static int greatest_first(const void *a, const void *b, void *store)
{
    const amz_axis_label *first = a, *second = b;
    return cgt_number_compare(store, second->tick.number, first->tick.number);
}

GArray *amz_axis_labels(const cgt_store *store, const GArray *ticks, size_t longest)
{
    GArray *labels = g_array_new(false, false, sizeof(amz_axis_label));
    g_array_set_clear_func(labels, clear_label);
    for (guint i = 0; i < ticks->len; i++) {
        amz_axis_label label = {.tick = g_array_index(ticks, amz_tick, i)};
        g_autofree char *number = cgt_number_to_string(store, label.tick.number);
        label.text = shortened(number, longest);
        // A minus sign and an ellipsis are wider than a digit.
        double extra = 0.3 * (*number == '-') + (strchr(label.text, '~') ? 1.2 : 0);
        label.width =
            amz_text_width(label.text, (amz_font){.size = AMZ_LABEL_FONT}) + extra * AMZ_LABEL_FONT;
        g_array_append_val(labels, label);
    }
    g_array_sort_with_data(labels, greatest_first, (void *)store);
    return labels;
}

double amz_widest_label(const GArray *labels)
{
    double widest = 0;
    for (guint i = 0; i < labels->len; i++)
        widest = fmax(widest, g_array_index(labels, amz_axis_label, i).width);
    return widest;
}

double amz_labels_length(const GArray *labels)
{
    double length = 0;
    for (guint i = 0; i < labels->len; i++)
        length += g_array_index(labels, amz_axis_label, i).width + GAP;
    return length;
}

// Labels that touch, and so move as one. Its shift is from where they would be if all the labels
// were packed together from 0.
typedef struct {
    guint count;
    double shift;
} label_run;

// This is isotonic regression, by pooling adjacent violators.
void amz_spread_labels(GArray *labels, double pitch, double low, double high)
{
    amz_axis_label *all = (void *)labels->data;
    g_autofree label_run *runs = g_new(label_run, labels->len);
    guint run_count = 0;
    double length = 0;
    for (guint i = 0; i < labels->len; i++) {
        double size = pitch > 0 ? pitch : all[i].width + GAP, packed = length + size / 2;
        label_run run = {1, all[i].at - packed};
        while (run_count && runs[run_count - 1].shift > run.shift) {
            label_run last = runs[--run_count];
            guint count = last.count + run.count;
            run = (label_run){count, (last.shift * last.count + run.shift * run.count) / count};
        }
        runs[run_count++] = run;
        all[i].at = packed;
        length += size;
    }
    for (guint i = 0; i < run_count; i++)
        for (guint j = 0; j < runs[i].count; j++)
            all++->at += fmax(low, fmin(runs[i].shift, high - length));
}

// A slash, even in LaTeX: stacked fractions are too small on an axis.
void amz_draw_label(amz_canvas *canvas, const amz_axis_label *label, amz_point at, amz_font font)
{
    bool latex = amz_canvas_style(canvas) == CGT_LATEX;
    g_autoptr(GString) text = g_string_new(label->text);
    g_string_replace(text, "~", latex ? "{\\ldots}" : "…", 0);
    if (!latex)
        g_string_replace(text, "-", "−", 0);
    amz_canvas_math(canvas, at, text->str, font);
}
