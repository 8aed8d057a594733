#include "src/report/text/value.h"
#include "src/cli/commands/commands.h"
#include "src/cli/parts/style.h"
#include "src/cli/parts/sums.h"
#include "src/report/text/game_words.h"

#include <stdio.h>

static bool answer(cli_context *cli, const cli_sum *sum, void *data, GError **error)
{
    const amz_value_options *options = data;
    cgt_game value = cli_sum_value(cli, sum, error);
    if (value == CGT_NONE)
        return false;
    cgt_thermometer *thermometer = cli->context->analyser->thermometer;
    if (cli->json) {
        g_autofree char *position = amz_words_mixed_sum(sum->terms);
        json_t *report = amz_value_json(thermometer, position, value, options, error);
        if (report)
            cli_print_json(cli, report);
        return report != NULL;
    }
    g_autofree char *report = amz_value_text(thermometer, value, options, error);
    if (report)
        fputs(report, stdout);
    return report != NULL;
}

static bool run(cli_context *cli, GError **error)
{
    amz_value_options options = {.shared = cli_flag(cli, "shared")};
    return cli_style(cli, &options.style, error) && cli_each_sum(cli, answer, &options, error);
}

const cli_command cli_value_command = {
    .name = "value",
    .operands = "INPUT...",
    .summary = "the exact value of a position",
    .description =
        "Gives the canonical value of a position, with its outcome, stops, mean, temperature and "
        "birthday. Several inputs are a sum, and any may be an expression, as for eval. Black is "
        "Left, and positive.\n"
        "Each empty square of an open room multiplies the time by about 2.5, while squares behind "
        "blockers cost little. For larger rooms, thermo gives the mean and temperature, and "
        "analyse the winner.\n"
        "A value of more than 10,000 characters is given by its size, and is null in JSON, unless "
        "--shared is set.",
    .options = (const cli_option[]){CLI_COUPONS_OPTION, CLI_STYLE_OPTIONS, CLI_SHARED_OPTION, {0}},
    .examples =
        (const cli_example[]){
            {"value 'x..|o..'", "one room"},
            {"value 'x..|o..' '.##|xo.'", "the sum of two"},
            {"value --batch rooms.txt", "a line of JSON for each line of a file"},
            {0},
        },
    .shared = CLI_JSON | CLI_BATCH | CLI_RECORDS | CLI_BUDGET | CLI_DATABASE,
    .run = run,
};
