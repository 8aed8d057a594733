#include "src/formats/syntax.h"

bool amz_pass_to_game(amz_text *text, const amz_syntax *syntax, amz_margin *margin, GError **error)
{
    const char *game = amz_find_game(*text, syntax);
    bool ok = amz_pass_over(margin, amz_text_until(*text, game ? game : text->end), error);
    amz_text_advance(text, game ? game : text->end);
    return ok;
}

const char *amz_find_game(amz_text text, const amz_syntax *syntax)
{
    if (syntax->find)
        return syntax->find(text);
    for (amz_text line; amz_text_take_line(&text, &line);)
        if (syntax->starts(line, text))
            return line.at;
    return NULL;
}
