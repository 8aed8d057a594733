// The phrases that the text reports, the pictures and the page share. They are plain text, with
// users' words unescaped, and the caller frees each with g_free().
#pragma once

#include "cgt/notation/write.h"
#include "regions/board/game.h"
#include "src/report/text/result_words.h"
#include "src/sum/analysis.h"

// What a report needs beside its results.
typedef struct {
    cgt_thermometer *thermometer;
    const amz_game *record; // may be NULL
    size_t ply;             // of the position analysed
    bool colour;            // for a terminal
    bool shared;            // write values whole, as cgt_write_shared() does
} amz_report_context;

// What `solve` reports.
typedef struct {
    size_t side_count;
    amz_verdict verdicts[2];
    cgt_stop stop; // what left a winner unproved, or CGT_RUNNING
} amz_winners;

// The title and the players, or NULL if the record names none.
char *amz_words_title(const amz_game *record);

// "30...e9-d10/a10" for ply 60.
char *amz_words_numbered(size_t ply, amz_move move);

// "After 30...e9-d10/a10 (ply 60 of 88)", or NULL if the record has no moves.
char *amz_words_ply(const amz_game *record, size_t ply);

// Whole sentences on one side to move: the result and the move, or an estimate.
char *amz_words_verdict(const amz_analysis *analysis, size_t side);

// "Sum: 3 (integer)."
char *amz_words_sum(const amz_analysis *analysis, const amz_report_context *context);

// How a sum that is an integer other than 0 comes to a margin. NULL for any other sum.
char *amz_words_sum_to_margin(const amz_analysis *analysis, cgt_store *store);

// The total mean and ambient temperature, or NULL where play by thermographs has no choice to make.
char *amz_words_thermal(const amz_analysis *analysis, cgt_store *store);

// A sentence on what cut a search short, or NULL for CGT_RUNNING.
const char *amz_words_stop(cgt_stop stop);
const char *amz_words_mixed_stop(amz_mixed_sum sum, cgt_stop stop);

// The columns of the table of rooms.
typedef enum {
    AMZ_COLUMN_ROOM,
    AMZ_COLUMN_WHOSE,
    AMZ_COLUMN_SQUARES,
    AMZ_COLUMN_VALUE,
    AMZ_COLUMN_MEAN,
    AMZ_COLUMN_TEMPERATURE,
    AMZ_COLUMN_NOTES,
    AMZ_COLUMN_COUNT,
} amz_column;

const char *amz_words_heading(amz_column column);

// "A = {...}", for a value that the table or the sum's sentence abridges, or NULL. A long one is
// written only if the context says `shared`. A NULL room stands for the sum.
char *amz_words_in_full(const amz_analysis *analysis, const amz_survey_room *room,
                        const amz_report_context *context);

// One row of that table, to be freed with g_strfreev().
char **amz_words_room(const amz_survey_room *room, const amz_report_context *context);

// Those two for the survey's abstract game `index`.
char *amz_words_game_in_full(const amz_survey *survey, size_t index,
                             const amz_report_context *context);
char **amz_words_game_row(const amz_survey *survey, size_t index,
                          const amz_report_context *context);
