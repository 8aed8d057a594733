#include "src/report/text/claims.h"

#include "src/report/escape.h"

#define HANGING "              "

static const char *finding_name(amz_finding finding)
{
    return finding == AMZ_REPRODUCED ? "reproduced"
           : finding == AMZ_SKIPPED  ? "skipped"
                                     : "differs";
}

G_GNUC_PRINTF(2, 3) static void add_line(GString *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *safe = amz_escape_terminal(text);
    g_string_append_printf(out, "%s\n", safe);
}

char *amz_claims_heading(const char *name, const amz_claim_file *claims)
{
    GString *out = g_string_new(NULL);
    add_line(out, "%s%s%s", name, claims->source ? ": " : "", claims->source ? claims->source : "");
    for (size_t i = 0; i < claims->notes->len; i++)
        add_line(out, "  %s", (const char *)claims->notes->pdata[i]);
    return g_string_free(out, false);
}

char *amz_claim_text(const amz_file_claim *claim, const amz_claim_result *result)
{
    GString *out = g_string_new(NULL);
    g_autofree char *where =
        claim->label ? g_strdup(claim->label) : g_strdup_printf("line %zu", claim->line);
    const char *finding = finding_name(result->finding);
    if (g_str_equal(claim->kind, "skip"))
        add_line(out, "  %-10s  %s: %s (%s)", finding, where, claim->subject, result->reason);
    else if (result->finding == AMZ_SKIPPED)
        add_line(out, "  %-10s  %s: %s %s (%s)", finding, where, claim->kind, claim->subject,
                 result->reason);
    else
        add_line(out, "  %-10s  %s: %s %s = %s", finding, where, claim->kind, claim->subject,
                 claim->expected);
    if (result->finding == AMZ_KNOWN_DIFFERENCE)
        add_line(out, HANGING "computed %s: a known disagreement, %s", result->computed,
                 claim->why ? claim->why : "perhaps a transcription error");
    else if (result->finding == AMZ_FALSE_CLAIM && claim->known)
        add_line(out, HANGING "computed %s, but %s was computed before", result->computed,
                 claim->known);
    else if (result->finding == AMZ_FALSE_CLAIM)
        add_line(out, HANGING "computed %s", result->computed);
    return g_string_free(out, false);
}

char *amz_claim_totals_text(const amz_claim_totals *totals)
{
    const size_t *counts = totals->by_finding;
    size_t known = counts[AMZ_KNOWN_DIFFERENCE], differing = known + counts[AMZ_FALSE_CLAIM];
    g_autofree char *aside = known ? g_strdup_printf(" (%zu known)", known) : g_strdup("");
    return g_strdup_printf("%zu reproduced, %zu %s%s, %zu skipped\n", counts[AMZ_REPRODUCED],
                           differing, differing == 1 ? "differs" : "differ", aside,
                           counts[AMZ_SKIPPED]);
}

json_t *amz_claim_json(const char *name, const amz_file_claim *claim,
                       const amz_claim_result *result)
{
    return json_pack("{ss sI ss? ss ss ss ss? ss sb ss?}", "file", name, "line",
                     (json_int_t)claim->line, "label", claim->label, "kind", claim->kind, "subject",
                     claim->subject, "expected", claim->expected, "computed", result->computed,
                     "result", finding_name(result->finding), "known",
                     result->finding == AMZ_KNOWN_DIFFERENCE, "reason", result->reason);
}
