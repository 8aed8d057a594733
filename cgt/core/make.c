// Canonical forms: numbers first, then dominated options, then reversible ones.
#include "cgt/core/compare.h"
#include "cgt/core/intern.h"
#include "cgt/core/list.h"
#include "cgt/core/number.h"

// Comparisons with the form being simplified are remembered once there have been this many.
#define STEPS_WITHOUT_MEMO 200

// Simplifying takes quadratic time, which only a list this long makes worth a poll of the budget.
#define LONG_LIST 1000

// A game that has no handle yet, and is no number.
typedef struct {
    cgt_store *store;
    const cgt_list *options;
    cgt_floors floors[2]; // as each side sees them
    size_t steps;
    GHashTable *memo[2];
    bool stopped; // by the budget; comparisons then mean nothing
} form;

static inline bool may_go_on(const cgt_store *store, size_t list_length)
{
    return list_length < LONG_LIST || cgt_budget_ok(store->budget);
}

static bool form_leq(form *self, cgt_side side, cgt_game game);

static bool form_leq_by_options(form *self, cgt_side side, cgt_game game)
{
    cgt_store *store = self->store;
    cgt_floors floors = cgt_floors_of(store, game);
    cgt_list own = self->options[side];
    for (size_t i = 0; i < own.count; i++)
        if (cgt_leq_given(store, game, floors, own.games[i], cgt_floors_of(store, own.games[i])))
            return false;

    cgt_buffer spare;
    cgt_buffer_init(&spare);
    cgt_list replies = cgt_playable_options(store, cgt_flip(game), &spare);
    self->stopped |= !may_go_on(store, replies.count);
    bool holds = true;
    for (size_t i = 0; holds && !self->stopped && i < replies.count; i++)
        holds = !form_leq(self, cgt_opponent(side), replies.games[i]);
    cgt_buffer_clear(&spare);
    return holds;
}

static bool form_leq_by_search(form *self, cgt_side side, cgt_game game)
{
    if (++self->steps < STEPS_WITHOUT_MEMO)
        return form_leq_by_options(self, side, game);
    if (!self->memo[side])
        self->memo[side] = g_hash_table_new(NULL, NULL);
    gpointer known;
    if (g_hash_table_lookup_extended(self->memo[side], GUINT_TO_POINTER(game), NULL, &known))
        return known != NULL;
    bool holds = form_leq_by_options(self, side, game);
    g_hash_table_insert(self->memo[side], GUINT_TO_POINTER(game), GUINT_TO_POINTER(holds));
    return holds;
}

// Whether the form, as `side` sees it, is at most `game`.
static inline bool form_leq(form *self, cgt_side side, cgt_game game)
{
    cgt_floors floors = cgt_floors_of(self->store, game);
    return !cgt_floors_refute(self->floors[side], floors) &&
           (cgt_floors_prove(self->floors[side], floors) || form_leq_by_search(self, side, game));
}

// The opponent's reply through which an option reverses, as the opponent sees it, or CGT_NONE.
static cgt_game reversing_reply(form *self, cgt_side side, cgt_game option)
{
    cgt_buffer spare;
    cgt_buffer_init(&spare);
    cgt_list replies = cgt_playable_options(self->store, cgt_flip(option), &spare);
    cgt_game found = CGT_NONE;
    for (size_t i = 0; !found && !self->stopped && i < replies.count; i++)
        if (form_leq(self, cgt_opponent(side), replies.games[i]))
            found = replies.games[i];
    cgt_buffer_clear(&spare);
    return found;
}

// False if the budget runs out.
static bool keep_irreversible(form *self, cgt_side side, cgt_list options, cgt_buffer *kept)
{
    // The list is pruned already, until a reversal brings in new options.
    cgt_buffer pending;
    cgt_buffer_init(&pending);
    bool ok = true;
    for (size_t i = 0; ok && i < options.count + pending.count; i++) {
        bool given = i < options.count;
        cgt_game option = given ? options.games[i] : pending.games[i - options.count];
        cgt_game reply = reversing_reply(self, side, option);
        if (!reply && given)
            cgt_buffer_push(kept, option);
        else if (!reply)
            cgt_keep_best(self->store, kept, option);
        size_t count = cgt_option_count(self->store, cgt_negate(reply), CGT_LEFT);
        // One reversal through a large nimber brings in a long list by itself.
        for (size_t j = 0; ok && j < count; j++) {
            cgt_buffer_push_new(&pending, cgt_option(self->store, cgt_flip(reply), CGT_LEFT, j));
            ok = may_go_on(self->store, pending.count);
        }
        ok = ok && !self->stopped && may_go_on(self->store, options.count + pending.count);
    }
    cgt_buffer_clear(&pending);
    return ok;
}

