// What pictures are drawn with: points, colours, pens and fonts.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    double x, y;
} amz_point;

// 0 is no paint at all, so that a field can be left out.
typedef uint32_t amz_colour;
#define AMZ_RGB(hex) ((amz_colour)(hex) | 0x1000000U)

typedef enum { AMZ_SOLID, AMZ_DASHED, AMZ_DOTTED, AMZ_DASH_DOTTED } amz_dash;

typedef struct {
    amz_colour stroke, fill;
    double width; // of the stroke; 0 means 1
    amz_dash dash;
} amz_pen;

typedef enum { AMZ_ALIGN_CENTRE, AMZ_ALIGN_LEFT, AMZ_ALIGN_RIGHT } amz_align;

typedef struct {
    double size;       // 0 means 10
    amz_colour colour; // 0 means black
    amz_colour halo;   // a backing that keeps the text readable over lines
    amz_align align;
    bool bold, monospace;
    bool turned; // it reads upwards
} amz_font;
