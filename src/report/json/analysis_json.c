#include "src/report/json/analysis_json.h"

#include "cgt/notation/describe.h"
#include "src/report/text/game_words.h"
#include "src/report/text/thermograph.h"
#include "src/sum/hottest.h"

#include <math.h>

static void put(json_t *object, const char *key, json_t *value)
{
    json_object_set_new(object, key, value);
}

// Takes over `text`, which may be NULL.
static json_t *owned_string(char *text)
{
    json_t *string = text ? json_string(text) : json_null();
    g_free(text);
    return string;
}

static json_t *integer_if(bool known, json_int_t value)
{
    return known ? json_integer(value) : json_null();
}

static json_t *game_json(cgt_store *store, cgt_game game)
{
    return owned_string(cgt_write(store, game, CGT_ASCII, CGT_MAX_TEXT));
}

static json_t *value_json(cgt_game value, const amz_report_context *context)
{
    cgt_store *store = cgt_thermometer_store(context->thermometer);
    return context->shared && value != CGT_NONE
               ? owned_string(cgt_write_shared(store, value, CGT_ASCII))
               : game_json(store, value);
}

static json_t *move_json(amz_move move)
{
    return json_string(amz_move_name(move).text);
}

static json_t *position_json(amz_mixed_sum sum)
{
    return owned_string(amz_words_mixed_sum(sum));
}

json_t *amz_stop_json(cgt_stop stop)
{
    static const char *const names[] = {
        [CGT_OUT_OF_TIME] = "time",   [CGT_OUT_OF_MEMORY] = "memory", [CGT_TOO_DEEP] = "depth",
        [CGT_OUT_OF_NODES] = "nodes", [CGT_CANCELLED] = "interrupt",  [CGT_TOO_LARGE] = "size",
    };
    return stop == CGT_RUNNING ? json_null() : json_string(names[stop]);
}

// `move` may be NULL.
json_t *amz_put_move(json_t *object, amz_mixed_sum sum, const amz_sum_move *move)
{
    bool in_game = move && amz_is_game_move(*move), on_board = move && !in_game;
    put(object, "move",
        on_board ? move_json(move->move)
                 : owned_string(in_game ? amz_words_mixed_move(sum, *move) : NULL));
    if (sum.boards.count > 1)
        put(object, "board", on_board ? json_integer((json_int_t)move->board + 1) : json_null());
    if (in_game) {
        put(object, "abstract_game", json_string(amz_game_label(amz_moved_game(sum, *move)).text));
        put(object, "option", owned_string(amz_words_game(sum.store, amz_chosen_option(*move))));
    }
    return object;
}

static json_t *put_result(json_t *object, cgt_side mover, amz_range lead)
{
    cgt_side winner = mover;
    amz_range margin = {0, 0};
    bool proved =
        amz_verdict_winner(&(amz_verdict){.to_move = mover, .lead = lead}, &winner, &margin);
    put(object, "winner", proved ? json_string(amz_side_key(winner)) : json_null());
    put(object, "margin_min", integer_if(proved, margin.min));
    put(object, "margin_max", integer_if(proved, margin.max));
    return object;
}

json_t *amz_estimate_json(double estimate)
{
    // Adding 0 turns -0 into 0.
    return json_real(round(estimate * 100) / 100 + 0.0);
}

json_t *amz_verdict_json(amz_mixed_sum sum, const amz_verdict *verdict, const amz_outlook *outlook)
{
    json_t *object = json_pack("{ss}", "to_move", amz_side_key(verdict->to_move));
    bool has_move = verdict->has_move && amz_verdict_meets(verdict, AMZ_GOAL_WINNER);
    put_result(object, verdict->to_move, verdict->lead);
    amz_put_move(object, sum, has_move ? &verdict->move : NULL);
    put(object, "lead_min", json_integer(verdict->lead.min));
    put(object, "lead_max", json_integer(verdict->lead.max));
    bool is_exact = amz_verdict_meets(verdict, AMZ_GOAL_MARGIN);
    put(object, "estimated_lead", integer_if(!is_exact, (json_int_t)floor(outlook->lead + 0.5)));
    put(object, "estimated_error", is_exact ? json_null() : amz_estimate_json(outlook->error));
    return object;
}

static json_t *squares_json(const GArray *squares)
{
    json_t *array = json_array();
    for (guint i = 0; i < squares->len; i++)
        json_array_append_new(
            array, json_string(amz_square_name(g_array_index(squares, amz_square, i)).text));
    return array;
}

static json_t *amazons_json(const amz_survey *survey, const amz_survey_room *room, cgt_side side)
{
    const amz_board *board = &survey->sum.boards[room->board];
    const amz_cut *cut = &survey->cuts[room->board];
    g_autoptr(GArray) squares = g_array_new(false, false, sizeof(amz_square));
    for (amz_square at = {0, 0}; at.file < board->width; at.file++)
        for (at.rank = 0; at.rank < board->height; at.rank++)
            if (amz_board_at(board, at) == amz_amazon_of(side) &&
                cut->region_at[at.rank][at.file] == (int)room->index)
                g_array_append_val(squares, at);
    return squares_json(squares);
}

