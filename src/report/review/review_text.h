// Reviews as text, for the terminal or a file. The caller frees each with g_free().
#pragma once

#include "src/report/text/words.h"
#include "src/sum/review/puzzles.h"

char *amz_review_text(const amz_review *review, const amz_report_context *context);

// The record up to the review's last ply, with a comment on each position, a mark on each key move,
// and the better move as a variation.
char *amz_review_sgf(const amz_review *review, const amz_game *record);

// The puzzles of any number of games. The answers are kept apart, to follow all the diagrams.
typedef struct {
    GString *diagrams, *answers;
    size_t count;
} amz_puzzle_book;

void amz_add_puzzle(amz_puzzle_book *book, const amz_puzzle *puzzle, const amz_game *record);

// Empties the book, which may hold no puzzle.
char *amz_finish_puzzles(amz_puzzle_book *book);
