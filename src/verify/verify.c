#include "src/verify/verify.h"

#include "cgt/calculator/read.h"
#include "cgt/notation/describe.h"
#include "src/verify/kinds.h"

#include <string.h>

enum { LONGEST_RESULT = 200 };

// A claim that is ready to be computed.
typedef struct {
    const claim_kind *kind; // NULL for "skip"
    claim_subject subject;
    claim_answer expected, known;
} question;

static void clear_question(question *asked)
{
    amz_position_free(asked->subject.position);
    g_array_unref(asked->subject.classes);
    g_free(asked->expected.text);
    g_free(asked->known.text);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(question, clear_question)

void amz_claim_result_clear(amz_claim_result *result)
{
    g_free(result->computed);
    g_free(result->reason);
    *result = (amz_claim_result){0};
}

static bool refuse_kind(const char *name, GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (const claim_kind *kind = claim_position_kinds; kind->name; kind++)
        g_string_append_printf(names, "%s, ", kind->name);
    for (const claim_kind *kind = claim_class_kinds; kind->name; kind++)
        g_string_append_printf(names, "%s, ", kind->name);
    g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                "'%.40s' is not a kind of claim (%sskip); start a comment with #", name,
                names->str);
    return false;
}

// "Black  by 1,000" becomes "black 1000".
static char *plain_text(const char *text)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);
    g_auto(GStrv) words = g_strsplit(lower, " ", -1);
    GString *plain = g_string_new(NULL);
    for (char **word = words; *word; word++)
        if (**word && !g_str_equal(*word, "by"))
            g_string_append_printf(plain, "%s%s", plain->len ? " " : "", *word);
    g_string_replace(plain, ",", "", 0);
    return g_string_free(plain, false);
}

static bool read_answer(const question *asked, const char *text, claim_answer *answer,
                        GError **error)
{
    const claim_kind *kind = asked->kind;
    if (!kind->pattern) {
        answer->game = cgt_read(asked->subject.store, text, error);
        if (answer->game == CGT_NONE)
            g_prefix_error(error, "in the result: ");
        return answer->game != CGT_NONE;
    }
    answer->text = plain_text(text);
    g_autofree char *whole = g_strdup_printf("^(%s)$", kind->pattern);
    if (g_regex_match_simple(whole, answer->text, 0, 0))
        return true;
    g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "the result of '%s' is %s, not '%.40s'",
                kind->name, kind->example, text);
    return false;
}

static bool read_question(const amz_verifier *verifier, const amz_claim_file *file,
                          const amz_file_claim *claim, question *asked, GError **error)
{
    claim_subject *subject = &asked->subject;
    *subject = (claim_subject){.verifier = verifier,
                               .store = verifier->analyser->store,
                               .classes = g_array_new(false, false, sizeof(amz_class))};
    if (g_str_equal(claim->kind, "skip"))
        return true;
    const claim_kind *of_positions = claim_find_kind(claim_position_kinds, claim->kind);
    asked->kind = of_positions ? of_positions : claim_find_kind(claim_class_kinds, claim->kind);
    if (!asked->kind)
        return refuse_kind(claim->kind, error);
    if (!(of_positions ? claim_read_positions(subject, claim->subject, error)
                       : claim_read_classes(subject, file->classes, claim->subject, error)) ||
        !read_answer(asked, claim->expected, &asked->expected, error) ||
        (claim->known && !read_answer(asked, claim->known, &asked->known, error)))
        return false;
    subject->expected = asked->expected.text;
    return !asked->kind->accepts || asked->kind->accepts(subject, error);
}

bool amz_claims_validate(const amz_verifier *verifier, const amz_claim_file *file, GError **error)
{
    for (size_t i = 0; i < file->claims->len; i++) {
        const amz_file_claim *claim = file->claims->pdata[i];
        g_auto(question) asked = {0};
        if (!read_question(verifier, file, claim, &asked, error)) {
            g_prefix_error(error, "line %zu: ", claim->line);
            return false;
        }
    }
    return true;
}

static bool same_answer(claim_answer a, claim_answer b)
{
    return a.game == b.game && g_strcmp0(a.text, b.text) == 0;
}

static amz_finding judge(const question *asked, const amz_file_claim *claim, claim_answer computed)
{
    if (claim->known && !same_answer(computed, asked->known))
        return AMZ_FALSE_CLAIM;
    return same_answer(computed, asked->expected) ? AMZ_REPRODUCED
           : claim->known                         ? AMZ_KNOWN_DIFFERENCE
                                                  : AMZ_FALSE_CLAIM;
}

static bool answer(const amz_verifier *verifier, const amz_claim_file *file,
                   const amz_file_claim *claim, amz_claim_result *result, GError **error)
{
    g_auto(question) asked = {0};
    if (!read_question(verifier, file, claim, &asked, error))
        return false;
    if (!asked.kind || (claim->is_long && !verifier->full)) {
        result->reason = g_strdup(asked.kind ? "long: --full checks it" : claim->expected);
        return true;
    }
    cgt_store *store = asked.subject.store;
    asked.subject.stop = &result->stop;
    claim_answer computed = asked.kind->compute(&asked.subject, asked.kind, error);
    if (computed.game == CGT_NONE && !computed.text)
        return false;
    result->finding = judge(&asked, claim, computed);
    result->computed = computed.text
                           ? computed.text
                           : cgt_write_brief(store, computed.game, CGT_ASCII, LONGEST_RESULT);
    return true;
}

bool amz_claim_check(const amz_verifier *verifier, const amz_claim_file *file,
                     const amz_file_claim *claim, amz_claim_result *result, GError **error)
{
    *result = (amz_claim_result){.finding = AMZ_SKIPPED};
    g_autoptr(GError) failure = NULL;
    if (answer(verifier, file, claim, result, &failure))
        return true;
    cgt_budget *budget = verifier->analyser->budget;
    if (!failure && result->stop != CGT_RUNNING)
        cgt_set_stop_error(budget, result->stop, &failure);
    else if (!failure)
        cgt_budget_set_error(budget, &failure);
    if (!g_error_matches(failure, CGT_ERROR, CGT_ERROR_BUDGET)) {
        g_propagate_prefixed_error(error, g_steal_pointer(&failure), "line %zu: ", claim->line);
        return false;
    }
    result->reason = g_strdup(failure->message);
    if (result->stop == CGT_RUNNING)
        result->stop = cgt_budget_stop(budget);
    return true;
}
