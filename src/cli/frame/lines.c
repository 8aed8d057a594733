#include "src/cli/frame/lines.h"

#include "src/formats/reader.h"

bool cli_read_line(cli_lines *lines)
{
    g_string_truncate(lines->text, 0);
    int byte = getc_unlocked(lines->file);
    if (byte == '\n' && lines->after_return)
        byte = getc_unlocked(lines->file);
    if (byte == EOF)
        return false;
    for (size_t length = 0; byte != EOF && byte != '\n' && byte != '\r' && length < AMZ_MAX_INPUT;
         length++) {
        if (length <= CLI_LONGEST_LINE)
            g_string_append_c(lines->text, (char)byte);
        byte = getc_unlocked(lines->file);
    }
    lines->after_return = byte == '\r';
    lines->number++;
    return true;
}

bool cli_read_filled_line(cli_lines *lines)
{
    while (cli_read_line(lines)) {
        g_autofree char *valid = g_utf8_make_valid(lines->text->str, (gssize)lines->text->len);
        char *start = valid + (g_str_has_prefix(valid, "\uFEFF") ? strlen("\uFEFF") : 0);
        if (g_string_assign(lines->text, g_strstrip(start))->len)
            return true;
    }
    return false;
}
