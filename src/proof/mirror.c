#include "src/proof/mirror.h"

// The numbers of a square's column and of its image's add up to this.
static int axis_of(const amz_room *field)
{
    int first = field->stride, last = 0;
    for (amz_bits rest = amz_room_squares(field); rest; rest &= rest - 1) {
        first = MIN(first, amz_lowest(rest) % field->stride);
        last = MAX(last, amz_lowest(rest) % field->stride);
    }
    return first + last;
}

static int image_of(int square, int axis, int stride)
{
    return square + axis - 2 * (square % stride);
}

static bool is_mirrored(amz_bits squares, int axis, int stride)
{
    for (amz_bits rest = squares; rest; rest &= rest - 1) {
        int image = image_of(amz_lowest(rest), axis, stride);
        if (image >= AMZ_ROOM_BITS || !(squares & amz_bit(image)))
            return false;
    }
    return true;
}

bool amz_drop_mirrored_steps(amz_worker *worker, const amz_claim *claim, amz_steps *steps)
{
    const amz_room *field = &claim->field;
    int axis = axis_of(field), stride = field->stride, kept = 0;
    if (!amz_uses(worker, AMZ_RULE_MIRROR) || claim->other_count ||
        !is_mirrored(field->empty, axis, stride) ||
        !is_mirrored(field->amazons[AMZ_PROVER], axis, stride) ||
        !is_mirrored(field->amazons[AMZ_DEFENDER], axis, stride))
        return false;
    for (const amz_step *step = steps->items; step < steps->items + steps->count; step++) {
        int from = image_of(step->from, axis, stride), to = image_of(step->to, axis, stride);
        if (step->from < from || (step->from == from && step->to <= to))
            steps->items[kept++] = *step;
    }
    steps->count = kept;
    amz_count_use(worker, AMZ_RULE_MIRROR, 1);
    return true;
}
