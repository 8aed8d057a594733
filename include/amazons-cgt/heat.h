// Means, temperatures and thermographs of positions, which reach much larger rooms than values do.
//
// Its values belong to the context, as in value.h.
#pragma once

#include <amazons-cgt/analysis.h>

G_BEGIN_DECLS

// Two numbers, proved to lie on either side of a third. They are the same pointer if it is exact.
typedef struct {
    const amazons_value *min, *max;
} amazons_range;

// Only the library makes one, and a later version may add fields at the end.
typedef struct {
    amazons_range mean, temperature;
    amazons_range stops[2]; // by the side that moves first

    // Not proved, but inside the ranges.
    double estimated_mean, estimated_temperature;

    // By side, as amazons_value_wall() gives them, except that they may start at temperature 0.
    // There are none until the temperature and both walls are exact.
    amazons_point *walls[2];
    size_t wall_lengths[2];

    const amazons_value *value; // or NULL
} amazons_heat;

// Chooses the method itself. It ends when the walls are exact, after giving the value a few seconds
// more; or at a limit, with what is known by then. NULL with AMAZONS_ERROR_INPUT if a room is past
// the size limit, or as amazons_solve() is.
amazons_heat *amazons_position_heat(amazons_context *context, const amazons_position *position,
                                    GError **error);

// What an analysis has learned of one of its rooms. Never NULL.
amazons_heat *amazons_analysis_room_heat(const amazons_analysis *analysis, size_t room);

// NULL is allowed.
void amazons_heat_free(amazons_heat *heat);

G_END_DECLS
