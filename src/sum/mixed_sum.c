#include "src/sum/mixed_sum.h"

#include "cgt/core/number.h"
#include "cgt/core/walk.h"
#include "cgt/notation/write.h"

bool amz_check_games(amz_mixed_sum sum, GError **error)
{
    if (sum.game_count > AMZ_MAX_GAMES) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                    "a sum has at most %d abstract games, coupons included", AMZ_MAX_GAMES);
        return false;
    }
    for (size_t i = 0; i < sum.game_count; i++) {
        cgt_game birthday = cgt_birthday(sum.store, sum.games[i]);
        if (birthday == CGT_NONE) {
            cgt_budget_set_error(cgt_store_budget(sum.store), error);
            return false;
        }
        if (cgt_number_compare(sum.store, birthday, cgt_integer(sum.store, AMZ_MAX_BIRTHDAY)) > 0) {
            g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                        "abstract game %s is too large to play: its birthday is over %d",
                        amz_game_label(i).text, AMZ_MAX_BIRTHDAY);
            return false;
        }
    }
    return true;
}

// A game is less than every number above its left stop.
static int integer_above(cgt_store *store, cgt_game game)
{
    int64_t whole = 0;
    cgt_as_int64(store, cgt_number_floor(store, cgt_stop_of(store, game, CGT_LEFT)), &whole);
    return (int)whole + !cgt_is_integer(store, game);
}

amz_range amz_game_bounds(cgt_store *store, cgt_game game)
{
    return (amz_range){-integer_above(store, cgt_negate(game)), integer_above(store, game)};
}

amz_verdict amz_mixed_unknown(amz_mixed_sum sum, cgt_side to_move)
{
    amz_verdict verdict = amz_verdict_unknown(sum.boards, to_move);
    for (size_t i = 0; i < sum.game_count; i++) {
        amz_range bounds = amz_game_bounds(sum.store, cgt_for_side(sum.games[i], to_move));
        verdict.lead.min += bounds.min;
        verdict.lead.max += bounds.max;
    }
    // A win is not announced without its move.
    verdict.lead.min = MIN(verdict.lead.min, -1);
    return verdict;
}

amz_name amz_game_label(size_t index)
{
    amz_name label;
    g_snprintf(label.text, sizeof label.text, "G%zu", index + 1);
    return label;
}

// ---- Moves

// A move in a game starts from a square that no board has, and keeps its option in the space of the
// other two. So verdicts, lists and lines hold both kinds of move alike.
typedef union {
    amz_square squares[2];
    cgt_game option;
} packed_option;

_Static_assert(sizeof(cgt_game) == 2 * sizeof(amz_square), "an option fills two squares");

static const amz_square NO_SQUARE = {-1, -1};

amz_sum_move amz_game_move(amz_mixed_sum sum, size_t index, cgt_game option)
{
    packed_option packed = {.option = option};
    return (amz_sum_move){sum.boards.count + index,
                          {NO_SQUARE, packed.squares[0], packed.squares[1]}};
}

bool amz_is_game_move(amz_sum_move move)
{
    return amz_same_square(move.move.from, NO_SQUARE);
}

size_t amz_moved_game(amz_mixed_sum sum, amz_sum_move move)
{
    return move.board - sum.boards.count;
}

cgt_game amz_chosen_option(amz_sum_move move)
{
    return (packed_option){.squares = {move.move.to, move.move.arrow}}.option;
}

int amz_mixed_move_order(amz_sum_move a, amz_sum_move b)
{
    return a.board == b.board && amz_is_game_move(a) ? 0 : amz_sum_move_compare(a, b);
}

amz_mixed_sum amz_mixed_after(amz_mixed_sum sum, cgt_side side, amz_sum_move move)
{
    amz_mixed_sum after = sum;
    cgt_game *games = g_memdup2(sum.games, sum.game_count * sizeof *games);
    after.games = games;
    if (amz_is_game_move(move)) {
        games[amz_moved_game(sum, move)] = amz_chosen_option(move);
        after.boards.boards = g_memdup2(sum.boards.boards, sum.boards.count * sizeof(amz_board));
    } else {
        after.boards.boards = amz_sum_after(sum.boards, side, move);
    }
    return after;
}

void amz_mixed_clear(amz_mixed_sum *copy)
{
    g_free((amz_board *)copy->boards.boards);
    g_free((cgt_game *)copy->games);
}

GArray *amz_sorted_options(cgt_store *store, cgt_game game, cgt_side side)
{
    GArray *options = cgt_options(store, game, side);
    cgt_sort_games(store, (void *)options->data, options->len);
    return options;
}

amz_mixed_walk amz_walk_mixed(amz_mixed_sum sum, cgt_side side)
{
    return (amz_mixed_walk){.sum = sum, .on_boards = amz_walk_moves(sum.boards, side)};
}

bool amz_next_mixed_move(amz_mixed_walk *walk)
{
    if (amz_next_legal_move(&walk->on_boards)) {
        walk->move = walk->on_boards.move;
        return true;
    }
    while (!walk->options || walk->next_option == walk->options->len) {
        amz_mixed_walk_clear(walk);
        if (walk->games_begun == walk->sum.game_count)
            return false;
        walk->options = amz_sorted_options(walk->sum.store, walk->sum.games[walk->games_begun++],
                                           walk->on_boards.side);
        walk->next_option = 0;
    }
    walk->move = amz_game_move(walk->sum, walk->games_begun - 1,
                               g_array_index(walk->options, cgt_game, walk->next_option++));
    return true;
}

void amz_mixed_walk_clear(amz_mixed_walk *walk)
{
    g_clear_pointer(&walk->options, g_array_unref);
}

size_t amz_count_game_moves(amz_mixed_sum sum, cgt_side side)
{
    size_t count = 0;
    for (size_t i = 0; i < sum.game_count; i++)
        count += cgt_option_count(sum.store, sum.games[i], side);
    return count;
}
