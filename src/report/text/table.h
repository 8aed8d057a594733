// Tables of rooms and their values, a row at a time: for strips, searches and databases.
// The caller frees each string with g_free(). Each is whole lines, or empty.
#pragma once

#include "src/report/text/thermograph.h"

typedef enum { AMZ_TABLE_TEXT, AMZ_TABLE_CSV, AMZ_TABLE_LATEX } amz_table_format;

typedef struct {
    amz_table_format format;
    bool walls;         // whether to give the thermograph's breakpoints
    int position_width; // for text
} amz_table;

typedef struct {
    cgt_store *store;
    const char *position;
    cgt_game value;
    cgt_thermograph *graph;
} amz_row;

// False if the budget runs out. The row borrows `position`.
bool amz_row_init(amz_row *row, cgt_thermometer *thermometer, const char *position, cgt_game value,
                  GError **error);
void amz_row_clear(amz_row *row);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(amz_row, amz_row_clear)

char *amz_table_head(const amz_table *table);
char *amz_table_row(const amz_table *table, const amz_row *row);
char *amz_table_foot(const amz_table *table);

json_t *amz_row_json(const amz_row *row);
