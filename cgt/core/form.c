// With x a number, n > 1 and m' = m xor 1, the canonical forms of the powers of up are
//
//     x^[n]*m = {x^[n-1]*m | x*m'}             for m other than 1
//     x^[n]*  = {x, x^[n-1]* | x}
//     x^<n>*m = {x, x*, ..., x*m | xv[n-1]*m'}
#include "cgt/core/form.h"

#include "cgt/core/number.h"

static cgt_game only_option(cgt_store *store, cgt_game game, cgt_side side)
{
    return cgt_option_count(store, game, side) == 1 ? cgt_option(store, game, side, 0) : CGT_NONE;
}

static bool is_nus(const cgt_store *store, cgt_game game, cgt_game number, int ups,
                   uint32_t *nimber)
{
    cgt_nus parts;
    if (game == CGT_NONE || !cgt_as_nus(store, game, &parts))
        return false;
    *nimber = parts.nimber;
    return parts.number == number && parts.ups == ups;
}

// The x^[n-1]*m inside what may be x^[n]*m, or CGT_NONE.
static cgt_game shorter_power_sum(cgt_store *store, cgt_game game, cgt_form form)
{
    uint32_t nimber;
    if (!is_nus(store, only_option(store, game, cgt_opponent(form.side)), form.number, 0,
                &nimber) ||
        nimber != (form.nimber ^ 1))
        return CGT_NONE;
    if (form.nimber != 1)
        return only_option(store, game, form.side);
    if (cgt_option_count(store, game, form.side) != 2)
        return CGT_NONE;
    for (size_t i = 0; i < 2; i++)
        if (cgt_option(store, game, form.side, i) == form.number)
            return cgt_option(store, game, form.side, 1 - i);
    return CGT_NONE;
}

// The n for which the game is x^[n]*m, with the number, side and nimber of `form`; or 0.
static uint32_t power_sum_length(cgt_store *store, cgt_game game, cgt_form form)
{
    for (uint32_t length = 1; game != CGT_NONE && length <= CGT_MAX_NESTING; length++) {
        uint32_t nimber;
        if (cgt_as_nus(store, game, NULL))
            return is_nus(store, game, form.number, cgt_side_sign(form.side), &nimber) &&
                           nimber == form.nimber
                       ? length
                       : 0;
        game = shorter_power_sum(store, game, form);
    }
    return 0;
}

static bool as_power_sum(cgt_store *store, cgt_game game, cgt_game reply, cgt_form *form)
{
    if (!is_nus(store, reply, form->number, 0, &form->nimber))
        return false;
    form->kind = CGT_FORM_POWER_SUM;
    form->nimber ^= 1;
    form->count = power_sum_length(store, game, *form);
    return form->count > 0;
}

static bool as_power(cgt_store *store, cgt_game game, cgt_game reply, cgt_form *form)
{
    size_t count = cgt_option_count(store, game, form->side);
    for (size_t i = 0; i < count; i++) {
        uint32_t nimber;
        if (!is_nus(store, cgt_option(store, game, form->side, i), form->number, 0, &nimber) ||
            nimber >= count)
            return false;
    }
    form->kind = CGT_FORM_POWER;
    form->nimber = (uint32_t)count - 1;
    cgt_form below = {
        .side = cgt_opponent(form->side), .number = form->number, .nimber = form->nimber ^ 1};
    form->count = power_sum_length(store, reply, below) + 1;
    return form->count > 1 && form->count <= CGT_MAX_NESTING;
}

// x + Tiny(G) = {x || x | x - G}, where G exceeds some positive number.
static bool as_tiny(cgt_store *store, cgt_game game, cgt_game reply, cgt_form *form)
{
    if (only_option(store, game, form->side) != form->number ||
        only_option(store, reply, form->side) != form->number)
        return false;
    form->kind = CGT_FORM_TINY;
    form->count = form->nimber = 0;
    form->threat = only_option(store, reply, cgt_opponent(form->side));
    return form->threat != CGT_NONE &&
           cgt_number_compare(store, form->number, cgt_stop_of(store, form->threat, form->side)) *
                   cgt_side_sign(form->side) >
               0;
}

cgt_form cgt_form_of(cgt_store *store, cgt_game game)
{
    cgt_nus parts;
    if (cgt_as_nus(store, game, &parts))
        return (cgt_form){.kind = CGT_FORM_UPS,
                          .side = parts.ups < 0 ? CGT_RIGHT : CGT_LEFT,
                          .number = parts.number,
                          .count = (uint32_t)ABS(parts.ups),
                          .nimber = parts.nimber};
    if (game == cgt_negate(game))
        return (cgt_form){.kind = CGT_FORM_PLUS_MINUS};

    cgt_game stop = cgt_stop_of(store, game, CGT_LEFT);
    if (stop != cgt_stop_of(store, game, CGT_RIGHT))
        return (cgt_form){.kind = CGT_FORM_BRACES};
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        cgt_form form = {.side = side, .number = stop};
        cgt_game reply = only_option(store, game, cgt_opponent(side));
        if (reply != CGT_NONE &&
            (as_power_sum(store, game, reply, &form) || as_power(store, game, reply, &form) ||
             as_tiny(store, game, reply, &form)))
            return form;
    }
    return (cgt_form){.kind = CGT_FORM_BRACES};
}

static cgt_game make_power_sum(cgt_store *store, cgt_game number, uint32_t count, uint32_t nimber)
{
    cgt_game sum = cgt_from_nus(store, (cgt_nus){number, 1, nimber});
    cgt_game reply = cgt_from_nus(store, (cgt_nus){number, 0, nimber ^ 1});
    for (uint32_t n = 1; n < count; n++)
        sum = cgt_make(store, (cgt_game[]){sum, number}, nimber == 1 ? 2 : 1, &reply, 1);
    return sum;
}

static cgt_game make_power(cgt_store *store, cgt_game number, uint32_t count, uint32_t nimber)
{
    g_autofree cgt_game *options = g_new(cgt_game, nimber + 1);
    for (uint32_t m = 0; m <= nimber; m++)
        options[m] = cgt_from_nus(store, (cgt_nus){number, 0, m});
    cgt_game reply = cgt_negate(make_power_sum(store, cgt_negate(number), count - 1, nimber ^ 1));
    return cgt_make(store, options, nimber + 1, &reply, 1);
}

cgt_game cgt_from_atom(cgt_store *store, cgt_form atom)
{
    int sign = cgt_side_sign(atom.side);
    if (atom.kind == CGT_FORM_UPS || atom.count == 1)
        return cgt_from_nus(store, (cgt_nus){atom.number, sign * (int)atom.count, atom.nimber});
    cgt_game number = sign > 0 ? atom.number : cgt_negate(atom.number);
    cgt_game game = atom.kind == CGT_FORM_POWER
                        ? make_power(store, number, atom.count, atom.nimber)
                        : make_power_sum(store, number, atom.count, atom.nimber);
    return sign > 0 ? game : cgt_negate(game);
}
