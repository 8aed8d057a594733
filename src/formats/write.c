// Diagrams and move lists on their way out.
#include "src/formats/syntax.h"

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

char *amz_write_moves(const amz_record *record, size_t ply)
{
    GString *out = g_string_new(NULL);
    if (!ply || record->first != AMZ_WHITE || !amz_is_standard_start(&record->start)) {
        g_autofree char *start = amz_board_to_string(&record->start);
        // Without its quotes, a board of one row could be taken for a title.
        g_string_append_printf(out, record->start.height > 1 ? "%s" : "\"%s\"", start);
        if (record->side_known)
            g_string_append_printf(out, " %s", amz_side_key(record->first));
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
