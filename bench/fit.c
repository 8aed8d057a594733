// Fits the model that guesses the cost of a proof, and prints it as src/estimate/cost_weights.c.
//
// This is fitted value iteration. A claim about a position from a real game, or one a few moves on,
// is searched briefly with the present model, and labelled with the work done plus the work that
// the search still expects.
#include "src/api/context.h"
#include "src/estimate/lead.h"
#include "src/formats/reader.h"
#include "src/proof/count.h"
#include "src/proof/root.h"
#include "src/proof/search.h"
#include "src/proof/threads.h"

#include <stdio.h>

#define FIRST_PLY 16
#define LAST_PLY 60
#define WALK_LENGTH 8
#define OUT_OF_REACH 34.0f // as a power of 2
#define LAST_POWER 44.0f
#define ROUNDS_KEPT 3
#define EPOCHS 24
#define BATCH 64
#define INPUT_SCALE 8.0f

typedef struct {
    float features[AMZ_FEATURES], power;
    cgt_side mover;
} sample;

typedef struct {
    amz_threads threads;
    amz_cost_model model;
    GRand *random;
    GPtrArray *games;
    GArray *samples;
    int work; // for each label
} fitter;

static float chance(fitter *fit)
{
    return (float)g_rand_double(fit->random);
}

// False for a claim that is not worth a label.
static bool label(fitter *fit, const amz_claim *position, cgt_side mover)
{
    amz_shared *shared = &fit->threads.shared;
    amz_worker *worker = amz_threads_solo(&fit->threads, (uint64_t)fit->work);
    sample item = {.mover = mover};
    float guess = amz_guess_cost(worker, position, mover, item.features);
    if ((guess > exp2f(OUT_OF_REACH) && chance(fit) < 0.75f) || (guess < 2 && chance(fit) < 0.5f))
        return false;
    amz_proof_table_free(shared->table);
    shared->table = amz_proof_table_new(shared->budget);
    uint64_t began = worker->work;
    float cost = amz_prove(worker, position, (amz_effort){mover, guess, AMZ_HOPELESS, false}).cost;
    item.power = MIN(log2f(cost + (float)(worker->work - began)), LAST_POWER);
    g_array_append_val(fit->samples, item);
    return item.power > 0 && item.power < LAST_POWER;
}

// Mostly one of the mover's better options, and now and then any.
static bool play_on(fitter *fit, amz_claim *position, cgt_side mover)
{
    amz_worker *worker = amz_threads_solo(&fit->threads, 0);
    amz_settle(worker, position, &position->field);
    amz_steps steps = amz_list_steps(&position->field, mover);
    amz_options options = amz_list_options(worker, position, mover, steps);
    float noise = chance(fit) < 0.15f   ? 8.0f
                  : mover == AMZ_PROVER ? 1.0f
                                        : 2.0f,
          best = -AMZ_HOPELESS;
    const amz_option *choice = NULL;
    for (int i = 1; i < options.count; i++) {
        float merit = (float)-cgt_side_sign(mover) * log2f(options.items[i].cost) -
                      noise * logf(-logf(chance(fit)));
        if (merit > best) {
            best = merit;
            choice = &options.items[i];
        }
    }
    amz_room *copy;
    bool has_moved = choice && amz_play_option(worker, position, mover, choice, &copy);
    g_free(options.items);
    g_free(steps.items);
    return has_moved;
}

static void sample_a_line(fitter *fit)
{
    const amz_game *game = fit->games->pdata[g_rand_int(fit->random) % fit->games->len];
    size_t ply = (size_t)g_rand_int_range(fit->random, FIRST_PLY, LAST_PLY);
    g_autoptr(amz_position) start = amz_game_position(game, MIN(ply, game->moves->len));
    amz_room room;
    if (ply > game->moves->len || !amz_board_to_room(start->boards, &room, NULL))
        return;
    cgt_side prover = g_rand_boolean(fit->random) ? AMZ_BLACK : AMZ_WHITE;
    cgt_side mover = amz_game_side(game, ply) == prover ? AMZ_PROVER : AMZ_DEFENDER;
    room = amz_view_of(&room, prover);
    amz_claim position = amz_claim_of(&room, 0);
    amz_worker *worker = amz_threads_solo(&fit->threads, 0);
    float least = (float)amz_counted_lead(worker, &position, AMZ_PROVER, mover);
    float likely = (float)amz_estimate_lead(amz_position_sum(start), prover) + 3;
    position.lead = (int)(least + 1 + (likely - least) * sqrtf(chance(fit)));
    amz_settle(worker, &position, &position.field);
    for (int i = 0; i < WALK_LENGTH && position.field.empty; i++, mover = cgt_opponent(mover))
        if (!label(fit, &position, mover) || !play_on(fit, &position, mover))
            return;
}

