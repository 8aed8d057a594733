// Dropping dominated options, best first.
#include "cgt/core/compare.h"
#include "cgt/core/list.h"

#define SHORT_LIST 96

typedef struct {
    cgt_floors floors;
    int32_t height; // never lower than that of a game which it dominates
    cgt_game game;
} candidate;

static inline int32_t height_of(cgt_floors floors)
{
    int32_t height = 0;
    for (int lane = 0; lane < CGT_LANES; lane++)
        height += floors.of[0][lane] - floors.of[1][lane];
    return height;
}

static inline bool is_at_most(cgt_store *store, const candidate *a, const candidate *b)
{
    return cgt_leq_given(store, a->game, a->floors, b->game, b->floors);
}

// The highest candidate is seldom dominated and dominates many, mostly by its floors alone.
static uint32_t prune(cgt_store *store, cgt_game *games, uint32_t count, candidate *left)
{
    uint32_t highest = 0, kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        cgt_floors floors = cgt_floors_of(store, games[i]);
        left[i] = (candidate){floors, height_of(floors), games[i]};
        highest = left[i].height > left[highest].height ? i : highest;
    }
    while (count) {
        candidate best = left[highest];
        left[highest] = left[--count];
        uint32_t remaining = 0;
        int32_t top = INT32_MIN;
        bool dominated = false;
        for (uint32_t i = 0; i < count; i++) {
            if (is_at_most(store, &left[i], &best))
                continue;
            if (left[i].height == best.height && !dominated)
                dominated = is_at_most(store, &best, &left[i]);
            highest = left[i].height > top ? remaining : highest;
            top = MAX(top, left[i].height);
            left[remaining++] = left[i];
        }
        count = remaining;
        if (!dominated)
            games[kept++] = best.game;
    }
    return kept;
}

void cgt_prune(cgt_store *store, cgt_buffer *options)
{
    if (options->count < 2)
        return;
    if (options->count <= SHORT_LIST) {
        candidate few[SHORT_LIST];
        options->count = prune(store, options->games, options->count, few);
        return;
    }
    g_autofree candidate *many = g_new(candidate, options->count);
    options->count = prune(store, options->games, options->count, many);
}
