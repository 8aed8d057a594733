#include "bench/work.h"

#include "cgt/notation/write.h"
#include "src/formats/record.h"
#include "src/proof/solver.h"

#include <stdio.h>
#include <string.h>

// Of a sum of positions. Its nodes are the contested rooms that were valued.
static bool value(amz_evaluator *evaluator, const char *input, int threads)
{
    cgt_store *store = amz_evaluator_store(evaluator);
    g_auto(GStrv) terms = g_strsplit(input, " + ", 0);
    cgt_game sum = CGT_ZERO;
    for (char **term = terms; *term; term++) {
        amz_board board;
        if (!amz_board_parse(&board, *term, NULL))
            return false;
        sum = cgt_add(store, sum, amz_board_value(evaluator, &board, threads, NULL));
    }
    if (sum == CGT_NONE)
        return false;
    g_autofree char *text = cgt_write_shared(store, sum, CGT_ASCII);
    printf("%" G_GUINT64_FORMAT "\n%s\n", amz_evaluator_rooms_valued(evaluator), text);
    return true;
}

// Of a position and its side to move.
static bool winner(amz_evaluator *evaluator, const char *input, int threads)
{
    g_autoptr(amz_record) record = amz_read_record(input, strlen(input), NULL, NULL);
    if (!record)
        return false;
    amz_board board;
    amz_record_board(record, 0, &board);
    amz_solver *solver = amz_solver_new(
        evaluator, &(amz_solver_options){.threads = threads, .exact_limit = AMZ_NO_EXACT_LIMIT});
    amz_verdict verdict = amz_solve_winner(solver, (amz_sum){&board, 1}, record->first);
    cgt_side side;
    if (!amz_verdict_winner(&verdict, &side, NULL))
        return false;
    printf("%" G_GUINT64_FORMAT "\n%s\n", amz_solver_count(solver).nodes, amz_side_key(side));
    return true;
}

bool bench_work(const char *kind, const char *input, int threads)
{
    // The process ends with the work, so nothing is freed.
    amz_evaluator *evaluator = amz_evaluator_new(cgt_store_new(cgt_budget_new(0)));
    return g_str_equal(kind, "value")
               ? value(evaluator, input, threads)
               : g_str_equal(kind, "winner") && winner(evaluator, input, threads);
}
