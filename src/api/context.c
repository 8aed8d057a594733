#include "src/api/context.h"

#include "cgt/core/walk.h"
#include "cgt/support/machine.h"
#include "cgt/support/thread.h"
#include "regions/board/cut.h"

// The address space that a new store and analyser take, most of which is never touched.
#define TOOLS_BYTES ((size_t)8 << 20)

// What a room takes in an analysis and its report. A board's copies and cuts take twice as much.
#define ROOM_BYTES ((size_t)4 << 10)

// The budget's margin covers a sum of this size, so an engine's probe pays for no check.
#define BOARDS_IN_MARGIN 100
#define SQUARES_IN_MARGIN (AMZ_MAX_SIDE * AMZ_MAX_SIDE)

// A context is full past this share of its cap, if at least the second share is new since it last
// forgot.
#define FULL_SHARE 0.75
#define WORTH_FORGETTING_SHARE 0.125

GQuark amazons_error_quark(void)
{
    return CGT_ERROR;
}

const char *amazons_version(void)
{
    return PACKAGE_VERSION;
}

static int thread_count(int asked)
{
    return asked > 0 ? asked : cgt_usable_cores();
}

amazons_context *amazons_context_new(size_t memory_limit, int threads)
{
    amazons_context *context = g_new0(amazons_context, 1);
    context->budget = cgt_budget_new(memory_limit);
    context->options =
        (amz_solver_options){.threads = thread_count(threads), .exact_limit = AMZ_NO_EXACT_LIMIT};
    context->values = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return context;
}

static void close_database(amazons_context *context)
{
    g_clear_pointer(&context->database, amz_database_close);
    cgt_budget_halt(context->budget, false);
}

void amazons_context_free(amazons_context *context)
{
    if (!context)
        return;
    amz_context_drop_tables(context);
    g_hash_table_unref(context->values);
    cgt_store_free(context->store);
    cgt_budget_free(context->budget);
    g_free(context->database_path);
    g_free(context->checkpoint_path);
    g_free(context);
}

// ---- Limits

void amazons_context_set_time_limit(amazons_context *context, double seconds)
{
    context->allowance.seconds = seconds;
}

void amazons_context_set_node_limit(amazons_context *context, uint64_t nodes)
{
    context->allowance.nodes = nodes;
}

void amazons_context_set_exact_limit(amazons_context *context, int empty_squares)
{
    context->options.exact_limit = empty_squares < 0 ? AMZ_NO_EXACT_LIMIT : empty_squares;
    if (context->analyser)
        amz_analyser_set_exact_limit(context->analyser, context->options.exact_limit);
}

void amazons_context_set_stack(amazons_context *context, size_t bytes)
{
    cgt_budget_set_stack(context->budget, MAX(bytes, CGT_DEFAULT_STACK));
}

size_t amazons_thread_stack(void)
{
    return cgt_own_stack();
}

void amazons_context_cancel(amazons_context *context, bool cancelled)
{
    context->cancelled = cancelled;
}

cgt_limit amz_context_open_limit(amazons_context *context)
{
    cgt_limit limit = cgt_no_limit(context->budget);
    limit.cancelled = context->parent ? &context->parent->cancelled : &context->cancelled;
    return limit;
}

void amazons_context_begin(amazons_context *context)
{
    if (context->depth++)
        return;
    cgt_budget_doubt_margin(context->budget);
    context->limit = cgt_limit_allow(amz_context_open_limit(context), context->allowance);
    context->scope = cgt_enter(context->limit);
}

void amazons_context_end(amazons_context *context)
{
    if (context->depth && --context->depth == 0)
        cgt_leave(context->scope);
}

// ---- The tools, and forgetting them

bool amz_context_has_room_for_tools(const amazons_context *context, GError **error)
{
    if (cgt_budget_can_take(context->budget, TOOLS_BYTES))
        return true;
    g_set_error(error, CGT_ERROR, CGT_ERROR_BUDGET,
                "the system has too little memory to give for any work");
    return false;
}

bool amz_context_prepare(amazons_context *context, GError **error)
{
    if (!context->analyser) {
        if (!amz_context_has_room_for_tools(context, error))
            return false;
        if (!context->store)
            context->store = cgt_store_new(context->budget);
        context->analyser = amz_analyser_new(context->store, &context->options);
        context->fresh_bytes = cgt_budget_memory_used(context->budget);
        context->has_worked = false;
    }
    if (context->checkpoint_path && !context->checkpoint) {
        context->checkpoint = amz_checkpoint_open(
            context->checkpoint_path, amz_solver_table(context->analyser->solver), error);
        if (!context->checkpoint)
            return false;
    }
    if (context->database || !context->database_path)
        return true;
    context->database = amz_database_open(context->database_path, context->store, error);
    if (context->database)
        amz_database_serve(context->database, context->analyser->evaluator);
    return context->database;
}

// Gives each value that was handed out its handle in another store. False, and no change, if the
// work is stopped.
static bool move_values(amazons_context *context, cgt_store *to)
{
    g_autoptr(GHashTable) moved = g_hash_table_new(NULL, NULL);
    GHashTableIter each;
    void *game, *value;
    for (g_hash_table_iter_init(&each, context->values);
         g_hash_table_iter_next(&each, &game, &value);) {
        cgt_game copy = cgt_copy_game(context->store, GPOINTER_TO_UINT(game), to);
        if (copy == CGT_NONE)
            return false;
        g_hash_table_insert(moved, GUINT_TO_POINTER(copy), value);
    }
    g_hash_table_steal_all(context->values);
    for (g_hash_table_iter_init(&each, moved); g_hash_table_iter_next(&each, &game, &value);) {
        ((amazons_value *)value)->game = GPOINTER_TO_UINT(game);
        g_hash_table_insert(context->values, game, value);
    }
    return true;
}

