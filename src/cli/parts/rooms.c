#include "src/cli/parts/rooms.h"

#include "src/api/sums.h"
#include "src/cli/parts/verdicts.h"
#include "src/report/draw/sheet.h"

bool cli_read_class(const cli_context *cli, amz_class *class, GError **error)
{
    static const char *const keys[] = {"frame", "max-size", "amazons"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        const char *text = cli_text(cli, keys[i]);
        if (text && !amz_class_set(class, keys[i], text, error)) {
            g_prefix_error(error, "--");
            return false;
        }
    }
    return true;
}

char *cli_class_text(const amz_class *class)
{
    return g_strdup_printf("frame %dx%d, amazons %d,%d, up to size %d", class->width, class->height,
                           class->amazons[AMZ_BLACK], class->amazons[AMZ_WHITE],
                           amz_class_max_size(class));
}

cli_listing cli_listing_new(cli_context *cli, amz_table table)
{
    return (cli_listing){.cli = cli, .table = table};
}

static void clear_row(void *row)
{
    amz_row_clear(row);
}

bool cli_open_listing(cli_listing *listing, cli_context *cli, GError **error)
{
    bool csv = cli_flag(cli, "csv"), latex = cli_flag(cli, "latex");
    bool sheet = cli_text(cli, "svg") || cli_text(cli, "tikz");
    amz_table_format format = csv ? AMZ_TABLE_CSV : latex ? AMZ_TABLE_LATEX : AMZ_TABLE_TEXT;
    *listing = cli_listing_new(cli, (amz_table){format, .walls = cli_flag(cli, "walls")});
    if (csv + latex + cli->json + sheet > 1)
        return cli_refuse(error, "choose one of --csv, --latex, --json, and --svg or --tikz");
    if (sheet) {
        listing->sheet = g_array_new(false, false, sizeof(amz_row));
        g_array_set_clear_func(listing->sheet, clear_row);
        listing->positions = g_string_chunk_new(1024);
        // The values of earlier rows must outlast the calls for later ones.
        cli->context->holders++;
    }
    return cli_check_pictures(cli, error);
}

void cli_listing_clear(cli_listing *listing)
{
    if (listing->sheet)
        listing->cli->context->holders--;
    g_clear_pointer(&listing->sheet, g_array_unref);
    g_clear_pointer(&listing->positions, g_string_chunk_free);
}

bool cli_listing_is_text(const cli_listing *listing)
{
    return !listing->cli->json && !listing->sheet && listing->table.format == AMZ_TABLE_TEXT;
}

static void print(cli_listing *listing, char *text)
{
    cli_clear_progress(listing->cli);
    fputs(text, stdout);
    g_free(text);
}

bool cli_list_row(cli_listing *listing, amz_row *row, GError **error)
{
    g_auto(amz_row) owned = *row;
    row->graph = NULL;
    if (listing->sheet) {
        if (listing->rows == CLI_LARGEST_SHEET)
            return cli_refuse(error, "a sheet holds at most %d rooms", CLI_LARGEST_SHEET);
        owned.position = g_string_chunk_insert(listing->positions, owned.position);
        g_array_append_val(listing->sheet, owned);
        owned.graph = NULL;
    } else if (listing->cli->json) {
        cli_print_json(listing->cli, amz_row_json(&owned));
    } else {
        if (listing->rows == 0)
            print(listing, amz_table_head(&listing->table));
        print(listing, amz_table_row(&listing->table, &owned));
    }
    listing->rows++;
    return !ferror(stdout) || cli_flush(listing->cli, error);
}

bool cli_list_room(cli_listing *listing, const char *position, cgt_game value, GError **error)
{
    amz_row row;
    return amz_row_init(&row, listing->cli->context->analyser->thermometer, position, value,
                        error) &&
           cli_list_row(listing, &row, error);
}

bool cli_measure_room(cli_listing *listing, const char *text, bool waits, GError **error)
{
    cli_context *cli = listing->cli;
    amz_board board;
    if (!amz_board_parse(&board, text, error))
        return false;
    amz_sum sum = {&board, 1};
    if (cli_flag(cli, "values")) {
        g_autoptr(amz_position) position = amz_position_new(sum);
        cgt_game value = cli_value(cli, position, error);
        return value != CGT_NONE && cli_list_room(listing, text, value, error);
    }
    amz_sum_heat heat;
    if (!amz_context_heat(cli->context, sum, waits ? amz_usual_patience(sum) : 0, &heat, error))
        return false;
    if (heat.stop != CGT_RUNNING) {
        cgt_set_stop_error(cli->context->budget, heat.stop, error);
        return false;
    }
    amz_row row = {cli->context->store, text, heat.facts.value, heat.facts.thermograph};
    return cli_list_row(listing, &row, error);
}

static bool write_sheet(const cli_listing *listing, amz_picture_format format, GError **error)
{
    const char *option = cli_picture_option(format);
    if (!cli_text(listing->cli, option))
        return true;
    char *picture = amz_room_sheet((const void *)listing->sheet->data, listing->sheet->len,
                                   listing->table.walls, format);
    return cli_write_result(listing->cli, option, picture, error);
}

bool cli_listing_finish(cli_listing *listing, GError **error)
{
    if (listing->sheet)
        return write_sheet(listing, AMZ_SVG, error) && write_sheet(listing, AMZ_TIKZ, error);
    if (!listing->cli->json) {
        if (listing->rows == 0 && listing->table.format != AMZ_TABLE_TEXT)
            print(listing, amz_table_head(&listing->table));
        print(listing, amz_table_foot(&listing->table));
    }
    return cli_flush(listing->cli, error);
}
