#include "src/proof/options.h"

#include "cgt/core/number.h"
#include "regions/board/moves.h"

#include <string.h>

// The work of measuring, beside that of visiting a position.
#define WORK_PER_BATCH 12
#define WORK_PER_LIST 3
#define LANES_PER_WORK 8

#define LEAST_SURPLUS (-1)

amz_steps amz_list_steps(const amz_room *field, cgt_side mover)
{
    int most = amz_count(field->amazons[mover]) * amz_count(field->empty);
    amz_steps steps = {g_new(amz_step, (size_t)most + 1), 0};
    for (amz_move_generator moves = amz_generate_moves(field, mover); amz_next_step(&moves);)
        steps.items[steps.count++] =
            (amz_step){moves.arrows, (uint8_t)moves.from, (uint8_t)moves.to, false};
    return steps;
}

float amz_stop_of(const amz_worker *worker, cgt_game value, cgt_side mover)
{
    cgt_store *store = worker->shared->store;
    return value == CGT_ZERO ? 0
                             : (float)cgt_number_to_double(store, cgt_stop_of(store, value, mover));
}

// The features of the fields from `first` on, and of the lead and the value.
static void add_features(amz_worker *worker, const amz_claim *claim, cgt_side mover, int first,
                         float *features)
{
    features[AMZ_NEED] += (float)claim->lead - amz_stop_of(worker, claim->value, mover);
    for (int i = first; i <= claim->other_count; i++) {
        amz_feature_batch batch;
        amz_count_features(amz_field(claim, i), &batch);
        amz_add_features(&batch, 0, features);
        worker->work += WORK_PER_BATCH;
    }
}

static float cost_of(const amz_worker *worker, const float *features, cgt_side mover)
{
    amz_feature_batch nothing;
    nothing.lanes = 1;
    memset(nothing.counts[0], 0, sizeof nothing.counts[0]);
    float costs[AMZ_GROUP];
    amz_predict_costs(&worker->shared->guide->weights.counts.networks[mover], &nothing, features,
                      costs);
    return costs[0];
}

float amz_guess_cost(amz_worker *worker, const amz_claim *claim, cgt_side mover)
{
    float all[AMZ_FEATURES] = {0};
    add_features(worker, claim, mover, 0, all);
    return cost_of(worker, all, mover);
}

// A list in the making.
typedef struct {
    amz_worker *worker;
    cgt_side mover;
    amz_options options;
    float whole[AMZ_FEATURES]; // the features after a move that changes nothing
} listing;

static void append_steps(listing *list, amz_steps steps, int field)
{
    amz_options *options = &list->options;
    size_t count = (size_t)options->count + 1;
    for (int i = 0; i < steps.count; i++)
        count += (size_t)amz_count(steps.items[i].arrows) + 1;
    options->items = g_renew(amz_option, options->items, count);
    amz_option *next = options->items + options->count;
    if (!options->count)
        *next++ = (amz_option){.kind = AMZ_PASS};
    for (int i = 0; i < steps.count; i++) {
        const amz_step *step = &steps.items[i];
        amz_option option = {.move = {step->from, step->to, step->to},
                             .kind = AMZ_BARE,
                             .index = (uint16_t)field,
                             .step = (uint16_t)i};
        if (step->has_bare)
            *next++ = option;
        option.kind = AMZ_PLAY;
        for (amz_bits arrows = step->arrows; arrows; arrows &= arrows - 1) {
            option.move.arrow = (uint8_t)amz_lowest(arrows);
            *next++ = option;
        }
    }
    options->count = (int)(next - options->items);
}

// A free move counts as a guarded square of the side that holds it, so spending one is like
// burning such a square. The defender's guarded squares are the need's only way into a lane.
static void spend_free_move(amz_feature_batch *batch, int lane, cgt_side mover)
{
    batch->counts[lane / AMZ_GROUP][AMZ_GUARDED][cgt_opponent(mover)][lane % AMZ_GROUP]++;
}

// Sets the costs of the options from `first` on, which are all in `field`.
static void weigh(listing *list, const amz_room *field, int first, const float *base)
{
    const amz_network *network =
        &list->worker->shared->guide->weights.counts.networks[cgt_opponent(list->mover)];
    int rest = (int)(base[AMZ_NEED] + base[2 * AMZ_CONTESTED]);
    amz_layout map;
    amz_lay_out(&map, field);
    for (; first < list->options.count; first += AMZ_LANES) {
        amz_option *options = list->options.items + first;
        int count = MIN(AMZ_LANES, list->options.count - first);
        amz_room_move moves[AMZ_LANES];
        for (int i = 0; i < count; i++)
            moves[i] = options[i].move;
        amz_feature_batch batch;
        amz_count_features_after(&map, list->mover, moves, count, &batch);
        if (first == 0)
            amz_add_features(&batch, 0, list->whole);
        for (int i = 0; i < count; i++)
            if (options[i].kind != AMZ_PLAY)
                spend_free_move(&batch, i, list->mover);
        float costs[AMZ_LANES];
        amz_predict_costs(network, &batch, base, costs);
        for (int i = 0; i < count; i++) {
            int surplus = amz_feature_count(&batch, AMZ_GUARDED, AMZ_PROVER, i) -
                          amz_feature_count(&batch, AMZ_GUARDED, AMZ_DEFENDER, i) -
                          amz_feature_count(&batch, AMZ_CONTESTED, AMZ_PROVER, i) +
                          amz_feature_count(&batch, AMZ_ACTIVE, AMZ_PROVER, i) - rest;
            options[i].cost = costs[i];
            options[i].surplus = (int16_t)CLAMP(surplus, INT16_MIN, INT16_MAX);
        }
        list->worker->work += WORK_PER_BATCH + (uint64_t)count / LANES_PER_WORK;
    }
}

