#include "src/proof/walls/envelope.h"

#include "cgt/core/number.h"

#define EACH_CORNER(corner, line)                                                                  \
    for (const amz_corner *(corner) = (const void *)(line)->data,                                  \
                          *corner##_end = (corner) + (line)->len;                                  \
         (corner) < corner##_end; (corner)++)

// Every move gains less than a room has squares.
#define HOTTEST (AMZ_ROOM_BITS * AMZ_ONE)

static void add_corner(GArray *line, amz_corner corner)
{
    for (guint i = line->len; i-- > 0;)
        if (amz_corner_covers(corner, g_array_index(line, amz_corner, i)))
            g_array_remove_index_fast(line, i);
    g_array_append_val(line, corner);
}

void amz_envelope_init(amz_envelope *envelope, const amz_wall_bounds bounds[2])
{
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        envelope->means[side] = bounds[side].mean;
        envelope->first[side] = g_array_new(false, false, sizeof(amz_corner));
        envelope->second[side] = g_array_new(false, false, sizeof(amz_corner));
        for (int i = AMZ_CORNERS - 1; i >= 0; i--) {
            add_corner(envelope->first[side], bounds[side].first[i]);
            add_corner(envelope->second[side], bounds[side].second[i]);
        }
    }
}

void amz_envelope_clear(amz_envelope *envelope)
{
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        g_array_unref(envelope->first[side]);
        g_array_unref(envelope->second[side]);
    }
}

void amz_envelope_add(amz_envelope *envelope, cgt_side side, amz_decision decision,
                      amz_corner proof)
{
    cgt_side prover = decision == AMZ_HOLDS ? side : cgt_opponent(side);
    amz_fixed *mean = &envelope->means[prover];
    if (decision == AMZ_HOLDS || proof.intercept == AMZ_ENDLESS)
        *mean = MAX(*mean, proof.level);
    if (decision == AMZ_HOLDS)
        add_corner(envelope->second[prover], proof);
    else if (proof.intercept != AMZ_ENDLESS)
        add_corner(envelope->first[prover], proof);
    EACH_CORNER(falling, envelope->first[prover])
    EACH_CORNER(rising, envelope->second[prover])
    *mean = MAX(*mean, amz_corners_meet(*falling, *rising));
}

// The least that she gets by moving first.
static amz_fixed first_at(const amz_envelope *envelope, cgt_side side, amz_fixed temperature)
{
    amz_fixed height = envelope->means[side];
    EACH_CORNER(corner, envelope->first[side])
    height = MAX(height, amz_falling_at(*corner, temperature));
    return height;
}

static amz_fixed second_at(const amz_envelope *envelope, cgt_side side, amz_fixed temperature)
{
    amz_fixed height = -AMZ_ENDLESS;
    EACH_CORNER(corner, envelope->second[side])
    height = MAX(height, amz_rising_at(*corner, temperature));
    return MIN(height, envelope->means[side]);
}

// ---- Where the walls are open

static void add_bend(GArray *bends, amz_fixed floor, amz_fixed temperature)
{
    if (temperature > floor && temperature < HOTTEST)
        g_array_append_val(bends, temperature);
}

static int rising_order(const void *first, const void *second)
{
    amz_fixed a = *(const amz_fixed *)first, b = *(const amz_fixed *)second;
    return (a > b) - (a < b);
}

// In order, the floor and every temperature at which a bound on a wall might bend.
static GArray *list_bends(const amz_envelope *envelope, amz_fixed floor)
{
    GArray *bends = g_array_new(false, false, sizeof(amz_fixed));
    g_array_append_val(bends, floor);
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        EACH_CORNER(slope, envelope->first[side])
        {
            add_bend(bends, floor, slope->intercept - envelope->means[side]);
            EACH_CORNER(flat, envelope->first[side])
            add_bend(bends, floor, slope->intercept - flat->level);
        }
        EACH_CORNER(slope, envelope->second[side])
        {
            add_bend(bends, floor, envelope->means[side] - slope->intercept);
            EACH_CORNER(flat, envelope->second[side])
            add_bend(bends, floor, flat->level - slope->intercept);
        }
    }
    g_array_sort(bends, rising_order);
    return bends;
}

static int trailing_zeros(amz_fixed x)
{
    return __builtin_ctz((unsigned)x | AMZ_ONE);
}

// A wide gap is halved. In a narrow one, the wall is likelier to be at the simpler end.
static amz_fixed target_between(amz_fixed low, amz_fixed high)
{
    if (high - low > AMZ_ONE)
        return MAX(amz_round_up(low + (high - low - AMZ_ONE) / 2), amz_round_up(low + 1));
    return trailing_zeros(high) > trailing_zeros(low) ? high : low + 1;
}

