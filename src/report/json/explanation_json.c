#include "src/report/json/explanation_json.h"

#include "src/api/explain.h"
#include "src/report/json/analysis_json.h"
#include "src/report/text/thermograph.h"

typedef struct {
    const amz_explanation *explanation;
    const amz_value_options *notation;
} subject;

// Null for CGT_NONE, and for a value that is too long.
static json_t *value_json(const subject *shown, cgt_game value)
{
    cgt_store *store = shown->explanation->store;
    cgt_style style = shown->notation->style;
    g_autofree char *text = shown->notation->shared && value != CGT_NONE
                                ? cgt_write_shared(store, value, style)
                                : cgt_write(store, value, style, CGT_MAX_TEXT);
    return json_pack("s?", text);
}

// Numbers are plain in every style, so that a program can read them.
static json_t *number_json(const subject *shown, cgt_game number)
{
    return number == CGT_NONE ? json_null() : amz_number_json(shown->explanation->store, number);
}

static json_t *with_board(const subject *shown, json_t *object, const amz_survey_room *place)
{
    if (shown->explanation->survey.sum.count > 1)
        json_object_set_new(object, "board", json_integer((json_int_t)place->board + 1));
    return object;
}

// A move that may be in any room.
static json_t *placed_move_json(const subject *shown, const amz_survey_room *place,
                                amz_sum_move move)
{
    return with_board(
        shown,
        json_pack("{ss ss}", "move", amz_move_name(move.move).text, "room", place->label.text),
        place);
}

static json_t *reference_json(const subject *shown, const amz_move_group *group)
{
    return group ? placed_move_json(shown, group->place, amz_group_move(group)) : json_null();
}

static json_t *step_json(const subject *shown, const amz_line_step *step)
{
    json_t *object = placed_move_json(shown, step->place, step->move);
    json_object_set_new(object, "side", json_string(amz_side_key(step->side)));
    json_object_set_new(object, "value", value_json(shown, step->value));
    if (step->temperature != CGT_NONE)
        json_object_set_new(object, "played_at", number_json(shown, step->temperature));
    return object;
}

static json_t *line_json(const subject *shown, const GArray *line)
{
    json_t *steps = json_array();
    for (guint i = 0; i < line->len; i++)
        json_array_append_new(steps, step_json(shown, &g_array_index(line, amz_line_step, i)));
    return steps;
}

static json_t *group_json(const subject *shown, const amz_move_group *group)
{
    json_t *names = json_array(), *ranges = json_array();
    for (guint i = 0; i < group->moves->len; i++)
        json_array_append_new(
            names,
            json_string(amz_move_name(g_array_index(group->moves, amz_sum_move, i).move).text));
    for (guint i = 0; i < group->best_at->len; i++) {
        amz_heat_range range = g_array_index(group->best_at, amz_heat_range, i);
        json_array_append_new(ranges, json_pack("{so so}", "from", number_json(shown, range.from),
                                                "to", number_json(shown, range.to)));
    }
    bool reversible = group->role == AMZ_ROLE_REVERSIBLE;
    // clang-format off
    return json_pack("{so so so so ss so so so ss? so so so so}",
        "moves", names,
        "value", value_json(shown, group->value),
        "mean", number_json(shown, group->mean),
        "temperature", number_json(shown, group->temperature),
        "role", amz_role_name(group->role),
        "dominated_by", reference_json(shown, group->dominator),
        "reversed_by", reversible ? step_json(shown, &group->reply) : json_null(),
        "best_at", ranges,
        "tempo", amz_tempo_name(group->tempo),
        "sente_until", number_json(shown, group->sente_until),
        "cost", number_json(shown, group->cost),
        "incentive", value_json(shown, group->incentive),
        "dominated_in_sum_by", reference_json(shown, group->rival));
    // clang-format on
}

static json_t *side_json(const subject *shown, const amz_room_moves *moves)
{
    if (!moves->groups)
        return json_null();
    json_t *options = json_array(), *bypasses = json_array();
    for (guint i = 0; i < moves->groups->len; i++)
        json_array_append_new(options, group_json(shown, amz_group_at(moves->groups, i)));
    for (guint i = 0; i < moves->bypasses->len; i++) {
        json_t *line = line_json(shown, moves->bypasses->pdata[i]);
        json_t *value = json_object_get(json_array_get(line, json_array_size(line) - 1), "value");
        json_array_append_new(bypasses, json_pack("{sO so}", "value", value, "line", line));
    }
    return json_pack("{so so}", "options", options, "bypassed", bypasses);
}

static json_t *room_json(const subject *shown, const amz_explained_room *room)
{
    cgt_store *store = shown->explanation->store;
    const amz_survey_room *place = room->place;
    g_autofree char *position = amz_survey_room_string(&shown->explanation->survey, place);
    bool is_number = room->graph && cgt_is_number(store, room->value);
    // clang-format off
    json_t *object = json_pack("{ss ss ss so ss? so so}",
        "label", place->label.text,
        "owner", place->contested ? "contested" : amz_side_key(place->owner),
        "position", position,
        "value", value_json(shown, room->value),
        "kind", room->graph ? cgt_kind_name(cgt_kind_of(store, room->value)) : NULL,
        "zugzwang", is_number ? json_boolean(room->zugzwang) : json_null(),
        "stopped_by", amz_stop_json(room->stop));
    // clang-format on
    json_object_update_new(
        with_board(shown, object, place),
        room->graph ? amz_thermograph_json(store, room->graph, false)
                    : json_pack("{sn sn sn sn}", "mean", "temperature", "left_wall", "right_wall"));
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++)
        json_object_set_new(object, amz_side_key(side), side_json(shown, &room->sides[side]));
    return object;
}

static json_t *outlook_json(const subject *shown, const amz_explained_side *outlook)
{
    g_autoptr(GPtrArray) groups = amz_undominated_groups(shown->explanation, outlook->to_move);
    json_t *moves = json_array();
    for (guint i = 0; i < groups->len; i++)
        json_array_append_new(moves, reference_json(shown, amz_group_at(groups, i)));
    return json_pack("{ss so so so sb}", "to_move", amz_side_key(outlook->to_move), "line",
                     line_json(shown, outlook->line), "line_stop",
                     number_json(shown, outlook->line_stop), "undominated", moves, "all_compared",
                     outlook->all_compared);
}

json_t *amz_explanation_json(const amz_explanation *explanation, const amz_value_options *notation)
{
    const subject shown = {explanation, notation};
    g_autofree char *position = amz_sum_to_string(explanation->survey.sum);
    json_t *rooms = json_array(), *sides = json_array();
    for (size_t i = 0; i < explanation->survey.room_count; i++)
        json_array_append_new(rooms, room_json(&shown, &explanation->rooms[i]));
    for (size_t i = 0; i < explanation->outlook_count; i++)
        json_array_append_new(sides, outlook_json(&shown, &explanation->outlooks[i]));
    // clang-format off
    return json_pack("{ss so so so so so}",
        "position", position,
        "rooms", rooms,
        "mean", number_json(&shown, explanation->mean),
        "ambient_temperature", number_json(&shown, explanation->ambient),
        "sides", sides,
        "stopped_by", amz_stop_json(explanation->stop));
    // clang-format on
}

char *amazons_explanation_to_json(const amazons_explanation *explanation)
{
    return amz_json_text(
        amz_explanation_json(explanation->facts, &(amz_value_options){.style = CGT_ASCII}));
}
