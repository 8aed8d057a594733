// Values every room on a list of shapes, on several threads, and hands them over in order.
#pragma once

#include "regions/catalogue/enumerate.h"
#include "regions/value/evaluator.h"

typedef struct {
    amz_room room;
    size_t shape; // an index into the list
    cgt_game value;
} amz_entry;

// All the rooms of some consecutive shapes.
typedef struct {
    const amz_entry *entries;
    size_t count;
    size_t shape_count;
} amz_census_batch;

typedef struct {
    const amz_class *class;
    amz_shape_list list;
    size_t first, step; // takes shapes first, first + step, ...
    amz_evaluator *evaluator;
    int threads;

    // Takes the evaluator's place, if it is not NULL. Called on any thread.
    cgt_game (*value)(void *context, const amz_entry *entry, GError **error);
    // Called on the caller's thread, about once a second or more often, while the other threads
    // value the next batch.
    bool (*take)(void *context, const amz_census_batch *batch, GError **error);
    void *context;
} amz_census;

// False if a callback fails or the budget runs out.
bool amz_census_run(const amz_census *census, GError **error);
