// Cooling, thermographs and the other operators, against the theorems about them.
#include "cgt/core/number.h"
#include "cgt/core/store.h"
#include "cgt/core/walk.h"
#include "cgt/operators/operators.h"
#include "tests/support/games.h"

static cgt_game random_tax(game_fixture *fixture)
{
    return cgt_dyadic(fixture->store, g_rand_int_range(fixture->random, 0, 33), 3);
}

static cgt_game random_all_small(game_fixture *fixture, int depth)
{
    if (depth == 0)
        return cgt_ups(fixture->store, g_rand_int_range(fixture->random, -1, 2),
                       (unsigned)g_rand_int_range(fixture->random, 0, 3));
    cgt_game options[4];
    for (int i = 0; i < 4; i++)
        options[i] = random_all_small(fixture, depth - 1);
    return cgt_make(fixture->store, options, 1 + g_rand_int(fixture->random) % 2, options + 2,
                    1 + g_rand_int(fixture->random) % 2);
}

static void cooling_is_linear_and_composes(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    g_autoptr(cgt_thermometer) gauge = cgt_thermometer_new(store);
    int still_hot = 0;
    for (int i = 0; i < 1000; i++) {
        cgt_game a = random_game(fixture, 2), b = random_game(fixture, 2);
        cgt_game t = random_tax(fixture), u = random_tax(fixture);
        cgt_game cooled = cgt_cool(gauge, a, t, NULL);
        assert_int_equal(cgt_cool(gauge, cgt_add(store, a, b), t, NULL),
                         cgt_add(store, cooled, cgt_cool(gauge, b, t, NULL)));
        assert_int_equal(cgt_cool(gauge, cooled, u, NULL),
                         cgt_cool(gauge, a, cgt_add(store, t, u), NULL));
        assert_int_equal(cgt_mean(gauge, cooled), cgt_mean(gauge, a));
        still_hot += !cgt_is_number(store, cooled);
    }
    assert_true(still_hot > 50);
}

static void assert_on_wall(cgt_thermometer *gauge, cgt_game game, cgt_side side, cgt_point point)
{
    cgt_store *store = cgt_thermometer_store(gauge);
    assert_int_equal(cgt_wall_at(gauge, game, side, point.temperature), point.value);
    if (cgt_number_compare(store, point.temperature, CGT_ZERO) >= 0)
        assert_int_equal(cgt_stop_of(store, cgt_cool(gauge, game, point.temperature, NULL), side),
                         point.value);
}

static cgt_game midway(cgt_store *store, cgt_game a, cgt_game b)
{
    return cgt_number_half(store, cgt_number_add(store, a, b));
}

static void walls_are_the_stops_of_the_cooled_game(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    g_autoptr(cgt_thermometer) gauge = cgt_thermometer_new(store);
    guint most_points = 0;
    for (int i = 0; i < 1000; i++) {
        cgt_game game = random_game(fixture, 3);
        cgt_side side = i % 2 ? CGT_LEFT : CGT_RIGHT;
        g_autoptr(cgt_thermograph) graph = cgt_thermograph_new(gauge, game);
        const cgt_point *points = (const void *)graph->walls[side]->data;
        guint count = graph->walls[side]->len;
        for (guint k = 0; k < count; k++) {
            cgt_point last = points[k ? k - 1 : 0];
            assert_on_wall(gauge, game, side, points[k]);
            assert_on_wall(gauge, game, side,
                           (cgt_point){midway(store, last.temperature, points[k].temperature),
                                       midway(store, last.value, points[k].value)});
        }
        assert_int_equal(points[count - 1].temperature, graph->temperature);
        assert_int_equal(points[count - 1].value, graph->mean);
        most_points = MAX(most_points, count);
    }
    assert_true(most_points >= 4);
}

static void cooling_undoes_heating(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    g_autoptr(cgt_thermometer) gauge = cgt_thermometer_new(store);
    for (int i = 0; i < 500; i++) {
        cgt_game game = random_game(fixture, 2), t = random_tax(fixture);
        assert_int_equal(cgt_cool(gauge, cgt_heat(store, game, t), t, NULL), game);
        assert_true(cgt_is_infinitesimal(
            store, cgt_subtract(store, cgt_freeze(gauge, game), cgt_mean(gauge, game))));
    }
}

// ---- Each operator against its definition, with none of the shortcuts for numbers and nimbers

typedef struct definition definition;

struct definition {
    cgt_store *store;
    cgt_thermometer *gauge;
    cgt_game (*end)(const definition *rule, cgt_game game); // CGT_NONE to go on to the options
    cgt_game unit, bonus;
};

