// The reports of report.h.
#include "src/api/value.h"
#include "src/formats/writer.h"
#include "src/report/draw/analysis_picture.h"
#include "src/report/draw/bare_board.h"
#include "src/report/draw/plot.h"
#include "src/report/json/analysis_json.h"
#include "src/report/review/review_json.h"
#include "src/report/review/review_text.h"
#include "src/report/text/analysis_text.h"

_Static_assert((int)AMAZONS_SVG == (int)AMZ_SVG && (int)AMAZONS_TIKZ == (int)AMZ_TIKZ,
               "picture formats pass through the interface unchanged");

char *amazons_position_to_diagram(const amazons_position *position)
{
    return amz_write_diagrams(amz_position_sum(position));
}

char *amazons_position_draw(const amazons_position *position, amazons_picture format)
{
    return amz_bare_picture(amz_position_sum(position), (amz_picture_format)format);
}

char *amazons_value_to_latex(const amazons_value *value, GError **error)
{
    return amz_value_in_style(value, CGT_LATEX, error);
}

char *amazons_walls_draw(amazons_point *const walls[2], const size_t lengths[2],
                         amazons_picture format)
{
    amazons_point foot = walls[CGT_LEFT][lengths[CGT_LEFT] - 1];
    cgt_thermograph graph = {.mean = foot.value->game, .temperature = foot.temperature->game};
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        graph.walls[side] = g_array_new(false, false, sizeof(cgt_point));
        for (const amazons_point *at = walls[side]; at < walls[side] + lengths[side]; at++)
            g_array_append_vals(graph.walls[side],
                                &(cgt_point){at->temperature->game, at->value->game}, 1);
    }
    amz_plot plot = {.store = foot.value->context->store,
                     .graphs = (const cgt_thermograph *[]){&graph},
                     .count = 1};
    char *picture = amz_plot_picture(&plot, (amz_picture_format)format);
    g_array_unref(graph.walls[CGT_LEFT]);
    g_array_unref(graph.walls[CGT_RIGHT]);
    return picture;
}

static amz_report_context begin_report(const amazons_analysis *analysis)
{
    amazons_context_begin(analysis->context);
    return (amz_report_context){.thermometer = analysis->context->analyser->thermometer};
}

static char *end_report(const amazons_analysis *analysis, char *report)
{
    amazons_context_end(analysis->context);
    return report;
}

char *amazons_analysis_to_text(const amazons_analysis *analysis)
{
    amz_report_context context = begin_report(analysis);
    return end_report(analysis, amz_analysis_text(analysis->facts, &context));
}

char *amazons_analysis_to_json(const amazons_analysis *analysis)
{
    amz_report_context context = begin_report(analysis);
    return end_report(analysis, amz_json_text(amz_analysis_json(analysis->facts, &context)));
}

char *amazons_analysis_draw(const amazons_analysis *analysis, amazons_picture format)
{
    amz_report_context context = begin_report(analysis);
    return end_report(analysis,
                      amz_analysis_picture(analysis->facts, &context, (amz_picture_format)format));
}

char *amazons_review_to_text(const amazons_review *review, const amazons_record *record)
{
    return amz_review_text(review->facts, &(amz_report_context){.record = record});
}

char *amazons_review_to_json(const amazons_review *review, const amazons_record *record)
{
    return amz_json_text(amz_review_json(review->facts, record));
}
