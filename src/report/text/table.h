// Tables of rooms and their values, a row at a time: for strips, searches and databases.
// The caller frees each string with g_free(). Each is whole lines, or empty.
#pragma once

#include "regions/board/board.h"
#include "src/report/text/thermograph.h"

typedef enum { AMZ_TABLE_TEXT, AMZ_TABLE_CSV, AMZ_TABLE_LATEX } amz_table_format;

typedef struct {
    amz_table_format format;
    bool walls;         // whether to give the thermograph's breakpoints
    int position_width; // for text: the most characters in a position
    int files;          // for LaTeX: the most files in a room
} amz_table;

typedef struct {
    cgt_store *store;
    const char *position;   // one board, as amz_board_to_string() writes it
    cgt_game value;         // CGT_NONE if only the thermograph is known
    cgt_thermograph *graph; // the row owns it
} amz_row;

// False if the budget runs out. The row borrows `position`.
bool amz_row_init(amz_row *row, cgt_thermometer *thermometer, const char *position, cgt_game value,
                  GError **error);
void amz_row_clear(amz_row *row);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(amz_row, amz_row_clear)

void amz_row_board(const amz_row *row, amz_board *board);

// The value as cgt_write_brief() gives it, cut as cgt_value_pieces() does into pieces that show at
// most `line_length` characters. There are none if the value is not known.
GStrv amz_row_value_pieces(const amz_row *row, cgt_style style, size_t max_length,
                           size_t line_length);

char *amz_table_head(const amz_table *table);
char *amz_table_row(const amz_table *table, const amz_row *row);
char *amz_table_foot(const amz_table *table);

json_t *amz_row_json(const amz_row *row);
