// sequence   = assignment {";" assignment}
// assignment = {name ":="} sum [relation sum]
// sum        = stack {("+" | "-") stack | stack that starts with "+-"}
// stack      = multiple {":" multiple}
// multiple   = signed {"*" signed}
// signed     = {"+" | "-"} term {"." method}
// term       = atom | [number] tiny | "+-" term | braces | "(" sequence ")" | name | call
//
// Only brackets recurse, so their depth bounds the stack.
#include "cgt/calculator/parser.h"

#include <string.h>

enum { LONGEST_QUOTE = 24, STEPS_PER_CHARGE = 1024 };

typedef bool (*rule)(cgt_parser *parser);

static bool parse_assignment(cgt_parser *parser);
static bool parse_term(cgt_parser *parser);
static bool parse_signed(cgt_parser *parser);

bool cgt_parser_fail(cgt_parser *parser, const char *place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(parser->error,
                      g_error_new_valist(CGT_ERROR, CGT_ERROR_INPUT, format, arguments));
    va_end(arguments);
    parser->fault = place;
    return false;
}

// Only symbols in ASCII are long enough to be cut.
static int quoted_length(const cgt_scanner *in)
{
    return in->symbol == CGT_SYMBOL_SUPERSCRIPT ? (int)(g_utf8_next_char(in->at) - in->at)
                                                : (int)MIN(in->end - in->at, LONGEST_QUOTE);
}

bool cgt_parser_refuse(cgt_parser *parser, const char *wanted)
{
    const cgt_scanner *in = &parser->in;
    gunichar character = g_utf8_get_char(in->at);
    if (in->symbol == CGT_SYMBOL_END)
        return cgt_parser_fail(parser, in->at, "expected %s, but the expression ends", wanted);
    if (character == '=' && in->symbol == CGT_SYMBOL_OTHER)
        return cgt_parser_fail(parser, in->at, "write := to set a name, or == to compare");
    if (!g_unichar_isgraph(character))
        return cgt_parser_fail(parser, in->at, "expected %s, not U+%04X", wanted, character);
    return cgt_parser_fail(parser, in->at, "expected %s, not '%.*s'", wanted, quoted_length(in),
                           in->at);
}

static bool emit(cgt_parser *parser, cgt_step step)
{
    cgt_program *program = parser->program;
    g_array_append_val(program->steps, step);
    if (program->steps->len % STEPS_PER_CHARGE)
        return true;
    // The array doubles as it grows.
    size_t bytes = 2 * sizeof step * STEPS_PER_CHARGE;
    cgt_budget_charge(program->budget, bytes);
    program->charged += bytes;
    if (cgt_budget_ok(program->budget))
        return true;
    cgt_budget_set_error(program->budget, parser->error);
    return false;
}

bool cgt_parser_emit(cgt_parser *parser, cgt_step_kind kind, const char *place, size_t first,
                     size_t second)
{
    return emit(parser, (cgt_step){kind, place, .counts = {first, second}});
}

static bool emit_method(cgt_parser *parser, const char *place, const cgt_method *method)
{
    return emit(parser, (cgt_step){CGT_STEP_METHOD, place, .method = method});
}

static const char *keep_name(cgt_parser *parser, const cgt_scanner *name)
{
    return g_string_chunk_insert_len(parser->program->texts, name->at, name->end - name->at);
}

static bool nested(cgt_parser *parser, rule inner)
{
    if (parser->depth == CGT_MAX_NESTING)
        return cgt_parser_fail(parser, parser->in.at, "brackets nest past the limit of %d deep",
                               CGT_MAX_NESTING);
    parser->depth++;
    bool ok = inner(parser);
    parser->depth--;
    return ok;
}

// One or more, with commas between.
static bool parse_list(cgt_parser *parser, rule item, size_t *count)
{
    *count = 0;
    do {
        if (!item(parser))
            return false;
        ++*count;
    } while (cgt_scan_take(&parser->in, CGT_SYMBOL_COMMA));
    return true;
}

static bool parse_option(cgt_parser *parser)
{
    return nested(parser, parse_assignment);
}

bool cgt_parse_options(cgt_parser *parser, size_t *count)
{
    return parse_list(parser, parse_option, count);
}

