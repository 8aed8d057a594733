#include "src/report/text/thermograph.h"

#include "src/report/text/heat_words.h"
#include "src/report/text/value.h"

static json_t *line_json(const cgt_store *store, const GArray *points)
{
    json_t *line = json_array();
    for (guint i = 0; i < points->len; i++) {
        cgt_point point = g_array_index(points, cgt_point, i);
        json_array_append_new(line, json_pack("{so so}", "temperature",
                                              amz_number_json(store, point.temperature), "value",
                                              amz_number_json(store, point.value)));
    }
    return line;
}

json_t *amz_thermograph_json(cgt_store *store, const cgt_thermograph *graph, bool scaffolds)
{
    json_t *report = json_object();
    json_object_set_new(report, "mean", amz_number_json(store, graph->mean));
    json_object_set_new(report, "temperature", amz_number_json(store, graph->temperature));
    json_object_set_new(report, "left_wall", line_json(store, graph->walls[CGT_LEFT]));
    json_object_set_new(report, "right_wall", line_json(store, graph->walls[CGT_RIGHT]));
    if (scaffolds) {
        json_object_set_new(report, "left_scaffold", line_json(store, graph->scaffolds[CGT_LEFT]));
        json_object_set_new(report, "right_scaffold",
                            line_json(store, graph->scaffolds[CGT_RIGHT]));
    }
    return report;
}

static json_t *number_or_null(const cgt_store *store, cgt_game number)
{
    return number == CGT_NONE ? json_null() : amz_number_json(store, number);
}

json_t *amz_heat_json(cgt_store *store, const amz_room_facts *facts)
{
    const cgt_spans *spans = &facts->spans;
    amz_heat_guess guess = amz_guess_of(facts, store);
    cgt_game mean = amz_known_mean(facts), temperature = amz_known_temperature(facts);
    // clang-format off
    return json_pack("{so so so so so so so so so so}",
        "mean", number_or_null(store, mean),
        "temperature", number_or_null(store, temperature),
        "left_stop", number_or_null(store, cgt_span_value(spans->stops[CGT_LEFT])),
        "right_stop", number_or_null(store, cgt_span_value(spans->stops[CGT_RIGHT])),
        "mean_min", amz_number_json(store, spans->mean.min),
        "mean_max", amz_number_json(store, spans->mean.max),
        "temperature_min", amz_number_json(store, spans->temperature.min),
        "temperature_max", amz_number_json(store, spans->temperature.max),
        "estimated_mean", mean == CGT_NONE ? json_real(guess.mean) : json_null(),
        "estimated_temperature", temperature == CGT_NONE ? json_real(guess.temperature) : json_null());
    // clang-format on
}

// Frees `text`.
static void add_row(GString *report, const char *name, char *text)
{
    g_string_append_printf(report, "%-16s%s\n", name, *text ? text : "none");
    g_free(text);
}

// Frees `guess`.
static char *with_range(char *guess, cgt_store *store, cgt_span span, cgt_style style)
{
    g_autofree char *range = amz_words_span(store, span, style);
    char *text = g_strdup_printf("%s, not proved; it lies from %s", guess, range);
    g_free(guess);
    return text;
}

static void add_numbers(GString *report, cgt_store *store, const amz_room_facts *facts,
                        cgt_style style)
{
    const size_t readable = 62;
    add_row(report, "value",
            facts->value != CGT_NONE ? cgt_write_brief(store, facts->value, style, readable)
                                     : g_strdup_printf("not found; it lies from %d to %d",
                                                       facts->bounds.min, facts->bounds.max));
    char *mean = amz_words_mean(facts, store, style);
    add_row(report, "mean",
            amz_mean_is_estimated(facts) ? with_range(mean, store, facts->spans.mean, style)
                                         : mean);
    char *heat = amz_words_temperature(facts, store, style);
    add_row(report, "temperature",
            amz_temperature_is_estimated(facts, store)
                ? with_range(heat, store, facts->spans.temperature, style)
                : heat);
}

char *amz_thermograph_text(cgt_store *store, const amz_room_facts *facts, bool scaffolds,
                           cgt_style style)
{
    GString *report = g_string_new(NULL);
    add_numbers(report, store, facts, style);
    const cgt_thermograph *graph = facts->thermograph;
    if (!graph) {
        add_row(report, "left stop", amz_words_span(store, facts->spans.stops[CGT_LEFT], style));
        add_row(report, "right stop", amz_words_span(store, facts->spans.stops[CGT_RIGHT], style));
        return g_string_free(report, false);
    }
    add_row(report, "left wall", cgt_write_breakpoints(store, graph->walls[CGT_LEFT], style));
    add_row(report, "right wall", cgt_write_breakpoints(store, graph->walls[CGT_RIGHT], style));
    if (scaffolds) {
        add_row(report, "left scaffold",
                cgt_write_breakpoints(store, graph->scaffolds[CGT_LEFT], style));
        add_row(report, "right scaffold",
                cgt_write_breakpoints(store, graph->scaffolds[CGT_RIGHT], style));
    }
    return g_string_free(report, false);
}
