// Writing values, and reading values and expressions.
#include "cgt/calculator/calculator.h"
#include "cgt/calculator/read.h"
#include "cgt/notation/breaks.h"
#include "cgt/notation/write.h"
#include "cgt/operators/operators.h"
#include "tests/support/games.h"
#include "tests/support/limits.h"

#include <string.h>

static void assert_reads_as(cgt_store *store, const char *text, cgt_game game)
{
    g_autoptr(GError) error = NULL;
    if (cgt_read(store, text, &error) != game)
        fail_msg("%s: %s", text, error ? error->message : "reads as another game");
}

static void assert_round_trip(cgt_store *store, cgt_game game)
{
    for (cgt_style style = CGT_ASCII; style <= CGT_LATEX; style++) {
        g_autofree char *whole = cgt_write(store, game, style, (size_t)1 << 20);
        g_autofree char *shared = cgt_write_shared(store, game, style);
        assert_reads_as(store, whole, game);
        assert_reads_as(store, shared, game);
    }
}

static void random_games_read_back_in_every_style(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    for (int i = 0; i < 600; i++) {
        cgt_game game = random_game(fixture, i % 5), small = random_game(fixture, i % 2);
        cgt_game opposite = cgt_negate(game);
        assert_round_trip(store, game);
        assert_round_trip(store, cgt_make(store, &game, 1, &opposite, 1));
        assert_round_trip(store, cgt_add(store, random_game(fixture, 0), cgt_tiny(store, small)));
    }
}

static void only_long_latex_is_given_breaks(void **state)
{
    cgt_store *store = ((game_fixture *)*state)->store;
    cgt_game game = cgt_read(store, "{1,{2|0}|-1}", NULL);
    g_autofree char *brief = cgt_write(store, game, CGT_LATEX, CGT_MAX_TEXT);
    assert_null(strstr(brief, CGT_LATEX_BREAK));
    game = cgt_read(store, "g := {1,{2|0}|-1,{0|-3}}; 3*g + {4,{6|1}|0}", NULL);
    g_autofree char *text = cgt_write(store, game, CGT_LATEX, CGT_MAX_TEXT);
    g_auto(GStrv) lines = g_strsplit(text, CGT_LATEX_BREAK, -1);
    assert_true(g_strv_length(lines) > 2);
    for (char **line = lines; *line; line++)
        assert_in_range(cgt_piece_length(*line, CGT_LATEX), 1, 70);
    assert_round_trip(store, game);
}

static void a_value_is_cut_outside_its_groups(void **state)
{
    (void)state;
    g_auto(GStrv) latex =
        cgt_value_pieces("\\{1,\\mathbf{+}_{\\{2,3 \\mid 1\\}} \\mathrel{|||} 0\\}", CGT_LATEX);
    assert_int_equal(g_strv_length(latex), 3);
    assert_string_equal(latex[2], " 0\\}");
    g_auto(GStrv) plain = cgt_value_pieces("{↑,1||0} + infinitesimal", CGT_UNICODE);
    g_autofree char *joined = g_strjoinv("/", plain);
    assert_string_equal(joined, "{↑,/1||/0}/ + infinitesimal");
}

static void text_does_not_depend_on_the_store(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *other = cgt_store_new(fixture->budget);
    cgt_game games[200];
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++)
        games[i] = random_game(fixture, 3);
    for (size_t i = G_N_ELEMENTS(games); i-- > 0;) {
        g_autofree char *text = cgt_write(fixture->store, games[i], CGT_ASCII, CGT_MAX_TEXT);
        g_autofree char *again =
            cgt_write(other, cgt_read(other, text, NULL), CGT_ASCII, CGT_MAX_TEXT);
        assert_string_equal(text, again);
    }
    cgt_store_free(other);
}

