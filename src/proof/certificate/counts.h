// The evidence for a count: the fills of the prover's guarded squares, and her steps.
#pragma once

#include "src/proof/certificate/mapped_claim.h"

// Cites a fill of a connected estate, unless it has no moves.
void amz_cite_fill(amz_certifier *writer, const amz_estate *land, const amz_field_map *map,
                   GString *line);

// Cites a fill for each part of the guarded squares of a field, and returns their moves.
int amz_cite_fills(amz_certifier *writer, const amz_room *field, const amz_field_map *map,
                   GString *line);

// Appends the cover of a claim of one field that wins by count, and returns its spare squares.
amz_bits amz_write_count(amz_certifier *writer, const amz_mapped_claim *mapped, GString *line);
