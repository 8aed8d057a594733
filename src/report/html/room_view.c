#include "src/report/html/room_view.h"

#include "cgt/core/number.h"
#include "src/api/context.h"
#include "src/api/convert.h"
#include "src/report/html/game_view.h"
#include "src/report/json/analysis_json.h"
#include "src/report/text/explanation_text.h"
#include "src/report/text/heat_words.h"
#include "src/report/text/value.h"
#include "src/sum/explain/explain.h"

#define MOST_MOVES 4

// Of the limit for one room. What the first three steps leave goes to estimates of its best moves.
#define WALLS_SHARE 0.4
#define VALUE_SHARE_LEFT 0.35
#define MOVES_SHARE_LEFT 0.5

static json_t *squares_view(const GArray *squares)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < squares->len; i++)
        g_string_append_printf(names, "%s%s", i ? " " : "",
                               amz_square_name(g_array_index(squares, amz_square, i)).text);
    return names->len ? json_string(names->str) : NULL;
}

static json_t *fill_view(const GArray *fill)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; fill && i < fill->len; i++)
        g_string_append_printf(names, "%s%s", i ? " " : "",
                               amz_move_name(g_array_index(fill, amz_move, i)).text);
    return names->len ? json_string(names->str) : NULL;
}

// A number's thermograph is a bare mast, and is left out.
static void put_walls(json_t *view, const amz_room_facts *facts, cgt_store *store)
{
    const cgt_thermograph *graph = facts->thermograph;
    if (!graph || cgt_number_compare(store, graph->temperature, CGT_ZERO) < 0)
        return;
    json_t *walls = json_array(), *stops = json_array();
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        json_t *wall = json_array();
        for (guint i = 0; i < graph->walls[side]->len; i++) {
            cgt_point point = g_array_index(graph->walls[side], cgt_point, i);
            json_array_append_new(wall, json_pack("[oo]", amz_number_json(store, point.value),
                                                  amz_number_json(store, point.temperature)));
        }
        json_array_append_new(walls, wall);
        amz_json_add_text(stops, amz_words_span(store, facts->spans.stops[side], CGT_ASCII));
    }
    json_object_set_new(view, "walls", walls);
    json_object_set_new(view, "stops", stops);
}

json_t *amz_room_view(const amz_survey *survey, const amz_survey_room *room,
                      const amz_report_context *context)
{
    const amz_room_facts *facts = &room->facts;
    g_auto(GStrv) row = amz_words_room(room, context);
    g_autofree char *in_full = amz_words_in_full(NULL, room, context);
    const char *notes = row[AMZ_COLUMN_NOTES];
    json_t *view = amz_room_outline(survey, room);
    // clang-format off
    json_object_update_new(view, json_pack("{si ss ss ss ss ss* ss* so* so* so*}",
        "size", room->region->empty_count,
        "kind", facts->value != CGT_NONE ? "exact"
                : amz_range_is_telling(facts->bounds) ? "range" : "estimate",
        "value", row[AMZ_COLUMN_VALUE],
        "mean", row[AMZ_COLUMN_MEAN],
        "temperature", row[AMZ_COLUMN_TEMPERATURE],
        "notes", *notes ? notes : NULL,
        "in_full", in_full,
        "fill", fill_view(room->fill),
        "wasted", squares_view(room->wasted),
        "blockers", squares_view(room->blockers)));
    // clang-format on
    put_walls(view, facts, cgt_thermometer_store(context->thermometer));
    return view;
}

// ---- Its moves

static json_t *explained_side(const amz_explanation *explanation, cgt_side side)
{
    const GPtrArray *groups = explanation->rooms->sides[side].groups;
    json_t *moves = json_array();
    // The moves that make the wall come first.
    for (int makes_wall = 1; makes_wall >= 0; makes_wall--)
        for (guint i = 0; i < groups->len && json_array_size(moves) < MOST_MOVES; i++) {
            const amz_move_group *group = amz_group_at(groups, i);
            if (group->role == AMZ_ROLE_DOMINATED || (group->best_at->len > 0) != makes_wall)
                continue;
            g_autofree char *words = amz_words_group(explanation, group);
            json_array_append_new(
                moves, json_pack("[ss]", amz_move_name(amz_group_move(group).move).text, words));
        }
    return moves;
}

