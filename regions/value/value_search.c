#include "regions/value/value_search.h"

#include "cgt/core/list.h"
#include "cgt/core/number.h"

// No game's handle ends in these bits. A word that does is a list of games: a reference to its
// length and then its members. The one with no reference marks work in progress.
#define LIST_TAG 3U
#define BUSY LIST_TAG

// How far to go for a word that is not there yet.
typedef enum { LEAVE_BUSY, INSIST } manner;

#define ALWAYS_INLINE inline __attribute__((always_inline))

static inline bool is_known(uint32_t word)
{
    return word != CGT_NONE && word != BUSY;
}

static inline uint32_t read_word(const amz_cache_word *word)
{
    return atomic_load_explicit(word, memory_order_acquire);
}

static inline uint32_t write_word(amz_cache_word *word, uint32_t content)
{
    if (content)
        atomic_store_explicit(word, content, memory_order_release);
    return content;
}

// Whether to work on a word. A mark only steers the others, so one left behind does no harm.
static inline bool claim(const amz_value_search *self, amz_cache_word *word, manner how)
{
    uint32_t unknown = CGT_NONE;
    return !self->seat || how == INSIST || atomic_compare_exchange_strong(word, &unknown, BUSY);
}

static inline int next_square(const amz_value_search *self, amz_squares squares)
{
    if (self->seat <= 1)
        return amz_first_square(squares);
    if (self->seat == 2)
        return amz_last_square(squares);
    amz_squares later = squares & -amz_only(self->seat * 5 % (amz_last_square(squares) + 1));
    return self->seat & 1 ? amz_first_square(later) : amz_last_square(squares ^ later ?: later);
}

static inline amz_placement swap_colours(amz_placement placement)
{
    return (amz_placement){placement.shape, placement.other, placement.own};
}

static cgt_game work_out_value(amz_value_search *self, amz_placement placement);

// BUSY if it is left to another thread.
static ALWAYS_INLINE cgt_game cached_value(amz_value_search *self, amz_placement placement,
                                           amz_cache_word *word, cgt_side side, manner how)
{
    cgt_game value = read_word(word);
    if (!is_known(value)) {
        if (!claim(self, word, how))
            return BUSY;
        value = work_out_value(self, side == CGT_LEFT ? placement : swap_colours(placement));
        if (!write_word(word, value))
            return CGT_NONE;
    }
    return cgt_seen_by(value, side);
}

static cgt_game value_of(amz_value_search *self, amz_placement placement, manner how)
{
    amz_cache_word *word = amz_cache_entry(self->cache, &self->lease, placement);
    return cached_value(self, placement, word, amz_cached_side(placement), how);
}

static cgt_game sum_of_parts(amz_value_search *self, amz_placement before,
                             const amz_remains *remains, manner how)
{
    amz_squares amazons[AMZ_MAX_PARTS][2] = {{0}};
    for (amz_squares rest = before.own | before.other; rest; rest &= rest - 1) {
        int square = amz_first_square(rest), place = remains->places[square];
        amazons[place / AMZ_SHAPE_SQUARES][before.other >> square & 1] |=
            amz_only(place % AMZ_SHAPE_SQUARES);
    }
    cgt_game sum = CGT_ZERO;
    for (int part = 0; part < AMZ_MAX_PARTS && remains->parts[part]; part++) {
        if (!(amazons[part][0] | amazons[part][1]))
            continue;
        amz_shape *shape = amz_atlas_shape(&self->cache->atlas, remains->parts[part]);
        cgt_game value =
            value_of(self, (amz_placement){shape, amazons[part][0], amazons[part][1]}, how);
        if (!is_known(value))
            return value;
        sum = sum == CGT_ZERO ? value : cgt_add(self->store, sum, value);
    }
    return sum;
}

