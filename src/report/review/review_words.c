#include "src/report/review/review_words.h"

#include "src/report/text/words.h"

#include <math.h>

static const char *plural(long count)
{
    return count == 1 ? "" : "s";
}

char *amz_words_reach(const amz_review *review)
{
    if (review->winners_from > review->length)
        return g_strdup("Not even the last position is proved.");
    if (review->margins_from == 0)
        return g_strdup("The whole game is proved.");
    if (review->margins_from > review->length)
        return g_strdup_printf("The winner is proved from ply %zu on, but no exact margin.",
                               review->winners_from);
    if (review->winners_from == review->margins_from)
        return g_strdup_printf("Everything is proved from ply %zu on.", review->margins_from);
    return g_strdup_printf("Everything is proved from ply %zu on, and the winner from ply %zu.",
                           review->margins_from, review->winners_from);
}

char *amz_words_turning_point(const amz_review *review)
{
    const char *loser = amz_side_name(review->loser);
    size_t ply = review->turning_point;
    bool is_proved = ply ? amz_turning_point_is_proved(review) : review->lost_by == 0;
    GString *text = g_string_new(NULL);
    if (ply) {
        g_autofree char *move = amz_words_numbered(ply, review->moves[ply - 1]);
        g_string_printf(text,
                        "Turning point, %s: %s (ply %zu), after which %s was behind for good.",
                        is_proved ? "proved" : "estimated", move, ply, loser);
    } else if (is_proved) {
        g_string_printf(text, "There is no turning point: %s was lost from the start.", loser);
    } else {
        g_string_printf(
            text, "No turning point was found: by the estimates, no move of %s's gave up the lead.",
            loser);
    }
    if (!is_proved && review->lost_by <= review->length)
        g_string_append_printf(text, " It is proved that %s had already lost by ply %zu.", loser,
                               review->lost_by);
    return g_string_free(text, false);
}

static void append_door(GString *text, const amz_key_move *key)
{
    const amz_reason *reason = &key->reason;
    const char *mover = amz_side_name(key->moves.side), *room = reason->room.text;
    const char *other = amz_side_name(cgt_opponent(key->moves.side));
    g_autofree char *squares =
        g_strdup_printf("%d square%s", reason->squares, plural(reason->squares));
    switch (reason->kind) {
    case AMZ_WASTES:
        g_string_printf(text, "This wastes %s of %s's own in room %s", squares, mover, room);
        break;
    case AMZ_LEAVES_FIGHT:
        g_string_printf(text, "This only fills, while room %s is still contested", room);
        break;
    case AMZ_OPENS_DOOR:
        g_string_printf(text, "This opens the door to %s that %s had to herself in room %s",
                        squares, mover, room);
        break;
    case AMZ_LETS_SHUT:
        g_string_printf(text, "This lets %s shut the door on %s of room %s", other, squares, room);
        break;
    case AMZ_FAILS_TO_SHUT:
        g_string_printf(text, "This misses the chance to shut %s out of %s of room %s", other,
                        squares, room);
        break;
    default:
        g_string_printf(text, "This seems to give %s the ground around %s in room %s", other,
                        amz_square_name(reason->place).text, room);
    }
}

// A mean is a short binary fraction, which a double holds exactly.
static void append_mean(GString *text, double mean)
{
    long denominator = 1;
    while (mean != round(mean)) {
        mean *= 2;
        denominator *= 2;
    }
    g_string_append_printf(text, "%ld", lround(mean));
    if (denominator > 1)
        g_string_append_printf(text, "/%ld", denominator);
}

char *amz_words_reason(const amz_key_move *key)
{
    if (key->reason.kind == AMZ_NO_REASON)
        return NULL;
    GString *text = g_string_new(NULL);
    append_door(text, key);
    if (key->reason.has_means) {
        append_mean(g_string_append(text, ": its mean goes from "), key->reason.mean_before);
        append_mean(g_string_append(text, " to "), key->reason.mean_after);
    }
    return g_string_free(g_string_append_c(text, '.'), false);
}

static void append_cost(GString *text, const amz_mistake *mistake)
{
    g_string_append_printf(text, "cost %s%d move%s",
                           mistake->cost.min < mistake->cost.max ? "at least " : "",
                           mistake->cost.min, plural(mistake->cost.min));
}

