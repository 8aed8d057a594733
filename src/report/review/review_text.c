#include "src/report/review/review_text.h"

#include "src/formats/reader.h"
#include "src/formats/writer.h"
#include "src/report/escape.h"
#include "src/report/review/review_words.h"
#include "src/report/text/analysis_text.h"

static char *standing_at(const amz_review *review, size_t ply)
{
    return amz_words_standing(&review->verdicts[ply], &review->outlooks[ply]);
}

static void append_result(GString *out, const amz_review *review, const char *where, size_t ply)
{
    g_autofree char *standing = standing_at(review, ply);
    amz_append_sentence(out, 0, g_strdup_printf("%s (ply %zu): %s", where, ply, standing));
}

char *amz_review_text(const amz_review *review, const amz_report_context *context)
{
    GString *out = g_string_new(NULL);
    amz_append_title(out, context->record);
    amz_append_sentence(out, 0, amz_words_turning_point(review));
    amz_append_sentence(out, 0, amz_words_reach(review));
    if (review->winners_from < review->length)
        append_result(out, review, "First proved position", review->winners_from);
    append_result(out, review, "Last position", review->length);

    if (review->key_moves->len)
        g_string_append(out, "\nThe moves that cost most:\n");
    for (guint i = 0; i < review->key_moves->len; i++)
        amz_append_sentence(
            out, 2, amz_words_key_move(review, &g_array_index(review->key_moves, amz_key_move, i)));
    char *others = amz_words_other_mistakes(review);
    if (others)
        amz_append_sentence(g_string_append_c(out, '\n'), 0, others);
    if (review->stop != CGT_RUNNING)
        g_string_append_printf(out, "\n%s\n", amz_words_stop(review->stop));
    return g_string_free(out, false);
}

// ---- SGF

// A node may follow a move only to carry a comment.
static amz_node *node_of_move(const amz_game *record, size_t ply)
{
    amz_node *node = record->plies->pdata[ply];
    while (!node->has_move)
        node = node->parent;
    return node;
}

static void annotate(amz_game *record, const amz_review *review, const amz_key_move *key)
{
    amz_node *node = node_of_move(record, key->ply);
    const char *mark = amz_key_move_mark(review, key);
    bool is_doubtful = g_str_equal(mark, "?!");
    // SGF allows one judgement of a move, and the record's own comes first.
    if (!amz_node_property(node, "BM") && !amz_node_property(node, "DO") &&
        !amz_node_property(node, "TE") && !amz_node_property(node, "IT"))
        amz_node_add_property(node, is_doubtful ? "DO" : "BM",
                              g_strdup(is_doubtful               ? ""
                                       : g_str_equal(mark, "??") ? "2"
                                                                 : "1"));
    if (key->ply == review->turning_point)
        amz_node_add_comment(node, amz_words_turning_point(review));
    amz_node_add_comment(node, amz_words_key_move(review, key));
    amz_node *better = amz_node_new(node->parent);
    amz_node_set_move(better, key->moves.side, key->moves.better);
    amz_node_add_comment(better, g_strdup(amz_review_mistake(review, key->ply)
                                              ? "The better move."
                                              : "The better move, by the estimates."));
}

char *amz_review_sgf(const amz_review *review, const amz_game *record)
{
    g_autofree char *plain = amz_write_sgf(record, review->length);
    g_autoptr(amz_game) copy =
        amz_read_game(plain, strlen(plain), &(amz_read_options){.format = AMZ_FORMAT_SGF}, NULL);
    if (!copy)
        return g_steal_pointer(&plain);
    char *const notes[] = {amz_words_turning_point(review), amz_words_reach(review),
                           amz_words_other_mistakes(review)};
    for (size_t i = 0; i < G_N_ELEMENTS(notes); i++)
        if (notes[i])
            amz_node_add_comment(copy->root, notes[i]);
    for (size_t ply = MAX(review->first_searched, 1); ply <= review->length; ply++) {
        const amz_key_move *key = amz_review_key_move(review, ply);
        if (key)
            annotate(copy, review, key);
        g_autofree char *standing = standing_at(review, ply);
        amz_node_add_comment(node_of_move(copy, ply),
                             g_strdup_printf("%s to move: %s",
                                             amz_side_name(review->verdicts[ply].to_move),
                                             standing));
    }
    return amz_write_sgf(copy, review->length);
}

// ---- Puzzles

void amz_add_puzzle(amz_puzzle_book *book, const amz_puzzle *puzzle, const amz_game *record)
{
    if (!book->count++)
        *book = (amz_puzzle_book){g_string_new(NULL), g_string_new("Answers\n\n"), 1};
    const char *mover = amz_side_name(puzzle->verdict.to_move);
    g_autofree char *diagram = amz_write_diagram(&puzzle->board);
    g_autofree char *position = amz_board_to_string(&puzzle->board);
    g_string_append_printf(book->diagrams, "Puzzle %zu: %s to move and win\n\n%s\n%s %s\n\n",
                           book->count, mover, diagram, position,
                           amz_side_key(puzzle->verdict.to_move));

    g_autofree char *title = amz_words_title(record);
    g_autofree char *source = amz_escape_terminal(title ? title : "the game");
    g_autofree char *result = amz_words_result(puzzle->verdict.to_move, puzzle->verdict.lead);
    amz_append_sentence(
        book->answers, 0,
        g_strdup_printf("%zu. %s, the only winning move: %s. It %s at ply %zu of %s.", book->count,
                        amz_move_name(puzzle->verdict.move.move).text, result,
                        puzzle->was_found ? "was played" : "was not played", puzzle->ply + 1,
                        source));
}

char *amz_finish_puzzles(amz_puzzle_book *book)
{
    if (!book->count)
        return g_strdup("No position was proved to have exactly one winning move.\n");
    char *text = g_string_free(g_string_append(book->diagrams, book->answers->str), false);
    g_string_free(book->answers, true);
    *book = (amz_puzzle_book){0};
    return text;
}
