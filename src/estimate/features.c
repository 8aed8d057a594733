// The board is bit-sliced: each square has one bit for each position of the batch, so one pass over
// the squares spreads both sides' amazons in all the positions at once.
#include "src/estimate/features.h"

#include <string.h>

#define COUNT_DIGITS 7

// Two words of lanes for Black, then two for White. Passing one by value would depend on the ABI.
typedef uint64_t slice __attribute__((vector_size(32)));

// Clang has only the first of these, and gcc before version 12 only the second.
#ifdef __clang__
#define SWAP_SIDES(s) __builtin_shufflevector(s, s, 2, 3, 0, 1)
#else
#define SWAP_SIDES(s) __builtin_shuffle(s, (slice){2, 3, 0, 1})
#endif
#define IS_ANY(s) ((s)[0] | (s)[1] | (s)[2] | (s)[3])

void amz_lay_out(amz_layout *map, const amz_room *room)
{
    const int steps[] = {1, room->stride - 1, room->stride, room->stride + 1};
    memset(map->slot_at, 0, sizeof map->slot_at);
    map->room = *room;
    int size = 0;
    for (amz_bits rest = amz_room_squares(room); rest; rest &= rest - 1) {
        int bit = amz_lowest(rest);
        map->slot_at[AMZ_MARGIN + bit] = (uint8_t)++size;
        map->bit_of[size] = (uint8_t)bit;
    }
    map->size = size;
    for (int i = 1; i <= size; i++) {
        const uint8_t *here = &map->slot_at[AMZ_MARGIN + map->bit_of[i]];
#pragma GCC unroll 4
        for (int line = 0; line < 4; line++) {
            map->before[i][line] = here[-steps[line]];
            map->after[i][line] = here[steps[line]];
        }
    }
}

// Adds two binary digits to a third, and leaves the carry in the first.
static inline void add_digits(slice *a, const slice *b, slice *sum)
{
    slice odd = *a ^ *b;
    *a = (*a & *b) | (*sum & odd);
    *sum ^= odd;
}

// Counts each lane's squares that are in both sets, and turns the binary digits into bytes.
static inline void count_lanes(const amz_layout *map, const slice *set, const slice *within,
                               amz_feature_batch *batch, amz_feature measure)
{
    slice digits[COUNT_DIGITS] = {0};
    for (int i = 1; i <= map->size; i += 4) {
        slice four[4];
#pragma GCC unroll 4
        for (int k = 0; k < 4; k++)
            four[k] = i + k <= map->size ? set[i + k] & within[i + k] : (slice){0};
        add_digits(&four[0], &four[1], &digits[0]);
        add_digits(&four[2], &four[3], &digits[0]);
        add_digits(&four[0], &four[2], &digits[1]);
#pragma GCC unroll 8
        for (int digit = 2; digit < COUNT_DIGITS; digit++)
            add_digits(&four[0], &(slice){0}, &digits[digit]);
    }
    for (int group = 0; group * AMZ_GROUP < batch->lanes; group++) {
        slice counts = {0};
#pragma GCC unroll 8
        for (int digit = 0; digit < COUNT_DIGITS; digit++)
            counts |= (digits[digit] >> group & 0x0101010101010101) << digit;
        memcpy(batch->counts[group][measure], &counts, sizeof counts);
    }
}

// Adds to `reached` what one more queen move reaches, and to `closer` what is new to both sides.
static inline void spread_as_queens(const amz_layout *map, const slice *empty, slice *reached,
                                    slice *closer)
{
    slice rays[AMZ_SLOTS][4], seen[AMZ_SLOTS];
    memset(rays[0], 0, sizeof rays[0]);
    for (int i = 1; i <= map->size; i++) {
        slice lit = {0}, open = empty[i], source = reached[i];
#pragma GCC unroll 4
        for (int line = 0; line < 4; line++) {
            slice ray = rays[map->before[i][line]][line] & open;
            rays[i][line] = ray | source;
            lit |= ray;
        }
        seen[i] = lit;
    }
    for (int i = map->size; i > 0; i--) {
        slice open = empty[i], source = reached[i], lit = seen[i] | source;
#pragma GCC unroll 4
        for (int line = 0; line < 4; line++) {
            slice ray = rays[map->after[i][line]][line] & open;
            rays[i][line] = ray | source;
            lit |= ray;
        }
        reached[i] = lit;
        closer[i] |= lit & ~SWAP_SIDES(lit);
    }
}

#define ANY_OF(set, slots)                                                                         \
    ((set)[(slots)[0]] | (set)[(slots)[1]] | (set)[(slots)[2]] | (set)[(slots)[3]])

// As spread_as_queens(), for one king step from `reached` to `next`.
static inline void spread_as_kings(const amz_layout *map, const slice *empty, const slice *reached,
                                   slice *next, slice *closer)
{
    next[0] = (slice){0};
    for (int i = 1; i <= map->size; i++) {
        slice near = ANY_OF(reached, map->before[i]) | ANY_OF(reached, map->after[i]);
        near = (near & empty[i]) | reached[i];
        next[i] = near;
        closer[i] |= near & ~SWAP_SIDES(near);
    }
}

// Spreads `set` through `open` as far as it goes.
static inline void flood(const amz_layout *map, const slice *open, slice *set)
{
    for (int pass = 0;; pass++) {
        slice grown = {0};
        for (int n = 1; n <= map->size; n++) {
            int i = pass % 2 ? map->size + 1 - n : n;
            const uint8_t *behind = pass % 2 ? map->after[i] : map->before[i];
            slice added = ANY_OF(set, behind) & open[i] & ~set[i];
            set[i] |= added;
            grown |= added;
        }
        if (pass && !IS_ANY(grown))
            return;
    }
}