static cgt_game by_definition(const definition *rule, cgt_game game)
{
    cgt_game image = rule->end(rule, game);
    if (image != CGT_NONE)
        return image;
    g_autoptr(GArray) left = cgt_options(rule->store, game, CGT_LEFT);
    g_autoptr(GArray) right = cgt_options(rule->store, game, CGT_RIGHT);
    GArray *options[] = {left, right};
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        for (guint i = 0; i < options[side]->len; i++) {
            cgt_game *option = &g_array_index(options[side], cgt_game, i);
            *option =
                cgt_add(rule->store, by_definition(rule, *option), cgt_seen_by(rule->bonus, side));
        }
    }
    return cgt_make_from(rule->store, options);
}

static cgt_game end_cooling(const definition *rule, cgt_game game)
{
    bool frozen = cgt_number_compare(rule->store, cgt_negate(rule->bonus),
                                     cgt_temperature(rule->gauge, game)) > 0;
    return frozen ? cgt_mean(rule->gauge, game) : CGT_NONE;
}

static cgt_game end_heating(const definition *rule, cgt_game game)
{
    return cgt_is_number(rule->store, game) ? game : CGT_NONE;
}

static cgt_game end_overheating(const definition *rule, cgt_game game)
{
    int64_t count = 0;
    if (!cgt_as_int64(rule->store, game, &count))
        return CGT_NONE;
    cgt_game sum = CGT_ZERO;
    for (int64_t i = 0; i < ABS(count); i++)
        sum = cgt_add(rule->store, sum, rule->unit);
    return count < 0 ? cgt_negate(sum) : sum;
}

static void cooling_and_heating_follow_their_definitions(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    g_autoptr(cgt_thermometer) gauge = cgt_thermometer_new(store);
    for (int i = 0; i < 600; i++) {
        cgt_game game = random_game(fixture, i % 3);
        cgt_game s = random_game(fixture, 0), t = random_game(fixture, 0);
        cgt_game tax = cgt_dyadic(store, g_rand_int_range(fixture->random, -7, 17), 3);
        assert_int_equal(
            cgt_cool(gauge, game, tax, NULL),
            by_definition(&(definition){store, gauge, end_cooling, s, cgt_negate(tax)}, game));
        assert_int_equal(cgt_heat(store, game, t),
                         by_definition(&(definition){store, gauge, end_heating, s, t}, game));
        assert_int_equal(cgt_overheat(store, game, s, t),
                         by_definition(&(definition){store, gauge, end_overheating, s, t}, game));
        assert_int_equal(cgt_freeze(gauge, game),
                         cgt_is_number(store, game)
                             ? game
                             : cgt_cool(gauge, game, cgt_temperature(gauge, game), NULL));
    }
}

typedef struct {
    int64_t birthday;
    bool all_small;
    cgt_game companion, grafted; // the latter is base:game
} plain_facts;

static plain_facts facts_of(cgt_store *store, cgt_game game, cgt_game base)
{
    plain_facts facts = {.all_small = !cgt_option_count(store, game, CGT_LEFT) ==
                                      !cgt_option_count(store, game, CGT_RIGHT)};
    GArray *companions[2], *grafts[2];
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        companions[side] = cgt_options(store, game, side);
        grafts[side] = cgt_options(store, base, side);
        for (guint i = 0; i < companions[side]->len; i++) {
            cgt_game *option = &g_array_index(companions[side], cgt_game, i);
            plain_facts below = facts_of(store, *option, base);
            facts.birthday = MAX(facts.birthday, below.birthday + 1);
            facts.all_small &= below.all_small;
            *option = below.companion;
            g_array_append_val(grafts[side], below.grafted);
        }
        if (cgt_leq(store, CGT_ZERO, cgt_seen_by(game, side)))
            g_array_append_vals(companions[side], &(cgt_game){CGT_ZERO}, 1);
    }
    facts.companion = cgt_make_from(store, companions);
    facts.grafted = cgt_make_from(store, grafts);
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        g_array_unref(companions[side]);
        g_array_unref(grafts[side]);
    }
    return facts;
}

static void operators_on_forms_follow_their_definitions(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    for (int i = 0; i < 300; i++) {
        cgt_game game = random_game(fixture, i % 3), base = random_game(fixture, i % 2);
        plain_facts facts = facts_of(store, game, base);
        assert_int_equal(cgt_birthday(store, game), cgt_integer(store, facts.birthday));
        assert_int_equal(cgt_is_all_small(store, game), facts.all_small);
        assert_int_equal(cgt_companion(store, game), facts.companion);
        assert_int_equal(cgt_ordinal_sum(store, base, game, NULL), facts.grafted);
    }
}

