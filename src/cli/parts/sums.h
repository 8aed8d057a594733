// Inputs that may add abstract games and a stack of coupons to their positions.
#pragma once

#include "src/cli/frame/cli.h"

// clang-format off
#define CLI_COUPONS_OPTION                                                                         \
    {"coupons", "TOP,STEP", "add the switches +-TOP, +-(TOP - STEP) and so on, while positive"}
// clang-format on

// Whether an operand is for the calculator.
bool cli_is_expression(const cli_context *cli, const char *operand);

typedef struct {
    const cli_input *input; // its position and record are NULL if there is no board
    amz_mixed_sum terms;    // which pass amz_check_games()
    bool side_known;
    cgt_side to_move;
} cli_sum;

typedef bool (*cli_sum_handler)(cli_context *cli, const cli_sum *sum, void *data, GError **error);

// As cli_each_input(), with the operands that are expressions, and then --coupons, as the abstract
// games of every input. Their handles stay good until the handler returns.
bool cli_each_sum(cli_context *cli, cli_sum_handler handler, void *data, GError **error);

// As cli_value(), with the games added.
cgt_game cli_sum_value(cli_context *cli, const cli_sum *sum, GError **error);
