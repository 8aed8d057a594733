#include "src/report/html/page.h"

#include "cgt/core/number.h"
#include "src/report/draw/analysis_picture.h"
#include "src/report/draw/margin_chart.h"
#include "src/report/draw/plot.h"
#include "src/report/escape.h"
#include "src/report/html/page_assets.h"
#include "src/report/review/review_words.h"
#include "src/report/text/heat_words.h"
#include "src/report/text/orthodox_words.h"

// Pictures scale with the page. These widths keep their text legible on a phone.
#define STRIP_WIDTH 360.0
#define GRAPH_WIDTH 260.0
#define GRAPH_HEIGHT 190.0

// A small board is not blown up past this.
#define MOST_BOARD_ZOOM 1.6

// Takes over `text`, and writes nothing if it is NULL. `attributes` starts with a space, or is "".
static void add_text(GString *out, const char *tag, const char *attributes, char *text)
{
    if (!text)
        return;
    g_autofree char *safe = amz_escape_xml(text);
    g_string_append_printf(out, "<%s%s>%s</%s>\n", tag, attributes, safe, tag);
    g_free(text);
}

// As add_text(), but a move is not broken at its hyphen.
static void add_prose(GString *out, const char *tag, const char *attributes, char *text)
{
    g_autofree char *safe = text ? amz_escape_xml(text) : NULL;
    g_free(text);
    if (!safe)
        return;
    g_auto(GStrv) words = g_strsplit(safe, " ", -1);
    g_string_append_printf(out, "<%s%s>", tag, attributes);
    for (char **word = words; *word; word++) {
        bool is_move = strchr(*word, '-') && strchr(*word, '/');
        g_string_append_printf(out, is_move ? "%s<span class=\"move\">%s</span>" : "%s%s",
                               word == words ? "" : " ", *word);
    }
    g_string_append_printf(out, "</%s>\n", tag);
}

static void add_canvas(GString *out, amz_canvas *canvas)
{
    g_autofree char *svg = amz_canvas_finish(canvas);
    g_string_append(out, svg);
}

