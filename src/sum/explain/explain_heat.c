// The scaffolds here are those of the moves on the board. Above the foot of the mast they can lie
// outside those of the canonical options, since a reversible move can be a large threat.
#include "src/sum/explain/explain_heat.h"

#include "cgt/core/number.h"

// One side's scaffold, as she sees it. Neither it nor any move's taxed wall bends between two of
// its points, or above the last but one.
typedef struct {
    cgt_thermometer *thermometer;
    cgt_store *store;
    cgt_side side;
    const GPtrArray *groups;
    GArray *points; // of cgt_point, rising from temperature 0
} scaffold;

static cgt_game minus(cgt_store *store, cgt_game a, cgt_game b)
{
    return cgt_number_add(store, a, cgt_negate(b));
}

cgt_game amz_taxed_wall(cgt_thermometer *thermometer, cgt_game value, cgt_side mover,
                        cgt_game temperature)
{
    cgt_game wall = cgt_wall_at(thermometer, value, cgt_opponent(mover), temperature);
    if (wall == CGT_NONE)
        return CGT_NONE;
    return minus(cgt_thermometer_store(thermometer), cgt_for_side(wall, mover), temperature);
}

static cgt_point point_at(const scaffold *line, guint index)
{
    return g_array_index(line->points, cgt_point, index);
}

static cgt_game wall_at(const scaffold *line, const amz_move_group *group, guint index)
{
    return amz_taxed_wall(line->thermometer, group->value, line->side,
                          point_at(line, index).temperature);
}

// The first point that is at least so hot, or the count of points.
static guint index_of(const scaffold *line, cgt_game temperature)
{
    guint index = 0;
    while (index < line->points->len &&
           cgt_number_compare(line->store, point_at(line, index).temperature, temperature) < 0)
        index++;
    return index;
}

// A temperature below 0, or one that has a point already, is passed over.
static bool add_point(scaffold *line, cgt_game temperature)
{
    guint index = index_of(line, temperature);
    if (cgt_number_compare(line->store, temperature, CGT_ZERO) < 0 ||
        (index < line->points->len && point_at(line, index).temperature == temperature))
        return true;
    cgt_point point = {temperature, CGT_NONE};
    for (guint i = 0; i < line->groups->len; i++) {
        cgt_game wall = amz_taxed_wall(line->thermometer, amz_group_at(line->groups, i)->value,
                                       line->side, temperature);
        if (wall == CGT_NONE)
            return false;
        if (i == 0 || cgt_number_compare(line->store, wall, point.value) > 0)
            point.value = wall;
    }
    g_array_insert_val(line->points, index, point);
    return true;
}

static bool measure_group(scaffold *line, amz_move_group *group)
{
    g_autoptr(cgt_thermograph) graph = cgt_thermograph_new(line->thermometer, group->value);
    if (!graph)
        return false;
    group->mean = graph->mean;
    group->temperature = graph->temperature;
    const GArray *wall = graph->walls[cgt_opponent(line->side)];
    for (guint i = 0; i < wall->len; i++)
        if (!add_point(line, g_array_index(wall, cgt_point, i).temperature))
            return false;
    return true;
}

static bool build_scaffold(scaffold *line, cgt_game room_temperature)
{
    cgt_store *store = line->store;
    bool ok = add_point(line, CGT_ZERO) && add_point(line, room_temperature);
    for (guint i = 0; ok && i < line->groups->len; i++)
        ok = measure_group(line, amz_group_at(line->groups, i));
    // Between bends each wall has slope -1 or 0, so the best of them falls, and then stays level.
    for (guint i = line->points->len; ok && i-- > 1;) {
        cgt_point low = point_at(line, i - 1), high = point_at(line, i);
        cgt_game fall = minus(store, low.value, high.value);
        ok = add_point(line, cgt_number_add(store, low.temperature, fall));
    }
    return ok &&
           add_point(line, cgt_number_add(store, point_at(line, line->points->len - 1).temperature,
                                          cgt_integer(store, 1)));
}

static void set_best_ranges(const scaffold *line, amz_move_group *group)
{
    GArray *ranges = group->best_at;
    bool was_best = false;
    for (guint i = 0; i < line->points->len; i++) {
        cgt_point point = point_at(line, i);
        bool is_best = wall_at(line, group, i) == point.value;
        if (is_best && !was_best)
            g_array_append_vals(ranges, &(amz_heat_range){point.temperature, CGT_NONE}, 1);
        if (is_best)
            g_array_index(ranges, amz_heat_range, ranges->len - 1).to =
                i + 1 < line->points->len ? point.temperature : CGT_NONE;
        was_best = is_best;
    }
}

// A taxed wall is upright where the tax is paid as often by each side, and so where the opponent
// has the last move of the exchange.
static void set_tempo(const scaffold *line, amz_move_group *group, guint foot, bool takes_sente)
{
    guint top = foot;
    while (top + 1 < line->points->len &&
           wall_at(line, group, top + 1) == wall_at(line, group, top))
        top++;
    group->tempo = top > foot ? AMZ_SENTE : takes_sente ? AMZ_REVERSE_SENTE : AMZ_GOTE;
    group->sente_until = top > foot ? point_at(line, top).temperature : CGT_NONE;
}

// Whether the room is sente for this side: her scaffold is upright on both sides of the foot of the
// mast. At temperature 0 there is no lower side, so each of her best moves must be sente.
static bool has_sente(const scaffold *line, cgt_game room_temperature)
{
    guint foot = index_of(line, room_temperature);
    cgt_game mean = point_at(line, foot).value;
    if (foot)
        return point_at(line, foot - 1).value == mean && point_at(line, foot + 1).value == mean;
    for (guint i = 0; i < line->groups->len; i++) {
        const amz_move_group *group = amz_group_at(line->groups, i);
        if (group->role != AMZ_ROLE_DOMINATED && wall_at(line, group, 0) == mean &&
            wall_at(line, group, 1) != mean)
            return false;
    }
    return true;
}

static void judge_moves(const scaffold lines[2], const amz_explained_room *room, cgt_side side)
{
    const scaffold *line = &lines[side];
    cgt_game temperature = room->graph->temperature;
    // Both sides have moves in any game but a number.
    bool has_tempo = !cgt_is_number(line->store, room->value);
    bool takes_sente = has_tempo && has_sente(&lines[cgt_opponent(side)], temperature);
    for (guint i = 0; i < line->groups->len; i++) {
        set_best_ranges(line, amz_group_at(line->groups, i));
        if (has_tempo)
            set_tempo(line, amz_group_at(line->groups, i), index_of(line, temperature),
                      takes_sente);
    }
}

bool amz_find_heat(cgt_thermometer *thermometer, amz_explained_room *room)
{
    room->graph = cgt_thermograph_new(thermometer, room->value);
    if (!room->graph)
        return false;
    cgt_store *store = cgt_thermometer_store(thermometer);
    cgt_game temperature = room->graph->temperature;
    scaffold lines[2];
    bool ok = true;
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        lines[side] = (scaffold){thermometer, store, side, room->sides[side].groups,
                                 g_array_new(false, false, sizeof(cgt_point))};
        ok = ok && (!lines[side].groups->len || build_scaffold(&lines[side], temperature));
    }
    for (cgt_side side = AMZ_BLACK; ok && side <= AMZ_WHITE; side++)
        judge_moves(lines, room, side);
    g_array_unref(lines[AMZ_BLACK].points);
    g_array_unref(lines[AMZ_WHITE].points);
    return ok;
}
