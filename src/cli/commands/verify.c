#include "src/cli/commands/commands.h"

#include "src/cli/parts/programs.h"
#include "src/report/text/claims.h"

#include <string.h>

static const char *const paper_names[] = {"berlekamp", "snatzke",  "mueller-tegos",
                                          "hensgens",  "lieberum", "solved-boards",
                                          "olympiad",  "finds",    NULL};

typedef struct {
    char *name;
    amz_claim_file *claims;
} claim_file;

static void free_file(void *data)
{
    claim_file *file = data;
    g_free(file->name);
    amz_claims_free(file->claims);
    g_free(file);
}

// ---- Finding the files

// Beside the program in a build tree, in share/ of an installation that may have been moved, or
// where it was configured to be.
static char *paper_path(const char *name)
{
    g_autofree char *folder = cli_program_folder();
    static const char *const places[] = {"papers", "../share/amazons-cgt/papers"};
    for (size_t i = 0; folder && i < G_N_ELEMENTS(places); i++) {
        g_autofree char *path = g_strdup_printf("%s/%s/%s.tsv", folder, places[i], name);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
    return g_strdup_printf("%s/papers/%s.tsv", PKGDATADIR, name);
}

static char *operand_path(const char *operand, GError **error)
{
    bool exists = g_file_test(operand, G_FILE_TEST_EXISTS);
    if (g_str_equal(operand, "-") || (exists && !g_file_test(operand, G_FILE_TEST_IS_DIR)))
        return g_strdup(operand);
    g_autofree char *name = g_ascii_strdown(operand, -1);
    if (g_strv_contains(paper_names, name))
        return paper_path(name);
    g_autofree char *names = g_strjoinv(", ", (char **)paper_names);
    cli_refuse(error, "%s is neither a file nor a paper (%s)", operand, names);
    return NULL;
}

static bool add_file(cli_context *cli, GPtrArray *files, const char *name, const char *path,
                     GError **error)
{
    size_t length = 0;
    g_autofree char *text = cli_read_file(cli, path, &length, error);
    if (!text)
        return false;
    claim_file *file = g_new(claim_file, 1);
    *file = (claim_file){g_utf8_make_valid(name, -1), amz_claims_read(text, length, error)};
    g_ptr_array_add(files, file);
    amz_verifier verifier = {cli->context->analyser, cli->context->limit, true, NULL};
    if (file->claims && amz_claims_validate(&verifier, file->claims, error))
        return true;
    g_prefix_error(error, "%s: ", g_str_equal(path, "-") ? "standard input" : path);
    return false;
}

static bool read_files(cli_context *cli, GPtrArray *files, GError **error)
{
    const char *const *names =
        cli->operand_count ? (const char *const *)cli->operands : paper_names;
    for (; *names; names++) {
        g_autofree char *path =
            cli->operand_count ? operand_path(*names, error) : paper_path(*names);
        if (!path || !add_file(cli, files, *names, path, error))
            return false;
    }
    return true;
}

// ---- Checking them

typedef struct {
    bool full;
    const amz_claim_file *file;
    const amz_file_claim *claim;
    amz_claim_result *result;
} question;

static cgt_stop check_claim(amz_analyser *analyser, cgt_limit limit, void *data, GError **error)
{
    question *asked = data;
    g_autofree char *checker = cli_sister_program("amazons-check");
    amz_claim_result_clear(asked->result);
    amz_claim_check(&(amz_verifier){analyser, limit, asked->full, checker}, asked->file,
                    asked->claim, asked->result, error);
    return asked->result->stop;
}

static bool check(cli_context *cli, const claim_file *file, const amz_file_claim *claim,
                  amz_claim_result *result, GError **error)
{
    question asked = {cli_flag(cli, "full"), file->claims, claim, result};
    cli_start_clock(cli);
    cli_watch(cli, true);
    bool ok = amz_context_run(cli->context, check_claim, &asked, error);
    cli_watch(cli, false);
    if (!ok)
        g_prefix_error(error, "%s: ", file->name);
    else if (cli_interrupted(cli))
        cgt_set_stop_error(cli->context->budget, CGT_CANCELLED, error);
    return ok && !cli_interrupted(cli);
}

static bool print(cli_context *cli, char *text, GError **error)
{
    g_autofree char *owned = text;
    return cli->json ? cli_flush(cli, error) : cli_write_file(cli, "-", owned, error);
}

static bool verify_file(cli_context *cli, const claim_file *file, amz_claim_totals *totals,
                        GError **error)
{
    if (!print(cli, amz_claims_heading(file->name, file->claims), error))
        return false;
    for (size_t i = 0; i < file->claims->claims->len; i++) {
        const amz_file_claim *claim = file->claims->claims->pdata[i];
        g_auto(amz_claim_result) result = {0};
        if (cli_interrupted(cli)) {
            g_set_error(error, CGT_ERROR, CGT_ERROR_BUDGET, "interrupted");
            return false;
        }
        if (!check(cli, file, claim, &result, error))
            return false;
        totals->by_finding[result.finding]++;
        if (result.finding == AMZ_FALSE_CLAIM)
            cli->status = CLI_CLAIM_FAILED;
        else if (result.stop && !claim->is_long && cli->status == CLI_ANSWERED)
            cli->status = CLI_OUT_OF_BUDGET;
        if (cli->json)
            cli_print_json(cli, amz_claim_json(file->name, claim, &result));
        if (!print(cli, amz_claim_text(claim, &result), error))
            return false;
    }
    return print(cli, g_strdup("\n"), error);
}

static bool run(cli_context *cli, GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(free_file);
    amz_claim_totals totals = {0};
    bool ok = read_files(cli, files, error);
    for (size_t i = 0; ok && i < files->len; i++)
        ok = verify_file(cli, files->pdata[i], &totals, error);
    return ok && print(cli, amz_claim_totals_text(&totals), error);
}

const cli_command cli_verify_command = {
    .name = "verify",
    .operands = "[PAPER or FILE]...",
    .summary = "recompute published claims, or your own",
    .description =
        "Recomputes each claim, and reports it as reproduced, differs or skipped. With no operand "
        "it checks every paper: berlekamp, snatzke, mueller-tegos, hensgens, lieberum, "
        "solved-boards, olympiad, and this project's own finds.\n"
        "A file of your own has a claim a line: a kind, a position and the expected result, "
        "separated by tabs, or saved from a spreadsheet as CSV. The kinds include value, mean, "
        "temperature, outcome, winner and margin.\n"
        "A false claim gives status 1. A known disagreement with a paper does not, unless our own "
        "result changes. --time is for each claim; one that runs out is skipped, and gives status "
        "3 unless it is marked long.",
    .options = (const cli_option[]){{"full", NULL, "check the long claims too"}, {0}},
    .examples =
        (const cli_example[]){
            {"verify", "every paper's quick claims"},
            {"verify snatzke --full", "one paper, with its counts over 66 million positions"},
            {"verify claims.tsv", "your own claims"},
            {0},
        },
    .shared = CLI_JSON | CLI_BUDGET | CLI_DATABASE,
    .default_seconds = 600,
    .run = run,
};
