// Reading and changing games. The server keeps none: each request brings its game as SGF, in
// `game`, and the number of a position in it, in `at`. Each function gives NULL or false with an
// error.
#pragma once

#include "src/server/request.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(amazons_record, amazons_record_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amazons_position, amazons_position_free)

// A row for each game of any input: its SGF and its names, or why it is bad.
json_t *web_list_games(const char *text, size_t length, GError **error);

// The same for the command's input, whose games are each an `sgf` and a `ply`, or null if bad.
json_t *web_list_given_games(const json_t *games);

// The request's game, and its position.
amazons_record *web_record(json_t *fields, GError **error);
amazons_position *web_position(json_t *fields, GError **error);

// The view of the request's game, after its `play`, `promote` or `remove`, and the position to
// show.
json_t *web_change_game(json_t *fields, GError **error);

// The boards of the start that `name` names.
json_t *web_named_start(json_t *fields, GError **error);
