#include "src/proof/walls/auction.h"

#include "src/proof/count.h"
#include "src/proof/options.h"
#include "src/proof/walls/wall_node.h"

#include <stdlib.h>
#include <string.h>

// How many of her best moves a side tries for an opening bid.
#define MOVES_FOR_OUTRIGHT_BID 3
#define MOVES_FOR_WARM_BID 2
#define ALL_MOVES INT_MAX

// A move that raised a bid here before, or in a sibling, tends to do so again.
#define BEST_DISCOUNT 0.1f
#define KILLER_DISCOUNT 0.3f
#define FAVOURED_KILLERS 2

// One of the first few moves usually does, so the rest are sorted only after these.
#define PICKED_BEFORE_SORTING 2

// How much more a contested square adds to the cost of a room than a guarded one.
#define CONTESTED_WEIGHT 4

// The decision on a claim.
typedef struct {
    amz_worker *worker;
    amz_wall_node node;
    cgt_side side;
    amz_fixed temperature;
    amz_fixed targets[2]; // by side. Exactly one of them gets hers
} auction;

static amz_decision decide(amz_worker *worker, const amz_room *room, amz_wall_claim claim,
                           bool is_polite, amz_corner *proof);

static amz_wall_bounds *bounds_of(auction *sale, cgt_side side)
{
    return &sale->node.facts.bounds[side];
}

static amz_fixed bid_of(auction *sale, cgt_side side)
{
    amz_corner unused;
    return amz_highest_bid(bounds_of(sale, side), sale->targets[side], &unused);
}

// Whether it is proved that no move of hers can pay this tax.
static bool is_priced_out(auction *sale, cgt_side side, amz_fixed tax)
{
    cgt_side other = cgt_opponent(side);
    amz_corner unused;
    return amz_lowest_hold(bounds_of(sale, other), sale->targets[other], &unused) <= tax;
}

static amz_decision decision_of(auction *sale, amz_corner *proof)
{
    cgt_side side = sale->side, other = cgt_opponent(side);
    const amz_wall_bounds *own = bounds_of(sale, side);
    if (amz_highest_bid(bounds_of(sale, other), sale->targets[other], proof) >= sale->temperature)
        return AMZ_FAILS;
    if (own->mean < sale->targets[side] ||
        amz_lowest_hold(own, sale->targets[side], proof) > sale->temperature)
        return AMZ_UNDECIDED;
    proof->level = MIN(proof->level, own->mean);
    return AMZ_HOLDS;
}

static bool is_open(auction *sale)
{
    amz_corner unused;
    return !sale->worker->stopped && decision_of(sale, &unused) == AMZ_UNDECIDED;
}

// ---- One bid

// The search for a move that pays a tax and still gets its side's target.
typedef struct {
    auction *sale;
    cgt_side side;
    amz_fixed tax;
    amz_option *moves;
    int count;
    amz_corner scaffold; // for the opponent: rising, and under what each move so far leaves her
} bid;

static amz_room_move *killers_of(amz_worker *worker, cgt_side side)
{
    return worker->killers[MIN(2 * worker->depth, AMZ_MAX_DEPTH) + (int)side];
}

// The solver's guesses at the cost of a proof rank the moves. The first item is not a move.
static amz_options rank_moves(auction *sale, cgt_side side, amz_fixed need)
{
    amz_room view = amz_view_of(&sale->node.field, side);
    amz_claim claim = amz_claim_of(&view, amz_round_up(need) / AMZ_ONE);
    amz_steps steps = amz_list_steps(&view, AMZ_PROVER);
    amz_options options = amz_list_options(sale->worker, &claim, AMZ_PROVER, steps);
    g_free(steps.items);
    const amz_room_move *killers = killers_of(sale->worker, side);
    for (amz_option *option = options.items; option < options.items + options.count; option++) {
        if (amz_same_room_move(option->move, sale->node.facts.best[side]))
            option->cost *= BEST_DISCOUNT;
        for (int i = 0; i < FAVOURED_KILLERS; i++)
            if (amz_same_room_move(option->move, killers[i]))
                option->cost *= KILLER_DISCOUNT;
    }
    return options;
}

static int cheaper_first(const void *first, const void *second)
{
    const amz_option *a = first, *b = second;
    if (a->cost != b->cost)
        return a->cost < b->cost ? -1 : 1;
    return memcmp(&a->move, &b->move, sizeof a->move);
}

static void line_up(bid *offer, int next)
{
    amz_option *rest = offer->moves + next, *end = offer->moves + offer->count, *best = rest;
    if (next == PICKED_BEFORE_SORTING)
        qsort(rest, (size_t)(end - rest), sizeof *rest, cheaper_first);
    if (next >= PICKED_BEFORE_SORTING)
        return;
    for (amz_option *move = rest; move < end; move++)
        if (move->cost < best->cost)
            best = move;
    amz_option first = *rest;
    *rest = *best;
    *best = first;
}

static void accept(bid *offer, amz_room_move move, amz_corner falling)
{
    auction *sale = offer->sale;
    amz_bound_first(bounds_of(sale, offer->side), falling);
    sale->node.facts.best[offer->side] = move;
    amz_promote_move(killers_of(sale->worker, offer->side), AMZ_KILLERS, move);
}

