#include "cgt/notation/describe.h"

#include "cgt/core/number.h"
#include "cgt/notation/breaks.h"
#include "cgt/notation/spelling.h"
#include "cgt/operators/operators.h"

// Words are not worth a long calculation: past these sizes they say less.
enum { MOST_SUBGAMES_TO_REDUCE = 20000, MOST_SUBGAMES_TO_WEIGH = 2000, LONGEST_WEIGHT = 40 };

static bool is_switch(cgt_store *store, cgt_game game)
{
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++)
        if (cgt_option_count(store, game, side) != 1 ||
            !cgt_is_number(store, cgt_option(store, game, side, 0)))
            return false;
    return true;
}

cgt_value_kind cgt_kind_of(cgt_store *store, cgt_game game)
{
    if (cgt_is_number(store, game))
        return cgt_is_integer(store, game) ? CGT_KIND_INTEGER : CGT_KIND_FRACTION;
    cgt_game stop = cgt_stop_of(store, game, CGT_LEFT);
    if (stop == cgt_stop_of(store, game, CGT_RIGHT))
        return stop == CGT_ZERO ? CGT_KIND_INFINITESIMAL : CGT_KIND_TEPID;
    return is_switch(store, game) ? CGT_KIND_SWITCH : CGT_KIND_HOT;
}

const char *cgt_kind_name(cgt_value_kind kind)
{
    static const char *const names[] = {
        [CGT_KIND_INTEGER] = "integer",
        [CGT_KIND_FRACTION] = "fraction",
        [CGT_KIND_INFINITESIMAL] = "infinitesimal",
        [CGT_KIND_TEPID] = "tepid",
        [CGT_KIND_SWITCH] = "switch",
        [CGT_KIND_HOT] = "hot",
    };
    return names[kind];
}

static void add_fact(GString *words, cgt_store *store, const char *lead, cgt_game value)
{
    g_autofree char *text = cgt_write(store, value, CGT_ASCII, LONGEST_WEIGHT);
    if (text)
        g_string_append_printf(words, "%s%s", lead, text);
}

static cgt_game weight_of_small_part(cgt_store *store, cgt_game game)
{
    if (cgt_count_subgames(store, game) > MOST_SUBGAMES_TO_WEIGH)
        return CGT_NONE;
    cgt_game small = cgt_subtract(store, game, cgt_stop_of(store, game, CGT_LEFT));
    return cgt_atomic_weight(store, small, NULL);
}

char *cgt_describe(cgt_thermometer *thermometer, cgt_game game)
{
    cgt_store *store = cgt_thermometer_store(thermometer);
    cgt_value_kind kind = cgt_kind_of(store, game);
    GString *words = g_string_new(kind == CGT_KIND_TEPID ? "" : cgt_kind_name(kind));
    if (kind == CGT_KIND_INFINITESIMAL) {
        add_fact(words, store, ", atomic weight ", weight_of_small_part(store, game));
    } else if (kind == CGT_KIND_TEPID) {
        add_fact(words, store, "", cgt_stop_of(store, game, CGT_LEFT));
        g_string_append(words, " plus an infinitesimal");
        add_fact(words, store, " of atomic weight ", weight_of_small_part(store, game));
    } else if (kind == CGT_KIND_SWITCH || kind == CGT_KIND_HOT) {
        add_fact(words, store, ", mean ", cgt_mean(thermometer, game));
        add_fact(words, store, ", temperature ", cgt_temperature(thermometer, game));
    }
    return g_string_free(words, false);
}

char *cgt_write_size(cgt_store *store, cgt_game game)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%zu", cgt_count_subgames(store, game));
    for (gssize at = (gssize)text->len - 3; at > 0; at -= 3)
        g_string_insert_c(text, at, ',');
    return g_string_free(g_string_append(text, " subgames"), false);
}

char *cgt_write_reduced(cgt_store *store, cgt_game game, cgt_style style, size_t max_length)
{
    if (cgt_stop_of(store, game, CGT_LEFT) != cgt_stop_of(store, game, CGT_RIGHT) &&
        cgt_count_subgames(store, game) > MOST_SUBGAMES_TO_REDUCE)
        return NULL;
    cgt_game reduced = cgt_reduced_form(store, game);
    return reduced == game ? NULL : cgt_write(store, reduced, style, max_length);
}

char *cgt_write_brief(cgt_store *store, cgt_game game, cgt_style style, size_t max_length)
{
    char *whole = cgt_write(store, game, style, max_length);
    if (whole)
        return whole;
    const char *open = style == CGT_LATEX ? "\\mbox{" : "", *close = *open ? "}" : "";
    g_autofree char *reduced = cgt_write_reduced(store, game, style, max_length);
    if (reduced)
        return g_strdup_printf("%s + %sinfinitesimal%s", reduced, open, close);
    g_autofree char *size = cgt_write_size(store, game);
    return g_strdup_printf("%s(%s)%s", open, size, close);
}

char *cgt_write_breakpoints(const cgt_store *store, const GArray *points, cgt_style style)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < points->len; i++) {
        cgt_point point = g_array_index(points, cgt_point, i);
        cgt_append_separator(text, i ? " " : "", style);
        g_string_append_c(text, '(');
        cgt_spell_number(text, store, point.value, style);
        g_string_append_c(text, ',');
        cgt_spell_number(text, store, point.temperature, style);
        g_string_append_c(text, ')');
    }
    return g_string_free(text, false);
}
