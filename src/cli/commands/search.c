#include "src/cli/commands/commands.h"

#include "cgt/core/number.h"
#include "cgt/notation/describe.h"
#include "regions/catalogue/query.h"
#include "regions/database/database.h"
#include "src/cli/parts/rooms.h"

enum { DEFAULT_MAX_SIZE = 10, DEFAULT_LIMIT = 20, WIDEST_COLUMN = 35 };

typedef struct {
    cli_listing listing;
    amz_class class;
    amz_query query;
    amz_room_finder *search;
    int limit;      // of rooms to print, or 0
    size_t matches; // of the current size
    amz_record_room records[AMZ_MEASURES];
} hunt;

// ---- What to look for

static bool read_query(cli_context *cli, amz_query *query, GError **error)
{
    bool has_condition = cli_flag(cli, "records");
    for (const cli_option *option = cli->command->options; option->name; option++) {
        const char *text = cli_text(cli, option->name);
        if (!amz_query_has_key(option->name) || !text)
            continue;
        if (!amz_query_set(query, cli->context->store, option->name, text, error)) {
            g_prefix_error(error, "--");
            return false;
        }
        has_condition |= !g_str_equal(option->name, "at-least");
    }
    return has_condition ||
           cli_refuse(error, "say what to look for, as in: amazons search --value '*2'");
}

static bool read_class(cli_context *cli, amz_class *class, GError **error)
{
    *class = amz_default_class();
    if (cli_text(cli, "db")) {
        g_autoptr(amz_database) database =
            amz_database_open(cli_text(cli, "db"), cli->context->store, error);
        if (!database)
            return false;
        *class = amz_database_describe(database)->class;
    } else if (!cli_text(cli, "frame")) {
        class->max_size = DEFAULT_MAX_SIZE;
    }
    bool wants_defect = cli_text(cli, "defect");
    if (wants_defect && !cli_text(cli, "db"))
        class->amazons[AMZ_WHITE] = 0;
    if (!cli_read_class(cli, class, error))
        return false;
    bool contested = class->amazons[AMZ_BLACK] && class->amazons[AMZ_WHITE];
    if (wants_defect && contested)
        return cli_refuse(error,
                          "only a territory has a defect: give one colour, as in --amazons 1,0");
    if (cli_flag(cli, "zugzwang") && !contested)
        return cli_refuse(error, "a zugzwang needs amazons of both colours");
    return true;
}

// ---- Matches

static bool list_match(void *context, const amz_room *room, cgt_game value, GError **error)
{
    hunt *job = context;
    job->matches++;
    if (job->limit && job->listing.rows >= (size_t)job->limit)
        return true;
    g_autofree char *position = amz_room_to_string(room);
    return cli_list_room(&job->listing, position, value, error);
}

static bool list_size(hunt *job, int size, GError **error)
{
    size_t before = job->listing.rows;
    job->matches = 0;
    if (!amz_find_rooms(job->search, &job->query, size, list_match, job, error))
        return false;
    size_t shown = job->listing.rows - before;
    if (job->matches && cli_listing_is_text(&job->listing)) {
        cli_clear_progress(job->listing.cli);
        printf("%zu %s of size %d", job->matches, job->matches == 1 ? "room" : "rooms", size);
        if (shown < job->matches)
            printf(", %zu not shown (--limit 0 shows all)", job->matches - shown);
        putchar('\n');
    }
    return true;
}

// ---- Records

static bool print_record(hunt *job, amz_measure measure, int size, GError **error)
{
    cli_context *cli = job->listing.cli;
    const amz_record_room *record = &job->records[measure];
    g_autofree char *position = amz_room_to_string(&record->room);
    g_autofree char *number = cgt_number_to_string(cli->context->store, record->measure);
    g_auto(amz_row) row = {0};
    if (!amz_row_init(&row, cli->context->analyser->thermometer, position, record->value, error))
        return false;
    cli_clear_progress(cli);
    if (cli->json) {
        json_t *object =
            json_pack("{ss ss}", "measure", amz_measure_name(measure), "record", number);
        json_object_update_new(object, amz_row_json(&row));
        cli_print_json(cli, object);
    } else {
        printf("size %2d  %-11s  %6s  %s\n", size, amz_measure_name(measure), number, position);
    }
    job->matches++;
    return true;
}

static bool list_records(hunt *job, int size, GError **error)
{
    cgt_game before[AMZ_MEASURES];
    for (amz_measure measure = 0; measure < AMZ_MEASURES; measure++)
        before[measure] = job->records[measure].measure;
    bool ok = amz_find_records(job->search, &job->query, size, job->records, error);
    for (amz_measure measure = 0; ok && measure < AMZ_MEASURES; measure++)
        if (job->records[measure].measure != before[measure])
            ok = print_record(job, measure, size, error);
    return ok;
}

