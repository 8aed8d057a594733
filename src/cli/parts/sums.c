#include "src/cli/parts/sums.h"

#include "cgt/core/number.h"
#include "src/cli/parts/calculator.h"

#include <string.h>

#define PLUS " + "

// ---- Sorting the operands

// What is neither a position nor an expression is taken for the one it looks more like, so that the
// message fits.
bool cli_is_expression(const cli_context *cli, const char *operand)
{
    // These would also read as boards with no amazon.
    if (strpbrk(operand, "0123456789/*") && !operand[strspn(operand, "0123456789/*+- ")])
        return true;
    if (cli_is_input(cli, operand))
        return false;
    if (strpbrk(operand, "{}(^+"))
        return true;
    return *operand && !strpbrk(operand, "|\n") && !strchr("./~", *operand) &&
           (!g_ascii_isalpha(*operand) || !operand[strspn(operand, "v0123456789*<>[]")]);
}

typedef struct {
    GPtrArray *positions, *expressions; // of strings
    cli_sum_handler handler;
    void *data;
} operands;

// The pieces between the " + " that are outside all brackets.
static GPtrArray *split_at_plus(const char *text)
{
    GPtrArray *pieces = g_ptr_array_new_with_free_func(g_free);
    const char *start = text;
    long depth = 0;
    for (const char *at = text; *at; at++) {
        depth += (strchr("{([", *at) != NULL) - (strchr("})]", *at) != NULL);
        if (depth == 0 && at >= start && g_str_has_prefix(at, PLUS)) {
            g_ptr_array_add(pieces, g_strndup(start, (size_t)(at - start)));
            start = at + strlen(PLUS);
        }
    }
    g_ptr_array_add(pieces, g_strdup(start));
    return pieces;
}

static bool mixes_kinds(const cli_context *cli, const GPtrArray *pieces)
{
    bool has_board = false, has_game = false;
    for (guint i = 0; i < pieces->len; i++) {
        bool is_game = cli_is_expression(cli, pieces->pdata[i]);
        has_game |= is_game;
        has_board |= !is_game && strpbrk(pieces->pdata[i], ".|");
    }
    return has_board && has_game;
}

static void sort_term(const cli_context *cli, const char *term, operands *sorted)
{
    g_ptr_array_add(cli_is_expression(cli, term) ? sorted->expressions : sorted->positions,
                    g_strdup(term));
}

// Positions and expressions may share a line. One that holds only expressions is a single game.
static void sort_operand(const cli_context *cli, const char *operand, operands *sorted)
{
    g_autoptr(GPtrArray) pieces = split_at_plus(operand);
    if (pieces->len == 1 || strchr(operand, '\n') || g_file_test(operand, G_FILE_TEST_EXISTS) ||
        !mixes_kinds(cli, pieces)) {
        sort_term(cli, operand, sorted);
        return;
    }
    for (guint i = 0; i < pieces->len; i++)
        sort_term(cli, pieces->pdata[i], sorted);
}

// ---- Working out the games

// A new calculator each time, so that one operand cannot set a name for another.
static cgt_game calculate(cli_context *cli, const char *text, GError **error)
{
    g_autoptr(cgt_calculator) calculator = amz_context_calculator(cli->context);
    cli_watch(cli, true);
    cgt_game game = cgt_calculate_game(calculator, text, error);
    cli_watch(cli, false);
    if (game == CGT_NONE)
        g_prefix_error(error, "\"%.30s\": ", text);
    else
        cli_explain_reading(cli, calculator);
    return game;
}

static bool is_positive_number(const cgt_store *store, cgt_game game)
{
    return game != CGT_NONE && cgt_is_number(store, game) &&
           cgt_number_compare(store, game, CGT_ZERO) > 0;
}

// It stops one past the limit on games, which is enough for the sum to be refused.
static bool add_coupons(cli_context *cli, const char *text, GArray *games, GError **error)
{
    cgt_store *store = cli->context->store;
    g_auto(GStrv) parts = g_strsplit(text, ",", 3);
    bool is_pair = g_strv_length(parts) == 2;
    cgt_game top = is_pair ? calculate(cli, parts[0], NULL) : CGT_NONE;
    cgt_game step = is_pair ? calculate(cli, parts[1], NULL) : CGT_NONE;
    bool ok = is_positive_number(store, top) && is_positive_number(store, step);
    if (!ok && cgt_budget_stop(cli->context->budget) == CGT_RUNNING)
        return cli_refuse(error,
                          "--coupons takes two positive numbers, whole or over a power of 2, as in "
                          "3,1/2; not \"%.40s\"",
                          text);
    for (cgt_game worth = top;
         ok && is_positive_number(store, worth) && games->len <= AMZ_MAX_GAMES;
         worth = cgt_number_add(store, worth, cgt_negate(step))) {
        cgt_game coupon = cgt_make(store, &worth, 1, &(cgt_game){cgt_negate(worth)}, 1);
        g_array_append_val(games, coupon);
        ok = coupon != CGT_NONE;
    }
    if (!ok)
        cgt_budget_set_error(cli->context->budget, error);
    return ok;
}

