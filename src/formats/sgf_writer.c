#include "src/formats/text/unicode.h"
#include "src/formats/writer.h"

#include <string.h>

static char letter_of(int coordinate)
{
    return (char)(coordinate < 26 ? 'a' + coordinate : 'A' + coordinate - 26);
}

static void write_point(GString *out, const amz_board *board, amz_square square)
{
    g_string_append_c(out, letter_of(square.file));
    g_string_append_c(out, letter_of(board->height - 1 - square.rank));
}

// Control characters are left out, since the record may be on its way to a terminal.
static void write_value(GString *out, const char *name, const char *text)
{
    g_string_append_c(out, '[');
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        if (letter == '[' || letter == ']' || letter == '\\' ||
            (letter == ';' && strcmp(name, "C") != 0))
            g_string_append_c(out, '\\');
        if (letter == '\n' || !amz_is_control(letter))
            g_string_append_unichar(out, letter);
        else if (letter == '\t')
            g_string_append_c(out, ' ');
    }
    g_string_append_c(out, ']');
}

static void write_text(GString *out, const char *name, const char *text)
{
    if (text)
        write_value(g_string_append(out, name), name, text);
}

static void write_notes(GString *out, const amz_node *node)
{
    const char *before = "";
    for (guint i = 0; node->properties && i < node->properties->len; i++) {
        amz_property property = g_array_index(node->properties, amz_property, i);
        if (strcmp(property.name, before) != 0)
            g_string_append(out, property.name);
        write_value(out, before = property.name, property.value);
    }
    write_text(out, "C", node->comment ? node->comment->str : NULL);
}

static const char *set_up_name(amz_cell cell)
{
    return cell == AMZ_BLACK_AMAZON   ? "AB"
           : cell == AMZ_WHITE_AMAZON ? "AW"
           : cell == AMZ_BURNED       ? "AA"
                                      : "AE";
}

static void write_cells(GString *out, const amz_board *board, amz_cell cell)
{
    const char *name = set_up_name(cell);
    for (int rank = board->height - 1; rank >= 0; rank--)
        for (int file = 0; file < board->width; file++)
            if (board->cells[rank][file] == (char)cell) {
                g_string_append_printf(out, "%s[", name);
                write_point(out, board, (amz_square){(int8_t)file, (int8_t)rank});
                g_string_append_c(out, ']');
                name = "";
            }
}

// Programs disagree about the default start, so the set-up is always written.
static void write_root(GString *out, const amz_game *record)
{
    const amz_board *board = record->start->boards;
    g_string_append_printf(out, "(;FF[4]GM[18]CA[UTF-8]SZ[%d", board->width);
    if (board->height != board->width)
        g_string_append_printf(out, ":%d", board->height);
    g_string_append_c(out, ']');
    if (g_strcmp0(record->title, amz_node_property(record->root, "GN")) != 0)
        write_text(out, "EV", record->title);
    write_text(out, "PB", record->players[AMZ_BLACK]);
    write_text(out, "PW", record->players[AMZ_WHITE]);
    size_t before = out->len;
    write_cells(out, board, AMZ_BLACK_AMAZON);
    write_cells(out, board, AMZ_WHITE_AMAZON);
    write_cells(out, board, AMZ_BURNED);
    if (out->len == before)
        g_string_append(out, "AE[aa]");
    if (record->start->side_known)
        g_string_append_printf(out, "PL[%c]", *amz_side_name(record->start->to_move));
    write_notes(out, record->root);
}

static void write_edits(GString *out, const amz_board *start, const amz_node *node)
{
    amz_board changed;
    amz_board_init(&changed, start->width, start->height, (amz_cell)0);
    amz_node_play(&(amz_node){.edits = node->edits}, &changed, NULL);
    for (const char *cell = "xo#."; *cell; cell++)
        write_cells(out, &changed, (amz_cell)*cell);
}

static void write_node(GString *out, const amz_board *start, const amz_node *node)
{
    g_string_append_c(out, ';');
    if (node->has_move) {
        g_string_append_printf(out, "%c[", *amz_side_name(node->mover));
        write_point(out, start, node->move.from);
        write_point(out, start, node->move.to);
        write_point(out, start, node->move.arrow);
        g_string_append_c(out, ']');
    }
    write_notes(out, node);
    bool sets_turn =
        node->to_move != (node->has_move ? cgt_opponent(node->mover) : node->parent->to_move);
    // SGF keeps moves and set-up in separate nodes.
    if (node->has_move && (node->edits || sets_turn))
        g_string_append_c(out, ';');
    if (node->edits)
        write_edits(out, start, node);
    if (sets_turn)
        g_string_append_printf(out, "PL[%c]", *amz_side_name(node->to_move));
}

static bool is_branch(const amz_node *node)
{
    return node->parent && node->parent->child->sibling;
}

// The variations that leave the main line before `ply` are written whole.
char *amz_write_sgf(const amz_game *record, size_t ply)
{
    const size_t moves_a_line = 8;
    const amz_node *last = record->plies->pdata[ply], *node = record->root;
    GString *out = g_string_new(NULL);
    write_root(out, record);
    for (size_t on_line = 0;; on_line++) {
        if (node->child && node != last) {
            node = node->child;
        } else {
            for (; node && !node->sibling; node = node->parent)
                g_string_append(out, is_branch(node) ? ")" : "");
            if (!node)
                break;
            g_string_append_c(out, ')');
            node = node->sibling;
        }
        on_line *= !is_branch(node);
        g_string_append(out, is_branch(node) ? "\n(" : on_line % moves_a_line ? "" : "\n");
        write_node(out, record->start->boards, node);
    }
    return g_string_free(g_string_append(out, ")\n"), false);
}
