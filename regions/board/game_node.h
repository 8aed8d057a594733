// The tree of a game and its variations. Each node is a position, reached from its parent by a
// move, by changes to the board, or by both in that order.
#pragma once

#include "regions/board/board.h"

typedef struct {
    amz_square square;
    amz_cell cell;
} amz_edit;

// What a record says about a node besides its comment, under SGF's name for it, such as RE.
typedef struct {
    char *name, *value;
} amz_property;

// The strings are valid UTF-8, and are the user's: escape them on the way out.
typedef struct amz_node {
    struct amz_node *parent;
    struct amz_node *child;   // the main continuation, or NULL
    struct amz_node *sibling; // the parent's next continuation, or NULL
    bool has_move;
    amz_move move;
    cgt_side mover;
    GArray *edits; // of amz_edit, or NULL
    cgt_side to_move;
    size_t line;        // where the input gives it, for messages
    GString *comment;   // or NULL
    GArray *properties; // of amz_property, or NULL
} amz_node;

// The last continuation of `parent`, or a root if that is NULL.
amz_node *amz_node_new(amz_node *parent);

// Takes the node out of its tree, and frees it with all that follows it. NULL is allowed.
void amz_node_free(amz_node *node);

// Makes the node its parent's main continuation.
void amz_node_promote(amz_node *node);

// The turn then passes to the other side.
void amz_node_set_move(amz_node *node, cgt_side mover, amz_move move);

void amz_node_add_edit(amz_node *node, amz_edit edit);

// These take over the text. A second comment follows the first, on a new line.
void amz_node_add_comment(amz_node *node, char *comment);
void amz_node_add_property(amz_node *node, const char *name, char *value);

// The first value of that name, or NULL.
const char *amz_node_property(const amz_node *node, const char *name);

// Turns the parent's board into the node's. An illegal move leaves it alone.
bool amz_node_play(const amz_node *node, amz_board *board, GError **error);