// `duel` says that there is one amazon of each colour, and is a constant wherever it is passed.
static ALWAYS_INLINE cgt_game value_after_arrow(amz_value_search *self, amz_placement before,
                                                int arrow, manner how, bool duel)
{
    amz_atlas *atlas = &self->cache->atlas;
    const amz_remains *remains = amz_atlas_remains(atlas, &self->lease, before.shape, arrow);
    if (!duel)
        return sum_of_parts(self, before, remains, how);
    unsigned own = remains->places[amz_first_square(before.own)];
    unsigned other = remains->places[amz_first_square(before.other)];
    if ((own ^ other) >= AMZ_SHAPE_SQUARES)
        return sum_of_parts(self, before, remains, how);

    amz_shape *shape = amz_atlas_shape(atlas, remains->parts[own / AMZ_SHAPE_SQUARES]);
    own %= AMZ_SHAPE_SQUARES;
    other %= AMZ_SHAPE_SQUARES;
    amz_cache_word *word = amz_pair_entry(self->cache, &self->lease, shape, own, other);
    amz_placement after = {shape, amz_only((int)own), amz_only((int)other)};
    return cached_value(self, after, word, own < other ? CGT_LEFT : CGT_RIGHT, how);
}

static uint32_t keep_list(amz_value_search *self, const cgt_buffer *games)
{
    if (games->count == 1)
        return games->games[0];
    cgt_arena *arena = &self->cache->atlas.arena;
    cgt_ref ref = cgt_arena_take(arena, &self->lease, (1 + games->count) * sizeof(uint32_t));
    uint32_t *words = cgt_arena_at(arena, ref);
    words[0] = games->count;
    for (uint32_t i = 0; i < games->count; i++)
        words[1 + i] = games->games[i];
    return ref << 2 | LIST_TAG;
}

static inline void push_list(const amz_value_search *self, uint32_t word, cgt_buffer *games)
{
    if ((word & LIST_TAG) != LIST_TAG) {
        cgt_buffer_push(games, word);
        return;
    }
    const uint32_t *words = cgt_arena_at(&self->cache->atlas.arena, word >> 2);
    for (uint32_t i = 1; i <= words[0]; i++)
        cgt_buffer_push(games, words[i]);
}

// The undominated values that an amazon who has just moved can leave, as a word.
static ALWAYS_INLINE uint32_t best_arrows(amz_value_search *self, amz_placement placement, int from,
                                          bool duel)
{
    cgt_buffer values;
    cgt_buffer_init(&values);
    amz_squares arrows = amz_shape_reach(placement.shape, from, placement.own | placement.other);
    for (manner how = LEAVE_BUSY; arrows; how = INSIST) {
        amz_squares left = 0;
        while (arrows) {
            int arrow = next_square(self, arrows);
            arrows ^= amz_only(arrow);
            cgt_game value = value_after_arrow(self, placement, arrow, how, duel);
            if (!value) {
                cgt_buffer_clear(&values);
                return CGT_NONE;
            }
            if (value == BUSY)
                left |= amz_only(arrow);
            else
                cgt_buffer_push(&values, value);
        }
        arrows = left;
    }
    cgt_prune(self->store, &values);
    uint32_t word = keep_list(self, &values);
    cgt_buffer_clear(&values);
    return word;
}

static G_GNUC_NO_INLINE uint32_t work_out_arrows(amz_value_search *self, amz_placement placement,
                                                 int from)
{
    if (amz_is_crowd(placement))
        return best_arrows(self, placement, from, false);
    return best_arrows(self, placement, from, true);
}

static ALWAYS_INLINE amz_cache_word *arrows_word(amz_value_search *self, amz_placement placement,
                                                 int from, bool duel)
{
    if (duel) {
        int other = amz_first_square(placement.other);
        return amz_pair_entry(self->cache, &self->lease, placement.shape, (unsigned)from,
                              (unsigned)other) +
               1 + (from > other);
    }
    amz_cache_word *word = amz_crowd_entry(self->cache, placement) + 1;
    amz_squares earlier = (placement.own | placement.other) & (amz_only(from) - 1);
    for (; earlier; earlier &= earlier - 1)
        word++;
    return word;
}

