#include "cgt/core/number.h"

#include "cgt/core/store.h"

#include <math.h>

// A word is x * 2^24, and is below 2^62 in size so that two can be added.
#define FRACTION_BITS 24
#define WORD_BITS 62
#define WORD_ONE ((int64_t)1 << FRACTION_BITS)
#define WORD_END ((int64_t)1 << WORD_BITS)

#define BIG_HEADER 4
#define OFF_GRID (2 * CGT_GRID_END)

_Static_assert(sizeof(long) == sizeof(int64_t), "GMP's long must hold a word");

static bool as_word(const cgt_store *store, cgt_game game, int64_t *word)
{
    const cgt_node *node = cgt_node_of(store, game);
    if (cgt_node_kind(node) != CGT_WORD)
        return false;
    int64_t size = (int64_t)((uint64_t)node->words[1] << 32 | node->words[0]);
    *word = game & 1 ? -size : size;
    return true;
}

static cgt_floors floors_near_word(int64_t word, int32_t ups, uint32_t nimber)
{
    int64_t floor = word >> (FRACTION_BITS - CGT_GRID_BITS);
    int64_t ceiling = -(-word >> (FRACTION_BITS - CGT_GRID_BITS));
    return cgt_floors_of_nus((int)CLAMP(floor, -OFF_GRID, OFF_GRID),
                             (int)CLAMP(ceiling, -OFF_GRID, OFF_GRID), ups, nimber);
}

// A word that lies between the same two grid points as a number that needs GMP.
static int64_t word_near(const mpq_t value)
{
    mpz_t steps;
    mpz_init(steps);
    mpz_mul_2exp(steps, mpq_numref(value), CGT_GRID_BITS);
    mpz_fdiv_q(steps, steps, mpq_denref(value));
    long floor = mpz_cmpabs_ui(steps, OFF_GRID) > 0 ? mpz_sgn(steps) * OFF_GRID : mpz_get_si(steps);
    mpz_clear(steps);
    return floor * (WORD_ONE >> CGT_GRID_BITS) + 1;
}

cgt_floors cgt_floors_near(const cgt_store *store, cgt_nus parts)
{
    int64_t word;
    if (!as_word(store, parts.number, &word)) {
        mpq_t value;
        mpq_init(value);
        cgt_to_mpq(store, parts.number, value);
        word = word_near(value);
        mpq_clear(value);
    }
    return floors_near_word(word, parts.ups, parts.nimber);
}

static cgt_game intern_positive(cgt_store *store, cgt_key key, int64_t near)
{
    cgt_game game = cgt_store_find(store, key, false);
    if (game)
        return game;
    cgt_node node = {.floors = floors_near_word(near, 0, 0), .remote_nimber = 2};
    return cgt_store_add(store, key, &node, false);
}

static cgt_game from_word(cgt_store *store, int64_t word)
{
    if (!word)
        return CGT_ZERO;
    int64_t size = ABS(word);
    const uint32_t words[] = {0, CGT_WORD, (uint32_t)size, (uint32_t)(size >> 32)};
    return intern_positive(store, cgt_key_of(words, G_N_ELEMENTS(words)), size) | (word < 0);
}

static cgt_game from_big(cgt_store *store, const mpq_t value, size_t exponent)
{
    size_t length = (mpz_sizeinbase(mpq_numref(value), 2) + 31) / 32;
    g_autofree uint32_t *words = g_new(uint32_t, BIG_HEADER + length);
    words[0] = 0;
    words[1] = CGT_BIG;
    words[2] = (uint32_t)exponent;
    words[3] = (uint32_t)length;
    mpz_export(words + BIG_HEADER, NULL, -1, sizeof *words, 0, 0, mpq_numref(value));
    int64_t near = word_near(value);
    return intern_positive(store, cgt_key_of(words, BIG_HEADER + length), ABS(near)) | (near < 0);
}

cgt_game cgt_from_mpq(cgt_store *store, const mpq_t value)
{
    if (mpz_popcount(mpq_denref(value)) != 1)
        return CGT_NONE;
    size_t exponent = mpz_scan1(mpq_denref(value), 0);
    if (exponent > FRACTION_BITS ||
        mpz_sizeinbase(mpq_numref(value), 2) + FRACTION_BITS - exponent > WORD_BITS)
        return from_big(store, value, exponent);
    return from_word(store, mpz_get_si(mpq_numref(value)) * (WORD_ONE >> exponent));
}

