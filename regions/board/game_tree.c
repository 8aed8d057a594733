#include "regions/board/game_tree.h"

#define POSITION(tree, number) g_array_index(tree, amz_tree_position, number)

typedef struct {
    amz_node *node;
    size_t parent;
} branch;

// A loop, since a tree from a file can be deeper than the stack.
GArray *amz_game_tree(const amz_game *game)
{
    GArray *tree = g_array_new(false, false, sizeof(amz_tree_position));
    g_autoptr(GArray) waiting = g_array_new(false, false, sizeof(branch));
    g_array_append_vals(waiting, &(branch){game->root, 0}, 1);
    while (waiting->len) {
        branch next = g_array_index(waiting, branch, waiting->len - 1);
        g_array_set_size(waiting, waiting->len - 1);
        amz_node *node = next.node;
        if (node->sibling)
            g_array_append_vals(waiting, &(branch){node->sibling, next.parent}, 1);
        if (node->parent && !node->has_move && node == node->parent->child) {
            POSITION(tree, next.parent).last = node;
        } else {
            size_t ply = node->parent ? POSITION(tree, next.parent).ply + node->has_move : 0;
            g_array_append_vals(tree, &(amz_tree_position){node, node, next.parent, ply}, 1);
        }
        if (node->child)
            g_array_append_vals(waiting, &(branch){node->child, tree->len - 1}, 1);
    }
    return tree;
}

static bool find(const amz_game *game, size_t number, amz_tree_position *found, GError **error)
{
    g_autoptr(GArray) tree = amz_game_tree(game);
    if (number >= tree->len) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "the game has no position number %zu",
                    number);
        return false;
    }
    *found = POSITION(tree, number);
    return true;
}

static size_t number_of(const amz_game *game, const amz_node *first)
{
    g_autoptr(GArray) tree = amz_game_tree(game);
    size_t number = 0;
    while (POSITION(tree, number).first != first)
        number++;
    return number;
}

static void follow_main_line(amz_game *game)
{
    amz_game_go_back(game, 0);
    game->plies->pdata[0] = game->root;
    for (amz_node *node = game->root->child; node; node = node->child)
        amz_game_extend(game, node);
}

amz_position *amz_tree_position_at(const amz_game *game, size_t number, GError **error)
{
    amz_tree_position found;
    return find(game, number, &found, error) ? amz_game_position_at(game, found.last) : NULL;
}

bool amz_tree_play(amz_game *game, size_t *number, amz_move move, GError **error)
{
    amz_tree_position found;
    if (!find(game, *number, &found, error))
        return false;
    g_autoptr(amz_position) position = amz_game_position_at(game, found.last);
    bool names_side = !position->side_known && amz_board_has(position->boards, move.from);
    cgt_side mover = names_side ? amz_owner_of(position->boards, move.from) : position->to_move;
    if (!amz_board_play(position->boards, mover, move, error))
        return false;
    if (names_side) {
        amz_position_set_turn(game->start, mover);
        for (amz_node *before = found.last; before; before = before->parent)
            before->to_move = mover;
    }
    amz_node *node = found.last->child;
    while (node && !(node->has_move && memcmp(&node->move, &move, sizeof move) == 0))
        node = node->sibling;
    if (!node)
        amz_node_set_move(node = amz_node_new(found.last), mover, move);
    follow_main_line(game);
    *number = number_of(game, node);
    return true;
}

bool amz_tree_promote(amz_game *game, size_t *number, GError **error)
{
    amz_tree_position found;
    if (!find(game, *number, &found, error))
        return false;
    for (amz_node *node = found.last; node->parent; node = node->parent)
        amz_node_promote(node);
    follow_main_line(game);
    *number = found.ply;
    return true;
}

bool amz_tree_remove(amz_game *game, size_t *number, GError **error)
{
    amz_tree_position found;
    if (!find(game, *number, &found, error))
        return false;
    if (*number == 0) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "the start of a game cannot be removed");
        return false;
    }
    amz_node_free(found.first);
    follow_main_line(game);
    *number = found.parent;
    return true;
}
