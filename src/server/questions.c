#include "src/server/questions.h"

#include "src/server/games.h"

// For putting values into words, after the search has had its time.
#define REPORT_SECONDS 0.2

// A smaller estimated loss could be the estimates' own error.
#define LEAST_ESTIMATED_BLUNDER 2.5

G_DEFINE_AUTOPTR_CLEANUP_FUNC(amazons_analysis, amazons_analysis_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amazons_review, amazons_review_free)

static amazons_analysis *analyse(amazons_context *context, const amazons_position *position,
                                 GError **error)
{
    amazons_analysis *analysis =
        amazons_analyse(context, position,
                        AMAZONS_CANDIDATES | AMAZONS_FILL_ORDERS | AMAZONS_LASTING_LETTERS, error);
    amazons_context_set_time_limit(context, REPORT_SECONDS);
    return analysis;
}

json_t *web_analyse(amazons_context *context, json_t *fields, GError **error)
{
    g_autoptr(amazons_position) position = web_position(fields, error);
    g_autoptr(amazons_analysis) analysis = position ? analyse(context, position, error) : NULL;
    return analysis ? web_parse(amazons_analysis_view(analysis)) : NULL;
}

json_t *web_review(amazons_context *context, json_t *fields, GError **error)
{
    g_autoptr(amazons_record) record = web_record(fields, error);
    return record ? web_parse(amazons_review_view(context, record, error)) : NULL;
}

json_t *web_study_room(amazons_context *context, json_t *fields, GError **error)
{
    g_autoptr(amazons_position) position = web_position(fields, error);
    int index;
    if (!position || !web_unpack(fields, error, "{si}", "room", &index))
        return NULL;
    size_t count;
    amazons_position **rooms = amazons_position_rooms(position, &count);
    json_t *view = web_require(index >= 0 && (size_t)index < count, "there is no such room", error)
                       ? web_parse(amazons_room_view(context, rooms[index], error))
                       : NULL;
    amazons_rooms_free(rooms);
    return view;
}

json_t *web_draw(amazons_context *context, json_t *fields, GError **error)
{
    g_autoptr(amazons_position) position = web_position(fields, error);
    const char *name;
    int with_analysis;
    if (!position ||
        !web_unpack(fields, error, "{ss sb}", "format", &name, "with_analysis", &with_analysis) ||
        !web_require(g_str_equal(name, "svg") || g_str_equal(name, "tikz"),
                     "the format is svg or tikz", error))
        return NULL;
    amazons_picture format = g_str_equal(name, "svg") ? AMAZONS_SVG : AMAZONS_TIKZ;
    g_autoptr(amazons_analysis) analysis = with_analysis ? analyse(context, position, error) : NULL;
    if (with_analysis && !analysis)
        return NULL;
    g_autofree char *picture = analysis ? amazons_analysis_draw(analysis, format)
                                        : amazons_position_draw(position, format);
    return json_string(picture);
}

static json_t *move_name(const amazons_position *position, amazons_move move)
{
    g_autofree char *name = amazons_move_to_string(position, move);
    return json_string(name);
}

json_t *web_choose_move(amazons_context *context, json_t *fields, GError **error)
{
    // A weaker player takes any of her first few moves.
    static const struct {
        double seconds;
        size_t choices;
    } strengths[] = {{0.02, 60}, {0.02, 8}, {0.05, 1}, {2, 1}};
    g_autoptr(amazons_position) position = web_position(fields, error);
    int strength;
    if (!position || !web_unpack(fields, error, "{si}", "strength", &strength) ||
        !web_require(strength >= 0 && strength < (int)G_N_ELEMENTS(strengths),
                     "the strength is from 0 to 3", error))
        return NULL;
    amazons_candidate moves[AMAZONS_MOST_CANDIDATES];
    amazons_context_set_time_limit(context, strengths[strength].seconds);
    int count = amazons_rank_moves(context, position, amazons_position_to_move(position), moves,
                                   strengths[strength].choices, error);
    return count >= 0 && web_require(count > 0, "the side to move has no move", error)
               ? move_name(position, moves[g_random_int_range(0, count)].line[0])
               : NULL;
}

// It is a review of a game of that one move.
json_t *web_check_move(amazons_context *context, json_t *fields, GError **error)
{
    g_autoptr(amazons_position) position = web_position(fields, error);
    const char *move;
    if (!position || !web_unpack(fields, error, "{ss}", "move", &move))
        return NULL;
    g_autoptr(amazons_record) game = amazons_record_new(position);
    size_t number = 0;
    g_autoptr(amazons_review) review = amazons_record_play(game, &number, move, error)
                                           ? amazons_review_record(context, game, error)
                                           : NULL;
    if (!review)
        return NULL;
    amazons_mistake mistake;
    amazons_key_move key;
    if (amazons_review_mistakes(review, &mistake, 1) && mistake.changed_winner)
        return json_pack("{so sb}", "better", move_name(position, mistake.better), "is_proved",
                         true);
    if (amazons_review_key_moves(review, &key, 1) && key.is_turning_point &&
        key.estimated_cost >= LEAST_ESTIMATED_BLUNDER)
        return json_pack("{so sb}", "better", move_name(position, key.better), "is_proved", false);
    return json_null();
}