static ALWAYS_INLINE bool add_moves(amz_value_search *self, amz_placement placement, int from,
                                    cgt_buffer *options, bool duel)
{
    amz_squares steps = amz_shape_reach(placement.shape, from, placement.own | placement.other);
    amz_squares staying = placement.own ^ amz_only(from);
    for (manner how = LEAVE_BUSY; steps; how = INSIST) {
        amz_squares left = 0;
        while (steps) {
            int to = next_square(self, steps);
            steps ^= amz_only(to);
            placement.own = staying | amz_only(to);
            amz_cache_word *word = arrows_word(self, placement, to, duel);
            uint32_t arrows = read_word(word);
            if (!is_known(arrows)) {
                if (!claim(self, word, how)) {
                    left |= amz_only(to);
                    continue;
                }
                arrows = write_word(word, work_out_arrows(self, placement, to));
                if (!arrows)
                    return false;
            }
            push_list(self, arrows, options);
        }
        steps = left;
    }
    return true;
}

static bool find_best_moves(amz_value_search *self, amz_placement placement, cgt_buffer *options)
{
    bool ok = true;
    if (!amz_is_crowd(placement))
        ok = add_moves(self, placement, amz_first_square(placement.own), options, true);
    else
        for (amz_squares rest = placement.own; ok && rest; rest &= rest - 1)
            ok = add_moves(self, placement, amz_first_square(rest), options, false);
    if (ok)
        cgt_prune(self->store, options);
    return ok;
}

static cgt_game value_by_moves(amz_value_search *self, amz_placement placement)
{
    cgt_buffer best[2];
    cgt_buffer_init(&best[0]);
    cgt_buffer_init(&best[1]);
    const amz_placement seen_by[2] = {placement, swap_colours(placement)};
    int first = self->seat & 2 ? CGT_RIGHT : CGT_LEFT;
    cgt_game value = CGT_NONE;
    if (find_best_moves(self, seen_by[first], &best[first]) &&
        find_best_moves(self, seen_by[!first], &best[!first])) {
        const cgt_list options[2] = {cgt_buffer_list(&best[0]), cgt_buffer_list(&best[1])};
        value = cgt_make_from_best(self->store, options);
    }
    cgt_buffer_clear(&best[0]);
    cgt_buffer_clear(&best[1]);
    return value;
}

static G_GNUC_NO_INLINE cgt_game territory_value(amz_value_search *self, amz_placement placement)
{
    amz_room room = amz_placement_room(placement);
    int moves = amz_territory_moves(self->territory_solver, &room);
    return moves < 0 ? CGT_NONE : cgt_integer(self->store, moves);
}

static G_GNUC_NO_INLINE cgt_game value_from_source(amz_value_search *self, amz_placement placement)
{
    amz_room room = amz_placement_room(placement);
    return self->source(self->source_context, &room);
}

// The placement's own side must have an amazon.
static cgt_game work_out_value(amz_value_search *self, amz_placement placement)
{
    if (!placement.other)
        return territory_value(self, placement);
    cgt_game value = self->source ? value_from_source(self, placement) : CGT_NONE;
    if (value)
        return value;
    if (self->rooms_valued % AMZ_ROOMS_PER_POLL == 0 && !self->carry_on(self))
        return CGT_NONE;
    value = value_by_moves(self, placement);
    self->rooms_valued += value != CGT_NONE;
    return value;
}

cgt_game amz_search_value(amz_value_search *search, amz_placement placement)
{
    return value_of(search, placement, INSIST);
}

bool amz_is_cached(amz_value_search *search, amz_placement placement)
{
    return is_known(read_word(amz_cache_entry(search->cache, &search->lease, placement)));
}
