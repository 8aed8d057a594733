// What the network is shown of a position: the squares in play, how they are joined, and how far
// each lies from both sides. Nothing in it depends on colour, orientation or the size of the board.
#pragma once

#include "src/estimate/network/grid.h"

// Each input of a square is one of so many classes. They are numbered in one run.
enum {
    AMZ_QUEEN_CLASSES = 68,  // both sides' distances in queen moves; for an amazon, her mobility
    AMZ_KING_CLASSES = 80,   // in king steps; for an amazon, how near the opponent is
    AMZ_SHAPE_CLASSES = 102, // which neighbours are empty, up to symmetry
    AMZ_PHASE_CLASSES = 28,  // how many squares of the position are contested
    AMZ_INPUT_CLASSES =
        AMZ_QUEEN_CLASSES + AMZ_KING_CLASSES + AMZ_SHAPE_CLASSES + AMZ_PHASE_CLASSES,
    AMZ_INPUTS = 4,
};

typedef struct {
    uint16_t cell;
    uint16_t neighbours[8]; // vertices, in the order of amz_grid_step()
    uint16_t inputs[AMZ_INPUTS];
    bool is_contested;
} amz_vertex;

// An empty square that an amazon can move to, as two vertices.
typedef struct {
    uint16_t amazon, square;
} amz_sight;

typedef struct {
    int count;            // of vertices, which are numbered from 1. 0 stands for any other square
    amz_vertex *vertices; // the amazons, and the empty squares that one can walk to
    uint16_t *vertex_at;  // by cell, and readable in the margins
    int sight_count;
    amz_sight *sights;
    int contested; // empty squares that both sides can reach
    int nearer;    // those that the mover reaches in fewer queen moves, less her opponent's

    uint8_t shape_of[256];
    uint16_t *distances, *queue;
} amz_graph;

// For grids of up to `cells` cells.
void amz_graph_init(amz_graph *graph, int cells);
void amz_graph_clear(amz_graph *graph);

// Shows the whole grid if `rooms` is NULL. Otherwise the grid must fit a bitboard, and only those
// of its rooms are shown, which is several times faster.
void amz_graph_show(amz_graph *graph, const amz_grid *grid, const amz_room *rooms);
