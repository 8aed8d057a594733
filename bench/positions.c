#include "bench/positions.h"

#include "src/formats/text/side.h"

#include <stdio.h>
#include <string.h>

static void clear_position(void *data)
{
    bench_position *line = data;
    g_free(line->text);
    amazons_position_free(line->position);
}

static amazons_side side_named(const char *word)
{
    cgt_side side;
    return word && amz_parse_side(word, strlen(word), &side) ? (amazons_side)side : AMAZONS_NOBODY;
}

GArray *bench_read_positions(const char *path, GError **error)
{
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, error))
        return NULL;
    g_autoptr(GArray) positions = g_array_new(false, false, sizeof(bench_position));
    g_array_set_clear_func(positions, clear_position);
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    for (char **line = lines; *line; line++) {
        if (!**line || g_str_has_prefix(*line, "# "))
            continue;
        g_auto(GStrv) columns = g_strsplit(*line, "\t", 0);
        amazons_side to_move = side_named(columns[1]);
        amazons_position *position =
            to_move == AMAZONS_NOBODY ? NULL : amazons_position_read(columns[0], NULL);
        if (!position) {
            g_set_error(error, AMAZONS_ERROR, AMAZONS_ERROR_INPUT, "not a position and a side: %s",
                        *line);
            return NULL;
        }
        amazons_position_set_to_move(position, to_move);
        bench_position read = {g_strdup(columns[0]), position, side_named(columns[2])};
        g_array_append_val(positions, read);
    }
    return g_steal_pointer(&positions);
}

GArray *bench_read_arguments(int argc, char **argv, const GOptionEntry *entries)
{
    g_autoptr(GOptionContext) context = g_option_context_new("POSITIONS.tsv");
    g_option_context_add_main_entries(context, entries, NULL);
    g_autoptr(GError) error = NULL;
    GArray *positions = NULL;
    if (g_option_context_parse(context, &argc, &argv, &error) && argc == 2)
        positions = bench_read_positions(argv[1], &error);
    if (!positions)
        fprintf(stderr, "%s\n", error ? error->message : "name one file of positions");
    return positions;
}