// The coldest gap comes first: the stops are the cheapest to prove, and walls that have met need no
// claim above that. Both bounds are straight between bends, so a gap shows at one of them.
bool amz_envelope_next_claim(const amz_envelope *envelope, amz_fixed floor, amz_wall_claim *claim)
{
    g_autoptr(GArray) bends = list_bends(envelope, floor);
    amz_fixed widest = 0;
    for (guint i = 0; i < bends->len && !widest; i++)
        for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
            amz_fixed temperature = g_array_index(bends, amz_fixed, i);
            amz_fixed low = second_at(envelope, side, temperature);
            amz_fixed high = -first_at(envelope, cgt_opponent(side), temperature);
            if (high - low > widest) {
                widest = high - low;
                *claim = (amz_wall_claim){side, temperature, target_between(low, high)};
            }
        }
    return widest > 0;
}

// ---- What they come to

// The room is hot for as long as the sides' walls are proved to be apart.
static amz_fixed least_temperature(const amz_envelope *envelope)
{
    amz_fixed least = -AMZ_ONE;
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++)
        EACH_CORNER(own, envelope->first[side])
        {
            amz_fixed mean = envelope->means[cgt_opponent(side)];
            if (own->level + mean > 0)
                least = MAX(least, own->intercept + mean);
            EACH_CORNER(theirs, envelope->first[cgt_opponent(side)])
            {
                amz_fixed sum = own->intercept + theirs->intercept;
                amz_fixed apart =
                    MIN(own->intercept + theirs->level, theirs->intercept + own->level);
                if (own->level + theirs->level > 0)
                    least = MAX(least, MIN(apart, (sum - (sum & 1)) / 2));
            }
        }
    return least;
}

// It is no longer hot once the scaffolds are proved to have met.
static amz_fixed most_temperature(const amz_envelope *envelope)
{
    amz_fixed most = HOTTEST;
    EACH_CORNER(black, envelope->second[AMZ_BLACK])
    EACH_CORNER(white, envelope->second[AMZ_WHITE])
    {
        amz_fixed sum = black->intercept + white->intercept;
        amz_fixed met = MIN(black->intercept + white->level, white->intercept + black->level);
        if (black->level + white->level >= 0)
            most = MIN(most, -MIN(met, (sum - (sum & 1)) / 2));
    }
    return MAX(most, -AMZ_ONE);
}

static cgt_game number_of(cgt_store *store, amz_fixed x)
{
    return cgt_dyadic(store, x, AMZ_FIXED_BITS);
}

static cgt_span span_of(cgt_store *store, amz_fixed min, amz_fixed max)
{
    return (cgt_span){number_of(store, min), number_of(store, max)};
}

cgt_spans amz_envelope_spans(const amz_envelope *envelope, cgt_store *store)
{
    return (cgt_spans){
        span_of(store, envelope->means[AMZ_BLACK], -envelope->means[AMZ_WHITE]),
        span_of(store, least_temperature(envelope), most_temperature(envelope)),
        {span_of(store, first_at(envelope, AMZ_BLACK, 0), -second_at(envelope, AMZ_WHITE, 0)),
         span_of(store, second_at(envelope, AMZ_BLACK, 0), -first_at(envelope, AMZ_WHITE, 0))}};
}

static GArray *trace_wall(const amz_envelope *envelope, cgt_store *store, cgt_side side,
                          amz_fixed floor, amz_fixed top)
{
    g_autoptr(GArray) bends = list_bends(envelope, floor);
    GArray *points = g_array_new(false, false, sizeof(cgt_point));
    for (guint i = 0; i < bends->len; i++) {
        amz_fixed at = g_array_index(bends, amz_fixed, i), height = first_at(envelope, side, at);
        bool is_bend =
            first_at(envelope, side, at - 1) + first_at(envelope, side, at + 1) != 2 * height;
        bool is_repeat = i > 0 && at == g_array_index(bends, amz_fixed, i - 1);
        if (at > top || is_repeat || !(is_bend || at == floor || at == top))
            continue;
        cgt_point point = {number_of(store, at), cgt_for_side(number_of(store, height), side)};
        g_array_append_val(points, point);
    }
    return points;
}

cgt_thermograph *amz_envelope_graph(const amz_envelope *envelope, cgt_store *store, amz_fixed floor)
{
    amz_fixed top = MAX(least_temperature(envelope), floor);
    cgt_thermograph *graph = g_new(cgt_thermograph, 1);
    graph->mean = number_of(store, envelope->means[AMZ_BLACK]);
    graph->temperature = number_of(store, top);
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        graph->walls[side] = trace_wall(envelope, store, side, floor, top);
        graph->scaffolds[side] = g_array_new(false, false, sizeof(cgt_point));
    }
    return graph;
}
