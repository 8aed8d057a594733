// An explanation as JSON (docs/explain.md). The caller owns the reference.
#pragma once

#include "src/report/text/value.h"
#include "src/sum/explain/explanation.h"

json_t *amz_explanation_json(const amz_explanation *explanation, const amz_value_options *notation);