void cgt_to_mpq(const cgt_store *store, cgt_game number, mpq_t value)
{
    int64_t word;
    if (as_word(store, number, &word)) {
        mpq_set_si(value, word, 1);
        mpq_div_2exp(value, value, FRACTION_BITS);
        return;
    }
    const uint32_t *words = cgt_node_of(store, number)->words;
    mpz_import(mpq_numref(value), words[1], -1, sizeof *words, 0, 0, words + 2);
    mpz_set_ui(mpq_denref(value), 1);
    mpq_div_2exp(value, value, words[0]);
    if (number & 1)
        mpq_neg(value, value);
}

static cgt_game take_mpq(cgt_store *store, mpq_t value)
{
    cgt_game number = cgt_from_mpq(store, value);
    mpq_clear(value);
    return number;
}

static void init_mpq(const cgt_store *store, cgt_game number, mpq_t value)
{
    mpq_init(value);
    cgt_to_mpq(store, number, value);
}

cgt_game cgt_dyadic(cgt_store *store, int64_t numerator, unsigned exponent)
{
    if (exponent <= FRACTION_BITS) {
        int64_t unit = WORD_ONE >> exponent, end = WORD_END >> (FRACTION_BITS - exponent);
        if (numerator > -end && numerator < end)
            return from_word(store, numerator * unit);
    }
    mpq_t value;
    mpq_init(value);
    mpq_set_si(value, numerator, 1);
    mpq_div_2exp(value, value, exponent);
    return take_mpq(store, value);
}

cgt_game cgt_integer(cgt_store *store, int64_t value)
{
    return cgt_dyadic(store, value, 0);
}

bool cgt_is_number(const cgt_store *store, cgt_game game)
{
    return game != CGT_NONE && cgt_node_kind(cgt_node_of(store, game)) <= CGT_BIG;
}

size_t cgt_number_exponent(const cgt_store *store, cgt_game number)
{
    int64_t word;
    if (!as_word(store, number, &word))
        return cgt_node_of(store, number)->words[0];
    return (size_t)(FRACTION_BITS - __builtin_ctzll((uint64_t)(word | WORD_ONE)));
}

bool cgt_is_integer(const cgt_store *store, cgt_game game)
{
    return cgt_is_number(store, game) && cgt_number_exponent(store, game) == 0;
}

bool cgt_as_int64(const cgt_store *store, cgt_game game, int64_t *value)
{
    int64_t word;
    if (!cgt_is_integer(store, game))
        return false;
    if (as_word(store, game, &word)) {
        *value = word / WORD_ONE;
        return true;
    }
    mpq_t big;
    init_mpq(store, game, big);
    bool fits = mpz_fits_slong_p(mpq_numref(big));
    if (fits)
        *value = mpz_get_si(mpq_numref(big));
    mpq_clear(big);
    return fits;
}

double cgt_number_to_double(const cgt_store *store, cgt_game number)
{
    int64_t word;
    if (as_word(store, number, &word))
        return (double)word / (double)WORD_ONE;
    mpq_t value;
    init_mpq(store, number, value);
    long scale;
    double fraction = mpz_get_d_2exp(&scale, mpq_numref(value));
    mpq_clear(value);
    return scalbln(fraction, scale - (long)cgt_number_exponent(store, number));
}

char *cgt_number_to_string(const cgt_store *store, cgt_game number)
{
    mpq_t value;
    init_mpq(store, number, value);
    size_t digits = mpz_sizeinbase(mpq_numref(value), 10) + mpz_sizeinbase(mpq_denref(value), 10);
    char *text = g_malloc(digits + sizeof "-/");
    mpq_get_str(text, 10, value);
    mpq_clear(value);
    return text;
}

int cgt_number_compare(const cgt_store *store, cgt_game a, cgt_game b)
{
    int64_t first, second;
    if (as_word(store, a, &first) && as_word(store, b, &second))
        return (first > second) - (first < second);
    mpq_t x, y;
    init_mpq(store, a, x);
    init_mpq(store, b, y);
    int order = mpq_cmp(x, y);
    mpq_clears(x, y, NULL);
    return (order > 0) - (order < 0);
}

