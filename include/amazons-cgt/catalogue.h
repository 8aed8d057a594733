// Lists of rooms, made as they are read: every room of a class, or every room of a database. Both
// give the smallest first, and one room for all its reflections, rotations and colour swaps.
//
// The caller owns a list, and frees it before its context.
// Threads: using a list is using its context.
#pragma once

#include <amazons-cgt/value.h>

G_BEGIN_DECLS

typedef struct amazons_room_list amazons_room_list;

// A room's size counts its squares, amazons included.
typedef struct {
    int width, height; // of the box that it must fit, either way round: at most 11x10 or 40x3
    int black, white;  // amazons: at most 4 a side
    int min_size, max_size;
} amazons_room_class;

// NULL with AMAZONS_ERROR_INPUT if the class is past those limits.
amazons_room_list *amazons_list_class(amazons_context *context, const amazons_room_class *rooms,
                                      GError **error);

// For a file made by `amazons db build`, which cannot be written to until the list is freed. NULL
// with AMAZONS_ERROR_FILE.
amazons_room_list *amazons_list_database(amazons_context *context, const char *path,
                                         GError **error);

// NULL is allowed.
void amazons_room_list_free(amazons_room_list *list);

// The next room, such as "x..|.#o", which the caller frees with g_free(). `value` gets its value if
// the list is a database's, and otherwise NULL.
//
// NULL with no error at the end. After AMAZONS_ERROR_BUDGET the list goes on where it was. A
// database that is damaged, or lacks a room, ends with AMAZONS_ERROR_FILE.
char *amazons_room_list_next(amazons_room_list *list, const amazons_value **value, GError **error);

G_END_DECLS