static json_t *fill_json(const GArray *fill)
{
    json_t *array = fill ? json_array() : json_null();
    for (guint i = 0; fill && i < fill->len; i++)
        json_array_append_new(array, move_json(g_array_index(fill, amz_move, i)));
    return array;
}

static void put_facts(json_t *object, const amz_room_facts *facts,
                      const amz_report_context *context)
{
    cgt_store *store = cgt_thermometer_store(context->thermometer);
    put(object, "value", value_json(facts->value, context));
    put(object, "kind",
        facts->value != CGT_NONE ? json_string(cgt_kind_name(cgt_kind_of(store, facts->value)))
                                 : json_null());
    json_object_update_new(object, amz_heat_json(store, facts));
    put(object, "value_min", json_integer(facts->bounds.min));
    put(object, "value_max", json_integer(facts->bounds.max));
}

static json_t *abstract_games_json(const amz_survey *survey, const amz_report_context *context)
{
    json_t *array = json_array();
    for (size_t i = 0; i < survey->game_count; i++) {
        json_t *object = json_pack("{ss}", "label", amz_game_label(i).text);
        put_facts(object, &survey->game_facts[i], context);
        json_array_append_new(array, object);
    }
    return array;
}

static json_t *owners_json(const amz_analysis *analysis, const amz_survey_room *room)
{
    json_t *object = json_object();
    for (guint i = 0; i < analysis->owners->len; i++) {
        const amz_owner *owner = &g_array_index(analysis->owners, amz_owner, i);
        if (owner->board == room->board &&
            analysis->survey.cuts[room->board].region_at[owner->square.rank][owner->square.file] ==
                (int)room->index)
            put(object, amz_square_name(owner->square).text, amz_estimate_json(owner->share));
    }
    return object;
}

static json_t *room_json(const amz_analysis *analysis, const amz_survey_room *room,
                         const amz_report_context *context)
{
    static const char *const obstacles[] = {
        [AMZ_TOO_LARGE_FOR_BUDGET] = "budget",
        [AMZ_TOO_LARGE_FOR_EXACT_LIMIT] = "exact-limit",
        [AMZ_TOO_LARGE_FOR_BITBOARD] = "size-limit",
    };
    const amz_survey *survey = &analysis->survey;
    bool valued = room->facts.value != CGT_NONE;
    int squares = room->region->empty_count;
    json_t *object = json_pack("{ss}", "label", room->label.text);
    if (survey->sum.count > 1)
        put(object, "board", json_integer((json_int_t)room->board + 1));
    put(object, "owner", json_string(room->contested ? "contested" : amz_side_key(room->owner)));
    put(object, "position", owned_string(amz_survey_room_string(survey, room)));
    put(object, "empty_squares", json_integer(squares));
    put(object, "black_amazons", amazons_json(survey, room, AMZ_BLACK));
    put(object, "white_amazons", amazons_json(survey, room, AMZ_WHITE));
    put_facts(object, &room->facts, context);
    put(object, "too_large_for", valued ? json_null() : json_string(obstacles[room->obstacle]));
    put(object, "defect",
        integer_if(valued && !room->contested, squares - amz_survey_moves(room).min));
    put(object, "blockers", squares_json(room->blockers));
    put(object, "estimated_owners", owners_json(analysis, room));
    if (analysis->request.fill)
        put(object, "fill", fill_json(room->fill));
    return object;
}

static json_t *choice_json(amz_mixed_sum sum, cgt_side mover, const amz_choice *choice)
{
    return put_result(amz_put_move(json_object(), sum, &choice->move), mover, choice->lead);
}

static json_t *tied_move_json(const amz_survey *survey, cgt_side mover,
                              const amz_orthodox_move *tied, cgt_store *store)
{
    json_t *object = choice_json(amz_survey_mixed(survey), mover, &tied->choice);
    put(object, "room", json_string(amz_component_label(survey, tied->room).text));
    put(object, "guarantee", game_json(store, tied->guarantee));
    put(object, "is_best",
        tied->rating == AMZ_IS_UNDECIDED ? json_null() : json_boolean(tied->rating == AMZ_IS_BEST));
    return object;
}

static json_t *orthodox_json(const amz_analysis *analysis, size_t side, cgt_store *store)
{
    const amz_orthodox *orthodox = analysis->advice[side].orthodox;
    if (!orthodox)
        return json_null();
    json_t *moves = json_array();
    for (size_t i = 0; i < orthodox->count; i++)
        json_array_append_new(moves,
                              tied_move_json(&analysis->survey, analysis->verdicts[side].to_move,
                                             &orthodox->moves[i], store));
    json_t *object = json_copy(json_array_get(moves, 0));
    put(object, "guarantee_is", json_string("stop"));
    put(object, "best_by", json_string("margin"));
    put(object, "tied_moves", moves);
    put(object, "best_count", json_integer((json_int_t)orthodox->rated[AMZ_IS_BEST]));
    put(object, "undecided_count", json_integer((json_int_t)orthodox->rated[AMZ_IS_UNDECIDED]));
    return object;
}

