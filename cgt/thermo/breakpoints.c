#include "cgt/thermo/breakpoints.h"

#include "cgt/core/number.h"

cgt_point cgt_breakpoints_at(cgt_store *store, const GArray *line, cgt_game temperature)
{
    const cgt_point *points = (const void *)line->data;
    guint above = 0;
    while (above < line->len &&
           cgt_number_compare(store, points[above].temperature, temperature) < 0)
        above++;
    if (above == 0)
        return points[0];
    cgt_point last = points[above - 1];
    if (above == line->len || points[above].value == last.value)
        return (cgt_point){temperature, last.value};
    cgt_game rise = cgt_number_add(store, temperature, cgt_negate(last.temperature));
    bool grows = cgt_number_compare(store, last.value, points[above].value) < 0;
    return (cgt_point){temperature,
                       cgt_number_add(store, last.value, grows ? rise : cgt_negate(rise))};
}
