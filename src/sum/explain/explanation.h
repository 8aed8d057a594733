// What each move in a position is for, as plain data (docs/explain.md). Black is positive.
#pragma once

#include "src/sum/survey.h"

// A move's part in the canonical form of its room. Every move has exactly one.
typedef enum { AMZ_ROLE_CANONICAL, AMZ_ROLE_REVERSIBLE, AMZ_ROLE_DOMINATED } amz_role;

// Who has the last move of the exchange that a move starts. A number's moves have no tempo.
typedef enum { AMZ_NO_TEMPO, AMZ_GOTE, AMZ_SENTE, AMZ_REVERSE_SENTE } amz_tempo;

// Temperatures, both ends included. `to` is CGT_NONE if there is no upper end.
typedef struct {
    cgt_game from, to;
} amz_heat_range;

// One move of a line.
typedef struct {
    const amz_survey_room *place;
    cgt_side side;
    amz_sum_move move;
    cgt_game value;       // that it leaves the room
    cgt_game temperature; // at which it was chosen, in an orthodox line
} amz_line_step;

// The moves of one side, in one room, that leave the same value.
typedef struct amz_move_group {
    const amz_survey_room *place;
    GArray *moves;  // of amz_sum_move, in the order of amz_sum_move_compare()
    amz_room after; // the first of them
    cgt_game value;

    amz_role role;
    // An undominated group that leaves strictly more, or NULL. A canonical group can have one,
    // which is then reversible.
    const struct amz_move_group *dominator;
    amz_line_step reply; // to the first move, if the role is reversible

    cgt_game mean, temperature; // of the value
    GArray *best_at;            // of amz_heat_range, rising from 0: where it makes the scaffold
    amz_tempo tempo;
    cgt_game sente_until; // the highest temperature at which sente is answered, or CGT_NONE

    // These need every room, and are CGT_NONE or NULL where they are not known.
    cgt_game cost;      // how far its taxed wall is inside the room's, at the ambient temperature
    cgt_game incentive; // only for an undominated group of a side to move, among several rooms
    const struct amz_move_group *rival; // in another room, with a strictly greater incentive
} amz_move_group;

typedef struct {
    GPtrArray *groups; // of amz_move_group, in the order of amz_role
    // For each canonical option that no move leaves, a GArray of amz_line_step that ends in it:
    // reversible moves with their replies, and then one move more.
    GPtrArray *bypasses;
} amz_room_moves;

// Either all of a room is explained, or nothing is set but `place` and `stop`.
typedef struct {
    const amz_survey_room *place;
    cgt_stop stop; // why it is not explained, or CGT_RUNNING
    cgt_game value;
    cgt_thermograph *graph;
    bool zugzwang; // looked for only in a number
    amz_room_moves sides[2];
} amz_explained_room;

// The whole position, for one side to move.
typedef struct {
    cgt_side to_move;
    GArray *line;       // of amz_line_step: orthodox play until no room is hot
    cgt_game line_stop; // the sum of the rooms' means after it
    bool all_compared;  // whether every group that lacks a rival is proved to have none
} amz_explained_side;

typedef struct {
    cgt_store *store;
    amz_survey survey;
    amz_explained_room *rooms; // one for each room of the survey
    cgt_stop stop;             // what left a room or the outlooks unexplained, or CGT_RUNNING

    // These are set only if `stop` is CGT_RUNNING.
    cgt_game mean, ambient;
    size_t outlook_count;
    amz_explained_side outlooks[2];
} amz_explanation;

static inline amz_move_group *amz_group_at(const GPtrArray *groups, size_t index)
{
    return groups->pdata[index];
}

// The move that stands for its group.
static inline amz_sum_move amz_group_move(const amz_move_group *group)
{
    return g_array_index(group->moves, amz_sum_move, 0);
}

static inline amz_line_step amz_group_step(const amz_move_group *group, cgt_side side)
{
    return (amz_line_step){group->place, side, amz_group_move(group), group->value, CGT_NONE};
}

// The groups that no move in any room is proved to dominate, in a new array that does not own
// them. Every room must be explained.
GPtrArray *amz_undominated_groups(const amz_explanation *explanation, cgt_side side);

// "canonical", "reversible" or "dominated".
const char *amz_role_name(amz_role role);

// "gote", "sente" or "reverse sente". NULL for AMZ_NO_TEMPO.
const char *amz_tempo_name(amz_tempo tempo);

void amz_move_group_free(amz_move_group *group);

// Leaves the room with only its place and its stop.
void amz_explained_room_clear(amz_explained_room *room);

// Forgets the totals, the costs and the outlooks.
void amz_explanation_clear_outlooks(amz_explanation *explanation);

void amz_explanation_free(amz_explanation *explanation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amz_explanation, amz_explanation_free)
