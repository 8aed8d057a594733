#include "src/report/text/shard_text.h"

#include "src/report/text/analysis_text.h"

static char *open_moves(const amz_shard_result *result)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < result->moves->len; i++) {
        const amz_shard_move *tried = &g_array_index(result->moves, amz_shard_move, i);
        if (!amz_verdict_meets(&tried->reply, AMZ_GOAL_WINNER))
            g_string_append_printf(list, "%s %s", list->len ? "," : "Not settled:",
                                   amz_sum_move_name(result->sum, tried->move).text);
    }
    return g_string_free(g_string_append_c(list, '.'), false);
}

char *amz_shard_text(const amz_shard_result *result)
{
    const amz_verdict *verdict = &result->verdict;
    amz_mixed_sum sum = amz_boards_alone(result->sum);
    GString *out = g_string_new(NULL);
    g_string_printf(out, "Shard %d/%d has %u of %s's %zu moves. Proved to lose: %zu.\n",
                    result->shard.index, result->shard.count, result->moves->len,
                    amz_side_name(verdict->to_move), result->total, result->losing);
    if (result->stop != CGT_RUNNING) {
        amz_append_sentence(out, 0, open_moves(result));
        amz_append_sentence(out, 0, g_strdup(amz_words_mixed_stop(sum, result->stop)));
    } else if (amz_verdict_meets(verdict, AMZ_GOAL_WINNER)) {
        g_autofree char *winner = amz_winners_text(sum, &(amz_winners){1, {*verdict}, CGT_RUNNING});
        g_string_append(out, winner);
    }
    return g_string_free(out, false);
}

char *amz_joined_text(cgt_side to_move, cgt_side winner)
{
    return g_strdup_printf("%s to move: the shards claim that %s wins.\n", amz_side_name(to_move),
                           amz_side_name(winner));
}
