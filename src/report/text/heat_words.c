#include "src/report/text/heat_words.h"

#include "src/sum/hottest.h"

char *amz_words_span(cgt_store *store, cgt_span span, cgt_style style)
{
    g_autofree char *least = cgt_write(store, span.min, style, CGT_MAX_TEXT);
    if (span.min == span.max)
        return g_steal_pointer(&least);
    g_autofree char *most = cgt_write(store, span.max, style, CGT_MAX_TEXT);
    return g_strdup_printf("%s to %s", least, most);
}

char *amz_words_about(double guess)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strconcat("about ", g_ascii_formatd(digits, sizeof digits, "%g", guess), NULL);
}

bool amz_mean_is_estimated(const amz_room_facts *facts)
{
    return amz_known_mean(facts) == CGT_NONE;
}

bool amz_temperature_is_estimated(const amz_room_facts *facts, const cgt_store *store)
{
    return cgt_span_value(facts->spans.temperature) == CGT_NONE &&
           !cgt_spans_are_not_hot(store, &facts->spans);
}

char *amz_words_mean(const amz_room_facts *facts, cgt_store *store, cgt_style style)
{
    return amz_mean_is_estimated(facts) ? amz_words_about(amz_guess_of(facts, store).mean)
                                        : amz_words_span(store, facts->spans.mean, style);
}

char *amz_words_temperature(const amz_room_facts *facts, cgt_store *store, cgt_style style)
{
    cgt_span span = facts->spans.temperature;
    if (amz_temperature_is_estimated(facts, store))
        return amz_words_about(amz_guess_of(facts, store).temperature);
    return span.min == span.max ? amz_words_span(store, span, style) : g_strdup("0 or less");
}

// Takes over `range`.
static void add_range(GString *text, const char *name, char *range)
{
    g_string_append_printf(text, "%s %s %s", text->len ? "," : "estimated; proved:", name, range);
    g_free(range);
}

char *amz_words_proved_ranges(const amz_room_facts *facts, cgt_store *store)
{
    GString *text = g_string_new(NULL);
    if (facts->value == CGT_NONE && !amz_range_is_telling(facts->bounds))
        add_range(text, "value", g_strdup_printf("%d to %d", facts->bounds.min, facts->bounds.max));
    if (amz_mean_is_estimated(facts))
        add_range(text, "mean", amz_words_span(store, facts->spans.mean, CGT_ASCII));
    if (amz_temperature_is_estimated(facts, store))
        add_range(text, "temperature", amz_words_span(store, facts->spans.temperature, CGT_ASCII));
    return g_string_free(text, text->len == 0);
}

char *amz_words_hottest(const amz_survey *survey, const cgt_store *store)
{
    amz_hottest hottest = amz_find_hottest(survey, store);
    if (!hottest.room || !hottest.has_rival)
        return NULL;
    const char *label = hottest.room->label.text;
    if (!hottest.is_proved)
        return g_strdup_printf("Estimate, not proved: the hottest room is %s.", label);
    return hottest.may_tie ? g_strdup_printf("No room is hotter than %s.", label)
                           : g_strdup_printf("The hottest room is %s.", label);
}
