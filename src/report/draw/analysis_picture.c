#include "src/report/draw/analysis_picture.h"

#include "src/report/draw/margin_chart.h"
#include "src/report/review/review_words.h"

#include <math.h>

#define PADDING 12.0
#define GAP 16.0
#define LINE 17.0
#define PANEL_WIDTH 300.0
#define PANEL_VALUE_LENGTH 16
#define MISTAKES_ACROSS 2
// On paper a review is laid out this wide and scaled down, so that two boards fit a page.
#define PAPER_REVIEW_WIDTH 460.0

static const amz_font BODY = {.size = 12, .colour = AMZ_INK, .align = AMZ_ALIGN_LEFT};
static const amz_font HEADING = {
    .size = 12, .colour = AMZ_INK, .align = AMZ_ALIGN_LEFT, .bold = true};

// Things stacked downwards. A picture is laid out twice: first with no canvas, to find its size.
typedef struct {
    amz_canvas *canvas;
    amz_point at;
    double width;
    bool is_alone; // nothing stands beside it, so a page may end anywhere down it
} column;

typedef struct {
    const amz_analysis *analysis;
    const amz_review *review;
    amz_analysis *const *positions;
    const amz_report_context *context;
    cgt_store *store;
    bool on_paper; // a page is narrow, so everything goes in one column
} subject;

// Moves down past something of this size that has been drawn.
static void advance(column *place, double width, double height)
{
    place->at.y += height;
    if (place->canvas && place->is_alone)
        amz_canvas_break(
            place->canvas,
            (amz_point){place->at.x + fmax(width, place->width) + PADDING, place->at.y});
}

static void write_line(column *place, const char *text, amz_font font)
{
    if (place->canvas)
        amz_canvas_text(place->canvas, (amz_point){place->at.x, place->at.y + LINE / 2}, text,
                        font);
    advance(place, 0, LINE);
}

// Takes over `text`, which may be NULL.
static void write_paragraph(column *place, char *text, amz_font font)
{
    if (!text)
        return;
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    g_autoptr(GString) line = g_string_new(NULL);
    for (char **word = words; *word; word++) {
        size_t fitting = line->len;
        g_string_append_printf(line, "%s%s", fitting ? " " : "", *word);
        if (fitting && amz_text_width(line->str, font) > place->width) {
            write_line(place, g_string_truncate(line, fitting)->str, font);
            g_string_assign(line, *word);
        }
        // A word that is longer than a line, as a value may be, is cut.
        while (amz_text_width(line->str, font) > place->width) {
            g_autofree char *start =
                g_utf8_substring(line->str, 0, (glong)(place->width / amz_text_width("0", font)));
            write_line(place, start, font);
            g_string_erase(line, 0, (gssize)strlen(start));
        }
    }
    write_line(place, line->str, font);
    place->at.y += LINE / 3;
    g_free(text);
}

// One board of an analysis, with the verdicts' moves.
static amz_scene analysis_scene(const amz_analysis *analysis, size_t board, cgt_store *store)
{
    amz_scene scene = {
        .survey = &analysis->survey, .board = board, .store = store, .owners = analysis->owners};
    for (size_t side = 0; side < analysis->side_count; side++) {
        const amz_verdict *verdict = &analysis->verdicts[side];
        const amz_candidate *first = amz_first_candidate(&analysis->outlooks[side]);
        bool is_proved = verdict->has_move &&
                         (verdict->lead.min >= 0 || amz_verdict_meets(verdict, AMZ_GOAL_MARGIN));
        const amz_sum_move *move = is_proved ? &verdict->move : first ? first->line : NULL;
        if (move && move->board == board)
            scene.moves[scene.move_count++] =
                (amz_marked_move){move->move, is_proved ? AMZ_MARK_BEST : AMZ_MARK_SUGGESTED};
    }
    return scene;
}