static bool list_games(cli_context *cli, const GPtrArray *expressions, GArray *games,
                       GError **error)
{
    for (guint i = 0; i < expressions->len; i++) {
        cgt_game game = calculate(cli, expressions->pdata[i], error);
        if (game == CGT_NONE)
            return false;
        g_array_append_val(games, game);
    }
    const char *coupons = cli_text(cli, "coupons");
    return !coupons || add_coupons(cli, coupons, games, error);
}

// ---- Answering

static bool answer_with_games(cli_context *cli, cli_sum *sum, const operands *sorted,
                              GError **error)
{
    g_autoptr(GArray) games = g_array_new(false, false, sizeof(cgt_game));
    if (!list_games(cli, sorted->expressions, games, error))
        return false;
    sum->terms =
        (amz_mixed_sum){sum->terms.boards, cli->context->store, (void *)games->data, games->len};
    return amz_check_games(sum->terms, error) && sorted->handler(cli, sum, sorted->data, error);
}

static bool answer(cli_context *cli, const cli_input *input, void *data, GError **error)
{
    const operands *sorted = data;
    const amz_position *position = input->position;
    const char *side = cli_text(cli, "to-move");
    cli_sum sum = {input, .side_known = side != NULL,
                   .to_move = g_strcmp0(side, "white") == 0 ? AMZ_WHITE : AMZ_BLACK};
    if (position)
        sum = (cli_sum){input, amz_boards_alone(amz_position_sum(position)), position->side_known,
                        position->to_move};
    if (!sorted->expressions->len && !cli_text(cli, "coupons"))
        return sorted->handler(cli, &sum, sorted->data, error);

    // The context cannot forget while the games are held, so this is its chance.
    if (amz_context_is_full(cli->context) && !cli_forget(cli, error))
        return false;
    cli->context->holders++;
    bool ok = answer_with_games(cli, &sum, sorted, error);
    cli->context->holders--;
    return ok;
}

static bool answer_games_alone(cli_context *cli, operands *sorted, GError **error)
{
    if (cli_text(cli, "play") || cli_text(cli, "ply") || cli_text(cli, "game"))
        return cli_refuse(error, "--play, --ply and --game need a position, not only expressions");
    return answer(cli, &(cli_input){0}, sorted, error);
}

// The frame reads the operands that are left.
static bool answer_positions(cli_context *cli, operands *sorted, GError **error)
{
    char **given = cli->operands;
    size_t given_count = cli->operand_count;
    cli->operand_count = sorted->positions->len;
    g_ptr_array_add(sorted->positions, NULL);
    cli->operands = (char **)sorted->positions->pdata;
    bool ok = cli_each_input(cli, answer, sorted, error);
    cli->operands = given;
    cli->operand_count = given_count;
    return ok;
}

bool cli_each_sum(cli_context *cli, cli_sum_handler handler, void *data, GError **error)
{
    g_autoptr(GPtrArray) positions = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) expressions = g_ptr_array_new_with_free_func(g_free);
    operands sorted = {positions, expressions, handler, data};
    for (char **operand = cli->operands; *operand; operand++)
        sort_operand(cli, *operand, &sorted);
    return expressions->len && !positions->len && !cli->batch
               ? answer_games_alone(cli, &sorted, error)
               : answer_positions(cli, &sorted, error);
}

cgt_game cli_sum_value(cli_context *cli, const cli_sum *sum, GError **error)
{
    const amz_position *position = sum->input->position;
    cgt_game value = position ? cli_value(cli, position, error) : CGT_ZERO;
    if (value == CGT_NONE)
        return CGT_NONE;
    for (size_t i = 0; i < sum->terms.game_count; i++)
        value = cgt_add(sum->terms.store, value, sum->terms.games[i]);
    if (value == CGT_NONE)
        cgt_budget_set_error(cli->context->budget, error);
    return value;
}
