// The prover's latest winning moves, filed by where her amazons stand. That marks a point in her
// plan, whatever the defender has done meanwhile, and the same moves tend to win there again.
#pragma once

#include "regions/board/room.h"

#define AMZ_THREATS 8
#define AMZ_PRECEDENTS 3
#define AMZ_PAGES 2048

// A move that won after a search, and the work that the search took.
typedef struct {
    amz_room_move move;
    float cost;
} amz_precedent;

// The latest come first. An unused place holds a move that is never legal.
typedef struct {
    uint64_t hash;
    amz_room_move threats[AMZ_THREATS]; // moves that won by count
    amz_precedent precedents[AMZ_PRECEDENTS];
} amz_replies;

// It starts zeroed.
typedef struct {
    amz_replies pages[AMZ_PAGES];
} amz_reply_book;

// A page that is new starts as a copy of `like`, which may be NULL.
amz_replies *amz_open_replies(amz_reply_book *book, amz_bits amazons, const amz_replies *like);

// Puts a move at the front of a list of so many.
void amz_promote_move(amz_room_move *moves, size_t count, amz_room_move move);

void amz_set_precedent(amz_replies *replies, amz_room_move move, float cost);
