#include "src/sum/review/reason.h"

#include "cgt/core/number.h"
#include "regions/territory/king_walk.h"
#include "src/estimate/value_cost.h"
#include "src/sum/orthodox.h"
#include "src/sum/owners.h"

// A door is the reason only if its squares come to this share of the cost. One that changes hands
// costs two.
#define LEAST_SHARE_OF_COST 0.35

// In squares that are expected to change hands.
#define LEAST_GROUND 0.3

// The empty squares of one room, and of whatever play has made of it.
typedef struct {
    int contested, alone[2];
    int8_t holder[AMZ_MAX_SIDE][AMZ_MAX_SIDE]; // 1 for Black's alone, and -1 for White's
} census;

static amz_board room_alone(const amz_board *board, amz_square square)
{
    amz_cut cut;
    amz_cut_init(&cut, board);
    amz_board room = amz_region_alone(board, &cut, (size_t)cut.region_at[square.rank][square.file]);
    amz_cut_clear(&cut);
    return room;
}

// A move in another room changes nothing.
static amz_board after(amz_board room, cgt_side side, amz_move move)
{
    amz_board_play(&room, side, move, NULL);
    return room;
}

static census count_squares(const amz_board *room)
{
    census found = {0};
    amz_cut cut;
    amz_cut_init(&cut, room);
    for (size_t i = 0; i < cut.regions->len; i++) {
        amz_distances from[2];
        for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++)
            amz_measure_distances(&from[side], room, &cut, i, side);
        for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++)
            for (int k = from[side].amazons; k < from[side].count; k++) {
                amz_square at = from[side].reached[k];
                bool is_shared = from[cgt_opponent(side)].steps[at.rank][at.file] != AMZ_UNREACHED;
                found.alone[side] += !is_shared;
                found.holder[at.rank][at.file] = (int8_t)(is_shared ? 0 : cgt_side_sign(side));
                found.contested += is_shared && side == AMZ_BLACK;
            }
    }
    amz_cut_clear(&cut);
    return found;
}

int amz_fight_at(const amz_board *board, amz_square square)
{
    if (amz_board_at(board, square) == AMZ_BURNED)
        return 0;
    amz_board room = room_alone(board, square);
    return count_squares(&room).contested;
}

static bool find_mean(amz_analyser *analyser, cgt_limit limit, const amz_board *room, double *mean)
{
    amz_survey survey;
    amz_survey_init(&survey, analyser, (amz_sum){room, 1});
    amz_survey_value(&survey, analyser, limit, amz_largest_room_for(cgt_limit_left(limit)));
    bool is_known = amz_survey_has_thermographs(&survey);
    if (is_known)
        *mean = cgt_number_to_double(analyser->store, amz_total_mean(&survey, analyser->store));
    amz_survey_clear(&survey);
    return is_known;
}

static void prefer(amz_reason *best, amz_reason_kind kind, amz_square place, int squares)
{
    if (squares > best->squares)
        *best = (amz_reason){kind, .place = place, .squares = squares};
}

// Her own arrow is no loss, since every move burns a square.
static amz_reason find_door(const amz_board *board, const amz_comparison *moves)
{
    cgt_side mover = moves->side, other = cgt_opponent(mover);
    amz_reason best = {0};
    amz_board room = room_alone(board, moves->played.from),
              next = after(room, mover, moves->played);
    census before = count_squares(&room), played = count_squares(&next);
    bool lets_in = played.contested + played.alone[other] > before.contested + before.alone[other];
    prefer(&best, lets_in ? AMZ_OPENS_DOOR : AMZ_WASTES, moves->played.from,
           before.alone[mover] - played.alone[mover] - 1);

    if (moves->has_reply) {
        room = after(room_alone(board, moves->reply.from), mover, moves->played);
        next = after(room, other, moves->reply);
        prefer(&best, AMZ_LETS_SHUT, moves->reply.from,
               count_squares(&next).alone[other] - count_squares(&room).alone[other]);
    }
    room = room_alone(board, moves->better.from);
    next = after(room, mover, moves->better);
    int secured = count_squares(&next).alone[mover];
    next = after(room, mover, moves->played);
    prefer(&best, AMZ_FAILS_TO_SHUT, moves->better.from,
           secured - MAX(count_squares(&next).alone[mover], count_squares(&room).alone[mover]));
    return best;
}

