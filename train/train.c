// Trains a network in generations of play and learning. Each generation is saved in the folder
// given, so a run that is stopped goes on from there. train/rebuild runs it.
#include "cgt/support/machine.h"
#include "train/learner.h"

#include <math.h>
#include <stdio.h>

// The steps of learning grow shorter from the first generation to the last.
#define FIRST_RATE 2.5e-3
#define LAST_RATE 8e-5

#define MOST_THREADS 64

typedef struct {
    const train_course *course;
    int generations, games, threads;
    const char *folder;
} plan;

typedef struct {
    const train_course *course;
    train_match match;
    GArray *samples;
    GThread *thread;
} table;

static GArray *new_samples(const plan *run)
{
    return g_array_new(false, false, (guint)run->course->sample_size);
}

static const char *latest_samples(const plan *run, const GArray *samples, size_t count)
{
    return samples->data + (samples->len - count) * run->course->sample_size;
}

static double progress_of(const plan *run, const train_learner *learner)
{
    return (double)learner->generations / run->generations;
}

static void *play_match(void *argument)
{
    table *self = argument;
    self->course->play(&self->match, self->samples);
    return NULL;
}

static void play_generation(const plan *run, const train_learner *learner, GArray *samples)
{
    g_autofree table *tables = g_new(table, (size_t)run->threads);
    for (int t = 0; t < run->threads; t++) {
        train_match match = {&learner->average, (guint32)(learner->generations * run->threads + t),
                             (run->games + t) / run->threads, progress_of(run, learner)};
        tables[t] = (table){run->course, match, .samples = new_samples(run)};
        tables[t].thread = g_thread_new(NULL, play_match, &tables[t]);
    }
    for (int t = 0; t < run->threads; t++) {
        g_thread_join(tables[t].thread);
        g_array_append_vals(samples, tables[t].samples->data, tables[t].samples->len);
        g_array_unref(tables[t].samples);
    }
}

static bool save(const plan *run, const train_learner *learner, const char *samples, size_t count,
                 GError **error)
{
    g_autofree char *games = g_strdup_printf("%s/samples-%d", run->folder, learner->generations);
    g_autofree char *state = g_build_filename(run->folder, "learner", NULL);
    g_autofree char *source = g_build_filename(run->folder, "weights.c", NULL);
    return g_file_set_contents(games, samples, (gssize)(count * run->course->sample_size), error) &&
           train_write_weights(run->course, &learner->average, source, error) &&
           g_file_set_contents(state, (const char *)learner, sizeof *learner, error);
}

static bool load(const plan *run, train_learner *learner, GArray *samples, GError **error)
{
    train_learner_init(learner, run->course);
    g_autofree char *path = g_build_filename(run->folder, "learner", NULL), *state = NULL;
    gsize size;
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    if (!g_file_get_contents(path, &state, &size, error))
        return false;
    if (size != sizeof *learner) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s is for a network of another shape",
                    path);
        return false;
    }
    memcpy(learner, state, size);
    for (int generation = 1; generation <= learner->generations; generation++) {
        g_autofree char *games = g_strdup_printf("%s/samples-%d", run->folder, generation),
                        *bytes = NULL;
        if (!g_file_get_contents(games, &bytes, &size, error))
            return false;
        g_array_append_vals(samples, bytes, (guint)(size / run->course->sample_size));
    }
    return true;
}

static bool run_generation(const plan *run, train_learner *learner, GArray *samples, GError **error)
{
    const train_course *course = run->course;
    g_autoptr(GTimer) timer = g_timer_new();
    size_t old = samples->len;
    play_generation(run, learner, samples);
    double playing = g_timer_elapsed(timer, NULL);

    size_t fresh = samples->len - old,
           window = fresh + (size_t)((double)old * course->window_share);
    double rate =
        LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 + cos(G_PI * progress_of(run, learner))) / 2;
    train_lesson lesson = {course,      latest_samples(run, samples, window),
                           window,      fresh * course->draws_per_sample,
                           (float)rate, run->threads};
    printf("%d of %d: %u positions; ", learner->generations + 1, run->generations, samples->len);
    train_learn(learner, &lesson);
    learner->generations++;
    printf("; %.1f s playing, %.1f s in all\n", playing, g_timer_elapsed(timer, NULL));
    fflush(stdout);
    return save(run, learner, latest_samples(run, samples, fresh), fresh, error);
}

static void examine(const plan *run, const train_learner *learner, const GArray *samples)
{
    g_autoptr(GArray) fresh = new_samples(run);
    play_generation(run, learner, fresh);
    size_t window = (size_t)(samples->len * run->course->window_share);
    run->course->examine(&learner->average, latest_samples(run, samples, window), window, fresh);
}

static bool read_plan(int argc, char **argv, plan *run, GError **error)
{
    const GOptionEntry entries[] = {
        {"generations", 0, 0, G_OPTION_ARG_INT, &run->generations, "How many to run", "N"},
        {"games", 0, 0, G_OPTION_ARG_INT, &run->games, "Games in each", "N"},
        {"threads", 0, 0, G_OPTION_ARG_INT, &run->threads, "Threads to use", "N"},
        {0},
    };
    g_autoptr(GOptionContext) options = g_option_context_new("player|guide FOLDER");
    g_option_context_add_main_entries(options, entries, NULL);
    if (!g_option_context_parse(options, &argc, &argv, error) || argc != 3)
        return false;
    run->course =
        g_str_equal(argv[1], train_guide_course.name) ? &train_guide_course : &train_player_course;
    run->folder = argv[2];
    run->generations = run->generations ? run->generations : run->course->generations;
    run->games = run->games ? run->games : run->course->games;
    run->threads = MIN(run->threads, MOST_THREADS);
    return g_str_equal(argv[1], run->course->name) && run->generations > 0 && run->games > 0 &&
           run->threads > 0;
}

int main(int argc, char **argv)
{
    plan run = {.threads = cgt_usable_cores()};
    g_autoptr(GError) error = NULL;
    if (!read_plan(argc, argv, &run, &error)) {
        fprintf(stderr, "%s\n",
                error ? error->message
                      : "usage: train [OPTION...] player|guide FOLDER; see --help");
        return 2;
    }
    static train_learner learner;
    g_autoptr(GArray) samples = new_samples(&run);
    bool is_well = load(&run, &learner, samples, &error);
    while (is_well && learner.generations < run.generations)
        is_well = run_generation(&run, &learner, samples, &error);
    if (!is_well)
        fprintf(stderr, "%s\n", error->message);
    else if (run.course->examine)
        examine(&run, &learner, samples);
    return !is_well;
}
