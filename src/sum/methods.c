#include "src/sum/methods.h"

#include "regions/territory/bounds.h"
#include "src/estimate/value_cost.h"
#include "src/proof/walls/form.h"
#include "src/proof/walls/walls.h"

// With more contested squares, a look a few moves ahead sees less than the network does.
#define MOST_TO_LOOK_THROUGH 24

#define QUICK_SECONDS 0.1
#define FIRST_TURN_SECONDS 0.02

// While it proves a form, the search leaves followers as quick as this to the evaluator.
#define QUICK_FOLLOWER_SECONDS 0.01

// The guess at the evaluator's time is for wide rooms, and a narrow one can be this much quicker.
#define MOST_OVERESTIMATE 5

typedef struct {
    amz_analyser *analyser;
    const amz_room *room;
    amz_room_facts *facts; // NULL if only the value will do
    cgt_game value;
    bool is_evaluated;
} quest;

// ---- The methods

static void evaluate(quest *goal)
{
    goal->value = amz_room_value(goal->analyser->evaluator, goal->room, goal->analyser->threads);
    goal->is_evaluated = goal->value != CGT_NONE;
}

static void prove_form(quest *goal)
{
    goal->value = amz_prove_form(goal->analyser->solver, goal->room, QUICK_FOLLOWER_SECONDS);
}

static void solve_walls(quest *goal)
{
    amz_analyser *analyser = goal->analyser;
    amz_walls walls = amz_solve_walls(analyser->solver, goal->room, goal->facts->bounds);
    amz_learn_spans(goal->facts, analyser->store, &walls.spans);
    if (walls.graph)
        amz_learn_thermograph(goal->facts, analyser->thermometer, walls.graph);
}

// ---- Their turns

// A plan lists its favourite first, and ends with a turn that has no method.
typedef struct {
    void (*method)(quest *goal);
    double share;
} turn;

static const turn BY_EVALUATOR[] = {{evaluate, 12}, {prove_form, 0.25}, {0}};
static const turn BY_FORM[] = {{prove_form, 1}, {evaluate, 0.25}, {0}};
static const turn OPEN_WALLS[] = {{solve_walls, 1}, {evaluate, 0.125}, {0}};
static const turn GUARDED_WALLS[] = {
    {solve_walls, 1}, {prove_form, 0.125}, {evaluate, 0.03125}, {0}};

// Before any plan, since the value may be at hand already, or the room may be a mere corridor.
static const turn GLANCE = {evaluate, 0.05};

static bool is_reached(const quest *goal)
{
    return goal->value != CGT_NONE || (goal->facts && goal->facts->thermograph);
}

// False once the turns should end: at the goal, or when more than a turn has run out.
static bool take_turn(quest *goal, const turn *next, cgt_limit limit, double seconds)
{
    cgt_scope scope = cgt_enter(cgt_limit_within(limit, seconds * next->share));
    next->method(goal);
    cgt_stop stop = cgt_leave(scope);
    return !is_reached(goal) && cgt_turn_ran_out(stop) && !cgt_limit_is_spent(limit);
}

// The others leave the favourite half of the memory. When one fails, the last steps run in the
// caller's own scope, which therefore sees what stops them.
static void follow(quest *goal, const turn *plan)
{
    cgt_limit limit = cgt_budget_limit(goal->analyser->budget);
    cgt_limit for_others = amz_limit_for_values(limit);
    double seconds = FIRST_TURN_SECONDS;
    bool goes_on = take_turn(goal, &GLANCE, for_others, seconds);
    for (; goes_on; seconds *= 2)
        for (const turn *next = plan; goes_on && next->method; next++)
            goes_on = take_turn(goal, next, next == plan ? limit : for_others, seconds);
    // A search forgets and goes on when memory is full, so it runs alone only if the limit ends it.
    if (!is_reached(goal) && cgt_limit_has_end(limit))
        plan->method(goal);
    if (!is_reached(goal) && cgt_budget_stop(limit.budget) == CGT_RUNNING)
        evaluate(goal);
}

// ---- The choice

static double seconds_to_evaluate(const amz_room *room)
{
    return amz_seconds_to_value(amz_count(room->empty),
                                amz_count(room->amazons[AMZ_BLACK] | room->amazons[AMZ_WHITE]));
}

bool amz_is_quick_to_value(const amz_room *room)
{
    return seconds_to_evaluate(room) < QUICK_SECONDS;
}

// A search counts the guarded squares, where the evaluator would have to play in them.
static bool is_open(const amz_room *room)
{
    return amz_contested_squares(room) == room->empty;
}

static bool suits_evaluator(const amz_analyser *analyser, const amz_room *room)
{
    cgt_limit limit = cgt_budget_limit(analyser->budget);
    return is_open(room) && (!cgt_limit_has_end(limit) ||
                             seconds_to_evaluate(room) < MOST_OVERESTIMATE * cgt_limit_left(limit));
}

static bool needs_no_search(const amz_room *room)
{
    return !amz_room_is_contested(room) || amz_is_quick_to_value(room);
}

static quest find_value(amz_analyser *analyser, const amz_room *room)
{
    quest goal = {analyser, .room = room};
    if (needs_no_search(room))
        evaluate(&goal);
    else
        follow(&goal, suits_evaluator(analyser, room) ? BY_EVALUATOR : BY_FORM);
    return goal;
}

static bool record(const quest *goal, amz_room_facts *facts)
{
    if (goal->value != CGT_NONE)
        amz_learn_value(facts, goal->analyser->thermometer, goal->value);
    return goal->is_evaluated;
}

bool amz_seek_value(amz_analyser *analyser, const amz_room *room, amz_room_facts *facts)
{
    quest goal = find_value(analyser, room);
    return record(&goal, facts);
}

bool amz_is_wide_open(const amz_room *room)
{
    return amz_count(amz_contested_squares(room)) > MOST_TO_LOOK_THROUGH;
}

amz_heat_guess amz_guess_room(amz_analyser *analyser, const amz_room *room)
{
    return amz_is_wide_open(room) ? amz_appraise_heat(amz_player_appraiser(analyser->player), room)
                                  : amz_guess_heat(room);
}

bool amz_seek_walls(amz_analyser *analyser, const amz_room *room, amz_room_facts *facts)
{
    quest goal = {analyser, room, .facts = facts};
    if (!amz_may_value(analyser, amz_count(room->empty)))
        solve_walls(&goal);
    else if (needs_no_search(room))
        evaluate(&goal);
    else
        follow(&goal, is_open(room) ? OPEN_WALLS : GUARDED_WALLS);
    if (!is_reached(&goal))
        facts->guess = amz_guess_room(analyser, room);
    return record(&goal, facts);
}

static cgt_game value_by_best_method(void *analyser, const amz_room *room)
{
    return find_value(analyser, room).value;
}

amz_valuer amz_best_valuer(amz_analyser *analyser)
{
    return (amz_valuer){value_by_best_method, analyser};
}
