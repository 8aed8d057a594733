#include "src/proof/walls/walls.h"

#include "src/proof/threads.h"
#include "src/proof/walls/envelope.h"
#include "src/proof/walls/wall_node.h"

// One thread's result.
typedef struct {
    const amz_room *room;
    amz_wall_claim claim;
    amz_decision decision;
    amz_corner proof;
} trial;

static void try_claim(amz_worker *worker, void *data, guint index)
{
    trial *own = (trial *)data + index;
    own->decision = amz_decide_wall(worker, own->room, own->claim, &own->proof);
}

static bool attempt(amz_threads *threads, amz_envelope *envelope, trial question, bool is_shared)
{
    g_autofree trial *trials = g_new(trial, (size_t)threads->count);
    for (int i = 0; i < threads->count; i++)
        trials[i] = question;
    uint64_t work = is_shared ? UINT64_MAX : 2 * AMZ_FIRST_WORK;
    guint count = amz_threads_run(threads, &(amz_task){try_claim, trials, work, is_shared});
    for (const trial *result = trials; result < trials + count; result++)
        if (result->decision != AMZ_UNDECIDED) {
            amz_envelope_add(envelope, question.claim.side, result->decision, result->proof);
            return true;
        }
    return false;
}

// False if it is stopped.
static bool close_gaps(amz_threads *threads, amz_envelope *envelope, const amz_room *room,
                       amz_fixed floor)
{
    bool tries_alone = !amz_is_worth_sharing(amz_threads_worker(threads, 0), 0);
    for (trial next = {.room = room}; amz_envelope_next_claim(envelope, floor, &next.claim);)
        if (cgt_budget_stop(threads->shared.budget) != CGT_RUNNING ||
            !((tries_alone && attempt(threads, envelope, next, false)) ||
              attempt(threads, envelope, next, true)))
            return false;
    return true;
}

static void begin(amz_threads *threads, amz_envelope *envelope, const amz_room *room,
                  amz_range bounds)
{
    amz_prepare_walls(threads);
    amz_wall_bounds known[2];
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        int least = side == AMZ_BLACK ? bounds.min : -bounds.max;
        known[side] = amz_no_wall_bounds();
        amz_count_walls(amz_threads_worker(threads, 0), room, side, &known[side]);
        amz_bound_second(&known[side], (amz_corner){AMZ_ENDLESS, least * AMZ_ONE});
    }
    amz_envelope_init(envelope, known);
}

amz_walls amz_solve_walls(amz_solver *solver, const amz_room *room, amz_range bounds)
{
    amz_threads *threads = amz_solver_threads(solver);
    cgt_store *store = threads->shared.store;
    amz_envelope envelope;
    begin(threads, &envelope, room, bounds);
    bool is_exact = close_gaps(threads, &envelope, room, 0);
    amz_walls walls = {amz_envelope_spans(&envelope, store), NULL};
    if (is_exact && cgt_spans_are_not_hot(store, &walls.spans)) {
        amz_fixed floor = close_gaps(threads, &envelope, room, -AMZ_ONE) ? -AMZ_ONE : 0;
        walls = (amz_walls){amz_envelope_spans(&envelope, store),
                            amz_envelope_graph(&envelope, store, floor)};
    } else if (is_exact) {
        walls.graph = amz_envelope_graph(&envelope, store, 0);
    }
    amz_envelope_clear(&envelope);
    return walls;
}
