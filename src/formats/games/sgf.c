// What the properties of SGF, GM[18], mean. Little Golem's exports borrow its brackets for
// algebraic moves.
#include "src/formats/games/sgf_start.h"
#include "src/formats/games/sgf_syntax.h"
#include "src/formats/text/move.h"

#include <string.h>

#define SET_UP "AB AW AA AE"

enum { USUAL_SIDE = 10, MOST_EDITS = 100000 };

typedef struct {
    amz_game *record;
    amz_sgf_clues clues;
    int width, height;
    amz_node *node;    // that the next property is about
    GPtrArray *forks;  // the node at which each open variation leaves its parent
    bool in_root;      // in SGF's first node
    bool opens_line;   // in the first node of a variation
    bool in_main_line; // no variation has closed yet
    size_t moves;      // in the main line
    size_t edits;
    const char *resignation;       // as RE spells it
    const amz_sgf_item *half_move; // a move that lacks its arrow, which must be the last
} game;

static bool refuse_value(const amz_sgf_item *property, const char *reason, GError **error)
{
    return amz_text_fail(error, property->value.line, "%s[%s] %s", property->name,
                         amz_text_excerpt(property->value, 20).text, reason);
}

// ---- The size and the start, which are needed before any point can be read

static bool read_size(game *sgf, const amz_sgf_item *property, GError **error)
{
    amz_text value = amz_text_trim(property->value);
    bool ok = amz_text_take_number(&value, &sgf->width);
    sgf->height = sgf->width;
    if (ok && amz_text_take(&value, ":"))
        ok = amz_text_take_number(&value, &sgf->height);
    if (!ok || value.at != value.end || !sgf->width || !sgf->height)
        return refuse_value(property, "is not a size such as 10 or 8:6", error);
    if (MAX(sgf->width, sgf->height) > AMZ_MAX_SIDE)
        return refuse_value(
            property, "is too large: a side has at most " G_STRINGIFY(AMZ_MAX_SIDE) " squares",
            error);
    return true;
}

// PlayStrategy's studies give their start as a FEN.
static bool read_initial_position(game *sgf, const amz_sgf_item *property, GError **error)
{
    g_autofree char *fen = amz_sgf_unescape(property->value);
    amz_text text = {fen, strchr(fen, '\0'), property->value.line};
    if (!amz_find_game(text, &amz_fen_syntax))
        return refuse_value(property, "is not a FEN", error);
    amz_reading reading = {0};
    g_autoptr(amz_game) position = amz_fen_syntax.read(&text, &reading, error);
    g_free(amz_margin_finish(&reading.margin));
    *sgf->record->start->boards = *position->start->boards;
    sgf->clues.has_start = true;
    sgf->clues.side_known = position->start->side_known;
    sgf->record->root->to_move = sgf->clues.side = position->start->to_move;
    return !*error;
}

static bool read_frame(game *sgf, const GArray *items, const amz_board *given, GError **error)
{
    size_t nodes = 0, line = g_array_index(items, amz_sgf_item, 0).value.line;
    bool root_set_up = false, any_set_up = false;
    for (guint i = 0; i < items->len && !*error; i++) {
        const amz_sgf_item *item = &g_array_index(items, amz_sgf_item, i);
        nodes += item->kind == AMZ_SGF_NODE;
        any_set_up |= amz_sgf_is(item, SET_UP);
        root_set_up |= any_set_up && nodes == 1;
        if (amz_sgf_is(item, "SZ"))
            read_size(sgf, item, error);
        else if (amz_sgf_is(item, "IP"))
            read_initial_position(sgf, item, error);
        else if (amz_sgf_is(item, "GM") &&
                 !amz_text_is_one_of(amz_text_trim(item->value), "18 amazons"))
            refuse_value(item, "is another game: Amazons is GM[18]", error);
    }
    if (*error)
        return false;
    amz_board *start = sgf->record->start->boards;
    bool usual_size = !sgf->width || (sgf->width == USUAL_SIDE && sgf->height == USUAL_SIDE);
    // Another size has no default start for a later set-up to change.
    bool from_empty = root_set_up || (any_set_up && !usual_size && !given);
    if (!sgf->clues.has_start && given && !from_empty)
        *start = *given;
    else if (!sgf->clues.has_start)
        amz_board_init(start, from_empty && sgf->width ? sgf->width : USUAL_SIDE,
                       from_empty && sgf->width ? sgf->height : USUAL_SIDE, AMZ_EMPTY);
    if (sgf->width && (sgf->width != start->width || sgf->height != start->height))
        return amz_text_fail(error, line, "the game is %dx%d and %s", sgf->width, sgf->height,
                             sgf->clues.has_start ? "its FEN is not"
                                                  : "has no set-up: give a --start of that size");
    sgf->clues.has_start |= given || from_empty;
    sgf->width = start->width;
    sgf->height = start->height;
    return true;
}

