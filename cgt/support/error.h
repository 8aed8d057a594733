// The one GError domain of the library.
#pragma once

#include <glib.h>

#define CGT_ERROR cgt_error_quark()

typedef enum {
    CGT_ERROR_INPUT,     // malformed, illegal or past a stated limit
    CGT_ERROR_UNDEFINED, // an operation outside its domain
    CGT_ERROR_BUDGET,    // out of time or memory, or cancelled: the answer exists but is not known
    CGT_ERROR_FILE,      // a file could not be read or written, or is damaged
} cgt_error_code;

GQuark cgt_error_quark(void);
