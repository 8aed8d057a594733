#include "cgt/calculator/scanner.h"

#include "cgt/notation/breaks.h"
#include "cgt/notation/spelling.h"

#include <string.h>

enum {
    EQUAL = 1 << CGT_EQUAL,
    LESS = 1 << CGT_LESS,
    GREATER = 1 << CGT_GREATER,
    CONFUSED = 1 << CGT_CONFUSED,
};

// A spelling comes before any that it starts with.
// clang-format off
static const struct {
    const char *text;
    cgt_symbol symbol;
    size_t count;
} spellings[] = {
    {",", CGT_SYMBOL_COMMA, 0}, {";", CGT_SYMBOL_SEMICOLON, 0}, {".", CGT_SYMBOL_DOT, 0},
    {"{\\ast}", CGT_SYMBOL_STAR, 0}, {"{\\pm}", CGT_SYMBOL_PLUS_MINUS, 0},
    {"{\\uparrow}", CGT_SYMBOL_UPS, 1}, {"{\\Uparrow}", CGT_SYMBOL_UPS, 2},
    {"{\\downarrow}", CGT_SYMBOL_DOWNS, 1}, {"{\\Downarrow}", CGT_SYMBOL_DOWNS, 2},
    {"{", CGT_SYMBOL_OPEN_BRACE, 0}, {"}", CGT_SYMBOL_CLOSE_BRACE, 0},
    {"(", CGT_SYMBOL_OPEN_ROUND, 0}, {")", CGT_SYMBOL_CLOSE_ROUND, 0},
    {"[", CGT_SYMBOL_OPEN_SQUARE, 0}, {"]", CGT_SYMBOL_CLOSE_SQUARE, 0},
    {"+-", CGT_SYMBOL_PLUS_MINUS, 0}, {"+", CGT_SYMBOL_PLUS, 0}, {"-", CGT_SYMBOL_MINUS, 0},
    {"/", CGT_SYMBOL_SLASH, 0}, {"*", CGT_SYMBOL_STAR, 0}, {"^", CGT_SYMBOL_UPS, 1},
    {":=", CGT_SYMBOL_ASSIGN, 0}, {":", CGT_SYMBOL_COLON, 0},
    {"\"", CGT_SYMBOL_QUOTE, 0}, {"'", CGT_SYMBOL_QUOTE, 0},
    {"==", CGT_SYMBOL_RELATION, EQUAL}, {"!=", CGT_SYMBOL_RELATION, LESS | GREATER | CONFUSED},
    {"<=", CGT_SYMBOL_RELATION, LESS | EQUAL}, {">=", CGT_SYMBOL_RELATION, GREATER | EQUAL},
    {"<>", CGT_SYMBOL_RELATION, CONFUSED},
    {"<", CGT_SYMBOL_RELATION, LESS}, {">", CGT_SYMBOL_RELATION, GREATER},

    {"↑", CGT_SYMBOL_UPS, 1}, {"⇑", CGT_SYMBOL_UPS, 2},
    {"↓", CGT_SYMBOL_DOWNS, 1}, {"⇓", CGT_SYMBOL_DOWNS, 2},
    {"∗", CGT_SYMBOL_STAR, 0}, {"⋆", CGT_SYMBOL_STAR, 0}, {"±", CGT_SYMBOL_PLUS_MINUS, 0},
    {"−", CGT_SYMBOL_MINUS, 0}, {"–", CGT_SYMBOL_MINUS, 0},
    {"⧾", CGT_SYMBOL_TINY, 0}, {"⧿", CGT_SYMBOL_MINY, 0},
    {"∣", CGT_SYMBOL_BARS, 1}, {"∥", CGT_SYMBOL_BARS, 2}, {"‖", CGT_SYMBOL_BARS, 2},
    {"≤", CGT_SYMBOL_RELATION, LESS | EQUAL}, {"≥", CGT_SYMBOL_RELATION, GREATER | EQUAL},
    {"≠", CGT_SYMBOL_RELATION, LESS | GREATER | CONFUSED}, {"“", CGT_SYMBOL_QUOTE, 0},

    {"\\{", CGT_SYMBOL_OPEN_BRACE, 0}, {"\\}", CGT_SYMBOL_CLOSE_BRACE, 0},
    {"\\mid", CGT_SYMBOL_BARS, 1}, {"\\parallel", CGT_SYMBOL_BARS, 2}, {"\\|", CGT_SYMBOL_BARS, 2},
    {"\\mathrel{|||}", CGT_SYMBOL_BARS, 3}, {"\\mathrel{||||}", CGT_SYMBOL_BARS, 4},
    {"\\mathbf{+}_", CGT_SYMBOL_TINY, 0}, {"\\mathbf{-}_", CGT_SYMBOL_MINY, 0},
    {"\\frac", CGT_SYMBOL_FRAC, 0}, {"\\ast", CGT_SYMBOL_STAR, 0},
    {"\\pm", CGT_SYMBOL_PLUS_MINUS, 0},
    {"\\uparrow", CGT_SYMBOL_UPS, 1}, {"\\Uparrow", CGT_SYMBOL_UPS, 2},
    {"\\downarrow", CGT_SYMBOL_DOWNS, 1}, {"\\Downarrow", CGT_SYMBOL_DOWNS, 2},
};
// clang-format on

