// The brackets of SGF, apart from what its properties mean.
#pragma once

#include "src/formats/text/text.h"

#define AMZ_SGF_NAME_SIZE 16

typedef enum {
    AMZ_SGF_OPEN = '(',
    AMZ_SGF_CLOSE = ')',
    AMZ_SGF_NODE = ';',
    AMZ_SGF_VALUE = '[', // one value of a property
} amz_sgf_kind;

typedef struct {
    amz_sgf_kind kind;
    char name[AMZ_SGF_NAME_SIZE]; // in capitals
    amz_text value;               // with its escapes still in
} amz_sgf_item;

// The "(" that opens the first game, or NULL.
const char *amz_sgf_find_game(amz_text text);

// Takes one game, from its "(", as a GArray of amz_sgf_item that the caller frees. `cut_off` says
// whether the text ended, or the next game began, inside it.
GArray *amz_sgf_parse(amz_text *text, bool *cut_off, GError **error);

// Whether the item is a value of one of these properties, whose names are parted by spaces.
bool amz_sgf_is(const amz_sgf_item *item, const char *names);

// The value without its escapes, as valid UTF-8, which the caller frees.
char *amz_sgf_unescape(amz_text value);
