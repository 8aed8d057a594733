// The schedule of an analysis: which step runs when, and for how long. amz_analyse(), at the end,
// reads from top to bottom. A share is of the whole limit, unless its name ends in LEFT.
#include "src/sum/analysis.h"

#include "src/estimate/value_cost.h"
#include "src/sum/judge.h"

// The least that the proofs get where they or the values are asked for. The shares below are of
// theirs.
#define WANTED_PROOF_SHARE 0.8

// A glance is a step that is either quick or not worth waiting for.
#define GLANCE_SHARE 0.1
#define GLANCE_SECONDS 0.25

// Contested rooms of up to this many empty squares take about a millisecond to value.
#define TINY_ROOM 6

// The search for walls seldom ends where more squares than this are contested.
#define MOST_CONTESTED 36

// Of the time for rooms, the share for walls; and the most of the whole limit that they take from
// verdicts that are still open.
#define WALLS_SHARE_LEFT 0.7
#define WALLS_FIRST_SHARE 0.05

// Most verdicts fall to a first short try. Otherwise the rooms get their share next, since the
// second try may take all the rest.
#define FIRST_TRY_SHARE 0.1
#define FIRST_TRY_SECONDS 0.5
#define ROOMS_FIRST_SHARE 0.2
#define ROOMS_OF_SUM_FIRST_SHARE 0.6

// One side's winner may be out of reach when the other's margin is not.
#define WINNERS_SHARE_LEFT 0.8

// Kept back from the verdicts for --moves and --line.
#define ADVICE_SHARE 0.4

// For the rooms' values once the verdicts are settled.
#define CHEAP_VALUES_SHARE_LEFT 0.1
#define WANTED_VALUES_SHARE_LEFT 0.9
#define WANTED_VALUES_BESIDE_ADVICE_SHARE_LEFT 0.5

#define BOUNDS_SHARE 0.05
#define BOUNDS_EFFORT 200000

#define TOTAL_SHARE 0.2
#define TOTAL_SECONDS 1.0

#define DEFENCE_SHARE 0.1
#define DEFENCE_SECONDS 1.0
#define TIE_BREAK_SHARE 0.1
#define TIE_BREAK_SHARE_LEFT 0.5
#define LINE_BESIDE_MOVES_SHARE_LEFT 0.5

typedef struct {
    amz_analyser *analyser;
    amz_analysis *analysis;
    cgt_limit limit;
    double length; // of the limit, in seconds
} job;

static cgt_limit share_of(const job *work, double share)
{
    return cgt_limit_within(work->limit, work->length * share);
}

static cgt_limit brief_share_of(const job *work, double share, double most_seconds)
{
    return cgt_limit_within(share_of(work, share), most_seconds);
}

static cgt_limit glance(const job *work)
{
    return brief_share_of(work, GLANCE_SHARE, GLANCE_SECONDS);
}

// ---- Rooms

// Walls are easier than values, and tell a player as much. Rooms that the evaluator should manage
// then get the time. Larger ones, whose values may yet be simple, get only a glance.
static void value_rooms(const job *work, cgt_limit limit, double most_for_walls)
{
    amz_analyser *analyser = work->analyser;
    amz_survey *survey = &work->analysis->survey;
    double seconds = cgt_limit_left(limit);
    int reach = amz_largest_room_for(seconds);
    analyser->stage = AMZ_STAGE_VALUES;
    limit = amz_limit_for_values(limit);
    amz_survey_value(survey, analyser, limit,
                     amz_largest_room_for(seconds * GLANCE_SHARE * GLANCE_SHARE));
    amz_survey_measure(survey, analyser,
                       cgt_limit_within(cgt_limit_share(limit, WALLS_SHARE_LEFT), most_for_walls),
                       MOST_CONTESTED);
    amz_survey_value(survey, analyser, limit, MAX(reach, analyser->exact_limit));
    if (!cgt_limit_is_spent(limit))
        amz_survey_value(survey, analyser,
                         cgt_limit_within(limit, MIN(seconds * GLANCE_SHARE, GLANCE_SECONDS)),
                         MOST_CONTESTED);
    amz_survey_bound(survey, analyser, brief_share_of(work, BOUNDS_SHARE, GLANCE_SECONDS),
                     BOUNDS_EFFORT);
}

