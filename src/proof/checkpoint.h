// Keeps the dearest entries of the proof table in a file, so that a search that is killed goes on
// from them. They hold for any position. docs/certificates.md gives the format.
#pragma once

#include "src/proof/table.h"

typedef struct amz_checkpoint amz_checkpoint;

// Reads the file into the table, and from then on adds to it. The table must outlive it.
amz_checkpoint *amz_checkpoint_open(const char *path, amz_proof_table *table, GError **error);
void amz_checkpoint_close(amz_checkpoint *checkpoint);

// False once a write has failed.
bool amz_checkpoint_check(const amz_checkpoint *checkpoint, GError **error);