static void append_comparison(GString *text, const amz_review *review, const amz_key_move *key)
{
    const amz_mistake *mistake = amz_review_mistake(review, key->ply);
    cgt_side side = key->moves.side;
    double lead = amz_review_score(review, key->ply, side) - 0.5;
    amz_range kept = amz_lead_before(review->verdicts[key->ply].lead);
    amz_range available =
        mistake ? mistake->available : amz_first_candidate(&review->outlooks[key->ply - 1])->lead;
    g_autofree char *after = amz_words_lead(side, kept, lead);
    g_autofree char *instead =
        amz_words_lead(side, available, CLAMP(lead + key->cost, available.min, available.max));
    long cost = MAX(lround(key->cost), 1);
    if (mistake)
        append_cost(g_string_append(text, mistake->changed_winner ? "gave away the win and " : ""),
                    mistake);
    else
        g_string_append_printf(text, "is estimated to have cost %ld move%s", cost, plural(cost));
    g_string_append_printf(text, ": %s. Better %s %s: %s.", after, mistake ? "was" : "seems",
                           amz_move_name(key->moves.better).text, instead);
}

char *amz_words_key_move(const amz_review *review, const amz_key_move *key)
{
    g_autofree char *played = amz_words_numbered(key->ply, key->moves.played);
    g_autofree char *reason = amz_words_reason(key);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s (%s, ply %zu) ", played, amz_side_name(key->moves.side), key->ply);
    append_comparison(text, review, key);
    if (reason)
        g_string_append_printf(text, " %s", reason);
    if (key->moves.has_reply)
        g_string_append_printf(text, " The reply is %s.", amz_move_name(key->moves.reply).text);
    for (guint i = 0; i < key->repeats->len; i++) {
        bool is_last = i + 1 == key->repeats->len;
        const char *opening =
            is_last ? " The same fight was missed at ply" : " The same fight was missed at plies";
        g_string_append_printf(text, "%s %zu%s",
                               !i        ? opening
                               : is_last ? " and"
                                         : ",",
                               g_array_index(key->repeats, size_t, i), is_last ? "." : "");
    }
    return g_string_free(text, false);
}

static bool is_told(const amz_review *review, size_t ply)
{
    for (guint i = 0; i < review->key_moves->len; i++) {
        const amz_key_move *key = &g_array_index(review->key_moves, amz_key_move, i);
        for (guint k = 0; k < key->repeats->len; k++)
            if (g_array_index(key->repeats, size_t, k) == ply)
                return true;
    }
    return amz_review_key_move(review, ply);
}

static char *what_is_cleared(const amz_review *review)
{
    size_t winners = review->winners_from, margins = review->margins_from;
    if (winners >= review->length)
        return g_strdup("No move could be judged by proof.");
    if (margins == 0)
        return g_strdup("No mistake was made.");
    GString *text = g_string_new(NULL);
    if (margins < review->length)
        g_string_printf(text, "No mistake was made after ply %zu.", margins);
    if (winners < margins)
        g_string_append_printf(text, "%sNo move changed the winner after ply %zu.",
                               text->len ? " " : "", winners);
    if (winners > 0)
        g_string_append(text, " Earlier moves are judged only by estimates.");
    return g_string_free(text, false);
}

char *amz_words_mistake(const amz_mistake *mistake)
{
    g_autofree char *played = amz_words_numbered(mistake->ply, mistake->played);
    GString *text = g_string_new(played);
    append_cost(g_string_append_c(text, ' '), mistake);
    g_string_append_printf(text, " (better %s)", amz_move_name(mistake->better).text);
    return g_string_free(text, false);
}

char *amz_words_other_mistakes(const amz_review *review)
{
    if (!review->mistakes->len)
        return what_is_cleared(review);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < review->mistakes->len; i++) {
        const amz_mistake *mistake = &g_array_index(review->mistakes, amz_mistake, i);
        if (is_told(review, mistake->ply))
            continue;
        g_autofree char *words = amz_words_mistake(mistake);
        g_string_append_printf(text, "%s %s", text->len ? ";" : "Other proved mistakes:", words);
    }
    if (text->len)
        g_string_append_c(text, '.');
    return g_string_free(text, !text->len);
}

const char *amz_key_move_mark(const amz_review *review, const amz_key_move *key)
{
    const amz_mistake *mistake = amz_review_mistake(review, key->ply);
    if (key->ply == review->turning_point || (mistake && mistake->changed_winner))
        return "??";
    return mistake ? "?" : "?!";
}