// ---- The command

static void show_progress(void *context, int size, double share_done)
{
    cli_progress(context, "searching size %d: %.0f%%", size, 100 * share_done);
}

static bool search_sizes(hunt *job, GError **error)
{
    cli_context *cli = job->listing.cli;
    bool records = cli_flag(cli, "records"), found = false;
    for (int size = amz_class_amazons(&job->class); size <= amz_class_max_size(&job->class);
         size++) {
        if (!(records ? list_records(job, size, error) : list_size(job, size, error))) {
            if (g_error_matches(*error, CGT_ERROR, CGT_ERROR_BUDGET))
                g_prefix_error(error, "searched every size below %d: ", size);
            return false;
        }
        if (!cli_flush(cli, error))
            return false;
        found |= job->matches > 0;
        if (found && !records && !cli_flag(cli, "all"))
            break;
    }
    g_autofree char *class = cli_class_text(&job->class);
    cli_clear_progress(cli);
    if (!found && cli_listing_is_text(&job->listing))
        printf("No such room in %s.\n", class);
    return cli_listing_finish(&job->listing, error);
}

static bool read_hunt(cli_context *cli, hunt *job, GError **error)
{
    if (!cli_open_listing(&job->listing, cli, error))
        return false;
    bool is_text = cli_listing_is_text(&job->listing);
    if (cli_flag(cli, "records") && !is_text && !cli->json)
        return cli_refuse(error, "--csv, --latex, --svg and --tikz cannot go with --records");
    job->limit = is_text ? DEFAULT_LIMIT : 0;
    if (!read_query(cli, &job->query, error) || !read_class(cli, &job->class, error))
        return false;
    const amz_class *class = &job->class;
    job->listing.table.position_width =
        MIN(amz_class_stride(class) * class->height - 1, WIDEST_COLUMN);
    job->listing.table.files = MIN(MAX(class->width, class->height), amz_class_max_size(class));
    return cli_integer(cli, "limit", 0, job->listing.sheet ? CLI_LARGEST_SHEET : G_MAXINT,
                       &job->limit, error);
}

static bool find_rooms(cli_context *cli, hunt *job, GError **error)
{
    g_autoptr(amz_room_finder) search =
        amz_room_finder_new(&job->class, cli->context->analyser->evaluator, cli->threads);
    amz_room_finder_watch(search, show_progress, cli);
    job->search = search;
    return search_sizes(job, error);
}

static bool run(cli_context *cli, GError **error)
{
    hunt job = {0};
    bool ok = read_hunt(cli, &job, error) && find_rooms(cli, &job, error);
    cli_listing_clear(&job.listing);
    return ok;
}

const cli_command cli_search_command = {
    .name = "search",
    .operands = "",
    .summary = "find the smallest rooms with a given value or property",
    .description =
        "Goes through a class of rooms from the smallest up, and lists those of the first size "
        "that meet every condition, up to symmetry and colour swap. A room's size counts its "
        "squares, amazons included.\n"
        "For --zugzwang, each side moves if she can and otherwise passes, and a side's score is "
        "her moves less her opponent's.\n"
        "With --db, the class is the database's unless the options change it. With neither --db "
        "nor --frame, it ends at size 10.",
    .options =
        (const cli_option[]){
            {"value", "VALUE", "has this value"},
            {"nimber", "N", "is worth *N"},
            {"denominator", "D", "is a number with this denominator"},
            {"temperature", "T", "has this temperature"},
            {"options", "N", "the side with more canonical options has N"},
            {"defect", "K", "is a territory with K fewer moves than empty squares"},
            {"zugzwang", NULL,
             "is a zugzwang: moving first scores at least 2 less than moving second"},
            {"at-least", NULL,
             "let a larger nimber, denominator, temperature, count or defect match"},
            CLI_CLASS_OPTIONS,
            {"all", NULL, "go on to larger sizes after a find"},
            {"records", NULL, "list each size that sets a record in one of those five measures"},
            {"limit", "N",
             "list at most N rooms; 0 is all (default 20 in a plain table, else all)"},
            {"walls", NULL,
             "add each thermograph: its breakpoints in a table, or its plot on a sheet"},
            CLI_LISTING_OPTIONS,
            {0},
        },
    .examples =
        (const cli_example[]){
            {"search --value '*2'", "the smallest rooms worth *2"},
            {"search --denominator 64 --frame 6x3 --all", "every 64th within 6x3"},
            {"search --value '*2' --latex", "the same rooms drawn in a table, for a paper"},
            {"search --defect 2", "the smallest territories that waste two squares"},
            {"search --records --db strips.db", "the extremes of a database, size by size"},
            {0},
        },
    .shared = CLI_JSON | CLI_BUDGET | CLI_DATABASE,
    .run = run,
};
