// Classes of rooms: every shape that fits a frame, and every placement of amazons on a shape.
//
// Each shape and room has one normal form, in the stride of its class: moved to bit 0, no taller
// than it is wide, and the least of its images. Databases are keyed by it, so it must not change.
#pragma once

#include "regions/board/room.h"

#define AMZ_MAX_CLASS_AMAZONS 4

// A room's size counts its squares, amazons included.
typedef struct {
    int width, height; // of the frame, which is never taller than it is wide
    int max_size;
    int max_box;    // the most squares in a room's bounding box, or 0 for no limit
    int amazons[2]; // by side
} amz_class;

// One amazon each, within 10x10, of any size.
amz_class amz_default_class(void);

// Sets "frame" from "11x2", "amazons" from "1,1", or "max-size" or "max-box" from a number.
bool amz_class_set(amz_class *class, const char *key, const char *text, GError **error);
bool amz_class_is_valid(const amz_class *class);

static inline int amz_class_amazons(const amz_class *class)
{
    return class->amazons[AMZ_BLACK] + class->amazons[AMZ_WHITE];
}

static inline int amz_class_max_size(const amz_class *class)
{
    return MIN(class->max_size, class->width * class->height);
}

static inline int amz_class_stride(const amz_class *class)
{
    return class->width + 1;
}

// False unless the room, or the room with its colours swapped, has the frame, size and amazons of
// the class. `swapped` says whether the normal form's value is the negative of the room's.
bool amz_class_normalise(const amz_class *class, const amz_room *room, amz_room *normal,
                         bool *swapped);

// Appends the normal rooms on a normal shape to a GArray of amz_room, in a fixed order: one for
// each placement, up to symmetry and, if the sides have as many amazons, up to colour swap.
// False if the budget stops it.
bool amz_class_placements(const amz_class *class, amz_bits shape, cgt_budget *budget,
                          GArray *rooms);

// The placements on a shape of `size` squares, up to colour swap but not up to symmetry.
double amz_class_placement_count(const amz_class *class, int size);

// Grows the shapes of a frame a size at a time, and keeps them.
typedef struct amz_catalogue amz_catalogue;

// Normal shapes, in increasing order.
typedef struct {
    const amz_bits *shapes;
    size_t count;
} amz_shape_list;

amz_catalogue *amz_catalogue_new(const amz_class *class, cgt_budget *budget);
void amz_catalogue_free(amz_catalogue *catalogue);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amz_catalogue, amz_catalogue_free)

// The list lasts as long as the catalogue.
bool amz_catalogue_shapes(amz_catalogue *catalogue, int size, amz_shape_list *list, GError **error);

// "x..|.#o". The caller frees it with g_free().
char *amz_room_to_string(const amz_room *room);

static inline amz_room amz_room_swapped(const amz_room *room)
{
    return (amz_room){
        room->empty, {room->amazons[AMZ_WHITE], room->amazons[AMZ_BLACK]}, room->stride};
}

// A whole number from `min` to `max`, with an error that names it as `what`.
bool amz_read_count(const char *what, const char *text, int min, int max, int *count,
                    GError **error);
