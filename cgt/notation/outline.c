#include "cgt/notation/outline.h"

#include "cgt/core/number.h"
#include "cgt/core/walk.h"

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

typedef enum { NUMBER, NIMBER, UPTIMAL, OTHER } rank;

static rank rank_of(cgt_form form)
{
    if (!cgt_form_is_atom(form))
        return OTHER;
    if (form.count)
        return UPTIMAL;
    if (!form.nimber)
        return NUMBER;
    return form.number == CGT_ZERO ? NIMBER : UPTIMAL;
}

static int atomic_weight(cgt_form form)
{
    int weight = form.kind == CGT_FORM_UPS ? (int)form.count : form.kind == CGT_FORM_POWER_SUM;
    return weight * cgt_side_sign(form.side);
}

static int compare_atoms(const cgt_store *store, cgt_form a, cgt_form b)
{
    if (a.number != b.number)
        return cgt_number_compare(store, a.number, b.number);
    const int keys[] = {COMPARE(atomic_weight(a), atomic_weight(b)), COMPARE(a.count, b.count),
                        COMPARE(b.side, a.side)};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (keys[i])
            return keys[i];
    return COMPARE(a.nimber, b.nimber);
}

// Orders two games by the length of a list of options, or replaces them by the first options in
// which they differ and returns 0.
static int descend(const cgt_outline *outline, const cgt_entry **a, const cgt_entry **b)
{
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        uint32_t a_count = (*a)->count[side], b_count = (*b)->count[side];
        for (uint32_t i = 0; i < MIN(a_count, b_count); i++) {
            cgt_game a_option = cgt_outline_option(outline, *a, side, i);
            cgt_game b_option = cgt_outline_option(outline, *b, side, i);
            if (a_option != b_option) {
                *a = cgt_outline_find(outline, a_option);
                *b = cgt_outline_find(outline, b_option);
                return 0;
            }
        }
        if (a_count != b_count)
            return COMPARE(a_count, b_count);
    }
    g_assert_not_reached();
}

static int compare_games(const void *first, const void *second, void *context)
{
    const cgt_outline *outline = context;
    const cgt_entry *a = cgt_outline_find(outline, *(const cgt_game *)first);
    const cgt_entry *b = cgt_outline_find(outline, *(const cgt_game *)second);
    int order = 0;
    while (!order && a != b) {
        rank a_rank = rank_of(a->form), b_rank = rank_of(b->form);
        if (a_rank != b_rank)
            return COMPARE(a_rank, b_rank);
        if (a_rank != OTHER)
            return compare_atoms(outline->store, a->form, b->form);
        order = descend(outline, &a, &b);
    }
    return order;
}

void cgt_outline_sort(const cgt_outline *outline, cgt_game *games, size_t count)
{
    if (count > 1)
        g_qsort_with_data(games, (int)count, sizeof *games, compare_games, (void *)outline);
}

static bool is_known_or_atom(void *context, cgt_game game)
{
    const cgt_outline *outline = context;
    return cgt_memo_get(&outline->places, game) ||
           cgt_form_is_atom(cgt_form_of(outline->store, game));
}

static void add_options(cgt_outline *outline, cgt_entry *entry, cgt_side side)
{
    entry->start[side] = outline->options->len;
    entry->count[side] = (uint32_t)cgt_option_count(outline->store, entry->game, side);
    g_array_set_size(outline->options, entry->start[side] + entry->count[side]);
    cgt_game *options = &g_array_index(outline->options, cgt_game, entry->start[side]);
    for (size_t i = 0; i < entry->count[side]; i++)
        options[i] = cgt_option(outline->store, entry->game, side, i);
    cgt_outline_sort(outline, options, entry->count[side]);
}

void cgt_outline_add(cgt_outline *outline, cgt_game game)
{
    g_autoptr(GArray) order = cgt_subgames(outline->store, game, is_known_or_atom, outline);
    for (guint i = 0; i < order->len; i++) {
        cgt_entry entry = {.game = g_array_index(order, cgt_game, i)};
        if (cgt_memo_get(&outline->places, entry.game))
            continue;
        entry.form = cgt_form_of(outline->store, entry.game);
        if (!cgt_form_is_atom(entry.form))
            for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++)
                add_options(outline, &entry, side);
        g_array_append_val(outline->entries, entry);
        cgt_memo_set(&outline->places, entry.game, outline->entries->len);
    }
}

void cgt_outline_init(cgt_outline *outline, cgt_store *store)
{
    *outline = (cgt_outline){.store = store,
                             .entries = g_array_new(false, false, sizeof(cgt_entry)),
                             .options = g_array_new(false, false, sizeof(cgt_game)),
                             .places = {.budget = cgt_store_budget(store)}};
}

void cgt_outline_clear(cgt_outline *outline)
{
    g_array_unref(outline->entries);
    g_array_unref(outline->options);
    cgt_memo_clear(&outline->places);
}