static const char DIGITS[] = "0123456789";

static bool starts(const char *at, const char *prefix)
{
    return *at == *prefix && strncmp(at, prefix, strlen(prefix)) == 0;
}

static const char *skip_blanks(const char *at)
{
    static const char package[] = "game.grid."; // where CGSuite keeps its rulesets
    for (;;) {
        gunichar character = g_utf8_get_char(at);
        if (*at == '#' || starts(at, "//"))
            at += strcspn(at, "\n");
        else if (starts(at, package))
            at += strlen(package);
        else if (starts(at, CGT_LATEX_BREAK))
            at += strlen(CGT_LATEX_BREAK);
        else if (*at == '$' || character == 0xFEFF || g_unichar_isspace(character))
            at = g_utf8_next_char(at);
        else
            return at;
    }
}

static void found(cgt_scanner *scanner, cgt_symbol symbol, size_t length, size_t count)
{
    scanner->symbol = symbol;
    scanner->end = scanner->at + length;
    scanner->count = count;
}

static void scan_word(cgt_scanner *scanner)
{
    const char *at = scanner->at;
    size_t length = 0, downs = strspn(at, "v");
    while (g_ascii_isalnum(at[length]) || at[length] == '_')
        length++;
    if (downs && downs + strspn(at + downs, DIGITS) == length) {
        found(scanner, CGT_SYMBOL_DOWNS, downs, downs);
        return;
    }
    // LaTeX's g_{12}
    if (at[length - 1] == '_' && at[length] == '{') {
        size_t digits = strspn(at + length + 1, DIGITS);
        if (digits && at[length + 1 + digits] == '}')
            length += digits + 2;
    }
    found(scanner, CGT_SYMBOL_NAME, length, 0);
    if (cgt_scan_is_word(scanner, "Tiny"))
        scanner->symbol = CGT_SYMBOL_TINY;
    else if (cgt_scan_is_word(scanner, "Miny"))
        scanner->symbol = CGT_SYMBOL_MINY;
}

static int superscript_at(const char *at)
{
    for (int digit = 0; digit < 10; digit++)
        if (starts(at, cgt_superscript(digit)))
            return digit;
    return -1;
}

static size_t with_digit(size_t count, int digit)
{
    return (size_t)MIN((uint64_t)count * 10 + (uint64_t)digit, G_MAXUINT32);
}

static void scan_sign(cgt_scanner *scanner)
{
    const char *at = scanner->at;
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        if (starts(at, spellings[i].text)) {
            found(scanner, spellings[i].symbol, strlen(spellings[i].text), spellings[i].count);
            return;
        }
    }
    size_t count = 0;
    for (int digit; (digit = superscript_at(at)) >= 0; at = g_utf8_next_char(at))
        count = with_digit(count, digit);
    if (at > scanner->at)
        found(scanner, CGT_SYMBOL_SUPERSCRIPT, (size_t)(at - scanner->at), count);
    else
        found(scanner, CGT_SYMBOL_OTHER, (size_t)(g_utf8_next_char(at) - at), 0);
}

void cgt_scan_from(cgt_scanner *scanner, const char *place)
{
    scanner->from = place;
    const char *at = scanner->at = skip_blanks(place);
    if (!*at)
        found(scanner, CGT_SYMBOL_END, 0, 0);
    else if (g_ascii_isdigit(*at))
        found(scanner, CGT_SYMBOL_DIGITS, strspn(at, DIGITS), 0);
    else if (*at == '|')
        found(scanner, CGT_SYMBOL_BARS, strspn(at, "|"), strspn(at, "|"));
    else if (g_ascii_isalpha(*at) || *at == '_')
        scan_word(scanner);
    else
        scan_sign(scanner);
}

bool cgt_scan_take(cgt_scanner *scanner, cgt_symbol symbol)
{
    if (scanner->symbol != symbol)
        return false;
    cgt_scan_next(scanner);
    return true;
}

bool cgt_scan_is_word(const cgt_scanner *scanner, const char *word)
{
    size_t length = (size_t)(scanner->end - scanner->at);
    return scanner->symbol == CGT_SYMBOL_NAME && strlen(word) == length &&
           g_ascii_strncasecmp(scanner->at, word, length) == 0;
}

size_t cgt_scan_count(const cgt_scanner *scanner)
{
    size_t count = 0;
    for (const char *at = scanner->at; at < scanner->end; at++)
        count = with_digit(count, *at - '0');
    return count;
}

char *cgt_scan_string(cgt_scanner *scanner)
{
    const char *quote = *scanner->at == '"' ? "\"" : *scanner->at == '\'' ? "'" : "”";
    const char *start = scanner->end, *end = strstr(start, quote);
    if (!end)
        return NULL;
    cgt_scan_from(scanner, end + strlen(quote));
    return g_strndup(start, (size_t)(end - start));
}
