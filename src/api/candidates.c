#include "src/api/context.h"
#include "src/api/convert.h"

_Static_assert(AMAZONS_MOST_CANDIDATES == AMZ_MOST_CANDIDATES &&
                   AMAZONS_LINE_LENGTH == AMZ_LINE_LENGTH,
               "candidates pass through the interface whole");

typedef struct {
    amz_sum sum;
    amz_verdict verdict;
    size_t count;
    amz_outlook outlook;
} question;

// Moves are found however little memory there is, so it is never run again.
static cgt_stop choose(amz_analyser *analyser, cgt_limit limit, void *data, GError **error)
{
    (void)error;
    question *asked = data;
    asked->outlook = amz_choose_move(analyser, limit, asked->sum, &asked->verdict, asked->count);
    return CGT_RUNNING;
}

int amazons_rank_moves(amazons_context *context, const amazons_position *position,
                       amazons_side to_move, amazons_candidate *candidates, size_t capacity,
                       GError **error)
{
    amz_sum sum = amz_position_sum(position);
    question asked = {sum, amz_verdict_unknown(sum, (cgt_side)to_move),
                      .count = MIN(capacity, AMZ_MOST_CANDIDATES)};
    bool ok = amz_check_side(to_move, error) && amz_context_admit(context, sum, error) &&
              amz_context_run(context, choose, &asked, error);
    int count = ok ? (int)asked.outlook.candidates->len : -1;
    for (int i = 0; i < count; i++) {
        const amz_candidate *found = &g_array_index(asked.outlook.candidates, amz_candidate, i);
        candidates[i] = (amazons_candidate){found->lead.min, found->lead.max, found->estimate,
                                            .line_length = found->line_length};
        for (size_t k = 0; k < found->line_length; k++)
            candidates[i].line[k] = amz_move_out(found->line[k].board, found->line[k].move);
    }
    amz_outlook_clear(&asked.outlook);
    return count;
}
