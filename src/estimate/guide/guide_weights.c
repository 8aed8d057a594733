#include "src/estimate/guide/guide.h"
const int16_t amz_trained_guide_weights[AMZ_GUIDE_WEIGHT_COUNT] = {0};