static void expressions_have_their_known_values(void **state)
{
    cgt_store *store = ((game_fixture *)*state)->store;
    static const char *const rows[][2] = {
        {"{0|*} + {0|*}", "^^"},
        {"^ + ^ + ^ + *2", "^3*2"},
        {"2+-1", "{3|1}"},
        {"{{3|2}|{1|0}}", "{3|2||1|0}"},
        {"{1|{1|-1}}", "1Tiny(2)"},
        {"^.Pow(2)", "^<2>"},
        {"^.PowTo(3) + *", "^[3]*"},
        {"1:-1", "1/2"},
        {"{4|1}.Cool(1)", "{3|2}"},
        {"*.Heat(2)", "+-2"},
        {"{0|^^}.atomicweight", "3"},
        {"g := {3|1}; g + g", "4"},
        // Kinds of input that other programs get wrong: past a machine word,
        {"{0|1/1073741824}", "1/2147483648"},
        {"{4294967295|}", "4294967296"},
        {"{|-9223372036854775808}", "-9223372036854775809"},
        {"{2000000000|0}+{2000000000|0}", "2000000000"},
        {"{36893488147419103232|1}.Mean", "36893488147419103233/2"},
        // not in lowest terms,
        {"{6/8|7/8}", "13/16"},
        // the same on both sides,
        {"-{2|1}", "{-1|-2}"},
        {"{10|{1|0},{5|-5}}.RightStop", "1"},
        {"{{0|-1},{5|-5}|-10}.LeftStop", "-1"},
        // at the edge of a definition,
        {"^.Pow(1)", "^"},
        {"^.Pow(0)", "*"},
        {"*.PowTo(2)", "^*"},
        {"* + *.Pow(2) + *.Pow(3) - *.PowTo(3)", "0"},
        {"v.PowTo(3)", "v[3]"},
        {"{0|-1}.PowTo(2)", "{0,{0|-1}|-1}"},
        {"(1/2).Freeze", "1/2"},
        {"3.Freeze", "3"},
        {"(1/2).Cool(-1/2)", "1/2*"},
        {"-1.Birthday", "1"},
        {"-*.Birthday", "-1"},
        {"+-1.Temperature", "1"},
        {"^.ConwayProduct(^)", "^*3"},
        // and as people or programs write them.
        {"1*2 - *2", "1"},
        {"2^3 - ^3", "2"},
        {"3* - 5", "-2*"},
        {"{ 1 * | 1/2 ^ * }", "{1*|1/2^*}"},
        {"1 \\ast 2", "1*2"},
        {"1Tiny(2) - Tiny(2)", "1"},
        {"↑ + ↑ + ∗", "^^*"},
        {"+-(1,{2|0})", "+-{1,{2|0}}"},
        {"{ 3 || 2 | 1 }", "{3||2|1}"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        cgt_game game = cgt_read(store, rows[i][0], NULL);
        assert_int_not_equal(game, CGT_NONE);
        g_autofree char *text = cgt_write(store, game, CGT_ASCII, CGT_MAX_TEXT);
        assert_string_equal(text, rows[i][1]);
        assert_round_trip(store, game);
    }
}

static void assert_fails(cgt_store *store, const char *text, cgt_error_code code, const char *part)
{
    g_autoptr(GError) error = NULL;
    assert_int_equal(cgt_read(store, text, &error), CGT_NONE);
    if (!g_error_matches(error, CGT_ERROR, (int)code) || !strstr(error->message, part))
        fail_msg("%.40s: error %d, %s", text, error->code, error->message);
}

static void errors_say_where_and_of_what_kind(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    assert_fails(store, "{1|2", CGT_ERROR_INPUT, "column");
    assert_fails(store, "↑ + ?", CGT_ERROR_INPUT, "column 5");
    assert_fails(store, "1 + 1/3", CGT_ERROR_INPUT, "column");
    assert_fails(store, "1/0", CGT_ERROR_INPUT, "column");
    assert_fails(store, "{3|1}.AtomicWeight", CGT_ERROR_UNDEFINED, "infinitesimal");
    assert_fails(store, "{3|1}.Cool(*)", CGT_ERROR_UNDEFINED, "number");
    cgt_scope scope = cgt_enter(cancelled(fixture->budget));
    assert_fails(store, "{9|{5|1}}.NortonProduct({7|{3|1}})", CGT_ERROR_BUDGET, "");
    assert_int_equal(cgt_leave(scope), CGT_CANCELLED);
}

static void a_spaced_product_or_power_is_refused(void **state)
{
    cgt_store *store = ((game_fixture *)*state)->store;
    static const char *const rows[][2] = {
        {"3 * 5", "write 3*5 for the sum 3 + *5, or (3).ConwayProduct(5) for the product"},
        {"3 *5", "column 3: 3 * 5 has two readings"},
        {"3* 5", "column 2: 3 * 5 has two readings"},
        {"{1/2\t*\t4|0}", "1/2 * 4 has two readings"},
        {"3 * -5", "(3).ConwayProduct(-5)"},
        {"3 * +-1", "(3).ConwayProduct(+-1)"},
        {"^ * 2", "the sum ^ + *2"},
        {"2 ^ 3", "write 2^3 for the sum 2 + ^3, or the number itself for the power"},
        {"2^ 3", "2 ^ 3 has two readings"},
        {"2 ^ -1", "2 ^ -1 has two readings"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        assert_fails(store, rows[i][0], CGT_ERROR_INPUT, rows[i][1]);
}

static void a_tight_product_or_power_is_remarked_on(void **state)
{
    g_autoptr(cgt_calculator) calculator =
        cgt_calculator_new(((game_fixture *)*state)->store, NULL);
    static const char *const rows[][2] = {
        {"3*5", "3*5 is read as the sum 3 + *5, and not as a product"},
        {"1 + 2^3*4", "2^3 is read as the sum 2 + ^3, and not as a power"},
        {"2^-1", "2^-1 is read as the sum 2 + ^ -1, and not as a power"},
        {"*5 + ^3 + 1* + 2^", ""},
        {"3* - 5", ""},
        {"2v3 + 2↑3 + 2^<3>", ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        assert_int_not_equal(cgt_calculate_game(calculator, rows[i][0], NULL), CGT_NONE);
        const char *remark = cgt_calculator_remark(calculator);
        assert_string_equal(remark ? remark : "", rows[i][1]);
    }
}

static char *nested(size_t depth)
{
    g_autofree char *opening = g_strnfill(depth, '{');
    GString *text = g_string_append_c(g_string_new(opening), '0');
    for (size_t i = 0; i < depth; i++)
        g_string_append(text, "|}");
    return g_string_free(text, false);
}

static void limits_hold_on_both_sides(void **state)
{
    cgt_store *store = ((game_fixture *)*state)->store;
    g_autofree char *deep = nested(1000), *deeper = nested(1001);
    g_autofree char *digits = g_strnfill(CGT_MAX_DIGITS + 1, '7');
    assert_reads_as(store, deep, cgt_read(store, "1000", NULL));
    assert_fails(store, deeper, CGT_ERROR_INPUT, "limit");
    assert_round_trip(store, cgt_read(store, digits + 1, NULL));
    assert_fails(store, digits, CGT_ERROR_INPUT, "limit");
    assert_round_trip(store, cgt_read(store, "^65535*65535", NULL));
    assert_fails(store, "*65536", CGT_ERROR_INPUT, "limit");
    assert_fails(store, "v65536", CGT_ERROR_INPUT, "limit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(random_games_read_back_in_every_style),
        GAME_TEST(only_long_latex_is_given_breaks),
        cmocka_unit_test(a_value_is_cut_outside_its_groups),
        GAME_TEST(text_does_not_depend_on_the_store),
        GAME_TEST(expressions_have_their_known_values),
        GAME_TEST(errors_say_where_and_of_what_kind),
        GAME_TEST(a_spaced_product_or_power_is_refused),
        GAME_TEST(a_tight_product_or_power_is_remarked_on),
        GAME_TEST(limits_hold_on_both_sides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