static cgt_game combine(cgt_store *store, void (*operation)(mpq_ptr, mpq_srcptr, mpq_srcptr),
                        cgt_game a, cgt_game b)
{
    mpq_t x, y;
    init_mpq(store, a, x);
    init_mpq(store, b, y);
    operation(x, x, y);
    mpq_clear(y);
    return take_mpq(store, x);
}

cgt_game cgt_number_add(cgt_store *store, cgt_game a, cgt_game b)
{
    int64_t first, second;
    if (a == CGT_NONE || b == CGT_NONE)
        return CGT_NONE;
    if (as_word(store, a, &first) && as_word(store, b, &second) && ABS(first + second) < WORD_END)
        return from_word(store, first + second);
    return combine(store, mpq_add, a, b);
}

cgt_game cgt_number_multiply(cgt_store *store, cgt_game a, cgt_game b)
{
    int64_t first, second, product;
    if (a == CGT_NONE || b == CGT_NONE)
        return CGT_NONE;
    if (as_word(store, a, &first) && as_word(store, b, &second) &&
        !__builtin_mul_overflow(first, second, &product) && product % WORD_ONE == 0)
        return from_word(store, product / WORD_ONE);
    return combine(store, mpq_mul, a, b);
}

cgt_game cgt_number_half(cgt_store *store, cgt_game number)
{
    int64_t word;
    if (number != CGT_NONE && as_word(store, number, &word) && word % 2 == 0)
        return from_word(store, word / 2);
    return cgt_number_multiply(store, number, cgt_dyadic(store, 1, 1));
}

cgt_game cgt_number_floor(cgt_store *store, cgt_game number)
{
    int64_t word;
    if (number == CGT_NONE)
        return CGT_NONE;
    if (as_word(store, number, &word))
        return cgt_integer(store, word >> FRACTION_BITS);
    mpq_t value;
    init_mpq(store, number, value);
    mpz_fdiv_q(mpq_numref(value), mpq_numref(value), mpq_denref(value));
    mpz_set_ui(mpq_denref(value), 1);
    return take_mpq(store, value);
}

static bool is_above(const cgt_store *store, cgt_game number, cgt_endpoint low)
{
    return low.number == CGT_NONE || cgt_number_compare(store, number, low.number) > -low.included;
}

static cgt_endpoint negate_endpoint(cgt_endpoint end)
{
    return (cgt_endpoint){cgt_negate(end.number), end.included};
}

// The interval is positive, is not empty, and holds no integer.
static cgt_game simplest_fraction(cgt_store *store, cgt_endpoint low, cgt_endpoint high)
{
    size_t exponent =
        1 + MAX(cgt_number_exponent(store, low.number), cgt_number_exponent(store, high.number));
    mpq_t below, last;
    init_mpq(store, low.number, below);
    init_mpq(store, high.number, last);
    mpq_mul_2exp(below, below, exponent);
    mpq_mul_2exp(last, last, exponent);
    mpz_ptr from = mpq_numref(below), to = mpq_numref(last);
    mpz_sub_ui(from, from, low.included);
    mpz_sub_ui(to, to, !high.included);
    // The answer is `to`, cut off after the first bit in which it differs from `from`.
    mpz_xor(from, from, to);
    size_t finest = mpz_sizeinbase(from, 2) - 1;
    mpz_fdiv_q_2exp(to, to, finest);
    mpq_div_2exp(last, last, exponent - finest);
    mpq_clear(below);
    return take_mpq(store, last);
}

cgt_game cgt_simplest_number(cgt_store *store, cgt_endpoint low, cgt_endpoint high)
{
    if (low.number != CGT_NONE && high.number != CGT_NONE) {
        int order = cgt_number_compare(store, low.number, high.number);
        if (order >= 0)
            return order == 0 && low.included && high.included ? low.number : CGT_NONE;
    }
    if (!is_above(store, CGT_ZERO, negate_endpoint(high)))
        return cgt_negate(cgt_simplest_number(store, negate_endpoint(high), negate_endpoint(low)));
    if (is_above(store, CGT_ZERO, low))
        return CGT_ZERO;
    cgt_game integer = cgt_number_floor(store, low.number);
    if (!is_above(store, integer, low))
        integer = cgt_number_add(store, integer, cgt_integer(store, 1));
    if (is_above(store, cgt_negate(integer), negate_endpoint(high)))
        return integer;
    return simplest_fraction(store, low, high);
}
