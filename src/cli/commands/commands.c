#include "src/cli/commands/commands.h"

// One a line, in the order of --help.
// clang-format off
const cli_command *const cli_commands[] = {
    // Analysing games
    &cli_analyse_command,
    &cli_solve_command,
    &cli_review_command,
    &cli_explore_command,
    &cli_engine_command,

    // Calculating
    &cli_value_command,
    &cli_eval_command,
    &cli_thermo_command,
    &cli_explain_command,

    // Converting
    &cli_show_command,

    // Research
    &cli_strips_command,
    &cli_table_command,
    &cli_strategies_command,
    &cli_verify_command,
    &cli_join_command,
    &cli_search_command,
    &cli_db_build_command,
    &cli_db_merge_command,
    &cli_db_info_command,
    &cli_db_check_command,
    &cli_db_export_command,

    &cli_help_command,
    NULL,
};
// clang-format on
