// The expressions of `amazons eval`, applied to values that you hold.
//
// In an expression, the names a1, a2 and so on stand for the arguments, which must be of the
// context: "a1.Cool(a2)", "{a1,a2|0}". `arguments` may be NULL if there are none. Both functions
// fail as amazons_value_parse() does.
#pragma once

#include <amazons-cgt/value.h>

G_BEGIN_DECLS

// The one game that the expression comes to, or the games of a set, and then NULL. The caller frees
// the array with g_free().
const amazons_value **amazons_calculate(amazons_context *context, const char *expression,
                                        const amazons_value *const *arguments,
                                        size_t argument_count, GError **error);

// Any answer, as `amazons eval` writes it, such as "true". The caller frees it with g_free().
char *amazons_calculate_text(amazons_context *context, const char *expression,
                             const amazons_value *const *arguments, size_t argument_count,
                             GError **error);

G_END_DECLS
