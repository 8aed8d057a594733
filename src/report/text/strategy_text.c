#include "src/report/text/strategy_text.h"

#include "cgt/core/number.h"
#include "src/report/text/game_words.h"

const char *amz_ties_name(amz_ties ties)
{
    return ties == AMZ_TIES_FOR ? "for" : "against";
}

// "1", or "1 to 3" from the ties' best case to their worst.
static char *span_of(const cgt_store *store, const cgt_game ends[AMZ_TIES_COUNT])
{
    g_autofree char *best = cgt_number_to_string(store, ends[AMZ_TIES_FOR]);
    g_autofree char *worst = cgt_number_to_string(store, ends[AMZ_TIES_AGAINST]);
    return ends[AMZ_TIES_FOR] == ends[AMZ_TIES_AGAINST] ? g_steal_pointer(&best)
                                                        : g_strdup_printf("%s to %s", best, worst);
}

static void append_result(GString *out, const cgt_store *store, amz_mixed_sum sum,
                          const amz_strategy_result *result)
{
    g_autofree char *stops = span_of(store, result->stops);
    g_autofree char *losses = span_of(store, result->losses);
    g_string_append_printf(out, "  %14s  %14s\n", stops, losses);
    if (!result->line || !result->line->len)
        return;
    g_string_append(out, "   ");
    for (guint i = 0; i < result->line->len; i++) {
        g_autofree char *move =
            amz_words_mixed_move(sum, g_array_index(result->line, amz_sum_move, i));
        g_string_append_printf(out, " %s", move);
    }
    g_string_append_c(out, '\n');
}

char *amz_trials_text(cgt_store *store, amz_mixed_sum sum, const amz_trial *trials, size_t count)
{
    g_autofree char *mean = cgt_number_to_string(store, trials->mean);
    g_autofree char *ambient = cgt_number_to_string(store, trials->ambient);
    GString *out = g_string_new(NULL);
    g_string_printf(out, "Total mean %s, ambient temperature %s. Black (x) is positive.\n", mean,
                    ambient);
    bool has_ranges = false;
    for (const amz_trial *trial = trials; trial < trials + count; trial++) {
        g_autofree char *best = cgt_number_to_string(store, trial->best_stop);
        g_string_append_printf(out, "\n%s to move: best play stops at %s.\n",
                               amz_side_name(trial->first), best);
        g_string_append_printf(out, "  Player  %-11s  %14s  %14s\n", "Strategy", "Stop", "Loss");
        for (cgt_side player = AMZ_BLACK; player <= AMZ_WHITE; player++)
            for (amz_strategy strategy = 0; strategy < AMZ_STRATEGY_COUNT; strategy++) {
                const amz_strategy_result *result = &trial->results[player][strategy];
                g_string_append_printf(out, "  %-6s  %-11s", amz_side_name(player),
                                       amz_strategy_name(strategy));
                append_result(out, store, sum, result);
                has_ranges |= result->stops[AMZ_TIES_FOR] != result->stops[AMZ_TIES_AGAINST];
            }
    }
    if (has_ranges)
        g_string_append(
            out, "\nA range runs from ties broken for the player to ties broken against her.\n");
    return g_string_free(out, false);
}

static void append_tally(GString *out, const cgt_store *store, const amz_loss_tally *tally,
                         uint64_t cases)
{
    g_autofree char *greatest = cgt_number_to_string(store, tally->greatest_loss);
    g_string_append_printf(out, "  %12" G_GUINT64_FORMAT "  %9.4f  %8s  %12" G_GUINT64_FORMAT "\n",
                           tally->losing_cases,
                           cgt_number_to_double(store, tally->total_loss) / (double)cases, greatest,
                           tally->past_ambient);
}

char *amz_strip_trials_text(cgt_store *store, const amz_strip_trials *trials)
{
    GString *out = g_string_new(NULL);
    g_string_printf(out,
                    "%zu strips up to length %d%s, taken %d at a time: %" G_GUINT64_FORMAT
                    " sums, %" G_GUINT64_FORMAT " cases.\n\n",
                    trials->strips, trials->longest, trials->canonical ? " in canonical form" : "",
                    trials->terms, trials->sums, 2 * trials->sums);
    g_string_append(out, "Strategy     Ties     Losing cases  Mean loss  Greatest  Past ambient\n");
    g_autoptr(GString) worst = g_string_new(NULL);
    for (amz_strategy strategy = 0; strategy < AMZ_STRATEGY_COUNT; strategy++)
        for (amz_ties ties = 0; ties < AMZ_TIES_COUNT; ties++) {
            const amz_loss_tally *tally = &trials->tallies[strategy][ties];
            g_autofree char *name =
                g_strdup_printf("%-11s  %-7s", amz_strategy_name(strategy), amz_ties_name(ties));
            append_tally(g_string_append(out, name), store, tally, 2 * trials->sums);
            if (tally->worst_sum)
                g_string_append_printf(worst, "%s  %s, %s to move\n", name, tally->worst_sum,
                                       amz_side_name(tally->worst_first));
        }
    if (worst->len)
        g_string_append_printf(out, "\nBlack's greatest loss first comes in:\n%s", worst->str);
    return g_string_free(out, false);
}
