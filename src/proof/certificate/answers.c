#include "src/proof/certificate/answers.h"

#include "regions/board/moves.h"
#include "src/proof/count.h"

#include <float.h>

GArray *amz_list_threats(amz_certifier *writer, const amz_claim *claim)
{
    GArray *threats = g_array_new(false, false, sizeof(amz_threat));
    amz_threat next;
    for (amz_move_generator moves = amz_generate_moves(&claim->field, AMZ_PROVER);
         amz_next_move(&moves, &next.move);)
        if (amz_wins_by_reply(writer->worker, claim, next.move, &next.spare))
            g_array_append_val(threats, next);
    return threats;
}

bool amz_is_known(amz_certifier *writer, const amz_mapped_claim *mapped)
{
    amz_mapped_claim settled = *mapped;
    amz_claim *claim = &settled.claim;
    g_autofree amz_room *others =
        g_memdup2(claim->others, (size_t)claim->other_count * sizeof(amz_room));
    claim->others = others;
    for (int i = 0; i <= claim->other_count; i++)
        amz_settle(writer->worker, claim, i ? &others[i - 1] : &claim->field);
    return amz_lemma_for(writer, &settled);
}

static bool find_count(amz_certifier *writer, const amz_claim *claim, amz_bits wanted,
                       amz_option *answer)
{
    amz_claim passed = *claim;
    passed.lead++;
    amz_bits spare;
    *answer = (amz_option){.kind = AMZ_PASS};
    if (amz_wins_by_count(writer->worker, &passed, AMZ_DEFENDER, &spare))
        return true;
    g_autoptr(GArray) threats = amz_list_threats(writer, claim);
    int most = -1;
    for (guint i = 0; i < threats->len; i++) {
        const amz_threat *threat = &g_array_index(threats, amz_threat, i);
        int merit = AMZ_ROOM_BITS * amz_count(threat->spare & wanted) + amz_count(threat->spare);
        if (merit > most)
            *answer = (amz_option){.move = threat->move, .kind = AMZ_PLAY};
        most = MAX(most, merit);
    }
    return threats->len;
}

static bool is_proved_after(amz_certifier *writer, const amz_mapped_claim *mapped,
                            const amz_option *option, bool by_lemma)
{
    g_autofree amz_room *copy = NULL;
    amz_mapped_claim next = amz_mapped_after(mapped, AMZ_PROVER, option, &copy);
    return by_lemma ? amz_is_known(writer, &next)
                    : amz_is_proof(amz_recall(writer, &next.claim, AMZ_DEFENDER));
}

bool amz_find_answer(amz_certifier *writer, const amz_mapped_claim *mapped, amz_bits wanted,
                     bool may_pass, amz_option *answer)
{
    if (find_count(writer, &mapped->claim, wanted, answer))
        return true;
    amz_steps steps = amz_list_steps(&mapped->claim.field, AMZ_PROVER);
    amz_options options = amz_list_options(writer->worker, &mapped->claim, AMZ_PROVER, steps);
    g_autofree amz_option *items = options.items;
    g_free(steps.items);
    // A proof after a pass has no zones, so the pass comes last.
    items->cost = FLT_MAX;
    for (int by_lemma = 1; by_lemma >= 0; by_lemma--)
        for (int i = !may_pass; i < options.count; i++) {
            if (!by_lemma)
                amz_bring_cheapest(items, i, options.count);
            *answer = items[i];
            if (is_proved_after(writer, mapped, answer, by_lemma))
                return true;
        }
    return false;
}
