#include "cgt/notation/write.h"

#include "cgt/core/walk.h"
#include "cgt/notation/breaks.h"
#include "cgt/notation/outline.h"
#include "cgt/notation/spelling.h"

// In the shared form, a subgame this far above the last named one gets a name too.
enum { NAME_EVERY = 32 };

typedef struct {
    cgt_store *store;
    cgt_style style;
    const cgt_spelling *spelling;
    cgt_outline outline;
    cgt_memo names; // from a game to the number in its name
    cgt_memo bars;  // from a game to count_bars()
    GString *text;
    size_t limit; // writing stops once the text is longer
} writer;

static void writer_init(writer *out, cgt_store *store, cgt_game game)
{
    cgt_memo empty = {.budget = cgt_store_budget(store)};
    *out = (writer){.store = store, .names = empty, .bars = empty, .text = g_string_new(NULL)};
    cgt_outline_init(&out->outline, store);
    cgt_outline_add(&out->outline, game);
}

static void writer_start(writer *out, cgt_style style, size_t limit)
{
    out->style = style;
    out->spelling = cgt_spelling_of(style);
    out->limit = limit;
    g_string_truncate(out->text, 0);
}

static char *writer_finish(writer *out, bool keep)
{
    cgt_outline_clear(&out->outline);
    cgt_memo_clear(&out->names);
    cgt_memo_clear(&out->bars);
    return g_string_free(out->text, !keep);
}

static void put(writer *out, const char *text)
{
    g_string_append(out->text, text);
}

static cgt_game tiny_subscript(cgt_store *store, cgt_form form)
{
    cgt_game gap = cgt_subtract(store, form.number, form.threat);
    return form.side == CGT_LEFT ? gap : cgt_negate(gap);
}

// The entry as it is to be written. A tiny whose subscript the budget denies falls back on braces.
static cgt_entry entry_of(const writer *out, cgt_game game)
{
    cgt_entry entry = *cgt_outline_find(&out->outline, game);
    if (entry.form.kind == CGT_FORM_TINY && tiny_subscript(out->store, entry.form) == CGT_NONE)
        entry.form.kind = CGT_FORM_BRACES;
    return entry;
}

static bool needs_braces(const writer *out, cgt_game game)
{
    return !cgt_memo_get(&out->names, game) && entry_of(out, game).form.kind == CGT_FORM_BRACES;
}

// How many bars part a game's sides: one more than in any option that has dropped its braces.
static int count_bars(writer *out, cgt_game game)
{
    int bars = (int)cgt_memo_get(&out->bars, game);
    if (bars)
        return bars;
    const cgt_entry *entry = cgt_outline_find(&out->outline, game);
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        cgt_game option = cgt_outline_option(&out->outline, entry, side, 0);
        if (entry->count[side] == 1 && needs_braces(out, option)) {
            int inner = count_bars(out, option) % CGT_MAX_BARS;
            bars = MAX(bars, inner);
        }
    }
    cgt_memo_set(&out->bars, game, (uint32_t)bars + 1);
    return bars + 1;
}

static void write_game(writer *out, cgt_game game);

static void write_list(writer *out, const cgt_entry *entry, cgt_side side)
{
    for (uint32_t i = 0; i < entry->count[side] && out->text->len <= out->limit; i++) {
        if (i)
            cgt_append_separator(out->text, ",", out->style);
        write_game(out, cgt_outline_option(&out->outline, entry, side, i));
    }
}

static void write_sides(writer *out, const cgt_entry *entry)
{
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        if (side == CGT_RIGHT)
            put(out, out->spelling->bars[count_bars(out, entry->game) - 1]);
        cgt_game first = cgt_outline_option(&out->outline, entry, side, 0);
        if (entry->count[side] == 1 && needs_braces(out, first) &&
            count_bars(out, first) < CGT_MAX_BARS) {
            cgt_entry inner = entry_of(out, first);
            write_sides(out, &inner);
        } else {
            write_list(out, entry, side);
        }
    }
}

