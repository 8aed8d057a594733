#include "src/sum/outlook.h"

#include "src/estimate/lead.h"
#include "src/sum/choices.h"
#include "src/sum/judge.h"
#include "src/sum/selection.h"

#include <math.h>

// A proof is seldom found once the guess at its work is a few times what the limit allows. Its
// share falls from the most to the least over this many doublings.
#define REACH_BAND 4
#define MOST_PROOF_SHARE 0.9
#define LEAST_PROOF_SHARE 0.04

// Values settle a sum of rooms with no more contested squares than this, however many there are.
#define SMALL_FIGHT 15

// An estimate needs some hundreds of visits, so in a hurry the proof gets less.
#define LEAST_SEARCH_SECONDS 0.02
#define HURRIED_PROOF_SHARE 0.3

// Where the margin is exact, the search only has to offer other moves for comparison.
#define SETTLED_VISITS 64

// A job with no end still gets an answer.
#define OPEN_ENDED_SECONDS 1.0

// For proving what the candidates keep. A winner needs more, since she plays only a move that is
// proved to win.
#define WINNER_JUDGING_SHARE 0.4
#define JUDGING_SHARE 0.05
#define JUDGING_SECONDS 0.25

// A line ends at a move that has had fewer visits than this.
#define LEAST_LINE_VISITS 2

amz_outlook amz_outlook_share(const amz_outlook *outlook)
{
    if (outlook->candidates)
        g_array_ref(outlook->candidates);
    return *outlook;
}

void amz_outlook_clear(amz_outlook *outlook)
{
    g_clear_pointer(&outlook->candidates, g_array_unref);
}

bool amz_outlook_is_exact(const amz_outlook *outlook)
{
    for (guint i = 0; outlook->candidates && i < outlook->candidates->len; i++) {
        amz_range lead = g_array_index(outlook->candidates, amz_candidate, i).lead;
        if (lead.min < lead.max)
            return false;
    }
    return true;
}

cgt_limit amz_limit_for_outlooks(cgt_limit limit)
{
    return cgt_limit_has_end(limit) ? limit : cgt_limit_within(limit, OPEN_ENDED_SECONDS);
}

double amz_proof_share(amz_analyser *analyser, cgt_limit limit, amz_mixed_sum sum, cgt_side to_move)
{
    if (!cgt_limit_has_end(limit))
        return 1;
    double seconds = MAX(cgt_limit_left(limit), 1e-3);
    double work = amz_largest_fight(sum.boards) <= SMALL_FIGHT
                      ? 1
                      : amz_guess_work(analyser->solver, sum.boards, to_move);
    double excess = CLAMP(log2(work / (seconds * CGT_NODES_PER_SECOND)) / REACH_BAND, 0, 1);
    double most = CLAMP(1 - LEAST_SEARCH_SECONDS / seconds, HURRIED_PROOF_SHARE, MOST_PROOF_SHARE);
    return most + (LEAST_PROOF_SHARE - most) * excess;
}

typedef struct {
    amz_analyser *analyser;
    amz_mixed_sum sum;
    amz_verdict *verdict;
    amz_selection part;
    const amz_branch *root;
    GArray *candidates;
} ranking;

#define CANDIDATE(array, i) (&g_array_index(array, amz_candidate, i))

static double root_lead(const ranking *work)
{
    return amz_other_lead(work->root->lead) + work->part.rest;
}

// ---- Gathering candidates

static void search(ranking *work, cgt_limit limit, size_t count)
{
    amz_player *player = work->analyser->player;
    for (size_t i = 0; i < MIN(count, work->root->reply_count); i++)
        amz_player_try(player, work->root->replies[i].move, 1);
    if (amz_verdict_meets(work->verdict, AMZ_GOAL_MARGIN) || work->root->is_final)
        amz_player_search(player, limit, SETTLED_VISITS);
    else
        amz_player_search(player, limit, UINT32_MAX);
}

static amz_candidate candidate_of(const ranking *work, const amz_branch *branch)
{
    amz_candidate found = {.estimate = branch->lead + work->part.rest};
    do {
        found.line[found.line_length++] = amz_move_from_grid(&work->part, branch->move);
        branch = amz_best_reply(branch);
    } while (branch && (branch->visits >= LEAST_LINE_VISITS || branch->is_final) &&
             found.line_length < AMZ_LINE_LENGTH);
    return found;
}