// ---- Properties that change the position

// Capitals are the coordinates past z, on a board that has any.
static int coordinate(const game *sgf, char letter)
{
    bool wide = MAX(sgf->width, sgf->height) > 26;
    return wide && g_ascii_isupper(letter) ? letter - 'A' + 26 : g_ascii_tolower(letter) - 'a';
}

// The number of points, or 0 if the value is not up to `most` of them. Rows count from the top.
static size_t read_points(const game *sgf, amz_text value, amz_square *points, size_t most)
{
    size_t count = 0;
    for (; amz_text_skip_any(&value, ":-/, \t\n"), value.at < value.end; value.at += 2) {
        if (count == most || !g_ascii_isalpha(value.at[0]) || !g_ascii_isalpha(value.at[1]))
            return 0;
        points[count++] = (amz_square){(int8_t)coordinate(sgf, value.at[0]),
                                       (int8_t)(sgf->height - 1 - coordinate(sgf, value.at[1]))};
    }
    return count;
}

// Moves on to a new node of the tree.
static amz_node *descend(game *sgf, size_t line)
{
    sgf->node = amz_node_new(sgf->node);
    sgf->node->line = line;
    sgf->opens_line = false;
    return sgf->node;
}

// SGF's nodes that have no move join the node before, unless a variation starts with them.
static amz_node *node_for(game *sgf, const amz_sgf_item *property)
{
    return sgf->opens_line ? descend(sgf, property->value.line) : sgf->node;
}

static bool read_set_up(game *sgf, const amz_sgf_item *property, GError **error)
{
    amz_cell cell = amz_sgf_is(property, "AB")   ? AMZ_BLACK_AMAZON
                    : amz_sgf_is(property, "AW") ? AMZ_WHITE_AMAZON
                    : amz_sgf_is(property, "AA") ? AMZ_BURNED
                                                 : AMZ_EMPTY;
    if (amz_text_has_only(property->value, " \t\n"))
        return true;
    amz_square corners[2];
    size_t count = read_points(sgf, property->value, corners, 2);
    if (!count)
        return refuse_value(property, "is not a point such as dj", error);
    amz_square a = corners[0], b = corners[count - 1];
    amz_board *start = sgf->record->start->boards;
    if (!amz_board_has(start, a) || !amz_board_has(start, b)) {
        g_autofree char *reason =
            g_strdup_printf("is off the %dx%d board", sgf->width, sgf->height);
        return refuse_value(property, reason, error);
    }
    if (sgf->edits > MOST_EDITS)
        return amz_text_fail(error, property->value.line, "a game sets up at most %d squares",
                             MOST_EDITS);
    for (int rank = MIN(a.rank, b.rank); rank <= MAX(a.rank, b.rank); rank++)
        for (int file = MIN(a.file, b.file); file <= MAX(a.file, b.file); file++, sgf->edits++)
            amz_node_add_edit(sgf->in_root ? sgf->record->root : node_for(sgf, property),
                              (amz_edit){{(int8_t)file, (int8_t)rank}, cell});
    return true;
}

