// Finds the rooms of a class that have a given value or property.
#pragma once

#include "regions/catalogue/census.h"

// What can be measured of a room. Some rooms have no such measure.
typedef enum {
    AMZ_NIMBER,      // the n of a value *n
    AMZ_DENOMINATOR, // of a value that is a number
    AMZ_DEFECT,      // a territory's empty squares less its moves
    AMZ_TEMPERATURE,
    AMZ_OPTIONS, // canonical, of the side that has more
    AMZ_MEASURES,
} amz_measure;

const char *amz_measure_name(amz_measure measure);

// A room matches if it meets every condition that is set. All zeros sets none.
typedef struct {
    cgt_game value;
    cgt_game measures[AMZ_MEASURES]; // numbers
    bool at_least;                   // whether a larger measure matches too
    bool zugzwang;
} amz_query;

// The keys are "value", the measures' names, and "at-least" and "zugzwang", which ignore `text`.
bool amz_query_has_key(const char *key);
bool amz_query_set(amz_query *query, cgt_store *store, const char *key, const char *text,
                   GError **error);

typedef struct amz_room_finder amz_room_finder;

// The evaluator must outlive the search.
amz_room_finder *amz_room_finder_new(const amz_class *class, amz_evaluator *evaluator, int threads);
void amz_room_finder_free(amz_room_finder *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amz_room_finder, amz_room_finder_free)

typedef void (*amz_room_finder_progress)(void *context, int size, double share_done);
void amz_room_finder_watch(amz_room_finder *search, amz_room_finder_progress progress,
                           void *context);

typedef bool (*amz_room_visitor)(void *context, const amz_room *room, cgt_game value,
                                 GError **error);

// Visits the matching rooms of one size in a fixed order, up to symmetry and colour swap.
bool amz_find_rooms(amz_room_finder *search, const amz_query *query, int size,
                    amz_room_visitor visit, void *context, GError **error);

// The first room with the highest of a measure. All zeros is no record yet.
typedef struct {
    amz_room room;
    cgt_game value, measure;
} amz_record_room;

// Replaces the records that matching rooms of one size beat.
bool amz_find_records(amz_room_finder *search, const amz_query *query, int size,
                      amz_record_room records[AMZ_MEASURES], GError **error);
