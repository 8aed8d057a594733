// What is proved about claims, and what failed, for all threads to share.
#pragma once

#include "src/proof/key_table.h"

typedef struct amz_proof_table amz_proof_table;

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

// A claim's key has the mover as its kind, and a game's handle or a name as its context. A name is
// a number above every handle, which no other room and context will ever have.
uint64_t amz_proof_table_name(amz_proof_table *table, const amz_room *room, uint64_t context);

amz_facts amz_proof_table_read(amz_proof_table *table, const amz_key *key);

// A cost of 0 records a proof of `lead`, and any other a failure. `work` is what it took.
void amz_proof_table_write(amz_proof_table *table, const amz_key *key, int lead, float cost,
                           amz_bits spare, uint64_t work);

// What is written about a claim of one field and no value.
typedef struct {
    amz_room field;
    cgt_side mover;
    int lead;
    float cost;
    amz_bits spare;
} amz_table_news;

// Has any thread call `listener` with each such write that took this much work, and with each new
// proof of a claim that once did. NULL removes it. Not while another thread uses the table.
void amz_proof_table_watch(amz_proof_table *table, uint64_t least_work,
                           void (*listener)(const amz_table_news *news, void *data), void *data);
