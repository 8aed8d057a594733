// What other files need of values beyond the public interface.
#pragma once

#include "cgt/calculator/calculator.h"
#include "src/api/objects.h"

// In it, Amazons("...") is the value of a position. The context must be prepared, and the
// calculator freed before it forgets.
cgt_calculator *amz_context_calculator(amazons_context *context);

// As amazons_value_to_string().
char *amz_value_in_style(const amazons_value *value, cgt_style style, GError **error);