static void add_up(const job *work)
{
    amz_add_up(work->analysis, work->analyser,
               amz_limit_for_values(brief_share_of(work, TOTAL_SHARE, TOTAL_SECONDS)));
}

// ---- Verdicts

static cgt_stop judge(const job *work, cgt_limit limit)
{
    amz_analysis *analysis = work->analysis;
    amz_mixed_sum sum = amz_survey_mixed(&analysis->survey);
    size_t sides = analysis->side_count;
    work->analyser->stage = AMZ_STAGE_VERDICT;
    amz_judge_each(work->analyser, cgt_limit_share(limit, sides > 1 ? WINNERS_SHARE_LEFT : 1), sum,
                   AMZ_GOAL_WINNER, analysis->verdicts, sides);
    return amz_judge_each(work->analyser, limit, sum, AMZ_GOAL_MARGIN, analysis->verdicts, sides);
}

static cgt_stop settle_verdicts(const job *work, bool wants_advice)
{
    if (judge(work, brief_share_of(work, FIRST_TRY_SHARE, FIRST_TRY_SECONDS)) == CGT_RUNNING)
        return CGT_RUNNING;
    bool is_sum = work->analysis->survey.sum.count > 1 || work->analysis->survey.game_count;
    value_rooms(work, share_of(work, is_sum ? ROOMS_OF_SUM_FIRST_SHARE : ROOMS_FIRST_SHARE),
                work->length * WALLS_FIRST_SHARE);
    add_up(work);
    if (!wants_advice)
        return judge(work, work->limit);
    double seconds = cgt_limit_left(work->limit) - work->length * ADVICE_SHARE;
    return judge(work, cgt_limit_within(work->limit, seconds));
}

// ---- Moves

static void advise(const job *work, size_t side)
{
    amz_analysis *analysis = work->analysis;
    const amz_request *request = &analysis->request;
    amz_counsel counsel = {
        work->analyser, amz_survey_mixed(&analysis->survey), &analysis->verdicts[side],
        &analysis->advice[side],
        amz_survey_valued_size(&analysis->survey,
                               amz_largest_room_for(work->length * TIE_BREAK_SHARE))};
    double own_share = 1 / (double)(analysis->side_count - side);

    amz_find_defence(&counsel, brief_share_of(work, DEFENCE_SHARE, DEFENCE_SECONDS));
    cgt_limit for_ties = cgt_limit_share(work->limit, TIE_BREAK_SHARE_LEFT);
    amz_break_tie(&counsel, cgt_limit_within(for_ties, work->length * TIE_BREAK_SHARE));
    if (request->line)
        amz_find_line(&counsel,
                      cgt_limit_share(work->limit, request->winning_moves
                                                       ? own_share * LINE_BESIDE_MOVES_SHARE_LEFT
                                                       : own_share));
    if (request->winning_moves &&
        amz_list_winning_moves(&counsel, cgt_limit_share(work->limit, own_share))) {
        for_ties = cgt_limit_share(work->limit, TIE_BREAK_SHARE_LEFT);
        amz_break_tie(&counsel, cgt_limit_within(for_ties, work->length * TIE_BREAK_SHARE));
    }
}

static void play_by_thermographs(const job *work, size_t side)
{
    amz_analysis *analysis = work->analysis;
    cgt_limit limit = cgt_limit_share(work->limit, 1 / (double)(analysis->side_count - side));
    // The followers of a room that a search has valued may be far out of reach.
    if (amz_survey_was_searched(&analysis->survey))
        limit = cgt_limit_share(limit, GLANCE_SHARE);
    if (amz_analysis_is_thermal(analysis, work->analyser->store) && !cgt_limit_is_spent(limit))
        analysis->advice[side].orthodox =
            amz_find_orthodox(work->analyser, limit, &analysis->survey, &analysis->verdicts[side]);
}

