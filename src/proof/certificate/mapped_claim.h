// What the files that put a proof together have in common.
#pragma once

#include "src/proof/certificate/draft.h"
#include "src/proof/threads.h"

typedef struct {
    amz_threads *threads;
    amz_worker *worker;
    amz_draft *draft;
    amz_sketch sketch;
    GString *position;
    int depth;       // in lemmas of replies
    bool has_failed; // from then on, what is made is unsound and is not written
} amz_certifier;

// A claim, and where its fields lie.
typedef struct {
    amz_claim claim;
    const amz_field_map *maps;
    bool after_pass; // by the prover
} amz_mapped_claim;

// Some whole rooms or areas of one of the claim's fields, alone.
static inline amz_mapped_claim amz_mapped_part(const amz_mapped_claim *mapped, int index,
                                               const amz_room *room, int lead)
{
    return (amz_mapped_claim){amz_claim_of(room, lead), mapped->maps + index, false};
}

// The claim's position, until the next call.
const char *amz_describe_claim(amz_certifier *writer, const amz_mapped_claim *mapped,
                               amz_bits spare);

// A lemma on the whole claim with a lead that is great enough, or NULL.
const amz_lemma *amz_lemma_for(amz_certifier *writer, const amz_mapped_claim *mapped);

// Adds a lemma on the whole claim, and appends its citation.
void amz_cite_new(amz_certifier *writer, const char *kind, const amz_mapped_claim *mapped,
                  amz_bits spare, const GString *proof, GString *line);

void amz_append_citation(GString *line, int number);
void amz_append_mapped_move(GString *line, const amz_field_map *map, amz_room_move move);

// The claim after an option, which may point to `*copy`. The caller frees that with g_free().
amz_mapped_claim amz_mapped_after(const amz_mapped_claim *mapped, cgt_side mover,
                                  const amz_option *option, amz_room **copy);

// What the solver says of a claim without a search.
amz_outcome amz_recall(amz_certifier *writer, const amz_claim *claim, cgt_side mover);

// Has the solver prove a true claim, or else fails. `choice` is the prover's option, if she moves.
void amz_assure(amz_certifier *writer, const amz_claim *claim, cgt_side mover, amz_option *choice);
