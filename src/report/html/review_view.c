#include "src/report/html/review_view.h"

#include "src/api/context.h"
#include "src/api/review.h"
#include "src/report/html/analysis_view.h"
#include "src/report/json/analysis_json.h"
#include "src/report/review/review_words.h"

// For the play that is expected after one move.
#define LINE_SECONDS 0.2

typedef struct {
    amz_analyser *analyser;
    cgt_limit limit;
    cgt_allowance each;
    const amz_review *review;
} subject;

// The given moves, and then those that are expected.
static json_t *line_view(const subject *shown, const amz_key_move *key, const amz_move *given,
                         size_t count)
{
    amz_board board = shown->review->boards[key->ply - 1];
    amz_sum sum = {&board, 1};
    amz_sum_move line[2 + AMZ_LINE_LENGTH];
    cgt_side side = key->moves.side;
    for (size_t i = 0; i < count; i++, side = cgt_opponent(side)) {
        line[i] = (amz_sum_move){0, given[i]};
        amz_board_play(&board, side, given[i], NULL);
    }
    amz_verdict verdict = amz_verdict_unknown(sum, side);
    cgt_limit limit = cgt_limit_within(cgt_limit_allow(shown->limit, shown->each), LINE_SECONDS);
    amz_outlook outlook = amz_choose_move(shown->analyser, limit, sum, &verdict, 1);
    const amz_candidate *best = amz_first_candidate(&outlook);
    for (size_t i = 0; best && i < best->line_length; i++)
        line[count++] = best->line[i];
    amz_outlook_clear(&outlook);
    return amz_line_view(sum, line, count);
}

static json_t *key_move_view(const subject *shown, amz_key_move key, const amz_survey *before)
{
    const amz_review *review = shown->review;
    const amz_comparison *moves = &key.moves;
    const amz_survey_room *room = amz_survey_room_at(before, 0, key.reason.place);
    if (room)
        key.reason.room = room->label;
    g_autofree char *text = amz_words_key_move(review, &key);
    // clang-format off
    return json_pack("{sI ss ss so so sb sb}",
        "ply", (json_int_t)key.ply,
        "mark", amz_key_move_mark(review, &key),
        "text", text,
        "played", line_view(shown, &key, (amz_move[]){moves->played, moves->reply},
                            moves->has_reply ? 2 : 1),
        "better", line_view(shown, &key, &moves->better, 1),
        "is_proved", amz_review_mistake(review, key.ply) != NULL,
        "is_turning_point", key.ply == review->turning_point);
    // clang-format on
}

static json_t *minor_mistake_view(const amz_mistake *mistake)
{
    g_autofree char *words = amz_words_mistake(mistake);
    // clang-format off
    return json_pack("{sI ss ss+ ss ss sb sb}",
        "ply", (json_int_t)mistake->ply,
        "mark", "?",
        "text", words, ".",
        "played", amz_move_name(mistake->played).text,
        "better", amz_move_name(mistake->better).text,
        "is_proved", true,
        "is_minor", true);
    // clang-format on
}

json_t *amz_review_view(amz_analyser *analyser, cgt_limit limit, cgt_allowance each,
                        const amz_review *review, amz_analysis *const *positions)
{
    amz_lettering lettering;
    amz_lettering_start(&lettering, review->boards);
    for (size_t ply = 0; ply <= review->length; ply++) {
        amz_lettering_follow(&lettering, &review->boards[ply]);
        amz_survey_set_letters(&positions[ply]->survey, &lettering);
    }
    subject shown = {analyser, limit, each, review};
    json_t *summary = json_array(), *key_moves = json_array();
    for (guint i = 0; i < review->key_moves->len; i++) {
        amz_key_move key = g_array_index(review->key_moves, amz_key_move, i);
        json_array_append_new(key_moves,
                              key_move_view(&shown, key, &positions[key.ply - 1]->survey));
    }
    for (guint i = 0; i < review->mistakes->len; i++) {
        const amz_mistake *mistake = &g_array_index(review->mistakes, amz_mistake, i);
        if (!amz_review_key_move(review, mistake->ply))
            json_array_append_new(key_moves, minor_mistake_view(mistake));
    }
    amz_json_add_text(summary, amz_words_turning_point(review));
    amz_json_add_text(summary, amz_words_reach(review));
    if (review->stop == CGT_CANCELLED)
        amz_json_add_text(summary, g_strdup(amz_words_stop(review->stop)));
    if (!review->mistakes->len)
        amz_json_add_text(summary, amz_words_other_mistakes(review));
    return json_pack("{sI so so}", "length", (json_int_t)review->length, "summary", summary,
                     "key_moves", key_moves);
}

char *amazons_review_view(amazons_context *context, const amazons_record *record, GError **error)
{
    amazons_review *review = amazons_review_record(context, record, error);
    if (!review)
        return NULL;
    g_autoptr(GPtrArray) positions = amz_context_review_positions(context, review, true);
    json_t *view = amz_review_view(context->analyser, amz_context_open_limit(context),
                                   context->allowance, review->facts, (void *)positions->pdata);
    amazons_review_free(review);

    json_t *analyses = json_array();
    amz_report_context report = {.thermometer = context->analyser->thermometer};
    for (size_t ply = 0; ply < positions->len; ply++) {
        amazons_context_begin(context);
        json_array_append_new(analyses, amz_analysis_view(positions->pdata[ply], &report));
        amazons_context_end(context);
    }
    return amz_json_text(json_pack("{so so}", "review", view, "analyses", analyses));
}
