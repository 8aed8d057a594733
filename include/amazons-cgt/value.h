// Exact values of positions, as canonical forms.
//
// A value belongs to the context that gave it, and lives until that is freed, unless you release it
// sooner. Within one context, equal values are the same pointer.
// Threads: using a value is using its context.
#pragma once

#include <amazons-cgt/position.h>

G_BEGIN_DECLS

typedef struct amazons_value amazons_value;

// The sum of the position's rooms. NULL with AMAZONS_ERROR_BUDGET if a limit stops it, though the
// positions that it finished are kept for a later call; or with AMAZONS_ERROR_INPUT if a room is
// past the size limit.
const amazons_value *amazons_evaluate(amazons_context *context, const amazons_position *position,
                                      GError **error);

// Any expression that `amazons eval` takes and that comes to a game, such as "{3|1} + *". NULL with
// AMAZONS_ERROR_INPUT, AMAZONS_ERROR_UNDEFINED or AMAZONS_ERROR_BUDGET.
const amazons_value *amazons_value_parse(amazons_context *context, const char *text,
                                         GError **error);

// Says that you are done with one value that you were given. Once that is said as often as it was
// given, the context need no longer keep it. Only a program that meets very many needs to do this.
// NULL is allowed.
void amazons_value_release(const amazons_value *value);

// Never NULL.
const amazons_value *amazons_value_negate(const amazons_value *value);

typedef enum {
    AMAZONS_ORDER_UNKNOWN = -1, // with an error
    AMAZONS_EQUAL,
    AMAZONS_LESS,
    AMAZONS_GREATER,
    AMAZONS_CONFUSED // whoever moves first wins the difference
} amazons_order;

// How `a` stands to `b`. They must be of one context.
amazons_order amazons_value_compare(const amazons_value *a, const amazons_value *b, GError **error);

// A side's canonical options, in the order of writing, and then NULL. The caller frees the array
// with g_free(). NULL with AMAZONS_ERROR_BUDGET if a limit stops it.
const amazons_value **amazons_value_options(const amazons_value *value, amazons_side side,
                                            size_t *count, GError **error);

// Both are numbers.
typedef struct {
    const amazons_value *temperature, *value;
} amazons_point;

// The breakpoints of a side's wall of the thermograph, from temperature -1 up to the foot of the
// mast. It is freed, and fails, as the array of options is.
amazons_point *amazons_value_wall(const amazons_value *value, amazons_side side, size_t *count,
                                  GError **error);

// These four give NULL, with AMAZONS_ERROR_BUDGET, if a limit stops them. The two values that are
// added must be of one context. Means, temperatures and stops are numbers.
const amazons_value *amazons_value_add(const amazons_value *a, const amazons_value *b,
                                       GError **error);
const amazons_value *amazons_value_mean(const amazons_value *value, GError **error);
const amazons_value *amazons_value_temperature(const amazons_value *value, GError **error);

// Text in CGSuite's notation, such as "{3|1}", which the caller frees with g_free(). Past 10,000
// characters it names the subgames that are used more than once.
char *amazons_value_to_string(const amazons_value *value, GError **error);

// The number at which play stops when `first` (Black or White) moves first. Never NULL.
const amazons_value *amazons_value_stop(const amazons_value *value, amazons_side first);

bool amazons_value_is_number(const amazons_value *value);

// The nearest double to a number. NAN for any other value.
double amazons_value_to_double(const amazons_value *value);

G_END_DECLS
