// Reduced canonical forms, after Grossman and Siegel: the usual simplifications, with games
// compared as if infinitesimals were 0.
#include "cgt/operators/operators.h"

#include "cgt/core/number.h"
#include "cgt/core/store.h"
#include "cgt/core/walk.h"

// Whether a comparison favours its first game or its second, by a very small positive number.
typedef enum { NEARLY, CLEARLY } margin;

typedef struct {
    cgt_store *store;
    cgt_memo answers[2]; // by margin: 1 for no, 2 for yes
} reducer;

static bool is_cold(const cgt_store *store, cgt_game game)
{
    return cgt_stop_of(store, game, CGT_LEFT) == cgt_stop_of(store, game, CGT_RIGHT);
}

static bool stop_at_least(const cgt_store *store, cgt_game a, cgt_side a_first, cgt_game b,
                          cgt_side b_first, margin by)
{
    int order =
        cgt_number_compare(store, cgt_stop_of(store, a, a_first), cgt_stop_of(store, b, b_first));
    return by == NEARLY ? order >= 0 : order > 0;
}

static bool at_least(reducer *job, cgt_game a, cgt_game b, margin by, size_t depth);

// Whether some Left option of `a` is at least `b`.
static bool can_reach(reducer *job, cgt_game a, cgt_game b, margin by, size_t depth)
{
    for (size_t i = cgt_option_count(job->store, a, CGT_LEFT); i-- > 0;)
        if (at_least(job, cgt_option(job->store, a, CGT_LEFT, i), b, by, depth + 1))
            return true;
    return false;
}

// The margin is a number, so by number avoidance nobody moves in it, and no sum need be built.
static bool at_least(reducer *job, cgt_game a, cgt_game b, margin by, size_t depth)
{
    cgt_store *store = job->store;
    if (stop_at_least(store, a, CGT_RIGHT, b, CGT_LEFT, by))
        return true;
    // These two settle every case in which a game is a number plus an infinitesimal.
    if (!stop_at_least(store, a, CGT_LEFT, b, CGT_LEFT, by) ||
        !stop_at_least(store, a, CGT_RIGHT, b, CGT_RIGHT, by))
        return false;

    uint32_t known = cgt_memo_get(&job->answers[by], cgt_memo_pair(a, b));
    if (known || !cgt_budget_ok_at(cgt_store_budget(store), depth))
        return known == 2;
    margin other = by == NEARLY ? CLEARLY : NEARLY;
    bool holds = !can_reach(job, b, a, other, depth) &&
                 !can_reach(job, cgt_negate(a), cgt_negate(b), other, depth);
    cgt_memo_set(&job->answers[by], cgt_memo_pair(a, b), holds ? 2 : 1);
    return holds;
}

static void drop_dominated(reducer *job, GArray *options)
{
    for (guint i = options->len; i-- > 0;) {
        const cgt_game *all = (const void *)options->data;
        for (guint j = 0; j < options->len; j++) {
            if (j != i && at_least(job, all[j], all[i], NEARLY, 0)) {
                g_array_remove_index_fast(options, i);
                break;
            }
        }
    }
}

static bool bypass_one(reducer *job, cgt_game game, GArray *options)
{
    for (guint i = 0; i < options->len; i++) {
        cgt_game option = g_array_index(options, cgt_game, i);
        for (size_t j = cgt_option_count(job->store, option, CGT_RIGHT); j-- > 0;) {
            cgt_game reply = cgt_option(job->store, option, CGT_RIGHT, j);
            if (at_least(job, game, reply, NEARLY, 0)) {
                g_autoptr(GArray) bypasses = cgt_options(job->store, reply, CGT_LEFT);
                g_array_remove_index_fast(options, i);
                g_array_append_vals(options, bypasses->data, bypasses->len);
                return true;
            }
        }
    }
    return false;
}

static void turn(GArray *games, cgt_side side)
{
    for (guint i = 0; i < games->len; i++)
        g_array_index(games, cgt_game, i) = cgt_seen_by(g_array_index(games, cgt_game, i), side);
}

static cgt_game stop_if_cold(cgt_store *store, void *context, cgt_game game)
{
    (void)context;
    return is_cold(store, game) ? cgt_stop_of(store, game, CGT_LEFT) : CGT_NONE;
}

static cgt_game simplify(cgt_store *store, void *context, cgt_game game, GArray *const images[2])
{
    cgt_budget *budget = cgt_store_budget(store);
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        turn(images[side], side);
        do
            drop_dominated(context, images[side]);
        while (bypass_one(context, cgt_seen_by(game, side), images[side]) && cgt_budget_ok(budget));
        turn(images[side], side);
    }
    return cgt_budget_ok(budget) ? cgt_make_from(store, images) : CGT_NONE;
}

cgt_game cgt_reduced_form(cgt_store *store, cgt_game game)
{
    if (game == CGT_NONE || is_cold(store, game))
        return game == CGT_NONE ? game : cgt_stop_of(store, game, CGT_LEFT);
    cgt_memo empty = {.budget = cgt_store_budget(store)};
    reducer job = {store, {empty, empty}};
    cgt_game reduced = cgt_apply_rule(store, game, (cgt_rule){stop_if_cold, simplify}, &job);
    cgt_memo_clear(&job.answers[NEARLY]);
    cgt_memo_clear(&job.answers[CLEARLY]);
    return reduced;
}
