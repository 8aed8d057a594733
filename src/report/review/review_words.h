// The phrases of a review, which its text, pictures, page and annotated record share. The caller
// frees each with g_free().
#pragma once

#include "src/sum/review/findings.h"

// How far back the game is proved.
char *amz_words_reach(const amz_review *review);

// The turning point or why there is none, and the ply by which the game is proved lost.
char *amz_words_turning_point(const amz_review *review);

// "30...e9-d10/a10 (Black, ply 60) cost 1 move: ..."
char *amz_words_key_move(const amz_review *review, const amz_key_move *key);

// "This lets White shut the door on 4 squares of room C: from 0 to -1.", or NULL.
char *amz_words_reason(const amz_key_move *key);

// "24.h1-g2/d2 cost 1 move (better h1-g2/f2)"
char *amz_words_mistake(const amz_mistake *mistake);

// The proved mistakes that no key move stands for; or, if there is no proved mistake at all, what
// that clears. NULL if there is nothing to add.
char *amz_words_other_mistakes(const amz_review *review);

// "??" for the turning point or a win given away, "?" for any other proved mistake, and "?!" for an
// estimated one.
const char *amz_key_move_mark(const amz_review *review, const amz_key_move *key);
