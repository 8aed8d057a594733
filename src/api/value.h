// The calculator of a context, in which Amazons("...") is the value of a position.
#pragma once

#include "cgt/calculator/calculator.h"
#include "src/api/objects.h"

// The context must be prepared, and the calculator freed before it forgets.
cgt_calculator *amz_context_calculator(amazons_context *context);
