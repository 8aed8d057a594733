#include "src/cli/frame/frame.h"

#include <string.h>

enum { LONGEST = 40 };

// Edits, with a swap of neighbours as one.
static size_t distance(const char *a, const char *b)
{
    size_t rows = strnlen(a, LONGEST), columns = strnlen(b, LONGEST);
    size_t cost[LONGEST + 1][LONGEST + 1] = {{0}};
    for (size_t i = 0; i <= rows; i++)
        for (size_t j = 0; j <= columns; j++) {
            if (!i || !j) {
                cost[i][j] = i + j;
                continue;
            }
            bool differ = g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]);
            cost[i][j] = MIN(cost[i - 1][j - 1] + differ, MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[rows][columns];
}

const char *cli_nearest(const char *typed, const GPtrArray *names)
{
    const char *best = NULL;
    size_t length = strlen(typed), least = MIN((length + 2) / 3, 3) + 1;
    for (unsigned i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        bool overlaps = length >= 3 && (strstr(name, typed) || g_str_has_prefix(typed, name));
        size_t edits = MIN(distance(typed, name), overlaps ? 1 : SIZE_MAX);
        if (edits < least) {
            least = edits;
            best = name;
        }
    }
    return best;
}
