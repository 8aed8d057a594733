// Each function here appends some words to a line, and returns the squares of the claim's first
// field that are spare in what it wrote.
#include "src/proof/certificate/certifier.h"

#include "src/proof/certificate/answers.h"
#include "src/proof/certificate/counts.h"
#include "src/proof/count.h"
#include "src/proof/local.h"
#include "src/proof/mirror.h"
#include "src/proof/root.h"

// In positions searched for each territory: as many as the solver gives those of its root.
#define TERRITORY_EFFORT 256

// A line that answers fewer moves than this saves nothing.
#define LEAST_ZONE 2

static amz_bits write_cover(amz_certifier *writer, const amz_mapped_claim *mapped, GString *line);
static amz_bits cite_replies(amz_certifier *writer, const amz_mapped_claim *mapped, GString *line);

// ---- Covers

static bool cite_known(amz_certifier *writer, const amz_mapped_claim *mapped, GString *line,
                       amz_bits *spare)
{
    const amz_lemma *lemma = amz_lemma_for(writer, mapped);
    if (!lemma)
        return false;
    amz_append_citation(line, lemma->number);
    *spare |= amz_spare_in(lemma->position, mapped->maps, mapped->claim.field.empty);
    return true;
}

// A cover has only one count of steps, so each other room that it bounds is made a lemma.
static amz_bits cite_room(amz_certifier *writer, const amz_mapped_claim *room, GString *line)
{
    amz_bits spare = 0;
    if (!room->claim.field.empty || cite_known(writer, room, line, &spare))
        return spare;
    g_autoptr(GString) cover = g_string_new(NULL);
    amz_bits covered = write_cover(writer, room, cover);
    if (cite_known(writer, room, line, &spare))
        return spare;
    amz_cite_new(writer, "sum", room, covered, cover, line);
    return covered;
}

// For a connected territory of the defender's. It needs no lemma if all its squares are counted.
static amz_bits cite_defect(amz_certifier *writer, const amz_mapped_claim *territory, GString *line)
{
    const amz_room *room = &territory->claim.field;
    amz_bits spare = 0;
    if (territory->claim.lead <= -amz_count(room->empty))
        return room->empty;
    return cite_known(writer, territory, line, &spare) ? spare
                                                       : cite_replies(writer, territory, line);
}

// Covers the territories in `rooms`, which are in the field of that index. They leave `rooms`, and
// what they are worth leaves `lead`.
static amz_bits cite_territories(amz_certifier *writer, const amz_mapped_claim *mapped, int index,
                                 amz_room *rooms, int *lead, GString *line)
{
    amz_bits kept = 0, spare = 0;
    for (amz_room rest = *rooms, part; amz_take_room(&rest, &part);) {
        if (amz_room_is_contested(&part) || !part.empty) {
            kept |= part.empty ? amz_room_squares(&part) : 0;
            continue;
        }
        amz_range moves = amz_counter_territory(writer->worker->counter, &part);
        amz_mapped_claim alone = amz_mapped_part(mapped, index, &part,
                                                 part.amazons[AMZ_PROVER] ? moves.min : -moves.max);
        *lead -= alone.claim.lead;
        if (part.amazons[AMZ_PROVER])
            amz_cite_fill(writer, &(amz_estate){part, 0, moves.min}, alone.maps, line);
        else
            spare |= cite_defect(writer, &alone, line);
    }
    *rooms = amz_room_within(rooms, kept);
    return index ? 0 : spare;
}

// Bounds each of the other fields by counting, and leaves the first.
static amz_mapped_claim cite_others(amz_certifier *writer, const amz_mapped_claim *mapped,
                                    GString *line)
{
    int lead = mapped->claim.lead;
    for (int i = 1; i <= mapped->claim.other_count; i++) {
        amz_mapped_claim other = amz_mapped_part(mapped, i, amz_field(&mapped->claim, i), 0);
        other.claim.lead = amz_counted_lead(writer->worker, &other.claim, AMZ_PROVER, AMZ_DEFENDER);
        lead -= other.claim.lead;
        cite_room(writer, &other, line);
    }
    return amz_mapped_part(mapped, 0, &mapped->claim.field, lead);
}

