// The values that hold no other value: -3/4, 2^*, v<3>*2.
#include "cgt/calculator/parser.h"
#include "cgt/core/number.h"
#include "cgt/notation/spelling.h"
#include "cgt/operators/operators.h"

enum { LONGEST_OPERAND = 24 };

bool cgt_starts_number(const cgt_scanner *scanner)
{
    cgt_scanner ahead = *scanner;
    cgt_scan_take(&ahead, CGT_SYMBOL_MINUS);
    return ahead.symbol == CGT_SYMBOL_DIGITS || ahead.symbol == CGT_SYMBOL_FRAC;
}

bool cgt_starts_multiple(const cgt_scanner *scanner)
{
    cgt_scanner ahead = *scanner;
    if (!cgt_scan_take(&ahead, CGT_SYMBOL_STAR))
        return false;
    switch (ahead.symbol) {
    case CGT_SYMBOL_OPEN_BRACE:
    case CGT_SYMBOL_OPEN_ROUND:
    case CGT_SYMBOL_NAME:
    case CGT_SYMBOL_UPS:
    case CGT_SYMBOL_DOWNS:
    case CGT_SYMBOL_STAR:
    case CGT_SYMBOL_TINY:
    case CGT_SYMBOL_MINY:
        return true;
    default:
        return false;
    }
}

static bool parse_digits(cgt_parser *parser, mpz_t value)
{
    cgt_scanner *in = &parser->in;
    if (in->symbol != CGT_SYMBOL_DIGITS)
        return cgt_parser_refuse(parser, "digits");
    if (in->end - in->at > CGT_MAX_DIGITS)
        return cgt_parser_fail(parser, in->at, "this number is past the limit of %d digits",
                               CGT_MAX_DIGITS);
    if (in->end[0] == '.' && g_ascii_isdigit(in->end[1]))
        return cgt_parser_fail(parser, in->at, "write a fraction, such as 1/2, not a decimal");
    g_autofree char *digits = g_strndup(in->at, (size_t)(in->end - in->at));
    mpz_set_str(value, digits, 10);
    cgt_scan_next(in);
    return true;
}

static bool parse_braced_digits(cgt_parser *parser, mpz_t value)
{
    return cgt_parser_expect(parser, CGT_SYMBOL_OPEN_BRACE, "'{'") && parse_digits(parser, value) &&
           cgt_parser_expect(parser, CGT_SYMBOL_CLOSE_BRACE, "'}'");
}

static bool parse_fraction(cgt_parser *parser, mpq_t value)
{
    if (cgt_scan_take(&parser->in, CGT_SYMBOL_FRAC))
        return parse_braced_digits(parser, mpq_numref(value)) &&
               parse_braced_digits(parser, mpq_denref(value));
    return parse_digits(parser, mpq_numref(value)) &&
           (!cgt_scan_take(&parser->in, CGT_SYMBOL_SLASH) ||
            parse_digits(parser, mpq_denref(value)));
}

static cgt_game number_of(cgt_parser *parser, const char *place, mpq_t value)
{
    if (mpz_sgn(mpq_denref(value)) == 0) {
        cgt_parser_fail(parser, place, "division by zero");
        return CGT_NONE;
    }
    mpq_canonicalize(value);
    cgt_game number = cgt_from_mpq(parser->store, value);
    if (number == CGT_NONE)
        cgt_parser_fail(parser, place,
                        "this fraction is no short game: its denominator must be a power of two");
    return number;
}

static bool parse_number(cgt_parser *parser, cgt_game *number)
{
    const char *place = parser->in.at;
    bool negative = cgt_scan_take(&parser->in, CGT_SYMBOL_MINUS);
    mpq_t value;
    mpq_init(value);
    *number = parse_fraction(parser, value) ? number_of(parser, place, value) : CGT_NONE;
    mpq_clear(value);
    *number = negative ? cgt_negate(*number) : *number;
    return *number != CGT_NONE;
}

// Takes `open`, digits and `close`, or nothing. It goes by characters, not symbols, since the
// brackets of ^<2>==^<2> are not relations.
static bool take_index(cgt_scanner *in, const char *open, const char *close, size_t *index)
{
    cgt_scanner ahead = *in;
    for (; *open; open++) {
        if (*ahead.at != *open)
            return false;
        cgt_scan_from(&ahead, ahead.at + 1);
    }
    if (ahead.symbol != CGT_SYMBOL_DIGITS)
        return false;
    size_t count = cgt_scan_count(&ahead);
    for (cgt_scan_next(&ahead); *close; close++) {
        if (*ahead.at != *close)
            return false;
        cgt_scan_from(&ahead, ahead.at + 1);
    }
    *in = ahead;
    *index = count;
    return true;
}

// What may follow a single arrow.
static cgt_form_kind take_suffix(cgt_scanner *in, size_t *count)
{
    if (in->symbol == CGT_SYMBOL_SUPERSCRIPT) {
        *count = in->count;
        cgt_scan_next(in);
        return CGT_FORM_POWER;
    }
    if (take_index(in, "<", ">", count) || take_index(in, "^{", "}", count))
        return CGT_FORM_POWER;
    if (take_index(in, "[", "]", count) || take_index(in, "^{[", "]}", count))
        return CGT_FORM_POWER_SUM;
    take_index(in, "", "", count);
    return CGT_FORM_UPS;
}

