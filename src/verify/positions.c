// Claims about a position, or a sum of positions.
#include "src/verify/kinds.h"

#include "cgt/notation/describe.h"
#include "regions/board/legal_moves.h"
#include "regions/value/zugzwang.h"
#include "src/formats/reader.h"
#include "src/proof/certificate/plan.h"
#include "src/sum/judge.h"
#include "src/sum/methods.h"
#include "src/sum/sum_heat.h"
#include "src/verify/certified.h"

#include <string.h>

enum { MEAN = CGT_RIGHT + 1, TEMPERATURE }; // beside the two stops
enum { OUTCOME, WINNER };

// ---- Reading

bool claim_read_positions(claim_subject *subject, const char *text, GError **error)
{
    subject->position = amz_read_position(text, error);
    if (!subject->position)
        g_prefix_error(error, "in the position: ");
    return subject->position;
}

static bool is_one_board(const claim_subject *subject, GError **error)
{
    return claim_require(subject->position->count == 1, "this kind takes one position, not a sum",
                         error);
}

static bool has_side(const claim_subject *subject, GError **error)
{
    return claim_require(subject->position->side_known,
                         "this kind needs the side to move: put black or white after the position",
                         error);
}

static bool is_one_board_with_side(const claim_subject *subject, GError **error)
{
    return is_one_board(subject, error) && has_side(subject, error);
}

static bool is_one_bitboard(const claim_subject *subject, GError **error)
{
    amz_room room;
    amz_anchor anchor;
    return is_one_board(subject, error) &&
           claim_require(amz_board_to_room(subject->position->boards, &room, &anchor),
                         "this kind takes a position that fits 10x10 or 2x40", error);
}

// ---- Values

static cgt_game sum_of(const claim_subject *subject, GError **error)
{
    return amz_sum_value(subject->store, amz_best_valuer(subject->verifier->analyser),
                         amz_position_sum(subject->position), error);
}

static claim_answer value(const claim_subject *subject, const claim_kind *kind, GError **error)
{
    (void)kind;
    return (claim_answer){.game = sum_of(subject, error)};
}

static cgt_span span_asked(const cgt_spans *spans, int variant)
{
    return variant == MEAN          ? spans->mean
           : variant == TEMPERATURE ? spans->temperature
                                    : spans->stops[variant];
}

bool claim_find_spans(const claim_subject *subject, amz_sum sum, cgt_spans *exact, GError **error)
{
    amz_analyser *analyser = subject->verifier->analyser;
    amz_sum_heat found;
    if (!amz_find_sum_heat(analyser, cgt_budget_limit(analyser->budget), sum, 0, &found, error))
        return false;
    *exact = found.facts.spans;
    *subject->stop = found.stop;
    amz_room_facts_clear(&found.facts);
    return found.stop == CGT_RUNNING;
}

static claim_answer heat(const claim_subject *subject, const claim_kind *kind, GError **error)
{
    cgt_spans exact;
    if (!claim_find_spans(subject, amz_position_sum(subject->position), &exact, error))
        return (claim_answer){0};
    return (claim_answer){.game = span_asked(&exact, kind->variant).min};
}

static claim_answer options(const claim_subject *subject, const claim_kind *kind, GError **error)
{
    cgt_game sum = sum_of(subject, error);
    if (sum == CGT_NONE)
        return (claim_answer){0};
    return claim_count(cgt_option_count(subject->store, sum, (cgt_side)kind->variant));
}

static claim_answer best_option(const claim_subject *subject, const claim_kind *kind,
                                GError **error)
{
    (void)error;
    amz_room room;
    amz_anchor anchor;
    amz_board_to_room(subject->position->boards, &room, &anchor);
    g_autoptr(GArray) best = amz_best_options(
        subject->store, amz_evaluator_valuer(subject->verifier->analyser->evaluator), &room,
        (cgt_side)kind->variant);
    if (!best)
        return (claim_answer){0};
    if (best->len == 1)
        return (claim_answer){
            .game = cgt_for_side(g_array_index(best, cgt_game, 0), (cgt_side)kind->variant)};
    return (claim_answer){.text = g_strdup_printf("%u undominated moves", best->len)};
}

static claim_answer zugzwang(const claim_subject *subject, const claim_kind *kind, GError **error)
{
    (void)kind, (void)error;
    amz_room room;
    amz_anchor anchor;
    amz_board_to_room(subject->position->boards, &room, &anchor);
    bool found = amz_room_is_zugzwang(subject->verifier->analyser->evaluator, &room, CGT_ZERO);
    if (!found && cgt_budget_stop(cgt_store_budget(subject->store)) != CGT_RUNNING)
        return (claim_answer){0};
    return (claim_answer){.text = g_strdup(found ? "yes" : "no")};
}