static bool read_player(game *sgf, const amz_sgf_item *property, GError **error)
{
    amz_text value = amz_text_trim(property->value);
    if (!amz_text_is_one_of(value, "b w 1 2 black white"))
        return refuse_value(property, "names neither B nor W", error);
    amz_node *node = sgf->in_root ? sgf->record->root : node_for(sgf, property);
    node->to_move = strchr("Bb1", *value.at) ? AMZ_BLACK : AMZ_WHITE;
    if (sgf->in_main_line && (sgf->in_root || !sgf->moves)) {
        sgf->clues.side_known = true;
        sgf->clues.side = node->to_move;
    }
    return true;
}

static bool refuse_move(const game *sgf, const amz_sgf_item *property, GError **error)
{
    return amz_text_fail(error, property->value.line,
                         "move %zu: %s[%s] is not three squares, as in d1-d7/g7 or djddgd",
                         sgf->moves + 1, property->name,
                         amz_text_excerpt(property->value, 20).text);
}

static bool read_move(game *sgf, const amz_sgf_item *property, GError **error)
{
    cgt_side mover = *property->name == 'B' ? AMZ_BLACK : AMZ_WHITE;
    amz_text value = amz_text_trim(property->value), rest = value;
    bool resigns = amz_text_starts(value, "resign");
    if (resigns && sgf->in_main_line)
        sgf->resignation = mover == AMZ_BLACK ? "W+R" : "B+R";
    if (resigns || value.at == value.end)
        return true;
    if (sgf->half_move && sgf->in_main_line)
        return refuse_move(sgf, sgf->half_move, error);

    amz_move move;
    amz_square points[3];
    int squares = amz_take_move(&rest, &move);
    size_t count = squares ? 0 : read_points(sgf, value, points, 3);
    if (count == 2 && sgf->in_main_line) {
        sgf->half_move = property;
        return true;
    }
    if (count == 3)
        move = (amz_move){points[0], points[1], points[2]};
    else if (squares < 3 || rest.at != rest.end)
        return refuse_move(sgf, property, error);

    amz_node_set_move(descend(sgf, value.line), mover, move);
    if (sgf->in_main_line && !sgf->moves++)
        sgf->clues.algebraic = squares;
    return true;
}

// ---- The tree

static void read_note(game *sgf, const amz_sgf_item *property)
{
    amz_game *record = sgf->record;
    sgf->clues.cross |= amz_sgf_is(property, "EV") && amz_text_find(property->value, ".cross");
    sgf->clues.real_sgf |= amz_sgf_is(property, "FF GM");
    if (amz_sgf_is(property, "B W PL SZ IP FF GM CA " SET_UP) || !*property->name)
        return;
    g_autofree char *text = amz_sgf_unescape(amz_text_trim(property->value));
    if (amz_sgf_is(property, "PB PW EV")) {
        char **field = amz_sgf_is(property, "PB")   ? &record->players[AMZ_BLACK]
                       : amz_sgf_is(property, "PW") ? &record->players[AMZ_WHITE]
                                                    : &record->title;
        if (!*field && *text)
            *field = g_steal_pointer(&text);
        return;
    }
    amz_node *node = sgf->in_root ? record->root : node_for(sgf, property);
    if (amz_sgf_is(property, "C"))
        amz_node_add_comment(node, g_steal_pointer(&text));
    else
        amz_node_add_property(node, property->name, g_steal_pointer(&text));
}

// Properties come in any order, so the notes wait until the node's move is known.
static void read_node(game *sgf, const amz_sgf_item *first, const amz_sgf_item *end, GError **error)
{
    for (const amz_sgf_item *item = first; item < end && !*error; item++) {
        // A fault in a variation becomes a move that cannot be played, at which it will be cut.
        GError **fault = sgf->in_main_line ? error : NULL;
        bool ok = amz_sgf_is(item, "B W") ? read_move(sgf, item, fault)
                  : amz_sgf_is(item, SET_UP)
                      ? read_set_up(sgf, item, fault)
                      : !amz_sgf_is(item, "PL") || read_player(sgf, item, fault);
        if (!ok && !fault)
            descend(sgf, item->value.line)->has_move = true;
    }
    for (const amz_sgf_item *item = first; item < end && !*error; item++)
        read_note(sgf, item);
}

