#include "src/estimate/guide/marks.h"

#define VERTICES (AMZ_ROOM_BITS + 1)

// Orders of visit that no empty square gets.
enum { UNSEEN = 0, SOURCE = 1, WALL = UINT8_MAX };

// A cut that is this share of the deficit has the middle class.
#define DEFICIT_PARTS 8

static uint8_t size_class(int squares)
{
    static const uint8_t classes[] = {0, 1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 7, 7, 8};
    return classes[MIN(squares, (int)sizeof classes - 1)];
}

// Tarjan's search for cut vertices, from all of one side's amazons at once.
typedef struct {
    const amz_vertex *vertices;
    uint8_t order[VERTICES], visited;
    uint8_t cut[VERTICES]; // the squares that the side loses if this one is blocked
} cut_search;

// Returns the earliest order that the vertex's descendants touch.
static uint8_t find_cuts(cut_search *search, int vertex)
{
    uint8_t own = search->order[vertex] = ++search->visited, low = own;
    search->cut[vertex] = 1;
    for (int direction = 0; direction < 8; direction++) {
        int next = search->vertices[vertex].neighbours[direction];
        uint8_t touched = search->order[next], before = search->visited;
        if (touched == UNSEEN && (touched = find_cuts(search, next)) >= own)
            search->cut[vertex] += (uint8_t)(search->visited - before);
        low = MIN(low, touched);
    }
    return low;
}

static void mark_cuts(const amz_graph *graph, const amz_room *room, cgt_side side, uint8_t *cuts,
                      amz_marks *marks)
{
    cut_search search = {graph->vertices, {WALL}, SOURCE, {0}};
    amz_bits amazons = room->amazons[AMZ_BLACK] | room->amazons[AMZ_WHITE];
    for (amz_bits rest = amazons; rest; rest &= rest - 1)
        search.order[graph->vertex_at[amz_lowest(rest)]] =
            room->amazons[side] & rest & -rest ? SOURCE : WALL;
    amz_bits own = room->amazons[side];
    amz_bits hidden = room->empty & ~amz_flood(own, own | room->empty, room->stride);
    for (amz_bits rest = amz_around(own, room->stride) & room->empty; rest; rest &= rest - 1)
        if (search.order[graph->vertex_at[amz_lowest(rest)]] == UNSEEN)
            find_cuts(&search, graph->vertex_at[amz_lowest(rest)]);

    int first = (int)side * AMZ_CUT_CLASSES;
    for (int vertex = 1; vertex <= graph->count; vertex++)
        marks->of[vertex][side] = (uint8_t)(first + size_class(search.cut[vertex]));
    // Her own amazons get the size of their area, and the opponent's that of what they guard.
    for (amz_bits rest = amazons; rest; rest &= rest - 1) {
        amz_bits amazon = rest & -rest, open = amazon & own ? room->empty : hidden;
        int size = amz_count(amz_flood(amazon, amazon | open, room->stride)) - 1;
        marks->of[graph->vertex_at[amz_lowest(rest)]][side] =
            (uint8_t)(first + (amazon & own ? 1 : 2) * AMZ_SIZE_CLASSES + size_class(size));
    }
    memcpy(cuts, search.cut, sizeof search.cut);
}

// Each square drains towards the side's amazons by all its shortest ways. Much passes through a
// narrow front, even where no one square cuts it.
static void mark_flows(const amz_graph *graph, const amz_room *room, cgt_side side,
                       amz_marks *marks)
{
    uint8_t queue[VERTICES], distance[VERTICES];
    memset(distance, WALL, sizeof distance);
    int count = 0;
    amz_bits edge = room->amazons[side], unreached = room->empty;
    for (uint8_t steps = 0; edge; steps++) {
        for (amz_bits rest = edge; rest; rest &= rest - 1)
            distance[queue[count++] = (uint8_t)graph->vertex_at[amz_lowest(rest)]] = steps;
        edge = amz_around(edge, room->stride) & unreached;
        unreached ^= edge;
    }
    float flows[VERTICES] = {0};
    while (count > 0 && distance[queue[--count]] > 0) {
        int vertex = queue[count], ways = 0;
        const uint16_t *neighbours = graph->vertices[vertex].neighbours;
        for (int direction = 0; direction < 8; direction++)
            ways += distance[neighbours[direction]] < distance[vertex];
        float share = ++flows[vertex] / (float)ways;
        for (int direction = 0; direction < 8; direction++)
            flows[neighbours[direction]] +=
                share * (float)(distance[neighbours[direction]] < distance[vertex]);
    }
    for (int vertex = 1; vertex <= graph->count; vertex++)
        marks->of[vertex][3 + side] = (uint8_t)(2 * AMZ_CUT_CLASSES + (1 + side) * AMZ_SIZE_CLASSES +
                                                size_class((int)(flows[vertex] + 0.5f)));
}

#include <stdlib.h>
void amz_mark_squares(const amz_graph *graph, const amz_grid *grid, float deficit, amz_marks *marks)
{
    uint8_t cuts[VERTICES];
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        mark_cuts(graph, &grid->room, side, cuts, marks);
        mark_flows(graph, &grid->room, side, marks);
    }
    float scale = DEFICIT_PARTS / MAX(deficit, 1);
    for (int vertex = 1; vertex <= graph->count; vertex++)
        marks->of[vertex][2] =
            (uint8_t)(2 * AMZ_CUT_CLASSES + size_class((int)((float)cuts[vertex] * scale)));
    static int mask = -1; if (mask < 0) mask = getenv("MASK") ? atoi(getenv("MASK")) : 0;
    for (int k = 0; k < 5; k++) if (mask >> k & 1) for (int vertex = 1; vertex <= graph->count; vertex++) marks->of[vertex][k] = 0;
}
