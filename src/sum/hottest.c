#include "src/sum/hottest.h"

#include "cgt/core/number.h"

static double guess_temperature(const amz_survey_room *room, const cgt_store *store)
{
    return amz_guess_of(&room->facts, store).temperature;
}

amz_hottest amz_find_hottest(const amz_survey *survey, const cgt_store *store)
{
    const amz_survey_room *end = survey->rooms + survey->room_count, *best = NULL;
    for (const amz_survey_room *room = survey->rooms; room < end; room++)
        if (!cgt_spans_are_not_hot(store, &room->facts.spans) &&
            (!best || guess_temperature(room, store) > guess_temperature(best, store)))
            best = room;
    amz_hottest hottest = {best, .is_proved = true};
    for (const amz_survey_room *room = survey->rooms; best && room < end; room++) {
        if (room == best || !room->contested)
            continue;
        int order = cgt_number_compare(store, best->facts.spans.temperature.min,
                                       room->facts.spans.temperature.max);
        hottest.has_rival = true;
        hottest.is_proved &= order >= 0;
        hottest.may_tie |= order <= 0;
    }
    return hottest;
}
