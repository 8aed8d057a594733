// Checks explanations against the definitions, by playing their moves on the board.
#include "src/sum/explain/explain.h"

#include "cgt/core/number.h"
#include "cgt/core/walk.h"
#include "regions/board/legal_moves.h"
#include "tests/support/reference.h"
#include "tests/support/samples.h"

// Temperatures are tried at every multiple of 1/2^GRID_BITS up to HOTTEST.
enum { GRID_BITS = 5, HOTTEST = 9 };

// What the samples met, so that no check passes for want of a case.
typedef struct {
    amz_analyser *analyser;
    int roles[3], tempos[4], long_bypasses, dominated_canonical, partly_best, numbers;
} tally;

static bool is_as_good(const tally *seen, cgt_side side, cgt_game game, cgt_game other)
{
    return cgt_leq(seen->analyser->store, cgt_for_side(other, side), cgt_for_side(game, side));
}

// Plays a move, which must be legal, and returns the value of the whole sum after it.
static cgt_game play(const tally *seen, amz_position *position, cgt_side side, amz_sum_move move)
{
    assert_true(amz_position_play(position, side, move, NULL));
    return reference_value(seen->analyser, amz_position_sum(position));
}

static cgt_game value_after(const tally *seen, amz_sum sum, cgt_side side, amz_sum_move move)
{
    g_autoptr(amz_position) position = amz_position_new(sum);
    return play(seen, position, side, move);
}

static amz_explanation *explain(const tally *seen, amz_sum sum)
{
    g_autoptr(amz_position) position = amz_position_new(sum);
    amz_explanation *explanation =
        amz_explain(seen->analyser, cgt_no_limit(seen->analyser->budget), position);
    assert_int_equal(explanation->stop, CGT_RUNNING);
    return explanation;
}

// ---- Roles

static void check_groups(const tally *seen, amz_sum sum, cgt_side side, const GPtrArray *groups)
{
    size_t count = 0;
    for (guint i = 0; i < groups->len; i++) {
        const amz_move_group *group = amz_group_at(groups, i);
        const amz_sum_move *moves = (const void *)group->moves->data;
        for (guint k = 0; k < group->moves->len; k++, count++) {
            assert_int_equal(value_after(seen, sum, side, moves[k]), group->value);
            assert_true(k == 0 || amz_sum_move_compare(moves[k - 1], moves[k]) < 0);
        }
        for (guint k = 0; k < i; k++)
            assert_int_not_equal(amz_group_at(groups, k)->value, group->value);
    }
    assert_int_equal(count, amz_count_moves(sum, side));
}

static void check_role(tally *seen, amz_sum sum, cgt_side side, const amz_move_group *group)
{
    amz_sum_move move = amz_group_move(group);
    seen->roles[group->role]++;
    seen->dominated_canonical += group->role == AMZ_ROLE_CANONICAL && group->dominator;
    assert_int_equal(group->dominator != NULL,
                     reference_is_dominated(seen->analyser, sum, side, move));
    if (group->dominator) {
        assert_int_not_equal(group->role, AMZ_ROLE_REVERSIBLE);
        assert_null(group->dominator->dominator);
        assert_ptr_not_equal(group->dominator, group);
        assert_true(is_as_good(seen, side, group->dominator->value, group->value));
    } else {
        assert_int_not_equal(group->role, AMZ_ROLE_DOMINATED);
    }
    if (group->role == AMZ_ROLE_REVERSIBLE) {
        g_autoptr(amz_position) position = amz_position_new(sum);
        play(seen, position, side, move);
        assert_int_equal(play(seen, position, cgt_opponent(side), group->reply.move),
                         group->reply.value);
        assert_true(
            is_as_good(seen, side, reference_value(seen->analyser, sum), group->reply.value));
    }
}

