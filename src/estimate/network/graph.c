#include "src/estimate/network/graph.h"

#define UNREACHED UINT16_MAX

// Greater distances than these are told apart only from no way at all.
#define FAR_BY_QUEEN 5
#define FAR_BY_KING 7

#define MOBILITY_CLASSES 16
#define EXACT_PHASES 16

typedef enum { BY_KING, BY_QUEEN } gait;

// A set of directions after a mirror, or after a transposition.
static unsigned permuted(unsigned directions, const int image[8])
{
    unsigned result = 0;
    for (int i = 0; i < 8; i++)
        result |= (directions >> i & 1) << image[i];
    return result;
}

static void number_shapes(uint8_t shape_of[256])
{
    static const int images[2][8] = {{1, 0, 2, 3, 7, 6, 5, 4}, {2, 3, 0, 1, 4, 5, 7, 6}};
    uint8_t count = 0;
    for (unsigned shape = 0; shape < 256; shape++) {
        unsigned least = shape, image = shape;
        for (int turn = 0; turn < 7; turn++) {
            image = permuted(image, images[turn % 2]);
            least = MIN(least, image);
        }
        shape_of[shape] = least == shape ? count++ : shape_of[least];
    }
}

void amz_graph_init(amz_graph *graph, int cells)
{
    size_t size = (size_t)cells + 1;
    *graph = (amz_graph){
        .vertices = g_new(amz_vertex, size),
        .vertex_at = g_new0(uint16_t, size + 2 * AMZ_GRID_MARGIN) + AMZ_GRID_MARGIN,
        .sights = g_new(amz_sight, 8 * size),
        .distances = g_new(uint16_t, 4 * size),
        .queue = g_new(uint16_t, size),
    };
    number_shapes(graph->shape_of);
}

void amz_graph_clear(amz_graph *graph)
{
    g_free(graph->vertices);
    g_free(graph->vertex_at - AMZ_GRID_MARGIN);
    g_free(graph->sights);
    g_free(graph->distances);
    g_free(graph->queue);
}

// ---- Distances

static uint16_t *distances_of(const amz_graph *graph, const amz_grid *grid, gait how, cgt_side side)
{
    return graph->distances + (2 * (int)how + (side != grid->to_move)) * grid->size;
}

static void measure_in_bits(const amz_room *rooms, gait how, cgt_side side, uint16_t *distances)
{
    amz_bits edge = rooms->amazons[side], unreached = rooms->empty;
    for (uint16_t distance = 0; edge; distance++) {
        for (amz_bits rest = edge; rest; rest &= rest - 1)
            distances[amz_lowest(rest)] = distance;
        edge = unreached & (how == BY_KING ? amz_around(edge, rooms->stride)
                                           : amz_queen_reach(edge, rooms->empty, rooms->stride));
        unreached ^= edge;
    }
}

static void measure_in_cells(const amz_grid *grid, gait how, cgt_side side, uint16_t *distances,
                             uint16_t *queue)
{
    const char *cells = amz_grid_cells(grid);
    int count = 0;
    for (int cell = 0; cell < grid->size; cell++)
        if ((amz_cell)cells[cell] == amz_amazon_of(side)) {
            distances[cell] = 0;
            queue[count++] = (uint16_t)cell;
        }
    for (int next = 0; next < count; next++)
        for (int direction = 0; direction < 8; direction++) {
            int step = amz_grid_step(grid, direction), from = queue[next];
            // A ray may end at a square that is no further, since that one sends its own.
            for (int to = from + step; cells[to] == AMZ_EMPTY && distances[to] > distances[from];
                 to += step) {
                if (distances[to] == UNREACHED) {
                    distances[to] = distances[from] + 1;
                    queue[count++] = (uint16_t)to;
                }
                if (how == BY_KING)
                    break;
            }
        }
}

static void measure(amz_graph *graph, const amz_grid *grid, const amz_room *rooms)
{
    memset(graph->distances, 0xff, 4 * (size_t)grid->size * sizeof *graph->distances);
    for (gait how = BY_KING; how <= BY_QUEEN; how++)
        for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
            uint16_t *distances = distances_of(graph, grid, how, side);
            if (rooms)
                measure_in_bits(rooms, how, side, distances);
            else
                measure_in_cells(grid, how, side, distances, graph->queue);
        }
}

// ---- Inputs

// Both sides' distances by one gait.
typedef struct {
    const uint16_t *mover, *other;
} race;

static race race_by(const amz_graph *graph, const amz_grid *grid, gait how)
{
    return (race){distances_of(graph, grid, how, grid->to_move),
                  distances_of(graph, grid, how, cgt_opponent(grid->to_move))};
}

// From 0 to `far`, for an empty square.
static int distance_class(int distance, int far)
{
    return distance == UNREACHED ? far : MIN(distance, far) - 1;
}

