// Game records, with their variations and comments, and archives of many.
//
// The positions of a record are numbered from 0, the start. The main line comes first, so there the
// number is the ply, and the variations follow in the order in which SGF writes them.
//
// The caller owns each archive, record and position that a function returns. One that fails does so
// with AMAZONS_ERROR_INPUT, and changes nothing.
// Threads: they belong to no context. Any number of threads may read one, while none changes it.
#pragma once

#include <amazons-cgt/position.h>

G_BEGIN_DECLS

typedef struct amazons_archive amazons_archive;
typedef struct amazons_record amazons_record;

// ---- Archives

// Takes the bytes of any input that the amazons command reads, and copies them. A record with no
// set-up begins from `start`, a position of one board, or from its format's own if that is NULL.
amazons_archive *amazons_archive_read(const char *text, size_t length,
                                      const amazons_position *start, GError **error);

// NULL is allowed.
void amazons_archive_free(amazons_archive *archive);

// A new archive has at least one record.
bool amazons_archive_has_next(const amazons_archive *archive);

// NULL for a bad record, after which the archive goes on with the next; or if there is no more.
amazons_record *amazons_archive_next(amazons_archive *archive, GError **error);

// ---- Records

// For a text of exactly one record. A bare position is a record of no moves.
amazons_record *amazons_record_read(const char *text, size_t length, GError **error);

// A record of no moves.
amazons_record *amazons_record_new(const amazons_position *start);

// NULL is allowed.
void amazons_record_free(amazons_record *record);

// These four are NULL where the record has none. They belong to it, and are valid UTF-8. The
// warning says why a part of the text was left out.
const char *amazons_record_title(const amazons_record *record);
const char *amazons_record_player(const amazons_record *record, amazons_side side);
const char *amazons_record_comment(const amazons_record *record, size_t ply);
const char *amazons_record_warning(const amazons_record *record);

// Writes at most `capacity` moves of the main line, and returns how many there are. `moves` may be
// NULL if that is 0.
size_t amazons_record_moves(const amazons_record *record, amazons_move *moves, size_t capacity);

// The moves that led to it can be taken back, as far as the last change to the board by hand.
amazons_position *amazons_record_position(const amazons_record *record, size_t number,
                                          GError **error);

// The whole tree. SGF holds one board, so the boards of a sum are laid out on one, with burned
// squares between them; it fails if they do not fit. The caller frees it with g_free().
char *amazons_record_to_sgf(const amazons_record *record, GError **error);

// ---- Changing the tree of a record of one board. Each sets `number` to where the change leads.

// Plays a move such as "d1-d7/g7". It opens a variation unless the line ended there, or the tree
// already has the move. If no side is known to be next, either may move.
bool amazons_record_play(amazons_record *record, size_t *number, const char *move, GError **error);

// Makes the line through that position the main line.
bool amazons_record_promote(amazons_record *record, size_t *number, GError **error);

// Removes that position, with all that follows it.
bool amazons_record_remove(amazons_record *record, size_t *number, GError **error);

G_END_DECLS
