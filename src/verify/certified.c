#include "src/verify/certified.h"

#include "src/proof/certificate/certifier.h"

#include <unistd.h>

static bool write_certificate(const amz_verifier *verifier, const amz_position *position,
                              const amz_verdict *verdict, const char *path, cgt_stop *stop,
                              GError **error)
{
    amz_analyser *analyser = verifier->analyser;
    g_autoptr(amz_draft) draft = amz_draft_open(path, position, NULL, analyser->budget, error);
    if (!draft)
        return false;
    *stop = amz_certify(analyser->solver, verifier->limit, draft, amz_position_sum(position),
                        verdict, AMZ_GOAL_WINNER);
    if (amz_draft_check(draft, error) && *stop == CGT_RUNNING && amz_draft_finish(draft, error))
        return true;
    amz_draft_discard(draft);
    return false;
}

static bool run_checker(const char *checker, const amz_position *position,
                        const amz_verdict *verdict, const char *path, GError **error)
{
    cgt_side winner = verdict->to_move;
    amz_verdict_winner(verdict, &winner, NULL);
    g_autofree char *boards = amz_sum_to_string(amz_position_sum(position));
    const char *words[] = {
        checker, path, boards, amz_side_key(verdict->to_move), amz_side_key(winner), NULL};
    g_autofree char *complaint = NULL;
    g_autoptr(GError) failure = NULL;
    int status;
    if (g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL,
                     &complaint, &status, &failure) &&
        g_spawn_check_wait_status(status, &failure))
        return true;
    g_set_error(error, CGT_ERROR, CGT_ERROR_FILE, "the certificate did not pass: %s",
                complaint && *complaint ? g_strchomp(complaint) : failure->message);
    return false;
}

bool amz_confirm_winner(const amz_verifier *verifier, const amz_position *position,
                        const amz_verdict *verdict, cgt_stop *stop, GError **error)
{
    g_autofree char *folder = g_dir_make_tmp("amazons-XXXXXX", error);
    if (!folder)
        return false;
    g_autofree char *path = g_build_filename(folder, "certificate", NULL);
    bool ok = write_certificate(verifier, position, verdict, path, stop, error) &&
              run_checker(verifier->checker, position, verdict, path, error);
    unlink(path);
    rmdir(folder);
    return ok;
}