static bool parse_arguments(cgt_parser *parser, size_t *count)
{
    *count = 0;
    return cgt_parser_expect(parser, CGT_SYMBOL_OPEN_ROUND, "'('") &&
           (parser->in.symbol == CGT_SYMBOL_CLOSE_ROUND || cgt_parse_options(parser, count)) &&
           cgt_parser_expect(parser, CGT_SYMBOL_CLOSE_ROUND, "',' or ')'");
}

static bool parse_sequence(cgt_parser *parser)
{
    for (;;) {
        if (!parse_assignment(parser))
            return false;
        const char *place = parser->in.at;
        if (!cgt_scan_take(&parser->in, CGT_SYMBOL_SEMICOLON))
            return true;
        if (!cgt_parser_emit(parser, CGT_STEP_DROP, place, 0, 0))
            return false;
        if (parser->in.symbol == CGT_SYMBOL_END && !parser->depth)
            return true;
    }
}

static bool parse_plus_minus(cgt_parser *parser)
{
    cgt_scanner *in = &parser->in;
    const char *place = in->at;
    cgt_scan_next(in);
    size_t count;
    bool ok;
    if (in->symbol == CGT_SYMBOL_OPEN_ROUND)
        ok = parse_arguments(parser, &count) &&
             cgt_parser_emit(parser, CGT_STEP_SET, place, count, 0);
    else if (in->symbol == CGT_SYMBOL_PLUS_MINUS)
        ok = nested(parser, parse_term);
    else if (in->symbol == CGT_SYMBOL_MINUS && !cgt_starts_number(in))
        ok = nested(parser, parse_signed);
    else
        ok = parse_term(parser);
    return ok && emit_method(parser, place, &cgt_plus_minus_method);
}

static bool parse_tiny(cgt_parser *parser)
{
    cgt_scanner *in = &parser->in;
    const char *place = in->at;
    bool miny = in->symbol == CGT_SYMBOL_MINY, latex = *place == '\\';
    cgt_scan_next(in);
    if (latex && *in->at == '{')
        cgt_scan_from(in, in->at + 1);
    else if (!cgt_parser_expect(parser, CGT_SYMBOL_OPEN_ROUND, latex ? "'{'" : "'('"))
        return false;
    return nested(parser, parse_sequence) &&
           cgt_parser_expect(parser, latex ? CGT_SYMBOL_CLOSE_BRACE : CGT_SYMBOL_CLOSE_ROUND,
                             latex ? "'}'" : "')'") &&
           emit_method(parser, place, &cgt_tiny_method) &&
           (!miny || emit_method(parser, place, &cgt_negate_method));
}

static bool parse_atom_and_tiny(cgt_parser *parser)
{
    cgt_step step = {.kind = CGT_STEP_ATOM, .source = parser->in.at};
    if (!cgt_parse_atom(parser, &step.atom) || !emit(parser, step))
        return false;
    if (parser->in.symbol != CGT_SYMBOL_TINY && parser->in.symbol != CGT_SYMBOL_MINY)
        return true;
    return parse_tiny(parser) && emit_method(parser, step.source, &cgt_add_method);
}

static bool parse_position(cgt_parser *parser, const char *place)
{
    cgt_scanner *in = &parser->in;
    cgt_scan_next(in);
    if (in->symbol != CGT_SYMBOL_QUOTE)
        return cgt_parser_refuse(parser, "a position in quotes");
    g_autofree char *position = cgt_scan_string(in);
    if (!position)
        return cgt_parser_fail(parser, in->at, "this quote is never closed");
    const char *text = g_string_chunk_insert(parser->program->texts, position);
    return cgt_parser_expect(parser, CGT_SYMBOL_CLOSE_ROUND, "')'") &&
           emit(parser, (cgt_step){CGT_STEP_POSITION, place, .text = text});
}

static bool parse_point(cgt_parser *parser)
{
    const char *place = parser->in.at;
    size_t count;
    return parse_arguments(parser, &count) &&
           (count == 2 || cgt_parser_fail(parser, place, "a breakpoint is (value,temperature)"));
}

static bool parse_wall(cgt_parser *parser, size_t *points)
{
    return cgt_parser_expect(parser, CGT_SYMBOL_OPEN_SQUARE, "a wall such as [(4,-1),(2,1)]") &&
           parse_list(parser, parse_point, points) &&
           cgt_parser_expect(parser, CGT_SYMBOL_CLOSE_SQUARE, "',' or ']'");
}

