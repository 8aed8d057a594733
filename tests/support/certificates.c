#include "tests/support/certificates.h"

#include "src/proof/certificate/certifier.h"

char *certificate_of(amz_solver *solver, cgt_budget *budget, amz_sum sum, cgt_side to_move)
{
    char *folder = scratch_new(), *text;
    g_autofree char *path = g_build_filename(folder, "certificate", NULL);
    g_autoptr(amz_position) position = amz_position_new(sum);
    g_autoptr(amz_draft) draft = amz_draft_open(path, position, NULL, budget, NULL);
    assert_non_null(draft);
    amz_verdict verdict = amz_solve_margin(solver, sum, to_move, NULL);
    assert_int_equal(
        amz_certify(solver, cgt_no_limit(budget), draft, sum, &verdict, AMZ_GOAL_MARGIN),
        CGT_RUNNING);
    assert_true(amz_draft_finish(draft, NULL));
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    scratch_remove(folder);
    return text;
}

run_result *run_checker(const char *certificate)
{
    return run_shell(certificate, "exec amazons-check -");
}
