// Games in braces, where the longest run of bars divides first: {3||2|1}.
#include "cgt/calculator/parser.h"

// Bars whose right side is still being read.
typedef struct {
    size_t bars, left_count;
    const char *place;
} open_bars;

// Ends each game with fewer bars than `bars`, which leaves it the only option on its side.
static bool close_bars(cgt_parser *parser, GArray *open, size_t bars, size_t *count)
{
    for (; open->len; g_array_set_size(open, open->len - 1)) {
        open_bars last = g_array_index(open, open_bars, open->len - 1);
        if (last.bars > bars)
            break;
        if (last.bars == bars)
            return cgt_parser_fail(parser, parser->in.at,
                                   "these bars are ambiguous: write {a||b|c} or {a|b||c}");
        if (!cgt_parser_emit(parser, CGT_STEP_BRACES, last.place, last.left_count, *count))
            return false;
        *count = 1;
    }
    return true;
}

bool cgt_parse_braces(cgt_parser *parser)
{
    cgt_scanner *in = &parser->in;
    const char *place = in->at;
    g_autoptr(GArray) open = g_array_new(false, false, sizeof(open_bars));
    size_t count;
    for (;;) {
        cgt_scan_next(in);
        count = 0;
        if (in->symbol != CGT_SYMBOL_BARS && in->symbol != CGT_SYMBOL_CLOSE_BRACE &&
            !cgt_parse_options(parser, &count))
            return false;
        if (in->symbol != CGT_SYMBOL_BARS)
            break;
        if (!close_bars(parser, open, in->count, &count))
            return false;
        g_array_append_vals(open, &(open_bars){in->count, count, place}, 1);
    }
    if (!cgt_parser_expect(parser, CGT_SYMBOL_CLOSE_BRACE, open->len ? "',' or '}'" : "',' or '|'"))
        return false;
    return open->len ? close_bars(parser, open, SIZE_MAX, &count)
                     : cgt_parser_emit(parser, CGT_STEP_SET, place, count, 0);
}