// `before` is the analysis of the position before the move.
static amz_scene key_move_scene(const amz_analysis *before, const amz_review *review,
                                const amz_key_move *key, cgt_store *store)
{
    amz_mark better = amz_review_mistake(review, key->ply) ? AMZ_MARK_BEST : AMZ_MARK_SUGGESTED;
    return (amz_scene){
        .survey = &before->survey,
        .store = store,
        .moves = {{key->moves.better, better}, {key->moves.played, AMZ_MARK_MISTAKE}},
        .move_count = 2,
    };
}

static void place_scene(column *place, const amz_scene *scene)
{
    if (place->canvas)
        amz_scene_draw(scene, place->canvas, place->at);
    advance(place, amz_scene_size(scene).x, amz_scene_size(scene).y + LINE / 4);
}

static void place_key(column *place, unsigned symbols)
{
    advance(place, 0, amz_key_draw(symbols, place->canvas, place->at, place->width));
}

static void draw_room_row(const column *place, const amz_survey_room *room, cgt_store *store)
{
    amz_canvas *canvas = place->canvas;
    double x = place->at.x, y = place->at.y + LINE / 2;
    amz_canvas_rectangle(
        canvas, (amz_point){x, y - 8}, 20, 16,
        (amz_pen){.fill = amz_room_tint(room), .stroke = AMZ_FAINT_INK, .width = 0.6});
    amz_canvas_text(canvas, (amz_point){x + 10, y}, room->label.text,
                    (amz_font){.size = 11, .bold = true});
    int squares = room->region->empty_count;
    g_autofree char *whose = g_strdup_printf(
        "%s, %d square%s%s", room->contested ? "contested" : amz_side_name(room->owner), squares,
        squares == 1 ? "" : "s", amz_survey_is_defective(room) ? ", defective" : "");
    amz_canvas_text(canvas, (amz_point){x + 28, y}, whose, BODY);
    g_autofree char *value =
        amz_room_value_text(room, store, amz_canvas_style(canvas), PANEL_VALUE_LENGTH);
    amz_canvas_math(canvas, (amz_point){x + place->width, y}, value,
                    (amz_font){.size = 12, .align = AMZ_ALIGN_RIGHT});
}

static void place_panel(column *place, const subject *shown)
{
    const amz_analysis *analysis = shown->analysis;
    write_paragraph(place, amz_words_title(shown->context->record), HEADING);
    write_paragraph(place, amz_words_ply(shown->context->record, shown->context->ply), BODY);
    for (size_t i = 0; i < analysis->survey.room_count; i++) {
        if (place->canvas)
            draw_room_row(place, &analysis->survey.rooms[i], shown->store);
        advance(place, 0, LINE + 3);
    }
    place->at.y += LINE / 3;
    write_paragraph(place, amz_words_sum(analysis, shown->context), BODY);
    for (size_t side = 0; side < analysis->side_count; side++)
        write_paragraph(place, amz_words_verdict(analysis, side), HEADING);
}

static amz_point lay_out_analysis(amz_canvas *canvas, const subject *shown)
{
    const amz_analysis *analysis = shown->analysis;
    size_t count = analysis->survey.sum.count;
    column boards = {
        canvas, {PADDING, PADDING}, shown->on_paper ? PANEL_WIDTH : 0, shown->on_paper};
    double widest = boards.width;
    unsigned symbols = 0;
    for (size_t board = 0; board < count; board++) {
        amz_scene scene = analysis_scene(analysis, board, shown->store);
        widest = MAX(widest, amz_scene_size(&scene).x);
        symbols |= amz_scene_symbols(&scene);
        g_autofree char *name = g_strdup_printf("Board %zu", board + 1);
        // No page may end between a board and its name.
        boards.is_alone = false;
        if (count > 1)
            write_line(&boards, name, BODY);
        boards.is_alone = shown->on_paper;
        place_scene(&boards, &scene);
    }
    if (shown->on_paper) {
        place_key(&boards, symbols);
        boards.at.y += LINE / 3;
        place_panel(&boards, shown);
        return (amz_point){widest + 2 * PADDING, boards.at.y + PADDING};
    }
    column panel = {canvas, {PADDING + widest + GAP, PADDING}, PANEL_WIDTH, false};
    place_panel(&panel, shown);
    column all = {
        canvas, {PADDING, MAX(boards.at.y, panel.at.y)}, widest + GAP + PANEL_WIDTH, true};
    place_key(&all, symbols);
    return (amz_point){all.width + 2 * PADDING, all.at.y + PADDING};
}

