#include "src/sum/analysis.h"

#include "cgt/core/number.h"
#include "src/sum/dominance.h"

#include <math.h>

// Contested rooms of up to this many empty squares take about a millisecond to value.
#define TINY_ROOM 6

// An open room of this many empty squares takes about a second, and each further square multiplies
// that by GROWTH. A winding room can have NARROW_BONUS squares more for the same time.
#define ONE_SECOND_ROOM 13
#define GROWTH 2.5
#define NARROW_BONUS 10

// Shares of the whole time, and the most seconds that the speculative steps may take.
#define GLANCE_SHARE 0.1
#define GLANCE_SECONDS 0.25
#define FIRST_SEARCH_SHARE 0.1
#define FIRST_SEARCH_SECONDS 0.5
#define RESCUE_SHARE 0.2
#define CHEAP_VALUES_SHARE 0.1
#define ADVICE_SHARE 0.4
#define TIE_BREAK_SHARE 0.1
#define SUM_SECONDS 1.0

#define BOUND_EFFORT 200000

typedef struct {
    amz_analyser *analyser;
    amz_analysis *analysis;
    amz_timer timer;
    amz_method method;
} job;

static bool allow_share(const job *work, double share, double most_seconds)
{
    return amz_timer_allow(&work->timer, MIN(amz_timer_length(&work->timer) * share, most_seconds));
}

static void announce(const job *work, amz_stage stage)
{
    const amz_request *request = &work->analysis->request;
    if (request->on_stage)
        request->on_stage(request->context, stage);
}

int amz_largest_room_for(double seconds)
{
    return ONE_SECOND_ROOM + (int)ceil(log(MAX(seconds, 1e-3)) / log(GROWTH));
}

// Rooms that should fit get the time. Larger ones, which may be narrow, get only a glance. Values
// are never forgotten, so half of the free memory is held back for the steps that follow.
static void value_rooms(const job *work, double seconds)
{
    amz_survey *survey = &work->analysis->survey;
    announce(work, AMZ_STAGE_VALUES);
    amz_timer_allow(&work->timer, seconds);
    cgt_budget *budget = work->analyser->budget;
    size_t held_back = cgt_budget_memory_left(budget) / 2;
    cgt_budget_charge(budget, held_back);
    amz_timer step = amz_timer_start(budget);
    int reach = amz_largest_room_for(amz_timer_left(&step));
    amz_survey_value(survey, work->analyser, MAX(reach, work->analyser->exact_limit));
    if (amz_timer_allow(&step, MIN(amz_timer_length(&step) * GLANCE_SHARE, GLANCE_SECONDS)))
        amz_survey_value(survey, work->analyser, reach + NARROW_BONUS);
    cgt_budget_refund(budget, held_back);
}

static void bound_rooms(const job *work)
{
    allow_share(work, GLANCE_SHARE / 2, GLANCE_SECONDS);
    amz_survey_bound(&work->analysis->survey, work->analyser, BOUND_EFFORT);
}

static bool judge(const job *work, amz_method method)
{
    amz_analysis *analysis = work->analysis;
    amz_sum sum = analysis->survey.sum;
    amz_timer step = amz_timer_start(work->analyser->budget);
    announce(work, method == AMZ_BY_SEARCH ? AMZ_STAGE_VERDICT : AMZ_STAGE_VALUES);
    // One side's winner may be out of reach when the other's margin is not.
    if (analysis->side_count > 1)
        amz_timer_allow(&step, amz_timer_left(&step) * 0.8);
    amz_judge_each(work->analyser, method, sum, AMZ_GOAL_WINNER, analysis->verdicts,
                   analysis->side_count);
    amz_timer_resume(&step);
    return amz_judge_each(work->analyser, method, sum, AMZ_GOAL_MARGIN, analysis->verdicts,
                          analysis->side_count);
}

static void add_up(const job *work)
{
    amz_analysis *analysis = work->analysis;
    const amz_survey *survey = &analysis->survey;
    cgt_store *store = work->analyser->store;
    if (!amz_survey_is_valued(survey) || analysis->mean != CGT_NONE)
        return;
    analysis->mean = amz_total_mean(survey, store);
    analysis->ambient = amz_ambient_temperature(survey, store);
    allow_share(work, RESCUE_SHARE, SUM_SECONDS);
    cgt_game numbers = CGT_ZERO, rest = CGT_ZERO;
    for (size_t i = 0; i < survey->room_count; i++) {
        cgt_game value = survey->rooms[i].value;
        if (cgt_is_number(store, value))
            numbers = cgt_number_add(store, numbers, value);
        else
            rest = cgt_add(store, rest, value);
    }
    analysis->value = rest == CGT_ZERO ? numbers : cgt_add(store, numbers, rest);
}

