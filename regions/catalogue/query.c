#include "regions/catalogue/query.h"

#include "cgt/calculator/read.h"
#include "cgt/core/number.h"
#include "cgt/thermo/thermograph.h"
#include "regions/value/zugzwang.h"

struct amz_room_finder {
    amz_class class;
    amz_evaluator *evaluator;
    cgt_store *store;
    int threads;
    amz_catalogue *catalogue;
    cgt_thermometer *thermometer;
    amz_room_finder_progress progress;
    void *progress_context;
};

// ---- Queries

const char *amz_measure_name(amz_measure measure)
{
    static const char *const names[] = {"nimber", "denominator", "defect", "temperature",
                                        "options"};
    return names[measure];
}

static amz_measure measure_named(const char *name)
{
    amz_measure measure = 0;
    while (measure < AMZ_MEASURES && !g_str_equal(name, amz_measure_name(measure)))
        measure++;
    return measure;
}

bool amz_query_has_key(const char *key)
{
    static const char *const others[] = {"value", "at-least", "zugzwang", NULL};
    return measure_named(key) < AMZ_MEASURES || g_strv_contains(others, key);
}

static cgt_game read_game(cgt_store *store, const char *key, const char *text, GError **error)
{
    cgt_game game = cgt_read(store, text, error);
    if (game == CGT_NONE)
        g_prefix_error(error, "%s: ", key);
    return game;
}

static cgt_game read_measure(cgt_store *store, amz_measure measure, const char *text,
                             GError **error)
{
    const char *key = amz_measure_name(measure), *wanted = NULL;
    cgt_game number = CGT_NONE;
    int count = 0;
    if (measure == AMZ_TEMPERATURE) {
        number = read_game(store, key, text, error);
        if (number != CGT_NONE && !cgt_is_number(store, number))
            wanted = "a number";
    } else if (amz_read_count(key, text, measure == AMZ_DENOMINATOR, 1 << 30, &count, error)) {
        number = cgt_integer(store, count);
        if (measure == AMZ_DENOMINATOR && count & (count - 1))
            wanted = "a power of two";
    }
    if (!wanted)
        return number;
    g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "%s must be %s, not '%.40s'", key, wanted, text);
    return CGT_NONE;
}

bool amz_query_set(amz_query *query, cgt_store *store, const char *key, const char *text,
                   GError **error)
{
    amz_measure measure = measure_named(key);
    if (measure < AMZ_MEASURES) {
        query->measures[measure] = read_measure(store, measure, text, error);
        return query->measures[measure] != CGT_NONE;
    }
    if (g_str_equal(key, "value")) {
        query->value = read_game(store, key, text, error);
        return query->value != CGT_NONE;
    }
    query->at_least |= g_str_equal(key, "at-least");
    query->zugzwang |= g_str_equal(key, "zugzwang");
    return true;
}

// ---- Properties of one room

static cgt_game measure_of(amz_room_finder *search, amz_measure measure, const amz_room *room,
                           cgt_game value)
{
    cgt_store *store = search->store;
    cgt_nus parts;
    int64_t moves = 0;
    switch (measure) {
    case AMZ_NIMBER:
        if (!cgt_as_nus(store, value, &parts) || parts.number != CGT_ZERO || parts.ups)
            return CGT_NONE;
        return cgt_integer(store, parts.nimber);
    case AMZ_DENOMINATOR:
        if (!cgt_is_number(store, value))
            return CGT_NONE;
        return cgt_integer(store, INT64_C(1) << MIN(cgt_number_exponent(store, value), 62));
    case AMZ_DEFECT:
        if (amz_room_is_contested(room) || !cgt_as_int64(store, value, &moves))
            return CGT_NONE;
        return cgt_integer(store, amz_count(room->empty) - ABS(moves));
    case AMZ_TEMPERATURE:
        return cgt_temperature(search->thermometer, value);
    default:
        return cgt_integer(store, (int64_t)MAX(cgt_option_count(store, value, CGT_LEFT),
                                               cgt_option_count(store, value, CGT_RIGHT)));
    }
}

