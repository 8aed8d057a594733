#include "src/formats/syntax.h"

#include <string.h>

amz_record *amz_record_new(const amz_board *start)
{
    amz_record *record = g_new0(amz_record, 1);
    record->start = *start;
    record->root = amz_node_new(NULL);
    record->moves = g_array_new(false, false, sizeof(amz_move));
    record->plies = g_ptr_array_new();
    g_ptr_array_add(record->plies, record->root);
    return record;
}

amz_record *amz_record_of_boards(const amz_board *boards, size_t count)
{
    amz_record *record = amz_record_new(boards);
    if (count > 1)
        record->other_boards = g_array_append_vals(g_array_new(false, false, sizeof *boards),
                                                   boards + 1, (guint)count - 1);
    return record;
}

void amz_record_free(amz_record *record)
{
    if (!record)
        return;
    g_clear_pointer(&record->other_boards, g_array_unref);
    amz_node_free(record->root);
    g_array_unref(record->moves);
    g_ptr_array_unref(record->plies);
    g_free(record->title);
    g_free(record->players[AMZ_BLACK]);
    g_free(record->players[AMZ_WHITE]);
    g_free(record->warning);
    g_free(record);
}

bool amz_record_add_board(amz_record *record, const amz_board *board, size_t line, GError **error)
{
    if (!record->other_boards)
        record->other_boards = g_array_new(false, false, sizeof *board);
    if (record->other_boards->len + 1 == AMZ_MAX_BOARDS)
        return amz_text_fail(error, line, "a sum has at most %d boards", AMZ_MAX_BOARDS);
    g_array_append_vals(record->other_boards, board, 1);
    return true;
}

void amz_record_extend(amz_record *record, amz_node *node)
{
    if (node->has_move) {
        g_array_append_val(record->moves, node->move);
        g_ptr_array_add(record->plies, node);
    }
    record->plies->pdata[record->moves->len] = node;
}

void amz_record_warn(amz_record *record, char *warning)
{
    g_autofree char *earlier = record->warning, *added = warning;
    record->warning = earlier ? g_strjoin("; ", earlier, added, NULL) : g_steal_pointer(&added);
}

bool amz_play_in_turn(const amz_node *node, cgt_side turn, size_t number, amz_board *board,
                      GError **error)
{
    if (node->has_move && node->mover != turn)
        return amz_text_fail(error, node->line, "move %zu: %s is %s's, but it is %s's turn", number,
                             amz_move_name(node->move).text, amz_side_name(node->mover),
                             amz_side_name(turn));
    g_autoptr(GError) reason = NULL;
    return amz_node_play(node, board, &reason) ||
           amz_text_fail(error, node->line, "move %zu (%s, %s) is illegal: %s", number,
                         amz_side_name(turn), amz_move_name(node->move).text, reason->message);
}

cgt_side amz_owner_of(const amz_board *board, amz_square square)
{
    bool black = amz_board_has(board, square) && amz_board_at(board, square) == AMZ_BLACK_AMAZON;
    return black ? AMZ_BLACK : AMZ_WHITE;
}

bool amz_record_play(amz_record *record, amz_board *board, amz_written_move written, GError **error)
{
    if (!record->side_known) {
        record->first = written.side_known ? written.side : amz_owner_of(board, written.move.from);
        record->side_known = true;
    }
    cgt_side turn = amz_record_side(record, record->moves->len);
    amz_node *node = amz_node_new(amz_record_last(record));
    node->has_move = true;
    node->move = written.move;
    node->mover = written.side_known ? written.side : turn;
    node->to_move = cgt_opponent(turn);
    node->line = written.line;
    bool legal = amz_play_in_turn(node, turn, record->moves->len + 1, board, error);
    if (legal)
        amz_record_extend(record, node);
    else
        amz_node_free(node);
    return legal;
}

cgt_side amz_record_side(const amz_record *record, size_t ply)
{
    const amz_node *node = record->plies->pdata[ply];
    return ply ? node->to_move : record->first;
}

void amz_record_board(const amz_record *record, size_t ply, amz_board *board)
{
    *board = record->start;
    for (const amz_node *node = record->root; node != record->plies->pdata[ply];) {
        node = node->child;
        amz_node_play(node, board, NULL);
    }
}

GArray *amz_record_boards(const amz_record *record, size_t ply)
{
    amz_board board;
    amz_record_board(record, ply, &board);
    GArray *boards = g_array_append_val(g_array_new(false, false, sizeof board), board);
    if (record->other_boards)
        g_array_append_vals(boards, record->other_boards->data, record->other_boards->len);
    return boards;
}

bool amz_record_is_plain(const amz_record *record, size_t ply)
{
    for (const amz_node *node = record->plies->pdata[ply]; node->parent; node = node->parent)
        if (node->edits)
            return false;
    for (size_t i = 0; i < ply; i++)
        if (amz_record_side(record, i) == amz_record_side(record, i + 1))
            return false;
    return true;
}

const char *amz_record_comment(const amz_record *record, size_t ply)
{
    const amz_node *node = record->plies->pdata[ply];
    while (!node->comment && !node->has_move && node->parent)
        node = node->parent;
    return node->comment ? node->comment->str : NULL;
}

bool amz_parse_side(const char *word, size_t length, cgt_side *side)
{
    return amz_is_side_word((amz_text){word, word + length, 0}, false, side);
}

bool amz_named_start(const char *name, amz_board *board)
{
    static const struct {
        const char *name, *position;
    } starts[] = {
        {"standard", "...x..x...|..........|..........|x........x|..........|"
                     "..........|o........o|..........|..........|...o..o..."},
        {"cross", "...o..o...|..........|..........|x........x|..........|"
                  "..........|x........x|..........|..........|...o..o..."},
        {"8x8", "..x..x..|........|x......x|........|........|o......o|........|..o..o.."},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++)
        if (g_ascii_strcasecmp(name, starts[i].name) == 0)
            return amz_board_parse(board, starts[i].position, NULL);
    return false;
}

bool amz_same_board(const amz_board *a, const amz_board *b)
{
    bool same = a->width == b->width && a->height == b->height;
    for (int rank = 0; same && rank < a->height; rank++)
        same = memcmp(a->cells[rank], b->cells[rank], (size_t)a->width) == 0;
    return same;
}

bool amz_is_standard_start(const amz_board *board)
{
    amz_board standard = {0};
    amz_named_start("standard", &standard);
    return amz_same_board(board, &standard);
}
