// Writes certificates of small sums, and runs amazons-check on them.
#pragma once

#include "src/proof/solver.h"
#include "tests/support/run.h"

// The text of a certificate of the exact margin. The caller frees it with g_free().
char *certificate_of(amz_solver *solver, cgt_budget *budget, amz_sum sum, cgt_side to_move);

run_result *run_checker(const char *certificate);
