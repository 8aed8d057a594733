// One board on a canvas: its rooms, their values, blockers, wasted squares and moves.
// Every colour is backed by a shape or a letter.
#pragma once

#include "src/report/draw/canvas.h"
#include "src/sum/survey.h"

#define AMZ_INK AMZ_RGB(0x1c1c1c)
#define AMZ_FAINT_INK AMZ_RGB(0x5f5f5f)
#define AMZ_MISTAKE_INK AMZ_RGB(0xc2271b)

typedef enum { AMZ_MARK_BEST, AMZ_MARK_PLAYED, AMZ_MARK_MISTAKE } amz_mark;

typedef struct {
    amz_move move;
    amz_mark mark;
} amz_marked_move;

typedef struct {
    const amz_survey *survey;
    size_t board;
    cgt_store *store;
    amz_marked_move moves[3];
    size_t move_count;
} amz_scene;

// The size of the drawing, coordinates included.
amz_point amz_scene_size(const amz_scene *scene);
void amz_scene_draw(const amz_scene *scene, amz_canvas *canvas, amz_point corner);

// The symbols that a scene can use.
typedef enum {
    AMZ_SYMBOL_BLACK_SQUARE,
    AMZ_SYMBOL_WHITE_SQUARE,
    AMZ_SYMBOL_BLOCKER,
    AMZ_SYMBOL_WASTED,
    AMZ_SYMBOL_BEST, // from here they are in the order of amz_mark, with Black's before White's
    AMZ_SYMBOL_WHITE_BEST,
    AMZ_SYMBOL_PLAYED,
    AMZ_SYMBOL_WHITE_PLAYED,
    AMZ_SYMBOL_MISTAKE,
    AMZ_SYMBOL_SHOT,
    AMZ_SYMBOL_WHITE_SHOT,
    AMZ_SYMBOL_COUNT,
} amz_symbol;

// A bit for each symbol in the scene.
unsigned amz_scene_symbols(const amz_scene *scene);

// Explains a set of symbols in rows of at most `width`, and returns their height. With a NULL
// canvas it only measures.
double amz_key_draw(unsigned symbols, amz_canvas *canvas, amz_point corner, double width);

amz_colour amz_room_tint(const amz_survey_room *room);

// A room's value, or else its mean or its bounds, written for the canvas. The caller frees it with
// g_free().
char *amz_room_value_text(const amz_survey_room *room, cgt_store *store, cgt_style style,
                          size_t max_length);
