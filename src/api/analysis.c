#include "src/api/context.h"
#include "src/api/convert.h"
#include "src/api/sums.h"

typedef struct {
    amz_sum sum;
    amz_request request;
    amz_analysis *facts;
} question;

static cgt_stop analyse(amz_analyser *analyser, cgt_limit limit, void *data, GError **error)
{
    (void)error;
    question *asked = data;
    amz_analysis_free(asked->facts);
    asked->facts = amz_analyse(analyser, limit, asked->sum, &asked->request);
    return asked->facts->stop;
}

amazons_analysis *amz_context_analyse(amazons_context *context, amz_sum boards,
                                      const amz_request *request, GError **error)
{
    question asked = {boards, *request, NULL};
    if (!amz_context_admit(context, asked.sum, error) ||
        !amz_context_run(context, analyse, &asked, error)) {
        amz_analysis_free(asked.facts);
        return NULL;
    }
    context->holders++;
    return g_memdup2(&(amazons_analysis){context, asked.facts}, sizeof(amazons_analysis));
}

amazons_analysis *amazons_analyse(amazons_context *context, const amazons_position *position,
                                  unsigned extras, GError **error)
{
    amz_request request = {.side_known = position->side_known,
                           .to_move = position->to_move,
                           .winning_moves = extras & AMAZONS_WINNING_MOVES,
                           .line = extras & AMAZONS_BEST_LINE,
                           .fill = extras & AMAZONS_FILL_ORDERS,
                           .candidates = extras & AMAZONS_CANDIDATES ? AMZ_USUAL_CANDIDATES : 0};
    amazons_analysis *analysis =
        amz_context_analyse(context, amz_position_sum(position), &request, error);
    if (analysis && extras & AMAZONS_LASTING_LETTERS && position->count == 1) {
        amz_lettering lettering;
        amz_lettering_of(&lettering, position);
        amz_survey_set_letters(&analysis->facts->survey, &lettering);
    }
    return analysis;
}

void amazons_analysis_free(amazons_analysis *analysis)
{
    if (!analysis)
        return;
    analysis->context->holders--;
    amz_analysis_free(analysis->facts);
    g_free(analysis);
}

// The index of a side's verdict and advice, or side_count if there is none.
static size_t index_of(const amz_analysis *facts, amazons_side to_move)
{
    size_t index = 0;
    while (index < facts->side_count && (amazons_side)facts->verdicts[index].to_move != to_move)
        index++;
    return index;
}

amazons_verdict *amazons_analysis_verdict(const amazons_analysis *analysis, amazons_side to_move)
{
    const amz_analysis *facts = analysis->facts;
    size_t index = index_of(facts, to_move);
    return index < facts->side_count ? amz_verdict_out(facts->survey.sum, &facts->verdicts[index],
                                                       AMZ_GOAL_MARGIN, facts->stop)
                                     : NULL;
}

static amz_advice advice_for(const amazons_analysis *analysis, amazons_side to_move)
{
    size_t index = index_of(analysis->facts, to_move);
    return index < analysis->facts->side_count ? analysis->facts->advice[index] : (amz_advice){0};
}

size_t amazons_analysis_winning_moves(const amazons_analysis *analysis, amazons_side to_move,
                                      amazons_move *moves, size_t capacity)
{
    const GArray *choices = advice_for(analysis, to_move).winning_moves;
    size_t count = choices ? choices->len : 0;
    for (size_t i = 0; i < MIN(count, capacity); i++) {
        amz_sum_move move = g_array_index(choices, amz_choice, i).move;
        moves[i] = amz_move_out(move.board, move.move);
    }
    return count;
}

size_t amazons_analysis_line(const amazons_analysis *analysis, amazons_side to_move,
                             amazons_move *moves, size_t capacity)
{
    return amz_sum_moves_out(advice_for(analysis, to_move).line, moves, capacity);
}

const amazons_value *amazons_analysis_value(const amazons_analysis *analysis)
{
    return amz_value_out(analysis->context, analysis->facts->value);
}

size_t amazons_analysis_room_count(const amazons_analysis *analysis)
{
    return analysis->facts->survey.room_count;
}

amazons_room_facts amazons_analysis_room(const amazons_analysis *analysis, size_t room)
{
    amazons_context *context = analysis->context;
    const amz_room_facts *facts = &analysis->facts->survey.rooms[room].facts;
    cgt_game temperature = amz_known_temperature(facts);
    cgt_game mean = temperature == CGT_NONE ? CGT_NONE : amz_known_mean(facts);
    return (amazons_room_facts){facts->bounds.min, facts->bounds.max, amz_value_out(context, mean),
                                amz_value_out(context, temperature),
                                amz_value_out(context, facts->value)};
}

size_t amazons_analysis_fill(const amazons_analysis *analysis, size_t room, amazons_move *moves,
                             size_t capacity)
{
    const amz_survey_room *territory = &analysis->facts->survey.rooms[room];
    return amz_moves_out(territory->fill, territory->board, moves, capacity);
}
