#include "src/api/objects.h"

#include "src/formats/record.h"
#include "src/formats/text/move.h"

amazons_position *amazons_position_read(const char *text, GError **error)
{
    g_autoptr(amz_record) record = amz_read_record(text, strlen(text), NULL, error);
    if (!record)
        return NULL;
    if (record->other_boards) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "a position is one board, not a sum");
        return NULL;
    }
    amazons_position *position = g_new(amazons_position, 1);
    amz_record_board(record, record->moves->len, &position->board);
    position->to_move = record->side_known
                            ? (amazons_side)amz_record_side(record, record->moves->len)
                            : AMAZONS_NOBODY;
    return position;
}

void amazons_position_free(amazons_position *position)
{
    g_free(position);
}

amazons_side amazons_position_to_move(const amazons_position *position)
{
    return position->to_move;
}

bool amazons_position_play(amazons_position *position, amazons_side side, const char *move,
                           GError **error)
{
    if (!amz_api_check_side(side, error))
        return false;
    amz_text text = amz_text_trim((amz_text){move, move + strlen(move), 1});
    amz_move parsed;
    if (amz_take_move(&text, &parsed) != 3 || amz_text_length(text) > 0) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "a move is three squares, as in d1-d7/g7");
        return false;
    }
    if (!amz_board_play(&position->board, (cgt_side)side, parsed, error))
        return false;
    position->to_move = (amazons_side)cgt_opponent((cgt_side)side);
    return true;
}

char *amazons_position_to_string(const amazons_position *position)
{
    return amz_board_to_string(&position->board);
}