static void read_tree(game *sgf, const GArray *items, GError **error)
{
    const amz_sgf_item *item = (const amz_sgf_item *)(void *)items->data, *end = item + items->len;
    for (size_t nodes = 0; item < end && !*error;) {
        const amz_sgf_item *first = item++;
        if (first->kind == AMZ_SGF_OPEN) {
            g_ptr_array_add(sgf->forks, sgf->node);
            sgf->opens_line = nodes;
        } else if (first->kind == AMZ_SGF_CLOSE) {
            amz_node *fork = g_ptr_array_steal_index(sgf->forks, sgf->forks->len - 1);
            // The main line ends here, even if it holds nothing that a later variation does not.
            if (sgf->in_main_line && sgf->node == fork && sgf->forks->len)
                descend(sgf, first->value.line);
            sgf->node = fork;
            sgf->in_main_line = false;
        } else if (first->kind == AMZ_SGF_NODE && (sgf->in_main_line || item[-2].kind != ')')) {
            while (item < end && item->kind == AMZ_SGF_VALUE)
                item++;
            sgf->in_root = nodes++ == 0;
            read_node(sgf, first + 1, item, error);
        } else {
            amz_text_fail(error, first->value.line,
                          "there is a %s here: a variation starts with (; and only another "
                          "follows it",
                          first->kind == AMZ_SGF_NODE ? "node after a )" : "property in no node");
        }
    }
}

static void note_ending(const game *sgf, bool cut_off, size_t line, GError **error)
{
    // Little Golem cuts games off, and their moves so far are still of use.
    if (cut_off && !sgf->clues.algebraic)
        amz_text_fail(error, line, "the game is cut off: it has no closing )");
    if (cut_off)
        amz_record_warn(sgf->record,
                        g_strdup_printf("the record is cut off after move %zu", sgf->moves));
    if (sgf->resignation && !amz_node_property(sgf->record->root, "RE"))
        amz_node_add_property(sgf->record->root, "RE", g_strdup(sgf->resignation));
    if (sgf->half_move)
        amz_record_warn(sgf->record, g_strdup_printf("move %zu has no arrow yet, and is left out",
                                                     sgf->moves + 1));
}

static bool starts_sgf(amz_text line, amz_text below)
{
    amz_text_skip_space(&below);
    return amz_sgf_find_game(line) || (line.end[-1] == '(' && amz_text_starts(below, ";"));
}

static amz_game *read_sgf(amz_text *text, amz_reading *reading, GError **error)
{
    amz_pass_to_game(text, &amz_sgf_syntax, &reading->margin, error);
    size_t line = text->line;
    bool cut_off;
    g_autoptr(GArray) items = amz_sgf_parse(text, &cut_off, error);
    g_autoptr(GPtrArray) forks = g_ptr_array_new();
    amz_game *record = amz_record_new(&(amz_board){0});
    game sgf = {.record = record, .node = record->root, .forks = forks, .in_main_line = true};
    if (*error || !read_frame(&sgf, items, reading->start, error))
        return record;
    read_tree(&sgf, items, error);
    note_ending(&sgf, cut_off, line, error);
    const char *name = amz_node_property(record->root, "GN");
    if (!record->title && name && *name)
        record->title = g_strdup(name);
    if (!*error)
        amz_sgf_replay(record, sgf.clues, error);
    return record;
}

const amz_syntax amz_sgf_syntax = {
    .starts = starts_sgf, .find = amz_sgf_find_game, .read = read_sgf, .noun = "SGF game"};
