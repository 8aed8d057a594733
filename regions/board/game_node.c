#include "regions/board/game_node.h"

#include <string.h>

amz_node *amz_node_new(amz_node *parent)
{
    amz_node *node = g_new0(amz_node, 1);
    if (!parent)
        return node;
    node->parent = parent;
    node->to_move = parent->to_move;
    amz_node **link = &parent->child;
    while (*link)
        link = &(*link)->sibling;
    return *link = node;
}

static void detach(amz_node *node)
{
    amz_node **link = &node->parent->child;
    while (*link != node)
        link = &(*link)->sibling;
    *link = node->sibling;
}

void amz_node_promote(amz_node *node)
{
    detach(node);
    node->sibling = node->parent->child;
    node->parent->child = node;
}

void amz_node_set_move(amz_node *node, cgt_side mover, amz_move move)
{
    node->has_move = true;
    node->move = move;
    node->mover = mover;
    node->to_move = cgt_opponent(mover);
}

static void free_leaf(amz_node *leaf)
{
    if (leaf->parent)
        detach(leaf);
    g_clear_pointer(&leaf->edits, g_array_unref);
    g_clear_pointer(&leaf->properties, g_array_unref);
    if (leaf->comment)
        g_string_free(leaf->comment, true);
    g_free(leaf);
}

// A loop, since a tree from a file can be deeper than the stack.
void amz_node_free(amz_node *node)
{
    for (amz_node *at = node; at;) {
        while (at->child)
            at = at->child;
        amz_node *parent = at == node ? NULL : at->parent;
        free_leaf(at);
        at = parent;
    }
}

void amz_node_add_edit(amz_node *node, amz_edit edit)
{
    if (!node->edits)
        node->edits = g_array_new(false, false, sizeof edit);
    g_array_append_val(node->edits, edit);
}

void amz_node_add_comment(amz_node *node, char *comment)
{
    node->comment = node->comment ? g_string_append_c(node->comment, '\n') : g_string_new(NULL);
    g_string_append(node->comment, comment);
    g_free(comment);
}

static void clear_property(void *data)
{
    amz_property *property = data;
    g_free(property->name);
    g_free(property->value);
}

void amz_node_add_property(amz_node *node, const char *name, char *value)
{
    if (!node->properties) {
        node->properties = g_array_new(false, false, sizeof(amz_property));
        g_array_set_clear_func(node->properties, clear_property);
    }
    amz_property property = {g_strdup(name), value};
    g_array_append_val(node->properties, property);
}

const char *amz_node_property(const amz_node *node, const char *name)
{
    for (guint i = 0; node->properties && i < node->properties->len; i++)
        if (strcmp(g_array_index(node->properties, amz_property, i).name, name) == 0)
            return g_array_index(node->properties, amz_property, i).value;
    return NULL;
}

bool amz_node_play(const amz_node *node, amz_board *board, GError **error)
{
    if (node->has_move && !amz_board_play(board, node->mover, node->move, error))
        return false;
    for (guint i = 0; node->edits && i < node->edits->len; i++) {
        amz_edit edit = g_array_index(node->edits, amz_edit, i);
        amz_board_set(board, edit.square, edit.cell);
    }
    return true;
}
