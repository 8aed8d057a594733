// Positions and game records, in every form that users bring (docs/formats.md).
#pragma once

#include "regions/board/game_node.h"

#define AMZ_MAX_INPUT ((size_t)100 << 20)
#define AMZ_MAX_BOARDS 1000 // in a sum

typedef enum {
    AMZ_FORMAT_AUTO,
    AMZ_FORMAT_POSITION, // bar-separated, a row a line, a labelled diagram, Amazons("...")
    AMZ_FORMAT_FEN,
    AMZ_FORMAT_MOVES,
    AMZ_FORMAT_SGF, // Little Golem's too
    AMZ_FORMAT_BOTZONE,
    AMZ_FORMAT_CONTEST,
    AMZ_FORMAT_SQUARES, // White: a4 d1 ... Black: a7 d10 ...
    AMZ_FORMAT_MCGS,
} amz_format;

// A start and a tree of legal moves. A bare position has no moves.
// Its strings are valid UTF-8 or NULL, and are the user's: escape them on the way out.
typedef struct {
    amz_board start;
    GArray *other_boards; // of amz_board: the rest of a sum, which has no moves; or NULL
    bool side_known;      // always, if there are moves
    cgt_side first;
    amz_node *root;
    GArray *moves;    // of amz_move: the main line
    GPtrArray *plies; // of amz_node: the main line's position after each number of moves
    char *title;
    bool passed_over; // the title holds text that was not read as part of the game
    char *players[2]; // by cgt_side
    char *warning;    // why a part of the record is left out, or NULL
} amz_record;

// A record of these boards side by side, with no moves and no side to move.
amz_record *amz_record_of_boards(const amz_board *boards, size_t count);
void amz_record_free(amz_record *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amz_record, amz_record_free)

// Who moves after `ply` moves. Move number n, from 1, is moves[n - 1], by the side at ply n - 1.
cgt_side amz_record_side(const amz_record *record, size_t ply);

// The position after `ply` moves, of at most moves->len. Of a sum, this is the first board only.
void amz_record_board(const amz_record *record, size_t ply, amz_board *board);

// All the boards after `ply` moves, as a GArray of amz_board that the caller frees.
GArray *amz_record_boards(const amz_record *record, size_t ply);

// Whether the first `ply` moves alone lead from the start to that position, the sides alternating.
// SGF can also change the board or the turn by hand.
bool amz_record_is_plain(const amz_record *record, size_t ply);

// The comment on the position after `ply` moves, or NULL.
const char *amz_record_comment(const amz_record *record, size_t ply);

typedef struct {
    amz_format format;
    size_t lines_before;    // added to the line numbers in messages
    const amz_board *start; // for a record that has no set-up; NULL lets its format decide
} amz_read_options;

// Goes through the games of one text.
typedef struct amz_reader amz_reader;

// `options` may be NULL. Fails on a text that is empty, binary, too long or in no known form.
amz_reader *amz_reader_new(const char *text, size_t length, const amz_read_options *options,
                           GError **error);
void amz_reader_free(amz_reader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amz_reader, amz_reader_free)

// A new reader has at least one game.
bool amz_reader_has_next(const amz_reader *reader);

// NULL for a bad game, after which the reader goes on with the next.
amz_record *amz_reader_next(amz_reader *reader, GError **error);

// For a text of exactly one position or game.
amz_record *amz_read_record(const char *text, size_t length, const amz_read_options *options,
                            GError **error);

// "black" or "white", in any case.
bool amz_parse_side(const char *word, size_t length, cgt_side *side);

// "standard", "cross" or "8x8". False for any other name.
bool amz_named_start(const char *name, amz_board *board);

// The caller frees these with g_free(). Records of one board are written up to `ply`, and a move
// list needs a plain one.
char *amz_write_fen(const amz_board *board, cgt_side to_move, size_t ply);
char *amz_write_diagram(const amz_board *board);
char *amz_write_sgf(const amz_record *record, size_t ply);
char *amz_write_moves(const amz_record *record, size_t ply);
