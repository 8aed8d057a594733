// A libFuzzer target for the record readers: one for each -DFUZZ_FORMAT=AMZ_FORMAT_...
// Whatever reads must also write, and read back as the same position.
#include "src/formats/reader.h"
#include "src/formats/writer.h"

#include <stdlib.h>
#include <string.h>

#ifndef FUZZ_FORMAT
#define FUZZ_FORMAT AMZ_FORMAT_AUTO
#endif

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static char *last_position(const amz_game *record)
{
    g_autoptr(amz_position) end = amz_game_position(record, record->moves->len);
    return amz_sum_to_string(amz_position_sum(end));
}

// Frees `text`.
static void expect_position(char *text, const char *expected)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(amz_game) record = amz_read_game(text, strlen(text), NULL, &error);
    g_autofree char *position = record ? last_position(record) : g_strdup(error->message);
    if (strcmp(position, expected) != 0)
        g_error("\n%s\nreads back as %s, not %s", text, position, expected);
    g_free(text);
}

static void check_record(const amz_game *record)
{
    g_autofree char *position = last_position(record);
    g_autoptr(amz_position) end = amz_game_position(record, record->moves->len);
    expect_position(g_strdup(position), position);
    if (end->count > 1)
        return;
    expect_position(amz_write_diagram(end->boards), position);
    expect_position(amz_write_sgf(record, record->moves->len), position);
    if (amz_game_is_plain(record, record->moves->len))
        expect_position(amz_write_moves(record, record->moves->len), position);
    // A FEN with amazons of one colour only may be refused, as one whose letters changed case.
    if (strchr(position, AMZ_BLACK_AMAZON) && strchr(position, AMZ_WHITE_AMAZON))
        expect_position(amz_write_fen(end->boards, AMZ_WHITE, 0), position);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    amz_read_options options = {.format = FUZZ_FORMAT};
    g_autoptr(amz_reader) reader = amz_reader_new((const char *)data, size, &options, NULL);
    for (size_t games = 0; reader && amz_reader_has_next(reader); games++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(amz_game) record = amz_reader_next(reader, &error);
        if (games > size || !record == !error)
            abort();
        if (record)
            check_record(record);
    }
    return 0;
}