static bool parse_thermograph(cgt_parser *parser, const char *place)
{
    size_t left, right;
    cgt_scan_next(&parser->in);
    return parse_wall(parser, &left) && cgt_parser_expect(parser, CGT_SYMBOL_COMMA, "','") &&
           parse_wall(parser, &right) && cgt_parser_expect(parser, CGT_SYMBOL_CLOSE_ROUND, "')'") &&
           cgt_parser_emit(parser, CGT_STEP_THERMOGRAPH, place, 2 * left, 2 * right);
}

static const cgt_method *find_method(const cgt_scanner *name)
{
    for (const cgt_method *method = cgt_methods; method->name; method++)
        if (cgt_scan_is_word(name, method->name))
            return method;
    return NULL;
}

static bool parse_name(cgt_parser *parser)
{
    cgt_scanner name = parser->in;
    cgt_scan_next(&parser->in);
    if (parser->in.symbol != CGT_SYMBOL_OPEN_ROUND)
        return emit(parser, (cgt_step){CGT_STEP_LOAD, name.at, .text = keep_name(parser, &name)});
    if (parser->ruleset && cgt_scan_is_word(&name, parser->ruleset))
        return parse_position(parser, name.at);
    if (cgt_scan_is_word(&name, "Thermograph"))
        return parse_thermograph(parser, name.at);
    size_t count;
    if (cgt_scan_is_word(&name, "Uptimal"))
        return parse_arguments(parser, &count) &&
               cgt_parser_emit(parser, CGT_STEP_UPTIMAL, name.at, count, 0);
    const cgt_method *method = find_method(&name);
    if (method)
        return cgt_parser_fail(parser, name.at, "a method follows a dot, as in {3|1}.%s%s",
                               method->name, method->parameters);
    return cgt_parser_fail(parser, name.at, "there is no function %.*s", quoted_length(&name),
                           name.at);
}

static bool parse_term(cgt_parser *parser)
{
    switch (parser->in.symbol) {
    case CGT_SYMBOL_OPEN_BRACE:
        return cgt_parse_braces(parser);
    case CGT_SYMBOL_OPEN_ROUND:
        cgt_scan_next(&parser->in);
        return nested(parser, parse_sequence) &&
               cgt_parser_expect(parser, CGT_SYMBOL_CLOSE_ROUND, "')'");
    case CGT_SYMBOL_PLUS_MINUS:
        return parse_plus_minus(parser);
    case CGT_SYMBOL_TINY:
    case CGT_SYMBOL_MINY:
        return parse_tiny(parser);
    case CGT_SYMBOL_NAME:
        return parse_name(parser);
    case CGT_SYMBOL_UPS:
    case CGT_SYMBOL_DOWNS:
    case CGT_SYMBOL_STAR:
        return parse_atom_and_tiny(parser);
    default:
        return cgt_starts_number(&parser->in) ? parse_atom_and_tiny(parser)
                                              : cgt_parser_refuse(parser, "a game");
    }
}

static bool parse_method(cgt_parser *parser)
{
    // After a dot, the words Tiny and Miny are names like any other.
    if ((parser->in.symbol == CGT_SYMBOL_TINY || parser->in.symbol == CGT_SYMBOL_MINY) &&
        g_ascii_isalpha(*parser->in.at))
        parser->in.symbol = CGT_SYMBOL_NAME;
    cgt_scanner name = parser->in;
    if (!cgt_parser_expect(parser, CGT_SYMBOL_NAME, "a method such as Mean"))
        return false;
    const cgt_method *method = find_method(&name);
    if (!method)
        return cgt_parser_fail(parser, name.at, "there is no method %.*s; help lists them",
                               quoted_length(&name), name.at);
    size_t count = 0;
    if (parser->in.symbol == CGT_SYMBOL_OPEN_ROUND && !parse_arguments(parser, &count))
        return false;
    if (count + 1 != method->operands)
        return cgt_parser_fail(parser, name.at, "this method is written G.%s%s", method->name,
                               method->parameters);
    return emit_method(parser, name.at, method);
}

// A minus just before a number is part of it: -1^ is -1 plus up.
static bool parse_signed(cgt_parser *parser)
{
    cgt_scanner *in = &parser->in;
    const char *place = in->at;
    bool negative = false;
    for (; in->symbol == CGT_SYMBOL_PLUS ||
           (in->symbol == CGT_SYMBOL_MINUS && !cgt_starts_number(in));
         cgt_scan_next(in))
        negative ^= in->symbol == CGT_SYMBOL_MINUS;
    if (!parse_term(parser))
        return false;
    while (cgt_scan_take(in, CGT_SYMBOL_DOT))
        if (!parse_method(parser))
            return false;
    return !negative || emit_method(parser, place, &cgt_negate_method);
}