static int race_class(race by, int cell, int far)
{
    return distance_class(by.mover[cell], far) * (far + 1) + distance_class(by.other[cell], far);
}

static int mobility_class(int moves)
{
    return moves < 8 ? moves : MIN(4 + moves / 2, MOBILITY_CLASSES - 1);
}

// Returns her number of steps.
static int add_sights(amz_graph *graph, const amz_grid *grid, int amazon)
{
    const char *cells = amz_grid_cells(grid);
    int first = graph->sight_count, cell = graph->vertices[amazon].cell;
    for (int direction = 0; direction < 8; direction++) {
        int step = amz_grid_step(grid, direction);
        for (int to = cell + step; cells[to] == AMZ_EMPTY; to += step)
            graph->sights[graph->sight_count++] =
                (amz_sight){(uint16_t)amazon, graph->vertex_at[to]};
    }
    return graph->sight_count - first;
}

static void describe_amazon(amz_graph *graph, const amz_grid *grid, race kings, int amazon)
{
    amz_vertex *vertex = &graph->vertices[amazon];
    bool is_others = kings.other[vertex->cell] == 0;
    const uint16_t *threat = is_others ? kings.mover : kings.other;
    int nearest = UNREACHED;
    for (int direction = 0; direction < 8; direction++) {
        int cell = vertex->cell + amz_grid_step(grid, direction);
        if (amz_grid_cells(grid)[cell] == AMZ_EMPTY)
            nearest = MIN(nearest, threat[cell]);
    }
    vertex->inputs[0] =
        (uint16_t)((FAR_BY_QUEEN + 1) * (FAR_BY_QUEEN + 1) + is_others * MOBILITY_CLASSES +
                   mobility_class(add_sights(graph, grid, amazon)));
    vertex->inputs[1] =
        (uint16_t)(AMZ_QUEEN_CLASSES + (FAR_BY_KING + 1) * (FAR_BY_KING + 1 + is_others) +
                   distance_class(nearest, FAR_BY_KING));
    vertex->inputs[2] += AMZ_SHAPE_CLASSES / 2;
}

// Parity matters while few squares are left.
static int phase_class(int contested)
{
    return contested < EXACT_PHASES
               ? contested
               : MIN(EXACT_PHASES + (contested - EXACT_PHASES) / 7, AMZ_PHASE_CLASSES - 1);
}

static void list_vertices(amz_graph *graph, const amz_grid *grid, race kings)
{
    int count = 0, contested = 0;
    for (int cell = 0; cell < grid->size; cell++) {
        bool by_mover = kings.mover[cell] != UNREACHED, by_other = kings.other[cell] != UNREACHED;
        graph->vertices[count + 1].cell = (uint16_t)cell;
        graph->vertices[count + 1].is_contested = by_mover & by_other;
        count += by_mover | by_other;
        contested += by_mover & by_other;
        graph->vertex_at[cell] = (uint16_t)(count * (by_mover | by_other));
    }
    memset(graph->vertex_at + grid->size, 0, AMZ_GRID_MARGIN * sizeof *graph->vertex_at);
    graph->count = count;
    graph->contested = contested;
}

void amz_graph_show(amz_graph *graph, const amz_grid *grid, const amz_room *rooms)
{
    measure(graph, grid, rooms);
    race kings = race_by(graph, grid, BY_KING), queens = race_by(graph, grid, BY_QUEEN);
    list_vertices(graph, grid, kings);
    const char *cells = amz_grid_cells(grid);
    int phase = AMZ_INPUT_CLASSES - AMZ_PHASE_CLASSES + phase_class(graph->contested);
    int steps[8];
    for (int direction = 0; direction < 8; direction++)
        steps[direction] = amz_grid_step(grid, direction);
    graph->sight_count = graph->nearer = 0;
    for (int i = 1; i <= graph->count; i++) {
        amz_vertex *vertex = &graph->vertices[i];
        int cell = vertex->cell, shape = 0;
#pragma GCC unroll 8
        for (int direction = 0; direction < 8; direction++) {
            vertex->neighbours[direction] = graph->vertex_at[cell + steps[direction]];
            shape |= (cells[cell + steps[direction]] == AMZ_EMPTY) << direction;
        }
        vertex->inputs[2] = AMZ_QUEEN_CLASSES + AMZ_KING_CLASSES + graph->shape_of[shape];
        vertex->inputs[3] = (uint16_t)phase;
        if (cells[cell] != AMZ_EMPTY) {
            describe_amazon(graph, grid, kings, i);
            continue;
        }
        vertex->inputs[0] = (uint16_t)race_class(queens, cell, FAR_BY_QUEEN);
        vertex->inputs[1] = (uint16_t)(AMZ_QUEEN_CLASSES + race_class(kings, cell, FAR_BY_KING));
        graph->nearer +=
            (queens.mover[cell] < queens.other[cell]) - (queens.mover[cell] > queens.other[cell]);
    }
}
