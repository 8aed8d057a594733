// Claims about classes of rooms, such as "frame=6x3 amazons=1,1 max-size=12 denominator=64".
#include "src/verify/kinds.h"

#include "cgt/core/number.h"
#include "regions/catalogue/line_graph.h"
#include "src/verify/strips.h"

#include <string.h>

enum { SHAPES, GRAPHS, PLACEMENTS };

static const amz_class *class_of(const claim_subject *subject, size_t index)
{
    return &g_array_index(subject->classes, amz_class, index);
}

// ---- Reading

static bool read_bare_word(claim_subject *subject, const char *word, GError **error)
{
    for (amz_measure measure = 0; measure < AMZ_MEASURES; measure++) {
        if (g_str_equal(word, amz_measure_name(measure))) {
            subject->measure = measure;
            return true;
        }
    }
    if (amz_query_has_key(word) && !g_str_equal(word, "value"))
        return amz_query_set(&subject->query, subject->store, word, "", error);
    g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                "'%.40s' is neither a class nor a setting, such as frame=6x3", word);
    return false;
}

static bool read_word(claim_subject *subject, amz_class *class, char *word, GError **error)
{
    char *text = strchr(word, '=');
    if (!text)
        return read_bare_word(subject, word, error);
    *text++ = '\0';
    if (amz_query_has_key(word))
        return amz_query_set(&subject->query, subject->store, word, text, error);
    bool is_size = g_str_equal(word, "size");
    if ((is_size || g_str_equal(word, "min-size")) &&
        !amz_read_count(word, text, 1, AMZ_ROOM_BITS, &subject->min_size, error))
        return false;
    return g_str_equal(word, "min-size") ||
           amz_class_set(class, is_size ? "max-size" : word, text, error);
}

static bool add_class(claim_subject *subject, const char *named, const char *own, GError **error)
{
    amz_class class = amz_default_class();
    g_autofree char *text = g_strjoin(" ", named, own, NULL);
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    for (char **word = words; *word; word++)
        if (**word && !read_word(subject, &class, *word, error))
            return false;
    g_array_append_val(subject->classes, class);
    return true;
}

// A first word that a "class" line defines stands for each of its classes.
bool claim_read_classes(claim_subject *subject, GHashTable *names, const char *text, GError **error)
{
    subject->min_size = 1;
    subject->measure = AMZ_MEASURES;
    g_autofree char *name = g_strndup(text, strcspn(text, " "));
    const GPtrArray *named = g_hash_table_lookup(names, name);
    if (!named)
        return add_class(subject, "", text, error);
    for (size_t i = 0; i < named->len; i++)
        if (!add_class(subject, named->pdata[i], text + strlen(name), error))
            return false;
    return true;
}

static bool has_no_measure(const claim_subject *subject, GError **error)
{
    return claim_require(subject->measure == AMZ_MEASURES,
                         "a condition needs its value, as in denominator=64", error);
}

static bool has_measure(const claim_subject *subject, GError **error)
{
    return claim_require(subject->measure < AMZ_MEASURES,
                         "name a measure: nimber, denominator, defect, temperature or options",
                         error);
}

static bool has_no_condition(const claim_subject *subject, GError **error)
{
    bool has_one = subject->query.value != CGT_NONE || subject->query.zugzwang;
    for (amz_measure measure = 0; measure < AMZ_MEASURES; measure++)
        has_one |= subject->query.measures[measure] != CGT_NONE || subject->measure == measure;
    return claim_require(!has_one, "this kind takes a class, with no condition on values", error);
}

static bool is_one_plain_class(const claim_subject *subject, GError **error)
{
    return has_no_condition(subject, error) &&
           claim_require(subject->classes->len == 1, "this kind takes a single class", error);
}

static bool fits_graphs(const claim_subject *subject, GError **error)
{
    bool fits = true;
    for (size_t i = 0; i < subject->classes->len; i++)
        fits &= amz_class_max_size(class_of(subject, i)) <= AMZ_MAX_GRAPH_SIZE;
    return claim_require(
        fits, "graphs are counted up to size " G_STRINGIFY(AMZ_MAX_GRAPH_SIZE) ": give a size",
        error);
}

static bool has_small_graphs(const claim_subject *subject, GError **error)
{
    return is_one_plain_class(subject, error) && fits_graphs(subject, error);
}

static bool has_small_rooms(const claim_subject *subject, GError **error)
{
    return has_no_measure(subject, error) && fits_graphs(subject, error);
}

