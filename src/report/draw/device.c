#include "src/report/draw/device.h"

#include <math.h>

amz_decimal amz_decimal_of(double value)
{
    amz_decimal decimal;
    // Adding zero turns -0 into 0.
    g_ascii_formatd(decimal.text, sizeof decimal.text, "%.8g", round(value * 100) / 100 + 0.0);
    return decimal;
}

size_t amz_dash_pattern(amz_pen pen, double lengths[AMZ_MAX_DASHES])
{
    static const double patterns[][AMZ_MAX_DASHES] = {
        [AMZ_DASHED] = {4, 3}, [AMZ_DOTTED] = {0.3, 2.2}, [AMZ_DASH_DOTTED] = {5, 2.5, 0.3, 2.5}};
    size_t count = 0;
    for (; count < AMZ_MAX_DASHES && patterns[pen.dash][count] > 0; count++)
        lengths[count] = patterns[pen.dash][count] * fmax(pen.width, 1);
    return count;
}