// ---- Estimates

// What is kept back from the proofs goes to the search for the best move.
static cgt_limit limit_for_proofs(amz_analyser *analyser, cgt_limit limit,
                                  const amz_analysis *analysis, bool is_wanted)
{
    if (!analysis->request.candidates)
        return limit;
    double share = amz_proof_share(analyser, limit, amz_survey_mixed(&analysis->survey),
                                   analysis->verdicts[0].to_move);
    if (is_wanted)
        share = MAX(share, WANTED_PROOF_SHARE);
    return cgt_limit_share(limit, share);
}

static void estimate(amz_analyser *analyser, cgt_limit limit, amz_analysis *analysis,
                     const amz_outlook *known)
{
    bool is_exact = true;
    for (size_t side = 0; side < analysis->side_count; side++) {
        amz_verdict *verdict = &analysis->verdicts[side];
        analysis->outlooks[side] =
            known ? amz_outlook_share(known)
                  : amz_find_outlook(
                        analyser, cgt_limit_share(limit, 1 / (double)(analysis->side_count - side)),
                        amz_survey_mixed(&analysis->survey), verdict, analysis->request.candidates);
        is_exact &= amz_verdict_meets(verdict, AMZ_GOAL_MARGIN);
    }
    if (is_exact) {
        analysis->stop = CGT_RUNNING;
        return;
    }
    if (cgt_limit_stop(limit) == CGT_CANCELLED)
        analysis->stop = CGT_CANCELLED;
    g_array_unref(analysis->owners);
    analysis->owners =
        amz_expect_owners(analyser, analysis->survey.sum,
                          analysis->side_count == 1 ? &analysis->verdicts[0].to_move : NULL);
}

// ---- The whole

amz_analysis *amz_analyse(amz_analyser *analyser, cgt_limit whole, amz_sum sum,
                          const amz_request *request)
{
    amz_analysis *analysis = amz_analysis_new(analyser, sum, request);
    amz_survey *survey = &analysis->survey;
    bool wants_advice = request->winning_moves || request->line;
    // A sum, an exact limit or a known verdict is a request for values.
    bool wants_values = request->known || sum.count > 1 || request->game_count ||
                        analyser->exact_limit != AMZ_NO_EXACT_LIMIT;
    cgt_limit limit = limit_for_proofs(analyser, whole, analysis, wants_values || wants_advice);
    job work = {analyser, analysis, limit, cgt_limit_left(limit)};

    analyser->stage = AMZ_STAGE_VALUES;
    amz_survey_value(survey, analyser, amz_limit_for_values(glance(&work)), TINY_ROOM);
    amz_survey_fill(survey, analyser, request->fill ? share_of(&work, GLANCE_SHARE) : glance(&work),
                    request->fill);

    if (!request->known)
        analysis->stop = settle_verdicts(&work, wants_advice);
    if (analysis->stop == CGT_RUNNING)
        value_rooms(&work,
                    cgt_limit_share(limit, !wants_values  ? CHEAP_VALUES_SHARE_LEFT
                                           : wants_advice ? WANTED_VALUES_BESIDE_ADVICE_SHARE_LEFT
                                                          : WANTED_VALUES_SHARE_LEFT),
                    work.length);
    amz_survey_fill(survey, analyser, limit, request->fill);

    analyser->stage = AMZ_STAGE_MOVES;
    for (size_t side = 0; side < analysis->side_count; side++)
        advise(&work, side);
    add_up(&work);
    for (size_t side = 0; side < analysis->side_count; side++)
        play_by_thermographs(&work, side);
    estimate(analyser, amz_limit_for_outlooks(whole), analysis, request->known_outlook);
    return analysis;
}
