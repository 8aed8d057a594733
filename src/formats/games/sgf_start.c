#include "src/formats/games/sgf_start.h"

static const amz_node *first_move(const amz_node *node)
{
    while (node && !node->has_move)
        node = node->child;
    return node;
}

// The specification starts Black at the bottom, and some programs White.
static bool black_is_at_bottom(const amz_node *first, amz_sgf_clues clues, int height)
{
    if (!first)
        return clues.real_sgf && !(clues.side_known && clues.side == AMZ_WHITE);
    return (clues.real_sgf || !clues.algebraic || first->mover == AMZ_BLACK) &&
           (first->move.from.rank < height / 2) == (first->mover == AMZ_BLACK);
}

static void swap_colours(amz_board *board)
{
    for (int rank = 0; rank < board->height; rank++)
        for (char *cell = board->cells[rank]; cell < board->cells[rank] + board->width; cell++)
            if (*cell == AMZ_BLACK_AMAZON || *cell == AMZ_WHITE_AMAZON)
                *cell = *cell == AMZ_BLACK_AMAZON ? AMZ_WHITE_AMAZON : AMZ_BLACK_AMAZON;
}

static size_t count_playable(const amz_node *node, amz_board board)
{
    size_t count = 0;
    for (; node && amz_node_play(node, &board, NULL); node = node->child)
        count++;
    return count;
}

static void choose_usual_start(amz_game *record, amz_sgf_clues *clues)
{
    amz_board *board = record->start->boards, cross;
    amz_named_start("standard", board);
    amz_named_start("cross", &cross);
    bool swapped =
        !clues->cross && black_is_at_bottom(first_move(record->root), *clues, board->height);
    if (swapped)
        swap_colours(board);
    if (!clues->side_known) {
        clues->side_known = true;
        clues->side = swapped ? AMZ_BLACK : AMZ_WHITE;
    }
    // Many of Little Golem's cross games lack the tag: the start that fits more moves is theirs.
    if (clues->cross || (clues->algebraic && count_playable(record->root, cross) >
                                                 count_playable(record->root, *board)))
        *board = cross;
}

// A line of play that is still to be checked.
typedef struct {
    amz_node *node;
    amz_board board; // before it
    size_t moves;    // before it
} branch;

// Plays one line to its end, and notes those that leave it. Returns the node at fault, or NULL.
static amz_node *check_line(branch line, GArray *waiting, GError **error)
{
    for (amz_node *node = line.node; node; node = node->child) {
        line.node = node->sibling;
        if (line.node)
            g_array_append_val(waiting, line);
        // The first move tells who opens.
        cgt_side turn = line.moves ? node->parent->to_move : node->mover;
        line.moves += node->has_move;
        if (!amz_play_in_turn(node, turn, line.moves, &line.board, error))
            return node;
    }
    return NULL;
}

static void check_variations(amz_game *record, GArray *waiting)
{
    size_t cut = 0, first_line = SIZE_MAX;
    while (waiting->len) {
        branch line = g_array_index(waiting, branch, waiting->len - 1);
        g_array_set_size(waiting, waiting->len - 1);
        amz_node *bad = check_line(line, waiting, NULL);
        if (bad) {
            cut++;
            first_line = MIN(first_line, bad->line);
            amz_node_free(bad);
        }
    }
    if (cut)
        amz_record_warn(record, g_strdup_printf("%zu variation%s cut at a move that cannot be "
                                                "played, the first on line %zu",
                                                cut, cut == 1 ? " is" : "s are", first_line));
}

bool amz_sgf_replay(amz_game *record, amz_sgf_clues clues, GError **error)
{
    amz_node *root = record->root;
    if (!clues.has_start)
        choose_usual_start(record, &clues);
    amz_node_play(root, record->start->boards, NULL);
    g_clear_pointer(&root->edits, g_array_unref);
    const amz_node *first = first_move(root);
    record->start->side_known = first || clues.side_known;
    record->start->to_move = first ? first->mover : clues.side;

    g_autoptr(GArray) waiting = g_array_new(false, false, sizeof(branch));
    if (check_line((branch){root, *record->start->boards, 0}, waiting, error))
        return false;
    for (amz_node *node = root->child; node; node = node->child)
        amz_game_extend(record, node);
    check_variations(record, waiting);
    return true;
}
