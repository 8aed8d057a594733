// Which room of a survey is hottest: by proof where the ranges allow, and otherwise by estimate.
#pragma once

#include "src/sum/survey.h"

typedef struct {
    const amz_survey_room *room; // NULL if every room is proved not to be hot
    bool has_rival;              // another room is contested
    bool is_proved;              // no other is hotter
    bool may_tie;
} amz_hottest;

amz_hottest amz_find_hottest(const amz_survey *survey, const cgt_store *store);
