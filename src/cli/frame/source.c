// From an operand to its text: a file, standard input, or the operand itself.
#include "src/cli/frame/frame.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

bool cli_file_error(GError **error, const char *verb, const char *path)
{
    const char *reason = g_strerror(errno);
    g_set_error(error, CGT_ERROR, CGT_ERROR_FILE, "cannot %s %.300s: %s", verb, path, reason);
    return false;
}

static const char *name_of(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

static bool refuse_size(const char *path, GError **error)
{
    return cli_refuse(error, "%s is over the limit of %zu MB", name_of(path), AMZ_MAX_INPUT >> 20);
}

void cli_close_file(FILE *file)
{
    if (file && file != stdin)
        fclose(file);
}

FILE *cli_open_file(cli_context *cli, const char *path, GError **error)
{
    cli_stop_clock(cli);
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    struct stat facts;
    if (!file || fstat(fileno(file), &facts) != 0)
        cli_file_error(error, "read", name_of(path));
    else if (S_ISREG(facts.st_mode) && (uintmax_t)facts.st_size > AMZ_MAX_INPUT)
        refuse_size(path, error);
    else
        return file;
    cli_close_file(file);
    return NULL;
}

static char *read_all(FILE *file, const char *path, size_t *length, GError **error)
{
    g_autofree char *text = NULL;
    *length = 0;
    for (size_t room = 1 << 16;; room = MIN(2 * room, AMZ_MAX_INPUT + 1)) {
        char *larger = g_try_realloc(text, room + 1);
        if (!larger) {
            g_set_error(error, CGT_ERROR, CGT_ERROR_BUDGET, "out of memory for %s", name_of(path));
            return NULL;
        }
        text = larger;
        *length += fread(text + *length, 1, room - *length, file);
        if (ferror(file) || *length > AMZ_MAX_INPUT) {
            ferror(file) ? cli_file_error(error, "read", name_of(path)) : refuse_size(path, error);
            return NULL;
        }
        if (*length < room) {
            text[*length] = '\0';
            return g_steal_pointer(&text);
        }
    }
}

char *cli_read_file(cli_context *cli, const char *path, size_t *length, GError **error)
{
    size_t size = 0;
    FILE *file = cli_open_file(cli, path, error);
    char *text = file ? read_all(file, path, &size, error) : NULL;
    cli_close_file(file);
    if (length)
        *length = size;
    if (cli->context)
        cli_start_clock(cli);
    return text;
}

// "." and ".." are boards as much as folders.
static bool names_file(const char *operand)
{
    return strcmp(operand, "-") == 0 ||
           (operand[strspn(operand, ".")] && g_file_test(operand, G_FILE_TEST_EXISTS));
}

// Whether it ends in an extension that could not be part of a position.
static bool looks_like_file_name(const char *operand)
{
    const char *dot = strrchr(operand, '.');
    if (!dot || strpbrk(operand, "|\n") || strlen(dot) < 3 || strlen(dot) > 5)
        return false;
    for (const char *at = dot + 1; *at; at++)
        if (!g_ascii_isalpha(*at))
            return false;
    return dot[strspn(dot, ".xoblwrXOBLWR")];
}

static amz_reader *open_text(const cli_context *cli, const char *operand, GError **error)
{
    g_autoptr(GError) failure = NULL;
    amz_reader *reader =
        looks_like_file_name(operand)
            ? NULL
            : amz_reader_new(operand, strlen(operand), &cli->frame->reading, &failure);
    if (reader)
        return reader;
    if (!failure)
        cli_refuse(error, "%.300s: no such file", operand);
    else if (!*operand || strpbrk(operand, "|\n"))
        g_propagate_error(error, g_steal_pointer(&failure));
    else
        cli_refuse(
            error,
            "\"%.300s\" is not a file, a position such as x..|o.., or moves such as d1-d7/g7",
            operand);
    return NULL;
}

amz_reader *cli_open_source(cli_context *cli, const char *operand, char **label, GError **error)
{
    if (!names_file(operand)) {
        *label = cli->operand_count > 1 ? g_strdup_printf("\"%.30s\": ", operand) : g_strdup("");
        return open_text(cli, operand, error);
    }
    *label = g_strconcat(name_of(operand), ": ", NULL);
    size_t length;
    g_autofree char *text = cli_read_file(cli, operand, &length, error);
    if (!text)
        return NULL;
    amz_reader *reader = amz_reader_new(text, length, &cli->frame->reading, error);
    if (!reader)
        g_prefix_error(error, "%s", *label);
    return reader;
}

bool cli_is_input(const cli_context *cli, const char *operand)
{
    if (names_file(operand))
        return true;
    g_autoptr(amz_game) record =
        amz_read_game(operand, strlen(operand), &cli->frame->reading, NULL);
    return record;
}
