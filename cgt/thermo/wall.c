#include "cgt/thermo/wall.h"

static bool below(const cgt_store *store, cgt_game a, cgt_game b)
{
    return a != b && cgt_number_compare(store, a, b) < 0;
}

static cgt_game least(const cgt_store *store, cgt_game a, cgt_game b)
{
    return below(store, a, b) ? a : b;
}

static cgt_game greatest(const cgt_store *store, cgt_game a, cgt_game b)
{
    return below(store, a, b) ? b : a;
}

static cgt_game minus(cgt_store *store, cgt_game a, cgt_game b)
{
    return cgt_number_add(store, a, cgt_negate(b));
}

static bool corner_covers(const cgt_store *store, cgt_corner high, cgt_corner low)
{
    return !below(store, high.level, low.level) &&
           (high.intercept == CGT_NONE || !below(store, high.intercept, low.intercept));
}

bool cgt_line_covers(const cgt_store *store, cgt_line line, cgt_corner corner)
{
    for (size_t i = 0; i < line.count; i++)
        if (corner_covers(store, line.corners[i], corner))
            return true;
    return false;
}

static void add_corner(const cgt_store *store, GArray *scaffold, cgt_corner corner)
{
    cgt_line line = cgt_line_of(scaffold);
    guint start = 0;
    while (start < line.count && below(store, corner.level, line.corners[start].level))
        start++;
    guint end = start;
    while (end < line.count && corner_covers(store, corner, line.corners[end]))
        end++;
    // Only the neighbours can cover it.
    if ((start > 0 && corner_covers(store, line.corners[start - 1], corner)) ||
        (end < line.count && corner_covers(store, line.corners[end], corner)))
        return;
    if (end > start)
        g_array_remove_range(scaffold, start, end - start);
    g_array_insert_val(scaffold, start, corner);
}

// Negating a wall turns its inner angles into corners.
void cgt_scaffold_add(cgt_store *store, GArray *scaffold, cgt_line wall, cgt_game floor)
{
    for (size_t i = 0; i < wall.count; i++) {
        cgt_game intercept = cgt_negate(wall.corners[i].level);
        cgt_game level =
            i ? cgt_negate(wall.corners[i - 1].intercept) : minus(store, intercept, floor);
        add_corner(store, scaffold, (cgt_corner){intercept, level});
    }
}

// The temperature at which a corner gives way to the next.
static cgt_game corner_end(cgt_store *store, cgt_line line, size_t index)
{
    return minus(store, line.corners[index].intercept, line.corners[index + 1].level);
}

static cgt_game corners_meet(cgt_store *store, cgt_corner a, cgt_corner b, cgt_game floor)
{
    if (!below(store, cgt_negate(a.level), b.level))
        return floor;
    cgt_game both_sloping = cgt_number_half(store, cgt_number_add(store, a.intercept, b.intercept));
    cgt_game one_sloping = least(store, cgt_number_add(store, a.intercept, b.level),
                                 cgt_number_add(store, b.intercept, a.level));
    return least(store, both_sloping, one_sloping);
}

// No pair of corners meets later than the scaffolds do, and the pair in force meets just then.
cgt_game cgt_scaffolds_meet(cgt_store *store, const cgt_line scaffolds[2], cgt_game floor)
{
    cgt_line a = scaffolds[0], b = scaffolds[1];
    cgt_game latest = floor;
    for (size_t i = 0, j = 0;;) {
        latest = greatest(store, latest, corners_meet(store, a.corners[i], b.corners[j], floor));
        bool a_done = i + 1 == a.count, b_done = j + 1 == b.count;
        if (a_done && b_done)
            return latest;
        if (b_done || (!a_done && below(store, corner_end(store, a, i), corner_end(store, b, j))))
            i++;
        else
            j++;
    }
}

void cgt_wall_set(cgt_store *store, GArray *wall, cgt_line scaffold, cgt_game mean, cgt_game floor)
{
    g_array_set_size(wall, 0);
    for (size_t i = 0; i < scaffold.count && below(store, mean, scaffold.corners[i].level); i++)
        g_array_append_val(wall, scaffold.corners[i]);
    cgt_corner mast = {CGT_NONE, mean};
    g_array_append_val(wall, mast);

    guint spent = 0;
    while (spent + 1 < wall->len &&
           !below(store, floor, corner_end(store, cgt_line_of(wall), spent)))
        spent++;
    if (spent)
        g_array_remove_range(wall, 0, spent);
}

cgt_game cgt_line_at(cgt_store *store, cgt_line line, cgt_game temperature)
{
    size_t i = 0;
    while (i + 1 < line.count && below(store, corner_end(store, line, i), temperature))
        i++;
    cgt_corner corner = line.corners[i];
    if (corner.intercept == CGT_NONE)
        return corner.level;
    return least(store, corner.level, minus(store, corner.intercept, temperature));
}

GArray *cgt_line_bends(cgt_store *store, cgt_line line, cgt_game floor)
{
    GArray *bends = g_array_new(false, false, sizeof(cgt_game));
    for (size_t i = 0; i < line.count && line.corners[i].intercept != CGT_NONE; i++) {
        cgt_game start = minus(store, line.corners[i].intercept, line.corners[i].level);
        cgt_game end = i + 1 < line.count ? corner_end(store, line, i) : floor;
        if (below(store, floor, start))
            g_array_append_val(bends, start);
        if (below(store, floor, end))
            g_array_append_val(bends, end);
    }
    return bends;
}