// The count, with the exposed squares taken for a territory of the defender's.
static amz_bits write_defect_count(amz_certifier *writer, const amz_mapped_claim *mapped,
                                   GString *line)
{
    amz_mapped_claim first = cite_others(writer, mapped, line);
    const amz_room *field = &first.claim.field;
    amz_bits theirs = field->amazons[AMZ_DEFENDER];
    amz_room exposed =
        amz_room_within(field, amz_flood(theirs, theirs | field->empty, field->stride));
    int lead = first.claim.lead - amz_cite_fills(writer, field, first.maps, line);
    amz_bits spare = cite_territories(writer, &first, 0, &exposed, &lead, line);
    writer->has_failed |= lead > 0;
    return spare;
}

// Bounds the rooms that a concession takes out, and then covers the rest.
static amz_bits write_concession(amz_certifier *writer, const amz_mapped_claim *mapped,
                                 const amz_claim *rest, GString *line)
{
    amz_bits spare = 0, unused;
    amz_mapped_claim left = {*rest, mapped->maps, mapped->after_pass};
    left.claim.lead = mapped->claim.lead;
    for (int i = 0; i <= mapped->claim.other_count - rest->other_count; i++) {
        amz_bits taken = i ? ~(amz_bits)0 : ~amz_room_squares(&rest->field);
        amz_room rooms = amz_room_within(amz_field(&mapped->claim, i), taken), part;
        while (amz_take_room(&rooms, &part)) {
            amz_mapped_claim room = amz_mapped_part(
                mapped, i, &part, amz_local_lead(writer->worker, &part, 0, &unused));
            left.claim.lead -= room.claim.lead;
            amz_bits some = cite_room(writer, &room, line);
            spare |= i ? 0 : some;
        }
    }
    return spare | write_cover(writer, &left, line);
}

static bool wins_by_count(amz_certifier *writer, const amz_claim *claim)
{
    amz_bits unused;
    return amz_wins_by_count(writer->worker, claim, AMZ_DEFENDER, &unused);
}

static amz_bits write_count(amz_certifier *writer, const amz_mapped_claim *mapped, GString *line)
{
    amz_mapped_claim first = cite_others(writer, mapped, line);
    return amz_write_count(writer, &first, line);
}

static amz_bits cover_settled(amz_certifier *writer, const amz_mapped_claim *mapped, GString *line)
{
    amz_worker *worker = writer->worker;
    const amz_claim *claim = &mapped->claim;
    amz_bits spare = 0;
    if (wins_by_count(writer, claim))
        return write_count(writer, mapped, line);
    if (cite_known(writer, mapped, line, &spare))
        return spare;
    if (amz_counted_lead(worker, claim, AMZ_PROVER, AMZ_DEFENDER) >= claim->lead)
        return write_defect_count(writer, mapped, line);
    amz_assure(writer, claim, AMZ_DEFENDER, &(amz_option){0});
    amz_concession made;
    if (amz_concede(worker, claim, 0, &made) &&
        (made.is_exact || amz_is_proof(amz_recall(writer, &made.rest, AMZ_DEFENDER))))
        return write_concession(writer, mapped, &made.rest, line);
    return cite_replies(writer, mapped, line);
}

static amz_bits write_cover(amz_certifier *writer, const amz_mapped_claim *mapped, GString *line)
{
    if (writer->has_failed)
        return 0;
    if (wins_by_count(writer, &mapped->claim))
        return write_count(writer, mapped, line);
    // This also makes the counts of the territories exact enough.
    if (!amz_is_known(writer, mapped))
        amz_assure(writer, &mapped->claim, AMZ_DEFENDER, &(amz_option){0});
    amz_mapped_claim settled = *mapped;
    amz_claim *claim = &settled.claim;
    g_autofree amz_room *others =
        g_memdup2(claim->others, (size_t)claim->other_count * sizeof(amz_room));
    claim->others = others;
    amz_bits spare = cite_territories(writer, mapped, 0, &claim->field, &claim->lead, line);
    for (int i = 0; i < claim->other_count; i++)
        cite_territories(writer, mapped, i + 1, &others[i], &claim->lead, line);
    return spare | cover_settled(writer, &settled, line);
}

// ---- Answers

static amz_bits write_option(amz_certifier *writer, const amz_mapped_claim *mapped,
                             const amz_option *option, GString *line)
{
    g_autofree amz_room *copy = NULL;
    amz_mapped_claim next = amz_mapped_after(mapped, AMZ_PROVER, option, &copy);
    if (option->kind == AMZ_PASS)
        g_string_append(line, " pass");
    else
        amz_append_mapped_move(line, &mapped->maps[option->index], option->move);
    amz_bits spare = write_cover(writer, &next, line) & mapped->claim.field.empty;
    if (amz_is_in_first_field(option))
        spare &= ~amz_move_path(option->move, mapped->claim.field.stride);
    return spare;
}