static bool has_small_territories(const claim_subject *subject, GError **error)
{
    const int *amazons = class_of(subject, 0)->amazons;
    return has_small_graphs(subject, error) &&
           claim_require(!amazons[AMZ_BLACK] || !amazons[AMZ_WHITE],
                         "territories hold one colour: give amazons=1,0", error);
}

// ---- Shapes

static bool count_graphs(amz_shape_list list, int stride, cgt_budget *budget, uint64_t *count)
{
    g_autoptr(amz_graph_set) graphs = amz_graph_set_new(budget);
    for (size_t i = 0; i < list.count; i++) {
        if (!cgt_budget_ok(budget))
            return false;
        amz_graph_set_add(graphs, &(amz_room){.empty = list.shapes[i], .stride = stride});
    }
    *count += amz_graph_set_size(graphs);
    return true;
}

static bool count_in_class(const claim_subject *subject, const amz_class *class, int what,
                           uint64_t *count, GError **error)
{
    cgt_budget *budget = cgt_store_budget(subject->store);
    g_autoptr(amz_catalogue) catalogue = amz_catalogue_new(class, budget);
    for (int size = subject->min_size; size <= amz_class_max_size(class); size++) {
        amz_shape_list list;
        if (!amz_catalogue_shapes(catalogue, size, &list, error))
            return false;
        if (what == SHAPES)
            *count += list.count;
        else if (what == PLACEMENTS)
            *count += (uint64_t)amz_class_placement_count(class, size) * list.count;
        else if (!count_graphs(list, amz_class_stride(class), budget, count))
            return false;
    }
    return true;
}

static claim_answer shapes(const claim_subject *subject, const claim_kind *kind, GError **error)
{
    uint64_t count = 0;
    for (size_t i = 0; i < subject->classes->len; i++)
        if (!count_in_class(subject, class_of(subject, i), kind->variant, &count, error))
            return (claim_answer){0};
    return claim_count(count);
}

// ---- Rooms

typedef struct {
    const claim_subject *subject;
    amz_room_visitor visit; // NULL to keep records
    amz_record_room *records;
    bool first_size_only; // whether larger rooms stop mattering once one is found
    int last_size;
    uint64_t found;
    GHashTable *positions; // those found, if classes may overlap
    void *data;
} survey;

static bool survey_class(survey *work, const amz_class *class, GError **error)
{
    const claim_subject *subject = work->subject;
    g_autoptr(amz_room_finder) search = amz_room_finder_new(
        class, subject->verifier->analyser->evaluator, subject->verifier->analyser->threads);
    for (int size = subject->min_size; size <= MIN(work->last_size, amz_class_max_size(class));
         size++) {
        uint64_t before = work->found;
        if (!(work->visit ? amz_find_rooms(search, &subject->query, size, work->visit, work, error)
                          : amz_find_records(search, &subject->query, size, work->records, error)))
            return false;
        if (work->first_size_only && work->found > before)
            work->last_size = size;
    }
    return true;
}

static bool survey_classes(survey *work, GError **error)
{
    work->last_size = AMZ_ROOM_BITS;
    for (size_t i = 0; i < work->subject->classes->len; i++)
        if (!survey_class(work, class_of(work->subject, i), error))
            return false;
    return true;
}

static bool count_room(void *context, const amz_room *room, cgt_game value, GError **error)
{
    (void)value, (void)error;
    survey *work = context;
    // A normal form is the same in every frame.
    work->found += !work->positions || g_hash_table_add(work->positions, amz_room_to_string(room));
    return true;
}

static claim_answer rooms(const claim_subject *subject, const claim_kind *kind, GError **error)
{
    (void)kind;
    g_autoptr(GHashTable) positions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    survey work = {subject, count_room, .positions = subject->classes->len > 1 ? positions : NULL};
    return survey_classes(&work, error) ? claim_count(work.found) : (claim_answer){0};
}

static bool count_graph(void *context, const amz_room *room, cgt_game value, GError **error)
{
    (void)value, (void)error;
    survey *work = context;
    amz_graph_set *graphs = work->data;
    size_t before = amz_graph_set_size(graphs);
    amz_graph_set_add(graphs, room);
    if (amz_graph_set_size(graphs) > before) {
        // Two rooms of one graph may be listed in opposite colours.
        amz_room swapped = amz_room_swapped(room);
        amz_graph_set_add(graphs, &swapped);
        work->found++;
    }
    return true;
}

static claim_answer room_graphs(const claim_subject *subject, const claim_kind *kind,
                                GError **error)
{
    (void)kind;
    g_autoptr(amz_graph_set) graphs = amz_graph_set_new(cgt_store_budget(subject->store));
    survey work = {subject, count_graph, .data = graphs};
    return survey_classes(&work, error) ? claim_count(work.found) : (claim_answer){0};
}

