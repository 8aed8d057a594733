#include "src/report/text/game_words.h"

#include "cgt/notation/describe.h"

char *amz_words_game(cgt_store *store, cgt_game game)
{
    char *text = cgt_write(store, game, CGT_ASCII, CGT_MAX_TEXT);
    if (!text)
        text = cgt_write_shared(store, game, CGT_ASCII);
    return text ? text : cgt_write_brief(store, game, CGT_ASCII, 0);
}

char *amz_words_mixed_move(amz_mixed_sum sum, amz_sum_move move)
{
    if (!amz_is_game_move(move))
        return g_strdup(amz_sum_move_name(sum.boards, move).text);
    g_autofree char *option = amz_words_game(sum.store, amz_chosen_option(move));
    return g_strdup_printf("%s->%s", amz_game_label(amz_moved_game(sum, move)).text, option);
}

char *amz_words_mixed_sum(amz_mixed_sum sum)
{
    g_autofree char *boards = amz_sum_to_string(sum.boards);
    GString *text = g_string_new(boards);
    for (size_t i = 0; i < sum.game_count; i++) {
        g_autofree char *game = amz_words_game(sum.store, sum.games[i]);
        g_string_append_printf(text, "%s%s", text->len ? " + " : "", game);
    }
    return g_string_free(text, false);
}