// `wanted` holds the squares that had best stay spare.
static amz_bits write_answer(amz_certifier *writer, const amz_mapped_claim *mapped, amz_bits wanted,
                             GString *line)
{
    amz_option option;
    if (!amz_find_answer(writer, mapped, wanted, mapped->claim.lead < 0, &option))
        amz_assure(writer, &mapped->claim, AMZ_PROVER, &option);
    return writer->has_failed ? 0 : write_option(writer, mapped, &option, line);
}

// ---- Replies

typedef struct {
    amz_certifier *writer;
    const amz_mapped_claim *mapped;
    amz_mapped_claim passed;
    amz_steps steps; // their arrows are those not yet answered
    GString *proof;
    amz_bits spare;
    bool answers_pass;
} lemma_draft;

static void answer_pass(lemma_draft *lemma, const amz_option *answer, amz_bits *spare)
{
    g_string_append(lemma->proof, "\n pass");
    *spare = answer ? write_option(lemma->writer, &lemma->passed, answer, lemma->proof)
                    : write_answer(lemma->writer, &lemma->passed, lemma->spare, lemma->proof);
    lemma->spare &= *spare;
    lemma->answers_pass = true;
}

static void answer_by_threats(lemma_draft *lemma)
{
    g_autoptr(GArray) threats = amz_list_threats(lemma->writer, &lemma->passed.claim);
    for (;;) {
        const amz_threat *best = NULL;
        int most = LEAST_ZONE - 1;
        for (guint i = 0; i < threats->len; i++) {
            const amz_threat *threat = &g_array_index(threats, amz_threat, i);
            int answered = 0;
            for (int k = 0; k < lemma->steps.count; k++)
                answered += amz_count(amz_arrows_among(&lemma->steps.items[k], threat->spare));
            best = answered > most ? threat : best;
            most = MAX(most, answered);
        }
        if (!best || lemma->writer->has_failed)
            return;
        amz_bits spare;
        answer_pass(lemma, &(amz_option){.move = best->move, .kind = AMZ_PLAY}, &spare);
        for (amz_step *step = lemma->steps.items; step < lemma->steps.items + lemma->steps.count;
             step++)
            step->arrows ^= amz_arrows_among(step, spare);
        g_array_remove_index_fast(threats, (guint)(best - (const amz_threat *)threats->data));
    }
}

// Returns the answer's spare squares.
static amz_bits answer_move(lemma_draft *lemma, const amz_option *option)
{
    g_autofree amz_room *copy = NULL;
    amz_mapped_claim next = amz_mapped_after(lemma->mapped, AMZ_DEFENDER, option, &copy);
    g_string_append_c(lemma->proof, '\n');
    amz_append_mapped_move(lemma->proof, &next.maps[option->index], option->move);
    amz_bits spare = write_answer(lemma->writer, &next, lemma->spare, lemma->proof);
    amz_bits own = option->index ? 0 : amz_bit(option->move.to) | amz_bit(option->move.arrow);
    lemma->spare &= spare | own;
    return spare;
}

static void answer_bare(lemma_draft *lemma, amz_step *step)
{
    amz_option bare = {.move = {step->from, step->to, step->to}, .kind = AMZ_BARE};
    amz_room *no_copy;
    amz_mapped_claim next = amz_mapped_after(lemma->mapped, AMZ_DEFENDER, &bare, &no_copy);
    if (amz_count(step->arrows) <= LEAST_ZONE)
        return;
    amz_outcome known = amz_recall(lemma->writer, &next.claim, AMZ_PROVER);
    if (!amz_is_proof(known) || amz_count(step->arrows & known.spare) < LEAST_ZONE)
        return;
    lemma_draft before = *lemma;
    size_t length = lemma->proof->len;
    amz_bits answered = step->arrows & answer_move(lemma, &bare);
    step->arrows ^= answered;
    if (!answered) {
        *lemma = before;
        g_string_truncate(lemma->proof, length);
    }
}

static void answer_steps(lemma_draft *lemma, amz_steps steps, int index)
{
    for (amz_step *step = steps.items; step < steps.items + steps.count; step++) {
        if (!index && !lemma->mapped->after_pass)
            answer_bare(lemma, step);
        amz_option option = {.move = {step->from, step->to, 0}, .index = (uint16_t)index};
        for (; step->arrows && !lemma->writer->has_failed; step->arrows &= step->arrows - 1) {
            option.move.arrow = (uint8_t)amz_lowest(step->arrows);
            answer_move(lemma, &option);
        }
    }
    g_free(steps.items);
}

