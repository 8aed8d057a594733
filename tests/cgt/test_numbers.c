// Dyadic numbers against GMP, on both sides of the boundary between one word and many.
#include "cgt/core/number.h"
#include "tests/support/games.h"

// A word holds 38 bits before the point and 24 after it.
static const unsigned SIZES[] = {0, 1, 7, 8, 36, 37, 38, 39, 61, 62, 63, 64, 65, 200};
static const unsigned EXPONENTS[] = {0, 1, 7, 8, 23, 24, 25, 62, 63, 64, 200};

#define PICK(random, array) ((array)[g_rand_int_range(random, 0, G_N_ELEMENTS(array))])

// +-2^size, give or take a few steps of 1/2^exponent.
static cgt_game random_edge(game_fixture *fixture, mpq_t value)
{
    GRand *random = fixture->random;
    mpq_t offset;
    mpq_init(offset);
    mpq_set_si(offset, g_rand_int_range(random, -2, 3), 1);
    mpq_div_2exp(offset, offset, PICK(random, EXPONENTS));
    mpq_set_si(value, g_rand_int_range(random, -1, 2), 1);
    mpq_mul_2exp(value, value, PICK(random, SIZES));
    mpq_add(value, value, offset);
    mpq_clear(offset);
    return cgt_from_mpq(fixture->store, value);
}

static void assert_number(cgt_store *store, cgt_game number, const mpq_t expected)
{
    mpq_t value;
    mpq_init(value);
    cgt_to_mpq(store, number, value);
    assert_true(mpq_equal(value, expected));
    assert_int_equal(number, cgt_from_mpq(store, expected));
    mpq_clear(value);
}

static void arithmetic_agrees_with_gmp(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    mpq_t x, y, expected;
    mpq_inits(x, y, expected, NULL);
    for (int i = 0; i < 20000; i++) {
        cgt_game a = random_edge(fixture, x), b = random_edge(fixture, y);
        mpq_add(expected, x, y);
        assert_number(store, cgt_add(store, a, b), expected);
        mpq_mul(expected, x, y);
        assert_number(store, cgt_number_multiply(store, a, b), expected);
        mpq_div_2exp(expected, x, 1);
        assert_number(store, cgt_number_half(store, a), expected);
        mpq_neg(expected, x);
        assert_number(store, cgt_negate(a), expected);
        mpq_set_ui(expected, 0, 1);
        mpz_fdiv_q(mpq_numref(expected), mpq_numref(x), mpq_denref(x));
        assert_number(store, cgt_number_floor(store, a), expected);
        assert_int_equal(cgt_leq(store, a, b), mpq_cmp(x, y) <= 0);
    }
    mpq_clears(x, y, expected, NULL);
}

static void a_number_is_made_from_its_options(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    mpq_t x;
    mpq_init(x);
    for (int i = 0; i < 3000; i++) {
        cgt_game number = random_edge(fixture, x), options[2];
        size_t counts[2];
        for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
            counts[side] = cgt_option_count(store, number, side);
            options[side] = counts[side] ? cgt_option(store, number, side, 0) : CGT_NONE;
        }
        assert_int_equal(cgt_make(store, &options[0], counts[0], &options[1], counts[1]), number);
    }
    mpq_clear(x);
}

static void switches_between_close_numbers_keep_their_stops(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    mpq_t x, y;
    mpq_inits(x, y, NULL);
    for (int i = 0; i < 5000; i++) {
        cgt_game a = random_edge(fixture, x), b = random_edge(fixture, y);
        cgt_game game = cgt_make(store, &a, 1, &b, 1);
        if (mpq_cmp(x, y) < 0) {
            assert_true(cgt_is_number(store, game));
            assert_int_equal(cgt_compare(store, a, game), CGT_LESS);
            assert_int_equal(cgt_compare(store, game, b), CGT_LESS);
            continue;
        }
        assert_int_equal(cgt_stop_of(store, game, CGT_LEFT), a);
        assert_int_equal(cgt_stop_of(store, game, CGT_RIGHT), b);
        assert_int_equal(cgt_compare(store, game, a), CGT_CONFUSED);
    }
    mpq_clears(x, y, NULL);
}

static void the_simplest_number_is_the_oldest(void **state)
{
    cgt_store *store = ((game_fixture *)*state)->store;
    for (int low = -20; low <= 20; low++)
        for (int high = low + 1; high <= 20; high++) {
            cgt_game oldest = CGT_NONE;
            for (int step = 2 * low + 1; step < 2 * high; step++) {
                cgt_game inside = cgt_dyadic(store, step, 4);
                if (!oldest || cgt_number_compare(store, cgt_birthday(store, inside),
                                                  cgt_birthday(store, oldest)) < 0)
                    oldest = inside;
            }
            cgt_endpoint from = {cgt_dyadic(store, low, 3), false};
            cgt_endpoint to = {cgt_dyadic(store, high, 3), false};
            assert_int_equal(cgt_simplest_number(store, from, to), oldest);
            assert_int_equal(cgt_make(store, &from.number, 1, &to.number, 1), oldest);
        }
}

static void the_ends_of_int64_do_not_wrap(void **state)
{
    cgt_store *store = ((game_fixture *)*state)->store;
    cgt_game least = cgt_integer(store, INT64_MIN), most = cgt_integer(store, INT64_MAX);
    int64_t back;
    assert_true(cgt_as_int64(store, least, &back));
    assert_true(back == INT64_MIN);
    assert_false(cgt_as_int64(store, cgt_negate(least), &back));
    assert_int_equal(cgt_add(store, least, most), cgt_integer(store, -1));
    g_autofree char *twice = cgt_number_to_string(store, cgt_add(store, most, most));
    assert_string_equal(twice, "18446744073709551614");
}

static void a_third_is_no_short_game(void **state)
{
    mpq_t third;
    mpq_init(third);
    mpq_set_ui(third, 1, 3);
    assert_int_equal(cgt_from_mpq(((game_fixture *)*state)->store, third), CGT_NONE);
    mpq_clear(third);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(arithmetic_agrees_with_gmp),
        GAME_TEST(a_number_is_made_from_its_options),
        GAME_TEST(switches_between_close_numbers_keep_their_stops),
        GAME_TEST(the_simplest_number_is_the_oldest),
        GAME_TEST(the_ends_of_int64_do_not_wrap),
        GAME_TEST(a_third_is_no_short_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
