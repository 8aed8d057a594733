#include "src/report/text/orthodox_words.h"

#include "cgt/core/number.h"
#include "src/report/text/game_words.h"

// The guarantee that holds whichever of the tied moves is played.
static char *shared_guarantee(const amz_orthodox *orthodox, cgt_side mover, cgt_store *store)
{
    cgt_game worst = orthodox->moves[0].guarantee;
    for (size_t i = 1; i < orthodox->count; i++)
        if (cgt_side_sign(mover) * cgt_number_compare(store, orthodox->moves[i].guarantee, worst) <
            0)
            worst = orthodox->moves[i].guarantee;
    g_autofree char *stop = cgt_number_to_string(store, worst);
    return g_strdup_printf("a stop of %s or %s", stop, mover == AMZ_BLACK ? "more" : "less");
}

static void append_only_move(GString *text, const amz_survey *survey, cgt_side mover,
                             const amz_orthodox_move *only, const char *guarantee)
{
    g_autofree char *move = amz_words_mixed_move(amz_survey_mixed(survey), only->choice.move);
    g_autofree char *result = amz_words_result(mover, only->choice.lead);
    g_string_append_printf(text, "%s's orthodox move is %s", amz_side_name(mover), move);
    if (only->room < survey->room_count)
        g_string_append_printf(text, ", in room %s", survey->rooms[only->room].label.text);
    g_string_append_printf(text, "; it guarantees %s. ", guarantee);
    if (only->rating == AMZ_IS_BEST)
        g_string_append(text, "By margin, it is a best move.");
    else if (only->rating == AMZ_IS_NOT_BEST)
        g_string_append_printf(text, "By margin, it is not best: after it, %s.", result);
    else
        g_string_append(text, "Whether it is best by margin is not decided.");
}

// Moves that are not best are told apart by their results.
static bool fare_alike(const amz_orthodox_move *a, const amz_orthodox_move *b)
{
    return a->rating == b->rating &&
           (a->rating != AMZ_IS_NOT_BEST ||
            (a->choice.lead.min == b->choice.lead.min && a->choice.lead.max == b->choice.lead.max));
}

// Lists the moves that fare as move `first` does, unless an earlier one has listed them.
static void append_group(GString *text, amz_mixed_sum sum, cgt_side mover,
                         const amz_orthodox *orthodox, size_t first)
{
    const amz_orthodox_move *moves = orthodox->moves;
    for (size_t i = 0; i < first; i++)
        if (fare_alike(&moves[i], &moves[first]))
            return;
    g_autofree char *result = amz_words_result(mover, moves[first].choice.lead);
    if (moves[first].rating == AMZ_IS_NOT_BEST)
        g_string_append_printf(text, " Not best (%s):", result);
    else
        g_string_append(text, moves[first].rating == AMZ_IS_BEST ? " Best:" : " Not decided:");
    for (size_t i = first; i < orthodox->count; i++)
        if (fare_alike(&moves[i], &moves[first])) {
            g_autofree char *move = amz_words_mixed_move(sum, moves[i].choice.move);
            g_string_append_printf(text, " %s", move);
        }
    g_string_append_c(text, '.');
}

static void append_tied_moves(GString *text, amz_mixed_sum sum, cgt_side mover,
                              const amz_orthodox *orthodox, const char *guarantee)
{
    size_t best = orthodox->rated[AMZ_IS_BEST];
    g_autofree char *how_many = best ? g_strdup_printf("%zu", best) : g_strdup("none");
    g_string_append_printf(text,
                           "%s has %zu orthodox moves, which the thermographs rank equal; each "
                           "guarantees %s. By margin, %s of the %zu %s %sbest.",
                           amz_side_name(mover), orthodox->count, guarantee, how_many,
                           orthodox->count, best <= 1 ? "is" : "are",
                           orthodox->rated[AMZ_IS_UNDECIDED] ? "proved " : "");
    for (amz_rating rating = 0; rating < AMZ_RATING_COUNT; rating++)
        for (size_t i = 0; i < orthodox->count; i++)
            if (orthodox->moves[i].rating == rating)
                append_group(text, sum, mover, orthodox, i);
}

char *amz_words_orthodox(const amz_analysis *analysis, size_t side, cgt_store *store)
{
    const amz_orthodox *orthodox = analysis->advice[side].orthodox;
    if (!orthodox)
        return NULL;
    cgt_side mover = analysis->verdicts[side].to_move;
    g_autofree char *guarantee = shared_guarantee(orthodox, mover, store);
    GString *text = g_string_new(NULL);
    if (orthodox->count == 1)
        append_only_move(text, &analysis->survey, mover, orthodox->moves, guarantee);
    else
        append_tied_moves(text, amz_survey_mixed(&analysis->survey), mover, orthodox, guarantee);
    return g_string_free(text, false);
}
