#include "src/proof/minimax.h"

#define MOST_EMPTY 6

// A square has eight lines, each with at most one amazon at its end.
#define MOST_MOVES (MOST_EMPTY * 8 * MOST_EMPTY)

#define POSITIONS_PER_WORK 4

// The field is shifted into one word. Its first and last bits stay unused, so that around() loses
// no diagonal step.
#define WORD_SQUARES 62

typedef struct {
    int stride;
    uint64_t positions;
} ending;

typedef struct {
    uint64_t step, arrow; // the first holds both ends
} move;

static inline uint64_t around(uint64_t squares, int stride)
{
    uint64_t column = squares | squares << stride | squares >> stride;
    return column | column << 1 | column >> 1;
}

static inline uint64_t along(uint64_t square, int line, int stride)
{
    int step = line < 2 ? 1 : stride + line / 2 - 2;
    return line % 2 ? square << step : square >> step;
}

// The empty squares are fewer than the amazons, so the moves are found from where they end.
static int list_moves(uint64_t own, uint64_t empty, int stride, move *moves)
{
    int count = 0;
    for (uint64_t rest = empty; rest; rest &= rest - 1) {
        uint64_t to = rest & -rest, seen = 0, starts[8], behind[8];
        int found = 0;
#pragma GCC unroll 8
        for (int line = 0; line < 8; line++) {
            uint64_t ray = along(to, line, stride);
            for (; ray & empty; ray = along(ray, line, stride))
                seen |= ray;
            if (!(ray & own))
                continue;
            starts[found] = behind[found] = ray;
            while ((ray = along(ray, line, stride)) & empty)
                behind[found] |= ray;
            found++;
        }
        for (int i = 0; i < found; i++)
            for (uint64_t arrows = seen | behind[i]; arrows; arrows &= arrows - 1)
                moves[count++] = (move){starts[i] | to, arrows & -arrows};
    }
    return count;
}

static bool wins(ending *game, uint64_t own, uint64_t other, uint64_t empty, int left, int lead);

// Moves that leave the mover more squares beside her amazons, and her opponent fewer, go first.
static bool some_move_wins(ending *game, uint64_t own, uint64_t other, uint64_t empty, int left,
                           int lead)
{
    move moves[MOST_MOVES];
    int stride = game->stride, count = list_moves(own, empty, stride, moves), scores[MOST_MOVES];
    uint64_t theirs = around(other, stride);
    for (int i = 0; i < count; i++) {
        uint64_t after = empty ^ moves[i].step ^ moves[i].arrow, moved = own ^ moves[i].step;
        if (lead <= 0 && !(theirs & after))
            return true;
        scores[i] =
            left <= 2 ? 0
                      : 2 * (amz_count(around(moved, stride) & after) - amz_count(theirs & after)) +
                            amz_count(around(after, stride) & moved);
    }
    // With one square left after the move, the test above has decided it.
    for (count = left == 2 && lead == 0 ? 0 : count; count > 0;) {
        int best = 0;
        for (int i = 1; i < count; i++)
            best = scores[i] > scores[best] ? i : best;
        move next = moves[best];
        moves[best] = moves[--count];
        scores[best] = scores[count];
        if (!wins(game, other, own ^ next.step, empty ^ next.step ^ next.arrow, left - 1, -lead))
            return true;
    }
    return false;
}

// Whether the mover wins after handing over `lead` free moves. `left` counts the empty squares.
static bool wins(ending *game, uint64_t own, uint64_t other, uint64_t empty, int left, int lead)
{
    game->positions++;
    if (lead >= left || lead < -left)
        return lead < 0;
    uint64_t movers = own & around(empty, game->stride);
    // Whichever of these squares stays empty, the opponent has the last move.
    if (left == 2 && lead == 0 && !((empty | movers) & ~around(other, game->stride)))
        return false;
    if (movers && ((left == 1 && lead == 0) || some_move_wins(game, own, other, empty, left, lead)))
        return true;
    return lead < 0 && !wins(game, other, own, empty, left, -lead - 1);
}

bool amz_suits_minimax(const amz_worker *worker, const amz_claim *claim)
{
    amz_bits squares = amz_room_squares(&claim->field);
    return amz_count(claim->field.empty) <= MOST_EMPTY && !claim->other_count &&
           claim->value == CGT_ZERO && squares &&
           amz_highest(squares) - amz_lowest(squares) < WORD_SQUARES &&
           amz_uses(worker, AMZ_RULE_MINIMAX);
}

bool amz_minimax(amz_worker *worker, const amz_claim *claim, cgt_side mover)
{
    const amz_room *field = &claim->field;
    int first = amz_lowest(amz_room_squares(field));
    ending game = {field->stride, 0};
    bool mover_wins = wins(&game, (uint64_t)(field->amazons[mover] >> first) << 1,
                           (uint64_t)(field->amazons[cgt_opponent(mover)] >> first) << 1,
                           (uint64_t)(field->empty >> first) << 1, amz_count(field->empty),
                           cgt_side_sign(mover) * claim->lead);
    worker->work += game.positions / POSITIONS_PER_WORK;
    amz_count_use(worker, AMZ_RULE_MINIMAX, 1);
    return mover_wins == (mover == AMZ_PROVER);
}