// Returns the option that the line ends in.
static cgt_game check_bypass(tally *seen, amz_sum sum, cgt_side side, const GArray *line)
{
    g_autoptr(amz_position) position = amz_position_new(sum);
    cgt_game start = reference_value(seen->analyser, sum), value = start;
    assert_true(line->len >= 3 && line->len % 2);
    seen->long_bypasses += line->len > 3;
    for (guint i = 0; i < line->len; i++) {
        amz_line_step step = g_array_index(line, amz_line_step, i);
        assert_int_equal(step.side, i % 2 ? cgt_opponent(side) : side);
        value = play(seen, position, step.side, step.move);
        assert_int_equal(value, step.value);
        assert_true(step.side == side || is_as_good(seen, side, start, value));
    }
    return value;
}

static void check_roles(tally *seen, amz_sum sum, const amz_explained_room *room)
{
    cgt_store *store = seen->analyser->store;
    GArray *options[2];
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        const amz_room_moves *moves = &room->sides[side];
        options[side] = g_array_new(false, false, sizeof(cgt_game));
        check_groups(seen, sum, side, moves->groups);
        for (guint i = 0; i < moves->groups->len; i++) {
            const amz_move_group *group = amz_group_at(moves->groups, i);
            check_role(seen, sum, side, group);
            if (group->role == AMZ_ROLE_CANONICAL)
                g_array_append_val(options[side], group->value);
        }
        for (guint i = 0; i < moves->bypasses->len; i++) {
            cgt_game option = check_bypass(seen, sum, side, moves->bypasses->pdata[i]);
            g_array_append_val(options[side], option);
        }
        // No other form of a game has as few options as its canonical form.
        assert_int_equal(options[side]->len, cgt_option_count(store, room->value, side));
    }
    assert_int_equal(cgt_make_from(store, options), reference_value(seen->analyser, sum));
    g_array_unref(options[AMZ_BLACK]);
    g_array_unref(options[AMZ_WHITE]);
}

// ---- Temperatures

// As the mover sees it.
static double taxed(const tally *seen, cgt_side side, cgt_game value, cgt_game temperature)
{
    const cgt_store *store = seen->analyser->store;
    cgt_game wall =
        cgt_wall_at(seen->analyser->thermometer, value, cgt_opponent(side), temperature);
    return cgt_side_sign(side) * cgt_number_to_double(store, wall) -
           cgt_number_to_double(store, temperature);
}

static double scaffold_at(const tally *seen, const amz_explained_room *room, cgt_side side,
                          cgt_game temperature)
{
    const GPtrArray *groups = room->sides[side].groups;
    double best = -G_MAXDOUBLE;
    for (guint i = 0; i < groups->len; i++) {
        double wall = taxed(seen, side, amz_group_at(groups, i)->value, temperature);
        best = MAX(best, wall);
    }
    return best;
}

static bool is_said_best(cgt_store *store, const amz_move_group *group, cgt_game temperature)
{
    bool said = false;
    for (guint i = 0; i < group->best_at->len; i++) {
        amz_heat_range range = g_array_index(group->best_at, amz_heat_range, i);
        said |= cgt_leq(store, range.from, temperature) &&
                (range.to == CGT_NONE || cgt_leq(store, temperature, range.to));
    }
    return said;
}

static void check_best_temperatures(const tally *seen, const amz_explained_room *room,
                                    cgt_side side)
{
    cgt_store *store = seen->analyser->store;
    const GPtrArray *groups = room->sides[side].groups;
    for (int step = 0; step <= HOTTEST << GRID_BITS; step++) {
        cgt_game t = cgt_dyadic(store, step, GRID_BITS);
        double scaffold = scaffold_at(seen, room, side, t);
        for (guint i = 0; i < groups->len; i++)
            assert_int_equal(is_said_best(store, amz_group_at(groups, i), t),
                             taxed(seen, side, amz_group_at(groups, i)->value, t) == scaffold);
        // Up to the mast, the best moves make the room's own wall.
        cgt_game wall = cgt_wall_at(seen->analyser->thermometer, room->value, side, t);
        if (cgt_leq(store, t, room->graph->temperature))
            assert_true(scaffold == cgt_side_sign(side) * cgt_number_to_double(store, wall));
    }
}

