// What is proved about positions, under their full keys, for all threads to share. It grows on
// demand, and forgets the cheapest proofs when it has reached its share of the budget's memory.
#pragma once

#include "regions/board/room.h"

typedef struct amz_proof_table amz_proof_table;

// Equal keys mean equal games, with the same side to move.
typedef struct {
    amz_bits planes[2];
    uint64_t tag; // never 0
} amz_key;

#define AMZ_UNPROVED INT16_MIN

typedef struct {
    amz_bits spare; // of the proof of `lead`
    int lead;       // the prover wins after handing over this many moves
    int missed;     // a lead that she last failed to prove, and
    float cost;     // what it was expected to cost; 0 if there is none
} amz_facts;

amz_proof_table *amz_proof_table_new(cgt_budget *budget);
void amz_proof_table_free(amz_proof_table *table);

// Forgets every failure. Not while another thread uses the table.
void amz_proof_table_forgive(amz_proof_table *table);

// `context` stands for the rest of a sum: a game's handle, or a name from amz_proof_table_name().
amz_key amz_key_of(const amz_room *room, uint64_t context, cgt_side mover);
uint64_t amz_key_hash(const amz_key *key);

// A number above every handle, which no other room and context will ever have.
uint64_t amz_proof_table_name(amz_proof_table *table, const amz_room *room, uint64_t context);

amz_facts amz_proof_table_read(amz_proof_table *table, const amz_key *key);

// A cost of 0 records a proof of `lead`, and any other a failure. `work` is what it took.
void amz_proof_table_write(amz_proof_table *table, const amz_key *key, int lead, float cost,
                           amz_bits spare, uint64_t work);