// Any * that belongs to a value, as in 2*3, has been taken with its atom.
static bool parse_multiple(cgt_parser *parser)
{
    if (!parse_signed(parser))
        return false;
    for (;;) {
        const char *place = parser->in.at;
        if (!cgt_scan_take(&parser->in, CGT_SYMBOL_STAR))
            return true;
        if (parser->in.symbol == CGT_SYMBOL_PLUS || parser->in.symbol == CGT_SYMBOL_END)
            return cgt_parser_fail(parser, place, "to add a star, write G + *");
        if (!parse_signed(parser) || !emit_method(parser, place, &cgt_multiple_method))
            return false;
    }
}

// Ordinal sums group to the right, since a:b depends on the form of a but only the value of b.
static bool parse_stack(cgt_parser *parser)
{
    if (!parse_multiple(parser))
        return false;
    const char *place = parser->in.at;
    size_t colons = 0;
    for (; cgt_scan_take(&parser->in, CGT_SYMBOL_COLON); colons++)
        if (!parse_multiple(parser))
            return false;
    for (; colons; colons--)
        if (!emit_method(parser, place, &cgt_ordinal_sum_method))
            return false;
    return true;
}

static bool parse_sum(cgt_parser *parser)
{
    cgt_scanner *in = &parser->in;
    if (!parse_stack(parser))
        return false;
    for (;;) {
        const char *place = in->at;
        bool minus = cgt_scan_take(in, CGT_SYMBOL_MINUS);
        if (!minus && !cgt_scan_take(in, CGT_SYMBOL_PLUS) && in->symbol != CGT_SYMBOL_PLUS_MINUS)
            return true;
        if (!parse_stack(parser) || (minus && !emit_method(parser, place, &cgt_negate_method)) ||
            !emit_method(parser, place, &cgt_add_method))
            return false;
    }
}

static bool parse_comparison(cgt_parser *parser)
{
    if (!parse_sum(parser))
        return false;
    cgt_scanner relation = parser->in;
    if (!cgt_scan_take(&parser->in, CGT_SYMBOL_RELATION))
        return true;
    return parse_sum(parser) &&
           cgt_parser_emit(parser, CGT_STEP_COMPARE, relation.at, relation.count, 0);
}

static bool take_target(cgt_scanner *in, cgt_scanner *name)
{
    if (in->symbol != CGT_SYMBOL_NAME)
        return false;
    cgt_scanner ahead = *name = *in;
    cgt_scan_next(&ahead);
    if (!cgt_scan_take(&ahead, CGT_SYMBOL_ASSIGN))
        return false;
    *in = ahead;
    return true;
}

static bool parse_assignment(cgt_parser *parser)
{
    cgt_scanner targets = parser->in, name;
    while (take_target(&parser->in, &name))
        continue;
    const char *place = parser->in.at;
    if (!parse_comparison(parser))
        return false;
    if (parser->in.symbol == CGT_SYMBOL_ASSIGN)
        return cgt_parser_fail(parser, place, "only a name can be set%s",
                               *place == 'v' ? "; v, vv and v3 are downs" : "");
    while (take_target(&targets, &name))
        if (!emit(parser, (cgt_step){CGT_STEP_STORE, name.at, .text = keep_name(parser, &name)}))
            return false;
    return true;
}

bool cgt_parse(cgt_program *program, cgt_store *store, const char *text, const char *ruleset,
               const char **fault, GError **error)
{
    *program = (cgt_program){.steps = g_array_new(false, false, sizeof(cgt_step)),
                             .texts = g_string_chunk_new(64),
                             .budget = cgt_store_budget(store)};
    cgt_parser parser = {.store = store, .program = program, .ruleset = ruleset, .error = error};
    cgt_scan_from(&parser.in, text);
    bool ok = parser.in.symbol == CGT_SYMBOL_END ||
              (parse_sequence(&parser) &&
               cgt_parser_expect(&parser, CGT_SYMBOL_END, "an operator or the end"));
    *fault = parser.fault;
    return ok;
}

void cgt_program_clear(cgt_program *program)
{
    if (!program->steps)
        return;
    cgt_budget_refund(program->budget, program->charged);
    g_array_unref(program->steps);
    g_string_chunk_free(program->texts);
    g_free(program->remark);
}
