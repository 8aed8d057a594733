// What an expression comes to.
#pragma once

#include "cgt/notation/write.h"
#include "cgt/thermo/thermograph.h"

typedef enum {
    CGT_ANSWER_NOTHING,     // of an empty text, or one that ends with a semicolon
    CGT_ANSWER_GAME,        // `game`
    CGT_ANSWER_UPTIMAL,     // `game`, to be written as its expansion, lists[0]
    CGT_ANSWER_TRUTH,       // `word`
    CGT_ANSWER_OUTCOME,     // `word`
    CGT_ANSWER_PLAYER,      // `word`
    CGT_ANSWER_SET,         // lists[0], in the order of writing
    CGT_ANSWER_THERMOGRAPH, // lists[side]: the value and temperature of each breakpoint in turn
} cgt_answer_kind;

// What its kind does not use is zero.
typedef struct {
    cgt_answer_kind kind;
    cgt_game game;
    const char *word; // static
    GArray *lists[2]; // of cgt_game; shared between copies, and never changed
} cgt_answer;

// Each of these gives CGT_ANSWER_NOTHING for CGT_NONE or NULL.
cgt_answer cgt_game_answer(cgt_game game);
cgt_answer cgt_set_answer(cgt_store *store, GArray *games); // takes over the array
cgt_answer cgt_thermograph_answer(const cgt_thermograph *graph);
cgt_answer cgt_truth_answer(bool truth);

// For "true", "false", "L", "R", "N", "P", and "Left" and "Right" in any letter case.
// CGT_ANSWER_NOTHING for any other word.
cgt_answer cgt_word_answer(const char *word);

cgt_answer cgt_answer_copy(const cgt_answer *answer);
void cgt_answer_clear(cgt_answer *answer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(cgt_answer, cgt_answer_clear)

// For two of one kind.
bool cgt_answer_equal(const cgt_answer *a, const cgt_answer *b);

// "a game", "a set" and so on, for messages.
const char *cgt_answer_noun(const cgt_answer *answer);

// One line that reads back as the answer. A game of more than `max_length` characters is written
// as cgt_write_shared() does. NULL if the budget runs out.
char *cgt_write_answer(cgt_store *store, const cgt_answer *answer, cgt_style style,
                       size_t max_length);