// Returns the symbols that it used.
static unsigned place_key_moves(column *all, const subject *shown, double each_width)
{
    const GArray *keys = shown->review->key_moves;
    unsigned symbols = 0;
    double top = all->at.y;
    for (guint i = 0; i < keys->len; i++) {
        const amz_key_move *key = &g_array_index(keys, amz_key_move, i);
        guint across = shown->on_paper ? 0 : i % MISTAKES_ACROSS;
        if (across == 0)
            top = all->at.y;
        column one = {
            all->canvas, {all->at.x + across * (each_width + GAP), top}, each_width, false};
        amz_scene scene =
            key_move_scene(shown->positions[key->ply - 1], shown->review, key, shown->store);
        symbols |= amz_scene_symbols(&scene);
        place_scene(&one, &scene);
        write_paragraph(&one, amz_words_key_move(shown->review, key), BODY);
        advance(all, 0, MAX(one.at.y - all->at.y, 0));
    }
    return symbols;
}

static amz_point lay_out_review(amz_canvas *canvas, const subject *shown)
{
    const amz_review *review = shown->review;
    const amz_analysis *last = shown->positions[review->length];
    amz_scene scene = analysis_scene(last, 0, shown->store);
    double each_width =
        MAX(amz_scene_size(&scene).x, shown->on_paper ? PAPER_REVIEW_WIDTH : PANEL_WIDTH);
    guint across = shown->on_paper ? 1 : CLAMP(review->key_moves->len, 1, MISTAKES_ACROSS);
    column all = {canvas, {PADDING, PADDING}, across * (each_width + GAP) - GAP, true};

    write_paragraph(&all, amz_words_title(shown->context->record), HEADING);
    write_paragraph(&all, amz_words_turning_point(review), BODY);
    write_paragraph(&all, amz_words_reach(review), BODY);
    write_paragraph(&all, amz_words_other_mistakes(review), BODY);
    if (canvas)
        amz_chart_draw(review, canvas, all.at, all.width);
    advance(&all, 0, AMZ_CHART_HEIGHT + LINE / 2);
    unsigned symbols = place_key_moves(&all, shown, each_width);
    if (review->key_moves->len == 0) {
        symbols = amz_scene_symbols(&scene);
        place_scene(&all, &scene);
        write_paragraph(&all, amz_words_verdict(last, 0), BODY);
    }
    place_key(&all, symbols);
    return (amz_point){all.width + 2 * PADDING, all.at.y + PADDING};
}

// Takes over `title`.
static char *draw(amz_point (*lay_out)(amz_canvas *, const subject *), const subject *shown,
                  amz_picture_format format, char *title)
{
    amz_point size = lay_out(NULL, shown);
    amz_canvas *canvas = amz_canvas_new(format, size.x, size.y, title);
    g_free(title);
    lay_out(canvas, shown);
    return amz_canvas_finish(canvas);
}

char *amz_analysis_picture(const amz_analysis *analysis, const amz_report_context *context,
                           amz_picture_format format)
{
    subject shown = {.analysis = analysis,
                     .context = context,
                     .store = cgt_thermometer_store(context->thermometer),
                     .on_paper = format == AMZ_TIKZ};
    return draw(lay_out_analysis, &shown, format, amz_words_verdict(analysis, 0));
}

char *amz_review_picture(const amz_review *review, amz_analysis *const *positions,
                         const amz_report_context *context, amz_picture_format format)
{
    subject shown = {.review = review,
                     .positions = positions,
                     .context = context,
                     .store = cgt_thermometer_store(context->thermometer),
                     .on_paper = format == AMZ_TIKZ};
    return draw(lay_out_review, &shown, format, amz_words_reach(review));
}
