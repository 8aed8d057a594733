#include "cgt/core/walk.h"
#include "src/api/context.h"
#include "src/api/convert.h"

struct amazons_room_list {
    amazons_context *context;
    bool is_done;

    // For a class: the placements of one shape at a time.
    amz_class class;
    amz_catalogue *catalogue;
    int size;
    size_t next_shape;
    GArray *placements; // of amz_room
    guint next_placement;

    // For a database. It has a store of its own, so that the context is still free to forget.
    cgt_store *store;
    amz_database *database;
    amz_room_cursor *cursor;
    amz_stored_room stored; // read but not yet handed out, if it has a position
};

static bool set_class(amz_class *class, const amazons_room_class *rooms, GError **error)
{
    g_autofree char *frame = g_strdup_printf("%dx%d", rooms->width, rooms->height);
    g_autofree char *amazons = g_strdup_printf("%d,%d", rooms->black, rooms->white);
    *class = amz_default_class();
    class->max_size = MIN(rooms->max_size, AMZ_ROOM_BITS);
    return amz_class_set(class, "frame", frame, error) &&
           amz_class_set(class, "amazons", amazons, error);
}

amazons_room_list *amazons_list_class(amazons_context *context, const amazons_room_class *rooms,
                                      GError **error)
{
    amazons_room_list list = {.context = context};
    if (!set_class(&list.class, rooms, error))
        return NULL;
    list.catalogue = amz_catalogue_new(&list.class, context->budget);
    list.size = MAX(rooms->min_size, amz_class_amazons(&list.class));
    list.placements = g_array_new(false, false, sizeof(amz_room));
    return g_memdup2(&list, sizeof list);
}

amazons_room_list *amazons_list_database(amazons_context *context, const char *path, GError **error)
{
    amazons_room_list *list = g_new0(amazons_room_list, 1);
    list->context = context;
    amazons_context_begin(context);
    if (amz_context_has_room_for_tools(context, error)) {
        list->store = cgt_store_new(context->budget);
        list->database = amz_database_open(path, list->store, error);
    }
    list->cursor = list->database ? amz_room_cursor_new(list->database, error) : NULL;
    amazons_context_end(context);
    if (!list->cursor)
        g_clear_pointer(&list, amazons_room_list_free);
    return list;
}

void amazons_room_list_free(amazons_room_list *list)
{
    if (!list)
        return;
    amz_catalogue_free(list->catalogue);
    g_clear_pointer(&list->placements, g_array_unref);
    amz_room_cursor_free(list->cursor);
    amz_database_close(list->database);
    cgt_store_free(list->store);
    g_free(list);
}

typedef struct {
    amazons_room_list *list;
    char *room;
    cgt_game value;
} step;

// False, with an error, if it is stopped. The same call then does the same shape again.
static bool place_on_next_shape(amazons_room_list *list, cgt_budget *budget, GError **error)
{
    amz_shape_list shapes;
    g_array_set_size(list->placements, list->next_placement = 0);
    if (!amz_catalogue_shapes(list->catalogue, list->size, &shapes, error))
        return false;
    if (list->next_shape == shapes.count) {
        list->size++;
        list->next_shape = 0;
    } else if (amz_class_placements(&list->class, shapes.shapes[list->next_shape], budget,
                                    list->placements)) {
        list->next_shape++;
    } else {
        g_array_set_size(list->placements, 0);
        cgt_budget_set_error(budget, error);
        return false;
    }
    return true;
}

static void next_of_class(step *next, cgt_budget *budget, GError **error)
{
    amazons_room_list *list = next->list;
    while (list->next_placement == list->placements->len)
        if (list->size > amz_class_max_size(&list->class) ||
            !place_on_next_shape(list, budget, error))
            return;
    next->room =
        amz_room_to_string(&g_array_index(list->placements, amz_room, list->next_placement++));
}

static void next_of_database(step *next, cgt_store *store, GError **error)
{
    amazons_room_list *list = next->list;
    if (!list->stored.position && !amz_room_cursor_next(list->cursor, &list->stored, error))
        return;
    next->value = cgt_copy_game(list->store, list->stored.value, store);
    if (next->value == CGT_NONE)
        cgt_budget_set_error(cgt_store_budget(store), error);
    else
        next->room = g_strdup(g_steal_pointer(&list->stored.position));
}

static cgt_stop take_step(amz_analyser *analyser, cgt_limit limit, void *data, GError **error)
{
    step *next = data;
    if (next->list->cursor)
        next_of_database(next, analyser->store, error);
    else
        next_of_class(next, limit.budget, error);
    bool was_stopped = g_error_matches(*error, CGT_ERROR, CGT_ERROR_BUDGET);
    next->list->is_done = !next->room && !was_stopped;
    return was_stopped ? cgt_budget_stop(limit.budget) : CGT_RUNNING;
}

char *amazons_room_list_next(amazons_room_list *list, const amazons_value **value, GError **error)
{
    step next = {list, NULL, CGT_NONE};
    if (!list->is_done && !amz_context_run(list->context, take_step, &next, error))
        g_clear_pointer(&next.room, g_free);
    *value = next.room ? amz_value_out(list->context, next.value) : NULL;
    return next.room;
}
