// Words for means and temperatures that may be exact, in a proved range, or only estimated.
// The caller frees each string with g_free().
#pragma once

#include "cgt/notation/write.h"
#include "src/sum/survey.h"

// A wider range of values or results tells a player nothing.
#define AMZ_WIDEST_TELLING_RANGE 20

static inline bool amz_range_is_telling(amz_range range)
{
    return range.max - range.min <= AMZ_WIDEST_TELLING_RANGE;
}

// "3/2" or "1 to 5/2".
char *amz_words_span(cgt_store *store, cgt_span span, cgt_style style);

// "about 3.5".
char *amz_words_about(double guess);

// "3/2" or "about 1.5"; and for a temperature, "0 or less".
char *amz_words_mean(const amz_room_facts *facts, cgt_store *store, cgt_style style);
char *amz_words_temperature(const amz_room_facts *facts, cgt_store *store, cgt_style style);

// Whether those two give an estimate.
bool amz_mean_is_estimated(const amz_room_facts *facts);
bool amz_temperature_is_estimated(const amz_room_facts *facts, const cgt_store *store);

// The ranges that the table of rooms shows as estimates: "proved: mean 1 to 3". NULL if it has
// none.
char *amz_words_proved_ranges(const amz_room_facts *facts, cgt_store *store);

// A sentence, or NULL unless several rooms are contested and one may be hot.
char *amz_words_hottest(const amz_survey *survey, const cgt_store *store);
