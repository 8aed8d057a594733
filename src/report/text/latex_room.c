#include "src/report/text/latex_room.h"

// In points. A wider room gets smaller squares, so that the table's other columns keep their place.
enum { SQUARE = 8, WIDEST = 96 };

int amz_latex_room_width(int files)
{
    return MIN(SQUARE * files, WIDEST);
}

// `offset` is the decimal part of both coordinates.
static void put_on_each(GString *out, const amz_board *board, amz_cell cell, const char *offset,
                        const char *object)
{
    for (amz_square at = {0, 0}; at.rank < board->height; at.rank++)
        for (at.file = 0; at.file < board->width; at.file++)
            if (amz_board_at(board, at) == cell)
                g_string_append_printf(out, "\\put(%d%s,%d%s){%s}", at.file, offset, at.rank,
                                       offset, object);
}

void amz_latex_room(GString *out, const amz_board *board)
{
    int files = board->width, ranks = board->height;
    int tenths = 10 * amz_latex_room_width(files) / files;
    g_string_append_printf(out,
                           "$\\vcenter{\\kern3pt\\hbox{\\setlength{\\unitlength}{%d.%dpt}"
                           "\\begin{picture}(%d,%d)\n",
                           tenths / 10, tenths % 10, files, ranks);
    g_autoptr(GString) burned = g_string_new(NULL);
    put_on_each(burned, board, AMZ_BURNED, "", "\\rule{\\unitlength}{\\unitlength}");
    if (burned->len)
        g_string_append_printf(out, "{\\ifdefined\\color\\color[gray]{0.6}\\fi%s}%%\n",
                               burned->str);
    g_string_append_printf(out,
                           "\\multiput(0,0)(1,0){%d}{\\line(0,1){%d}}"
                           "\\multiput(0,0)(0,1){%d}{\\line(1,0){%d}}\n",
                           files + 1, ranks, ranks + 1, files);
    put_on_each(out, board, AMZ_BLACK_AMAZON, ".5", "\\circle*{0.7}");
    put_on_each(out, board, AMZ_WHITE_AMAZON, ".5", "\\circle{0.7}");
    g_string_append(out, "\\end{picture}}\\kern3pt}$");
}
