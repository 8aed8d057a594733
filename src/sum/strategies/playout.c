#include "src/sum/strategies/playout.h"

#include "cgt/core/number.h"
#include "src/sum/strategies/trie.h"

struct amz_referee {
    amz_analyser *analyser;
    amz_fights *fights;
    amz_trie stops;
    size_t depth;
};

amz_referee *amz_referee_new(amz_analyser *analyser)
{
    amz_referee referee = {.analyser = analyser,
                           .fights = amz_fights_new(analyser),
                           .stops.memo.budget = analyser->budget};
    return g_memdup2(&referee, sizeof referee);
}

void amz_referee_free(amz_referee *referee)
{
    amz_referee_forget(referee);
    amz_fights_free(referee->fights);
    g_free(referee);
}

amz_fights *amz_referee_fights(amz_referee *referee)
{
    return referee->fights;
}

void amz_referee_forget(amz_referee *referee)
{
    amz_trie_clear(&referee->stops);
}

static bool follows_strategy(const amz_policy *policy, const amz_contest *contest)
{
    return policy && policy->player == contest->mover;
}

static uint32_t key_of(amz_referee *referee, const amz_policy *policy, const amz_contest *contest)
{
    amz_trie *trie = &referee->stops;
    uint32_t kind =
        policy ? 1 + (policy->strategy * AMZ_TIES_COUNT + policy->ties) * 2 + policy->player : 0;
    uint32_t key = amz_trie_extend(trie, AMZ_EMPTY_LIST, kind * 2 + contest->mover);
    if (policy && policy->strategy == AMZ_SENTESTRAT) {
        key = amz_trie_extend(trie, key, contest->ambient);
        key = amz_trie_extend(
            trie, key, follows_strategy(policy, contest) ? amz_fight_id(contest->threat) : 0);
    }
    for (size_t i = 0; i < contest->count; i++)
        key = amz_trie_extend(trie, key, contest->fights[i]->id);
    return key;
}

static GArray *allowed_moves(amz_referee *referee, const amz_policy *policy,
                             const amz_contest *contest)
{
    return follows_strategy(policy, contest)
               ? amz_strategy_moves(referee->analyser, contest, policy->strategy)
               : amz_contest_moves(contest);
}

static cgt_game mean_after(cgt_store *store, const amz_contest *contest, amz_contest_move move)
{
    cgt_game mean = move.option.settled;
    for (size_t i = 0; i < contest->count; i++) {
        const amz_fight *fight = i == move.index ? move.option.fight : contest->fights[i];
        mean = fight ? cgt_number_add(store, mean, fight->mean) : mean;
    }
    return mean;
}

static cgt_game stop_of(amz_referee *referee, const amz_policy *policy, const amz_contest *contest);

static cgt_game stop_after(amz_referee *referee, const amz_policy *policy,
                           const amz_contest *contest, amz_contest_move move)
{
    cgt_store *store = referee->analyser->store;
    g_auto(amz_contest) next = amz_contest_after(store, contest, move);
    referee->depth++;
    cgt_game stop = stop_of(referee, policy, &next);
    referee->depth--;
    return stop == CGT_NONE ? CGT_NONE : cgt_number_add(store, stop, move.option.settled);
}

static cgt_game search_moves(amz_referee *referee, const amz_policy *policy,
                             const amz_contest *contest)
{
    cgt_store *store = referee->analyser->store;
    g_autoptr(GArray) moves = allowed_moves(referee, policy, contest);
    int sign = cgt_side_sign(contest->mover);
    if (follows_strategy(policy, contest) && policy->ties == AMZ_TIES_AGAINST)
        sign = -sign;
    cgt_game chosen = CGT_NONE;
    for (guint i = 0; moves && i < moves->len; i++) {
        amz_contest_move move = g_array_index(moves, amz_contest_move, i);
        // Under best play, whoever has just moved gets no more than the mean. Nothing is assumed
        // about a strategy, so that its guarantee can be checked.
        if (!policy && i &&
            sign * cgt_number_compare(store, mean_after(store, contest, move), chosen) <= 0)
            continue;
        cgt_game stop = stop_after(referee, policy, contest, move);
        if (stop == CGT_NONE)
            return CGT_NONE;
        if (!i || sign * cgt_number_compare(store, stop, chosen) > 0)
            chosen = stop;
    }
    return chosen;
}

static cgt_game stop_of(amz_referee *referee, const amz_policy *policy, const amz_contest *contest)
{
    if (!contest->count)
        return CGT_ZERO;
    if (!cgt_budget_ok_at(referee->analyser->budget, referee->depth))
        return CGT_NONE;
    uint32_t key = key_of(referee, policy, contest);
    cgt_game stop = amz_trie_get(&referee->stops, key);
    if (stop == CGT_NONE && (stop = search_moves(referee, policy, contest)) != CGT_NONE)
        amz_trie_set(&referee->stops, key, stop);
    return stop;
}

cgt_game amz_play_out(amz_referee *referee, const amz_policy *policy,
                      const amz_remainder *components, size_t count, cgt_side first)
{
    cgt_store *store = referee->analyser->store;
    g_autofree amz_remainder *played = g_memdup2(components, count * sizeof *played);
    cgt_game settled = CGT_ZERO;
    for (size_t i = 0; i < count; i++) {
        settled = cgt_number_add(store, settled, played[i].settled);
        if (policy || !played[i].fight)
            continue;
        // Best play needs only the canonical options, which are far fewer.
        played[i] = amz_game_remainder(referee->fights, played[i].fight->value);
        if (played[i].settled == CGT_NONE)
            return CGT_NONE;
        settled = cgt_number_add(store, settled, played[i].settled);
    }
    g_auto(amz_contest) contest = amz_contest_of(store, played, count, first);
    cgt_game stop = stop_of(referee, policy, &contest);
    return stop == CGT_NONE ? CGT_NONE : cgt_number_add(store, stop, settled);
}

GArray *amz_principal_moves(amz_referee *referee, const amz_policy *policy,
                            const amz_contest *contest)
{
    cgt_game stop = stop_of(referee, policy, contest);
    g_autoptr(GArray) moves = stop == CGT_NONE ? NULL : allowed_moves(referee, policy, contest);
    for (guint i = moves ? moves->len : 0; i-- > 0;) {
        cgt_game after =
            stop_after(referee, policy, contest, g_array_index(moves, amz_contest_move, i));
        if (after == CGT_NONE)
            return NULL;
        if (after != stop)
            g_array_remove_index_fast(moves, i);
    }
    return g_steal_pointer(&moves);
}