// Most positions fall to the first short search. The rest may take all of the time, so the rooms
// get their share first; several middling rooms are also settled faster by value than by search.
static bool settle_verdicts(job *work, double seconds_kept)
{
    allow_share(work, FIRST_SEARCH_SHARE, FIRST_SEARCH_SECONDS);
    if (judge(work, AMZ_BY_SEARCH))
        return true;
    double length = amz_timer_length(&work->timer);
    value_rooms(work, length * RESCUE_SHARE * (work->analysis->survey.sum.count > 1 ? 3 : 1));
    if (amz_survey_is_evaluated(&work->analysis->survey)) {
        amz_timer_allow(&work->timer, amz_timer_left(&work->timer) / 2);
        if (judge(work, AMZ_BY_VALUES)) {
            work->method = AMZ_BY_VALUES;
            return true;
        }
    }
    bound_rooms(work);
    add_up(work);
    amz_timer_allow(&work->timer, amz_timer_left(&work->timer) - seconds_kept);
    bool settled = judge(work, AMZ_BY_SEARCH);
    if (!settled)
        work->analysis->stop = amz_why_unsettled(work->analyser, work->analysis->survey.sum);
    return settled;
}

static bool can_move(amz_sum sum, cgt_side side)
{
    for (size_t board = 0; board < sum.count; board++) {
        g_autoptr(GArray) moves = amz_board_moves(&sum.boards[board], side);
        if (moves->len)
            return true;
    }
    return false;
}

// A loser's verdict may lack a move only because the search did not need one.
static void explain_missing_move(const job *work, amz_verdict *verdict, amz_advice *advice)
{
    amz_sum sum = work->analysis->survey.sum;
    advice->cannot_move = !verdict->has_move && !can_move(sum, verdict->to_move);
    amz_choice best;
    if (verdict->has_move || !amz_verdict_meets(verdict, AMZ_GOAL_MARGIN) ||
        !allow_share(work, GLANCE_SHARE, SUM_SECONDS) ||
        !amz_best_choice(work->analyser, work->method, sum, verdict, &best))
        return;
    advice->every_move_costs = best.lead.max < verdict->lead.min;
    verdict->has_move = best.lead.min == verdict->lead.min;
    verdict->move = best.move;
}

static int tie_break_size(const job *work)
{
    double seconds = amz_timer_length(&work->timer) * TIE_BREAK_SHARE;
    return amz_survey_valued_size(&work->analysis->survey, amz_largest_room_for(seconds));
}

static void break_tie(const job *work, amz_verdict *verdict)
{
    const amz_survey *survey = &work->analysis->survey;
    if (!verdict->has_move)
        return;
    amz_timer_allow(&work->timer, MIN(amz_timer_length(&work->timer) * TIE_BREAK_SHARE,
                                      amz_timer_left(&work->timer) / 2));
    verdict->move = amz_undominated_move(work->analyser, survey->sum, verdict->to_move,
                                         verdict->move, tie_break_size(work));
}

static void advise(const job *work, size_t side)
{
    amz_analysis *analysis = work->analysis;
    amz_sum sum = analysis->survey.sum;
    amz_verdict *verdict = &analysis->verdicts[side];
    amz_advice *advice = &analysis->advice[side];
    explain_missing_move(work, verdict, advice);
    break_tie(work, verdict);

    double sides_left = (double)(analysis->side_count - side);
    double seconds = amz_timer_left(&work->timer) / sides_left;
    if (analysis->request.line) {
        amz_timer_allow(&work->timer, analysis->request.winning_moves ? seconds / 2 : seconds);
        advice->line = g_array_new(false, false, sizeof(amz_sum_move));
        advice->line_is_complete = amz_verdict_meets(verdict, AMZ_GOAL_MARGIN) &&
                                   amz_best_line(work->analyser, work->method, sum, verdict,
                                                 tie_break_size(work), advice->line);
    }
    if (analysis->request.winning_moves) {
        amz_timer_allow(&work->timer, amz_timer_left(&work->timer) / sides_left);
        advice->winning_moves =
            amz_winning_moves(work->analyser, work->method, sum, verdict, &advice->undecided_moves);
        // The list can prove more than the search had time to.
        if (advice->winning_moves->len) {
            amz_choice first = g_array_index(advice->winning_moves, amz_choice, 0);
            amz_verdict found = {
                verdict->to_move, {first.lead.min, verdict->lead.max}, true, first.move};
            amz_verdict_merge(verdict, &found);
            if (amz_sum_move_equal(verdict->move, first.move))
                break_tie(work, verdict);
        }
    }
}

