// What the page asks of the context. Each is a web_question about the request's game.
#pragma once

#include "src/server/request.h"

json_t *web_analyse(amazons_context *context, json_t *fields, GError **error);
json_t *web_review(amazons_context *context, json_t *fields, GError **error);

// For the position's room number `room`.
json_t *web_study_room(amazons_context *context, json_t *fields, GError **error);

// The position, in the `format` svg or tikz, either bare or `with_analysis`.
json_t *web_draw(amazons_context *context, json_t *fields, GError **error);

// The computer's move, at a `strength` from 0 to 3.
json_t *web_choose_move(amazons_context *context, json_t *fields, GError **error);

// Null, unless `move` throws the win away: then a better one, and whether that is proved.
json_t *web_check_move(amazons_context *context, json_t *fields, GError **error);