// As in the search, the prover's pass is followed by no pass or bare step, which could go round
// for ever.
static amz_bits cite_replies(amz_certifier *writer, const amz_mapped_claim *mapped, GString *line)
{
    const amz_claim *claim = &mapped->claim;
    g_autoptr(GString) proof = g_string_new(NULL);
    lemma_draft lemma = {writer,  mapped,
                         *mapped, amz_list_steps(&claim->field, AMZ_DEFENDER),
                         proof,   .spare = claim->field.empty};
    lemma.passed.claim.lead--;
    if (writer->depth++ <= AMZ_MIRROR_DEPTH &&
        amz_drop_mirrored_steps(writer->worker, claim, &lemma.steps)) {
        g_string_append(proof, mapped->maps->is_transposed ? " flip" : " mirror");
        lemma.spare = 0;
    }
    answer_by_threats(&lemma);
    answer_steps(&lemma, lemma.steps, 0);
    for (int i = 1; i <= claim->other_count; i++)
        answer_steps(&lemma, amz_list_steps(amz_field(claim, i), AMZ_DEFENDER), i);

    amz_option answer;
    amz_bits unused;
    if (!lemma.answers_pass && claim->lead > 0)
        answer_pass(&lemma, NULL, &unused);
    if (!lemma.answers_pass && lemma.spare && !mapped->after_pass &&
        amz_find_answer(writer, &lemma.passed, lemma.spare, false, &answer))
        answer_pass(&lemma, &answer, &unused);
    writer->depth--;
    amz_bits spare = lemma.answers_pass ? lemma.spare : 0;
    amz_cite_new(writer, "replies", mapped, spare, proof, line);
    return spare;
}

// ---- Claims

// That `prover` wins with `to_move` to move, after handing over `lead` free moves.
static bool write_claim(amz_solver *solver, amz_draft *draft, amz_sum sum, cgt_side to_move,
                        cgt_side prover, int lead)
{
    amz_threads *threads = amz_solver_threads(solver);
    g_autoptr(GString) position = g_string_new(NULL);
    g_autoptr(GString) line = g_string_new(NULL);
    amz_certifier writer = {threads, amz_threads_solo(threads, UINT64_MAX), draft,
                            .position = position};
    amz_threads_set_effort(threads, MAX(threads->effort, TERRITORY_EFFORT));

    // With no rules, the root leaves every room in a field.
    amz_root root;
    amz_root_init(&root, sum, 0);
    amz_plan plan = amz_plan_of(sum);
    g_autofree amz_field_map *maps = g_new(amz_field_map, root.fields->len);
    for (guint i = 0; i < root.fields->len; i++) {
        const amz_anchored_field *field = &g_array_index(root.fields, amz_anchored_field, i);
        amz_map_field(&plan, field->board, field->anchor, &field->room, &maps[i]);
    }
    amz_mapped_claim mapped = {amz_root_claim(&root, prover, lead), maps, false};
    if (to_move == prover)
        write_answer(&writer, &mapped, 0, line);
    else
        write_cover(&writer, &mapped, line);
    amz_root_clear(&root);

    if (!writer.has_failed)
        amz_add_claim(draft, sum, to_move, prover, lead, line->str);
    return !writer.has_failed;
}

cgt_stop amz_certify(amz_solver *solver, cgt_limit limit, amz_draft *draft, amz_sum sum,
                     const amz_verdict *verdict, amz_goal goal)
{
    cgt_side mover = verdict->to_move;
    int own = verdict->lead.min, other = amz_lead_before(verdict->lead).min;
    cgt_side first = own >= other ? mover : cgt_opponent(mover);
    cgt_scope scope = cgt_enter(limit);
    bool ok =
        goal == AMZ_GOAL_WINNER
            ? write_claim(solver, draft, sum, mover, first, 0)
            : write_claim(solver, draft, sum, mover, first, MAX(own, other)) &&
                  write_claim(solver, draft, sum, mover, cgt_opponent(first), MIN(own, other));
    cgt_stop stop = cgt_leave(scope);
    return ok ? CGT_RUNNING : stop == CGT_RUNNING ? CGT_TOO_DEEP : stop;
}
