// Canonical values of rooms and boards. Everything here is thread-safe, except where noted.
#pragma once

#include "regions/board/position.h"
#include "regions/value/followers.h"

// Remembers every room that it has valued, up to translation, symmetry and colour swap.
typedef struct amz_evaluator amz_evaluator;

// Gives the value of a connected, contested room from elsewhere, or CGT_NONE. It is called from
// any thread, for rooms that the evaluator is about to work out.
typedef cgt_game (*amz_value_source)(void *context, const amz_room *room);

// The store must outlive the evaluator, which shares its budget.
amz_evaluator *amz_evaluator_new(cgt_store *store);
void amz_evaluator_free(amz_evaluator *evaluator);
cgt_store *amz_evaluator_store(const amz_evaluator *evaluator);

// Not while another thread is valuing. A NULL source removes it.
void amz_evaluator_set_source(amz_evaluator *evaluator, amz_value_source source, void *context);

// How many contested rooms it has worked out so far.
uint64_t amz_evaluator_rooms_valued(const amz_evaluator *evaluator);

// The sum of the parts of `room`, on up to `threads` threads, the caller's included.
// CGT_NONE if the budget runs out; a later call goes on from there.
cgt_game amz_room_value(amz_evaluator *evaluator, const amz_room *room, int threads);

// amz_room_value() on one thread, for the followers of a room that has been valued already.
amz_valuer amz_evaluator_valuer(amz_evaluator *evaluator);

// Whether the value of a connected room with an amazon is at hand. It works nothing out.
bool amz_room_is_valued(amz_evaluator *evaluator, const amz_room *room);