static json_t *line_json(amz_mixed_sum sum, const amz_sum_move *moves, size_t count)
{
    json_t *line = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(line, amz_put_move(json_object(), sum, &moves[i]));
    return line;
}

static json_t *candidates_json(amz_mixed_sum sum, const GArray *candidates)
{
    json_t *array = json_array();
    for (guint i = 0; i < candidates->len; i++) {
        const amz_candidate *candidate = &g_array_index(candidates, amz_candidate, i);
        json_t *object = amz_put_move(json_object(), sum, candidate->line);
        put(object, "estimated_lead", amz_estimate_json(candidate->estimate));
        put(object, "lead_min", json_integer(candidate->lead.min));
        put(object, "lead_max", json_integer(candidate->lead.max));
        put(object, "line", line_json(sum, candidate->line, candidate->line_length));
        json_array_append_new(array, object);
    }
    return array;
}

static void put_moves(json_t *object, amz_mixed_sum sum, cgt_side mover, const amz_advice *advice)
{
    if (advice->winning_moves) {
        json_t *moves = json_array();
        for (guint i = 0; i < advice->winning_moves->len; i++)
            json_array_append_new(
                moves,
                choice_json(sum, mover, &g_array_index(advice->winning_moves, amz_choice, i)));
        put(object, "winning_moves", moves);
        put(object, "undecided_moves", json_integer((json_int_t)advice->undecided_moves));
    }
    if (advice->line) {
        put(object, "line",
            line_json(sum, (const amz_sum_move *)advice->line->data, advice->line->len));
        put(object, "line_is_complete", json_boolean(advice->line_is_complete));
    }
}

static json_t *advised_verdict_json(const amz_analysis *analysis, size_t side, cgt_store *store)
{
    const amz_verdict *verdict = &analysis->verdicts[side];
    const amz_advice *advice = &analysis->advice[side];
    amz_mixed_sum sum = amz_survey_mixed(&analysis->survey);
    json_t *object = amz_verdict_json(sum, verdict, &analysis->outlooks[side]);
    put(object, "candidates", candidates_json(sum, analysis->outlooks[side].candidates));
    put_moves(object, sum, verdict->to_move, advice);
    put(object, "orthodox", orthodox_json(analysis, side, store));
    return object;
}

static json_t *hottest_json(const amz_survey *survey, const cgt_store *store)
{
    amz_hottest hottest = amz_find_hottest(survey, store);
    return hottest.room
               ? json_pack("{ss sb}", "room", hottest.room->label.text, "proved", hottest.is_proved)
               : json_null();
}

json_t *amz_analysis_json(const amz_analysis *analysis, const amz_report_context *context)
{
    cgt_store *store = cgt_thermometer_store(context->thermometer);
    const amz_survey *survey = &analysis->survey;
    json_t *rooms = json_array(), *verdicts = json_array();
    for (size_t i = 0; i < survey->room_count; i++)
        json_array_append_new(rooms, room_json(analysis, &survey->rooms[i], context));
    for (size_t side = 0; side < analysis->side_count; side++)
        json_array_append_new(verdicts, advised_verdict_json(analysis, side, store));

    json_t *object = json_pack("{so}", "position", position_json(amz_survey_mixed(survey)));
    if (context->record && context->record->moves->len)
        put(object, "ply", json_integer((json_int_t)context->ply));
    put(object, "rooms", rooms);
    if (survey->game_count)
        put(object, "abstract_games", abstract_games_json(survey, context));
    put(object, "value", value_json(analysis->value, context));
    put(object, "value_min", json_integer(amz_analysis_bounds(analysis, store).min));
    put(object, "value_max", json_integer(amz_analysis_bounds(analysis, store).max));
    put(object, "mean", game_json(store, analysis->mean));
    put(object, "ambient_temperature", game_json(store, analysis->ambient));
    put(object, "hottest", hottest_json(survey, store));
    put(object, "verdicts", verdicts);
    put(object, "stopped_by", amz_stop_json(analysis->stop));
    return object;
}

json_t *amz_winners_json(amz_mixed_sum sum, const amz_winners *winners)
{
    json_t *array = json_array();
    for (size_t side = 0; side < winners->side_count; side++) {
        const amz_verdict *verdict = &winners->verdicts[side];
        cgt_side winner = verdict->to_move;
        bool proved = amz_verdict_winner(verdict, &winner, NULL);
        json_t *object = json_pack("{ss ss?}", "to_move", amz_side_key(verdict->to_move), "winner",
                                   proved ? amz_side_key(winner) : NULL);
        bool wins = verdict->lead.min >= 0 && verdict->has_move;
        json_array_append_new(array, amz_put_move(object, sum, wins ? &verdict->move : NULL));
    }
    return json_pack("{so so so}", "position", position_json(sum), "verdicts", array, "stopped_by",
                     amz_stop_json(winners->stop));
}