static bool matches(amz_room_finder *search, const amz_query *query, const amz_entry *entry)
{
    if (query->value != CGT_NONE && query->value != entry->value)
        return false;
    for (amz_measure measure = 0; measure < AMZ_MEASURES; measure++) {
        if (query->measures[measure] == CGT_NONE)
            continue;
        cgt_game found = measure_of(search, measure, &entry->room, entry->value);
        if (found == CGT_NONE)
            return false;
        int order = cgt_number_compare(search->store, found, query->measures[measure]);
        if (order < 0 || (order > 0 && !query->at_least))
            return false;
    }
    return !query->zugzwang || amz_room_is_zugzwang(search->evaluator, &entry->room, entry->value);
}

// ---- Going through a size

typedef struct {
    amz_room_finder *search;
    const amz_query *query;
    amz_room_visitor visit;
    void *context;
    int size;
    size_t shapes_done, shape_count;
} sweep;

static bool sift(void *context, const amz_census_batch *batch, GError **error)
{
    sweep *pass = context;
    amz_room_finder *search = pass->search;
    bool may_swap = search->class.amazons[AMZ_BLACK] == search->class.amazons[AMZ_WHITE];
    for (size_t i = 0; i < batch->count; i++) {
        amz_entry entry = batch->entries[i];
        if (may_swap && pass->query->value != entry.value &&
            pass->query->value == cgt_negate(entry.value)) {
            entry.room = amz_room_swapped(&entry.room);
            entry.value = pass->query->value;
        }
        if (matches(search, pass->query, &entry) &&
            !pass->visit(pass->context, &entry.room, entry.value, error))
            return false;
    }
    pass->shapes_done += batch->shape_count;
    if (search->progress)
        search->progress(search->progress_context, pass->size,
                         (double)pass->shapes_done / (double)pass->shape_count);
    // A spent budget makes a room look as if it did not match, so the batch must not count.
    cgt_budget *budget = cgt_store_budget(search->store);
    if (cgt_budget_stop(budget) == CGT_RUNNING)
        return true;
    cgt_budget_set_error(budget, error);
    return false;
}

bool amz_find_rooms(amz_room_finder *search, const amz_query *query, int size,
                    amz_room_visitor visit, void *context, GError **error)
{
    sweep pass = {search, query, visit, context, .size = size};
    amz_census census = {.class = &search->class,
                         .step = 1,
                         .evaluator = search->evaluator,
                         .threads = search->threads,
                         .take = sift,
                         .context = &pass};
    if (!amz_catalogue_shapes(search->catalogue, size, &census.list, error))
        return false;
    pass.shape_count = census.list.count;
    return amz_census_run(&census, error);
}

typedef struct {
    amz_room_finder *search;
    amz_record_room *records;
} record_book;

static bool note_records(void *context, const amz_room *room, cgt_game value, GError **error)
{
    (void)error;
    record_book *book = context;
    for (amz_measure measure = 0; measure < AMZ_MEASURES; measure++) {
        cgt_game found = measure_of(book->search, measure, room, value);
        amz_record_room *record = &book->records[measure];
        if (found != CGT_NONE &&
            (record->measure == CGT_NONE ||
             cgt_number_compare(book->search->store, found, record->measure) > 0))
            *record = (amz_record_room){*room, value, found};
    }
    return true;
}

bool amz_find_records(amz_room_finder *search, const amz_query *query, int size,
                      amz_record_room records[AMZ_MEASURES], GError **error)
{
    record_book book = {search, records};
    return amz_find_rooms(search, query, size, note_records, &book, error);
}

amz_room_finder *amz_room_finder_new(const amz_class *class, amz_evaluator *evaluator, int threads)
{
    cgt_store *store = amz_evaluator_store(evaluator);
    amz_room_finder *search = g_new(amz_room_finder, 1);
    *search = (amz_room_finder){.class = *class,
                                .evaluator = evaluator,
                                .store = store,
                                .threads = threads,
                                .catalogue = amz_catalogue_new(class, cgt_store_budget(store)),
                                .thermometer = cgt_thermometer_new(store)};
    return search;
}

void amz_room_finder_free(amz_room_finder *search)
{
    if (!search)
        return;
    amz_catalogue_free(search->catalogue);
    cgt_thermometer_free(search->thermometer);
    g_free(search);
}

void amz_room_finder_watch(amz_room_finder *search, amz_room_finder_progress progress,
                           void *context)
{
    search->progress = progress;
    search->progress_context = context;
}
