// How far estimated leads are from the truth. The positions of a file are compared with their
// proved leads. With --games, the positions of self-play are compared, ply by ply, with the lead
// that the game ends in.
#include "bench/openings.h"
#include "bench/positions.h"
#include "src/api/convert.h"
#include "src/api/sums.h"
#include "src/estimate/lead.h"

#include <math.h>
#include <stdio.h>

#define PROOF_SECONDS 1.0
#define PLIES_IN_ROW 4
#define ROWS 16

typedef struct {
    GArray *errors;                 // of double
    double contested, stated_error; // totals
    int within_one, within_stated;
} row;

// What `analyse` says about a position.
typedef struct {
    double lead, stated_error;
    int contested;
    bool is_exact;
    amazons_move move;
} guess;

static guess analyse(amazons_context *context, const amazons_position *position, size_t candidates)
{
    amz_request request = {
        .side_known = true, .to_move = position->to_move, .candidates = candidates};
    amazons_analysis *analysis =
        amz_context_analyse(context, amz_position_sum(position), &request, NULL);
    const amz_outlook *outlook = analysis->facts->outlooks;
    const amz_candidate *best = amz_first_candidate(outlook);
    guess found = {outlook->lead, outlook->error, outlook->contested,
                   .is_exact = amz_verdict_meets(analysis->facts->verdicts, AMZ_GOAL_MARGIN)};
    if (best)
        found.move = amz_move_out(0, best->line->move);
    amazons_analysis_free(analysis);
    return found;
}

static void add(row *total, guess made, double truth)
{
    double error = fabs(made.lead - truth);
    if (!total->errors)
        total->errors = g_array_new(false, false, sizeof(double));
    g_array_append_val(total->errors, error);
    total->contested += made.contested;
    total->stated_error += made.stated_error;
    total->within_one += error <= 1;
    total->within_stated += error <= made.stated_error;
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_row(const char *name, row *total)
{
    if (!total->errors)
        return;
    g_array_sort(total->errors, by_size);
    double count = total->errors->len;
    printf("%-10s  %9.0f  %9.0f  %6.1f  %6.1f  %7.0f%%  %6.1f  %8.0f%%\n", name, count,
           total->contested / count, g_array_index(total->errors, double, total->errors->len / 2),
           g_array_index(total->errors, double, total->errors->len * 4 / 5),
           100 * total->within_one / count, total->stated_error / count,
           100 * total->within_stated / count);
    g_array_unref(total->errors);
}

static guess analyse_afresh(const amazons_position *position, double seconds, size_t candidates)
{
    amazons_context *context = amazons_context_new(0, 0);
    amazons_context_set_time_limit(context, seconds);
    guess found = analyse(context, position, candidates);
    amazons_context_free(context);
    return found;
}

// Only those count whose lead the long proof finds, and the short analysis does not.
static void compare_with_proofs(const GArray *positions, double seconds)
{
    row searched = {0}, counted = {0};
    for (guint i = 0; i < 2 * positions->len; i++) {
        amazons_position *position = g_array_index(positions, bench_position, i / 2).position;
        amazons_position_set_to_move(position, (amazons_side)(i % 2));
        guess made = analyse_afresh(position, seconds, 1);
        guess truth = made.is_exact ? made : analyse_afresh(position, PROOF_SECONDS, 0);
        if (made.is_exact || !truth.is_exact)
            continue;
        add(&searched, made, truth.lead);
        made.lead = amz_estimate_lead(amz_position_sum(position), position->to_move);
        add(&counted, made, truth.lead);
    }
    print_row("search", &searched);
    print_row("count", &counted);
}

static void compare_with_results(int games, double seconds)
{
    row rows[ROWS] = {{0}};
    amazons_context *context = amazons_context_new(0, 1);
    amazons_context_set_time_limit(context, seconds);
    for (int game = 0; game < games; game++) {
        amazons_position *position = bench_opening((guint32)game, NULL);
        g_autoptr(GArray) guesses = g_array_new(false, false, sizeof(guess));
        guess made;
        while (!(made = analyse(context, position, 1)).is_exact) {
            g_array_append_val(guesses, made);
            amazons_position_make_move(position, amazons_position_to_move(position), made.move,
                                       NULL);
        }
        double lead = made.lead;
        for (guint i = guesses->len; i-- > 0;) {
            lead = -lead - 1;
            add(&rows[MIN((BENCH_OPENING_PLIES + i) / PLIES_IN_ROW, ROWS - 1)],
                g_array_index(guesses, guess, i), lead);
        }
        amazons_position_free(position);
    }
    for (int i = 0; i < ROWS; i++) {
        g_autofree char *name =
            g_strdup_printf("ply %d-%d", i * PLIES_IN_ROW, (i + 1) * PLIES_IN_ROW - 1);
        print_row(name, &rows[i]);
    }
    amazons_context_free(context);
}

int main(int argc, char **argv)
{
    int games = 0;
    double seconds = 0.01;
    const GOptionEntry entries[] = {
        {"games", 0, 0, G_OPTION_ARG_INT, &games, "Play so many games, in place of reading a file",
         "N"},
        {"time", 0, 0, G_OPTION_ARG_DOUBLE, &seconds, "The time for each estimate", "SECONDS"},
        {0},
    };
    g_autoptr(GOptionContext) options = g_option_context_new("[POSITIONS.tsv]");
    g_option_context_add_main_entries(options, entries, NULL);
    g_autoptr(GError) error = NULL;
    bool is_parsed =
        g_option_context_parse(options, &argc, &argv, &error) && argc == (games > 0 ? 1 : 2);
    g_autoptr(GArray) positions =
        is_parsed && argc == 2 ? bench_read_positions(argv[1], &error) : NULL;
    if (!is_parsed || error) {
        fprintf(stderr, "%s\n",
                error ? error->message : "name one file of positions, or give --games");
        return 2;
    }
    puts("            positions  contested  median  4 in 5  within 1  stated  within it");
    if (positions)
        compare_with_proofs(positions, seconds);
    else
        compare_with_results(games, seconds);
}
