#include "regions/board/starts.h"

bool amz_named_start(const char *name, amz_board *board)
{
    static const struct {
        const char *name, *position;
    } starts[] = {
        {"standard", "...x..x...|..........|..........|x........x|..........|"
                     "..........|o........o|..........|..........|...o..o..."},
        {"cross", "...o..o...|..........|..........|x........x|..........|"
                  "..........|x........x|..........|..........|...o..o..."},
        {"8x8", "..x..x..|........|x......x|........|........|o......o|........|..o..o.."},
        {"6x6", ".x..x.|x....x|......|......|o....o|.o..o."},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++)
        if (g_ascii_strcasecmp(name, starts[i].name) == 0)
            return amz_board_parse(board, starts[i].position, NULL);
    return false;
}

bool amz_is_standard_start(const amz_board *board)
{
    amz_board standard = {0};
    amz_named_start("standard", &standard);
    return amz_same_board(board, &standard);
}
