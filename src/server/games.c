#include "src/server/games.h"

// The page keeps a game in its address, and browsers limit those.
#define MOST_GAME_BYTES 300000

G_DEFINE_AUTOPTR_CLEANUP_FUNC(amazons_archive, amazons_archive_free)

static json_t *next_row(amazons_archive *archive)
{
    g_autoptr(GError) fault = NULL;
    g_autoptr(amazons_record) record = amazons_archive_next(archive, &fault);
    g_autofree char *sgf = record ? amazons_record_to_sgf(record, &fault) : NULL;
    if (!sgf) {
        g_autofree char *reason = g_utf8_make_valid(fault->message, -1);
        return json_pack("{ss}", "error", reason);
    }
    // clang-format off
    return json_pack("{ss sI ss* ss* ss* ss*}",
        "sgf", sgf,
        "length", (json_int_t)amazons_record_moves(record, NULL, 0),
        "title", amazons_record_title(record),
        "black", amazons_record_player(record, AMAZONS_BLACK),
        "white", amazons_record_player(record, AMAZONS_WHITE),
        "warning", amazons_record_warning(record));
    // clang-format on
}

json_t *web_list_games(const char *text, size_t length, GError **error)
{
    g_autoptr(amazons_archive) archive = amazons_archive_read(text, length, NULL, error);
    json_t *rows = archive ? json_array() : NULL;
    while (archive && amazons_archive_has_next(archive))
        json_array_append_new(rows, next_row(archive));
    return rows;
}

json_t *web_list_given_games(const json_t *games)
{
    json_t *rows = json_array();
    for (size_t i = 0; i < json_array_size(games); i++) {
        json_t *game = json_array_get(games, i), *sgf = json_object_get(game, "sgf");
        json_auto_t *read =
            sgf ? web_list_games(json_string_value(sgf), json_string_length(sgf), NULL) : NULL;
        json_t *row = read ? json_incref(json_array_get(read, 0))
                           : json_pack("{ss}", "error", "left out: the command has said why");
        json_object_update_missing(row, game);
        json_array_append_new(rows, row);
    }
    return rows;
}

static bool check_size(size_t length, GError **error)
{
    return web_require(length <= MOST_GAME_BYTES,
                       "the browser board holds a game of at most 300 KB as SGF", error);
}

amazons_record *web_record(json_t *fields, GError **error)
{
    const char *sgf;
    size_t length;
    return web_unpack(fields, error, "{ss%}", "game", &sgf, &length) && check_size(length, error)
               ? amazons_record_read(sgf, length, error)
               : NULL;
}

static bool read_number(json_t *fields, size_t *number, GError **error)
{
    json_int_t at = 0;
    bool ok = web_unpack(fields, error, "{sI}", "at", &at) &&
              web_require(at >= 0, "positions are numbered from 0", error);
    *number = (size_t)at;
    return ok;
}

amazons_position *web_position(json_t *fields, GError **error)
{
    g_autoptr(amazons_record) record = web_record(fields, error);
    size_t number;
    return record && read_number(fields, &number, error)
               ? amazons_record_position(record, number, error)
               : NULL;
}

// It stays at the first move, so that the user can step through the rest.
static bool play_line(amazons_record *record, size_t *number, const char *line, GError **error)
{
    const guint most_moves = 100;
    g_auto(GStrv) moves = g_strsplit(line, " ", (int)most_moves + 1);
    size_t end = *number;
    if (!web_require(g_strv_length(moves) <= most_moves, "a line has at most 100 moves", error))
        return false;
    for (char **move = moves; *move; move++) {
        if (!amazons_record_play(record, &end, *move, error))
            return false;
        if (move == moves)
            *number = end;
    }
    return true;
}

json_t *web_change_game(json_t *fields, GError **error)
{
    g_autoptr(amazons_record) record = web_record(fields, error);
    const char *line = NULL;
    int promotes = false, removes = false;
    size_t number;
    if (!record || !read_number(fields, &number, error) ||
        !web_unpack(fields, error, "{s?s s?b s?b}", "play", &line, "promote", &promotes, "remove",
                    &removes) ||
        (line && !play_line(record, &number, line, error)) ||
        (promotes && !amazons_record_promote(record, &number, error)) ||
        (removes && !amazons_record_remove(record, &number, error)))
        return NULL;
    g_autoptr(amazons_position) shown = amazons_record_position(record, number, error);
    json_auto_t *view = shown ? web_parse(amazons_record_view(record, error)) : NULL;
    return view && check_size(json_string_length(json_object_get(view, "sgf")), error)
               ? json_pack("{sO sI}", "game", view, "at", (json_int_t)number)
               : NULL;
}

json_t *web_named_start(json_t *fields, GError **error)
{
    const char *name;
    g_autoptr(amazons_position) start = web_unpack(fields, error, "{ss}", "name", &name)
                                            ? amazons_position_start(name, error)
                                            : NULL;
    g_autofree char *boards = start ? amazons_position_to_string(start) : NULL;
    return boards ? json_string(boards) : NULL;
}
