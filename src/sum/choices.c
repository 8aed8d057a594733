#include "src/sum/choices.h"

#include "src/sum/dominance.h"
#include "src/sum/judge.h"

#define FIRST_TURN_SECONDS 0.005
#define TURN_GROWTH 4

// Of the limit, for sorting the winning moves from the rest before their margins are sought.
#define WINNERS_SHARE 0.7

// Of the limit, for each move that is tried as a similar one.
#define SIMILAR_MOVE_SHARE 0.25

// Of the time left, for choosing by value at each move of a line.
#define TIE_BREAK_SHARE 0.05

// A move, and the verdict on the position after it.
typedef struct {
    amz_sum_move move;
    amz_verdict reply;
} candidate;

typedef struct {
    amz_analyser *analyser;
    amz_mixed_sum sum;
    const amz_verdict *before;
    amz_verdict unknown_reply; // holds after any move on a board
} question;

static question question_about(amz_analyser *analyser, amz_mixed_sum sum, const amz_verdict *before)
{
    return (question){analyser, sum, before, amz_mixed_unknown(sum, cgt_opponent(before->to_move))};
}

static candidate new_candidate(const question *asked, amz_sum_move move)
{
    const amz_verdict *before = asked->before;
    amz_verdict reply = asked->unknown_reply;
    if (amz_is_game_move(move)) {
        g_auto(amz_mixed_sum) after = amz_mixed_after(asked->sum, before->to_move, move);
        reply = amz_mixed_unknown(after, reply.to_move);
    }
    if (before->has_move && amz_sum_move_equal(move, before->move))
        reply.lead.max = amz_lead_before(before->lead).max;
    return (candidate){move, reply};
}

// No move keeps more than the mover has. That stays out of `reply`, whose lower end must come
// with a move.
static amz_choice choice_of(const question *asked, const candidate *tried)
{
    amz_range lead = amz_lead_before(tried->reply.lead);
    lead.max = MIN(lead.max, asked->before->lead.max);
    return (amz_choice){tried->move, lead};
}

static cgt_stop judge_candidate(const question *asked, cgt_limit limit, candidate *tried,
                                amz_goal goal)
{
    g_auto(amz_mixed_sum) after = amz_mixed_after(asked->sum, asked->before->to_move, tried->move);
    return amz_judge_mixed(asked->analyser, limit, after, goal, &tried->reply);
}

static bool is_undecided(amz_range lead)
{
    return lead.min < 0 && lead.max >= 0;
}

static bool is_unmeasured_win(amz_range lead)
{
    return lead.min >= 0 && lead.min < lead.max;
}

// The candidates take ever longer turns, so the easy ones are settled whatever the deadline.
static void judge_candidates(const question *asked, cgt_limit limit, candidate *candidates,
                             size_t count, amz_goal goal, bool (*is_open)(amz_range lead))
{
    double turn = FIRST_TURN_SECONDS;
    for (bool cut_short = true; cut_short; turn *= TURN_GROWTH) {
        cut_short = false;
        for (candidate *tried = candidates; tried < candidates + count; tried++) {
            if (!is_open(choice_of(asked, tried).lead))
                continue;
            if (cgt_limit_is_spent(limit))
                return;
            cut_short |= cgt_turn_ran_out(
                judge_candidate(asked, cgt_limit_within(limit, turn), tried, goal));
        }
    }
}

static bool is_inexact(amz_range lead)
{
    return lead.min < lead.max;
}

void amz_judge_moves(amz_analyser *analyser, cgt_limit limit, amz_mixed_sum sum,
                     const amz_verdict *before, GArray *choices)
{
    question asked = question_about(analyser, sum, before);
    g_autofree candidate *candidates = g_new(candidate, choices->len);
    for (guint i = 0; i < choices->len; i++)
        candidates[i] = new_candidate(&asked, g_array_index(choices, amz_choice, i).move);
    judge_candidates(&asked, limit, candidates, choices->len, AMZ_GOAL_MARGIN, is_inexact);
    for (guint i = 0; i < choices->len; i++)
        g_array_index(choices, amz_choice, i) = choice_of(&asked, &candidates[i]);
}

static int widest_first(gconstpointer first, gconstpointer second)
{
    const amz_choice *a = first, *b = second;
    if (a->lead.min != b->lead.min)
        return b->lead.min - a->lead.min;
    if (a->lead.max != b->lead.max)
        return b->lead.max - a->lead.max;
    return amz_mixed_move_order(a->move, b->move);
}