// ---- Moves

static uint64_t count_sequences(const amz_board *board, cgt_side side, int plies,
                                cgt_budget *budget)
{
    amz_sum sum = {board, 1};
    if (plies == 1)
        return amz_count_moves(sum, side);
    uint64_t count = 0;
    for (amz_move_walk walk = amz_walk_moves(sum, side);
         amz_next_legal_move(&walk) && cgt_budget_ok(budget);) {
        amz_board next = *board;
        amz_board_play(&next, side, walk.move.move, NULL);
        count += count_sequences(&next, cgt_opponent(side), plies - 1, budget);
    }
    return count;
}

static claim_answer sequences(const claim_subject *subject, const claim_kind *kind, GError **error)
{
    (void)error;
    cgt_budget *budget = cgt_store_budget(subject->store);
    uint64_t count = count_sequences(subject->position->boards, subject->position->to_move,
                                     kind->variant, budget);
    return cgt_budget_stop(budget) == CGT_RUNNING ? claim_count(count) : (claim_answer){0};
}

// The expected move, by whichever side can play it.
static bool find_move(const claim_subject *subject, cgt_side *side, amz_move *move)
{
    for (*side = CGT_LEFT; *side <= CGT_RIGHT; ++*side) {
        if (subject->position->side_known && *side != subject->position->to_move)
            continue;
        amz_move_walk walk = amz_walk_moves((amz_sum){subject->position->boards, 1}, *side);
        while (amz_next_legal_move(&walk)) {
            *move = walk.move.move;
            if (g_str_equal(amz_move_name(*move).text, subject->expected))
                return true;
        }
    }
    return false;
}

static bool has_legal_move(const claim_subject *subject, GError **error)
{
    cgt_side side = CGT_LEFT;
    amz_move move;
    return is_one_board(subject, error) &&
           claim_require(find_move(subject, &side, &move), "that move is not legal there", error);
}

// ---- Winners

// False unless the winner is proved, and, if `margin` is not NULL, the exact margin.
static bool solve(const claim_subject *subject, amz_sum sum, cgt_side to_move, cgt_side *winner,
                  int *margin)
{
    amz_verdict verdict = amz_verdict_unknown(sum, to_move);
    *subject->stop = amz_judge(subject->verifier->analyser, subject->verifier->limit, sum,
                               margin ? AMZ_GOAL_MARGIN : AMZ_GOAL_WINNER, &verdict);
    amz_range range = {0};
    amz_verdict_winner(&verdict, winner, &range);
    if (margin)
        *margin = range.min;
    return *subject->stop == CGT_RUNNING;
}

static claim_answer outcome(const claim_subject *subject, const claim_kind *kind, GError **error)
{
    (void)error;
    // By the winner when Black moves first, and then when White does.
    static const char *const names[][2][2] = {
        [OUTCOME] = {{"l", "n"}, {"p", "r"}},
        [WINNER] = {{"black", "first"}, {"second", "white"}},
    };
    cgt_side winners[2] = {CGT_LEFT, CGT_LEFT};
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++)
        if (!solve(subject, amz_position_sum(subject->position), side, &winners[side], NULL))
            return (claim_answer){0};
    return (claim_answer){.text = g_strdup(names[kind->variant][winners[0]][winners[1]])};
}

static claim_answer winner(const claim_subject *subject, const claim_kind *kind, GError **error)
{
    if (!subject->position->side_known)
        return outcome(subject, kind, error);
    cgt_side side = CGT_LEFT;
    if (!solve(subject, amz_position_sum(subject->position), subject->position->to_move, &side,
               NULL))
        return (claim_answer){0};
    if (g_str_equal(subject->expected, "first") || g_str_equal(subject->expected, "second"))
        return (claim_answer){
            .text = g_strdup(side == subject->position->to_move ? "first" : "second")};
    return (claim_answer){.text = g_strdup(amz_side_key(side))};
}

static bool is_certifiable(const claim_subject *subject, GError **error)
{
    return has_side(subject, error) &&
           amz_check_certifiable(amz_position_sum(subject->position), error);
}

