// The rooms and abstract games of a sum, and what is known of each on its own.
#pragma once

#include "src/sum/analyser.h"
#include "src/sum/lettering.h"
#include "src/sum/mixed_sum.h"
#include "src/sum/room_facts.h"

// Why a room has no value.
typedef enum {
    AMZ_TOO_LARGE_FOR_BUDGET,
    AMZ_TOO_LARGE_FOR_EXACT_LIMIT,
    AMZ_TOO_LARGE_FOR_BITBOARD,
} amz_obstacle;

typedef struct {
    amz_name label;      // "A", "B", ... then "AA"
    size_t board, index; // in the sum, and in that board's cut
    const amz_region *region;
    bool contested;
    cgt_side owner; // of a territory

    amz_room_facts facts;
    bool by_search; // its value came without those of its followers
    bool zugzwang;  // proved; see regions/value/zugzwang.h
    amz_obstacle obstacle;
    cgt_stop ran_out; // which part of the budget, if that is the obstacle

    GArray *blockers;   // of amz_square
    GArray *guarded[2]; // by side, of amz_square: those of a contested room that are hers alone
    GArray *fill;       // of amz_move: a longest filling of a territory, or NULL
    GArray *wasted;     // of amz_square: those that `fill` leaves empty
} amz_survey_room;

typedef struct {
    amz_sum sum; // a copy
    amz_cut *cuts;
    amz_survey_room *rooms; // those with an amazon
    size_t room_count;
    int dead_squares; // empty squares in rooms with no amazon

    cgt_store *store;
    cgt_game *games;            // a copy
    amz_room_facts *game_facts; // each has its value
    size_t game_count;
} amz_survey;

// Cuts the boards and bounds each room by counting. It is quick, and takes no limit.
void amz_survey_init(amz_survey *survey, amz_analyser *analyser, amz_sum sum);
void amz_survey_clear(amz_survey *survey);

// For a survey of one board, in place of the letters in reading order.
void amz_survey_set_letters(amz_survey *survey, const amz_lettering *lettering);

// Gives a new survey its abstract games, which must pass amz_check_games().
void amz_survey_set_games(amz_survey *survey, amz_analyser *analyser, const cgt_game *games,
                          size_t count);

static inline amz_mixed_sum amz_survey_mixed(const amz_survey *survey)
{
    return (amz_mixed_sum){survey->sum, survey->store, survey->games, survey->game_count};
}

// The *components* of the sum are its rooms and then its games.
static inline size_t amz_component_count(const amz_survey *survey)
{
    return survey->room_count + survey->game_count;
}

const amz_room_facts *amz_component_facts(const amz_survey *survey, size_t index);
amz_name amz_component_label(const amz_survey *survey, size_t index);

// Counts the territories exactly, then values the contested rooms that have at most
// `most_squares` empty squares, the smallest first.
void amz_survey_value(amz_survey *survey, amz_analyser *analyser, cgt_limit limit,
                      int most_squares);

// Seeks the walls of the contested rooms that lack them, the smallest first, and guesses at those
// that it does not find. It passes over rooms where more than `most_contested` squares are
// contested.
void amz_survey_measure(amz_survey *survey, amz_analyser *analyser, cgt_limit limit,
                        int most_contested);

// Narrows the bounds of the rooms that have no value, by a search of about `effort` positions each.
void amz_survey_bound(amz_survey *survey, amz_analyser *analyser, cgt_limit limit, uint64_t effort);

// Finds a filling of every counted territory, or only of the defective ones.
void amz_survey_fill(amz_survey *survey, amz_analyser *analyser, cgt_limit limit, bool all);

// NULL for a burned square, or one that no amazon can reach.
const amz_survey_room *amz_survey_room_at(const amz_survey *survey, size_t board,
                                          amz_square square);

// The room alone, in its bounding box, as a position string that the caller frees with g_free().
char *amz_survey_room_string(const amz_survey *survey, const amz_survey_room *room);

bool amz_survey_is_valued(const amz_survey *survey);
bool amz_survey_has_thermographs(const amz_survey *survey);

// Whether the value of a room that is no integer came from a search.
bool amz_survey_was_searched(const amz_survey *survey);

// The size, in empty squares, up to which the moves in contested rooms are worth valuing. It covers
// small rooms, those that the evaluator has valued, and those of at most `reach` squares whose
// values come from a search.
int amz_survey_valued_size(const amz_survey *survey, int reach);

// The sum of the components' bounds.
amz_range amz_survey_bounds(const amz_survey *survey);

// The sum of the components' means, where an estimate stands in for each that is unknown.
double amz_survey_guess_mean(const amz_survey *survey, const cgt_store *store);

// The ends of a territory's count of moves.
amz_range amz_survey_moves(const amz_survey_room *room);

// Whether the room is proved to be a territory with fewer moves than empty squares.
bool amz_survey_is_defective(const amz_survey_room *room);
