// The table of commands.
#pragma once

#include "src/cli/frame/cli.h"

extern const cli_command cli_eval_command;
extern const cli_command cli_analyse_command;
extern const cli_command cli_solve_command;
extern const cli_command cli_join_command;
extern const cli_command cli_review_command;
extern const cli_command cli_engine_command;
extern const cli_command cli_explore_command;
extern const cli_command cli_help_command;
extern const cli_command cli_show_command;
extern const cli_command cli_thermo_command;
extern const cli_command cli_explain_command;
extern const cli_command cli_value_command;
extern const cli_command cli_strips_command;
extern const cli_command cli_table_command;
extern const cli_command cli_strategies_command;
extern const cli_command cli_verify_command;
extern const cli_command cli_search_command;
extern const cli_command cli_db_build_command;
extern const cli_command cli_db_merge_command;
extern const cli_command cli_db_info_command;
extern const cli_command cli_db_check_command;
extern const cli_command cli_db_export_command;

// In the order of --help. Ends with NULL.
extern const cli_command *const cli_commands[];
