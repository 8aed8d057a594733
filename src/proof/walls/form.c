#include "src/proof/walls/form.h"

#include "cgt/core/number.h"
#include "src/estimate/value_cost.h"
#include "src/proof/threads.h"
#include "src/proof/walls/auction.h"
#include "src/proof/walls/wall_node.h"

typedef struct {
    amz_threads *threads;
    double quick_seconds;
} request;

static cgt_game sum_of_parts(const request *call, const amz_room *room);

typedef enum { NO_SUCH_MOVE, FOUND, STOPPED } finding;

// Looks for a move of `side`'s to a position at least as good for her as `guess`. The claims that
// there is one and that there is none take turns, and the one that looks cheaper goes next.
static finding find_better_move(amz_threads *threads, const amz_room *room, cgt_side side,
                                cgt_game guess, amz_room_move *move)
{
    amz_worker *worker = amz_threads_worker(threads, 0);
    amz_attempt attempts[2];
    for (cgt_side prover = AMZ_BLACK; prover <= AMZ_WHITE; prover++) {
        amz_room view = amz_view_of(room, prover);
        attempts[prover] = (amz_attempt){.claim = amz_claim_of(&view, 0),
                                         .mover = prover == side ? AMZ_PROVER : AMZ_DEFENDER,
                                         .freedom = AMZ_FIELDS_ONLY};
        if (!amz_set_value(worker, &attempts[prover].claim,
                           cgt_negate(cgt_for_side(guess, prover))))
            return STOPPED;
    }
    float costs[2] = {0, 0};
    for (uint64_t began = worker->work; cgt_budget_ok(threads->shared.budget);) {
        cgt_side prover = costs[AMZ_BLACK] <= costs[AMZ_WHITE] ? AMZ_BLACK : AMZ_WHITE;
        uint64_t done = worker->work - began;
        bool is_stuck = costs[prover] == AMZ_HOPELESS;
        if (amz_threads_raise_effort(threads, amz_affordable_effort(done, is_stuck)))
            costs[AMZ_BLACK] = costs[AMZ_WHITE] = 0;
        else if (is_stuck)
            break;
        amz_attempt *next = &attempts[prover];
        next->limit = AMZ_PATIENCE * MAX(costs[cgt_opponent(prover)], 1);
        next->work = MAX(AMZ_FIRST_WORK, done / 2);
        next->is_shared = amz_is_worth_sharing(worker, done);
        amz_option choice;
        costs[prover] = amz_threads_attempt(threads, next, &choice);
        *move = choice.move;
        if (costs[prover] == 0)
            return prover == side ? FOUND : NO_SUCH_MOVE;
    }
    return STOPPED;
}

// The greatest integer that the room is worth to `side`. False if the budget stops it.
static bool find_floor(amz_threads *threads, const amz_room *room, cgt_side side, int *floor)
{
    amz_worker *worker = amz_threads_solo(threads, UINT64_MAX);
    int low = -amz_count(room->empty), high = -low;
    while (low < high) {
        amz_wall_claim claim = {side, -AMZ_ONE, (high - (high - low) / 2) * AMZ_ONE};
        amz_corner proof;
        amz_decision decision = amz_decide_wall(worker, room, claim, &proof);
        if (decision == AMZ_UNDECIDED)
            return false;
        if (decision == AMZ_HOLDS)
            low = amz_round_up(amz_rising_at(proof, -AMZ_ONE)) / AMZ_ONE;
        else
            high = -amz_round_up(amz_falling_at(proof, -AMZ_ONE)) / AMZ_ONE;
    }
    *floor = low;
    return true;
}

static cgt_game guess_and_prove(const request *call, const amz_room *room)
{
    amz_threads *threads = call->threads;
    cgt_store *store = threads->shared.store;
    int floors[2];
    if (!find_floor(threads, room, AMZ_BLACK, &floors[AMZ_BLACK]) ||
        !find_floor(threads, room, AMZ_WHITE, &floors[AMZ_WHITE]))
        return CGT_NONE;
    if (floors[AMZ_BLACK] == -floors[AMZ_WHITE])
        return cgt_integer(store, floors[AMZ_BLACK]);
    g_autoptr(GArray) left = g_array_new(false, false, sizeof(cgt_game));
    g_autoptr(GArray) right = g_array_new(false, false, sizeof(cgt_game));
    GArray *options[] = {left, right};
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        cgt_game horse = cgt_for_side(cgt_integer(store, -floors[cgt_opponent(side)] - 1), side);
        g_array_append_val(options[side], horse);
    }
    cgt_side side = AMZ_BLACK;
    for (int sides_proved = 0;; side = cgt_opponent(side)) {
        cgt_game guess = cgt_make(store, (const void *)left->data, left->len,
                                  (const void *)right->data, right->len);
        if (guess == CGT_NONE || sides_proved == 2)
            return guess;
        amz_room_move move = {0};
        finding found = find_better_move(threads, room, side, guess, &move);
        sides_proved = found == NO_SUCH_MOVE ? sides_proved + 1 : 0;
        if (found == NO_SUCH_MOVE)
            continue;
        amz_room next = amz_room_after(room, side, move);
        cgt_game option = found == FOUND ? sum_of_parts(call, &next) : CGT_NONE;
        if (option == CGT_NONE)
            return CGT_NONE;
        g_array_append_val(options[side], option);
    }
}

static cgt_game contested_value(const request *call, const amz_room *room)
{
    amz_worker *worker = amz_threads_worker(call->threads, 0);
    amz_wall_node node = {.field = *room};
    amz_recall_walls(worker, &node);
    if (node.facts.value != CGT_NONE)
        return node.facts.value;
    uint64_t began = worker->work;
    cgt_game value = guess_and_prove(call, room);
    amz_recall_walls(worker, &node);
    node.facts.value = value;
    if (value != CGT_NONE)
        amz_remember_walls(worker, &node, worker->work - began);
    return value;
}

static cgt_game sum_of_parts(const request *call, const amz_room *room)
{
    const amz_shared *shared = &call->threads->shared;
    cgt_game sum = CGT_ZERO;
    for (amz_room rest = *room, part; sum != CGT_NONE && amz_take_room(&rest, &part);) {
        int amazons = amz_count(part.amazons[AMZ_BLACK] | part.amazons[AMZ_WHITE]);
        bool is_quick = !amz_room_is_contested(&part) ||
                        amz_seconds_to_value(amz_count(part.empty), amazons) < call->quick_seconds;
        sum = cgt_add(shared->store, sum,
                      is_quick ? amz_room_value(shared->evaluator, &part, 1)
                               : contested_value(call, &part));
    }
    return sum;
}

cgt_game amz_prove_form(amz_solver *solver, const amz_room *room, double quick_seconds)
{
    request call = {amz_solver_threads(solver), quick_seconds};
    amz_prepare_walls(call.threads);
    return sum_of_parts(&call, room);
}
