// A review as JSON (docs/json.md). The caller owns the reference.
#pragma once

#include "regions/board/game.h"
#include "src/sum/review/findings.h"

#include <jansson.h>

json_t *amz_review_json(const amz_review *review, const amz_game *record);
