// One player's games: a row for each, and a summary. The caller frees each result.
#pragma once

#include "src/sum/review/career.h"

#include <jansson.h>

extern const char amz_career_heading[];

char *amz_career_row(size_t number, const amz_review *review, const amz_game *record,
                     cgt_side side);
char *amz_career_summary(const char *name, const amz_career *career);

json_t *amz_career_json(const char *name, const amz_career *career);
