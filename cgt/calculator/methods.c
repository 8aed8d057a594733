#include "cgt/calculator/methods.h"

#include "cgt/core/form.h"
#include "cgt/core/number.h"
#include "cgt/core/walk.h"
#include "cgt/operators/operators.h"

static cgt_game refuse_ups(const cgt_call *call)
{
    g_set_error(call->error, CGT_ERROR, CGT_ERROR_INPUT, "the result is past the limit of %d ups",
                CGT_MAX_UPS);
    return CGT_NONE;
}

// Whether `count` copies of `unit` are plainly too many ups.
static bool too_many_ups(cgt_store *store, cgt_game count, cgt_game unit)
{
    cgt_nus parts;
    int64_t ups;
    return cgt_is_integer(store, count) && cgt_as_nus(store, unit, &parts) &&
           (!cgt_as_int64(store, cgt_number_multiply(store, count, cgt_integer(store, parts.ups)),
                          &ups) ||
            ups < -CGT_MAX_UPS || ups > CGT_MAX_UPS);
}

static cgt_game add(const cgt_call *call)
{
    cgt_nus a, b;
    if (cgt_as_nus(call->store, call->games[0], &a) &&
        cgt_as_nus(call->store, call->games[1], &b) && ABS(a.ups + b.ups) > CGT_MAX_UPS)
        return refuse_ups(call);
    return cgt_add(call->store, call->games[0], call->games[1]);
}

static cgt_game negate(const cgt_call *call)
{
    return cgt_negate(call->games[0]);
}

static cgt_game multiple(const cgt_call *call)
{
    if (cgt_is_integer(call->store, call->games[0]))
        return cgt_copies(call->thermometer, call->games[1], call->games[0], call->error);
    g_set_error(call->error, CGT_ERROR, CGT_ERROR_UNDEFINED,
                "a multiple starts with an integer, as in 4*G; to add a star, write G + *");
    return CGT_NONE;
}

static cgt_game ordinal_sum(const cgt_call *call)
{
    return cgt_ordinal_sum(call->store, call->games[0], call->games[1], call->error);
}

static cgt_game plus_minus(const cgt_call *call)
{
    g_autoptr(GArray) left = g_array_copy((GArray *)call->set);
    g_autoptr(GArray) right = g_array_copy(left);
    for (guint i = 0; i < right->len; i++)
        g_array_index(right, cgt_game, i) = cgt_negate(g_array_index(left, cgt_game, i));
    return cgt_make_from(call->store, (GArray *[]){left, right});
}

static cgt_game tiny(const cgt_call *call)
{
    return cgt_tiny(call->store, call->games[0]);
}

static cgt_game miny(const cgt_call *call)
{
    return cgt_negate(tiny(call));
}

static cgt_game canonical_form(const cgt_call *call)
{
    return call->games[0];
}

static cgt_game mean(const cgt_call *call)
{
    return cgt_mean(call->thermometer, call->games[0]);
}

static cgt_game temperature(const cgt_call *call)
{
    return cgt_temperature(call->thermometer, call->games[0]);
}

static cgt_game left_stop(const cgt_call *call)
{
    return cgt_stop_of(call->store, call->games[0], CGT_LEFT);
}

static cgt_game right_stop(const cgt_call *call)
{
    return cgt_stop_of(call->store, call->games[0], CGT_RIGHT);
}

static cgt_game stop(const cgt_call *call)
{
    return cgt_stop_of(call->store, call->games[0], call->player);
}

static cgt_game follower_count(const cgt_call *call)
{
    return cgt_follower_count(call->store, call->games[0]);
}

static cgt_game stop_count(const cgt_call *call)
{
    return cgt_stop_count(call->store, call->games[0]);
}

static cgt_game birthday(const cgt_call *call)
{
    return cgt_birthday(call->store, call->games[0]);
}

static cgt_answer outcome_class(const cgt_call *call)
{
    return cgt_word_answer((char[]){cgt_outcome(call->store, call->games[0]), '\0'});
}

static cgt_answer left_options(const cgt_call *call)
{
    return cgt_set_answer(call->store, cgt_options(call->store, call->games[0], CGT_LEFT));
}

static cgt_answer right_options(const cgt_call *call)
{
    return cgt_set_answer(call->store, cgt_options(call->store, call->games[0], CGT_RIGHT));
}

static cgt_answer options(const cgt_call *call)
{
    return cgt_set_answer(call->store, cgt_options(call->store, call->games[0], call->player));
}

static cgt_answer left_incentives(const cgt_call *call)
{
    return cgt_set_answer(call->store, cgt_incentives(call->store, call->games[0], CGT_LEFT));
}

static cgt_answer right_incentives(const cgt_call *call)
{
    return cgt_set_answer(call->store, cgt_incentives(call->store, call->games[0], CGT_RIGHT));
}

