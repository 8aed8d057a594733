// The alphabets that values are written in.
#pragma once

typedef enum {
    CGT_ASCII,
    CGT_UNICODE,
    CGT_LATEX, // for math mode, without the dollars; needs no package
} cgt_style;
