#include "src/verify/strips.h"

#include "cgt/core/number.h"
#include "regions/catalogue/strips.h"

// Columns count from 1. Black is on the top row, and at least as near an end as White.
typedef struct {
    int length, black, white;
    int white_from_end;
    bool shares_row;
} placement;

typedef struct {
    const claim_subject *subject;
    claim_strip_pattern pattern;
    GError **error;
    int covered, following;
} tally;

static placement place_amazons(const amz_board *strip)
{
    placement place = {.length = strip->width};
    for (amz_square at = {0, 0}; at.rank < strip->height; at.rank++)
        for (at.file = 0; at.file < strip->width; at.file++) {
            if (amz_board_at(strip, at) == AMZ_BLACK_AMAZON)
                place.black = at.file + 1;
            if (amz_board_at(strip, at) == AMZ_WHITE_AMAZON) {
                place.white = at.file + 1;
                place.shares_row = at.rank == 1;
            }
        }
    place.white_from_end = MIN(place.white, place.length + 1 - place.white);
    return place;
}

static bool covers(claim_strip_pattern pattern, placement at)
{
    switch (pattern) {
    case CLAIM_STRIP_STOP:
        return at.length > 2 * at.black;
    case CLAIM_STRIP_EVEN:
        return at.length > 2 * at.black && at.white_from_end == at.black;
    case CLAIM_STRIP_MEAN:
        return at.length > 2 * at.white_from_end + 1 &&
               (!at.shares_row || at.white > at.white_from_end);
    default:
        return at.length > 2 * at.black + 5 && at.shares_row && at.white == at.black + 1;
    }
}

static bool follows(claim_strip_pattern pattern, placement at, cgt_store *store,
                    const cgt_spans *exact)
{
    cgt_game mean = exact->mean.min, temperature = exact->temperature.min;
    cgt_game gain = cgt_integer(store, 2 * at.length - 4 * at.black - 1);
    switch (pattern) {
    case CLAIM_STRIP_STOP:
        return exact->stops[CGT_RIGHT].min == cgt_negate(gain) &&
               cgt_number_add(store, mean, gain) == temperature;
    case CLAIM_STRIP_EVEN:
        return mean == CGT_ZERO && temperature == gain;
    case CLAIM_STRIP_MEAN:
        return mean == cgt_integer(store, 2 * (int64_t)(at.black - at.white_from_end));
    default:
        return temperature == cgt_integer(store, 5);
    }
}

static bool check_strip(void *context, const amz_room *room)
{
    tally *count = context;
    amz_board strip;
    amz_room_to_board(room, &strip);
    placement place = place_amazons(&strip);
    if (!covers(count->pattern, place))
        return true;
    cgt_spans exact;
    if (!claim_find_spans(count->subject, (amz_sum){&strip, 1}, &exact, count->error))
        return false;
    count->covered++;
    count->following += follows(count->pattern, place, count->subject->store, &exact);
    return true;
}

claim_answer claim_strips(const claim_subject *subject, const claim_kind *kind, GError **error)
{
    tally count = {subject, (claim_strip_pattern)kind->variant, .error = error};
    int longest = g_array_index(subject->classes, amz_class, 0).width;
    for (amz_strips strips = {.length = 2}; strips.length <= longest; strips.length++)
        if (!amz_each_strip(&strips, check_strip, &count))
            return (claim_answer){0};
    return (claim_answer){.text = g_strdup_printf("%d of %d", count.following, count.covered)};
}
