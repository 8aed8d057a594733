// What is inside the public interface's opaque types. The command's reports read these.
#pragma once

#include "regions/database/database.h"
#include "src/proof/checkpoint.h"
#include "src/sum/review/review.h"

#include <amazons-cgt/amazons.h>

_Static_assert((int)AMAZONS_BLACK == (int)AMZ_BLACK && (int)AMAZONS_WHITE == (int)AMZ_WHITE,
               "sides pass through the interface unchanged");
_Static_assert((int)AMAZONS_ERROR_INPUT == (int)CGT_ERROR_INPUT &&
                   (int)AMAZONS_ERROR_UNDEFINED == (int)CGT_ERROR_UNDEFINED &&
                   (int)AMAZONS_ERROR_BUDGET == (int)CGT_ERROR_BUDGET &&
                   (int)AMAZONS_ERROR_FILE == (int)CGT_ERROR_FILE,
               "errors pass through the interface unchanged");

struct amazons_context {
    cgt_budget *budget;
    amz_solver_options options;
    cgt_allowance allowance;
    atomic_bool cancelled;
    const amazons_context *parent; // if not NULL, it is cancelling this one that counts
    amazons_progress_callback progress;
    void *progress_data;
    char *database_path, *checkpoint_path;

    // These are made when a call first needs them, and anew when the context forgets.
    cgt_store *store;
    amz_analyser *analyser;
    amz_database *database;
    amz_checkpoint *checkpoint;
    size_t fresh_bytes; // in use when they were new
    bool has_worked;    // since then

    GHashTable *values; // a cgt_game to its amazons_value
    size_t holders;     // of the store's own handles, which forgetting would spoil

    // Between amazons_context_begin() and amazons_context_end(), which may nest.
    int depth;
    cgt_limit limit;
    cgt_scope scope;
};

struct amazons_value {
    amazons_context *context;
    cgt_game game;
    size_t references;
};

struct amazons_verdict {
    amz_verdict proved;
    cgt_stop stop;
    amz_name move; // empty if there is none
};

struct amazons_analysis {
    amazons_context *context;
    amz_analysis *facts;
};

struct amazons_review {
    amz_review *facts;
};