json_t *amz_room_moves_view(amz_analyser *analyser, cgt_limit limit, const amz_survey *survey,
                            const amz_survey_room *room)
{
    amz_board board =
        amz_region_alone(&survey->sum.boards[room->board], &survey->cuts[room->board], room->index);
    g_autoptr(amz_position) alone = amz_position_new((amz_sum){&board, 1});
    g_autoptr(amz_explanation) explanation = amz_explain(analyser, limit, alone);
    if (explanation->rooms->stop != CGT_RUNNING)
        return NULL;
    return json_pack("{so so}", "black", explained_side(explanation, AMZ_BLACK), "white",
                     explained_side(explanation, AMZ_WHITE));
}

static json_t *estimated_side(amz_analyser *analyser, cgt_limit limit, amz_sum room, cgt_side side)
{
    amz_verdict verdict = amz_verdict_unknown(room, side);
    amz_outlook outlook = amz_choose_move(analyser, limit, room, &verdict, MOST_MOVES - 1);
    json_t *moves = json_array();
    for (guint i = 0; i < outlook.candidates->len; i++) {
        const amz_candidate *found = &g_array_index(outlook.candidates, amz_candidate, i);
        g_autofree char *lead = amz_words_lead(side, found->lead, found->estimate);
        json_array_append_new(moves, json_pack("[ss+]", amz_move_name(found->line->move).text,
                                               "in this room alone: ", lead));
    }
    amz_outlook_clear(&outlook);
    return moves;
}

static json_t *moves_within(amz_analyser *analyser, cgt_limit limit, const amz_survey *survey)
{
    json_t *moves = survey->rooms->facts.value == CGT_NONE
                        ? NULL
                        : amz_room_moves_view(analyser, cgt_limit_share(limit, MOVES_SHARE_LEFT),
                                              survey, survey->rooms);
    if (moves)
        return moves;
    json_t *black = estimated_side(analyser, cgt_limit_share(limit, 0.5), survey->sum, AMZ_BLACK);
    return json_pack("{so so sb}", "black", black, "white",
                     estimated_side(analyser, limit, survey->sum, AMZ_WHITE), "are_estimated",
                     true);
}

typedef struct {
    amz_sum room;
    json_t *view;
} question;

static cgt_stop study(amz_analyser *analyser, cgt_limit limit, void *data, GError **error)
{
    question *asked = data;
    amz_survey survey;
    amz_survey_init(&survey, analyser, asked->room);
    if (amz_require(survey.room_count == 1, "the position is not one room", error)) {
        cgt_limit for_values = amz_limit_for_values(limit);
        amz_survey_measure(&survey, analyser, cgt_limit_share(for_values, WALLS_SHARE), INT_MAX);
        amz_survey_value(&survey, analyser, cgt_limit_share(for_values, VALUE_SHARE_LEFT), INT_MAX);
        amz_survey_fill(&survey, analyser, limit, true);
        asked->view = amz_room_view(&survey, survey.rooms,
                                    &(amz_report_context){.thermometer = analyser->thermometer});
        if (survey.rooms->contested)
            json_object_set_new(asked->view, "moves", moves_within(analyser, limit, &survey));
    }
    amz_survey_clear(&survey);
    return CGT_RUNNING;
}

char *amazons_room_view(amazons_context *context, const amazons_position *room, GError **error)
{
    question asked = {amz_position_sum(room), NULL};
    if (amz_context_admit(context, asked.room, error) &&
        amz_context_run(context, study, &asked, error))
        return amz_json_text(asked.view);
    json_decref(asked.view);
    return NULL;
}
