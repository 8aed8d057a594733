// Proof search settles one large room far sooner than its value could be found. But it meets every
// combination of positions in several rooms, which their values spare it. Neither cost can be told
// in advance, so where both could work they take ever longer turns.
#include "src/sum/judge.h"

#include "src/estimate/value_cost.h"
#include "src/sum/verdict_by_values.h"

// These turns are counted in nodes, so that one thread always gives the same move.
#define FIRST_TURN_NODES 20000.0
#define SHORTEST_TURN_NODES 1000.0
#define LAST_TURN_NODES 1e15
#define TURN_GROWTH 3

// With this many contested rooms, values are the likelier way, and get this much longer turns.
#define MANY_ROOMS 3
#define MANY_ROOMS_FAVOUR 8

// The first turn of each side to move, and the most that it may be of the whole limit.
#define FIRST_SIDE_SECONDS 0.05
#define FIRST_SIDE_SHARE 0.25

// What deciding by values would take.
typedef struct {
    bool possible;
    int contested;         // rooms
    double nodes_to_value; // those that have no value yet; a guess
} prospect;

static void add_room(prospect *values, amz_analyser *analyser, const amz_region *region)
{
    const int *amazons = region->amazon_count;
    if (!region->empty_count || !amz_region_has_amazon(region))
        return;
    values->possible &= region->fits;
    if (!region->fits || !amz_room_is_contested(&region->room))
        return;
    values->contested++;
    values->possible &= amz_may_value(analyser, region->empty_count);
    if (values->possible && !amz_room_is_valued(analyser->evaluator, &region->room))
        values->nodes_to_value +=
            amz_seconds_to_value(region->empty_count, amazons[AMZ_BLACK] + amazons[AMZ_WHITE]) *
            CGT_NODES_PER_SECOND;
}

static prospect assess_values(amz_analyser *analyser, amz_sum sum)
{
    prospect values = {.possible = true};
    for (size_t board = 0; board < sum.count; board++) {
        amz_cut cut;
        amz_cut_init(&cut, &sum.boards[board]);
        for (guint i = 0; i < cut.regions->len; i++)
            add_room(&values, analyser, amz_cut_region(&cut, i));
        amz_cut_clear(&cut);
    }
    values.possible &= values.nodes_to_value < LAST_TURN_NODES;
    return values;
}

static cgt_stop by_search(amz_analyser *analyser, cgt_limit limit, amz_sum sum, amz_goal goal,
                          amz_verdict *verdict)
{
    cgt_scope scope = cgt_enter(limit);
    amz_verdict found = goal == AMZ_GOAL_WINNER
                            ? amz_solve_winner(analyser->solver, sum, verdict->to_move)
                            : amz_solve_margin(analyser->solver, sum, verdict->to_move, verdict);
    cgt_stop stop = cgt_leave(scope);
    amz_verdict_merge(verdict, &found);
    if (stop != CGT_RUNNING || amz_verdict_meets(verdict, goal))
        return stop;
    // The search gives up by itself only where it cannot look.
    return amz_is_searchable(sum) ? CGT_TOO_DEEP : CGT_TOO_LARGE;
}

static cgt_limit turn_of(cgt_limit limit, double nodes)
{
    return nodes < LAST_TURN_NODES ? cgt_limit_nodes(limit, (uint64_t)nodes) : limit;
}

// Under a short limit it is shorter, or the search would leave the values no turn at all.
static double first_turn(cgt_limit limit, double favour)
{
    double turn = FIRST_TURN_NODES, left = cgt_limit_left(limit) * CGT_NODES_PER_SECOND;
    while (turn * (1 + favour) > left && turn > SHORTEST_TURN_NODES)
        turn /= TURN_GROWTH;
    return turn;
}

static cgt_stop take_turns(amz_analyser *analyser, cgt_limit limit, amz_sum sum, amz_goal goal,
                           amz_verdict *verdict)
{
    prospect values = assess_values(analyser, sum);
    values.possible &= values.contested > 1 || values.nodes_to_value == 0;
    cgt_limit for_values = amz_limit_for_values(limit);
    double favour = values.contested >= MANY_ROOMS ? MANY_ROOMS_FAVOUR : 1;
    double turn = MAX(first_turn(limit, favour), values.nodes_to_value / favour);
    for (; values.possible; turn *= TURN_GROWTH) {
        cgt_stop stop = by_search(analyser, turn_of(limit, turn), sum, goal, verdict);
        if (amz_verdict_meets(verdict, goal))
            return stop;
        if (cgt_limit_is_spent(limit))
            return cgt_limit_stop(limit);
        stop = amz_judge_by_values(analyser, turn_of(for_values, turn * favour),
                                   amz_boards_alone(sum), goal, verdict);
        if (amz_verdict_meets(verdict, goal))
            return stop;
        values.possible = stop == CGT_OUT_OF_NODES;
    }
    return by_search(analyser, limit, sum, goal, verdict);
}

cgt_stop amz_judge(amz_analyser *analyser, cgt_limit limit, amz_sum sum, amz_goal goal,
                   amz_verdict *verdict)
{
    amz_verdict known;
    if (amz_verdict_meets(verdict, goal))
        return CGT_RUNNING;
    if (amz_recall_verdict(analyser->verdicts, sum, verdict->to_move, goal, &known)) {
        amz_verdict_merge(verdict, &known);
        return CGT_RUNNING;
    }
    cgt_stop stop = take_turns(analyser, limit, sum, goal, verdict);
    if (!amz_verdict_meets(verdict, goal))
        return stop;
    // A stop may have cut short the search for a loser's best defence.
    if (stop == CGT_RUNNING || goal == AMZ_GOAL_WINNER || verdict->has_move)
        amz_remember_verdict(analyser->verdicts, sum, goal, verdict);
    return CGT_RUNNING;
}

