#include "src/sum/review/career.h"

// The phases start when these shares of the first position's empty squares are burned: on the
// standard board, after plies 16 and 36.
#define MIDDLE_GAME_SHARE 0.17
#define ENDGAME_SHARE 0.39

static char *folded(const char *name)
{
    g_autofree char *valid = g_strstrip(g_utf8_make_valid(name, -1));
    g_autofree char *lower = g_utf8_casefold(valid, -1);
    return g_utf8_normalize(lower, -1, G_NORMALIZE_ALL);
}

bool amz_find_player(const amz_game *record, const char *name, cgt_side *side)
{
    g_autofree char *wanted = folded(name);
    for (cgt_side each = AMZ_BLACK; each <= AMZ_WHITE; each++) {
        g_autofree char *player = record->players[each] ? folded(record->players[each]) : NULL;
        if (g_strcmp0(player, wanted) == 0) {
            *side = each;
            return true;
        }
    }
    return false;
}

static amz_phase phase_at(const amz_review *review, size_t ply)
{
    int empty = amz_verdict_unknown((amz_sum){review->boards, 1}, AMZ_BLACK).lead.max + 1;
    double burned = (double)ply / empty;
    return burned < MIDDLE_GAME_SHARE ? AMZ_OPENING
           : burned < ENDGAME_SHARE   ? AMZ_MIDDLE_GAME
                                      : AMZ_ENDGAME;
}

static bool is_proved_won(const amz_review *review, size_t ply, cgt_side side)
{
    cgt_side winner;
    return amz_verdict_winner(&review->verdicts[ply], &winner, NULL) && winner == side;
}

static bool is_clearly_ahead(const amz_review *review, size_t ply, cgt_side side)
{
    return amz_review_score(review, ply, side) > review->outlooks[ply].error;
}

amz_career amz_career_of(const amz_review *review, const amz_game *record, cgt_side side)
{
    // As in "B+R", for a win by Black after a resignation.
    const char *result =
        review->length == record->moves->len ? amz_node_property(record->root, "RE") : NULL;
    bool is_given = result && (*result == 'B' || *result == 'W') && result[1] == '+';
    amz_career one = {.games = 1,
                      .wins = is_given ? *result == *amz_side_name(side) : review->loser != side};
    bool had_win = false, had_lead = false;
    for (size_t ply = review->first_searched; ply < review->length; ply++) {
        had_win |= is_proved_won(review, ply, side);
        had_lead |= is_clearly_ahead(review, ply, side);
        if (review->verdicts[ply].to_move == side && review->outlooks[ply].contested) {
            one.moves[phase_at(review, ply)]++;
            one.costs[phase_at(review, ply)] += amz_review_cost(review, ply + 1);
        }
    }
    if (!one.wins && review->loser == side) {
        one.proved_wins_thrown = had_win;
        one.leads_thrown = had_lead && !had_win;
    } else if (!one.wins && is_given && result[2] == 'R') {
        one.proved_wins_resigned = is_proved_won(review, review->length, side);
        one.leads_resigned =
            !one.proved_wins_resigned && is_clearly_ahead(review, review->length, side);
    }
    return one;
}

void amz_career_add(amz_career *total, const amz_career *more)
{
    total->games += more->games;
    total->wins += more->wins;
    total->proved_wins_thrown += more->proved_wins_thrown;
    total->leads_thrown += more->leads_thrown;
    total->proved_wins_resigned += more->proved_wins_resigned;
    total->leads_resigned += more->leads_resigned;
    for (amz_phase phase = 0; phase < AMZ_PHASES; phase++) {
        total->moves[phase] += more->moves[phase];
        total->costs[phase] += more->costs[phase];
    }
}