// Adds one sample's gradient, and returns its error. The loss is Huber's, and costs that are out
// of reach matter less.
static float add_gradient(const amz_network *network, const sample *item, amz_network *gradient)
{
    float sums[AMZ_NEURONS], power = network->bias;
    for (int n = 0; n < AMZ_NEURONS; n++) {
        sums[n] = network->neurons[n].bias;
        for (int i = 0; i < AMZ_FEATURES; i++)
            sums[n] += network->neurons[n].inputs[i] * item->features[i];
        power += MAX(sums[n], 0) * network->neurons[n].output;
    }
    float error = power - item->power;
    if ((item->power == LAST_POWER && error > 0) || (item->power == 0 && error < 0))
        return 0;
    float slope = CLAMP(error, -3, 3) * (power > OUT_OF_REACH && error < 0 ? 0.5f : 1);
    gradient->bias += slope;
    for (int n = 0; n < AMZ_NEURONS; n++) {
        if (sums[n] <= 0)
            continue;
        float back = slope * network->neurons[n].output;
        gradient->neurons[n].output += slope * sums[n];
        gradient->neurons[n].bias += back;
        for (int i = 0; i < AMZ_FEATURES; i++)
            gradient->neurons[n].inputs[i] += back * item->features[i];
    }
    return fabsf(error);
}

// The weights in one array.
typedef union {
    amz_cost_model model;
    float weights[sizeof(amz_cost_model) / sizeof(float)];
} flat_model;

// Adam, with a rate that falls to 0. Returns the last epoch's mean error.
static double train(fitter *fit)
{
    flat_model now = {fit->model}, scale = {0}, mean = {0}, square = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(scale.weights); i++)
        scale.weights[i] = 1;
    for (int n = 0; n < 2 * AMZ_NEURONS; n++)
        for (int i = 0; i < AMZ_FEATURES; i++)
            scale.model.networks[n % 2].neurons[n / 2].inputs[i] = 1 / INPUT_SCALE;
    guint per_epoch = fit->samples->len / BATCH, steps = EPOCHS * per_epoch;
    double error = 0;
    for (guint step = 0; step < steps; step++) {
        flat_model gradient = {0};
        error = step % per_epoch ? error : 0;
        for (int k = 0; k < BATCH; k++) {
            const sample *item =
                &g_array_index(fit->samples, sample, g_rand_int(fit->random) % fit->samples->len);
            error += add_gradient(&now.model.networks[item->mover], item,
                                  &gradient.model.networks[item->mover]);
        }
        float rate = 0.01f * MIN((float)step / 200, 1 - (float)step / (float)steps);
        for (size_t i = 0; i < G_N_ELEMENTS(now.weights); i++) {
            float slope = gradient.weights[i] + 0.02f * now.weights[i] / scale.weights[i];
            mean.weights[i] += 0.1f * (slope - mean.weights[i]);
            square.weights[i] += 0.01f * (slope * slope + 1e-6f - square.weights[i]);
            now.weights[i] -= rate * scale.weights[i] * mean.weights[i] / sqrtf(square.weights[i]);
        }
    }
    fit->model = now.model;
    return error / (per_epoch * BATCH);
}

static void randomise(fitter *fit)
{
    for (int n = 0; n < 2 * AMZ_NEURONS; n++) {
        amz_neuron *neuron = &fit->model.networks[n % 2].neurons[n / 2];
        for (int i = 0; i < AMZ_FEATURES; i++)
            neuron->inputs[i] = (chance(fit) - 0.5f) / INPUT_SCALE;
        neuron->output = (chance(fit) - 0.5f) / INPUT_SCALE;
    }
}

