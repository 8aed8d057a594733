// How far thermographs and values reach, by the size of the room, and how close the estimates come
// where the exact numbers are found. Every question gets a new context.
#include "bench/positions.h"
#include "cgt/core/number.h"
#include "src/api/context.h"
#include "src/api/sums.h"

#include <math.h>
#include <stdio.h>

typedef struct {
    double seconds;
    int threads;
    gboolean verbose;
} settings;

// The rooms of up to `most_squares` empty squares that no smaller band holds.
typedef struct {
    int most_squares;
    int rooms, thermographs, values, evaluated;
    double mean_error, temperature_error; // totals over the thermographs
} band;

static amazons_context *new_context(const settings *wanted)
{
    amazons_context *context = amazons_context_new(0, wanted->threads);
    amazons_context_set_time_limit(context, wanted->seconds);
    return context;
}

static double seconds_since(int64_t began)
{
    return (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
}

// Temperatures below 0 count as 0, since an estimate does not tell them apart.
static double time_thermograph(const settings *wanted, amz_sum sum, const amz_room *room, band *row)
{
    amazons_context *context = new_context(wanted);
    int64_t began = g_get_monotonic_time();
    amz_sum_heat heat;
    bool found = amz_context_heat(context, sum, 0, &heat, NULL) && heat.stop == CGT_RUNNING;
    double seconds = seconds_since(began);
    if (found) {
        amz_heat_guess guess = amz_guess_heat(room);
        const cgt_spans *exact = &heat.facts.spans;
        row->thermographs++;
        row->mean_error += fabs(guess.mean - cgt_number_to_double(context->store, exact->mean.max));
        row->temperature_error +=
            fabs(guess.temperature -
                 fmax(cgt_number_to_double(context->store, exact->temperature.max), 0));
    }
    amz_room_facts_clear(&heat.facts);
    amazons_context_free(context);
    return seconds;
}

static double time_value(const settings *wanted, const amazons_position *position, band *row)
{
    amazons_context *context = new_context(wanted);
    int64_t began = g_get_monotonic_time();
    row->values += amazons_evaluate(context, position, NULL) != NULL;
    double seconds = seconds_since(began);
    amazons_context_free(context);
    return seconds;
}

static double time_evaluator(const settings *wanted, const amz_room *room, band *row)
{
    amazons_context *context = new_context(wanted);
    int64_t began = g_get_monotonic_time();
    amazons_context_begin(context);
    row->evaluated +=
        amz_context_prepare(context, NULL) &&
        amz_room_value(context->analyser->evaluator, room, context->options.threads) != CGT_NONE;
    amazons_context_end(context);
    double seconds = seconds_since(began);
    amazons_context_free(context);
    return seconds;
}

static bool measure(const settings *wanted, const bench_position *line, band *bands)
{
    amz_sum sum = amz_position_sum(line->position);
    amz_room room;
    amz_anchor anchor;
    if (sum.count > 1 || !amz_board_to_room(sum.boards, &room, &anchor))
        return false;
    band *row = bands;
    while (amz_count(room.empty) > row->most_squares)
        row++;
    row->rooms++;
    double walls = time_thermograph(wanted, sum, &room, row);
    double value = time_value(wanted, line->position, row);
    double evaluator = time_evaluator(wanted, &room, row);
    if (wanted->verbose)
        printf("%s\t%.3f\t%.3f\t%.3f\n", line->text, walls, value, evaluator);
    fflush(stdout);
    return true;
}

static int run_rooms(const settings *wanted, const GArray *positions)
{
    band bands[] = {{.most_squares = 12},           {.most_squares = 16}, {.most_squares = 20},
                    {.most_squares = 25},           {.most_squares = 30}, {.most_squares = 40},
                    {.most_squares = AMZ_ROOM_BITS}};
    for (guint i = 0; i < positions->len; i++)
        if (!measure(wanted, &g_array_index(positions, bench_position, i), bands)) {
            fprintf(stderr, "position %u is not one room\n", i + 1);
            return 2;
        }
    puts("up to  rooms  thermographs  values  by the evaluator  error of mean  of temperature");
    for (const band *row = bands; row < bands + G_N_ELEMENTS(bands); row++)
        if (row->rooms)
            printf("%5d  %5d  %12d  %6d  %16d  %13.2f  %14.2f\n", row->most_squares, row->rooms,
                   row->thermographs, row->values, row->evaluated,
                   row->mean_error / MAX(row->thermographs, 1),
                   row->temperature_error / MAX(row->thermographs, 1));
    return 0;
}

int main(int argc, char **argv)
{
    settings wanted = {.seconds = 2};
    const GOptionEntry entries[] = {
        {"time", 0, 0, G_OPTION_ARG_DOUBLE, &wanted.seconds, "for each question", "SECONDS"},
        {"threads", 0, 0, G_OPTION_ARG_INT, &wanted.threads, "default: all cores", "N"},
        {"verbose", 0, 0, G_OPTION_ARG_NONE, &wanted.verbose, "print each room's three times",
         NULL},
        {0}};
    g_autoptr(GArray) positions = bench_read_arguments(argc, argv, entries);
    return positions ? run_rooms(&wanted, positions) : 2;
}
