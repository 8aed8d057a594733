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
} amz_scene;

// Some whole rooms or areas of one of the scene's fields, alone.
static inline amz_scene amz_scene_of(const amz_scene *scene, int index, const amz_room *room,
                                     int lead)
{
    return (amz_scene){amz_claim_of(room, lead), scene->maps + index, false};
}

// The scene's position, until the next call.
const char *amz_describe_scene(amz_certifier *writer, const amz_scene *scene, amz_bits spare);

// A lemma on the whole scene with a lead that is great enough, or NULL.
const amz_lemma *amz_lemma_for(amz_certifier *writer, const amz_scene *scene);

// Adds a lemma on the whole scene, and appends its citation.
void amz_cite_new(amz_certifier *writer, const char *kind, const amz_scene *scene, amz_bits spare,
                  const GString *proof, GString *line);

void amz_append_citation(GString *line, int number);
void amz_append_scene_move(GString *line, const amz_field_map *map, amz_room_move move);

// The scene after an option, which may point to `*copy`. The caller frees that with g_free().
amz_scene amz_scene_after(const amz_scene *scene, cgt_side mover, const amz_option *option,
                          amz_room **copy);

// What the solver says of a claim without a search.
amz_outcome amz_recall(amz_certifier *writer, const amz_claim *claim, cgt_side mover);

// Has the solver prove a true claim, or else fails. `choice` is the prover's option, if she moves.
void amz_assure(amz_certifier *writer, const amz_claim *claim, cgt_side mover, amz_option *choice);