// A lane's bit is placed so that count_lanes() finds each group's lanes in consecutive bytes.
static inline void slice_moves(const amz_layout *map, cgt_side mover, const amz_room_move *moves,
                               int count, slice *empty, slice *amazons)
{
    const slice none = {0}, black = {~0ULL, ~0ULL, 0, 0};
    for (int i = 0; i <= map->size; i++) {
        empty[i] = i ? ~none : none;
        amazons[i] = none;
    }
    const uint8_t *slot_at = map->slot_at + AMZ_MARGIN;
    for (int side = 0; side < 2; side++)
        for (amz_bits rest = map->room.amazons[side]; rest; rest &= rest - 1) {
            empty[slot_at[amz_lowest(rest)]] = none;
            amazons[slot_at[amz_lowest(rest)]] = side == AMZ_BLACK ? black : ~black;
        }
    slice own = mover == AMZ_BLACK ? black : ~black;
    for (int lane = 0; lane < count; lane++) {
        amz_room_move move = moves[lane];
        int byte = (lane % 8) ^ (G_BYTE_ORDER == G_BIG_ENDIAN ? 7 : 0);
        uint64_t one = (uint64_t)1 << (8 * byte + lane / AMZ_GROUP);
        slice bit = (lane & 8 ? (slice){0, ~0ULL, 0, ~0ULL} : (slice){~0ULL, 0, ~0ULL, 0}) & one;
        empty[slot_at[move.from]] ^= bit;
        empty[slot_at[move.to]] ^= bit;
        empty[move.arrow == move.to ? 0 : slot_at[move.arrow]] &= ~bit;
        amazons[slot_at[move.from]] ^= bit & own;
        amazons[slot_at[move.to]] ^= bit & own;
    }
}

static inline void measure_lanes(const amz_layout *map, cgt_side mover, const amz_room_move *moves,
                                 amz_feature_batch *batch)
{
    slice empty[AMZ_SLOTS], amazons[AMZ_SLOTS], contested[AMZ_SLOTS];
    slice reached[AMZ_SLOTS], other[AMZ_SLOTS], closer[AMZ_SLOTS];
    size_t bytes = (size_t)(map->size + 1) * sizeof(slice);
    slice_moves(map, mover, moves, batch->lanes, empty, amazons);

    memcpy(reached, amazons, bytes);
    flood(map, empty, reached);
    contested[0] = (slice){0};
    for (int i = 1; i <= map->size; i++) {
        contested[i] = reached[i] & SWAP_SIDES(reached[i]);
        reached[i] ^= contested[i];
    }
    count_lanes(map, reached, empty, batch, AMZ_GUARDED);
    count_lanes(map, contested, contested, batch, AMZ_CONTESTED);
    for (int i = 1; i <= map->size; i++)
        other[i] = ANY_OF(contested, map->before[i]) | ANY_OF(contested, map->after[i]);
    count_lanes(map, amazons, other, batch, AMZ_ACTIVE);

    memset(closer, 0, bytes);
    spread_as_kings(map, empty, amazons, reached, closer);
    count_lanes(map, reached, contested, batch, AMZ_ADJACENT);
    spread_as_kings(map, empty, reached, other, closer);
    spread_as_kings(map, empty, other, reached, closer);
    spread_as_kings(map, empty, reached, other, closer);
    count_lanes(map, closer, contested, batch, AMZ_NEARBY);

    memset(closer, 0, bytes);
    spread_as_queens(map, empty, amazons, closer);
    count_lanes(map, amazons, contested, batch, AMZ_IN_ONE);
    spread_as_queens(map, empty, amazons, closer);
    count_lanes(map, amazons, contested, batch, AMZ_IN_TWO);
    spread_as_queens(map, empty, amazons, closer);

    // A square that is further from both sides goes to the one whose squares alone adjoin it.
    for (int i = 1; i <= map->size; i++)
        other[i] = contested[i] & ~amazons[i] & ~SWAP_SIDES(amazons[i]);
    flood(map, other, closer);
    for (int i = 1; i <= map->size; i++)
        closer[i] &= ~SWAP_SIDES(closer[i]);
    count_lanes(map, closer, contested, batch, AMZ_CLOSER);
}

#ifdef __x86_64__
__attribute__((target("avx2"), flatten)) static void measure_with_avx2(const amz_layout *map,
                                                                       cgt_side mover,
                                                                       const amz_room_move *moves,
                                                                       amz_feature_batch *batch)
{
    measure_lanes(map, mover, moves, batch);
}
#endif

void amz_count_features_portably(const amz_layout *map, cgt_side mover, const amz_room_move *moves,
                                 int count, amz_feature_batch *batch)
{
    batch->lanes = count;
    measure_lanes(map, mover, moves, batch);
}

void amz_count_features_after(const amz_layout *map, cgt_side mover, const amz_room_move *moves,
                              int count, amz_feature_batch *batch)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        batch->lanes = count;
        measure_with_avx2(map, mover, moves, batch);
        return;
    }
#endif
    amz_count_features_portably(map, mover, moves, count, batch);
}

void amz_count_features(const amz_room *room, amz_feature_batch *batch)
{
    amz_layout map;
    amz_lay_out(&map, room);
    amz_count_features_after(&map, AMZ_BLACK, &(amz_room_move){0}, 1, batch);
}