static cgt_answer incentives(const cgt_call *call)
{
    return cgt_set_answer(call->store, cgt_best_incentives(call->store, call->games[0]));
}

static cgt_answer thermograph(const cgt_call *call)
{
    g_autoptr(cgt_thermograph) graph = cgt_thermograph_new(call->thermometer, call->games[0]);
    return cgt_thermograph_answer(graph);
}

static cgt_game cool(const cgt_call *call)
{
    return cgt_cool(call->thermometer, call->games[0], call->games[1], call->error);
}

static cgt_game freeze(const cgt_call *call)
{
    return cgt_freeze(call->thermometer, call->games[0]);
}

static cgt_game heat(const cgt_call *call)
{
    return cgt_heat(call->store, call->games[0], call->games[1]);
}

static cgt_game overheat(const cgt_call *call)
{
    if (too_many_ups(call->store, call->games[0], call->games[1]))
        return refuse_ups(call);
    return cgt_overheat(call->store, call->games[0], call->games[1], call->games[2]);
}

static cgt_game norton_product(const cgt_call *call)
{
    if (too_many_ups(call->store, call->games[0], call->games[1]))
        return refuse_ups(call);
    return cgt_norton_product(call->store, call->games[0], call->games[1]);
}

static cgt_game conway_product(const cgt_call *call)
{
    if (too_many_ups(call->store, call->games[0], call->games[1]) ||
        too_many_ups(call->store, call->games[1], call->games[0]))
        return refuse_ups(call);
    return cgt_conway_product(call->store, call->games[0], call->games[1], call->error);
}

static cgt_game atomic_weight(const cgt_call *call)
{
    return cgt_atomic_weight(call->store, call->games[0], call->error);
}

static cgt_game companion(const cgt_call *call)
{
    return cgt_companion(call->store, call->games[0]);
}

static cgt_game reduced_form(const cgt_call *call)
{
    return cgt_reduced_form(call->store, call->games[0]);
}

static cgt_answer uptimal_expansion(const cgt_call *call)
{
    GArray *terms = cgt_uptimal_expansion(call->store, call->games[0], call->error);
    if (!terms)
        return (cgt_answer){0};
    return (cgt_answer){.kind = CGT_ANSWER_UPTIMAL, .game = call->games[0], .lists = {terms}};
}

static bool take_exponent(const cgt_call *call, unsigned *exponent)
{
    int64_t n;
    if (cgt_as_int64(call->store, call->games[1], &n) && n >= 0 && n <= CGT_MAX_NESTING) {
        *exponent = (unsigned)n;
        return true;
    }
    g_set_error(call->error, CGT_ERROR, CGT_ERROR_INPUT,
                "the exponent must be an integer from 0 to the limit of %d", CGT_MAX_NESTING);
    return false;
}

static cgt_game power(const cgt_call *call)
{
    unsigned n;
    return take_exponent(call, &n) ? cgt_power(call->store, call->games[0], n, call->error)
                                   : CGT_NONE;
}

static cgt_game power_sum(const cgt_call *call)
{
    unsigned n;
    return take_exponent(call, &n) ? cgt_power_sum(call->store, call->games[0], n, call->error)
                                   : CGT_NONE;
}

static cgt_answer is_number(const cgt_call *call)
{
    return cgt_truth_answer(cgt_is_number(call->store, call->games[0]));
}

static cgt_answer is_integer(const cgt_call *call)
{
    return cgt_truth_answer(cgt_is_integer(call->store, call->games[0]));
}

static cgt_answer is_nimber(const cgt_call *call)
{
    cgt_nus parts;
    return cgt_truth_answer(cgt_as_nus(call->store, call->games[0], &parts) &&
                            parts.number == CGT_ZERO && !parts.ups);
}

static cgt_answer is_zero(const cgt_call *call)
{
    return cgt_truth_answer(call->games[0] == CGT_ZERO);
}

static cgt_answer is_numberish(const cgt_call *call)
{
    return cgt_truth_answer(left_stop(call) == right_stop(call));
}

static cgt_answer is_atomic(const cgt_call *call)
{
    g_autoptr(GError) failure = NULL;
    cgt_game weight = cgt_atomic_weight(call->store, call->games[0], &failure);
    if (weight != CGT_NONE || g_error_matches(failure, CGT_ERROR, CGT_ERROR_UNDEFINED))
        return cgt_truth_answer(weight != CGT_NONE);
    if (failure)
        g_propagate_error(call->error, g_steal_pointer(&failure));
    return (cgt_answer){0};
}

static cgt_answer is_infinitesimal(const cgt_call *call)
{
    return cgt_truth_answer(cgt_is_infinitesimal(call->store, call->games[0]));
}

