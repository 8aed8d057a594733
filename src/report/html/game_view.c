#include "src/report/html/game_view.h"

#include "regions/board/game_tree.h"
#include "regions/board/legal_moves.h"
#include "src/report/escape.h"
#include "src/report/json/analysis_json.h"

#include <amazons-cgt/page.h>

// ---- Rooms

// One string of names is a third shorter than an array of them, and a saved page has many.
static json_t *outline(const amz_board *board, const amz_cut *cut, size_t index, amz_name letter)
{
    g_autoptr(GString) squares = g_string_new(NULL);
    for (amz_square at = {0, 0}; at.rank < board->height; at.rank++)
        for (at.file = 0; at.file < board->width; at.file++)
            if (cut->region_at[at.rank][at.file] == (int)index)
                g_string_append_printf(squares, " %s", amz_square_name(at).text);
    const int *amazons = amz_cut_region(cut, index)->amazon_count;
    return json_pack("{ss ss ss}", "letter", letter.text, "owner",
                     amazons[AMZ_BLACK] && amazons[AMZ_WHITE]
                         ? "contested"
                         : amz_side_key(amazons[AMZ_BLACK] ? AMZ_BLACK : AMZ_WHITE),
                     "squares", squares->str + 1);
}

json_t *amz_room_outline(const amz_survey *survey, const amz_survey_room *room)
{
    json_t *view = outline(&survey->sum.boards[room->board], &survey->cuts[room->board],
                           room->index, room->label);
    if (room->board)
        json_object_set_new(view, "board", json_integer((json_int_t)room->board));
    return view;
}

static json_t *outlines(const amz_board *board, const amz_lettering *lettering)
{
    json_t *rooms = json_array();
    amz_cut cut;
    amz_cut_init(&cut, board);
    for (size_t i = 0; i < cut.regions->len; i++)
        if (amz_region_has_amazon(amz_cut_region(&cut, i)))
            json_array_append_new(
                rooms, outline(board, &cut, i, amz_letter_of_region(lettering, board, &cut, i)));
    amz_cut_clear(&cut);
    return rooms;
}

// ---- Positions

static json_t *comment_view(const amz_tree_position *place)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const amz_node *node = place->first; node != place->last->child; node = node->child)
        if (node->comment)
            g_string_append_printf(text, "%s%s", text->len ? "\n" : "", node->comment->str);
    return text->len ? json_string(text->str) : NULL;
}

static json_t *position_view(const amz_tree_position *place, const amz_position *position)
{
    amz_sum sum = amz_position_sum(position);
    amz_move_walk moves = amz_walk_moves(sum, position->to_move);
    g_autofree char *boards = amz_sum_to_string(sum);
    const amz_node *node = place->first;
    amz_name move = amz_move_name(node->move);
    // clang-format off
    return json_pack("{ss sI sI ss* ss* ss* so* so*}",
        "boards", boards,
        "ply", (json_int_t)place->ply,
        "parent", (json_int_t)place->parent,
        "to_move", position->side_known ? amz_side_key(position->to_move) : NULL,
        "move", node->has_move ? move.text : NULL,
        "mover", node->has_move ? amz_side_key(node->mover) : NULL,
        "comment", comment_view(place),
        "is_over", position->side_known && !amz_next_legal_move(&moves) ? json_true() : NULL);
    // clang-format on
}

// Takes over `positions`.
static json_t *game_view(const amz_game *record, json_t *positions)
{
    g_autofree char *named = amz_words_title(record);
    g_autofree char *title = named ? amz_escape_terminal(named) : NULL;
    g_autofree char *sgf = amazons_record_to_sgf(record, NULL);
    return json_pack("{ss* ss* sI so}", "title", title, "sgf", sgf, "length",
                     (json_int_t)record->moves->len, "positions", positions);
}

json_t *amz_main_line_view(const amz_game *record)
{
    g_autoptr(GArray) tree = amz_game_tree(record);
    json_t *positions = json_array();
    for (size_t ply = 0; ply <= record->moves->len; ply++) {
        g_autoptr(amz_position) position = amz_game_position(record, ply);
        json_array_append_new(
            positions, position_view(&g_array_index(tree, amz_tree_position, ply), position));
    }
    return game_view(record, positions);
}

char *amazons_record_view(const amazons_record *record, GError **error)
{
    g_autoptr(GArray) tree = amz_game_tree(record);
    if (tree->len > AMAZONS_MOST_POSITIONS || record->start->count > 1) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                    "the browser board holds a game of one board and at most %d positions",
                    AMAZONS_MOST_POSITIONS);
        return NULL;
    }
    g_autofree amz_lettering *letterings = g_new(amz_lettering, tree->len);
    json_t *positions = json_array();
    for (guint i = 0; i < tree->len; i++) {
        const amz_tree_position *place = &g_array_index(tree, amz_tree_position, i);
        g_autoptr(amz_position) position = amz_game_position_at(record, place->last);
        // Following the position before saves replaying the whole line.
        if (position->history->len && place->first->has_move &&
            place->first->parent == g_array_index(tree, amz_tree_position, place->parent).last) {
            letterings[i] = letterings[place->parent];
            amz_lettering_follow(&letterings[i], position->boards);
        } else {
            amz_lettering_of(&letterings[i], position);
        }
        json_t *view = position_view(place, position);
        json_object_set_new(view, "rooms", outlines(position->boards, &letterings[i]));
        json_array_append_new(positions, view);
    }
    return amz_json_text(game_view(record, positions));
}