void amz_context_drop_tables(amazons_context *context)
{
    close_database(context);
    g_clear_pointer(&context->checkpoint, amz_checkpoint_close);
    g_clear_pointer(&context->analyser, amz_analyser_free);
}

void amz_context_forget(amazons_context *context)
{
    amz_context_drop_tables(context);
    if (g_hash_table_size(context->values) == 0) {
        g_clear_pointer(&context->store, cgt_store_free);
        return;
    }
    if (!cgt_budget_can_take(context->budget, TOOLS_BYTES))
        return;
    // The old store may fill the cap by itself, so for a moment the two stand outside it.
    cgt_limit limit = amz_context_open_limit(context);
    limit.memory = SIZE_MAX;
    cgt_scope scope = cgt_enter(limit);
    cgt_store *fresh = cgt_store_new(context->budget), *spare = fresh;
    if (move_values(context, fresh)) {
        spare = context->store;
        context->store = fresh;
    }
    cgt_store_free(spare);
    cgt_leave(scope);
}

bool amazons_context_forget(amazons_context *context)
{
    if (!context->holders)
        amz_context_forget(context);
    return !context->holders;
}

bool amazons_context_resize(amazons_context *context, size_t memory_limit, int threads)
{
    if (!amazons_context_forget(context))
        return false;
    cgt_budget_set_cap(context->budget, memory_limit);
    context->options.threads = thread_count(threads);
    return true;
}

bool amz_context_is_full(const amazons_context *context)
{
    double cap = (double)cgt_budget_memory_cap(context->budget);
    double used = (double)cgt_budget_memory_used(context->budget);
    double fresh = (double)context->fresh_bytes;
    return context->analyser && used > cap * FULL_SHARE &&
           (used > fresh + cap * WORTH_FORGETTING_SHARE || (used > cap && fresh < cap));
}

// ---- The database and the checkpoint

// Has amz_context_prepare() open a file, whose name is kept in `kept`.
static bool open_file(amazons_context *context, char **kept, const char *path, GError **error)
{
    g_free(*kept);
    *kept = g_strdup(path);
    amazons_context_begin(context);
    bool ok = !path || amz_context_prepare(context, error);
    amazons_context_end(context);
    // It is opened again after forgetting, by which time the program may have changed folder.
    g_autofree char *given = g_steal_pointer(kept);
    g_autofree char *folder = g_get_current_dir();
    if (ok && given)
        *kept = g_path_is_absolute(given) ? g_strdup(given) : g_build_filename(folder, given, NULL);
    return ok;
}

bool amazons_context_open_database(amazons_context *context, const char *path, GError **error)
{
    close_database(context);
    return open_file(context, &context->database_path, path, error);
}

bool amazons_context_open_checkpoint(amazons_context *context, const char *path, GError **error)
{
    bool was_written = !context->checkpoint || amz_checkpoint_check(context->checkpoint, error);
    g_clear_pointer(&context->checkpoint, amz_checkpoint_close);
    return open_file(context, &context->checkpoint_path, was_written ? path : NULL, error) &&
           was_written;
}

bool amz_context_check_database(const amazons_context *context, GError **error)
{
    return !context->database || amz_database_served_well(context->database, error);
}

// ---- Running a job

static size_t count_regions(amz_sum sum)
{
    size_t regions = 0;
    for (const amz_board *board = sum.boards; board < sum.boards + sum.count; board++) {
        amz_cut cut;
        amz_cut_init(&cut, board);
        regions += cut.regions->len;
        amz_cut_clear(&cut);
    }
    return regions;
}

bool amz_context_admit(const amazons_context *context, amz_sum sum, GError **error)
{
    int squares = 0;
    for (const amz_board *board = sum.boards; board < sum.boards + sum.count; board++)
        squares += board->width * board->height;
    if (sum.count <= BOARDS_IN_MARGIN && squares <= SQUARES_IN_MARGIN)
        return true;
    size_t regions = count_regions(sum);
    if (cgt_budget_can_take(context->budget, (regions + 2 * sum.count) * ROOM_BYTES))
        return true;
    g_set_error(error, CGT_ERROR, CGT_ERROR_BUDGET,
                "the system has too little memory to give for %zu rooms", regions);
    return false;
}

static cgt_stop run_once(amazons_context *context, amz_job job, void *data, GError **error)
{
    cgt_scope scope = cgt_enter(context->limit);
    cgt_stop stop = CGT_RUNNING;
    if (amz_context_prepare(context, error)) {
        stop = job(context->analyser, context->limit, data, error);
        context->has_worked = true;
    }
    cgt_leave(scope);
    return stop;
}

bool amz_context_run(amazons_context *context, amz_job job, void *data, GError **error)
{
    amazons_context_begin(context);
    bool may_forget = !context->holders && amz_context_check_database(context, NULL);
    if (may_forget && amz_context_is_full(context))
        amz_context_forget(context);
    bool shares_memory = context->analyser && context->has_worked;
    GError *failure = NULL;
    // What earlier calls left behind may be all that this one lacked.
    if (run_once(context, job, data, &failure) == CGT_OUT_OF_MEMORY && may_forget &&
        shares_memory) {
        g_clear_error(&failure);
        amz_context_forget(context);
        run_once(context, job, data, &failure);
    }
    amazons_context_end(context);
    if (!amz_context_check_database(context, error)) {
        g_clear_error(&failure);
        return false;
    }
    if (failure)
        g_propagate_error(error, failure);
    return !failure;
}
