#include "src/report/json/strategy_json.h"

#include "src/report/text/game_words.h"
#include "src/report/text/value.h"

static json_t *line_json(amz_mixed_sum sum, const GArray *line)
{
    json_t *moves = json_array();
    for (guint i = 0; i < line->len; i++) {
        g_autofree char *move = amz_words_mixed_move(sum, g_array_index(line, amz_sum_move, i));
        json_array_append_new(moves, json_string(move));
    }
    return moves;
}

static json_t *result_json(const cgt_store *store, amz_mixed_sum sum, const amz_trial *trial,
                           amz_policy policy)
{
    const amz_strategy_result *result = &trial->results[policy.player][policy.strategy];
    bool has_line = result->line && policy.ties == AMZ_TIES_AGAINST;
    return json_pack("{ss ss ss so so so*}", "player", amz_side_key(policy.player), "strategy",
                     amz_strategy_name(policy.strategy), "ties", amz_ties_name(policy.ties), "stop",
                     amz_number_json(store, result->stops[policy.ties]), "loss",
                     amz_number_json(store, result->losses[policy.ties]), "line",
                     has_line ? line_json(sum, result->line) : NULL);
}

static json_t *trial_json(const cgt_store *store, amz_mixed_sum sum, const amz_trial *trial)
{
    json_t *results = json_array();
    for (cgt_side player = AMZ_BLACK; player <= AMZ_WHITE; player++)
        for (amz_strategy strategy = 0; strategy < AMZ_STRATEGY_COUNT; strategy++)
            for (amz_ties ties = 0; ties < AMZ_TIES_COUNT; ties++)
                json_array_append_new(
                    results, result_json(store, sum, trial, (amz_policy){player, strategy, ties}));
    return json_pack("{ss so so}", "to_move", amz_side_key(trial->first), "best_stop",
                     amz_number_json(store, trial->best_stop), "results", results);
}

json_t *amz_trials_json(cgt_store *store, amz_mixed_sum sum, const amz_trial *trials, size_t count)
{
    json_t *array = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(array, trial_json(store, sum, &trials[i]));
    g_autofree char *position = amz_words_mixed_sum(sum);
    return json_pack("{ss so so so}", "position", position, "mean",
                     amz_number_json(store, trials->mean), "ambient_temperature",
                     amz_number_json(store, trials->ambient), "trials", array);
}

json_t *amz_strip_trials_json(cgt_store *store, const amz_strip_trials *trials)
{
    json_t *results = json_array();
    for (amz_strategy strategy = 0; strategy < AMZ_STRATEGY_COUNT; strategy++)
        for (amz_ties ties = 0; ties < AMZ_TIES_COUNT; ties++) {
            const amz_loss_tally *tally = &trials->tallies[strategy][ties];
            json_array_append_new(
                results, json_pack("{ss ss sI sI so so ss? ss?}", "strategy",
                                   amz_strategy_name(strategy), "ties", amz_ties_name(ties),
                                   "losing_cases", (json_int_t)tally->losing_cases, "past_ambient",
                                   (json_int_t)tally->past_ambient, "total_loss",
                                   amz_number_json(store, tally->total_loss), "greatest_loss",
                                   amz_number_json(store, tally->greatest_loss), "worst_position",
                                   tally->worst_sum, "worst_to_move",
                                   tally->worst_sum ? amz_side_key(tally->worst_first) : NULL));
        }
    return json_pack("{si si sb sI sI sI so}", "longest", trials->longest, "terms", trials->terms,
                     "canonical", trials->canonical, "strips", (json_int_t)trials->strips, "sums",
                     (json_int_t)trials->sums, "cases", 2 * (json_int_t)trials->sums, "results",
                     results);
}
