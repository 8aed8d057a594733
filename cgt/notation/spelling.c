#include "cgt/notation/spelling.h"

#include "cgt/core/number.h"

#include <string.h>

static const cgt_spelling spellings[] = {
    [CGT_ASCII] = {.minus = "-",
                   .star = "*",
                   .plus_minus = "+-",
                   .arrow = {"^", "v"},
                   .double_arrow = {"^^", "vv"},
                   .tiny = {"Tiny(", "Miny("},
                   .tiny_close = ")",
                   .bars = {"|", "||", "|||", "||||"},
                   .braces = {"{", "}"},
                   .power = {"<", ">"},
                   .power_sum = {"[", "]"},
                   .name = {"g", ""}},
    [CGT_UNICODE] = {.minus = "−",
                     .star = "∗",
                     .plus_minus = "±",
                     .arrow = {"↑", "↓"},
                     .double_arrow = {"⇑", "⇓"},
                     .tiny = {"⧾(", "⧿("},
                     .tiny_close = ")",
                     .bars = {"|", "||", "|||", "||||"},
                     .braces = {"{", "}"},
                     .power = {"", ""},
                     .power_sum = {"[", "]"},
                     .name = {"g", ""}},
    // The braces keep TeX from spacing these signs as relations and operators.
    [CGT_LATEX] = {.minus = "-",
                   .star = "{\\ast}",
                   .plus_minus = "{\\pm}",
                   .arrow = {"{\\uparrow}", "{\\downarrow}"},
                   .double_arrow = {"{\\Uparrow}", "{\\Downarrow}"},
                   .tiny = {"\\mathbf{+}_{", "\\mathbf{-}_{"},
                   .tiny_close = "}",
                   .bars = {" \\mid ", " \\parallel ", " \\mathrel{|||} ", " \\mathrel{||||} "},
                   .braces = {"\\{", "\\}"},
                   .power = {"^{", "}"},
                   .power_sum = {"^{[", "]}"},
                   .name = {"g_{", "}"}},
};

const cgt_spelling *cgt_spelling_of(cgt_style style)
{
    return &spellings[style];
}

const char *cgt_superscript(int digit)
{
    static const char *const digits[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    return digits[digit];
}

void cgt_spell_number(GString *text, const cgt_store *store, cgt_game number, cgt_style style)
{
    g_autofree char *plain = cgt_number_to_string(store, number);
    const char *digits = plain;
    if (*digits == '-') {
        g_string_append(text, spellings[style].minus);
        digits++;
    }
    const char *slash = strchr(digits, '/');
    if (slash && style == CGT_LATEX)
        g_string_append_printf(text, "\\frac{%.*s}{%s}", (int)(slash - digits), digits, slash + 1);
    else
        g_string_append(text, digits);
}

static void spell_superscript(GString *text, uint32_t count)
{
    if (count >= 10)
        spell_superscript(text, count / 10);
    g_string_append(text, cgt_superscript((int)(count % 10)));
}

static void spell_arrows(GString *text, cgt_form form, cgt_style style)
{
    const cgt_spelling *spelling = &spellings[style];
    bool doubled = form.kind == CGT_FORM_UPS && form.count == 2;
    g_string_append(text, (doubled ? spelling->double_arrow : spelling->arrow)[form.side]);
    if (form.kind == CGT_FORM_UPS) {
        if (form.count > 2)
            g_string_append_printf(text, "%u", form.count);
    } else if (form.kind == CGT_FORM_POWER && style == CGT_UNICODE) {
        spell_superscript(text, form.count);
    } else {
        cgt_brackets around = form.kind == CGT_FORM_POWER ? spelling->power : spelling->power_sum;
        g_string_append_printf(text, "%s%u%s", around.open, form.count, around.close);
    }
}

void cgt_spell_atom(GString *text, const cgt_store *store, cgt_form form, cgt_style style)
{
    if (form.number != CGT_ZERO || (!form.count && !form.nimber))
        cgt_spell_number(text, store, form.number, style);
    if (form.count)
        spell_arrows(text, form, style);
    if (form.nimber)
        g_string_append(text, spellings[style].star);
    if (form.nimber > 1)
        g_string_append_printf(text, "%u", form.nimber);
}