static cgt_brackets brackets_after_plus_minus(const writer *out, const cgt_entry *entry)
{
    if (entry->count[CGT_LEFT] > 1)
        return out->spelling->braces;
    cgt_game option = cgt_outline_option(&out->outline, entry, CGT_LEFT, 0);
    if (cgt_is_number(out->store, option) || cgt_memo_get(&out->names, option) ||
        needs_braces(out, option))
        return (cgt_brackets){"", ""};
    return (cgt_brackets){"(", ")"};
}

static void write_plus_minus(writer *out, const cgt_entry *entry)
{
    cgt_brackets around = brackets_after_plus_minus(out, entry);
    put(out, out->spelling->plus_minus);
    put(out, around.open);
    write_list(out, entry, CGT_LEFT);
    put(out, around.close);
}

static void write_tiny(writer *out, cgt_form form)
{
    if (form.number != CGT_ZERO)
        cgt_spell_number(out->text, out->store, form.number, out->style);
    cgt_game subscript = tiny_subscript(out->store, form);
    cgt_outline_add(&out->outline, subscript);
    put(out, out->spelling->tiny[form.side]);
    write_game(out, subscript);
    put(out, out->spelling->tiny_close);
}

static void write_name(writer *out, uint32_t name)
{
    cgt_brackets around = out->spelling->name;
    g_string_append_printf(out->text, "%s%u%s", around.open, name, around.close);
}

static void write_body(writer *out, cgt_game game)
{
    cgt_entry entry = entry_of(out, game);
    if (cgt_form_is_atom(entry.form)) {
        cgt_spell_atom(out->text, out->store, entry.form, out->style);
    } else if (entry.form.kind == CGT_FORM_PLUS_MINUS) {
        write_plus_minus(out, &entry);
    } else if (entry.form.kind == CGT_FORM_TINY) {
        write_tiny(out, entry.form);
    } else {
        put(out, out->spelling->braces.open);
        write_sides(out, &entry);
        put(out, out->spelling->braces.close);
    }
}

static void write_game(writer *out, cgt_game game)
{
    uint32_t name = cgt_memo_get(&out->names, game);
    if (name)
        write_name(out, name);
    else
        write_body(out, game);
}

// Spends `room` on a lower bound of the length: a character for each atom, comma and bar.
static bool may_fit(cgt_store *store, cgt_game game, size_t *room, int depth)
{
    if (*room == 0 || depth > CGT_MAX_NESTING)
        return false;
    --*room;
    cgt_form form = cgt_form_of(store, game);
    if (cgt_form_is_atom(form))
        return true;
    if (form.kind == CGT_FORM_TINY)
        return may_fit(store, form.threat, room, depth + 1);
    cgt_side last = form.kind == CGT_FORM_PLUS_MINUS ? CGT_LEFT : CGT_RIGHT;
    for (cgt_side side = CGT_LEFT; side <= last; side++) {
        size_t count = cgt_option_count(store, game, side);
        *room -= MIN(*room, count - 1);
        for (size_t i = 0; i < count; i++)
            if (!may_fit(store, cgt_option(store, game, side, i), room, depth + 1))
                return false;
    }
    return true;
}

char *cgt_write(cgt_store *store, cgt_game game, cgt_style style, size_t max_length)
{
    if (game == CGT_NONE)
        return NULL;
    if (cgt_as_nus(store, game, NULL)) {
        GString *text = g_string_new(NULL);
        cgt_spell_atom(text, store, cgt_form_of(store, game), style);
        return g_string_free(text, false);
    }
    size_t room = max_length;
    if (!may_fit(store, game, &room, 0))
        return NULL;

    writer out;
    writer_init(&out, store, game);
    writer_start(&out, CGT_ASCII, max_length);
    write_game(&out, game);
    bool fits = out.text->len <= max_length;
    if (fits && style != CGT_ASCII) {
        writer_start(&out, style, SIZE_MAX);
        write_game(&out, game);
    }
    return writer_finish(&out, fits);
}