static GString *open_page(const amz_game *record, const char *default_title)
{
    g_autofree char *named = amz_words_title(record);
    const char *title = named ? named : default_title;
    GString *out =
        g_string_new("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                     "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                     "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                     "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n");
    add_text(out, "title", "", g_strdup(title));
    g_string_append_printf(out, "<style>\n%s</style>\n</head>\n<body>\n", amz_page_style);
    add_text(out, "h1", "", g_strdup(title));
    return g_string_append(out, "<main>\n<div class=\"boards\">\n");
}

static char *close_page(GString *out, const char *script)
{
    g_string_append(out, "<p class=\"aside\">Values count spare moves, and Black is positive. A "
                         "win by 2 means that the winner could give the loser 2 free moves and "
                         "still win. Everything is proved unless it is called an estimate.</p>\n"
                         "</div>\n</main>\n");
    if (script)
        g_string_append_printf(out, "<script>\n%s</script>\n", script);
    return g_string_free(g_string_append(out, "</body>\n</html>\n"), false);
}

static void add_scene(GString *out, const amz_scene *scene)
{
    const amz_sum *sum = &scene->survey->sum;
    amz_point size = amz_scene_size(scene);
    g_autofree char *position = amz_board_to_string(&sum->boards[scene->board]);
    amz_canvas *canvas = amz_canvas_new(AMZ_SVG, size.x, size.y, position);
    amz_scene_draw(scene, canvas, (amz_point){0, 0});
    g_string_append_printf(out, "<figure style=\"max-width:%dpx\">\n",
                           (int)(size.x * MOST_BOARD_ZOOM));
    if (sum->count > 1)
        add_text(out, "figcaption", "", g_strdup_printf("Board %zu", scene->board + 1));
    add_canvas(out, canvas);
    g_string_append(out, "</figure>\n");
}

static void add_key(GString *out, unsigned symbols)
{
    if (!symbols)
        return;
    const amz_point corner = {0, 0};
    amz_canvas *canvas = amz_canvas_new(
        AMZ_SVG, STRIP_WIDTH, amz_key_draw(symbols, NULL, corner, STRIP_WIDTH), "Key to the board");
    amz_key_draw(symbols, canvas, corner, STRIP_WIDTH);
    add_canvas(out, canvas);
}

static void add_rooms(GString *out, const amz_survey *survey, const amz_report_context *context)
{
    g_string_append(out, "<h2>Rooms</h2>\n<table>\n<thead><tr>\n");
    for (amz_column column = 0; column < AMZ_COLUMN_COUNT; column++)
        add_text(out, "th", "", g_strdup(amz_words_heading(column)));
    g_string_append(out, "</tr></thead>\n<tbody>\n");
    for (size_t i = 0; i < survey->room_count; i++) {
        g_auto(GStrv) row = amz_words_room(&survey->rooms[i], context);
        g_autofree char *tint = g_strdup_printf(" scope=\"row\" style=\"background:#%06x\"",
                                                amz_room_tint(&survey->rooms[i]) & 0xffffff);
        g_string_append(out, "<tr>\n");
        for (amz_column column = 0; column < AMZ_COLUMN_COUNT; column++)
            add_text(out, column ? "td" : "th", column ? "" : tint, g_strdup(row[column]));
        g_string_append(out, "</tr>\n");
    }
    g_string_append(out, "</tbody>\n</table>\n");
}

// Numbers are left out: their thermographs are bare masts. `graph` may be NULL.
static void add_thermograph(GString *out, const char *name, const cgt_thermograph *graph,
                            cgt_store *store)
{
    if (!graph || cgt_number_compare(store, graph->temperature, CGT_ZERO) < 0)
        return;
    amz_plot plot = {.store = store, .graphs = (const cgt_thermograph *[]){graph}, .count = 1};
    amz_canvas *canvas = amz_canvas_new(AMZ_SVG, GRAPH_WIDTH, GRAPH_HEIGHT, name);
    amz_plot_draw(&plot, canvas, (amz_point){0, 0}, GRAPH_WIDTH, GRAPH_HEIGHT);
    g_string_append(out, "<figure>\n");
    add_text(out, "figcaption", "", g_strdup(name));
    add_canvas(out, canvas);
    g_string_append(out, "</figure>\n");
}

static void add_thermographs(GString *out, const amz_analysis *analysis,
                             cgt_thermometer *thermometer)
{
    cgt_store *store = cgt_thermometer_store(thermometer);
    g_autoptr(GString) graphs = g_string_new(NULL);
    for (size_t i = 0; i < analysis->survey.room_count; i++) {
        const amz_survey_room *room = &analysis->survey.rooms[i];
        g_autofree char *name = g_strconcat("Room ", room->label.text, NULL);
        add_thermograph(graphs, name, room->facts.thermograph, store);
    }
    if (amz_analysis_is_thermal(analysis, store) && analysis->value != CGT_NONE) {
        g_autoptr(cgt_thermograph) graph = cgt_thermograph_new(thermometer, analysis->value);
        add_thermograph(graphs, "The sum", graph, store);
    }
    if (graphs->len)
        g_string_append_printf(out, "<h2>Thermographs</h2>\n<div class=\"graphs\">\n%s</div>\n",
                               graphs->str);
}

static void add_analysis(GString *out, const amz_analysis *analysis,
                         const amz_report_context *context)
{
    cgt_store *store = cgt_thermometer_store(context->thermometer);
    add_rooms(out, &analysis->survey, context);
    for (size_t i = 0; i < analysis->survey.room_count; i++)
        add_text(out, "p", " class=\"full\"",
                 amz_words_in_full(analysis, &analysis->survey.rooms[i], context));
    add_text(out, "p", "", amz_words_sum(analysis, context));
    add_text(out, "p", "", amz_words_hottest(&analysis->survey, store));
    add_text(out, "p", "", amz_words_thermal(analysis, store));
    for (size_t side = 0; side < analysis->side_count; side++)
        add_prose(out, "p", "", amz_words_orthodox(analysis, side, store));
    add_thermographs(out, analysis, context->thermometer);
}

static void add_verdicts(GString *out, const amz_analysis *analysis)
{
    for (size_t side = 0; side < analysis->side_count; side++)
        add_prose(out, "p", " class=\"verdict\"", amz_words_verdict(analysis, side));
}

char *amz_analysis_page(const amz_analysis *analysis, const amz_report_context *context)
{
    GString *out = open_page(context->record, "Amazons analysis");
    unsigned symbols = 0;
    for (size_t board = 0; board < analysis->survey.sum.count; board++) {
        amz_scene scene =
            amz_analysis_scene(analysis, board, cgt_thermometer_store(context->thermometer));
        symbols |= amz_scene_symbols(&scene);
        add_scene(out, &scene);
    }
    add_key(out, symbols);
    g_string_append(out, "</div>\n<div>\n");
    add_verdicts(out, analysis);
    add_analysis(out, analysis, context);
    return close_page(out, NULL);
}

static void open_ply(GString *out, size_t ply, const amz_report_context *context)
{
    g_string_append_printf(out, "<section data-ply=\"%zu\"%s>\n", ply,
                           ply == context->ply ? "" : " hidden");
}

// Returns the symbols that it used.
static unsigned add_boards(GString *out, const amz_review *review, amz_analysis *const *positions,
                           const amz_report_context *context)
{
    cgt_store *store = cgt_thermometer_store(context->thermometer);
    unsigned symbols = 0;
    for (size_t ply = 0; ply <= review->length; ply++) {
        const amz_key_move *next = amz_review_key_move(review, ply + 1);
        amz_scene scene = next ? amz_key_move_scene(positions[ply], review, next, store)
                               : amz_analysis_scene(positions[ply], 0, store);
        if (ply > 0)
            scene.moves[scene.move_count++] = (amz_marked_move){
                g_array_index(context->record->moves, amz_move, ply - 1), AMZ_MARK_PLAYED};
        symbols |= amz_scene_symbols(&scene);
        open_ply(out, ply, context);
        add_scene(out, &scene);
        g_string_append(out, "</section>\n");
    }
    return symbols;
}

static void add_controls(GString *out, size_t length, size_t ply)
{
    const char *const labels[] = {"First position", "Previous move", "Next move", "Last position"};
    const char *const signs[] = {"&laquo;", "&lsaquo;", "&rsaquo;", "&raquo;"};
    const long steps[] = {-(long)length, -1, 1, (long)length};
    g_string_append(out, "<nav hidden>\n");
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        if (i == 2)
            g_string_append_printf(out,
                                   "<input id=\"ply\" type=\"range\" aria-label=\"Ply\" min=\"0\" "
                                   "max=\"%zu\" value=\"%zu\">\n",
                                   length, ply);
        g_string_append_printf(out, "<button data-step=\"%ld\" aria-label=\"%s\">%s</button>\n",
                               steps[i], labels[i], signs[i]);
    }
    g_string_append(out, "</nav>\n");
}

