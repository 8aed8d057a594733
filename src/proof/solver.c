// Narrows a lead from both ends. Each end is a claim with its own prover, and the one that looks
// cheaper is searched next.
#include "src/proof/solver.h"

#include "src/proof/count.h"
#include "src/proof/guidance.h"
#include "src/proof/local.h"
#include "src/proof/root.h"
#include "src/proof/search.h"
#include "src/proof/threads.h"

// Amounts of work.
#define WORK_FOR_A_MOVE 200000

// See burden_of().
#define SPENT_WEIGHT 4

// How many leads, down from the counted one, get a quick search for their move.
#define COUNTED_LEADS_TRIED 3

// Efforts, in positions searched for each territory.
#define FIRST_EFFORT 4
#define ROOT_EFFORT 256

struct amz_solver {
    amz_threads threads;
    amz_territory_solver *territory_solver;
    const amz_verdict *current;
    uint64_t first_nodes; // of the current call
};

// That the mover's lead is at least `lead`, or for her opponent that it is less.
typedef struct {
    int lead;
    float cost;  // 0 before the first attempt
    float spent; // work
} end_of_range;

// One call's work.
typedef struct {
    amz_solver *solver;
    amz_worker *worker;
    amz_root root;
    amz_verdict verdict;
    end_of_range claims[2]; // by prover
    uint64_t first_work, root_effort;
    bool is_counted; // whether the root's territories are exact
} inquiry;

amz_solver *amz_solver_new(amz_evaluator *evaluator, const amz_solver_options *options)
{
    amz_solver *solver = g_new0(amz_solver, 1);
    amz_threads_init(&solver->threads, evaluator, options);
    solver->territory_solver = amz_territory_solver_new(solver->threads.shared.budget);
    return solver;
}

void amz_solver_free(amz_solver *solver)
{
    if (!solver)
        return;
    amz_territory_solver_free(solver->territory_solver);
    amz_threads_clear(&solver->threads);
    g_free(solver);
}

amz_threads *amz_solver_threads(amz_solver *solver)
{
    return &solver->threads;
}

amz_proof_table *amz_solver_table(amz_solver *solver)
{
    return solver->threads.shared.table;
}

amz_solver_counters amz_solver_count(const amz_solver *solver)
{
    amz_solver_counters total = amz_threads_count(&solver->threads);
    total.helper_nodes = total.nodes - amz_threads_worker(&solver->threads, 0)->counters.nodes;
    return total;
}

static uint64_t work_done(const inquiry *ask)
{
    return ask->worker->work - ask->first_work;
}

const amz_verdict *amz_solver_progress(const amz_solver *solver, uint64_t *nodes)
{
    *nodes = solver->current ? solver->threads.shared.nodes - solver->first_nodes : 0;
    return solver->current;
}

// Searches a claim, and takes a proof into the verdict. Returns the cost.
static float attempt(inquiry *ask, cgt_side prover, int lead, amz_attempt how)
{
    amz_verdict *verdict = &ask->verdict;
    bool moves = prover == verdict->to_move;
    how.claim = amz_root_claim(&ask->root, prover, moves ? lead : -lead);
    how.mover = moves ? AMZ_PROVER : AMZ_DEFENDER;
    if (amz_root_can_wait(&ask->root, prover))
        how.freedom = AMZ_MAY_ALSO_PASS;
    how.is_shared = amz_is_worth_sharing(ask->worker, work_done(ask));
    amz_option choice;
    float cost = amz_threads_attempt(&ask->solver->threads, &how, &choice);
    if (cost > 0)
        return cost;
    if (!moves) {
        verdict->lead.max = lead - 1;
        return 0;
    }
    amz_sum_move move = {0};
    bool has_move =
        amz_root_move(&ask->root, ask->solver->territory_solver, prover, &choice, &move);
    if (!has_move && lead >= 0)
        return AMZ_HOPELESS;
    *verdict = (amz_verdict){prover, {lead, verdict->lead.max}, has_move, move};
    return 0;
}