static cgt_answer is_all_small(const cgt_call *call)
{
    return cgt_truth_answer(cgt_is_all_small(call->store, call->games[0]));
}

const cgt_method cgt_add_method = {"+", "", 2, .game = add};
const cgt_method cgt_negate_method = {"-", "", 1, .game = negate};
const cgt_method cgt_multiple_method = {"*", "", 2, .game = multiple};
const cgt_method cgt_ordinal_sum_method = {":", "", 2, .game = ordinal_sum};
const cgt_method cgt_plus_minus_method = {"+-", "", 1, .game = plus_minus};
const cgt_method cgt_tiny_method = {"Tiny", "", 1, .game = tiny};

const cgt_method cgt_methods[] = {
    {"CanonicalForm", "", 1, .game = canonical_form,
     .help = "the game itself: every result is canonical"},
    {"OutcomeClass", "", 1, .answer = outcome_class,
     .help = "L, R, N (first player wins) or P (second)"},
    {"LeftStop", "", 1, .game = left_stop, .help = "the number reached if Left moves first"},
    {"RightStop", "", 1, .game = right_stop, .help = "the number reached if Right moves first"},
    {"Stop", "(player)", 2, .game = stop, .takes_player = true,
     .help = "the stop of Left or of Right"},
    {"Mean", "", 1, .game = mean, .help = "the average value of many copies"},
    {"Temperature", "", 1, .game = temperature, .help = "the most that a move is worth paying for"},
    {"Thermograph", "", 1, .answer = thermograph,
     .help = "both walls, as points (value,temperature)"},
    {"Birthday", "", 1, .game = birthday, .help = "the height of the canonical form"},
    {"FollowerCount", "", 1, .game = follower_count,
     .help = "how many distinct positions the canonical form has"},
    {"StopCount", "", 1, .game = stop_count, .help = "how many lines of play lead to a number"},
    {"LeftOptions", "", 1, .answer = left_options, .help = "Left's canonical options"},
    {"RightOptions", "", 1, .answer = right_options, .help = "Right's canonical options"},
    {"Options", "(player)", 2, .answer = options, .takes_player = true,
     .help = "the canonical options of Left or of Right"},
    {"LeftIncentives", "", 1, .answer = left_incentives, .help = "GL - G, for each Left option"},
    {"RightIncentives", "", 1, .answer = right_incentives, .help = "G - GR, for each Right option"},
    {"Incentives", "", 1, .answer = incentives, .help = "the maximal incentives of both sides"},
    {"Cool", "(t)", 2, .game = cool, .help = "G with a tax of t on each move"},
    {"Freeze", "", 1, .game = freeze,
     .help = "G cooled by its temperature; a number stays as it is"},
    {"Heat", "(t)", 2, .game = heat, .help = "G with a bonus of t for each move"},
    {"Overheat", "(s,t)", 3, .game = overheat, .help = "G overheated from s to t"},
    {"NortonProduct", "(u)", 2, .game = norton_product, .help = "G copies of the unit u"},
    {"ConwayProduct", "(h)", 2, .game = conway_product,
     .help = "the product of the canonical forms"},
    {"AtomicWeight", "", 1, .game = atomic_weight,
     .help = "how many ups an infinitesimal is worth"},
    {"Tiny", "", 1, .game = tiny, .help = "{0||0|-G}"},
    {"Miny", "", 1, .game = miny, .help = "{G|0||0}"},
    {"Companion", "", 1, .game = companion, .help = "the companion; that of ^ is ^*"},
    {"ReducedCanonicalForm", "", 1, .game = reduced_form,
     .help = "the simplest game infinitesimally close"},
    {"UptimalExpansion", "", 1, .answer = uptimal_expansion,
     .help = "the coefficients of ^, ^<2>, ^<3> ..."},
    {"Pow", "(n)", 2, .game = power, .help = "the nth power of a game {0|H}"},
    {"PowTo", "(n)", 2, .game = power_sum, .help = "G:(n-1); for ^, the sum of its first n powers"},
    {"IsNumber", "", 1, .answer = is_number, .help = "whether G is a number"},
    {"IsInteger", "", 1, .answer = is_integer, .help = "whether G is an integer"},
    {"IsNimber", "", 1, .answer = is_nimber, .help = "whether G is one of 0, *, *2 ..."},
    {"IsZero", "", 1, .answer = is_zero, .help = "whether G is 0"},
    {"IsNumberish", "", 1, .answer = is_numberish, .help = "whether both stops are equal"},
    {"IsAtomic", "", 1, .answer = is_atomic, .help = "whether G has an atomic weight"},
    {"IsInfinitesimal", "", 1, .answer = is_infinitesimal, .help = "whether both stops are 0"},
    {"IsAllSmall", "", 1, .answer = is_all_small, .help = "whether every subgame is infinitesimal"},
    {0},
};
