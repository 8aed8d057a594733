#include "src/report/draw/explanation_picture.h"

#include "cgt/core/number.h"
#include "src/api/explain.h"
#include "src/report/draw/explanation_board.h"
#include "src/report/draw/plot.h"
#include "src/report/text/explanation_words.h"

#include <math.h>

// The page of a LaTeX article is 345 by 550 points. The height leaves room for a caption.
static const double WIDTH = 340, MOST_HEIGHT = 528;
static const double COLUMN = 80, BOARD_HEIGHT = 72, PLOT_HEIGHT = 150;
static const double HEADING = 16, LINE = 9, GAP = 4;

// A card has a move's board, name, value, role and temperatures. A longer value gives way to its
// mean, and a room's to nothing.
enum { CARD_LINES = 4, LONGEST_CARD_VALUE = 15, LONGEST_ROOM_VALUE = 28, FOOT_LINES = 2 };

static const amz_font SMALL = {.size = 7};

// One room's part of the figure.
typedef struct {
    const amz_explained_room *room;
    amz_small_board board;
    bool shows_start; // above the thermograph, as it stands before any move
    guint rows;       // of cards
    double height;
} panel;

// 0 for a group that is best at the room's temperature, 1 if it is best at another, or else 2.
static int rank_of(const cgt_store *store, const amz_explained_room *room,
                   const amz_move_group *group)
{
    cgt_game temperature = room->graph->temperature;
    for (guint i = 0; i < group->best_at->len; i++) {
        amz_heat_range range = g_array_index(group->best_at, amz_heat_range, i);
        if (cgt_number_compare(store, range.from, temperature) <= 0 &&
            (range.to == CGT_NONE || cgt_number_compare(store, temperature, range.to) <= 0))
            return 0;
    }
    return group->best_at->len ? 1 : 2;
}

// The groups that deserve a card, with those that make the thermograph first, since not all may
// fit.
static GPtrArray *groups_to_draw(const cgt_store *store, const amz_explained_room *room,
                                 cgt_side side)
{
    GPtrArray *chosen = g_ptr_array_new();
    const GPtrArray *groups = room->sides[side].groups;
    for (int rank = 0; rank <= 2; rank++)
        for (guint i = 0; i < groups->len; i++) {
            amz_move_group *group = amz_group_at(groups, i);
            if (group->role != AMZ_ROLE_DOMINATED && rank_of(store, room, group) == rank)
                g_ptr_array_add(chosen, group);
        }
    return chosen;
}

// ---- Layout

static double card_height(const panel *part)
{
    return part->board.size.y + CARD_LINES * LINE + GAP;
}

static double least_height(const panel *part)
{
    return HEADING + PLOT_HEIGHT + (part->shows_start ? part->board.size.y + GAP : 0);
}

// Under the cards is a line to count those that do not fit.
static void fit_panel(const cgt_store *store, panel *part, double most)
{
    g_autoptr(GPtrArray) black = groups_to_draw(store, part->room, AMZ_BLACK);
    g_autoptr(GPtrArray) white = groups_to_draw(store, part->room, AMZ_WHITE);
    const double frame = HEADING + LINE - GAP;
    part->shows_start = least_height(part) + part->board.size.y + GAP <= most;
    part->rows = MIN(MAX(black->len, white->len), (guint)((most - frame) / card_height(part)));
    part->height = fmax(least_height(part), frame + part->rows * card_height(part));
}

// Contested rooms come first, and the hotter before the cooler.
static int by_interest(gconstpointer first, gconstpointer second, gpointer store)
{
    const amz_explained_room *a = ((const panel *)first)->room, *b = ((const panel *)second)->room;
    if (a->place->contested != b->place->contested)
        return b->place->contested - a->place->contested;
    return cgt_number_compare(store, b->graph->temperature, a->graph->temperature);
}

