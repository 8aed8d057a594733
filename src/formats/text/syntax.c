#include "src/formats/text/syntax.h"

bool amz_pass_to_game(amz_text *text, const amz_syntax *syntax, amz_margin *margin, GError **error)
{
    const char *game = amz_find_game(*text, syntax);
    bool ok = amz_pass_over(margin, amz_text_until(*text, game ? game : text->end), error);
    amz_text_advance(text, game ? game : text->end);
    return ok;
}

const char *amz_find_game(amz_text text, const amz_syntax *syntax)
{
    if (syntax->find)
        return syntax->find(text);
    for (amz_text line; amz_text_take_line(&text, &line);)
        if (syntax->starts(line, text))
            return line.at;
    return NULL;
}

amz_game *amz_record_new(const amz_board *start)
{
    return amz_game_new((amz_sum){start, 1});
}

bool amz_record_add_boards(amz_game *record, amz_sum more, size_t line, GError **error)
{
    g_autoptr(GError) reason = NULL;
    return amz_position_add(record->start, more, &reason) ||
           amz_text_fail(error, line, "%s", reason->message);
}

void amz_record_warn(amz_game *record, char *warning)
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

bool amz_record_play(amz_game *record, amz_board *board, amz_written_move written, GError **error)
{
    if (!record->start->side_known)
        amz_position_set_turn(record->start, written.side_known
                                                 ? written.side
                                                 : amz_owner_of(board, written.move.from));
    cgt_side turn = amz_game_side(record, record->moves->len);
    amz_node node = {.line = written.line};
    amz_node_set_move(&node, written.side_known ? written.side : turn, written.move);
    if (!amz_play_in_turn(&node, turn, record->moves->len + 1, board, error))
        return false;
    amz_game_append(record, turn, written.move);
    return true;
}