// The games that a game's own text holds, in order: the next is CGT_NONE after the last.
static cgt_game written_part(writer *out, cgt_game game, size_t index)
{
    cgt_entry entry = entry_of(out, game);
    if (entry.form.kind == CGT_FORM_TINY) {
        cgt_game subscript = index ? CGT_NONE : tiny_subscript(out->store, entry.form);
        cgt_outline_add(&out->outline, subscript);
        return subscript;
    }
    if (index < entry.count[CGT_LEFT])
        return cgt_outline_option(&out->outline, &entry, CGT_LEFT, index);
    index -= entry.count[CGT_LEFT];
    if (entry.form.kind == CGT_FORM_PLUS_MINUS || index >= entry.count[CGT_RIGHT])
        return CGT_NONE;
    return cgt_outline_option(&out->outline, &entry, CGT_RIGHT, index);
}

// Lists what the text holds, atoms apart, each game after its parts, and counts their uses.
static GArray *list_parts(writer *out, cgt_game game, cgt_memo *uses)
{
    typedef struct {
        cgt_game game;
        size_t next;
    } visit;
    GArray *order = g_array_new(false, false, sizeof(cgt_game));
    g_autoptr(GArray) path = g_array_new(false, false, sizeof(visit));
    g_array_append_vals(path, &(visit){game, 0}, 1);
    while (path->len) {
        visit *top = &g_array_index(path, visit, path->len - 1);
        cgt_game part = written_part(out, top->game, top->next++);
        if (part == CGT_NONE) {
            g_array_append_val(order, top->game);
            g_array_set_size(path, path->len - 1);
        } else if (!cgt_form_is_atom(cgt_outline_find(&out->outline, part)->form)) {
            uint32_t earlier = cgt_memo_get(uses, part);
            cgt_memo_set(uses, part, earlier + 1);
            if (!earlier)
                g_array_append_vals(path, &(visit){part, 0}, 1);
        }
    }
    return order;
}

// How deep a game's text nests, from the heights of its parts that have no name.
static uint32_t height_of(writer *out, cgt_game game, const cgt_memo *heights)
{
    uint32_t height = 0;
    cgt_game part;
    for (size_t i = 0; (part = written_part(out, game, i)) != CGT_NONE; i++)
        height = MAX(height, cgt_memo_get(heights, part));
    return height + 1;
}

char *cgt_write_shared(cgt_store *store, cgt_game game, cgt_style style)
{
    if (game == CGT_NONE)
        return NULL;
    cgt_budget *budget = cgt_store_budget(store);
    g_auto(cgt_memo) uses = {.budget = budget};
    g_auto(cgt_memo) heights = {.budget = budget};
    writer out;
    writer_init(&out, store, game);
    writer_start(&out, style, SIZE_MAX);
    g_autoptr(GArray) order = list_parts(&out, game, &uses);
    for (guint i = 0; i + 1 < order->len; i++) {
        if (!cgt_budget_ok(budget))
            return writer_finish(&out, false);
        cgt_game part = g_array_index(order, cgt_game, i);
        uint32_t height = height_of(&out, part, &heights);
        if (cgt_memo_get(&uses, part) == 1 && height < NAME_EVERY) {
            cgt_memo_set(&heights, part, height);
            continue;
        }
        uint32_t name = (uint32_t)out.names.count + 1;
        write_name(&out, name);
        put(&out, ":=");
        write_body(&out, part);
        put(&out, ";");
        cgt_memo_set(&out.names, part, name);
    }
    write_body(&out, game);
    return writer_finish(&out, true);
}

size_t cgt_count_subgames(cgt_store *store, cgt_game game)
{
    g_autoptr(GArray) subgames = cgt_subgames(store, game, cgt_leaf_is_nus, store);
    return subgames->len;
}

void cgt_sort_games(cgt_store *store, cgt_game *games, size_t count)
{
    if (count < 2)
        return;
    g_auto(cgt_outline) outline;
    cgt_outline_init(&outline, store);
    for (size_t i = 0; i < count; i++)
        cgt_outline_add(&outline, games[i]);
    cgt_outline_sort(&outline, games, count);
}
