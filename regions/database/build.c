// Rooms are added in one fixed order, so a file's contents depend on neither threads, nor shards,
// nor where an earlier run stopped.
#include "regions/database/build.h"

typedef struct {
    const db_order *order;
    const amz_builder *builder;
    amz_database *database;
    amz_catalogue *catalogue;
    db_game_writer *games;
    sqlite3_stmt *add_room;
    amz_build_progress progress;
    double work, work_before, work_done; // estimates: in all, in earlier runs, and in this one
    int64_t start;
} filling;

bool db_has_class(const amz_database *database, const amz_class *class, GError **error)
{
    const amz_class *own = &database->info.class;
    if (own->width == class->width && own->height == class->height &&
        own->amazons[0] == class->amazons[0] && own->amazons[1] == class->amazons[1])
        return true;
    g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                "%s holds another class of rooms: frame %dx%d with amazons %d,%d, not frame %dx%d "
                "with amazons %d,%d",
                database->path, own->width, own->height, own->amazons[0], own->amazons[1],
                class->width, class->height, class->amazons[0], class->amazons[1]);
    return false;
}

static bool has_shard(const amz_database *database, amz_shard shard, GError **error)
{
    amz_shard own = database->info.shard;
    if (own.index == shard.index && own.count == shard.count)
        return true;
    g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                "%s holds shard %d/%d, not %d/%d: each shard needs a file of its own",
                database->path, own.index, own.count, shard.index, shard.count);
    return false;
}

// A room's cost grows about as its number of moves, which is the square of its size.
static double work_per_shape(const amz_class *class, int empty)
{
    int size = empty + amz_class_amazons(class);
    return amz_class_placement_count(class, size) * size * size;
}

static bool shapes_of(filling *job, int empty, amz_shape_list *list, GError **error)
{
    return amz_catalogue_shapes(job->catalogue, empty + amz_class_amazons(&job->order->class), list,
                                error);
}

static bool plan_layer(filling *job, int empty, GError **error)
{
    amz_shape_list list;
    if (!shapes_of(job, empty, &list, error))
        return false;
    amz_shard shard = job->order->shard;
    amz_layer *layer = &job->database->info.layers[empty];
    int64_t shapes = ((int64_t)list.count + shard.count - 1 - shard.index) / shard.count;
    if (layer->planned && layer->shapes != shapes)
        return db_damaged(job->database, error, "layer %d has the wrong number of shapes", empty);
    layer->planned = true;
    layer->shapes = shapes;
    return true;
}

// Lists every wanted layer in the file before the first is built, so that a merge can tell a
// finished shard from one that stopped between two layers.
static bool plan_layers(filling *job, GError **error)
{
    amz_database *database = job->database;
    amz_class *class = &database->info.class;
    for (int empty = 0; empty < AMZ_ROOM_BITS; empty++) {
        const amz_layer *layer = &database->info.layers[empty];
        if (!job->order->wanted[empty])
            continue;
        if (!amz_layer_is_complete(layer) && !plan_layer(job, empty, error))
            return false;
        job->work += work_per_shape(class, empty) * (double)layer->shapes;
        job->work_before += work_per_shape(class, empty) * (double)layer->shapes_done;
    }
    class->max_size = MAX(class->max_size, job->order->class.max_size);
    bool ok = db_begin(database, error) && db_save_class(database, error);
    for (int empty = 0; ok && empty < AMZ_ROOM_BITS; empty++)
        ok = !job->order->wanted[empty] || db_save_layer(database, empty, error);
    return ok && db_execute(database, "COMMIT", error);
}

static void report_progress(filling *job, const amz_census_batch *batch)
{
    amz_build_progress *progress = &job->progress;
    job->work_done +=
        work_per_shape(&job->order->class, progress->layer) * (double)batch->shape_count;
    double done = job->work_before + job->work_done;
    double seconds = (double)(g_get_monotonic_time() - job->start) / G_USEC_PER_SEC;
    progress->rooms += (int64_t)batch->count;
    progress->share_done = done / job->work;
    progress->seconds_left = MAX(0, seconds * (job->work - done) / job->work_done);
    if (job->builder->progress)
        job->builder->progress(job->builder->context, progress);
}

static bool add_entry(filling *job, const amz_entry *entry, GError **error)
{
    db_game game = db_store_game(job->games, entry->value, error);
    return game.id && db_add_room(job->database, job->add_room, &entry->room, game, error);
}