static int counted_lead(inquiry *ask, cgt_side side)
{
    amz_claim claim = amz_root_claim(&ask->root, side, 0);
    cgt_side mover = side == ask->verdict.to_move ? AMZ_PROVER : AMZ_DEFENDER;
    return amz_counted_lead(ask->worker, &claim, AMZ_PROVER, mover) - claim.lead;
}

// Narrows the verdict by counting. A win is not announced without its move.
static void count(inquiry *ask)
{
    amz_verdict *verdict = &ask->verdict;
    ask->is_counted = amz_root_count(&ask->root, ask->solver->territory_solver, ask->root_effort);
    int max = -counted_lead(ask, cgt_opponent(verdict->to_move)) - 1;
    int min = counted_lead(ask, verdict->to_move);
    verdict->lead.max = MIN(verdict->lead.max, max);
    if (MIN(min, -1) > verdict->lead.min) {
        verdict->lead.min = MIN(min, -1);
        verdict->has_move = false;
    }
    amz_attempt quick = {.limit = AMZ_HOPELESS, .work = AMZ_FIRST_WORK};
    for (int lead = min; lead > verdict->lead.min && lead >= min - COUNTED_LEADS_TRIED + 1; lead--)
        attempt(ask, verdict->to_move, lead, quick);
}

static void begin(inquiry *ask, amz_solver *solver, amz_sum sum, amz_verdict known)
{
    amz_worker *worker = amz_threads_solo(&solver->threads, 0);
    *ask = (inquiry){.solver = solver,
                     .worker = worker,
                     .verdict = known,
                     .first_work = worker->work,
                     .root_effort = ROOT_EFFORT};
    amz_threads_set_effort(&solver->threads, FIRST_EFFORT);
    amz_root_init(&ask->root, sum, solver->threads.shared.rules);
    amz_count_use(worker, AMZ_RULE_INVERSES, (uint64_t)ask->root.cancelled);
    amz_count_use(worker, AMZ_RULE_TERRITORY, ask->root.territories->len);
    count(ask);
    solver->current = &ask->verdict;
    solver->first_nodes = solver->threads.shared.nodes;
}

static amz_verdict end(inquiry *ask)
{
    ask->solver->current = NULL;
    amz_root_clear(&ask->root);
    return ask->verdict;
}

// Gives the territories that are not yet exact a fair share of the work, or more if the search is
// stuck without them. False if nothing has changed.
static bool count_harder(inquiry *ask, bool is_stuck)
{
    uint64_t affordable = amz_affordable_effort(work_done(ask), is_stuck);
    bool has_changed = false;
    if (!ask->is_counted && ask->root_effort < affordable) {
        ask->root_effort *= 2;
        count(ask);
        has_changed = true;
    }
    has_changed |= amz_threads_raise_effort(&ask->solver->threads, affordable);
    if (has_changed)
        ask->claims[AMZ_BLACK].cost = ask->claims[AMZ_WHITE].cost = 0;
    return has_changed;
}

static void aim(end_of_range *target, int lead)
{
    if (target->lead != lead)
        *target = (end_of_range){.lead = lead};
}

// A claim that has taken more work than was expected is likely to go on doing so.
static float burden_of(const end_of_range *claim)
{
    return claim->cost + SPENT_WEIGHT * claim->spent;
}

// Works for a while on a lead of at least `low` or of less than `high`. False if it cannot go on.
static bool advance(inquiry *ask, int low, int high)
{
    if (!cgt_budget_ok(ask->solver->threads.shared.budget))
        return false;
    cgt_side mover = ask->verdict.to_move;
    end_of_range *claims = ask->claims;
    aim(&claims[mover], low);
    aim(&claims[cgt_opponent(mover)], high);
    cgt_side prover =
        burden_of(&claims[AMZ_BLACK]) <= burden_of(&claims[AMZ_WHITE]) ? AMZ_BLACK : AMZ_WHITE;
    end_of_range *next = &claims[prover];
    if (next->cost == AMZ_HOPELESS)
        return count_harder(ask, true);
    amz_attempt how = {.freedom = amz_freedom_if(low < 0),
                       .limit = AMZ_PATIENCE * MAX(burden_of(&claims[cgt_opponent(prover)]), 1),
                       .work = MAX(AMZ_FIRST_WORK, work_done(ask) / 4)};
    uint64_t began = work_done(ask);
    next->cost = attempt(ask, prover, next->lead, how);
    next->spent += (float)(work_done(ask) - began);
    count_harder(ask, false);
    return true;
}