// ---- Sums with abstract games

// The verdicts on the boards alone and on the games alone, by side to move.
typedef struct {
    amz_verdict boards[2], games[2];
} halves;

static amz_mixed_sum games_alone(amz_mixed_sum sum)
{
    sum.boards.count = 0;
    return sum;
}

static halves unknown_halves(amz_mixed_sum sum)
{
    halves known;
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        known.boards[side] = amz_verdict_unknown(sum.boards, side);
        known.games[side] = amz_mixed_unknown(games_alone(sum), side);
    }
    return known;
}

// The mover starts in one half, and then answers in whichever half her opponent plays. So her leads
// add up: as first player in the one, and as second player in the other. The same plan for her
// opponent gives the upper end.
static void start_in(amz_verdict *verdict, amz_verdict first, const amz_verdict other[2])
{
    first.lead.min += amz_lead_before(other[cgt_opponent(first.to_move)].lead).min;
    first.lead.max += other[first.to_move].lead.max + 1;
    if (!first.has_move)
        first.lead.min = MIN(first.lead.min, -1);
    amz_verdict_merge(verdict, &first);
}

// Narrows the verdict by judging the halves apart. True if a longer turn could narrow it further.
static bool by_halves(amz_analyser *analyser, cgt_limit limit, double turn, amz_mixed_sum sum,
                      halves *known, amz_verdict *verdict)
{
    bool cut_short = false;
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        cgt_limit own = cgt_limit_share(limit, side == AMZ_BLACK ? 0.5 : 1);
        cgt_limit for_games = amz_limit_for_values(turn_of(cgt_limit_share(own, 0.5), turn));
        cut_short |= cgt_turn_ran_out(amz_judge_by_values(analyser, for_games, games_alone(sum),
                                                          AMZ_GOAL_MARGIN, &known->games[side]));
        cut_short |= cgt_turn_ran_out(amz_judge(analyser, turn_of(own, turn), sum.boards,
                                                AMZ_GOAL_MARGIN, &known->boards[side]));
    }
    amz_verdict in_games = known->games[verdict->to_move];
    in_games.move.board += sum.boards.count;
    start_in(verdict, known->boards[verdict->to_move], known->games);
    start_in(verdict, in_games, known->boards);
    return cut_short;
}

// Proof search cannot play a game, so only values are sure to finish. The halves take turns with
// them, to leave a range if they do not.
static cgt_stop judge_with_games(amz_analyser *analyser, cgt_limit limit, amz_mixed_sum sum,
                                 amz_goal goal, amz_verdict *verdict)
{
    prospect values = assess_values(analyser, sum.boards);
    cgt_limit for_values = amz_limit_for_values(limit);
    halves known = unknown_halves(sum);
    bool halves_are_open = sum.boards.count > 0;
    cgt_stop reason = CGT_TOO_LARGE;
    for (double turn = first_turn(limit, MANY_ROOMS_FAVOUR); values.possible || halves_are_open;
         turn *= TURN_GROWTH) {
        double nodes = halves_are_open ? turn * MANY_ROOMS_FAVOUR : LAST_TURN_NODES;
        if (values.possible && nodes >= values.nodes_to_value) {
            reason = amz_judge_by_values(analyser, turn_of(for_values, nodes), sum, goal, verdict);
            values.possible = reason == CGT_OUT_OF_NODES;
        }
        if (halves_are_open && !amz_verdict_meets(verdict, goal))
            halves_are_open = by_halves(analyser, limit, turn, sum, &known, verdict);
        if (amz_verdict_meets(verdict, goal))
            return CGT_RUNNING;
        if (cgt_limit_is_spent(limit))
            return cgt_limit_stop(limit);
    }
    return reason;
}

cgt_stop amz_judge_mixed(amz_analyser *analyser, cgt_limit limit, amz_mixed_sum sum, amz_goal goal,
                         amz_verdict *verdict)
{
    if (!sum.game_count)
        return amz_judge(analyser, limit, sum.boards, goal, verdict);
    return amz_verdict_meets(verdict, goal) ? CGT_RUNNING
                                            : judge_with_games(analyser, limit, sum, goal, verdict);
}

// ---- Both sides to move

static size_t count_open(const amz_verdict *verdicts, size_t count, amz_goal goal)
{
    size_t open = 0;
    for (size_t i = 0; i < count; i++)
        open += !amz_verdict_meets(&verdicts[i], goal);
    return open;
}

cgt_stop amz_judge_each(amz_analyser *analyser, cgt_limit limit, amz_mixed_sum sum, amz_goal goal,
                        amz_verdict *verdicts, size_t count)
{
    if (count == 1)
        return amz_judge_mixed(analyser, limit, sum, goal, verdicts);
    double seconds = MIN(FIRST_SIDE_SECONDS, cgt_limit_left(limit) * FIRST_SIDE_SHARE);
    for (;; seconds *= TURN_GROWTH) {
        cgt_stop reason = CGT_RUNNING;
        bool cut_short = false;
        for (size_t i = 0; i < count; i++) {
            cgt_limit turn = limit;
            if (count_open(verdicts, count, goal) > 1)
                turn = cgt_limit_within(cgt_limit_share(limit, 1 / (double)(count - i)), seconds);
            cgt_stop stop = amz_judge_mixed(analyser, turn, sum, goal, &verdicts[i]);
            cut_short |= cgt_turn_ran_out(stop);
            reason = stop == CGT_RUNNING ? reason : stop;
        }
        if (!cut_short)
            return reason;
        if (cgt_limit_is_spent(limit))
            return cgt_limit_stop(limit);
    }
}
