#include "src/cli/commands/commands.h"

#include "src/cli/parts/sums.h"
#include "src/cli/parts/verdicts.h"
#include "src/report/json/strategy_json.h"

// A shorter open strip is always a number.
#define SHORTEST_STRIP 3

// ---- One sum

typedef struct {
    const cli_sum *sum;
    amz_trial_mode mode;
    amz_trial trials[2];
    size_t count;
} question;

static void clear_trials(question *asked)
{
    for (size_t i = 0; i < asked->count; i++)
        amz_trial_clear(&asked->trials[i]);
}

static cgt_stop try_sum(amz_analyser *analyser, cgt_limit limit, void *data, GError **error)
{
    question *asked = data;
    const cli_sum *sum = asked->sum;
    clear_trials(asked);
    analyser->stage = AMZ_STAGE_VALUES;
    g_autoptr(amz_referee) referee = amz_referee_new(analyser);
    for (size_t i = 0; i < asked->count; i++)
        if (!amz_try_strategies(analyser, referee, sum->terms,
                                sum->side_known ? sum->to_move : (cgt_side)i, asked->mode,
                                &asked->trials[i], error))
            return cgt_budget_stop(limit.budget);
    return CGT_RUNNING;
}

static bool answer(cli_context *cli, const cli_sum *sum, void *data, GError **error)
{
    (void)data;
    amz_trial_mode mode = cli_flag(cli, "canonical") ? AMZ_PLAY_CANONICAL
                          : cli_flag(cli, "line")    ? AMZ_PLAY_WITH_LINES
                                                     : AMZ_PLAY_LEGAL;
    question asked = {sum, mode, .count = sum->side_known ? 1 : 2};
    cli_watch(cli, true);
    bool ok = amz_context_admit(cli->context, sum->terms.boards, error) &&
              amz_context_run(cli->context, try_sum, &asked, error);
    cli_watch(cli, false);
    cgt_store *store = cli->context->store;
    if (ok && cli->json)
        cli_print_json(cli, amz_trials_json(store, sum->terms, asked.trials, asked.count));
    else if (ok)
        ok = cli_print_report(cli, amz_trials_text(store, sum->terms, asked.trials, asked.count),
                              error);
    clear_trials(&asked);
    return ok;
}

// ---- All the sums of strips

static cgt_stop try_strips(amz_analyser *analyser, cgt_limit limit, void *trials, GError **error)
{
    amz_strip_trials_clear(trials);
    analyser->stage = AMZ_STAGE_VALUES;
    return amz_try_strips(analyser, trials, error) ? CGT_RUNNING : cgt_budget_stop(limit.budget);
}

static bool tabulate(cli_context *cli, GError **error)
{
    static const char *const for_one_sum[] = {"coupons", "line",   "batch", "to-move", "ply",
                                              "game",    "format", "start", "play"};
    if (cli->operand_count)
        return cli_refuse(error, "--strips makes its own sums, so it takes no input");
    for (size_t i = 0; i < G_N_ELEMENTS(for_one_sum); i++)
        if (cli_flag(cli, for_one_sum[i]))
            return cli_refuse(error, "--%s is for one sum, not for --strips", for_one_sum[i]);
    g_auto(amz_strip_trials) trials = {.terms = 2, .canonical = cli_flag(cli, "canonical")};
    if (!cli_integer(cli, "strips", SHORTEST_STRIP, AMZ_LONGEST_TRIAL_STRIP, &trials.longest,
                     error) ||
        !cli_integer(cli, "terms", 1, AMZ_MOST_TRIAL_TERMS, &trials.terms, error))
        return false;
    cli_watch(cli, true);
    bool ok = amz_context_run(cli->context, try_strips, &trials, error);
    cli_watch(cli, false);
    if (ok && !cli->json)
        return cli_print_report(cli, amz_strip_trials_text(cli->context->store, &trials), error);
    if (ok)
        cli_print_json(cli, amz_strip_trials_json(cli->context->store, &trials));
    return ok;
}

static bool run(cli_context *cli, GError **error)
{
    if (cli_flag(cli, "strips"))
        return tabulate(cli, error);
    if (cli_flag(cli, "terms"))
        return cli_refuse(error, "--terms needs --strips");
    if (cli_flag(cli, "canonical") && cli_flag(cli, "line"))
        return cli_refuse(error, "--line names legal moves, so it cannot go with --canonical");
    return cli_each_sum(cli, answer, NULL, error);
}

const cli_command cli_strategies_command = {
    .name = "strategies",
    .operands = "INPUT...",
    .summary = "what hotstrat, thermostrat and sentestrat lose against best play",
    .description =
        "Plays a sum out until every component is a number. One player follows a strategy, and the "
        "other plays as well against it as she can. The loss is how much worse the stop is than "
        "under best play by both. It is given with the strategy's ties broken for its player, and "
        "against her. An input may also be an expression, as for eval.\n"
        "With --strips it takes no input, and tables the losses over all the sums of open strips "
        "of two rows.",
    .options =
        (const cli_option[]){
            {"line", NULL, "print each game, with the ties broken against the strategy"},
            CLI_COUPONS_OPTION,
            {"strips", "N", "table all the sums of open strips up to length N"},
            {"terms", "K", "the number of strips in each of those sums (default 2)"},
            {"canonical", NULL, "play the rooms' canonical forms, which is far quicker"},
            {0},
        },
    .examples =
        (const cli_example[]){
            {"strategies 'x...|o...' 'xo...|.....' --line", "one sum, with the moves"},
            {"strategies 'x...|o...' --coupons 3,1/2", "a strip beside a stack of coupons"},
            {"strategies --strips 4 --terms 3", "every sum of three strips up to length 4"},
            {0},
        },
    .shared = CLI_JSON | CLI_BATCH | CLI_RECORDS | CLI_BUDGET | CLI_DATABASE,
    .run = run,
};
