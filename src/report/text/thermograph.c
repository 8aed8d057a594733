#include "src/report/text/thermograph.h"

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

// Frees `text`.
static void add_row(GString *report, const char *name, char *text)
{
    g_string_append_printf(report, "%-16s%s\n", name, *text ? text : "none");
    g_free(text);
}

char *amz_thermograph_text(cgt_store *store, cgt_game game, const cgt_thermograph *graph,
                           bool scaffolds, cgt_style style)
{
    const size_t readable = 62;
    GString *report = g_string_new(NULL);
    add_row(report, "value", cgt_write_brief(store, game, style, readable));
    add_row(report, "mean", cgt_write(store, graph->mean, style, CGT_MAX_TEXT));
    add_row(report, "temperature", cgt_write(store, graph->temperature, style, CGT_MAX_TEXT));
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
