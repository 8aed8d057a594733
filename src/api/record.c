#include "regions/board/game_tree.h"
#include "src/api/convert.h"
#include "src/formats/reader.h"
#include "src/formats/writer.h"

// ---- Archives

amazons_archive *amazons_archive_read(const char *text, size_t length,
                                      const amazons_position *start, GError **error)
{
    if (!amz_require(!start || start->count == 1, "a game starts from one board, not a sum", error))
        return NULL;
    return amz_reader_new(text, length, &(amz_read_options){.start = start ? start->boards : NULL},
                          error);
}

void amazons_archive_free(amazons_archive *archive)
{
    amz_reader_free(archive);
}

bool amazons_archive_has_next(const amazons_archive *archive)
{
    return amz_reader_has_next(archive);
}

amazons_record *amazons_archive_next(amazons_archive *archive, GError **error)
{
    return amz_require(amz_reader_has_next(archive), "the archive has no more games", error)
               ? amz_reader_next(archive, error)
               : NULL;
}

// ---- Records

amazons_record *amazons_record_read(const char *text, size_t length, GError **error)
{
    return amz_read_game(text, length, NULL, error);
}

amazons_record *amazons_record_new(const amazons_position *start)
{
    amz_game *record = amz_game_new(amz_position_sum(start));
    if (start->side_known)
        amz_position_set_turn(record->start, start->to_move);
    return record;
}

void amazons_record_free(amazons_record *record)
{
    amz_game_free(record);
}

const char *amazons_record_title(const amazons_record *record)
{
    return record->title;
}

const char *amazons_record_player(const amazons_record *record, amazons_side side)
{
    return amz_check_side(side, NULL) ? record->players[side] : NULL;
}

const char *amazons_record_comment(const amazons_record *record, size_t ply)
{
    return ply <= record->moves->len ? amz_game_comment(record, ply) : NULL;
}

const char *amazons_record_warning(const amazons_record *record)
{
    return record->warning;
}

size_t amazons_record_moves(const amazons_record *record, amazons_move *moves, size_t capacity)
{
    return amz_moves_out(record->moves, 0, moves, capacity);
}

amazons_position *amazons_record_position(const amazons_record *record, size_t number,
                                          GError **error)
{
    return number <= record->moves->len ? amz_game_position(record, number)
                                        : amz_tree_position_at(record, number, error);
}

char *amazons_record_to_sgf(const amazons_record *record, GError **error)
{
    amz_board board;
    if (!amz_sum_join(amz_position_sum(record->start), &board, error))
        return NULL;
    amz_position start = {&board, 1, record->start->side_known, record->start->to_move, NULL};
    amz_game joined = *record;
    joined.start = &start;
    return amz_write_sgf(&joined, record->moves->len);
}

// ---- Changing the tree

bool amazons_record_play(amazons_record *record, size_t *number, const char *move, GError **error)
{
    amz_sum_move parsed;
    return amz_require(record->start->count == 1, "a record of a sum holds no moves", error) &&
           amz_read_move(move, amz_position_sum(record->start), &parsed, error) &&
           amz_tree_play(record, number, parsed.move, error);
}

bool amazons_record_promote(amazons_record *record, size_t *number, GError **error)
{
    return amz_tree_promote(record, number, error);
}

bool amazons_record_remove(amazons_record *record, size_t *number, GError **error)
{
    return amz_tree_remove(record, number, error);
}