static void power_sums_are_ordinal_sums(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    int not_positive = 0;
    for (int i = 0; i < 400; i++) {
        cgt_game zero = CGT_ZERO, reply = random_game(fixture, i % 2);
        cgt_game game = cgt_make(store, &zero, 1, &reply, 1);
        if (cgt_power(store, game, 1, NULL) == CGT_NONE ||
            cgt_option(store, game, CGT_LEFT, 0) != zero)
            continue; // its canonical form is no longer {0|H}
        not_positive += !cgt_leq(store, zero, game);
        assert_int_equal(cgt_power(store, game, 1, NULL), game);
        for (unsigned n = 1; n <= 4; n++) {
            cgt_game sum = cgt_ordinal_sum(store, game, cgt_integer(store, n - 1), NULL);
            cgt_game threat = cgt_subtract(store, cgt_option(store, game, CGT_RIGHT, 0), sum);
            assert_int_equal(cgt_power_sum(store, game, n, NULL), sum);
            assert_int_equal(cgt_power(store, game, n + 1, NULL),
                             cgt_make(store, &zero, 1, &threat, 1));
        }
    }
    assert_true(not_positive > 50);
}

// ---- Other theorems

static void atomic_weights_add(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    int two_ahead = 0;
    for (int i = 0; i < 400; i++) {
        cgt_game a = random_all_small(fixture, 2), b = random_all_small(fixture, 1);
        cgt_game sum = cgt_add(store, a, b), weight = cgt_atomic_weight(store, sum, NULL);
        assert_int_not_equal(weight, CGT_NONE);
        assert_int_equal(weight, cgt_add(store, cgt_atomic_weight(store, a, NULL),
                                         cgt_atomic_weight(store, b, NULL)));
        if (cgt_leq(store, cgt_integer(store, 2), weight)) {
            assert_int_equal(cgt_outcome(store, sum), 'L');
            two_ahead++;
        }
    }
    assert_true(two_ahead > 10);
}

static void the_reduced_form_ignores_infinitesimals(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    for (int i = 0; i < 500; i++) {
        cgt_game game = random_game(fixture, 3), reduced = cgt_reduced_form(store, game);
        assert_true(cgt_is_infinitesimal(store, cgt_subtract(store, game, reduced)));
        assert_int_equal(
            cgt_reduced_form(store, cgt_add(store, game, random_all_small(fixture, 1))), reduced);
    }
}

static void norton_products_distribute(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    const cgt_game units[] = {cgt_ups(store, 1, 0), cgt_dyadic(store, 1, 1),
                              cgt_add(store, cgt_integer(store, 1), cgt_ups(store, 0, 1))};
    for (size_t i = 0; i < 90; i++) {
        cgt_game a = random_game(fixture, 1), b = random_game(fixture, 0), unit = units[i % 3];
        assert_int_equal(
            cgt_norton_product(store, cgt_add(store, a, b), unit),
            cgt_add(store, cgt_norton_product(store, a, unit), cgt_norton_product(store, b, unit)));
    }
}

static void uptimal_expansions_are_unique(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    for (int i = 0; i < 100; i++) {
        g_autoptr(GArray) digits = g_array_new(false, false, sizeof(cgt_game));
        for (int place = 0; place < 4; place++) {
            int digit = place == 3 ? 1 - i % 2 * 2 : g_rand_int_range(fixture->random, -2, 3);
            cgt_game term = place ? cgt_integer(store, digit) : cgt_ups(store, 0, digit > 0);
            g_array_append_val(digits, term);
        }
        g_autoptr(GArray) found =
            cgt_uptimal_expansion(store, cgt_from_uptimal(store, digits, NULL), NULL);
        assert_int_equal(found->len, digits->len);
        assert_memory_equal(found->data, digits->data, digits->len * sizeof(cgt_game));
    }
}

// Far from 0 the floors settle no comparison, so with a cache that forgets this never ends.
static void a_long_stalk_on_a_large_nimber_translates(void **state)
{
    cgt_store *store = ((game_fixture *)*state)->store;
    cgt_game far = cgt_integer(store, 7777), stalk = cgt_integer(store, 30);
    cgt_game star = cgt_ups(store, 0, 77);
    cgt_game near = cgt_ordinal_sum(store, star, stalk, NULL);
    assert_int_equal(cgt_birthday(store, near), cgt_integer(store, 77 + 30));
    assert_int_equal(cgt_ordinal_sum(store, cgt_add(store, far, star), stalk, NULL),
                     cgt_add(store, far, near));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(cooling_is_linear_and_composes),
        GAME_TEST(walls_are_the_stops_of_the_cooled_game),
        GAME_TEST(cooling_undoes_heating),
        GAME_TEST(cooling_and_heating_follow_their_definitions),
        GAME_TEST(operators_on_forms_follow_their_definitions),
        GAME_TEST(power_sums_are_ordinal_sums),
        GAME_TEST(atomic_weights_add),
        GAME_TEST(the_reduced_form_ignores_infinitesimals),
        GAME_TEST(norton_products_distribute),
        GAME_TEST(uptimal_expansions_are_unique),
        GAME_TEST(a_long_stalk_on_a_large_nimber_translates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