static void add_chart(GString *out, const amz_review *review)
{
    amz_canvas *canvas =
        amz_canvas_new(AMZ_SVG, STRIP_WIDTH, AMZ_CHART_HEIGHT, "The margin at each ply");
    amz_chart_draw(review, canvas, (amz_point){0, 0}, STRIP_WIDTH);
    g_string_append(out, "<div id=\"chart\">\n");
    add_canvas(out, canvas);
    g_string_append_printf(
        out,
        "<div id=\"plot\" style=\"left:calc(100%%*%d/%d);right:calc(100%%*%d/%d)\">"
        "<div id=\"cursor\"></div></div>\n</div>\n",
        (int)AMZ_CHART_LEFT, (int)STRIP_WIDTH, (int)AMZ_CHART_RIGHT, (int)STRIP_WIDTH);
}

static void add_ply(GString *out, const amz_review *review, const amz_analysis *analysis,
                    size_t ply, const amz_report_context *context)
{
    open_ply(out, ply, context);
    add_text(out, "h2", "", amz_words_ply(context->record, ply));
    add_text(out, "blockquote", "", g_strdup(amz_game_comment(context->record, ply)));
    add_verdicts(out, analysis);
    for (size_t move = ply; move <= ply + 1; move++) {
        const amz_key_move *key = amz_review_key_move(review, move);
        g_autofree char *words = key ? amz_words_key_move(review, key) : NULL;
        if (words)
            add_prose(
                out, "p", " class=\"mistake\"",
                g_strconcat(move == ply ? "The last move: " : "The next move: ", words, NULL));
    }
    add_analysis(out, analysis, context);
    g_string_append(out, "</section>\n");
}

// Each links to the position before it, where the board shows both moves.
static void add_mistakes(GString *out, const amz_review *review)
{
    g_string_append(out, "<h2>Mistakes</h2>\n");
    add_prose(out, "p", "", amz_words_turning_point(review));
    add_text(out, "p", "", amz_words_reach(review));
    add_text(out, "p", "", g_strdup(amz_words_stop(review->stop)));
    for (guint i = 0; i < review->key_moves->len; i++) {
        const amz_key_move *key = &g_array_index(review->key_moves, amz_key_move, i);
        g_autofree char *link = g_strdup_printf(" href=\"#\" data-go=\"%zu\"", key->ply - 1);
        g_string_append(out, i ? "<li>" : "<ol>\n<li>");
        add_prose(out, "a", link, amz_words_key_move(review, key));
        g_string_append(out, i + 1 < review->key_moves->len ? "</li>\n" : "</li>\n</ol>\n");
    }
    add_prose(out, "p", "", amz_words_other_mistakes(review));
}

char *amz_review_page(const amz_review *review, amz_analysis *const *positions,
                      const amz_report_context *context)
{
    GString *out = open_page(context->record, "Amazons game review");
    unsigned symbols = add_boards(out, review, positions, context);
    add_controls(out, review->length, context->ply);
    add_chart(out, review);
    add_key(out, symbols);
    g_string_append(out, "</div>\n<div>\n");
    for (size_t ply = 0; ply <= review->length; ply++)
        add_ply(out, review, positions[ply], ply, context);
    add_mistakes(out, review);
    return close_page(out, amz_page_script);
}
