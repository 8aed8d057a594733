#include "src/proof/certificate/mapped_claim.h"

// A guess that is over a limit of 0, and so starts no search.
#define TOO_DEAR 2

const char *amz_describe_claim(amz_certifier *writer, const amz_mapped_claim *mapped,
                               amz_bits spare)
{
    amz_sketch *sketch = &writer->sketch;
    for (int i = 0; i <= mapped->claim.other_count; i++) {
        const amz_room *field = amz_field(&mapped->claim, i);
        const amz_field_map *map = &mapped->maps[i];
        amz_sketch_squares(sketch, map, field->empty, AMZ_LETTER_EMPTY);
        amz_sketch_squares(sketch, map, field->amazons[AMZ_PROVER], AMZ_LETTER_PROVER);
        amz_sketch_squares(sketch, map, field->amazons[AMZ_DEFENDER], AMZ_LETTER_DEFENDER);
    }
    amz_sketch_squares(sketch, mapped->maps, spare, AMZ_LETTER_SPARE);
    amz_sketch_take(sketch, writer->position);
    return writer->position->str;
}

const amz_lemma *amz_lemma_for(amz_certifier *writer, const amz_mapped_claim *mapped)
{
    const amz_lemma *lemma = amz_find_lemma(writer->draft, amz_describe_claim(writer, mapped, 0));
    return lemma && lemma->lead >= mapped->claim.lead ? lemma : NULL;
}

void amz_cite_new(amz_certifier *writer, const char *kind, const amz_mapped_claim *mapped,
                  amz_bits spare, const GString *proof, GString *line)
{
    writer->has_failed |=
        !cgt_budget_ok(writer->threads->shared.budget) || !amz_draft_check(writer->draft, NULL);
    if (writer->has_failed)
        return;
    const char *position = amz_describe_claim(writer, mapped, spare);
    amz_append_citation(
        line, amz_add_lemma(writer->draft, kind, position, mapped->claim.lead, proof->str));
}

void amz_append_citation(GString *line, int number)
{
    amz_append_number(g_string_append_c(line, ' '), '@', number);
}

void amz_append_mapped_move(GString *line, const amz_field_map *map, amz_room_move move)
{
    amz_append_squares(line, map->squares[move.from], map->squares[move.to],
                       move.arrow == move.to ? -1 : map->squares[move.arrow]);
}

amz_mapped_claim amz_mapped_after(const amz_mapped_claim *mapped, cgt_side mover,
                                  const amz_option *option, amz_room **copy)
{
    amz_mapped_claim next = *mapped;
    next.after_pass = mover == AMZ_PROVER && option->kind == AMZ_PASS;
    amz_make_option(&next.claim, mover, option, copy);
    return next;
}

amz_outcome amz_recall(amz_certifier *writer, const amz_claim *claim, cgt_side mover)
{
    return amz_prove(writer->worker, claim, (amz_effort){mover, TOO_DEAR, 0, false});
}

void amz_assure(amz_certifier *writer, const amz_claim *claim, cgt_side mover, amz_option *choice)
{
    amz_threads *threads = writer->threads;
    for (uint64_t began = writer->worker->work; !writer->has_failed;) {
        uint64_t done = writer->worker->work - began;
        amz_attempt attempt = {*claim,
                               mover,
                               amz_freedom_if(claim->lead < 0),
                               AMZ_HOPELESS,
                               MAX(done, AMZ_FIRST_WORK),
                               amz_is_worth_sharing(writer->worker, done)};
        float cost = amz_threads_attempt(threads, &attempt, choice);
        if (cost == 0)
            break;
        bool is_stuck = cost == AMZ_HOPELESS;
        bool is_raised = amz_threads_raise_effort(threads, amz_affordable_effort(done, is_stuck));
        writer->has_failed = (is_stuck && !is_raised) || !cgt_budget_ok(threads->shared.budget);
    }
    amz_threads_solo(threads, UINT64_MAX);
}