// Takes as many rooms as fit, and territories only if no contested room is explained.
static GArray *choose_panels(const amz_explanation *explanation, double height)
{
    GArray *panels = g_array_new(false, false, sizeof(panel));
    for (size_t i = 0; i < explanation->survey.room_count; i++) {
        const amz_explained_room *room = &explanation->rooms[i];
        if (room->stop != CGT_RUNNING)
            continue;
        panel part = {room, .board = amz_small_board_fit(&explanation->survey, room->place,
                                                         (amz_point){COLUMN - 6, BOARD_HEIGHT})};
        g_array_append_val(panels, part);
    }
    g_array_sort_with_data(panels, by_interest, explanation->store);
    panel *parts = (void *)panels->data;
    guint count = 0;
    while (count < panels->len && (count + 1) * least_height(&parts[count]) <= height &&
           parts[count].room->place->contested == parts[0].room->place->contested)
        count++;
    g_array_set_size(panels, count);
    return panels;
}

// Each panel may take an equal share of what those before it have left. Returns the total.
static double share_height(const cgt_store *store, GArray *panels, double height)
{
    double used = 0;
    for (guint i = 0; i < panels->len; i++) {
        panel *part = &g_array_index(panels, panel, i);
        fit_panel(store, part, (height - used) / (panels->len - i));
        used += part->height;
    }
    return used;
}

// ---- Drawing

// Words and then mathematics, for amz_canvas_math(). The caller frees the result with g_free().
static char *labelled(const amz_canvas *canvas, const char *label, const char *mathematics)
{
    return amz_canvas_style(canvas) == CGT_LATEX
               ? g_strdup_printf("\\mbox{%s}{%s}", label, mathematics)
               : g_strconcat(label, mathematics, NULL);
}

// Fractions keep their slash, as on the plot's axes.
static char *labelled_number(const amz_canvas *canvas, cgt_store *store, const char *label,
                             cgt_game number)
{
    cgt_style style = amz_canvas_style(canvas) == CGT_LATEX ? CGT_ASCII : CGT_UNICODE;
    g_autofree char *digits = cgt_write(store, number, style, CGT_MAX_TEXT);
    return labelled(canvas, label, digits);
}

static char *temperatures_caption(cgt_store *store, const amz_move_group *group)
{
    if (amz_is_always_best(group))
        return g_strdup("best at every t");
    if (!group->best_at->len)
        return g_strdup("best at no t");
    g_autofree char *ranges = amz_words_best_at(store, group, CGT_ASCII);
    g_autofree char *caption = g_strdup_printf("best at t = %s", ranges);
    if (amz_text_width(caption, SMALL) <= COLUMN)
        return g_steal_pointer(&caption);
    return g_strdup(amz_text_width(ranges, SMALL) <= COLUMN - 20 ? caption + strlen("best at ")
                                                                 : "best at some t");
}

static void draw_card(const amz_explanation *explanation, amz_canvas *canvas, const panel *part,
                      const amz_move_group *group, amz_point top)
{
    cgt_store *store = explanation->store;
    amz_sum_move move = amz_group_move(group);
    amz_small_board_draw(&part->board, canvas, top, &move.move);
    amz_point at = {top.x, top.y + part->board.size.y + LINE / 2};
    amz_canvas_text(canvas, at, amz_sum_move_name(explanation->survey.sum, move).text,
                    (amz_font){.size = SMALL.size, .bold = true});

    g_autofree char *value =
        cgt_write(store, group->value, amz_canvas_style(canvas), LONGEST_CARD_VALUE);
    g_autofree char *mean = labelled_number(canvas, store, "mean ", group->mean);
    amz_canvas_math(canvas, (amz_point){at.x, at.y + LINE}, value ? value : mean, SMALL);

    const char *tempo =
        group->tempo == AMZ_REVERSE_SENTE ? "rev. sente" : amz_tempo_name(group->tempo);
    g_autofree char *role = g_strjoin(", ", amz_role_name(group->role), tempo, NULL);
    amz_canvas_text(canvas, (amz_point){at.x, at.y + 2 * LINE}, role, SMALL);
    g_autofree char *temperatures = temperatures_caption(store, group);
    if (tempo)
        amz_canvas_text(canvas, (amz_point){at.x, at.y + 3 * LINE}, temperatures, SMALL);
}