static bool is_sente_for(const tally *seen, const amz_explained_room *room, cgt_side side,
                         cgt_game little)
{
    cgt_store *store = seen->analyser->store;
    cgt_game foot = room->graph->temperature;
    if (foot != CGT_ZERO)
        return scaffold_at(seen, room, side, cgt_subtract(store, foot, little)) ==
               scaffold_at(seen, room, side, cgt_add(store, foot, little));
    bool all_sente = true;
    for (guint i = 0; i < room->sides[side].groups->len; i++) {
        const amz_move_group *group = amz_group_at(room->sides[side].groups, i);
        if (group->role != AMZ_ROLE_DOMINATED && is_said_best(store, group, foot))
            all_sente &= group->tempo == AMZ_SENTE;
    }
    return all_sente;
}

static void check_tempo(tally *seen, const amz_explained_room *room, cgt_side side,
                        const amz_move_group *group)
{
    cgt_store *store = seen->analyser->store;
    seen->tempos[group->tempo]++;
    assert_int_equal(group->tempo == AMZ_NO_TEMPO, cgt_is_number(store, room->value));
    if (group->tempo == AMZ_NO_TEMPO)
        return;
    cgt_game foot = room->graph->temperature, little = cgt_dyadic(store, 1, 12);
    cgt_game above = cgt_add(store, foot, little);
    double level = taxed(seen, side, group->value, foot);
    amz_tempo expected = taxed(seen, side, group->value, above) == level        ? AMZ_SENTE
                         : is_sente_for(seen, room, cgt_opponent(side), little) ? AMZ_REVERSE_SENTE
                                                                                : AMZ_GOTE;
    assert_int_equal(group->tempo, expected);
    assert_true(cgt_number_to_double(store, group->cost) ==
                cgt_side_sign(side) * cgt_number_to_double(store, room->graph->mean) - level);
    if (expected != AMZ_SENTE)
        return;
    assert_true(cgt_leq(store, above, group->sente_until));
    assert_true(cgt_leq(store, group->sente_until, group->temperature));
    assert_true(taxed(seen, side, group->value, group->sente_until) == level);
    assert_true(taxed(seen, side, group->value, cgt_add(store, group->sente_until, little)) <
                level);
}

// ---- The whole position

// Both sides follow a strategy that secures the mean, or as second player the mean less the ambient
// temperature.
static void check_line(const tally *seen, const amz_explanation *explanation,
                       const amz_explained_side *outlook)
{
    cgt_store *store = seen->analyser->store;
    g_autoptr(amz_position) position = amz_position_new(explanation->survey.sum);
    cgt_game value = reference_value(seen->analyser, explanation->survey.sum);
    cgt_game ambient = explanation->ambient;
    assert_int_equal(explanation->mean, cgt_mean(seen->analyser->thermometer, value));
    assert_int_equal(outlook->line->len > 0, !cgt_leq(store, ambient, CGT_ZERO));
    for (guint i = 0; i < outlook->line->len; i++) {
        amz_line_step step = g_array_index(outlook->line, amz_line_step, i);
        assert_int_equal(step.side, i % 2 ? cgt_opponent(outlook->to_move) : outlook->to_move);
        assert_true(i ? cgt_leq(store, step.temperature, ambient) : step.temperature == ambient);
        ambient = step.temperature;
        value = play(seen, position, step.side, step.move);
    }
    assert_int_equal(cgt_stop_of(store, value, CGT_LEFT), outlook->line_stop);
    assert_int_equal(cgt_stop_of(store, value, CGT_RIGHT), outlook->line_stop);
    cgt_game gain =
        cgt_for_side(cgt_subtract(store, outlook->line_stop, explanation->mean), outlook->to_move);
    assert_true(cgt_leq(store, CGT_ZERO, gain));
    assert_true(gain == CGT_ZERO || cgt_leq(store, gain, explanation->ambient));
}

static void check_room(tally *seen, const amz_board *board)
{
    amz_sum sum = {board, 1};
    g_autoptr(amz_explanation) explanation = explain(seen, sum);
    assert_int_equal(explanation->survey.room_count, 1);
    const amz_explained_room *room = &explanation->rooms[0];
    seen->numbers += cgt_is_number(seen->analyser->store, room->value);
    check_roles(seen, sum, room);
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        check_best_temperatures(seen, room, side);
        check_line(seen, explanation, &explanation->outlooks[side]);
        for (guint i = 0; i < room->sides[side].groups->len; i++) {
            const amz_move_group *group = amz_group_at(room->sides[side].groups, i);
            check_tempo(seen, room, side, group);
            seen->partly_best += group->best_at->len &&
                                 g_array_index(group->best_at, amz_heat_range, 0).to != CGT_NONE;
        }
    }
}

