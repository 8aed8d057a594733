// The kinds of claim, and what their code shares.
#pragma once

#include "cgt/thermo/span.h"
#include "regions/catalogue/query.h"
#include "src/verify/verifier.h"

// A claim's subject, once it is read.
typedef struct {
    const amz_verifier *verifier;
    cgt_store *store;
    const char *expected; // as an answer's text

    amz_position *position;
    cgt_stop *stop; // for a kind to say why it has no answer, if no poll of the budget will

    GArray *classes; // of amz_class: a union
    int min_size;
    amz_query query;
    amz_measure measure; // a measure named with no value, or AMZ_MEASURES
} claim_subject;

typedef struct {
    cgt_game game; // for the kinds that expect a value
    char *text;    // for the rest: lower case, single spaces, no commas
} claim_answer;

typedef struct claim_kind claim_kind;

struct claim_kind {
    const char *name;
    const char *pattern; // that an expected text must match; NULL if a value is expected
    const char *example; // of what is expected
    // Refuses a subject that this kind cannot be asked of. May be NULL.
    bool (*accepts)(const claim_subject *subject, GError **error);
    // An empty answer with no error means that the budget ran out.
    claim_answer (*compute)(const claim_subject *subject, const claim_kind *kind, GError **error);
    int variant; // for kinds that share `compute`
};

#define CLAIM_COUNT "0|[1-9][0-9]*"

// Both end with {0}.
extern const claim_kind claim_position_kinds[];
extern const claim_kind claim_class_kinds[];

// `name` is in lower case. The first gives NULL if it is not in that list.
const claim_kind *claim_find_kind(const claim_kind *kinds, const char *name);
bool claim_is_kind(const char *name);

bool claim_read_positions(claim_subject *subject, const char *text, GError **error);
// `names` holds the classes that the file has named.
bool claim_read_classes(claim_subject *subject, GHashTable *names, const char *text,
                        GError **error);

// The mean, temperature and stops, each with equal ends. It fails as a kind's `compute` does.
bool claim_find_spans(const claim_subject *subject, amz_sum sum, cgt_spans *exact, GError **error);

static inline claim_answer claim_count(uint64_t count)
{
    return (claim_answer){.text = g_strdup_printf("%" G_GUINT64_FORMAT, count)};
}

// Sets CGT_ERROR_INPUT and returns false, unless `holds`.
static inline bool claim_require(bool holds, const char *message, GError **error)
{
    if (!holds)
        g_set_error_literal(error, CGT_ERROR, CGT_ERROR_INPUT, message);
    return holds;
}