static bool bid_by_count(bid *offer)
{
    auction *sale = offer->sale;
    for (int tries = 0; tries < AMZ_COUNTS_TRIED; tries++) {
        amz_option *best = amz_take_most_surplus(offer->moves, offer->count);
        if (!best)
            return false;
        amz_corner falling =
            amz_count_after(sale->worker, &sale->node.field, offer->side, best->move);
        if (amz_falling_at(falling, offer->tax) >= sale->targets[offer->side]) {
            accept(offer, best->move, falling);
            return true;
        }
    }
    return false;
}

static amz_decision try_move(bid *offer, amz_room_move move, bool is_polite)
{
    auction *sale = offer->sale;
    amz_room next = amz_room_after(&sale->node.field, offer->side, move);
    amz_wall_claim claim = {offer->side, offer->tax, sale->targets[offer->side] + offer->tax};
    amz_corner proof;
    sale->worker->depth++;
    amz_decision decision = decide(sale->worker, &next, claim, is_polite, &proof);
    sale->worker->depth--;
    if (decision == AMZ_HOLDS)
        accept(offer, move, amz_taxed(proof));
    if (decision == AMZ_FAILS)
        offer->scaffold = (amz_corner){MIN(offer->scaffold.intercept, proof.level),
                                       MIN(offer->scaffold.level, proof.intercept)};
    return decision;
}

// Whether all the moves were tried, and failed. All threads try the first move together. Any other
// that some thread is searching is put off until the rest are done.
static bool all_moves_fail(bid *offer, int most)
{
    const amz_worker *worker = offer->sale->worker;
    int put_off = 0, count = MIN(most, offer->count);
    for (int i = 0; i < count; i++) {
        line_up(offer, i);
        amz_decision decision =
            try_move(offer, offer->moves[i].move, i > 0 && worker->shared->is_parallel);
        if (decision == AMZ_HOLDS || worker->stopped)
            return false;
        if (decision == AMZ_UNDECIDED)
            offer->moves[put_off++] = offer->moves[i];
    }
    for (int i = 0; i < put_off; i++)
        if (try_move(offer, offer->moves[i].move, false) != AMZ_FAILS)
            return false;
    return count == offer->count;
}

// Raises her bid to `tax` or more, or else proves that she cannot, if `most` covers all her moves.
static void make_bid(auction *sale, cgt_side side, amz_fixed tax, int most)
{
    amz_options options = rank_moves(sale, side, sale->targets[side] + tax);
    bid offer = {sale, side, tax, options.items + 1, options.count - 1, {AMZ_ENDLESS, AMZ_ENDLESS}};
    if (!bid_by_count(&offer) && all_moves_fail(&offer, most))
        amz_bound_scaffold(bounds_of(sale, cgt_opponent(side)), offer.scaffold);
    g_free(options.items);
}

// ---- A field of several rooms

// The room that looks cheapest. False if the field is all one.
static bool find_lesser_room(const amz_room *field, amz_room *lesser)
{
    int count = 0, least = INT_MAX;
    amz_bits contested = amz_contested_squares(field);
    for (amz_room rest = *field, part; amz_take_room(&rest, &part); count++) {
        int size = CONTESTED_WEIGHT * amz_count(part.empty & contested) + amz_count(part.empty);
        if (size < least) {
            least = size;
            *lesser = part;
        }
    }
    return count > 1;
}

// A rising corner that touches her wall at the auction's temperature, unless the worker is stopped.
static amz_corner touch_wall(const auction *sale, const amz_room *room, cgt_side side)
{
    amz_corner best = {AMZ_ENDLESS, -amz_count(room->empty) * AMZ_ONE}, proof;
    amz_wall_claim claim = {side, sale->temperature, best.level};
    while (decide(sale->worker, room, claim, false, &proof) == AMZ_HOLDS) {
        best = proof;
        claim.target = amz_rising_at(best, claim.temperature) + 1;
    }
    return best;
}

// Bounds the field by its lesser room's walls and a claim on the rest. That decides it unless the
// lesser room is hotter than the auction.
static void bound_apart(auction *sale, const amz_room *lesser)
{
    cgt_side side = sale->side, other = cgt_opponent(side);
    amz_room rest = amz_room_within(&sale->node.field, ~amz_room_squares(lesser));
    amz_corner own = touch_wall(sale, lesser, side), theirs = touch_wall(sale, lesser, other);
    amz_fixed shares[] = {amz_rising_at(own, sale->temperature),
                          -amz_rising_at(theirs, sale->temperature)};
    for (size_t i = 0; i < G_N_ELEMENTS(shares) && is_open(sale); i++) {
        amz_wall_claim claim = {side, sale->temperature, sale->targets[side] - shares[i]};
        amz_corner proof;
        amz_decision decision = decide(sale->worker, &rest, claim, false, &proof);
        if (decision == AMZ_HOLDS)
            amz_bound_second(bounds_of(sale, side), amz_add_rising(proof, own));
        if (decision == AMZ_FAILS)
            amz_bound_first(bounds_of(sale, other), amz_add_falling(proof, theirs));
    }
    amz_count_use(sale->worker, AMZ_RULE_LOCAL, !is_open(sale));
}

