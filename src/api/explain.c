#include "src/api/explain.h"

#include "src/api/context.h"
#include "src/api/convert.h"
#include "src/sum/explain/explain.h"

typedef struct {
    const amz_position *position;
    amz_explanation *facts;
} question;

static bool has_explained_room(const amz_explanation *facts)
{
    for (size_t i = 0; i < facts->survey.room_count; i++)
        if (facts->rooms[i].stop == CGT_RUNNING)
            return true;
    return false;
}

static cgt_stop explain(amz_analyser *analyser, cgt_limit limit, void *data, GError **error)
{
    question *asked = data;
    amz_explanation_free(asked->facts);
    const amz_explanation *facts = asked->facts = amz_explain(analyser, limit, asked->position);
    if (facts->stop == CGT_RUNNING || has_explained_room(facts))
        return facts->stop;
    if (facts->stop == CGT_TOO_LARGE) {
        const amz_region *region = facts->survey.rooms[0].region;
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                    "a room spans %dx%d squares, which is past the limit for a value",
                    region->width, region->height);
    } else {
        cgt_set_stop_error(limit.budget, facts->stop, error);
        g_prefix_error(error, "no room is explained: ");
    }
    return facts->stop;
}

amazons_explanation *amazons_explain(amazons_context *context, const amazons_position *position,
                                     GError **error)
{
    question asked = {position, NULL};
    if (amz_context_admit(context, amz_position_sum(position), error) &&
        amz_context_run(context, explain, &asked, error)) {
        amazons_explanation *explanation = g_new(amazons_explanation, 1);
        *explanation = (amazons_explanation){context, asked.facts};
        context->holders++;
        return explanation;
    }
    amz_explanation_free(asked.facts);
    return NULL;
}

void amazons_explanation_free(amazons_explanation *explanation)
{
    if (explanation) {
        amz_explanation_free(explanation->facts);
        explanation->context->holders--;
    }
    g_free(explanation);
}

bool amazons_explanation_is_complete(const amazons_explanation *explanation)
{
    return explanation->facts->stop == CGT_RUNNING;
}

size_t amazons_explanation_line(const amazons_explanation *explanation, amazons_side to_move,
                                amazons_move *moves, size_t capacity)
{
    const amz_explanation *facts = explanation->facts;
    for (size_t i = 0; i < facts->outlook_count; i++) {
        if ((amazons_side)facts->outlooks[i].to_move != to_move)
            continue;
        const GArray *line = facts->outlooks[i].line;
        for (size_t k = 0; k < MIN(line->len, capacity); k++) {
            amz_sum_move move = g_array_index(line, amz_line_step, k).move;
            moves[k] = amz_move_out(move.board, move.move);
        }
        return line->len;
    }
    return 0;
}
