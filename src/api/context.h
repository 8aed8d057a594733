// How work is run in a context. Every front end comes through here, so each has the same limits,
// database and recovery from full memory.
#pragma once

#include "src/api/objects.h"

// Returns what stopped it, or CGT_RUNNING. It is run inside `limit`, and may be run a second time,
// with new tools, if memory ran out.
typedef cgt_stop (*amz_job)(amz_analyser *analyser, cgt_limit limit, void *data, GError **error);

// False if the job sets an error, if there is no memory for the tools, or if the database fails.
bool amz_context_run(amazons_context *context, amz_job job, void *data, GError **error);

// False if the system would refuse the lists of rooms that the work on a sum begins with.
bool amz_context_admit(const amazons_context *context, amz_sum sum, GError **error);

// False if the system would refuse a new store and analyser.
bool amz_context_has_room_for_tools(const amazons_context *context, GError **error);

// Makes context->store and context->analyser, for work that uses them directly.
bool amz_context_prepare(amazons_context *context, GError **error);

// False once the database has met damage, which halts all work.
bool amz_context_check_database(const amazons_context *context, GError **error);

// Whether forgetting would give back much of the memory.
bool amz_context_is_full(const amazons_context *context);

// Drops all but the store, whose handles stay good. Prepare it again after.
void amz_context_drop_tables(amazons_context *context);

// Drops all that is known but the values handed out, whoever holds handles. Prepare it again after.
void amz_context_forget(amazons_context *context);

// Only the memory cap and cancellation.
cgt_limit amz_context_open_limit(amazons_context *context);
