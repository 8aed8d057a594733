#include "src/formats/writer.h"

#include "regions/board/starts.h"

static void write_row(GString *out, const char *cells, int width)
{
    for (int file = 0; file < width;) {
        int empty = 0;
        for (; file < width && cells[file] == AMZ_EMPTY; file++)
            empty++;
        if (empty) {
            g_string_append_printf(out, "%d", empty);
        } else {
            char cell = cells[file++];
            g_string_append(out, cell == AMZ_BURNED ? "*" : cell == AMZ_WHITE_AMAZON ? "Q" : "q");
        }
    }
}

char *amz_write_fen(const amz_board *board, cgt_side to_move, size_t ply)
{
    GString *out = g_string_new(NULL);
    for (int rank = board->height - 1; rank >= 0; rank--) {
        write_row(out, board->cells[rank], board->width);
        g_string_append_c(out, rank ? '/' : ' ');
    }
    g_string_append_printf(out, "%c - - 0 %zu\n", *amz_side_key(to_move), ply / 2 + 1);
    return g_string_free(out, false);
}

char *amz_write_diagram(const amz_board *board)
{
    GString *out = g_string_new(NULL);
    int margin = board->height > 9 ? 2 : 1, step = board->width > 26 ? 3 : 2;
    for (int rank = board->height - 1; rank >= 0; rank--) {
        g_string_append_printf(out, "%*d", margin, rank + 1);
        for (int file = 0; file < board->width; file++)
            g_string_append_printf(out, "%*c", step, board->cells[rank][file]);
        g_string_append_c(out, '\n');
    }
    g_string_append_printf(out, "%*s", margin, "");
    for (int file = 0; file < board->width; file++)
        g_string_append_printf(out, "%*s", step, amz_file_name(file).text);
    return g_string_free(g_string_append_c(out, '\n'), false);
}

char *amz_write_diagrams(amz_sum sum)
{
    GString *out = g_string_new(NULL);
    for (size_t i = 0; i < sum.count; i++) {
        g_autofree char *diagram = amz_write_diagram(&sum.boards[i]);
        g_string_append_printf(out, "%s%s", i ? "+\n" : "", diagram);
    }
    return g_string_free(out, false);
}

char *amz_write_moves(const amz_game *record, size_t ply)
{
    GString *out = g_string_new(NULL);
    if (!ply || record->start->to_move != AMZ_WHITE ||
        !amz_is_standard_start(record->start->boards)) {
        g_autofree char *start = amz_board_to_string(record->start->boards);
        // Without its quotes, a board of one row could be taken for a title.
        g_string_append_printf(out, record->start->boards->height > 1 ? "%s" : "\"%s\"", start);
        if (record->start->side_known)
            g_string_append_printf(out, " %s", amz_side_key(record->start->to_move));
        g_string_append_c(out, '\n');
    }
    for (size_t i = 0; i < ply; i++) {
        if (i % 2 == 0)
            g_string_append_printf(out, "%zu. ", i / 2 + 1);
        g_string_append(out, amz_move_name(g_array_index(record->moves, amz_move, i)).text);
        g_string_append_c(out, i % 2 || i + 1 == ply ? '\n' : ' ');
    }
    return g_string_free(out, false);
}
