// amazons-check verifies a certificate, as docs/certificates.md defines it. It uses the C library
// alone, and nothing from the program that writes certificates.
#pragma once

#include <stdbool.h>
#include <stdio.h>

// ---- reader.c: lines and words

// Exit statuses.
enum { PROVED, REJECTED, UNREADABLE };

// These give the reason, with the line's number for the first, and end the program.
_Noreturn void reject(const char *format, ...) __attribute__((format(printf, 1, 2)));
_Noreturn void give_up(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Reads the first line, which says that the file is a certificate of a known version.
void start_reading(FILE *file);

// Goes to the next line that is not blank or a comment. False at the end of the file.
bool next_line(void);

// The line's next word, or "". The first leaves it to be taken.
const char *peek_word(void);
const char *take_word(void);

// Takes the next word if it is this one.
bool take_if(const char *word);

// Reads digits, perhaps after a minus sign, and moves `text` past them.
int read_number(const char **text, int least, int most);
int take_number(int least, int most);

// ---- board.c: the rules of the game

#define MOST_SQUARES 4096

enum { BURNED = '#', EMPTY = '.', SPARE = ',', PROVER = 'p', DOOR = 'q', DEFENDER = 'd' };

// Squares are numbered row by row from 0. Square `size` is burned, and lies beyond every edge.
typedef struct {
    int width, size;
    int beside[MOST_SQUARES][8];
    char cell[MOST_SQUARES + 1];      // never SPARE: such a square is EMPTY here,
    bool is_spare[MOST_SQUARES];      // and marked here
    int squares[MOST_SQUARES], count; // those that were not burned when it was set up
} board;

#define NO_ARROW (-1)

typedef struct {
    int from, to, arrow;
} move;

extern board now;

void set_grid(int width, int height);

// Moves `text` on to a position's next square, which follows `square`. False at its end.
bool read_square(const char **text, int *square, char *content);

// Sets up a position, whose squares may hold only what `allowed` lists.
void set_position(const char *text, const char *allowed);

// Lays boards such as "x.|.o+x.o" one under another in `cells`, which is then a string. False if
// they are malformed, or do not make the grid exactly.
bool lay_boards(const char *text, char cells[MOST_SQUARES + 1]);
void set_boards(const char *cells, char provers_letter);

move take_move(void);

// What to add to a square's number to go towards another, or 0 if they are not in line.
int direction(int from, int to);

// Makes a move of the side's, or rejects it. A move with no arrow shoots none.
void play(move next, char side);
void undo(move last, char side);

// ---- lemmas.c: the rules of proof

// Each reads the rest of a lemma, checks it and keeps it. They end at the line after it.
void check_fill(void);
void check_sum(void);
void check_replies(void);

// These read the rest of a line, which must prove that the prover wins the present position after
// handing over `lead` free moves: moving second, and moving first.
void check_cover(int lead);
void check_answer(int lead);
