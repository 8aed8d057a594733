#include "cgt/calculator/answer.h"

#include "cgt/notation/breaks.h"
#include "cgt/notation/spelling.h"

#include <string.h>

cgt_answer cgt_game_answer(cgt_game game)
{
    return (cgt_answer){.kind = game ? CGT_ANSWER_GAME : CGT_ANSWER_NOTHING, .game = game};
}

cgt_answer cgt_set_answer(cgt_store *store, GArray *games)
{
    if (!games)
        return (cgt_answer){0};
    cgt_game *all = (void *)games->data;
    cgt_sort_games(store, all, games->len);
    guint kept = 0;
    for (guint i = 0; i < games->len; i++)
        if (!kept || all[i] != all[kept - 1])
            all[kept++] = all[i];
    return (cgt_answer){.kind = CGT_ANSWER_SET, .lists = {g_array_set_size(games, kept)}};
}

cgt_answer cgt_thermograph_answer(const cgt_thermograph *graph)
{
    cgt_answer answer = {.kind = graph ? CGT_ANSWER_THERMOGRAPH : CGT_ANSWER_NOTHING};
    for (int side = 0; graph && side < 2; side++) {
        answer.lists[side] = g_array_new(false, false, sizeof(cgt_game));
        for (guint i = 0; i < graph->walls[side]->len; i++) {
            cgt_point point = g_array_index(graph->walls[side], cgt_point, i);
            g_array_append_val(answer.lists[side], point.value);
            g_array_append_val(answer.lists[side], point.temperature);
        }
    }
    return answer;
}

cgt_answer cgt_truth_answer(bool truth)
{
    return cgt_word_answer(truth ? "true" : "false");
}

cgt_answer cgt_word_answer(const char *word)
{
    static const char *const words[] = {"true", "false", "L", "R", "N", "P"};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        if (strcmp(word, words[i]) == 0)
            return (cgt_answer){.kind = word[1] ? CGT_ANSWER_TRUTH : CGT_ANSWER_OUTCOME,
                                .word = words[i]};
    static const char *const players[] = {"Left", "Right"};
    for (size_t i = 0; i < G_N_ELEMENTS(players); i++)
        if (g_ascii_strcasecmp(word, players[i]) == 0)
            return (cgt_answer){.kind = CGT_ANSWER_PLAYER, .word = players[i]};
    return (cgt_answer){0};
}

cgt_answer cgt_answer_copy(const cgt_answer *answer)
{
    for (int i = 0; i < 2 && answer->lists[i]; i++)
        g_array_ref(answer->lists[i]);
    return *answer;
}

void cgt_answer_clear(cgt_answer *answer)
{
    for (int i = 0; i < 2 && answer->lists[i]; i++)
        g_array_unref(answer->lists[i]);
    *answer = (cgt_answer){0};
}

bool cgt_answer_equal(const cgt_answer *a, const cgt_answer *b)
{
    for (int i = 0; i < 2 && a->lists[i]; i++) {
        guint count = a->lists[i]->len;
        if (count != b->lists[i]->len ||
            (count && memcmp(a->lists[i]->data, b->lists[i]->data, count * sizeof(cgt_game)) != 0))
            return false;
    }
    return a->game == b->game && a->word == b->word;
}

const char *cgt_answer_noun(const cgt_answer *answer)
{
    static const char *const nouns[] = {[CGT_ANSWER_NOTHING] = "nothing",
                                        [CGT_ANSWER_GAME] = "a game",
                                        [CGT_ANSWER_UPTIMAL] = "a game",
                                        [CGT_ANSWER_TRUTH] = "true or false",
                                        [CGT_ANSWER_OUTCOME] = "an outcome class",
                                        [CGT_ANSWER_SET] = "a set",
                                        [CGT_ANSWER_THERMOGRAPH] = "a thermograph",
                                        [CGT_ANSWER_PLAYER] = "a player"};
    return nouns[answer->kind];
}

static bool write_list(GString *text, cgt_store *store, const GArray *games, cgt_style style,
                       size_t max_length)
{
    for (guint i = 0; i < games->len; i++) {
        cgt_game game = g_array_index(games, cgt_game, i);
        g_autofree char *plain = cgt_write(store, game, style, max_length);
        g_autofree char *shared = plain ? NULL : cgt_write_shared(store, game, style);
        if (!plain && !shared)
            return false;
        if (i)
            cgt_append_separator(text, ",", style);
        g_string_append_printf(text, shared && strchr(shared, ';') ? "(%s)" : "%s",
                               plain ? plain : shared);
    }
    return true;
}

static void write_wall(GString *text, const cgt_store *store, const GArray *wall, cgt_style style)
{
    for (guint i = 0; i < wall->len; i++) {
        if (i && i % 2 == 0)
            cgt_append_separator(text, "),", style);
        g_string_append(text, i == 0 ? "[(" : i % 2 ? "," : "(");
        cgt_spell_number(text, store, g_array_index(wall, cgt_game, i), style);
    }
    g_string_append(text, ")]");
}

char *cgt_write_answer(cgt_store *store, const cgt_answer *answer, cgt_style style,
                       size_t max_length)
{
    if (answer->kind == CGT_ANSWER_GAME) {
        char *plain = cgt_write(store, answer->game, style, max_length);
        return plain ? plain : cgt_write_shared(store, answer->game, style);
    }
    GString *text = g_string_new(answer->word);
    bool ok = true;
    if (answer->kind == CGT_ANSWER_THERMOGRAPH) {
        write_wall(g_string_append(text, "Thermograph("), store, answer->lists[CGT_LEFT], style);
        write_wall(g_string_append(text, ","), store, answer->lists[CGT_RIGHT], style);
        g_string_append(text, ")");
    } else if (answer->lists[0]) {
        cgt_brackets around = answer->kind == CGT_ANSWER_SET ? cgt_spelling_of(style)->braces
                                                             : (cgt_brackets){"Uptimal(", ")"};
        ok = write_list(g_string_append(text, around.open), store, answer->lists[0], style,
                        max_length);
        g_string_append(text, around.close);
    }
    return g_string_free(text, !ok);
}
