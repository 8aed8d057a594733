// The calculator as the commands use it: it keeps within memory, and its errors point.
#pragma once

#include "src/api/value.h"
#include "src/cli/frame/cli.h"

// If memory is short, forgets every value but the variables. This replaces the calculator.
bool cli_tidy_calculator(cli_context *cli, cgt_calculator **calculator, GError **error);

// Shows on stderr the part of `text` around a column, with a caret under it. Nothing for column 0.
void cli_point_at(const char *text, size_t length, size_t column);

// Tells a person at a terminal how a form such as 2*3 in the last expression was read. False if
// there was nothing to tell, or nobody to tell it to.
bool cli_explain_reading(cli_context *cli, const cgt_calculator *calculator);

void cli_print_calculator_help(void);
