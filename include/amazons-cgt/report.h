// Results as the amazons command writes them: text, JSON of one line, and pictures.
//
// The caller frees each string with g_free(). Putting a value into words is work for its context,
// and what the limits leave unknown goes unsaid.
#pragma once

#include <amazons-cgt/analysis.h>
#include <amazons-cgt/review.h>

G_BEGIN_DECLS

typedef enum { AMAZONS_SVG, AMAZONS_TIKZ } amazons_picture;

// A diagram with labelled ranks and files, which reads back as the position's boards.
char *amazons_position_to_diagram(const amazons_position *position);

// The bare squares and amazons.
char *amazons_position_draw(const amazons_position *position, amazons_picture format);

// For LaTeX's math mode, without the dollars. It fails as amazons_value_to_string() does.
char *amazons_value_to_latex(const amazons_value *value, GError **error);

// A thermograph, from both walls as amazons_value_wall() or an amazons_heat gives them, by side.
char *amazons_walls_draw(amazons_point *const walls[2], const size_t lengths[2],
                         amazons_picture format);

char *amazons_analysis_to_text(const amazons_analysis *analysis);
char *amazons_analysis_to_json(const amazons_analysis *analysis);
char *amazons_analysis_draw(const amazons_analysis *analysis, amazons_picture format);

// The record gives them its title and its players.
char *amazons_review_to_text(const amazons_review *review, const amazons_record *record);
char *amazons_review_to_json(const amazons_review *review, const amazons_record *record);

G_END_DECLS
