// The context: limits, and everything that has been worked out so far.
//
// Any call that does work in a context can fail with AMAZONS_ERROR_BUDGET if the system refuses the
// memory to start, and with AMAZONS_ERROR_FILE if the context's database is damaged.
//
// Threads: a context, with the values that come from it, is for one thread at a time; only
// amazons_context_cancel() may be called from another. Contexts share nothing, so each thread can
// have its own. A calling thread needs 4 MB of stack.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

G_BEGIN_DECLS

// The domain of every GError set by this library. The caller frees them with g_error_free().
#define AMAZONS_ERROR amazons_error_quark()
GQuark amazons_error_quark(void);

typedef enum {
    AMAZONS_ERROR_INPUT = 0,     // malformed, illegal or past a stated limit
    AMAZONS_ERROR_UNDEFINED = 1, // an expression asks for an operation outside its domain
    AMAZONS_ERROR_BUDGET = 2,    // out of time, nodes or memory, or cancelled
    AMAZONS_ERROR_FILE = 3       // a file cannot be read or written, or is damaged
} amazons_error_code;

// "0.1.0", owned by the library.
const char *amazons_version(void);

typedef struct amazons_context amazons_context;

// `memory_limit` is in bytes, and 0 means half of what the machine allows. `threads` counts the
// caller's, and 0 means one for each core. The caller owns the context.
amazons_context *amazons_context_new(size_t memory_limit, int threads);

// Frees the context and its values. NULL is allowed.
void amazons_context_free(amazons_context *context);

// Gives it another memory limit and number of threads, which are as for a new one. It forgets, and
// so fails as amazons_context_forget() does.
bool amazons_context_resize(amazons_context *context, size_t memory_limit, int threads);

// The time that each later call may take. 0, the default, is no limit.
void amazons_context_set_time_limit(amazons_context *context, double seconds);

// The work that each later call may do, in nodes, of which a core does about two million a
// second. With one thread, the same calls then give the same answers on every run. 0, the default,
// is no limit.
void amazons_context_set_node_limit(amazons_context *context, uint64_t nodes);

// Contested rooms with more empty squares are bounded and searched, in place of being valued, on
// the way to a verdict or an analysis. -1, the default, is no limit.
void amazons_context_set_exact_limit(amazons_context *context, int empty_squares);

// Says that the calling thread has more than 4 MB of stack, so that deeper games can be handled.
void amazons_context_set_stack(amazons_context *context, size_t bytes);

// The size of the calling thread's stack, or 0 if the system does not say.
size_t amazons_thread_stack(void);

// The calls between these two share one allowance of time and nodes, as for one move of a game.
// Pairs may nest, and only the outermost counts.
void amazons_context_begin(amazons_context *context);
void amazons_context_end(amazons_context *context);

// Looks rooms up in a file made by `amazons db build` before working them out, in place of any
// earlier file. NULL closes it. A failure leaves the context with no database. Keep the file
// in place, since the context opens it again whenever it has forgotten.
bool amazons_context_open_database(amazons_context *context, const char *path, GError **error);

// Saves the dearest steps of each later proof search in a file, and starts from those that it
// holds, so that a long solve goes on after the program is killed. NULL closes it. False with
// AMAZONS_ERROR_FILE if the file holds something else or is in use, or if a write to the one that
// it replaces has failed. A failure leaves the context with no checkpoint.
bool amazons_context_open_checkpoint(amazons_context *context, const char *path, GError **error);

// Gives back the memory of all that has been worked out, but keeps the values that were handed out.
// A context does this by itself when it is full. False, and no change, while an analysis or an
// explanation is alive.
bool amazons_context_forget(amazons_context *context);

// While this is set, calls stop as if their time were up. Safe from any thread, and in a signal
// handler.
void amazons_context_cancel(amazons_context *context, bool cancelled);

G_END_DECLS
