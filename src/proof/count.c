#include "src/proof/count.h"

// Defects are seldom greater, and slow to find.
#define LIKELY_DEFECT 3
#define MAX_CONTESTED 4

// All the squares when the two are not in line, so that no room allows the move.
static amz_bits line_between(int from, int to, int stride)
{
    int rows = to / stride - from / stride, columns = to - from - rows * stride;
    if (to == from || (rows && columns && ABS(rows) != ABS(columns)))
        return ~(amz_bits)0;
    int step = ((rows > 0) - (rows < 0)) * stride + (columns > 0) - (columns < 0);
    amz_bits line = 0;
    for (int at = to; at != from; at -= step)
        line |= amz_bit(at);
    return line;
}

amz_bits amz_move_path(amz_room_move move, int stride)
{
    return line_between(move.from, move.to, stride) | line_between(move.to, move.arrow, stride);
}

amz_bits amz_legal_path(const amz_room *field, cgt_side side, amz_room_move move)
{
    amz_bits from = amz_bit(move.from);
    if (!(field->amazons[side] & from) || !(field->empty & amz_bit(move.to)) ||
        !((field->empty | from) & amz_bit(move.arrow)))
        return 0;
    amz_bits path = amz_move_path(move, field->stride);
    return path & ~(field->empty | from) ? 0 : path;
}

static int field_lead(amz_worker *worker, const amz_room *field, cgt_side side, bool moves_first)
{
    if (!amz_uses(worker, AMZ_RULE_COUNTING))
        return -amz_count(field->empty) - moves_first;
    amz_tally tally = amz_counter_tally(worker->counter, field, side, AMZ_NO_TALLY);
    return amz_tally_lead(&tally, moves_first, amz_counter_defect(worker->counter, field, side));
}

static int others_lead(amz_worker *worker, const amz_claim *claim, cgt_side side)
{
    int lead = 0;
    for (int i = 0; i < claim->other_count; i++)
        lead += field_lead(worker, &claim->others[i], side, false);
    return lead;
}

int amz_counted_lead(amz_worker *worker, const amz_claim *claim, cgt_side side, cgt_side mover)
{
    return field_lead(worker, &claim->field, side, mover == side) +
           others_lead(worker, claim, side);
}

bool amz_wins_by_count(amz_worker *worker, const amz_claim *claim, cgt_side mover, amz_bits *spare)
{
    if (!amz_uses(worker, AMZ_RULE_COUNTING))
        return false;
    bool first = mover == AMZ_PROVER;
    int wanted = claim->lead - others_lead(worker, claim, AMZ_PROVER);
    amz_tally tally = amz_counter_tally(worker->counter, &claim->field, AMZ_PROVER, wanted + first);
    if (tally.plain == AMZ_NO_TALLY || amz_tally_lead(&tally, first, 0) < wanted)
        return false;
    *spare = tally.plain - first >= wanted ? tally.exposed : tally.exposed & ~tally.stepped[!first];
    amz_count_use(worker, AMZ_RULE_COUNTING, 1);
    return true;
}

bool amz_wins_by_reply(amz_worker *worker, const amz_claim *claim, amz_room_move move,
                       amz_bits *spare)
{
    const amz_room *field = &claim->field;
    amz_bits path = amz_legal_path(field, AMZ_PROVER, move);
    if (!path)
        return false;
    amz_claim next = *claim;
    next.field = amz_room_after(field, AMZ_PROVER, move);
    worker->work++;
    if (!amz_wins_by_count(worker, &next, AMZ_DEFENDER, spare))
        return false;
    *spare &= ~(path | amz_bit(move.from));
    return true;
}

bool amz_wins_by_defect(amz_worker *worker, const amz_claim *claim, cgt_side mover)
{
    if (!amz_uses(worker, AMZ_RULE_COUNTING))
        return false;
    const amz_room *field = &claim->field;
    amz_bits contested = amz_flood(field->amazons[AMZ_PROVER],
                                   field->empty | field->amazons[AMZ_PROVER], field->stride) &
                         field->empty;
    int wanted = claim->lead - others_lead(worker, claim, AMZ_PROVER);
    amz_tally tally = amz_counter_tally(worker->counter, field, AMZ_PROVER, wanted - LIKELY_DEFECT);
    bool first = mover == AMZ_PROVER;
    if (tally.plain == AMZ_NO_TALLY)
        return false;
    if (amz_count(contested & tally.exposed) > MAX_CONTESTED ||
        amz_tally_lead(&tally, first, LIKELY_DEFECT) < wanted)
        return false;
    return amz_tally_lead(&tally, first, amz_counter_defect(worker->counter, field, AMZ_PROVER)) >=
           wanted;
}

bool amz_is_refuted(amz_worker *worker, const amz_claim *claim, cgt_side mover)
{
    if (!amz_uses(worker, AMZ_RULE_COUNTING) || claim->value != CGT_ZERO)
        return false;
    int wanted = -claim->lead - others_lead(worker, claim, AMZ_DEFENDER);
    amz_tally tally = amz_counter_tally(worker->counter, &claim->field, AMZ_DEFENDER, wanted);
    return tally.plain != AMZ_NO_TALLY &&
           amz_tally_lead(&tally, mover == AMZ_DEFENDER, 0) >= wanted;
}