static void draw_column(const amz_explanation *explanation, amz_canvas *canvas, const panel *part,
                        cgt_side side, double top)
{
    g_autoptr(GPtrArray) groups = groups_to_draw(explanation->store, part->room, side);
    amz_point at = {side == AMZ_BLACK ? COLUMN / 2 : WIDTH - COLUMN / 2, top + HEADING};
    for (guint i = 0; i < MIN(groups->len, part->rows); i++) {
        draw_card(explanation, canvas, part, amz_group_at(groups, i), at);
        at.y += card_height(part);
    }
    if (groups->len && groups->len <= part->rows)
        return;
    g_autofree char *note = groups->len ? g_strdup_printf("and %u more", groups->len - part->rows)
                                        : g_strdup_printf("%s has no move", amz_side_name(side));
    amz_canvas_text(canvas, (amz_point){at.x, at.y + LINE / 2 - GAP}, note, SMALL);
}

static void draw_heading(cgt_store *store, amz_canvas *canvas, const amz_explained_room *room,
                         double top)
{
    g_autofree char *value =
        cgt_write(store, room->value, amz_canvas_style(canvas), LONGEST_ROOM_VALUE);
    g_autofree char *name =
        g_strdup_printf("Room %s%s", room->place->label.text, value ? ": " : "");
    g_autofree char *words = labelled(canvas, name, value ? value : "");
    g_autofree char *mean = labelled_number(canvas, store, ", mean ", room->graph->mean);
    g_autofree char *heat =
        labelled_number(canvas, store, ", temperature ", room->graph->temperature);
    g_autofree char *heading = g_strconcat(words, mean, heat, NULL);
    amz_canvas_math(canvas, (amz_point){WIDTH / 2, top + HEADING / 2}, heading,
                    (amz_font){.size = 8});
}

static void draw_panel(const amz_explanation *explanation, amz_canvas *canvas, const panel *part,
                       double top)
{
    draw_heading(explanation->store, canvas, part->room, top);
    if (part->shows_start)
        amz_small_board_draw(&part->board, canvas, (amz_point){WIDTH / 2, top + HEADING}, NULL);
    const cgt_thermograph *graph = part->room->graph;
    amz_plot_draw(&(amz_plot){.store = explanation->store, .graphs = &graph, .count = 1}, canvas,
                  (amz_point){COLUMN, top + least_height(part) - PLOT_HEIGHT}, WIDTH - 2 * COLUMN,
                  PLOT_HEIGHT);
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++)
        draw_column(explanation, canvas, part, side, top);
    amz_canvas_line(canvas, (amz_point){0, top + part->height},
                    (amz_point){WIDTH, top + part->height},
                    (amz_pen){AMZ_RGB(0xbbbbbb), .width = 0.4});
}

char *amz_explanation_picture(const amz_explanation *explanation, amz_picture_format format)
{
    const double foot = FOOT_LINES * LINE;
    g_autoptr(GArray) panels = choose_panels(explanation, MOST_HEIGHT - foot);
    double height = share_height(explanation->store, panels, MOST_HEIGHT - foot), top = 0;
    amz_canvas *canvas = amz_canvas_new(format, WIDTH, height + foot, "Moves beside thermographs");
    for (guint i = 0; i < panels->len; i++) {
        draw_panel(explanation, canvas, &g_array_index(panels, panel, i), top);
        top += g_array_index(panels, panel, i).height;
    }
    size_t left_out = explanation->survey.room_count - panels->len;
    g_autofree char *note =
        g_strdup_printf("%zu more room%s not drawn.", left_out, left_out == 1 ? " is" : "s are");
    amz_canvas_text(canvas, (amz_point){WIDTH / 2, top + 0.6 * LINE},
                    panels->len ? "Each side board shows a move played; a cross marks its arrow."
                                : "There is no amazon on the board.",
                    SMALL);
    if (left_out)
        amz_canvas_text(canvas, (amz_point){WIDTH / 2, top + 1.5 * LINE}, note, SMALL);
    return amz_canvas_finish(canvas);
}

char *amazons_explanation_to_svg(const amazons_explanation *explanation)
{
    return amz_explanation_picture(explanation->facts, AMZ_SVG);
}