// ---- The auction

// Bidding up from -1 would search the coldest claims, which are the tightest. So the opponent first
// tries to win outright, and then both try for a bid of 0.
static void open_bidding(auction *sale)
{
    cgt_side other = cgt_opponent(sale->side);
    if (is_open(sale) && !is_priced_out(sale, other, sale->temperature))
        make_bid(sale, other, sale->temperature, MOVES_FOR_OUTRIGHT_BID);
    const cgt_side order[] = {other, sale->side};
    for (size_t i = 0; i < G_N_ELEMENTS(order) && sale->temperature > 0; i++)
        if (is_open(sale) && MAX(bid_of(sale, AMZ_BLACK), bid_of(sale, AMZ_WHITE)) < 0 &&
            !is_priced_out(sale, order[i], 0))
            make_bid(sale, order[i], 0, MOVES_FOR_WARM_BID);
}

// The side who is behind must match the other's bid, and in a tie one must go higher.
static void challenge(auction *sale)
{
    cgt_side side = sale->side, other = cgt_opponent(side);
    amz_fixed own = MIN(bid_of(sale, side), sale->temperature), theirs = bid_of(sale, other);
    amz_fixed tax = own == theirs ? own + 1 : MAX(own, theirs);
    tax = MAX(tax, -AMZ_ONE);
    bool is_hers = own == theirs ? !is_priced_out(sale, side, tax) : own < theirs;
    make_bid(sale, is_hers ? side : other, tax, ALL_MOVES);
}

static void run_auction(auction *sale)
{
    amz_worker *worker = sale->worker;
    amz_room lesser = {0};
    if (amz_uses(worker, AMZ_RULE_LOCAL) && find_lesser_room(&sale->node.field, &lesser))
        bound_apart(sale, &lesser);
    open_bidding(sale);
    while (is_open(sale)) {
        amz_wall_facts before = sale->node.facts;
        challenge(sale);
        // Only a bend finer than amz_fixed can leave the bounds as they were.
        worker->stopped |=
            memcmp(before.bounds, sale->node.facts.bounds, sizeof before.bounds) == 0;
    }
}

// The opponent's counts come first, since most claims are on moves that fail.
static void decide_by_count(auction *sale)
{
    amz_worker *worker = sale->worker;
    const amz_room *field = &sale->node.field;
    cgt_side other = cgt_opponent(sale->side);
    amz_room_move *killers = killers_of(worker, other);
    if (!amz_recall_walls(worker, &sale->node)) {
        amz_count_walls(worker, field, other, bounds_of(sale, other));
        if (is_open(sale))
            amz_count_walls(worker, field, sale->side, bounds_of(sale, sale->side));
    }
    for (int i = 0; i < AMZ_KILLERS && is_open(sale); i++) {
        if (!amz_legal_path(field, other, killers[i]))
            continue;
        amz_bound_first(bounds_of(sale, other), amz_count_after(worker, field, other, killers[i]));
        if (!is_open(sale))
            amz_promote_move(killers, AMZ_KILLERS, killers[i]);
    }
}

// A polite call leaves the claim undecided if another thread is searching the field.
static void decide_by_search(auction *sale, bool is_polite)
{
    amz_worker *worker = sale->worker;
    amz_key key = amz_key_of(&sale->node.field, 0, sale->side);
    _Atomic uint64_t *reservation = is_polite ? amz_reserve(worker->shared, &key) : NULL;
    if (is_polite && !reservation)
        return;
    uint64_t began = worker->work;
    run_auction(sale);
    amz_remember_walls(worker, &sale->node, worker->work - began);
    if (reservation)
        *reservation = 0;
}

static amz_decision decide(amz_worker *worker, const amz_room *room, amz_wall_claim claim,
                           bool is_polite, amz_corner *proof)
{
    amz_visit(worker);
    auction sale = {.worker = worker, .side = claim.side, .temperature = claim.temperature};
    amz_fixed moves =
        cgt_side_sign(claim.side) * amz_open_wall_node(worker, &sale.node, room) * AMZ_ONE;
    if (worker->stopped)
        return AMZ_UNDECIDED;
    sale.targets[claim.side] = claim.target - moves;
    sale.targets[cgt_opponent(claim.side)] = 1 - sale.targets[claim.side];
    amz_decision decision = claim.target <= moves ? AMZ_HOLDS : AMZ_FAILS;
    *proof = (amz_corner){AMZ_ENDLESS, 0};
    if (sale.node.field.empty) {
        decide_by_count(&sale);
        if (is_open(&sale))
            decide_by_search(&sale, is_polite);
        decision = decision_of(&sale, proof);
    }
    *proof = amz_shift_corner(*proof, decision == AMZ_HOLDS ? moves : -moves);
    return decision;
}

amz_decision amz_decide_wall(amz_worker *worker, const amz_room *room, amz_wall_claim claim,
                             amz_corner *proof)
{
    return decide(worker, room, claim, false, proof);
}
