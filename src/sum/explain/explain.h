// Explains the moves of a position: room by room, the easiest first, and then as a whole.
#pragma once

#include "src/sum/explain/explanation.h"

// Always gives a result, which refers to the analyser's store and copies the boards. It has an
// outlook for the position's side to move, or for both if it has none.
amz_explanation *amz_explain(amz_analyser *analyser, cgt_limit limit, const amz_position *position);
