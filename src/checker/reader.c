#include "checker.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define FORMAT "1"
#define LONGEST_LINE (1 << 17)
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define BLANKS " \t\r\n"

static FILE *input;
static long line_number;
static char line[LONGEST_LINE];
static char *word, *rest;

void reject(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "amazons-check: rejected at line %ld: ", line_number);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(REJECTED);
}

void give_up(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("amazons-check: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(UNREADABLE);
}

const char *peek_word(void)
{
    return word;
}

const char *take_word(void)
{
    const char *taken = word;
    word = rest + strspn(rest, BLANKS);
    rest = word + strcspn(word, BLANKS);
    if (*rest)
        *rest++ = '\0';
    return taken;
}

bool take_if(const char *wanted)
{
    return strcmp(word, wanted) == 0 && take_word();
}

static bool read_line(void)
{
    bool has_line = fgets(line, sizeof line, input);
    if (ferror(input))
        give_up("cannot read the file: %s", strerror(errno));
    if (!has_line)
        *line = '\0';
    line_number += has_line;
    word = rest = line;
    return has_line;
}

void start_reading(FILE *file)
{
    input = file;
    read_line();
    if (strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        rest += strlen(BYTE_ORDER_MARK);
    take_word();
    if (!take_if("amazons-certificate"))
        give_up("the file is not a certificate");
    if (!take_if(FORMAT))
        give_up("the certificate is not of version " FORMAT ", which this program knows");
}

bool next_line(void)
{
    if (*word)
        reject("the line has more words than it should");
    while (read_line()) {
        if (!strchr(line, '\n') && !feof(input))
            reject("the line is too long, or holds a zero byte");
        take_word();
        if (*word && *word != '#')
            return true;
    }
    return false;
}

int read_number(const char **text, int least, int most)
{
    char *end;
    long number = strtol(*text, &end, 10);
    if (!isdigit((unsigned char)(*text)[**text == '-']) || number < least || number > most)
        reject("a number from %d to %d is needed", least, most);
    *text = end;
    return (int)number;
}

int take_number(int least, int most)
{
    const char *text = take_word();
    int number = read_number(&text, least, most);
    if (*text)
        reject("a number runs into other text");
    return number;
}
