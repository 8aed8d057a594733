// The grid on which a certificate lays a sum's boards, and its words for squares and positions.
// docs/certificates.md defines them.
#pragma once

#include "regions/board/cut.h"
#include "regions/board/position.h"

// The checker's limit.
#define AMZ_CERTIFICATE_SQUARES 4096

enum {
    AMZ_LETTER_EMPTY = '.',
    AMZ_LETTER_SPARE = ',',
    AMZ_LETTER_PROVER = 'p',
    AMZ_LETTER_DOOR = 'q',
    AMZ_LETTER_DEFENDER = 'd',
};

// It does not own the boards.
typedef struct {
    amz_sum sum;
    int width, height;
} amz_plan;

amz_plan amz_plan_of(amz_sum sum);

// False with CGT_ERROR_INPUT for a sum that no certificate can be written for.
bool amz_check_certifiable(amz_sum sum, GError **error);

int amz_plan_square(const amz_plan *plan, size_t board, amz_square square);

// Where a field's bits lie on the grid.
typedef struct {
    uint16_t squares[AMZ_ROOM_BITS];
    bool is_transposed;
} amz_field_map;

void amz_map_field(const amz_plan *plan, size_t board, amz_anchor anchor, const amz_room *field,
                   amz_field_map *map);

// A position in the making. It starts zeroed, and amz_sketch_take() leaves it so.
typedef struct {
    char letters[AMZ_CERTIFICATE_SQUARES];
    int first, end;
} amz_sketch;

void amz_sketch_square(amz_sketch *sketch, int square, char letter);
void amz_sketch_squares(amz_sketch *sketch, const amz_field_map *map, amz_bits squares,
                        char letter);

// Replaces the text by the position's.
void amz_sketch_take(amz_sketch *sketch, GString *text);

// Those of a field's squares that a position's text marks as spare.
amz_bits amz_spare_in(const char *position, const amz_field_map *map, amz_bits squares);

// Appends one letter, unless it is 0, and then a number.
void amz_append_number(GString *text, char before, int number);

// " 5-6/7", with no arrow if that is negative.
void amz_append_squares(GString *text, int from, int to, int arrow);
void amz_append_plan_move(GString *text, const amz_plan *plan, amz_sum_move move);

// The whole sum as a position. The caller frees it with g_free().
char *amz_plan_position(const amz_plan *plan, cgt_side prover);
