// How far proofs reach: the share of a file's positions whose winner is proved in a given time.
// Every position gets a new context.
#include "bench/positions.h"
#include "src/api/objects.h"
#include "src/estimate/lead.h"

#include <stdio.h>
#include <time.h>

typedef struct {
    double seconds;
    int threads, rules_off, memory;
    gboolean margins, cpu, verbose;
} settings;

typedef struct {
    const settings *wanted;
    amazons_context *context;
    double began;
} trial;

typedef struct {
    bool is_proved;
    amazons_side winner;
    amz_range lead;
    double seconds;
    uint64_t nodes;
} result;

static double now(const settings *wanted)
{
    struct timespec time;
    clock_gettime(wanted->cpu ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void watch_clock(const amazons_progress *progress, void *data)
{
    (void)progress;
    trial *run = data;
    if (now(run->wanted) - run->began >= run->wanted->seconds)
        amazons_context_cancel(run->context, true);
}

static result solve(const settings *wanted, const amazons_position *position)
{
    amazons_context *context = amazons_context_new((size_t)wanted->memory << 20, wanted->threads);
    trial run = {wanted, context, now(wanted)};
    context->options.rules_off = (unsigned)wanted->rules_off;
    amazons_context_set_progress(context, watch_clock, &run);
    amazons_verdict *verdict =
        amazons_solve(context, position, amazons_position_to_move(position),
                      wanted->margins ? AMAZONS_PROVE_MARGIN : AMAZONS_PROVE_WINNER, NULL);
    result found = {.winner = AMAZONS_NOBODY, .seconds = now(wanted) - run.began};
    if (verdict) {
        found.is_proved = amazons_verdict_stopped_by(verdict) == AMAZONS_NOT_STOPPED;
        found.winner = amazons_verdict_winner(verdict);
        found.lead = verdict->proved.lead;
        found.nodes = amz_solver_count(context->analyser->solver).nodes;
    }
    amazons_verdict_free(verdict);
    amazons_context_free(context);
    return found;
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

static int run_positions(const settings *wanted, const GArray *positions)
{
    g_autoptr(GArray) results = g_array_new(false, false, sizeof(result));
    int wrong = 0;
    for (guint i = 0; i < positions->len; i++) {
        const bench_position *line = &g_array_index(positions, bench_position, i);
        cgt_side side = line->position->to_move;
        result found = solve(wanted, line->position);
        wrong += line->winner != AMAZONS_NOBODY && found.winner != AMAZONS_NOBODY &&
                 found.winner != line->winner;
        g_array_append_val(results, found);
        if (wanted->verbose)
            printf("%s\t%s\t%s\t%d\t%d\t%.4f\t%" G_GUINT64_FORMAT "\t%.1f\n", line->text,
                   amz_side_key(side), found.is_proved ? "proved" : "open", found.lead.min,
                   found.lead.max, found.seconds, found.nodes,
                   amz_estimate_lead(amz_position_sum(line->position), side));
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
    g_autoptr(GArray) positions = bench_read_arguments(argc, argv, entries);
    return positions ? run_positions(&wanted, positions) : 2;
}
