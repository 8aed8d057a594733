#include "regions/board/game.h"

amz_game *amz_game_new(amz_sum start)
{
    amz_game *game = g_new0(amz_game, 1);
    game->start = amz_position_new(start);
    game->root = amz_node_new(NULL);
    game->moves = g_array_new(false, false, sizeof(amz_move));
    game->plies = g_ptr_array_new();
    g_ptr_array_add(game->plies, game->root);
    return game;
}

void amz_game_free(amz_game *game)
{
    if (!game)
        return;
    amz_position_free(game->start);
    amz_node_free(game->root);
    g_array_unref(game->moves);
    g_ptr_array_unref(game->plies);
    g_free(game->title);
    g_free(game->players[AMZ_BLACK]);
    g_free(game->players[AMZ_WHITE]);
    g_free(game->warning);
    g_free(game);
}

cgt_side amz_game_side(const amz_game *game, size_t ply)
{
    const amz_node *node = game->plies->pdata[ply];
    return ply ? node->to_move : game->start->to_move;
}

amz_position *amz_game_position(const amz_game *game, size_t ply)
{
    return amz_game_position_at(game, game->plies->pdata[ply]);
}

amz_position *amz_game_position_at(const amz_game *game, const amz_node *node)
{
    cgt_side to_move = node == game->plies->pdata[0] ? game->start->to_move : node->to_move;
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    for (; node->parent; node = node->parent)
        g_ptr_array_add(path, (void *)node);
    amz_position *position = amz_position_copy(game->start);
    for (guint step = path->len; step-- > 0;) {
        node = path->pdata[step];
        if (node->has_move)
            amz_position_play(position, node->mover, (amz_sum_move){0, node->move}, NULL);
        for (guint i = 0; node->edits && i < node->edits->len; i++) {
            amz_edit edit = g_array_index(node->edits, amz_edit, i);
            amz_position_set_square(position, 0, edit.square, edit.cell);
        }
    }
    position->to_move = to_move;
    return position;
}

bool amz_game_is_plain(const amz_game *game, size_t ply)
{
    for (const amz_node *node = game->plies->pdata[ply]; node->parent; node = node->parent)
        if (node->edits)
            return false;
    for (size_t i = 0; i < ply; i++)
        if (amz_game_side(game, i) == amz_game_side(game, i + 1))
            return false;
    return true;
}

const char *amz_game_comment(const amz_game *game, size_t ply)
{
    const amz_node *node = game->plies->pdata[ply];
    while (!node->comment && !node->has_move && node->parent)
        node = node->parent;
    return node->comment ? node->comment->str : NULL;
}

void amz_game_extend(amz_game *game, amz_node *child)
{
    amz_node_promote(child);
    if (child->has_move) {
        g_array_append_val(game->moves, child->move);
        g_ptr_array_add(game->plies, child);
    }
    game->plies->pdata[game->moves->len] = child;
}

void amz_game_go_back(amz_game *game, size_t ply)
{
    g_array_set_size(game->moves, (guint)ply);
    g_ptr_array_set_size(game->plies, (gint)ply + 1);
}

void amz_game_append(amz_game *game, cgt_side mover, amz_move move)
{
    amz_node *last = amz_game_last(game);
    if (game->moves->len)
        last->to_move = mover;
    else
        amz_position_set_turn(game->start, mover);
    amz_node *node = amz_node_new(last);
    amz_node_set_move(node, mover, move);
    amz_game_extend(game, node);
}