GArray *amz_winning_moves(amz_analyser *analyser, cgt_limit limit, amz_mixed_sum sum,
                          const amz_verdict *verdict, size_t *undecided)
{
    GArray *winning = g_array_new(false, false, sizeof(amz_choice));
    size_t count =
        amz_count_moves(sum.boards, verdict->to_move) + amz_count_game_moves(sum, verdict->to_move);
    size_t bytes = count * sizeof(candidate);
    *undecided = verdict->lead.max < 0 ? 0 : count;
    candidate *candidates = *undecided ? cgt_budget_try_alloc(analyser->budget, bytes) : NULL;
    if (!candidates)
        return winning;

    question asked = question_about(analyser, sum, verdict);
    candidate *next = candidates;
    g_auto(amz_mixed_walk) walk = amz_walk_mixed(sum, verdict->to_move);
    while (amz_next_mixed_move(&walk))
        *next++ = new_candidate(&asked, walk.move);
    judge_candidates(&asked, cgt_limit_share(limit, WINNERS_SHARE), candidates, count,
                     AMZ_GOAL_WINNER, is_undecided);
    judge_candidates(&asked, limit, candidates, count, AMZ_GOAL_MARGIN, is_unmeasured_win);
    judge_candidates(&asked, limit, candidates, count, AMZ_GOAL_WINNER, is_undecided);

    for (size_t i = 0; i < count; i++) {
        amz_choice choice = choice_of(&asked, &candidates[i]);
        *undecided -= !is_undecided(choice.lead);
        if (choice.lead.min >= 0)
            g_array_append_val(winning, choice);
    }
    cgt_budget_release(analyser->budget, candidates, bytes);
    g_array_sort(winning, widest_first);
    return winning;
}

// The upper end of `best` covers every move, so the move is proved best when its ends meet.
bool amz_best_choice(amz_analyser *analyser, cgt_limit limit, amz_mixed_sum sum,
                     const amz_verdict *verdict, amz_choice *best)
{
    if (verdict->has_move) {
        *best = (amz_choice){verdict->move, verdict->lead};
        return true;
    }
    question asked = question_about(analyser, sum, verdict);
    bool can_move = false;
    int most = INT_MIN;
    g_auto(amz_mixed_walk) walk = amz_walk_mixed(sum, verdict->to_move);
    while (amz_next_mixed_move(&walk)) {
        candidate tried = new_candidate(&asked, walk.move);
        if (!cgt_limit_is_spent(limit))
            judge_candidate(&asked, limit, &tried, AMZ_GOAL_MARGIN);
        amz_choice choice = choice_of(&asked, &tried);
        if (!can_move || choice.lead.min > best->lead.min)
            *best = choice;
        can_move = true;
        best->lead.max = most = MAX(most, choice.lead.max);
        if (best->lead.min == verdict->lead.max)
            break;
    }
    return can_move;
}

static bool keeps_lead(amz_analyser *analyser, cgt_limit limit, const amz_board *board,
                       cgt_side mover, amz_move move, int lead)
{
    g_autofree amz_board *after =
        amz_sum_after((amz_sum){board, 1}, mover, (amz_sum_move){0, move});
    cgt_scope scope = cgt_enter(limit);
    amz_verdict reply =
        amz_solve_lead(analyser->solver, (amz_sum){after, 1}, cgt_opponent(mover), -lead);
    cgt_leave(scope);
    return amz_lead_before(reply.lead).min >= lead;
}

bool amz_find_similar_move(amz_analyser *analyser, cgt_limit limit, const amz_board *board,
                           cgt_side mover, amz_move like, int lead, amz_move *found)
{
    double turn = cgt_limit_left(limit) * SIMILAR_MOVE_SHARE;
    bool success = false;
    for (int same_step = 1; !success && same_step >= 0; same_step--)
        for (amz_move_walk walk = amz_walk_moves((amz_sum){board, 1}, mover);
             !success && amz_next_legal_move(&walk);) {
            *found = walk.move.move;
            success =
                amz_same_square(found->from, like.from) &&
                amz_same_square(found->to, like.to) == same_step && !cgt_limit_is_spent(limit) &&
                keeps_lead(analyser, cgt_limit_within(limit, turn), board, mover, *found, lead);
        }
    return success;
}

bool amz_best_line(amz_analyser *analyser, cgt_limit limit, amz_mixed_sum sum,
                   const amz_verdict *verdict, int most_squares, GArray *line)
{
    g_auto(amz_mixed_sum) copy = {0};
    amz_mixed_sum now = sum;
    amz_verdict current = *verdict;
    for (;;) {
        amz_choice best;
        if (!amz_best_choice(analyser, limit, now, &current, &best))
            return true;
        if (best.lead.min < best.lead.max)
            return false;
        if (line->len || !verdict->has_move)
            best.move = amz_undominated_move(analyser, cgt_limit_share(limit, TIE_BREAK_SHARE), now,
                                             current.to_move, best.move, most_squares);
        g_array_append_val(line, best.move);
        now = amz_mixed_after(now, current.to_move, best.move);
        amz_mixed_clear(&copy);
        copy = now;
        current = amz_mixed_unknown(now, cgt_opponent(current.to_move));
        current.lead.max = amz_lead_before(best.lead).max;
        amz_judge_mixed(analyser, limit, now, AMZ_GOAL_MARGIN, &current);
    }
}
