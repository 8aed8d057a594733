// What `amazons value` says about a value. Its reports fail only when the budget runs out.
#pragma once

#include "cgt/notation/describe.h"
#include "regions/board/board.h"

#include <jansson.h>

typedef struct {
    cgt_style style;
    bool shared; // write the value whole, as cgt_write_shared() does
} amz_value_options;

json_t *amz_value_json(cgt_thermometer *thermometer, const char *position, cgt_game value,
                       const amz_value_options *options, GError **error);

// The caller frees it with g_free().
char *amz_value_text(cgt_thermometer *thermometer, cgt_game value, const amz_value_options *options,
                     GError **error);

// An exact number, as a string.
json_t *amz_number_json(const cgt_store *store, cgt_game number);
