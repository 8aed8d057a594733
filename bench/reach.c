// How far proof search reaches: the share of positions whose winner it proves in a given time.
//
// Each line of the input is a position, a tab and the side to move. A third column may name the
// winner. Every position gets a new solver.
#include "src/formats/record.h"
#include "src/proof/solver.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

typedef struct {
    double seconds;
    int threads, rules_off, memory;
    gboolean margins, cpu, verbose;
} settings;

typedef struct {
    const settings *wanted;
    cgt_budget *budget;
    double began;
} trial;

typedef struct {
    bool is_proved;
    amz_verdict verdict;
    double seconds;
    uint64_t nodes;
} result;

static double now(const settings *wanted)
{
    struct timespec time;
    clock_gettime(wanted->cpu ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void watch_clock(void *context, const amz_verdict *so_far G_GNUC_UNUSED,
                        uint64_t nodes G_GNUC_UNUSED)
{
    trial *run = context;
    if (now(run->wanted) - run->began >= run->wanted->seconds)
        cgt_budget_set_cancelled(run->budget, true);
}

static result solve(const settings *wanted, const amz_board *board, cgt_side side)
{
    trial run = {wanted, cgt_budget_new((size_t)wanted->memory << 20), now(wanted)};
    cgt_store *store = cgt_store_new(run.budget);
    amz_evaluator *evaluator = amz_evaluator_new(store);
    amz_solver_options options = {wanted->threads, AMZ_NO_EXACT_LIMIT, (unsigned)wanted->rules_off,
                                  watch_clock, &run};
    amz_solver *solver = amz_solver_new(evaluator, &options);
    amz_sum sum = {board, 1};
    result found = {.verdict = wanted->margins ? amz_solve_margin(solver, sum, side, NULL)
                                               : amz_solve_winner(solver, sum, side)};
    amz_range lead = found.verdict.lead;
    found.is_proved = wanted->margins ? lead.min == lead.max : lead.min >= 0 || lead.max < 0;
    found.seconds = now(wanted) - run.began;
    found.nodes = amz_solver_count(solver).nodes;
    amz_solver_free(solver);
    amz_evaluator_free(evaluator);
    cgt_store_free(store);
    cgt_budget_free(run.budget);
    return found;
}

static bool contradicts(const amz_verdict *verdict, const char *winner)
{
    cgt_side known, proved;
    return winner && amz_parse_side(winner, strlen(winner), &known) &&
           amz_verdict_winner(verdict, &proved, NULL) && proved != known;
}

static void print_shares(const GArray *results, double longest)
{
    for (int milliseconds = 1; milliseconds <= longest * 1000; milliseconds *= 10) {
        guint proved = 0;
        for (guint i = 0; i < results->len; i++) {
            const result *found = &g_array_index(results, result, i);
            proved += found->is_proved && found->seconds * 1000 <= milliseconds;
        }
        printf("%8g s  %u of %u  %.1f%%\n", milliseconds / 1000.0, proved, results->len,
               100.0 * proved / results->len);
    }
}

static int run_lines(const settings *wanted, char **lines)
{
    g_autoptr(GArray) results = g_array_new(false, false, sizeof(result));
    int wrong = 0;
    for (; *lines; lines++) {
        if (!**lines || g_str_has_prefix(*lines, "# "))
            continue;
        g_auto(GStrv) columns = g_strsplit(*lines, "\t", 0);
        amz_board board;
        cgt_side side;
        if (!amz_board_parse(&board, columns[0], NULL) || !columns[1] ||
            !amz_parse_side(columns[1], strlen(columns[1]), &side)) {
            fprintf(stderr, "not a position and a side: %s\n", *lines);
            return 2;
        }
        result found = solve(wanted, &board, side);
        wrong += contradicts(&found.verdict, columns[2]);
        g_array_append_val(results, found);
        if (wanted->verbose)
            printf("%s\t%s\t%s\t%d\t%d\t%.4f\t%" G_GUINT64_FORMAT "\t%.1f\n", columns[0],
                   columns[1], found.is_proved ? "proved" : "open", found.verdict.lead.min,
                   found.verdict.lead.max, found.seconds, found.nodes,
                   amz_estimate_lead((amz_sum){&board, 1}, side));
        fflush(stdout);
    }
    print_shares(results, wanted->seconds);
    printf("%d wrong\n", wrong);
    return wrong > 0;
}

int main(int argc, char **argv)
{
    settings wanted = {.seconds = 10, .threads = (int)g_get_num_processors(), .memory = 4096};
    const GOptionEntry entries[] = {
        {"time", 0, 0, G_OPTION_ARG_DOUBLE, &wanted.seconds, "for each position", "SECONDS"},
        {"threads", 0, 0, G_OPTION_ARG_INT, &wanted.threads, "default: all cores", "N"},
        {"memory", 0, 0, G_OPTION_ARG_INT, &wanted.memory, "default: 4096", "MIB"},
        {"off", 0, 0, G_OPTION_ARG_INT, &wanted.rules_off, "a sum of amz_rule values", "RULES"},
        {"margins", 0, 0, G_OPTION_ARG_NONE, &wanted.margins, "prove exact margins", NULL},
        {"cpu", 0, 0, G_OPTION_ARG_NONE, &wanted.cpu, "count processor time", NULL},
        {"verbose", 0, 0, G_OPTION_ARG_NONE, &wanted.verbose,
         "print each lead, with its seconds, nodes and estimate", NULL},
        {0}};
    g_autoptr(GOptionContext) context = g_option_context_new("POSITIONS.tsv");
    g_option_context_add_main_entries(context, entries, NULL);
    g_autoptr(GError) error = NULL;
    g_autofree char *text = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error) || argc != 2 ||
        !g_file_get_contents(argv[1], &text, NULL, &error)) {
        fprintf(stderr, "%s\n", error ? error->message : "name one file of positions");
        return 2;
    }
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    return run_lines(&wanted, lines);
}
