// Reads positions and game records, in every form that users bring (docs/formats.md).
#pragma once

#include "regions/board/game.h"

#define AMZ_MAX_INPUT ((size_t)100 << 20)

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

typedef struct {
    amz_format format;
    size_t lines_before;    // added to the line numbers in messages
    const amz_board *start; // for a record that has no set-up; NULL lets its format decide
} amz_read_options;

// Goes through the games of one text. This is also the public interface's amazons_archive.
typedef struct amazons_archive amz_reader;

// `options` may be NULL. Fails on a text that is empty, binary, too long or in no known form.
amz_reader *amz_reader_new(const char *text, size_t length, const amz_read_options *options,
                           GError **error);
void amz_reader_free(amz_reader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amz_reader, amz_reader_free)

// A new reader has at least one game.
bool amz_reader_has_next(const amz_reader *reader);

// NULL for a bad game, after which the reader goes on with the next.
amz_game *amz_reader_next(amz_reader *reader, GError **error);

// For a text of exactly one position or game.
amz_game *amz_read_game(const char *text, size_t length, const amz_read_options *options,
                        GError **error);

// The position at the end of a text of exactly one position or game. The caller frees it.
amz_position *amz_read_position(const char *text, GError **error);