// The end of the numbers that are at most none of a side's options.
static cgt_endpoint endpoint_above(cgt_store *store, cgt_list options)
{
    if (!options.count)
        return (cgt_endpoint){CGT_NONE, false};
    cgt_endpoint end = {cgt_best_stop(store, options), true};
    for (size_t i = 0; end.included && i < options.count; i++)
        end.included = !cgt_leq(store, end.number, options.games[i]);
    return end;
}

// The simplicity theorem.
static cgt_game as_number(cgt_store *store, const cgt_list options[2], cgt_floors floors)
{
    if (cgt_floors_on_grid(floors))
        return cgt_dyadic(store, floors.of[0][0], CGT_GRID_BITS);
    if (!cgt_floors_allow_number(floors))
        return CGT_NONE;
    cgt_endpoint low = endpoint_above(store, options[0]), high = endpoint_above(store, options[1]);
    return cgt_simplest_number(store, low, (cgt_endpoint){cgt_negate(high.number), high.included});
}

// Whether the options are x, x*, ... x*(count - 1), in any order.
static bool is_nimber_run(const cgt_store *store, cgt_list options, cgt_game number)
{
    for (size_t i = 0; i < options.count; i++) {
        cgt_nus parts;
        if (!cgt_as_nus(store, options.games[i], &parts) || parts.number != number || parts.ups ||
            parts.nimber >= options.count)
            return false;
    }
    return true;
}

// Recognises x*n, and x plus ups plus a nimber, from canonical options.
static cgt_game as_nus(cgt_store *store, cgt_list left, cgt_list right)
{
    cgt_nus reply;
    if (!right.count || !cgt_as_nus(store, cgt_flip(right.games[0]), &reply) ||
        !is_nimber_run(store, left, reply.number))
        return CGT_NONE;
    cgt_game number = reply.number;
    if (left.count == right.count && left.count <= CGT_MAX_NIMBER &&
        is_nimber_run(store, right, cgt_flip(number)))
        return cgt_from_nus(store, (cgt_nus){number, 0, (uint32_t)left.count});
    bool to_number = !reply.ups && !reply.nimber;
    if (right.count != 1 || left.count != (to_number ? 2 : 1) || reply.ups < 0 ||
        reply.ups == CGT_MAX_UPS)
        return CGT_NONE;
    return cgt_from_nus(store, (cgt_nus){number, reply.ups + 1, reply.nimber ^ 1});
}

static cgt_game from_canonical(cgt_store *store, const cgt_list options[2], cgt_floors floors)
{
    cgt_game game = CGT_NONE;
    if (floors.of[0][0] + floors.of[1][0] >= -2) { // within a step of a number, on either side
        game = as_nus(store, options[0], options[1]);
        if (!game)
            game = cgt_negate(as_nus(store, options[1], options[0]));
    }
    return game ? game : cgt_store_form(store, options);
}

cgt_game cgt_make_from_best(cgt_store *store, const cgt_list best[2])
{
    cgt_floors floors = cgt_floors_of_options(store, best);
    cgt_game game = as_number(store, best, floors);
    if (game)
        return game;

    form self = {.store = store, .options = best, .floors = {floors, cgt_floors_negate(floors)}};
    cgt_buffer kept[2];
    bool ok = true;
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        cgt_buffer_init(&kept[side]);
        ok = ok && keep_irreversible(&self, side, best[side], &kept[side]);
    }
    const cgt_list options[2] = {cgt_buffer_list(&kept[0]), cgt_buffer_list(&kept[1])};
    game = ok ? from_canonical(store, options, floors) : CGT_NONE;
    for (int side = 0; side < 2; side++) {
        cgt_buffer_clear(&kept[side]);
        if (self.memo[side])
            g_hash_table_unref(self.memo[side]);
    }
    return game;
}

cgt_game cgt_make(cgt_store *store, const cgt_game *left, size_t left_count, const cgt_game *right,
                  size_t right_count)
{
    const cgt_list given[2] = {{left, left_count}, {right, right_count}};
    cgt_buffer best[2];
    bool ok = true;
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        cgt_buffer_init(&best[side]);
        for (size_t i = 0; ok && i < given[side].count; i++) {
            ok = given[side].games[i] != CGT_NONE && may_go_on(store, best[side].count);
            if (ok)
                cgt_keep_best(store, &best[side], cgt_seen_by(given[side].games[i], side));
        }
    }
    const cgt_list options[2] = {cgt_buffer_list(&best[0]), cgt_buffer_list(&best[1])};
    cgt_game game = ok ? cgt_make_from_best(store, options) : CGT_NONE;
    cgt_buffer_clear(&best[0]);
    cgt_buffer_clear(&best[1]);
    return game;
}
