#include "src/report/html/analysis_view.h"

#include "src/api/objects.h"
#include "src/report/html/room_view.h"
#include "src/report/json/analysis_json.h"
#include "src/report/text/heat_words.h"
#include "src/report/text/orthodox_words.h"

json_t *amz_line_view(amz_sum sum, const amz_sum_move *moves, size_t count)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < count; i++)
        g_string_append_printf(names, "%s%s", i ? " " : "", amz_sum_move_name(sum, moves[i]).text);
    return json_string(names->str);
}

// ---- Verdicts

static bool names_winner(amz_range lead)
{
    return lead.min >= 0 || lead.max < 0;
}

static const char *kind_of(amz_range lead)
{
    return lead.min == lead.max ? "exact" : names_winner(lead) ? "range" : "estimate";
}

// Black is positive, and a win by n counts as n + 1/2, so that the sign names the leader.
static json_t *score_view(cgt_side mover, double lead)
{
    return amz_estimate_json(mover == AMZ_BLACK ? lead + 0.5 : -lead - 0.5);
}

static json_t *candidates_view(amz_sum sum, cgt_side mover, const GArray *candidates)
{
    json_t *views = json_array();
    for (guint i = 0; candidates && i < candidates->len; i++) {
        const amz_candidate *candidate = &g_array_index(candidates, amz_candidate, i);
        g_autofree char *badge = amz_words_badge(mover, candidate->lead, candidate->estimate);
        g_autofree char *lead = amz_words_candidate_lead(mover, candidate);
        json_array_append_new(
            views,
            json_pack("{ss ss ss so}", "kind", kind_of(candidate->lead), "badge", badge, "lead",
                      lead, "line", amz_line_view(sum, candidate->line, candidate->line_length)));
    }
    return views;
}

static json_t *winning_view(amz_sum sum, const amz_advice *advice)
{
    if (!advice->winning_moves)
        return NULL;
    json_t *by_margin = json_array(), *group = NULL;
    for (guint i = 0; i < advice->winning_moves->len; i++) {
        const amz_choice *choice = &g_array_index(advice->winning_moves, amz_choice, i);
        g_autofree char *margin = amz_words_range(choice->lead);
        if (g_strcmp0(margin, json_string_value(json_array_get(group, 0))) != 0)
            json_array_append_new(by_margin, group = json_pack("[s]", margin));
        json_array_append_new(group, amz_line_view(sum, &choice->move, 1));
    }
    return json_pack("{so sI}", "by_margin", by_margin, "undecided",
                     (json_int_t)advice->undecided_moves);
}

static json_t *best_play_view(amz_sum sum, const amz_advice *advice)
{
    if (!advice->line)
        return NULL;
    return json_pack("{so sb}", "line",
                     amz_line_view(sum, (const void *)advice->line->data, advice->line->len),
                     "is_complete", advice->line_is_complete);
}

static json_t *verdict_view(const amz_analysis *analysis, size_t side)
{
    const amz_verdict *verdict = &analysis->verdicts[side];
    const amz_outlook *outlook = &analysis->outlooks[side];
    amz_sum sum = analysis->survey.sum;
    cgt_side mover = verdict->to_move;
    bool is_black = mover == AMZ_BLACK;
    g_autofree char *headline = names_winner(verdict->lead)
                                    ? amz_words_result(mover, verdict->lead)
                                    : amz_words_estimate(mover, outlook->lead);
    g_autofree char *text = amz_words_verdict(analysis, side);
    // clang-format off
    return json_pack("{ss ss ss ss so so so so so* so*}",
        "to_move", amz_side_key(mover),
        "kind", kind_of(verdict->lead),
        "headline", headline,
        "text", text,
        "score", score_view(mover, outlook->lead),
        "min", score_view(mover, is_black ? verdict->lead.min : verdict->lead.max),
        "max", score_view(mover, is_black ? verdict->lead.max : verdict->lead.min),
        "candidates", candidates_view(sum, mover, outlook->candidates),
        "winning", winning_view(sum, &analysis->advice[side]),
        "best_play", best_play_view(sum, &analysis->advice[side]));
    // clang-format on
}

// ---- Rooms

// The contested squares that are expected to fall to a side.
static void put_ground(json_t *view, const amz_analysis *analysis, const amz_survey_room *room,
                       cgt_side side)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < analysis->owners->len; i++) {
        const amz_owner *owner = &g_array_index(analysis->owners, amz_owner, i);
        if ((side == AMZ_BLACK ? owner->share : -owner->share) >= AMZ_LIKELY_SHARE &&
            amz_survey_room_at(&analysis->survey, owner->board, owner->square) == room)
            g_string_append_printf(names, " %s", amz_square_name(owner->square).text);
    }
    if (names->len)
        json_object_set_new(view, side == AMZ_BLACK ? "black_ground" : "white_ground",
                            json_string(names->str + 1));
}

static json_t *rooms_view(const amz_analysis *analysis, const amz_report_context *context)
{
    const amz_survey *survey = &analysis->survey;
    json_t *rooms = json_array();
    for (size_t i = 0; i < survey->room_count; i++) {
        json_t *view = amz_room_view(survey, &survey->rooms[i], context);
        put_ground(view, analysis, &survey->rooms[i], AMZ_BLACK);
        put_ground(view, analysis, &survey->rooms[i], AMZ_WHITE);
        json_array_append_new(rooms, view);
    }
    return rooms;
}

static bool rooms_are_finished(const amz_survey *survey)
{
    for (size_t i = 0; i < survey->room_count; i++) {
        const amz_survey_room *room = &survey->rooms[i];
        if (!room->contested && room->region->fits && !room->fill)
            return false;
    }
    return amz_survey_is_valued(survey) && amz_survey_has_thermographs(survey);
}

// ---- The whole

json_t *amz_analysis_view(const amz_analysis *analysis, const amz_report_context *context)
{
    cgt_store *store = cgt_thermometer_store(context->thermometer);
    json_t *verdicts = json_array(), *notes = json_array();
    bool is_final = rooms_are_finished(&analysis->survey);
    if (analysis->survey.room_count > 1)
        amz_json_add_text(notes, amz_words_in_full(analysis, NULL, context));
    amz_json_add_text(notes, amz_words_hottest(&analysis->survey, store));
    amz_json_add_text(notes, amz_words_thermal(analysis, store));
    for (size_t side = 0; side < analysis->side_count; side++) {
        json_array_append_new(verdicts, verdict_view(analysis, side));
        amz_json_add_text(notes, amz_words_orthodox(analysis, side, store));
        is_final &= amz_outlook_is_exact(&analysis->outlooks[side]) &&
                    amz_verdict_meets(&analysis->verdicts[side], AMZ_GOAL_MARGIN);
    }
    g_autofree char *sum = amz_words_sum(analysis, context);
    g_autofree char *why = amz_words_sum_to_margin(analysis, store);
    return json_pack("{so so ss ss* so sb}", "verdicts", verdicts, "rooms",
                     rooms_view(analysis, context), "sum", sum, "why", why, "notes", notes,
                     "is_final", is_final);
}

char *amazons_analysis_view(const amazons_analysis *analysis)
{
    amazons_context *context = analysis->context;
    amazons_context_begin(context);
    json_t *view = amz_analysis_view(
        analysis->facts, &(amz_report_context){.thermometer = context->analyser->thermometer});
    amazons_context_end(context);
    return amz_json_text(view);
}