static bool parse_arrows(cgt_parser *parser, cgt_form *atom)
{
    cgt_scanner *in = &parser->in;
    const char *place = in->at;
    cgt_symbol arrow = in->symbol;
    atom->side = arrow == CGT_SYMBOL_UPS ? CGT_LEFT : CGT_RIGHT;
    size_t count = in->count;
    cgt_scan_next(in);
    const char *suffix = in->at;
    if (count == 1)
        atom->kind = take_suffix(in, &count);
    if (in->at == suffix)
        for (; in->symbol == arrow && count <= CGT_MAX_UPS; cgt_scan_next(in))
            count += in->count;

    if (atom->kind == CGT_FORM_UPS && count > CGT_MAX_UPS)
        return cgt_parser_fail(parser, place, "this is past the limit of %d ups", CGT_MAX_UPS);
    if (atom->kind != CGT_FORM_UPS && (count < 1 || count > CGT_MAX_NESTING))
        return cgt_parser_fail(parser, place, "powers of up go from 1 to the limit of %d",
                               CGT_MAX_NESTING);
    atom->count = (uint32_t)count;
    return true;
}

// ---- A * or ^ between two operands, which could be meant as a product or a power

// Whether the scanner's symbol has a space, or anything else that is skipped, just before it.
static bool follows_space(const cgt_scanner *in)
{
    return in->at > in->from;
}

static char *left_operand(const cgt_parser *parser, const cgt_form *atom)
{
    GString *text = g_string_new(NULL);
    cgt_spell_atom(text, parser->store, *atom, CGT_ASCII);
    if (text->len > LONGEST_OPERAND)
        g_string_assign(text, "G");
    return g_string_free(text, false);
}

// As it follows the sign in a sum: "5", or " -5".
static char *right_operand(cgt_scanner in)
{
    const char *sign = cgt_scan_take(&in, CGT_SYMBOL_MINUS)        ? " -"
                       : cgt_scan_take(&in, CGT_SYMBOL_PLUS_MINUS) ? " +-"
                                                                   : "";
    bool is_whole =
        in.symbol == CGT_SYMBOL_DIGITS && in.end - in.at <= LONGEST_OPERAND && *in.end != '/';
    return is_whole ? g_strdup_printf("%s%.*s", sign, (int)(in.end - in.at), in.at)
                    : g_strconcat(sign, "n", NULL);
}

// The scanner stands after the part of the atom that is read so far. Values are printed with no
// spaces, so a spaced form is refused, and a tight one is read as a value and remarked on.
static bool check_for_arithmetic(cgt_parser *parser, const cgt_form *atom, char sign)
{
    const cgt_scanner *in = &parser->in;
    if (*in->at != sign)
        return true;
    cgt_scanner next = *in;
    cgt_scan_next(&next);
    bool is_signed = next.symbol == CGT_SYMBOL_MINUS || next.symbol == CGT_SYMBOL_PLUS_MINUS;
    if (next.symbol != CGT_SYMBOL_DIGITS && !is_signed)
        return true;
    bool is_spaced = follows_space(in) || (!is_signed && follows_space(&next));
    // Nobody means a product by 3* - 5.
    bool is_plain = is_signed && follows_space(&next) && g_ascii_isspace(*next.end);
    if (!is_spaced && (is_plain || parser->program->remark))
        return true;

    g_autofree char *left = left_operand(parser, atom), *right = right_operand(next);
    const char *bare = right + is_signed;
    if (!is_spaced) {
        parser->program->remark =
            g_strdup_printf("%s%c%s is read as the sum %s + %c%s, and not as a %s", left, sign,
                            bare, left, sign, right, sign == '*' ? "product" : "power");
        return true;
    }
    g_autofree char *other =
        sign == '*' ? g_strdup_printf("(%s).ConwayProduct(%s) for the product", left, bare)
                    : g_strdup("the number itself for the power");
    return cgt_parser_fail(parser, in->at,
                           "%s %c %s has two readings: write %s%c%s for the sum %s + %c%s, or %s",
                           left, sign, bare, left, sign, right, left, sign, right, other);
}

// ---- The whole atom

bool cgt_parse_atom(cgt_parser *parser, cgt_form *atom)
{
    cgt_scanner *in = &parser->in;
    *atom = (cgt_form){.kind = CGT_FORM_UPS, .number = CGT_ZERO};
    const char *start = in->at;
    if (cgt_starts_number(in) &&
        !(parse_number(parser, &atom->number) && check_for_arithmetic(parser, atom, '^')))
        return false;
    if ((in->symbol == CGT_SYMBOL_UPS || in->symbol == CGT_SYMBOL_DOWNS) &&
        !parse_arrows(parser, atom))
        return false;
    const char *place = in->at;
    if (place > start && cgt_starts_multiple(in))
        return true;
    if (place > start && !check_for_arithmetic(parser, atom, '*'))
        return false;
    if (!cgt_scan_take(in, CGT_SYMBOL_STAR))
        return true;
    size_t nimber = 1;
    take_index(in, "", "", &nimber);
    atom->nimber = (uint32_t)nimber;
    return nimber <= CGT_MAX_NIMBER ||
           cgt_parser_fail(parser, place, "this nimber is past the limit of *%d", CGT_MAX_NIMBER);
}
