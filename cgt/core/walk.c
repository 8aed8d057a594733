#include "cgt/core/walk.h"

#include "cgt/core/number.h"

// A game on the path from the root, with how many of each side's options are still to visit.
typedef struct {
    cgt_game game;
    size_t remaining[2];
} visit;

typedef struct {
    cgt_store *store;
    cgt_rule rule;
    void *context;
    cgt_memo images;
} application;

bool cgt_leaf_is_nus(void *store, cgt_game game)
{
    return cgt_as_nus(store, game, NULL);
}

// Ends the visit at the top of the path, or gives its next option.
static cgt_game advance(cgt_store *store, GArray *path, GArray *order)
{
    visit *top = &g_array_index(path, visit, path->len - 1);
    cgt_side side = top->remaining[CGT_LEFT] ? CGT_LEFT : CGT_RIGHT;
    if (top->remaining[side])
        return cgt_option(store, top->game, side, --top->remaining[side]);
    g_array_append_val(order, top->game);
    g_array_set_size(path, path->len - 1);
    return CGT_NONE;
}

// With a budget, NULL once that is spent: the subgames of *n have n * n options between them.
static GArray *walk(cgt_store *store, cgt_game game, cgt_leaf_test is_leaf, void *context,
                    cgt_budget *budget)
{
    g_autoptr(GArray) order = g_array_new(false, false, sizeof(cgt_game));
    g_autoptr(GArray) path = g_array_new(false, false, sizeof(visit));
    g_auto(cgt_memo) seen = {.budget = cgt_store_budget(store)};
    for (cgt_game next = game;; next = advance(store, path, order)) {
        if (budget && next == CGT_NONE && !cgt_budget_ok(budget))
            return NULL;
        if (next != CGT_NONE && !cgt_memo_get(&seen, next)) {
            cgt_memo_set(&seen, next, true);
            visit entered = {.game = next};
            if (!is_leaf(context, next))
                for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++)
                    entered.remaining[side] = cgt_option_count(store, next, side);
            g_array_append_val(path, entered);
        }
        if (!path->len)
            return g_steal_pointer(&order);
    }
}

GArray *cgt_subgames(cgt_store *store, cgt_game game, cgt_leaf_test is_leaf, void *context)
{
    return walk(store, game, is_leaf, context, NULL);
}

GArray *cgt_options(cgt_store *store, cgt_game game, cgt_side side)
{
    guint count = (guint)cgt_option_count(store, game, side);
    GArray *options = g_array_sized_new(false, false, sizeof(cgt_game), count);
    g_array_set_size(options, count);
    for (guint i = 0; i < count; i++)
        g_array_index(options, cgt_game, i) = cgt_option(store, game, side, i);
    return options;
}

cgt_game cgt_make_from(cgt_store *store, GArray *const options[2])
{
    return cgt_make(store, (const void *)options[CGT_LEFT]->data, options[CGT_LEFT]->len,
                    (const void *)options[CGT_RIGHT]->data, options[CGT_RIGHT]->len);
}

void cgt_add_to_each(cgt_store *store, GArray *games, cgt_game amount)
{
    for (guint i = 0; i < games->len; i++) {
        cgt_game *game = &g_array_index(games, cgt_game, i);
        *game = cgt_add(store, *game, amount);
    }
}

// A spent budget makes every game a leaf, and the walk ends on leaving one.
static bool is_base(void *context, cgt_game game)
{
    application *job = context;
    if (!cgt_budget_ok(job->images.budget))
        return true;
    cgt_game image = job->rule.base(job->store, job->context, game);
    if (image != CGT_NONE)
        cgt_memo_set(&job->images, game, image);
    return image != CGT_NONE;
}

static cgt_game take_step(application *job, cgt_game game)
{
    GArray *images[2];
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        images[side] = cgt_options(job->store, game, side);
        for (guint i = 0; i < images[side]->len; i++) {
            cgt_game *option = &g_array_index(images[side], cgt_game, i);
            *option = cgt_memo_get(&job->images, *option);
        }
    }
    cgt_game image = job->rule.step(job->store, job->context, game, images);
    g_array_unref(images[CGT_LEFT]);
    g_array_unref(images[CGT_RIGHT]);
    return image;
}

static cgt_game apply(cgt_store *store, cgt_budget *budget, cgt_game game, cgt_rule rule,
                      void *context)
{
    application job = {store, rule, context, {.budget = budget}};
    g_autoptr(GArray) order = walk(store, game, is_base, &job, budget);
    cgt_game image = CGT_NONE;
    for (guint i = 0; order && i < order->len; i++) {
        cgt_game subgame = g_array_index(order, cgt_game, i);
        image = cgt_memo_get(&job.images, subgame);
        if (image == CGT_NONE && cgt_budget_ok(budget))
            image = take_step(&job, subgame);
        if (image == CGT_NONE)
            break;
        cgt_memo_set(&job.images, subgame, image);
    }
    cgt_memo_clear(&job.images);
    return image;
}

cgt_game cgt_apply_rule(cgt_store *store, cgt_game game, cgt_rule rule, void *context)
{
    return apply(store, cgt_store_budget(store), game, rule, context);
}

static cgt_game copy_nus(cgt_store *from, void *to, cgt_game game)
{
    cgt_nus parts;
    if (!cgt_as_nus(from, game, &parts))
        return CGT_NONE;
    mpq_t value;
    mpq_init(value);
    cgt_to_mpq(from, parts.number, value);
    parts.number = cgt_from_mpq(to, value);
    mpq_clear(value);
    return cgt_from_nus(to, parts);
}

static cgt_game copy_form(cgt_store *from, void *to, cgt_game game, GArray *const images[2])
{
    (void)from;
    (void)game;
    return cgt_make_from(to, images);
}

cgt_game cgt_copy_game(cgt_store *from, cgt_game game, cgt_store *to)
{
    return apply(from, cgt_store_budget(to), game, (cgt_rule){copy_nus, copy_form}, to);
}