static void print_model(const amz_cost_model *model)
{
    puts("// Written by bench/fit.c.\n#include \"src/estimate/cost_model.h\"\n");
    puts("// clang-format off\nconst amz_cost_model amz_fitted_model = {{");
    for (const amz_network *network = model->networks; network < model->networks + 2; network++) {
        puts("    {{");
        for (int n = 0; n < AMZ_NEURONS; n++) {
            const amz_neuron *neuron = &network->neurons[n];
            for (int i = 0; i < AMZ_FEATURES; i++)
                printf("%s%.4ff", i % 8 ? ", " : i ? ",\n       " : "     {{", neuron->inputs[i]);
            printf("},\n      %.4ff, %.4ff},\n", neuron->bias, neuron->output);
        }
        printf("    }, %.4ff},\n", network->bias);
    }
    puts("}};");
}

static void run_rounds(fitter *fit, int rounds, guint samples)
{
    for (int round = 1; round <= rounds; round++) {
        if (round > ROUNDS_KEPT)
            g_array_remove_range(fit->samples, 0, samples);
        for (guint wanted = fit->samples->len + samples; fit->samples->len < wanted;)
            sample_a_line(fit);
        fprintf(stderr, "round %d: mean error %.2f doublings\n", round, train(fit));
    }
}

static GPtrArray *read_games(const char *path, GError **error)
{
    g_autofree char *text = NULL;
    gsize length;
    if (!g_file_get_contents(path, &text, &length, error))
        return NULL;
    g_autoptr(amz_reader) reader = amz_reader_new(text, length, NULL, error);
    if (!reader)
        return NULL;
    GPtrArray *games = g_ptr_array_new_with_free_func((GDestroyNotify)amz_game_free);
    while (amz_reader_has_next(reader)) {
        amz_game *game = amz_reader_next(reader, NULL);
        if (game && game->moves->len > FIRST_PLY)
            g_ptr_array_add(games, game);
        else if (game)
            amz_game_free(game);
    }
    return games;
}

int main(int argc, char **argv)
{
    int rounds = 12, samples = 30000, work = 2000;
    gboolean afresh = false;
    const GOptionEntry entries[] = {
        {"rounds", 0, 0, G_OPTION_ARG_INT, &rounds, "default: 12", "N"},
        {"samples", 0, 0, G_OPTION_ARG_INT, &samples, "in each round; default: 30000", "N"},
        {"work", 0, 0, G_OPTION_ARG_INT, &work, "for each sample; default: 2000", "N"},
        {"afresh", 0, 0, G_OPTION_ARG_NONE, &afresh, "start from random weights", NULL},
        {0}};
    g_autoptr(GOptionContext) context = g_option_context_new("RECORDS");
    g_option_context_add_main_entries(context, entries, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) games = NULL;
    if (g_option_context_parse(context, &argc, &argv, &error) && argc == 2)
        games = read_games(argv[1], &error);
    if (!games || !games->len || samples < BATCH || work < 1) {
        fprintf(stderr, "%s\n", error ? error->message : "name a file of games; see --help");
        return 2;
    }

    amazons_context *solving = amazons_context_new(0, 1);
    if (!amz_context_prepare(solving, NULL))
        return 3;
    fitter fit = {.model = amz_fitted_model,
                  .random = g_rand_new_with_seed((guint32)work),
                  .games = games,
                  .samples = g_array_new(false, false, sizeof(sample)),
                  .work = work};
    amz_threads_init(&fit.threads, solving->analyser->evaluator, &solving->options);
    fit.threads.shared.model = &fit.model;
    if (afresh)
        randomise(&fit);
    run_rounds(&fit, rounds, (guint)samples);
    print_model(&fit.model);

    g_array_unref(fit.samples);
    g_rand_free(fit.random);
    amz_threads_clear(&fit.threads);
    amazons_context_free(solving);
    return 0;
}
