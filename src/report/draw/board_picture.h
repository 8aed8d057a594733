// One board on a canvas: its rooms, their values, blockers, wasted squares and moves.
// Every colour is backed by a shape or a letter.
#pragma once

#include "src/report/draw/board_marks.h"
#include "src/sum/owners.h"
#include "src/sum/survey.h"

typedef struct {
    amz_move move;
    amz_mark mark;
} amz_marked_move;

typedef struct {
    const amz_survey *survey;
    size_t board;
    cgt_store *store;
    const GArray *owners; // of amz_owner, or NULL
    amz_marked_move moves[2];
    size_t move_count;
} amz_scene;

// The size of the drawing, coordinates included.
amz_point amz_scene_size(const amz_scene *scene);
void amz_scene_draw(const amz_scene *scene, amz_canvas *canvas, amz_point corner);

// A bit for each symbol in the scene.
unsigned amz_scene_symbols(const amz_scene *scene);

amz_colour amz_room_tint(const amz_survey_room *room);

// A room's value, or else its mean or its bounds, written for the canvas. The caller frees it with
// g_free().
char *amz_room_value_text(const amz_survey_room *room, cgt_store *store, cgt_style style,
                          size_t max_length);
