// A graph is fixed by its neighbours and by its triples, the runs of three squares in a line.
// Its canonical code is the least over all the labellings that colour refinement leaves open.
#include "regions/catalogue/line_graph.h"

#include "regions/catalogue/digest.h"

#include <string.h>

enum { MOST = AMZ_MAX_GRAPH_SIZE, MOST_TRIPLES = 4 * MOST, BYTES_PER_CODE = 160 };

typedef struct {
    int count, triple_count;
    uint8_t kind[MOST]; // 0 for empty, else 1 + side
    uint16_t neighbours[MOST];
    uint8_t triples[MOST_TRIPLES][3];
} line_graph;

// The kind of each square, the neighbours of each, then the triples in order.
typedef struct {
    uint16_t words[2 * MOST + MOST_TRIPLES];
} graph_code;

typedef struct {
    uint64_t of[MOST];
} colouring;

struct amz_graph_set {
    cgt_budget *budget;
    GHashTable *codes; // of GBytes
};

static bool has_square(amz_bits squares, int bit)
{
    return bit >= 0 && bit < AMZ_ROOM_BITS && squares >> bit & 1;
}

static uint8_t vertex_of(amz_bits squares, int bit)
{
    return (uint8_t)amz_count(squares & (amz_bit(bit) - 1));
}

static line_graph graph_of(const amz_room *room)
{
    const int steps[] = {1, room->stride - 1, room->stride, room->stride + 1};
    amz_bits squares = amz_room_squares(room);
    line_graph graph = {0};
    for (amz_bits rest = squares; rest; rest &= rest - 1) {
        int bit = amz_lowest(rest);
        uint8_t here = (uint8_t)graph.count++;
        graph.kind[here] = (uint8_t)(has_square(room->amazons[AMZ_BLACK], bit) +
                                     2 * has_square(room->amazons[AMZ_WHITE], bit));
        for (int i = 0; i < 4; i++) {
            if (!has_square(squares, bit + steps[i]))
                continue;
            uint8_t next = vertex_of(squares, bit + steps[i]);
            graph.neighbours[here] |= (uint16_t)(1U << next);
            graph.neighbours[next] |= (uint16_t)(1U << here);
            if (has_square(squares, bit - steps[i]))
                memcpy(graph.triples[graph.triple_count++],
                       (uint8_t[]){vertex_of(squares, bit - steps[i]), here, next}, 3);
        }
    }
    return graph;
}

// The least colour that two vertices share, if any, and how many colours there are.
static int count_colours(const line_graph *graph, const colouring *colours, uint64_t *shared)
{
    int distinct = 0;
    *shared = UINT64_MAX;
    for (int v = 0; v < graph->count; v++) {
        int first = 0;
        while (colours->of[first] != colours->of[v])
            first++;
        if (first == v)
            distinct++;
        else
            *shared = MIN(*shared, colours->of[v]);
    }
    return distinct;
}

// Colours depend on the graph alone, so a collision of hashes can only cost time.
static colouring recolour(const line_graph *graph, const colouring *old)
{
    colouring next = {0};
    for (int v = 0; v < graph->count; v++)
        for (unsigned rest = graph->neighbours[v]; rest; rest &= rest - 1)
            next.of[v] += old->of[__builtin_ctz(rest)];
    for (int t = 0; t < graph->triple_count; t++) {
        const uint8_t *run = graph->triples[t];
        next.of[run[0]] += amz_digest(old->of[run[1]], old->of[run[2]]);
        next.of[run[2]] += amz_digest(old->of[run[1]], old->of[run[0]]);
        next.of[run[1]] += amz_digest(1, old->of[run[0]] + old->of[run[2]]);
    }
    for (int v = 0; v < graph->count; v++)
        next.of[v] = amz_digest(old->of[v], next.of[v]);
    return next;
}

static graph_code encode(const line_graph *graph, const colouring *colours)
{
    unsigned label[MOST] = {0};
    for (int v = 0; v < graph->count; v++)
        for (int other = 0; other < graph->count; other++)
            label[v] += colours->of[other] < colours->of[v];
    graph_code code = {0};
    uint16_t *neighbours = code.words + graph->count, *triples = neighbours + graph->count;
    for (int v = 0; v < graph->count; v++) {
        code.words[label[v]] = (uint16_t)(graph->count << 2 | graph->kind[v]);
        for (unsigned rest = graph->neighbours[v]; rest; rest &= rest - 1)
            neighbours[label[v]] |= (uint16_t)(1U << label[__builtin_ctz(rest)]);
    }
    for (int t = 0; t < graph->triple_count; t++) {
        const uint8_t *run = graph->triples[t];
        unsigned a = label[run[0]], b = label[run[2]];
        uint16_t word = (uint16_t)(label[run[1]] << 8 | MIN(a, b) << 4 | MAX(a, b));
        int at = t;
        for (; at > 0 && triples[at - 1] > word; at--)
            triples[at] = triples[at - 1];
        triples[at] = word;
    }
    return code;
}

static void find_least_code(const line_graph *graph, colouring colours, graph_code *least)
{
    uint64_t shared = 0;
    int distinct = 0, before = 0;
    do {
        before = distinct;
        colours = recolour(graph, &colours);
        distinct = count_colours(graph, &colours, &shared);
    } while (distinct > before && distinct < graph->count);
    if (distinct == graph->count) {
        graph_code code = encode(graph, &colours);
        if (memcmp(&code, least, sizeof code) < 0)
            *least = code;
        return;
    }
    for (int v = 0; v < graph->count; v++) {
        if (colours.of[v] != shared)
            continue;
        colouring singled = colours;
        singled.of[v] = amz_digest(shared, 0);
        find_least_code(graph, singled, least);
    }
}

void amz_graph_set_add(amz_graph_set *set, const amz_room *room)
{
    line_graph graph = graph_of(room);
    colouring colours = {0};
    for (int v = 0; v < graph.count; v++)
        colours.of[v] = amz_digest(0, graph.kind[v]);
    graph_code code;
    memset(&code, 0xff, sizeof code);
    find_least_code(&graph, colours, &code);
    size_t length = (size_t)(2 * graph.count + graph.triple_count) * sizeof *code.words;
    if (g_hash_table_add(set->codes, g_bytes_new(&code, length)))
        cgt_budget_charge(set->budget, BYTES_PER_CODE);
}

static void free_code(void *code)
{
    g_bytes_unref(code);
}

amz_graph_set *amz_graph_set_new(cgt_budget *budget)
{
    amz_graph_set *set = g_new(amz_graph_set, 1);
    *set = (amz_graph_set){budget,
                           g_hash_table_new_full(g_bytes_hash, g_bytes_equal, free_code, NULL)};
    return set;
}

void amz_graph_set_free(amz_graph_set *set)
{
    if (!set)
        return;
    cgt_budget_refund(set->budget, amz_graph_set_size(set) * BYTES_PER_CODE);
    g_hash_table_unref(set->codes);
    g_free(set);
}

size_t amz_graph_set_size(const amz_graph_set *set)
{
    return g_hash_table_size(set->codes);
}