static claim_answer smallest(const claim_subject *subject, const claim_kind *kind, GError **error)
{
    (void)kind;
    survey work = {subject, count_room, .first_size_only = true};
    if (!survey_classes(&work, error))
        return (claim_answer){0};
    return work.found ? claim_count((uint64_t)work.last_size)
                      : (claim_answer){.text = g_strdup("none")};
}

static claim_answer highest(const claim_subject *subject, const claim_kind *kind, GError **error)
{
    (void)kind;
    amz_record_room records[AMZ_MEASURES] = {0};
    survey work = {subject, .records = records};
    if (!survey_classes(&work, error))
        return (claim_answer){0};
    cgt_game measure = records[subject->measure].measure;
    return (claim_answer){measure, measure == CGT_NONE ? g_strdup("none") : NULL};
}

// The territories with one defect.
typedef struct {
    uint64_t positions;
    amz_graph_set *graphs;
} defect_tally;

static bool tally_defect(void *context, const amz_room *room, cgt_game value, GError **error)
{
    (void)error;
    const survey *work = context;
    int64_t moves = 0;
    cgt_as_int64(work->subject->store, value, &moves);
    int64_t defect = amz_count(room->empty) - ABS(moves);
    if (defect == 0)
        return true;
    defect_tally *tally = (defect_tally *)work->data + defect;
    if (!tally->graphs)
        tally->graphs = amz_graph_set_new(cgt_store_budget(work->subject->store));
    tally->positions++;
    amz_graph_set_add(tally->graphs, room);
    return true;
}

// "236/12 23/3": positions and graphs with a defect of 1, of 2, and so on.
static claim_answer defective(const claim_subject *subject, const claim_kind *kind, GError **error)
{
    (void)kind;
    defect_tally tallies[AMZ_MAX_GRAPH_SIZE] = {0};
    survey work = {subject, tally_defect, .data = tallies};
    bool ok = survey_classes(&work, error);
    int largest = AMZ_MAX_GRAPH_SIZE - 1;
    while (largest > 1 && !tallies[largest].positions)
        largest--;
    GString *text = g_string_new(NULL);
    for (int defect = 1; defect <= largest; defect++) {
        amz_graph_set *graphs = tallies[defect].graphs;
        g_string_append_printf(text, "%s%" G_GUINT64_FORMAT "/%zu", defect > 1 ? " " : "",
                               tallies[defect].positions, graphs ? amz_graph_set_size(graphs) : 0);
        amz_graph_set_free(graphs);
    }
    return (claim_answer){.text = g_string_free(text, !ok)};
}

static bool is_one_strip_frame(const claim_subject *subject, GError **error)
{
    if (!is_one_plain_class(subject, error))
        return false;
    const amz_class *class = &g_array_index(subject->classes, amz_class, 0);
    return claim_require(class->height == 2 && subject->min_size == 1 && !class->max_box &&
                             amz_class_max_size(class) == 2 * class->width &&
                             class->amazons[AMZ_BLACK] == 1 && class->amazons[AMZ_WHITE] == 1,
                         "this kind takes only a frame of two rows, as in frame=14x2", error);
}

#define STRIP_KIND(name, pattern)                                                                  \
    {                                                                                              \
        name, "[0-9]+ of [0-9]+", "like '75 of 75'", is_one_strip_frame, claim_strips, pattern     \
    }

const claim_kind claim_class_kinds[] = {
    {"shapes", CLAIM_COUNT, "a count", is_one_plain_class, shapes, SHAPES},
    {"graphs", CLAIM_COUNT, "a count", has_small_graphs, shapes, GRAPHS},
    {"placements", CLAIM_COUNT, "a count", has_no_condition, shapes, PLACEMENTS},
    {"rooms", CLAIM_COUNT, "a count", has_no_measure, .compute = rooms},
    {"room-graphs", CLAIM_COUNT, "a count", has_small_rooms, .compute = room_graphs},
    {"smallest", CLAIM_COUNT "|none", "a size or none", has_no_measure, .compute = smallest},
    {"highest", .accepts = has_measure, .compute = highest},
    {"defective", "[0-9]+/[0-9]+( [0-9]+/[0-9]+)*", "like '236/12 23/3'", has_small_territories,
     .compute = defective},
    STRIP_KIND("strip-stop", CLAIM_STRIP_STOP),
    STRIP_KIND("strip-even", CLAIM_STRIP_EVEN),
    STRIP_KIND("strip-mean", CLAIM_STRIP_MEAN),
    STRIP_KIND("strip-neighbours", CLAIM_STRIP_NEIGHBOURS),
    {0},
};