// The rooms, their values and the layer's counts are committed together.
static bool commit_batch(void *context, const amz_census_batch *batch, GError **error)
{
    filling *job = context;
    amz_database *database = job->database;
    pthread_mutex_lock(&database->lock);
    bool ok = db_begin(database, error);
    for (size_t i = 0; ok && i < batch->count; i++)
        ok = add_entry(job, &batch->entries[i], error);
    database->info.layers[job->progress.layer].shapes_done += (int64_t)batch->shape_count;
    ok = ok && db_save_layer(database, job->progress.layer, error) &&
         db_execute(database, "COMMIT", error);
    pthread_mutex_unlock(&database->lock);
    if (ok)
        report_progress(job, batch);
    return ok;
}

static cgt_game ordered_value(void *context, const amz_entry *entry, GError **error)
{
    const db_order *order = ((const filling *)context)->order;
    return order->value(order->context, entry, error);
}

static bool fill_layer(filling *job, int empty, GError **error)
{
    const amz_layer *layer = &job->database->info.layers[empty];
    if (!job->order->wanted[empty] || amz_layer_is_complete(layer))
        return true;
    amz_shard shard = job->order->shard;
    amz_census census = {.class = &job->order->class,
                         .first = (size_t)(shard.index + layer->shapes_done * shard.count),
                         .step = (size_t)shard.count,
                         .evaluator = job->builder->evaluator,
                         .threads = job->builder->threads,
                         .value = job->order->value ? ordered_value : NULL,
                         .take = commit_batch,
                         .context = job};
    job->progress.layer = empty;
    return shapes_of(job, empty, &census.list, error) && amz_census_run(&census, error);
}

static bool is_finished(const filling *job)
{
    for (int empty = 0; empty < AMZ_ROOM_BITS; empty++)
        if (job->order->wanted[empty] && !amz_layer_is_complete(&job->database->info.layers[empty]))
            return false;
    return true;
}

static bool fill_layers(filling *job, GError **error)
{
    // A finished file is left alone, whatever its user has added that would hinder writing.
    if (is_finished(job))
        return true;
    g_autoptr(db_game_writer) games = db_game_writer_new(job->database, error);
    g_autoptr(sqlite3_stmt) add_room = games ? db_prepare(job->database, DB_ADD_ROOM, error) : NULL;
    job->games = games;
    job->add_room = add_room;
    job->start = g_get_monotonic_time();
    bool ok = add_room;
    for (int empty = 0; ok && empty < AMZ_ROOM_BITS; empty++)
        ok = fill_layer(job, empty, error);
    return ok;
}

bool db_fill(const char *path, const db_order *order, const amz_builder *builder, GError **error)
{
    cgt_store *store = amz_evaluator_store(builder->evaluator);
    amz_class class = order->class;
    class.max_size = amz_class_max_size(&class);
    db_order trimmed = *order;
    trimmed.class = class;
    g_autoptr(amz_database) database =
        db_open_for_writing(path, store, &class, order->shard, error);
    if (!database || !db_has_class(database, &class, error) ||
        !has_shard(database, order->shard, error))
        return false;
    g_autoptr(amz_catalogue) catalogue = amz_catalogue_new(&class, cgt_store_budget(store));
    filling job = {.order = &trimmed, builder, database, catalogue};
    if (!plan_layers(&job, error))
        return false;
    if (order->serve && database->info.games)
        amz_database_serve(database, builder->evaluator);
    g_autoptr(GError) failure = NULL;
    bool filled = fill_layers(&job, &failure);
    // Damage cancels the budget, and is then the real cause of the failure.
    if (!amz_database_served_well(database, error))
        return false;
    if (!filled)
        g_propagate_error(error, g_steal_pointer(&failure));
    return filled;
}

bool amz_database_build(const char *path, const amz_build_plan *plan, const amz_builder *builder,
                        GError **error)
{
    int layers = amz_class_layers(&plan->class);
    if (layers == 0) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "%d amazons do not fit in %d squares",
                    amz_class_amazons(&plan->class), amz_class_max_size(&plan->class));
        return false;
    }
    if (plan->layer >= layers) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                    "this class has layers 0 to %d, and no layer %d", layers - 1, plan->layer);
        return false;
    }
    db_order order = {plan->class, plan->shard, .serve = !plan->has_source};
    for (int empty = 0; empty < layers; empty++)
        order.wanted[empty] = plan->layer == AMZ_ALL_LAYERS || plan->layer == empty;
    return db_fill(path, &order, builder, error);
}