static void add_ownership(amz_analyser *analyser, amz_board board, cgt_side mover, amz_move move,
                          double weight, double shifts[AMZ_MAX_SIDE][AMZ_MAX_SIDE])
{
    board = after(board, mover, move);
    census sealed = count_squares(&board);
    for (int rank = 0; rank < board.height; rank++)
        for (int file = 0; file < board.width; file++)
            shifts[rank][file] += weight * cgt_side_sign(mover) * sealed.holder[rank][file];
    cgt_side next = cgt_opponent(mover);
    g_autoptr(GArray) owners = amz_expect_owners(analyser, (amz_sum){&board, 1}, &next);
    for (guint i = 0; i < owners->len; i++) {
        amz_owner owner = g_array_index(owners, amz_owner, i);
        shifts[owner.square.rank][owner.square.file] += weight * cgt_side_sign(mover) * owner.share;
    }
}

// The empty square around which the better move is expected to keep most.
static amz_reason find_ground(amz_analyser *analyser, const amz_board *board,
                              const amz_comparison *moves)
{
    double shifts[AMZ_MAX_SIDE][AMZ_MAX_SIDE] = {{0}}, most = LEAST_GROUND;
    add_ownership(analyser, *board, moves->side, moves->better, 1, shifts);
    add_ownership(analyser, *board, moves->side, moves->played, -1, shifts);
    amz_reason found = {0};
    for (amz_square at = {0, 0}; at.rank < board->height; at.rank++)
        for (at.file = 0; at.file < board->width; at.file++) {
            double around = 0;
            for (int i = 0; i < 9; i++) {
                amz_square near = amz_step_from(at, i % 3 - 1, i / 3 - 1);
                around += amz_board_has(board, near) ? shifts[near.rank][near.file] : 0;
            }
            if (around > most && amz_board_at(board, at) == AMZ_EMPTY) {
                most = around;
                found = (amz_reason){AMZ_YIELDS_GROUND, .place = at};
            }
        }
    return found;
}

// Moves that a defect costs her, beyond the one that she made.
static int wasted_moves(amz_analyser *analyser, cgt_limit limit, const amz_board *board,
                        const amz_comparison *moves)
{
    amz_board room = room_alone(board, moves->played.from),
              next = after(room, moves->side, moves->played);
    double was, is;
    if (count_squares(&room).contested || !find_mean(analyser, limit, &room, &was) ||
        !find_mean(analyser, limit, &next, &is))
        return 0;
    return (int)(cgt_side_sign(moves->side) * (was - is)) - 1;
}

static bool only_fills(const amz_board *board, const amz_comparison *moves)
{
    amz_board room = room_alone(board, moves->played.from),
              next = after(room, moves->side, moves->played);
    return count_squares(&room).contested == count_squares(&next).contested;
}

amz_reason amz_find_reason(amz_analyser *analyser, cgt_limit limit, const amz_board *board,
                           const amz_comparison *moves, double cost)
{
    amz_reason reason = find_door(board, moves);
    prefer(&reason, AMZ_WASTES, moves->played.from, wasted_moves(analyser, limit, board, moves));
    bool leaves_fight = only_fills(board, moves) && amz_fight_at(board, moves->better.from);
    if (reason.squares < MAX(cost * LEAST_SHARE_OF_COST, 1)) {
        amz_reason other = leaves_fight
                               ? (amz_reason){AMZ_LEAVES_FIGHT, .place = moves->better.from}
                               : find_ground(analyser, board, moves);
        reason = other.kind == AMZ_NO_REASON ? reason : other;
    }
    if (reason.kind == AMZ_NO_REASON)
        return reason;

    amz_survey survey;
    amz_survey_init(&survey, analyser, (amz_sum){board, 1});
    reason.room = amz_survey_room_at(&survey, 0, reason.place)->label;
    amz_survey_clear(&survey);

    amz_board room = room_alone(board, reason.place),
              next = after(room, moves->side, moves->played);
    if (moves->has_reply && reason.kind != AMZ_WASTES)
        next = after(next, cgt_opponent(moves->side), moves->reply);
    reason.has_means = find_mean(analyser, limit, &room, &reason.mean_before) &&
                       find_mean(analyser, limit, &next, &reason.mean_after) &&
                       cgt_side_sign(moves->side) * (reason.mean_before - reason.mean_after) > 0;
    return reason;
}