static bool is_listed(const ranking *work, amz_sum_move move)
{
    for (guint i = 0; i < work->candidates->len; i++)
        if (amz_sum_move_equal(*CANDIDATE(work->candidates, i)->line, move))
            return true;
    return false;
}

static int better_branch_first(const void *first, const void *second)
{
    const amz_branch *a = *(const amz_branch *const *)first,
                     *b = *(const amz_branch *const *)second;
    return amz_is_better_branch(b, a) - amz_is_better_branch(a, b);
}

// A move that has been looked at less is not credited with more than one ranked above it.
static void add_searched(ranking *work, size_t count)
{
    g_autoptr(GPtrArray) branches = g_ptr_array_new();
    for (size_t i = 0; i < work->root->reply_count; i++)
        g_ptr_array_add(branches, &work->root->replies[i]);
    g_ptr_array_sort(branches, better_branch_first);
    double most = INFINITY;
    for (size_t i = 0; i < branches->len && work->candidates->len < count; i++) {
        amz_candidate next = candidate_of(work, branches->pdata[i]);
        most = next.estimate = MIN(next.estimate, most);
        if (!is_listed(work, *next.line))
            g_array_append_val(work->candidates, next);
    }
}

static void add_move(ranking *work, amz_sum_move move, double estimate)
{
    amz_grid_move on_grid;
    amz_candidate found = {.estimate = estimate, .line = {move}, .line_length = 1};
    if (is_listed(work, move))
        return;
    if (amz_move_to_grid(&work->part, move, &on_grid))
        found = candidate_of(work, amz_player_try(work->analyser->player, on_grid, 1));
    g_array_append_val(work->candidates, found);
}

// After a move in a game, the opponent starts on the boards.
static void add_game_moves(ranking *work, size_t count)
{
    amz_mixed_sum sum = work->sum;
    cgt_side mover = work->verdict->to_move;
    amz_grid passed = work->part.grid;
    passed.to_move = cgt_opponent(mover);
    amz_appraiser *appraiser = amz_player_appraiser(work->analyser->player);
    double waiting = amz_other_lead(amz_appraise(appraiser, &passed).lead) + work->part.rest;
    guint first = work->candidates->len;
    for (size_t i = 0; i < sum.game_count; i++) {
        g_autoptr(GArray) options = amz_sorted_options(sum.store, sum.games[i], mover);
        for (guint k = 0; k < options->len; k++) {
            cgt_game option = g_array_index(options, cgt_game, k);
            amz_candidate found = {.estimate = waiting + amz_game_worth(sum.store, option, mover) -
                                               amz_game_worth(sum.store, sum.games[i], mover),
                                   .line = {amz_game_move(sum, i, option)},
                                   .line_length = 1};
            if (is_listed(work, *found.line))
                continue;
            guint place = work->candidates->len;
            while (place > first &&
                   CANDIDATE(work->candidates, place - 1)->estimate < found.estimate)
                place--;
            g_array_insert_val(work->candidates, place, found);
            g_array_set_size(work->candidates, (guint)MIN(work->candidates->len, first + count));
        }
    }
}

static void gather(ranking *work, size_t count)
{
    if (work->verdict->has_move && amz_verdict_meets(work->verdict, AMZ_GOAL_MARGIN))
        add_move(work, work->verdict->move, root_lead(work));
    add_searched(work, count);
    if (work->sum.game_count)
        add_game_moves(work, count);
    if (work->verdict->has_move)
        add_move(work, work->verdict->move, root_lead(work));
    // Only boards that the search left out can have more moves.
    for (amz_move_walk walk = amz_walk_moves(work->sum.boards, work->verdict->to_move);
         work->candidates->len < count && amz_next_legal_move(&walk);)
        add_move(work, walk.move, root_lead(work));
}

// ---- Ranking them

