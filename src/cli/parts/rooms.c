#include "src/cli/parts/rooms.h"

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
    return (cli_listing){cli, table, cgt_thermometer_new(cli->context->store), 0};
}

void cli_listing_clear(cli_listing *listing)
{
    g_clear_pointer(&listing->thermometer, cgt_thermometer_free);
}

static void print(cli_listing *listing, char *text)
{
    cli_clear_progress(listing->cli);
    fputs(text, stdout);
    g_free(text);
}

bool cli_list_room(cli_listing *listing, const char *position, cgt_game value, GError **error)
{
    g_auto(amz_row) row = {0};
    if (!amz_row_init(&row, listing->thermometer, position, value, error))
        return false;
    if (listing->cli->json) {
        cli_print_json(listing->cli, amz_row_json(&row));
    } else {
        if (listing->rows == 0)
            print(listing, amz_table_head(&listing->table));
        print(listing, amz_table_row(&listing->table, &row));
    }
    listing->rows++;
    return !ferror(stdout) || cli_flush(listing->cli, error);
}

bool cli_listing_finish(cli_listing *listing, GError **error)
{
    if (!listing->cli->json) {
        if (listing->rows == 0 && listing->table.format != AMZ_TABLE_TEXT)
            print(listing, amz_table_head(&listing->table));
        print(listing, amz_table_foot(&listing->table));
    }
    return cli_flush(listing->cli, error);
}
