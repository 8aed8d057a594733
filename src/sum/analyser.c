#include "src/sum/analyser.h"

#include "src/sum/verdict_by_values.h"

#define FIRST_TURN_SECONDS 0.05

amz_analyser *amz_analyser_new(amz_evaluator *evaluator, const amz_solver_options *options)
{
    amz_analyser *analyser = g_new(amz_analyser, 1);
    cgt_store *store = amz_evaluator_store(evaluator);
    *analyser = (amz_analyser){
        .evaluator = evaluator,
        .store = store,
        .budget = cgt_store_budget(store),
        .solver = amz_solver_new(evaluator, options),
        .territory_solver = amz_territory_solver_new(cgt_store_budget(store)),
        .thermometer = cgt_thermometer_new(store),
        .threads = options->threads,
        .exact_limit = options->exact_limit,
    };
    return analyser;
}

void amz_analyser_free(amz_analyser *analyser)
{
    if (!analyser)
        return;
    amz_solver_free(analyser->solver);
    amz_territory_solver_free(analyser->territory_solver);
    cgt_thermometer_free(analyser->thermometer);
    g_free(analyser);
}

amz_verdict amz_verdict_unknown(amz_sum sum, cgt_side to_move)
{
    int empty = 0;
    for (const amz_board *board = sum.boards; board < sum.boards + sum.count; board++)
        for (int rank = 0; rank < board->height; rank++)
            for (int file = 0; file < board->width; file++)
                empty += board->cells[rank][file] == AMZ_EMPTY;
    // Every move uses up an empty square.
    return (amz_verdict){.to_move = to_move, .lead = {-empty - 1, empty - 1}};
}

bool amz_verdict_meets(const amz_verdict *verdict, amz_goal goal)
{
    if (goal == AMZ_GOAL_MARGIN)
        return verdict->lead.min == verdict->lead.max;
    return verdict->lead.min >= 0 || verdict->lead.max < 0;
}

void amz_verdict_merge(amz_verdict *verdict, const amz_verdict *other)
{
    if (other->lead.min > verdict->lead.min ||
        (other->lead.min == verdict->lead.min && !verdict->has_move)) {
        verdict->lead.min = other->lead.min;
        verdict->has_move = other->has_move;
        verdict->move = other->move;
    }
    verdict->lead.max = MIN(verdict->lead.max, other->lead.max);
}

void amz_judge(amz_analyser *analyser, amz_method method, amz_sum sum, amz_goal goal,
               amz_verdict *verdict)
{
    if (amz_verdict_meets(verdict, goal))
        return;
    amz_verdict found;
    if (method == AMZ_BY_VALUES)
        found = amz_verdict_by_values(analyser, sum, verdict);
    else if (goal == AMZ_GOAL_WINNER)
        found = amz_solve_winner(analyser->solver, sum, verdict->to_move);
    else
        found = amz_solve_margin(analyser->solver, sum, verdict->to_move, verdict);
    amz_verdict_merge(verdict, &found);
}

static size_t count_open(const amz_verdict *verdicts, size_t count, amz_goal goal)
{
    size_t open = 0;
    for (size_t i = 0; i < count; i++)
        open += !amz_verdict_meets(&verdicts[i], goal);
    return open;
}

bool amz_judge_each(amz_analyser *analyser, amz_method method, amz_sum sum, amz_goal goal,
                    amz_verdict *verdicts, size_t count)
{
    amz_timer timer = amz_timer_start(analyser->budget);
    double turn = MIN(FIRST_TURN_SECONDS, amz_timer_length(&timer) / 4);
    bool cut_short;
    do {
        cut_short = false;
        for (size_t i = 0; i < count; i++) {
            if (count_open(verdicts, count, goal) > 1)
                amz_timer_allow(&timer, MIN(turn, amz_timer_left(&timer) / (double)(count - i)));
            // Even with no time left this is worth asking: counting may settle it.
            amz_judge(analyser, method, sum, goal, &verdicts[i]);
            cut_short |= cgt_budget_stop(analyser->budget) == CGT_OUT_OF_TIME;
            amz_timer_resume(&timer);
        }
        turn *= 3;
    } while (cut_short && count_open(verdicts, count, goal) && amz_timer_resume(&timer));
    return count_open(verdicts, count, goal) == 0;
}

cgt_stop amz_why_unsettled(const amz_analyser *analyser, amz_sum sum)
{
    // The budget runs again if the search gave memory back as it unwound.
    cgt_stop stop = cgt_budget_stop(analyser->budget);
    if (stop != CGT_RUNNING)
        return stop;
    return amz_is_searchable(sum) ? CGT_OUT_OF_MEMORY : CGT_TOO_LARGE;
}

amz_board *amz_sum_after(amz_sum sum, cgt_side side, amz_sum_move move)
{
    amz_board *boards = g_memdup2(sum.boards, sum.count * sizeof *boards);
    bool legal = amz_board_play(&boards[move.board], side, move.move, NULL);
    g_warn_if_fail(legal);
    return boards;
}