static void judge(ranking *work, cgt_limit limit)
{
    GArray *candidates = work->candidates;
    amz_verdict *verdict = work->verdict;
    g_autoptr(GArray) choices = g_array_new(false, false, sizeof(amz_choice));
    for (guint i = 0; i < candidates->len; i++)
        g_array_append_vals(choices, &(amz_choice){.move = *CANDIDATE(candidates, i)->line}, 1);
    amz_judge_moves(work->analyser, limit, work->sum, verdict, choices);
    for (guint i = 0; i < candidates->len; i++) {
        amz_choice choice = g_array_index(choices, amz_choice, i);
        amz_candidate *candidate = CANDIDATE(candidates, i);
        candidate->lead = choice.lead;
        candidate->estimate = CLAMP(candidate->estimate, choice.lead.min, choice.lead.max);
        amz_verdict found = {
            verdict->to_move, {choice.lead.min, verdict->lead.max}, true, choice.move};
        amz_verdict_merge(verdict, &found);
    }
}

static int standing_of(const amz_candidate *candidate)
{
    return (candidate->lead.min >= 0) + (candidate->lead.max >= 0);
}

// A proved win comes before any hope, and any hope before a proved loss.
static int better_first(const void *first, const void *second, void *data)
{
    const amz_candidate *a = first, *b = second;
    const amz_verdict *verdict = data;
    if (standing_of(a) != standing_of(b))
        return standing_of(b) - standing_of(a);
    if (a->estimate != b->estimate)
        return a->estimate < b->estimate ? 1 : -1;
    if (a->lead.min != b->lead.min && amz_verdict_meets(verdict, AMZ_GOAL_WINNER))
        return b->lead.min - a->lead.min;
    return verdict->has_move && amz_verdict_meets(verdict, AMZ_GOAL_MARGIN)
               ? amz_sum_move_equal(*b->line, verdict->move) -
                     amz_sum_move_equal(*a->line, verdict->move)
               : 0;
}

// Returns the greatest estimate, whose move may be ranked below a surer one.
static double rank(ranking *work, cgt_limit limit, size_t count)
{
    const amz_verdict *verdict = work->verdict;
    double seconds = cgt_limit_left(limit);
    double judging = verdict->lead.min >= 0 ? seconds * WINNER_JUDGING_SHARE
                                            : MIN(seconds * JUDGING_SHARE, JUDGING_SECONDS);
    search(work, cgt_limit_within(limit, seconds - judging), count);
    gather(work, count);
    judge(work,
          cgt_limit_within(limit, amz_verdict_meets(verdict, AMZ_GOAL_MARGIN) ? JUDGING_SECONDS
                                                                              : judging));
    GArray *candidates = work->candidates;
    double most = candidates->len ? -INFINITY : root_lead(work);
    for (guint i = 0; i < candidates->len; i++)
        most = MAX(most, CANDIDATE(candidates, i)->estimate);
    g_array_sort_with_data(candidates, better_first, work->verdict);
    g_array_set_size(candidates, (guint)MIN(candidates->len, count));
    return most;
}

amz_outlook amz_find_outlook(amz_analyser *analyser, cgt_limit limit, amz_mixed_sum sum,
                             amz_verdict *verdict, size_t count)
{
    ranking work = {analyser, sum, verdict,
                    .candidates = g_array_new(false, false, sizeof(amz_candidate))};
    analyser->stage = AMZ_STAGE_MOVES;
    amz_selection_init(&work.part, sum, verdict->to_move);
    work.root = amz_player_begin(analyser->player, &work.part.grid);
    int contested = amz_player_appraiser(analyser->player)->graph.contested;
    double lead = count ? rank(&work, limit, count) : root_lead(&work);
    amz_player_drop_tree(analyser->player);
    amz_selection_clear(&work.part);

    lead = CLAMP(lead, verdict->lead.min, verdict->lead.max);
    double widest = MAX(lead - verdict->lead.min, verdict->lead.max - lead);
    return (amz_outlook){lead, MIN(amz_estimate_error(contested), widest), contested,
                         work.candidates};
}

amz_outlook amz_choose_move(amz_analyser *analyser, cgt_limit limit, amz_sum sum,
                            amz_verdict *verdict, size_t count)
{
    amz_mixed_sum whole = amz_boards_alone(sum);
    double share = amz_proof_share(analyser, limit, whole, verdict->to_move);
    analyser->stage = AMZ_STAGE_VERDICT;
    amz_judge(analyser, cgt_limit_share(limit, share), sum, AMZ_GOAL_MARGIN, verdict);
    return amz_find_outlook(analyser, amz_limit_for_outlooks(limit), whole, verdict, count);
}
