// JSON to and from the strings that the reports pass around.
#pragma once

#include <jansson.h>

// Estimates need no more digits than this.
#define AMZ_JSON_FLAGS (JSON_COMPACT | JSON_REAL_PRECISION(6))

// One line, with no line break. It takes over the reference, and the caller frees the text with
// g_free().
char *amz_json_text(json_t *json);

// Takes over `text`, and adds nothing if it is NULL.
void amz_json_add_text(json_t *array, char *text);