static void advise_each(const job *work)
{
    announce(work, AMZ_STAGE_MOVES);
    for (size_t side = 0; side < work->analysis->side_count; side++)
        advise(work, side);
}

static void play_by_thermographs(const job *work)
{
    amz_analysis *analysis = work->analysis;
    if (!amz_analysis_is_thermal(analysis, work->analyser->store))
        return;
    for (size_t side = 0; side < analysis->side_count; side++) {
        double sides_left = (double)(analysis->side_count - side);
        if (amz_timer_allow(&work->timer, amz_timer_left(&work->timer) / sides_left))
            analysis->advice[side].orthodox =
                amz_find_orthodox(work->analyser, &analysis->survey, &analysis->verdicts[side]);
    }
}

static size_t open_verdicts(amz_sum sum, const amz_request *request, amz_verdict verdicts[2])
{
    if (request->known) {
        verdicts[0] = *request->known;
        return 1;
    }
    verdicts[0] = amz_verdict_unknown(sum, request->side_known ? request->to_move : AMZ_BLACK);
    verdicts[1] = amz_verdict_unknown(sum, AMZ_WHITE);
    return request->side_known ? 1 : 2;
}

amz_analysis *amz_analyse(amz_analyser *analyser, amz_sum sum, const amz_request *request)
{
    amz_analysis *analysis = g_new0(amz_analysis, 1);
    job work = {analyser, analysis, amz_timer_start(analyser->budget), AMZ_BY_SEARCH};
    amz_survey *survey = &analysis->survey;
    analysis->request = *request;
    analysis->request.known = NULL;
    analysis->side_count = open_verdicts(sum, request, analysis->verdicts);

    amz_survey_init(survey, analyser, sum);
    allow_share(&work, GLANCE_SHARE, GLANCE_SECONDS);
    amz_survey_value(survey, analyser, TINY_ROOM);
    allow_share(&work, GLANCE_SHARE, request->fill ? INFINITY : GLANCE_SECONDS);
    amz_survey_fill(survey, analyser, request->fill);

    bool wants_moves = request->winning_moves || request->line;
    double seconds_kept = wants_moves ? amz_timer_length(&work.timer) * ADVICE_SHARE : 0;
    bool settled = request->known || settle_verdicts(&work, seconds_kept);
    if (settled) {
        // A sum of boards, an exact limit or a known verdict is a request for values.
        bool wants_values =
            request->known || sum.count > 1 || analyser->exact_limit != AMZ_NO_EXACT_LIMIT;
        double share = !wants_values ? CHEAP_VALUES_SHARE : wants_moves ? 0.5 : 0.9;
        value_rooms(&work, amz_timer_left(&work.timer) * share);
        bound_rooms(&work);
    }
    amz_timer_resume(&work.timer);
    amz_survey_fill(survey, analyser, request->fill);
    if (amz_survey_is_evaluated(survey) && sum.count > 1)
        work.method = AMZ_BY_VALUES;
    advise_each(&work);
    add_up(&work);
    play_by_thermographs(&work);
    amz_timer_resume(&work.timer);
    return analysis;
}

void amz_analysis_free(amz_analysis *analysis)
{
    if (!analysis)
        return;
    for (size_t side = 0; side < analysis->side_count; side++) {
        g_clear_pointer(&analysis->advice[side].winning_moves, g_array_unref);
        g_clear_pointer(&analysis->advice[side].line, g_array_unref);
        amz_orthodox_free(analysis->advice[side].orthodox);
    }
    amz_survey_clear(&analysis->survey);
    g_free(analysis);
}

amz_winners amz_find_winners(amz_analyser *analyser, amz_sum sum, const amz_request *request)
{
    amz_winners winners = {0};
    winners.side_count = open_verdicts(sum, request, winners.verdicts);
    if (!amz_judge_each(analyser, AMZ_BY_SEARCH, sum, AMZ_GOAL_WINNER, winners.verdicts,
                        winners.side_count))
        winners.stop = amz_why_unsettled(analyser, sum);
    return winners;
}

double amz_guess_lead(amz_sum sum, const amz_verdict *verdict)
{
    double guess = amz_estimate_lead(sum, verdict->to_move);
    return CLAMP(guess, verdict->lead.min, verdict->lead.max);
}

bool amz_analysis_is_thermal(const amz_analysis *analysis, const cgt_store *store)
{
    if (analysis->mean == CGT_NONE)
        return false;
    const amz_survey *survey = &analysis->survey;
    size_t hot = 0;
    for (size_t i = 0; i < survey->room_count; i++)
        hot += cgt_number_compare(store, survey->rooms[i].temperature, CGT_ZERO) > 0;
    return survey->sum.count > 1 || hot > 1;
}