static void append_other_field(listing *list, const amz_claim *claim, int index)
{
    const amz_room *field = amz_field(claim, index);
    amz_feature_batch batch;
    amz_count_features(field, &batch);
    float base[AMZ_FEATURES] = {0};
    amz_add_features(&batch, 0, base);
    for (int i = 0; i < AMZ_FEATURES; i++)
        base[i] = list->whole[i] - base[i];
    amz_steps steps = amz_list_steps(field, list->mover);
    int first = list->options.count;
    append_steps(list, steps, index);
    weigh(list, field, first, base);
    g_free(steps.items);
}

static void append_value(listing *list, cgt_game value)
{
    cgt_store *store = list->worker->shared->store;
    cgt_side next = cgt_opponent(list->mover);
    size_t count = cgt_option_count(store, value, list->mover);
    amz_options *options = &list->options;
    options->items = g_renew(amz_option, options->items, (size_t)options->count + count);
    float need = list->whole[AMZ_NEED] + amz_stop_of(list->worker, value, next);
    for (size_t i = 0; i < count; i++) {
        cgt_game option = cgt_option(store, value, list->mover, i);
        list->whole[AMZ_NEED] = need - (option ? amz_stop_of(list->worker, option, next) : 0);
        options->items[options->count++] =
            (amz_option){.cost = cost_of(list->worker, list->whole, next),
                         .kind = AMZ_IN_VALUE,
                         .index = (uint16_t)i};
    }
}

amz_options amz_list_options(amz_worker *worker, const amz_claim *claim, cgt_side mover,
                             amz_steps steps)
{
    listing list = {.worker = worker, .mover = mover};
    float base[AMZ_FEATURES] = {0};
    add_features(worker, claim, cgt_opponent(mover), 1, base);
    memcpy(list.whole, base, sizeof base);
    append_steps(&list, steps, 0);
    weigh(&list, &claim->field, 0, base);
    for (int i = 1; i <= claim->other_count; i++)
        append_other_field(&list, claim, i);
    if (claim->value != CGT_ZERO)
        append_value(&list, claim->value);
    return list.options;
}

amz_options amz_list_options_blindly(amz_worker *worker, amz_steps steps, float cost)
{
    listing list = {0};
    append_steps(&list, steps, 0);
    worker->work += WORK_PER_LIST;
    float share = 1 + cost / (float)list.options.count;
    for (int i = 0; i < list.options.count; i++)
        list.options.items[i].cost = share;
    return list.options;
}

amz_option *amz_take_most_surplus(amz_option *options, int count)
{
    amz_option *best = NULL;
    int most = LEAST_SURPLUS - 1;
    for (amz_option *option = options; option < options + count; option++)
        if (option->surplus > most && amz_is_in_first_field(option)) {
            best = option;
            most = option->surplus;
        }
    if (best)
        best->surplus = INT16_MIN;
    return best;
}

void amz_make_option(amz_claim *claim, cgt_side mover, const amz_option *option, amz_room **copy)
{
    *copy = NULL;
    if (option->kind != AMZ_PLAY) {
        amz_bits step = amz_bit(option->move.from) ^ amz_bit(option->move.to);
        claim->field.amazons[mover] ^= step;
        claim->field.empty ^= step;
        claim->lead += cgt_side_sign(mover);
    } else if (option->index == 0) {
        claim->field = amz_room_after(&claim->field, mover, option->move);
    } else {
        claim->others = *copy =
            g_memdup2(claim->others, (size_t)claim->other_count * sizeof(amz_room));
        amz_room *field = *copy + option->index - 1;
        *field = amz_room_after(field, mover, option->move);
    }
}

bool amz_play_option(amz_worker *worker, amz_claim *claim, cgt_side mover, const amz_option *option,
                     amz_room **copy)
{
    *copy = NULL;
    if (option->kind == AMZ_IN_VALUE)
        return amz_set_value(worker, claim,
                             cgt_option(worker->shared->store, claim->value, mover, option->index));
    amz_make_option(claim, mover, option, copy);
    if (*copy)
        amz_settle(worker, claim, *copy + option->index - 1);
    return true;
}
