// Trains the network from nothing, in generations of self-play and learning. Each generation is
// saved in the folder given, so a run that is stopped goes on from there. train/rebuild runs it.
#include "cgt/support/machine.h"
#include "train/learner.h"
#include "train/self_play.h"
#include "train/yardstick.h"

#include <math.h>
#include <stdio.h>

// The searches grow longer from the first generation to the last, and the steps of learning
// shorter.
#define FIRST_VISITS 36
#define LAST_VISITS 144
#define FIRST_RATE 2.5e-3
#define LAST_RATE 8e-5

// Each generation learns from this share of all the samples so far, the latest, and draws so many
// for each new one.
#define WINDOW_SHARE 0.4
#define DRAWS_PER_SAMPLE 7

typedef struct {
    int generations, games, threads;
    const char *folder;
} plan;

typedef struct {
    const amz_model *model;
    guint32 seed;
    int games;
    uint32_t visits;
    GArray *samples;
    GThread *thread;
} match;

static void *play_match(void *argument)
{
    match *self = argument;
    train_play_games(self->model, self->seed, self->games, self->visits, self->samples);
    return NULL;
}

static void play_generation(const plan *run, const train_learner *learner, uint32_t visits,
                            GArray *samples)
{
    static amz_model model;
    amz_model_init(&model, &learner->average);
    g_autofree match *matches = g_new(match, (size_t)run->threads);
    for (int t = 0; t < run->threads; t++) {
        matches[t] = (match){&model, (guint32)(learner->generations * run->threads + t),
                             (run->games + t) / run->threads, visits,
                             .samples = g_array_new(false, false, sizeof(train_sample))};
        matches[t].thread = g_thread_new(NULL, play_match, &matches[t]);
    }
    for (int t = 0; t < run->threads; t++) {
        g_thread_join(matches[t].thread);
        g_array_append_vals(samples, matches[t].samples->data, matches[t].samples->len);
        g_array_unref(matches[t].samples);
    }
}

static bool save(const plan *run, const train_learner *learner, const train_sample *samples,
                 size_t count, GError **error)
{
    g_autofree char *games = g_strdup_printf("%s/samples-%d", run->folder, learner->generations);
    g_autofree char *state = g_build_filename(run->folder, "learner", NULL);
    g_autofree char *source = g_build_filename(run->folder, "weights.c", NULL);
    return g_file_set_contents(games, (const char *)samples, (gssize)(count * sizeof *samples),
                               error) &&
           train_write_weights(&learner->average, source, error) &&
           g_file_set_contents(state, (const char *)learner, sizeof *learner, error);
}

static bool load(const plan *run, train_learner *learner, GArray *samples, GError **error)
{
    train_learner_init(learner);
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
        g_array_append_vals(samples, bytes, (guint)(size / sizeof(train_sample)));
    }
    return true;
}

static bool run_generation(const plan *run, train_learner *learner, GArray *samples, GError **error)
{
    g_autoptr(GTimer) timer = g_timer_new();
    double progress = (double)learner->generations / run->generations;
    size_t old = samples->len;
    play_generation(run, learner,
                    (uint32_t)(FIRST_VISITS + (LAST_VISITS - FIRST_VISITS) * progress), samples);
    double playing = g_timer_elapsed(timer, NULL);

    size_t fresh = samples->len - old, window = fresh + (size_t)((double)old * WINDOW_SHARE);
    const train_sample *end = &g_array_index(samples, train_sample, samples->len);
    double rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 + cos(G_PI * progress)) / 2;
    train_lesson lesson = {end - window, window, fresh * DRAWS_PER_SAMPLE, (float)rate,
                           run->threads};
    train_losses losses = train_learn(learner, &lesson);
    learner->generations++;
    printf(
        "%d of %d: %u positions, %.0f%% exact; error %.3f, where exact %.3f; entropy %.3f, of the "
        "shortlist %.3f; %.1f s playing, %.1f s in all\n",
        learner->generations, run->generations, samples->len,
        100 * losses.exact_samples / losses.samples, losses.lead_error / losses.samples,
        losses.exact_error / losses.exact_samples, losses.list_entropy / losses.policies,
        losses.shortlist_entropy / losses.policies, playing, g_timer_elapsed(timer, NULL));
    fflush(stdout);
    return save(run, learner, end - fresh, fresh, error);
}

// The classical evaluation is fitted to the samples that the network learnt from last.
static void compare(const plan *run, const train_learner *learner, const GArray *samples)
{
    g_autoptr(GArray) fresh = g_array_new(false, false, sizeof(train_sample));
    play_generation(run, learner, LAST_VISITS, fresh);
    static amz_model model;
    amz_model_init(&model, &learner->average);
    size_t window = (size_t)(samples->len * WINDOW_SHARE);
    train_compare(&model, &g_array_index(samples, train_sample, samples->len - window), window,
                  fresh);
}

int main(int argc, char **argv)
{
    plan run = {.generations = 140, .games = 480, .threads = cgt_usable_cores()};
    const GOptionEntry entries[] = {
        {"generations", 0, 0, G_OPTION_ARG_INT, &run.generations, "How many to run", "N"},
        {"games", 0, 0, G_OPTION_ARG_INT, &run.games, "Games in each", "N"},
        {"threads", 0, 0, G_OPTION_ARG_INT, &run.threads, "Threads to use", "N"},
        {0},
    };
    g_autoptr(GOptionContext) options = g_option_context_new("FOLDER");
    g_option_context_add_main_entries(options, entries, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(options, &argc, &argv, &error) || argc != 2 ||
        run.generations < 1 || run.games < 1 || run.threads < 1) {
        fprintf(stderr, "%s\n",
                error ? error->message
                      : "usage: train [--generations N] [--games N] [--threads N] FOLDER");
        return 2;
    }
    run.folder = argv[1];
    run.threads = MIN(run.threads, 64);

    static train_learner learner;
    g_autoptr(GArray) samples = g_array_new(false, false, sizeof(train_sample));
    bool is_well = load(&run, &learner, samples, &error);
    while (is_well && learner.generations < run.generations)
        is_well = run_generation(&run, &learner, samples, &error);
    if (is_well)
        compare(&run, &learner, samples);
    else
        fprintf(stderr, "%s\n", error->message);
    return !is_well;
}
