// What is inside an amazons_explanation. The public functions that write its reports are beside
// those reports, in src/report/.
#pragma once

#include "src/api/objects.h"
#include "src/sum/explain/explanation.h"

struct amazons_explanation {
    amazons_context *context;
    amz_explanation *facts;
};
