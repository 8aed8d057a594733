#include "src/report/text/result_words.h"

#include "src/report/text/game_words.h"
#include "src/report/text/heat_words.h"

#include <math.h>

char *amz_words_range(amz_range range)
{
    if (range.min == range.max)
        return g_strdup_printf("%d", range.min);
    return g_strdup_printf("%d to %d", range.min, range.max);
}

char *amz_words_result(cgt_side mover, amz_range lead)
{
    cgt_side winner;
    amz_range margin;
    if (!amz_verdict_winner(&(amz_verdict){.to_move = mover, .lead = lead}, &winner, &margin))
        return g_strdup_printf("between %s by %d and %s by %d", amz_side_name(cgt_opponent(mover)),
                               -lead.min - 1, amz_side_name(mover), lead.max);
    g_autofree char *range = amz_words_range(margin);
    return g_strdup_printf("%s wins by %s", amz_side_name(winner), range);
}

// The margin is rounded to one part in `parts`.
static const char *leader_by(cgt_side mover, double lead, double parts, double *margin)
{
    bool is_ahead = lead >= -0.5;
    *margin = round((is_ahead ? lead : -lead - 1) * parts) / parts;
    return amz_side_name(is_ahead ? mover : cgt_opponent(mover));
}

static char *estimate_in(cgt_side mover, double lead, double parts)
{
    double margin;
    const char *leader = leader_by(mover, lead, parts, &margin);
    if (margin <= 0)
        return g_strdup_printf("%s just ahead", leader);
    g_autofree char *about = amz_words_about(margin);
    return g_strdup_printf("%s by %s", leader, about);
}

char *amz_words_estimate(cgt_side mover, double lead)
{
    return estimate_in(mover, lead, 1);
}

char *amz_words_badge(cgt_side mover, amz_range proved, double estimate)
{
    cgt_side winner;
    amz_range range;
    if (amz_verdict_winner(&(amz_verdict){.to_move = mover, .lead = proved}, &winner, &range))
        return g_strdup_printf("%c%s%d", *amz_side_name(winner), range.min == range.max ? "+" : "≥",
                               range.min);
    double margin;
    const char *leader = leader_by(mover, estimate, 10, &margin);
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup_printf("%c~%s", *leader,
                           g_ascii_formatd(digits, sizeof digits, "%g", margin > 0 ? margin : 0));
}

static char *outlook_sentence(cgt_side mover, const amz_outlook *outlook)
{
    g_autofree char *estimate = amz_words_estimate(mover, outlook->lead);
    return g_strdup_printf("Estimate, not proved: %s, give or take %ld.", estimate,
                           MAX(lround(outlook->error), 1));
}

char *amz_words_standing(const amz_verdict *verdict, const amz_outlook *outlook)
{
    g_autofree char *result = amz_words_result(verdict->to_move, verdict->lead);
    bool is_narrowest = verdict->lead.min >= -1 && verdict->lead.max <= 0;
    GString *text = g_string_new(NULL);
    if (amz_verdict_meets(verdict, AMZ_GOAL_WINNER))
        g_string_printf(text, "%s%s.", result, is_narrowest ? ", with no move to spare" : "");
    else if (amz_range_is_telling(verdict->lead))
        g_string_printf(text, "no winner is proved; the result lies %s.", result);
    else
        g_string_assign(text, "no winner is proved.");
    if (!amz_verdict_meets(verdict, AMZ_GOAL_MARGIN)) {
        g_autofree char *estimate = outlook_sentence(verdict->to_move, outlook);
        g_string_append_printf(text, " %s", estimate);
    }
    return g_string_free(text, false);
}

static char *lead_in(cgt_side mover, amz_range proved, double estimate, double parts)
{
    g_autofree char *result = amz_words_result(mover, proved);
    if (proved.min == proved.max)
        return g_steal_pointer(&result);
    g_autofree char *guess = estimate_in(mover, estimate, parts);
    if (proved.min >= 0 || proved.max < 0 || amz_range_is_telling(proved))
        return g_strdup_printf("%s (proved: %s)", guess, result);
    return g_steal_pointer(&guess);
}

char *amz_words_lead(cgt_side mover, amz_range proved, double estimate)
{
    return lead_in(mover, proved, estimate, 1);
}

char *amz_words_candidate_lead(cgt_side mover, const amz_candidate *candidate)
{
    return lead_in(mover, candidate->lead, candidate->estimate, 10);
}

char *amz_words_candidate(amz_mixed_sum sum, cgt_side mover, const amz_candidate *candidate)
{
    g_autofree char *lead = amz_words_candidate_lead(mover, candidate);
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < candidate->line_length; i++) {
        g_autofree char *move = amz_words_mixed_move(sum, candidate->line[i]);
        if (i == 0)
            g_string_printf(text, "%s: %s", move, lead);
        else
            g_string_append_printf(text, "%s %s", i == 1 ? "; then perhaps" : "", move);
    }
    return g_string_free(g_string_append_c(text, '.'), false);
}