static claim_answer certified_winner(const claim_subject *subject, const claim_kind *kind,
                                     GError **error)
{
    const amz_verifier *verifier = subject->verifier;
    amz_sum sum = amz_position_sum(subject->position);
    amz_verdict verdict = amz_verdict_unknown(sum, subject->position->to_move);
    *subject->stop = amz_judge(verifier->analyser, verifier->limit, sum, AMZ_GOAL_WINNER, &verdict);
    if (*subject->stop != CGT_RUNNING ||
        !amz_confirm_winner(verifier, subject->position, &verdict, subject->stop, error))
        return (claim_answer){0};
    return winner(subject, kind, error);
}

static claim_answer margin(const claim_subject *subject, const claim_kind *kind, GError **error)
{
    (void)kind, (void)error;
    cgt_side side = CGT_LEFT;
    int moves = 0;
    if (!solve(subject, amz_position_sum(subject->position), subject->position->to_move, &side,
               &moves))
        return (claim_answer){0};
    return (claim_answer){.text = g_strdup_printf("%s %d", amz_side_key(side), moves)};
}

static claim_answer winning_move(const claim_subject *subject, const claim_kind *kind,
                                 GError **error)
{
    (void)kind;
    cgt_side mover = CGT_LEFT, side = CGT_LEFT;
    amz_move move = {0};
    amz_board next = *subject->position->boards;
    find_move(subject, &mover, &move);
    if (!amz_board_play(&next, mover, move, error) ||
        !solve(subject, (amz_sum){&next, 1}, cgt_opponent(mover), &side, NULL))
        return (claim_answer){0};
    return (claim_answer){.text =
                              g_strconcat(subject->expected, side == mover ? "" : " loses", NULL)};
}

// Adds the sequences that leave a win for the side that moved last. False if one is not proved.
static bool count_wins(const claim_subject *subject, const amz_board *board, cgt_side side,
                       int plies, uint64_t *count)
{
    if (plies == 0) {
        cgt_side victor = side;
        bool proved = solve(subject, (amz_sum){board, 1}, side, &victor, NULL);
        *count += victor != side;
        return proved;
    }
    for (amz_move_walk walk = amz_walk_moves((amz_sum){board, 1}, side);
         amz_next_legal_move(&walk);) {
        amz_board next = *board;
        amz_board_play(&next, side, walk.move.move, NULL);
        if (!count_wins(subject, &next, cgt_opponent(side), plies - 1, count))
            return false;
    }
    return true;
}

static claim_answer winning_sequences(const claim_subject *subject, const claim_kind *kind,
                                      GError **error)
{
    (void)error;
    uint64_t count = 0;
    bool proved = count_wins(subject, subject->position->boards, subject->position->to_move,
                             kind->variant, &count);
    return proved ? claim_count(count) : (claim_answer){0};
}

const claim_kind claim_position_kinds[] = {
    {"value", .compute = value},
    {"mean", .compute = heat, MEAN},
    {"temperature", .compute = heat, TEMPERATURE},
    {"left-stop", .compute = heat, CGT_LEFT},
    {"right-stop", .compute = heat, CGT_RIGHT},
    {"left-options", CLAIM_COUNT, "a count", .compute = options, CGT_LEFT},
    {"right-options", CLAIM_COUNT, "a count", .compute = options, CGT_RIGHT},
    {"left-best", .accepts = is_one_bitboard, best_option, CGT_LEFT},
    {"right-best", .accepts = is_one_bitboard, best_option, CGT_RIGHT},
    {"zugzwang", "yes|no", "yes or no", is_one_bitboard, .compute = zugzwang},
    {"outcome", "[lrnp]", "L, R, N or P", .compute = outcome, OUTCOME},
    {"winner", "black|white|first|second", "black, white, first or second", .compute = winner,
     WINNER},
    {"certified-winner", "black|white|first|second", "black, white, first or second",
     is_certifiable, .compute = certified_winner},
    {"margin", "(black|white) (" CLAIM_COUNT ")", "like 'black by 2'", has_side, .compute = margin},
    {"winning-move", "[a-z]+[0-9]+-[a-z]+[0-9]+/[a-z]+[0-9]+", "a move, like b1-b3/d3",
     has_legal_move, .compute = winning_move},
    {"moves", CLAIM_COUNT, "a count", is_one_board_with_side, sequences, 1},
    {"move-pairs", CLAIM_COUNT, "a count", is_one_board_with_side, sequences, 2},
    {"winning-moves", CLAIM_COUNT, "a count", is_one_board_with_side, winning_sequences, 1},
    {"winning-replies", CLAIM_COUNT, "a count", is_one_board_with_side, winning_sequences, 2},
    {0},
};