static void random_rooms_meet_the_definitions(void **state)
{
    (void)state;
    tally seen = {.analyser = reference_new(AMZ_NO_EXACT_LIMIT)};
    g_autoptr(GRand) random = g_rand_new_with_seed(12);
    for (int i = 0; i < scaled_count(800); i++) {
        amz_board board = random_room(random, 2 + i % 7, 1 + (i % 5 == 0), i % 13 ? 1 : 0);
        check_room(&seen, &board);
    }
    // Chance seldom gives these: sente, two stretches of being best, long bypasses and a zugzwang.
    const char *const rare[] = {"##o.|#x#.|##.#|###.", "#o..|x...", ".o##|.x..|..##",
                                ".#..|#o#x|.#.#|.#.#", ".#.#|#x##|.#o#|###."};
    for (size_t i = 0; i < G_N_ELEMENTS(rare); i++) {
        amz_board board = reference_board(rare[i]);
        check_room(&seen, &board);
    }
    for (int role = 0; role < 3; role++)
        assert_true(seen.roles[role] > 20);
    for (int tempo = 0; tempo < 4; tempo++)
        assert_true(seen.tempos[tempo] > 10);
    assert_true(seen.long_bypasses && seen.dominated_canonical && seen.partly_best && seen.numbers);
    reference_free(seen.analyser);
}

// Returns how many groups have a rival.
static int check_incentives(const tally *seen, const amz_explanation *explanation, cgt_side side)
{
    amz_sum sum = explanation->survey.sum;
    cgt_game total = reference_value(seen->analyser, sum);
    g_autoptr(GPtrArray) undominated = amz_undominated_groups(explanation, side);
    int rivals = 0;
    for (size_t room = 0; room < explanation->survey.room_count; room++) {
        const GPtrArray *groups = explanation->rooms[room].sides[side].groups;
        for (guint i = 0; i < groups->len; i++) {
            const amz_move_group *group = amz_group_at(groups, i);
            amz_sum_move move = amz_group_move(group);
            cgt_game after = value_after(seen, sum, side, move);
            assert_int_equal(g_ptr_array_find(undominated, group, NULL),
                             !reference_is_dominated(seen->analyser, sum, side, move));
            assert_true(cgt_leq(seen->analyser->store, CGT_ZERO, group->cost));
            if (!group->dominator)
                assert_int_equal(cgt_for_side(group->incentive, side),
                                 cgt_subtract(seen->analyser->store, after, total));
            if (!group->rival)
                continue;
            rivals++;
            cgt_game better = value_after(seen, sum, side, amz_group_move(group->rival));
            assert_true(better != after && is_as_good(seen, side, better, after));
            assert_true(g_ptr_array_find(undominated, group->rival, NULL));
        }
    }
    return rivals;
}

static void moves_are_compared_across_rooms(void **state)
{
    (void)state;
    tally seen = {.analyser = reference_new(AMZ_NO_EXACT_LIMIT)};
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    int rivals = 0;
    for (int i = 0; i < scaled_count(60); i++) {
        amz_board boards[] = {random_room(random, 3 + i % 3, 1, 1),
                              reference_random_board(random, 5, 2, 4),
                              random_room(random, 2, i % 2, 1)};
        g_autoptr(amz_explanation) explanation = explain(&seen, (amz_sum){boards, 3});
        for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
            assert_true(explanation->outlooks[side].all_compared);
            check_line(&seen, explanation, &explanation->outlooks[side]);
            rivals += check_incentives(&seen, explanation, side);
        }
    }
    assert_true(rivals > 50);
    reference_free(seen.analyser);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_rooms_meet_the_definitions),
        cmocka_unit_test(moves_are_compared_across_rooms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
