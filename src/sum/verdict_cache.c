#include "src/sum/verdict_cache.h"

#include "regions/board/topology.h"

#define MOST_ENTRIES 16384
#define CAP_DIVISOR 64
#define WINDOW 4

// Two bits a square. A free entry has a width of 0.
typedef struct {
    amz_bits planes[2];
    uint8_t width, height, to_move;
} key;

typedef struct {
    key board;
    int16_t lead_min, lead_max;
    amz_move move;
    bool has_move;
    uint8_t goal;
} entry;

struct amz_verdict_cache {
    cgt_budget *budget;
    entry *entries; // NULL until the first is written
    size_t count;   // a power of 2
    size_t evictions;
};

amz_verdict_cache *amz_verdict_cache_new(cgt_budget *budget)
{
    size_t count = MOST_ENTRIES;
    while (count > WINDOW && count * sizeof(entry) > cgt_budget_memory_cap(budget) / CAP_DIVISOR)
        count /= 2;
    return g_memdup2(&(amz_verdict_cache){budget, .count = count}, sizeof(amz_verdict_cache));
}

void amz_verdict_cache_free(amz_verdict_cache *cache)
{
    cgt_budget_release(cache->budget, cache->entries, cache->count * sizeof(entry));
    g_free(cache);
}

static bool key_of(amz_sum sum, cgt_side to_move, key *found)
{
    const amz_board *board = sum.boards;
    if (sum.count > 1 || board->width * board->height > AMZ_ROOM_BITS)
        return false;
    *found = (key){{0, 0}, (uint8_t)board->width, (uint8_t)board->height, (uint8_t)to_move};
    for (int rank = 0; rank < board->height; rank++) {
        uint64_t rows[2] = {0, 0};
        for (int file = 0; file < board->width; file++) {
            char cell = board->cells[rank][file];
            rows[0] = rows[0] << 1 | (uint64_t)((cell == AMZ_EMPTY) | (cell == AMZ_BLACK_AMAZON));
            rows[1] = rows[1] << 1 | (uint64_t)((cell == AMZ_EMPTY) | (cell == AMZ_WHITE_AMAZON));
        }
        for (int i = 0; i < 2; i++)
            found->planes[i] = found->planes[i] << board->width | rows[i];
    }
    return true;
}

static bool same_key(const key *a, const key *b)
{
    return a->planes[0] == b->planes[0] && a->planes[1] == b->planes[1] && a->width == b->width &&
           a->height == b->height && a->to_move == b->to_move;
}

static entry *window_of(const amz_verdict_cache *cache, const key *wanted)
{
    uint64_t hash =
        amz_mix_bits(amz_mix_bits(wanted->to_move, wanted->planes[0]), wanted->planes[1]);
    return &cache->entries[hash * WINDOW & (cache->count - 1)];
}

// The entry that holds the key, or else a free one, or else NULL.
static entry *find(const amz_verdict_cache *cache, const key *wanted)
{
    entry *window = window_of(cache, wanted);
    for (entry *slot = window; slot < window + WINDOW; slot++)
        if (!slot->board.width || same_key(&slot->board, wanted))
            return slot;
    return NULL;
}

bool amz_recall_verdict(const amz_verdict_cache *cache, amz_sum sum, cgt_side to_move,
                        amz_goal goal, amz_verdict *verdict)
{
    key wanted;
    const entry *slot =
        cache->entries && key_of(sum, to_move, &wanted) ? find(cache, &wanted) : NULL;
    if (!slot || !slot->board.width || slot->goal < goal)
        return false;
    *verdict =
        (amz_verdict){to_move, {slot->lead_min, slot->lead_max}, slot->has_move, {0, slot->move}};
    return true;
}

void amz_remember_verdict(amz_verdict_cache *cache, amz_sum sum, amz_goal goal,
                          const amz_verdict *verdict)
{
    key board;
    if (!key_of(sum, verdict->to_move, &board))
        return;
    if (!cache->entries)
        cache->entries = cgt_budget_try_alloc(cache->budget, cache->count * sizeof(entry));
    if (!cache->entries)
        return;
    entry *slot = find(cache, &board);
    if (!slot)
        slot = window_of(cache, &board) + cache->evictions++ % WINDOW;
    *slot = (entry){board,
                    (int16_t)verdict->lead.min,
                    (int16_t)verdict->lead.max,
                    verdict->move.move,
                    verdict->has_move,
                    (uint8_t)goal};
}