static void decide(inquiry *ask, int lead)
{
    const amz_range *range = &ask->verdict.lead;
    while (range->min < lead && range->max >= lead && advance(ask, lead, lead))
        continue;
}

double amz_guess_work(amz_solver *solver, amz_sum sum, cgt_side to_move)
{
    amz_worker *worker = amz_threads_solo(&solver->threads, 0);
    amz_root root;
    amz_root_init(&root, sum, solver->threads.shared.rules);
    amz_root_count(&root, solver->territory_solver, FIRST_EFFORT);
    float least = AMZ_HOPELESS;
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        amz_claim claim = amz_root_claim(&root, side, 0);
        float cost = amz_forecast_cost(worker, &claim, side == to_move ? AMZ_PROVER : AMZ_DEFENDER);
        least = MIN(least, cost);
    }
    amz_root_clear(&root);
    return least;
}

static amz_verdict nothing_known(cgt_side to_move)
{
    return (amz_verdict){.to_move = to_move, .lead = {INT_MIN, INT_MAX}};
}

amz_verdict amz_solve_winner(amz_solver *solver, amz_sum sum, cgt_side to_move)
{
    inquiry ask;
    begin(&ask, solver, sum, nothing_known(to_move));
    decide(&ask, 0);
    return end(&ask);
}

amz_verdict amz_solve_lead(amz_solver *solver, amz_sum sum, cgt_side to_move, int lead)
{
    inquiry ask;
    begin(&ask, solver, sum, nothing_known(to_move));
    decide(&ask, lead);
    return end(&ask);
}

amz_verdict amz_solve_margin(amz_solver *solver, amz_sum sum, cgt_side to_move,
                             const amz_verdict *known)
{
    inquiry ask;
    begin(&ask, solver, sum, known ? *known : nothing_known(to_move));
    decide(&ask, 0);
    const amz_range *lead = &ask.verdict.lead;
    while (lead->min < lead->max && advance(&ask, lead->min + 1, lead->max))
        continue;
    // A loser may have no such move, so the search for one is cut short.
    if (!ask.verdict.has_move)
        attempt(&ask, to_move, lead->min,
                (amz_attempt){.limit = AMZ_HOPELESS, .work = WORK_FOR_A_MOVE + work_done(&ask)});
    return end(&ask);
}

amz_range amz_solve_region(amz_solver *solver, const amz_board *board, const amz_cut *cut,
                           size_t index, uint64_t effort)
{
    const amz_region *region = amz_cut_region(cut, index);
    if (!region->fits)
        return (amz_range){amz_walk_region(board, cut, index, AMZ_BLACK).lead,
                           -amz_walk_region(board, cut, index, AMZ_WHITE).lead};
    if (!amz_room_is_contested(&region->room)) {
        amz_range moves = amz_territory_range(solver->territory_solver, &region->room, effort);
        return region->amazon_count[AMZ_BLACK] ? moves : (amz_range){-moves.max, -moves.min};
    }
    amz_threads_set_effort(&solver->threads, FIRST_EFFORT);
    int leads[2];
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        amz_room view = amz_view_of(&region->room, side);
        amz_bits spare;
        leads[side] = amz_local_lead(amz_threads_solo(&solver->threads, effort / 2), &view,
                                     (float)effort, &spare);
    }
    return (amz_range){leads[AMZ_BLACK], -leads[AMZ_WHITE]};
}

bool amz_is_searchable(amz_sum sum)
{
    bool fits = true;
    for (const amz_board *board = sum.boards; board < sum.boards + sum.count; board++) {
        amz_cut cut;
        amz_cut_init(&cut, board);
        for (size_t i = 0; i < cut.regions->len; i++) {
            const amz_region *region = amz_cut_region(&cut, i);
            fits &= region->fits || !amz_region_has_amazon(region);
        }
        amz_cut_clear(&cut);
    }
    return fits;
}
