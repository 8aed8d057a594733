#include "src/cli/commands/commands.h"

#include "regions/database/database.h"
#include "src/cli/parts/rooms.h"
#include "src/cli/parts/shards.h"
#include "src/report/escape.h"

#include <inttypes.h>
#include <string.h>

static const char *the_file(const cli_context *cli, GError **error)
{
    if (cli->operand_count == 1)
        return cli->operands[0];
    cli_refuse(error, "%s takes one file, as in: amazons %s rooms.db", cli->command->name,
               cli->command->name);
    return NULL;
}

static amz_database *open_the_file(const cli_context *cli, GError **error)
{
    const char *path = the_file(cli, error);
    return path ? amz_database_open(path, cli->context->store, error) : NULL;
}

// ---- Describing a file

static int64_t count_rooms(const amz_database_info *info)
{
    int64_t rooms = 0;
    for (int empty = 0; empty < amz_class_layers(&info->class); empty++)
        rooms += info->layers[empty].rooms;
    return rooms;
}

static int count_complete_layers(const amz_database_info *info)
{
    int complete = 0;
    for (int empty = 0; empty < amz_class_layers(&info->class); empty++)
        complete += amz_layer_is_complete(&info->layers[empty]);
    return complete;
}

static json_t *info_json(const amz_database_info *info)
{
    const amz_class *class = &info->class;
    json_t *layers = json_array();
    for (int empty = 0; empty < amz_class_layers(class); empty++) {
        const amz_layer *layer = &info->layers[empty];
        json_array_append_new(layers, json_pack("{si si sI sb}", "empty", empty, "size",
                                                empty + amz_class_amazons(class), "rooms",
                                                (json_int_t)layer->rooms, "complete",
                                                amz_layer_is_complete(layer)));
    }
    return json_pack("{si s[ii] s[ii] si si si sb sI sI so}", "format", AMZ_DATABASE_VERSION,
                     "frame", class->width, class->height, "amazons", class->amazons[AMZ_BLACK],
                     class->amazons[AMZ_WHITE], "max_size", class->max_size, "shard",
                     info->shard.index, "shards", info->shard.count, "complete",
                     count_complete_layers(info) == amz_class_layers(class), "rooms",
                     (json_int_t)count_rooms(info), "games", (json_int_t)info->games, "layers",
                     layers);
}

static void print_layers(const amz_database_info *info)
{
    printf("format %d\nlayer  size      shapes       rooms\n", AMZ_DATABASE_VERSION);
    for (int empty = 0; empty < amz_class_layers(&info->class); empty++) {
        const amz_layer *layer = &info->layers[empty];
        printf("%5d  %4d  %10" PRId64 "  %10" PRId64, empty,
               empty + amz_class_amazons(&info->class), layer->shapes_done, layer->rooms);
        if (!layer->planned)
            fputs("  not built", stdout);
        else if (!amz_layer_is_complete(layer))
            printf("  %" PRId64 " shapes to go", layer->shapes - layer->shapes_done);
        putchar('\n');
    }
}

static void print_summary(cli_context *cli, const amz_database_info *info)
{
    if (cli->json) {
        cli_print_json(cli, info_json(info));
        return;
    }
    g_autofree char *path = amz_escape_terminal(cli->operands[0]);
    g_autofree char *class = cli_class_text(&info->class);
    cli_clear_progress(cli);
    printf("%s: %s", path, class);
    if (info->shard.count > 1)
        printf(", shard %d/%d", info->shard.index, info->shard.count);
    printf("\n%" PRId64 " rooms, %" PRId64 " games, %d of %d layers complete\n", count_rooms(info),
           info->games, count_complete_layers(info), amz_class_layers(&info->class));
}

static bool run_info(cli_context *cli, GError **error)
{
    g_autoptr(amz_database) database = open_the_file(cli, error);
    if (!database)
        return false;
    print_summary(cli, amz_database_describe(database));
    if (!cli->json)
        print_layers(amz_database_describe(database));
    return true;
}

// ---- Reading every room

typedef struct {
    cli_context *cli;
    cli_listing *listing; // NULL to print nothing
    int64_t done, total;
} scan;

static bool scan_room(void *context, const amz_stored_room *room, GError **error)
{
    scan *job = context;
    if (++job->done % 4096 == 0)
        cli_progress(job->cli, "read %" PRId64 " of %" PRId64 " rooms", job->done, job->total);
    return !job->listing || cli_list_room(job->listing, room->position, room->value, error);
}

static bool run_check(cli_context *cli, GError **error)
{
    g_autoptr(amz_database) database = open_the_file(cli, error);
    if (!database)
        return false;
    scan job = {cli, .total = count_rooms(amz_database_describe(database))};
    if (!amz_database_check_pages(database, error) ||
        !amz_database_each_room(database, scan_room, &job, error))
        return false;
    print_summary(cli, amz_database_describe(database));
    if (!cli->json)
        puts("Every checksum holds.");
    return true;
}

static bool run_export(cli_context *cli, GError **error)
{
    g_autoptr(amz_database) database = open_the_file(cli, error);
    if (!database)
        return false;
    g_auto(cli_listing) listing = cli_listing_new(cli, (amz_table){.format = AMZ_TABLE_CSV});
    scan job = {cli, &listing, .total = count_rooms(amz_database_describe(database))};
    return amz_database_each_room(database, scan_room, &job, error) &&
           cli_listing_finish(&listing, error);
}

// ---- Writing

typedef struct {
    cli_context *cli;
    const amz_build_plan *plan; // NULL for a merge
    bool has_committed;
} writing;

static void show_progress(void *context, const amz_build_progress *progress)
{
    writing *job = context;
    job->has_committed = true;
    double left = progress->seconds_left;
    const char *unit = left < 100 ? "s" : left < 6000 ? "min" : "h";
    cli_progress(job->cli, "layer %d: %" PRId64 " rooms added, about %.0f%% done, %.0f %s left",
                 progress->layer, progress->rooms, 100 * progress->share_done,
                 left / (left < 100    ? 1
                         : left < 6000 ? 60
                                       : 3600),
                 unit);
}

static bool write_once(writing *job, GError **error)
{
    cli_context *cli = job->cli;
    amz_builder builder = {cli->context->analyser->evaluator, cli->threads, show_progress, job};
    if (job->plan)
        return amz_database_build(cli->operands[0], job->plan, &builder, error);
    return amz_database_merge(cli->operands[0], (const char *const *)cli->operands + 1,
                              cli->operand_count - 1, &builder, error);
}

// When memory runs out, it forgets every value and resumes from the file, for as long as that
// helps.
static bool write_file(cli_context *cli, const amz_build_plan *plan, GError **error)
{
    bool has_committed = false;
    for (;;) {
        writing job = {cli, plan, false};
        g_autoptr(GError) failure = NULL;
        cgt_scope scope = cgt_enter(cli->context->limit);
        bool ok = write_once(&job, &failure);
        cgt_stop stop = cgt_leave(scope);
        if (ok)
            break;
        has_committed |= job.has_committed;
        bool stopped = failure->code == CGT_ERROR_BUDGET;
        if (stopped && job.has_committed && stop == CGT_OUT_OF_MEMORY) {
            if (!cli_forget(cli, error))
                return false;
            continue;
        }
        bool can_resume = stopped || (has_committed && !strstr(failure->message, "is damaged"));
        g_set_error(error, CGT_ERROR, failure->code, "%s%s", failure->message,
                    can_resume ? "; what was committed is kept, and the same command resumes" : "");
        return false;
    }
    g_autoptr(amz_database) database =
        amz_database_open(cli->operands[0], cli->context->store, error);
    if (database)
        print_summary(cli, amz_database_describe(database));
    return database;
}

// With no class in the options, the file's own is resumed.
static bool read_plan(const cli_context *cli, const char *path, amz_build_plan *plan,
                      GError **error)
{
    *plan = (amz_build_plan){amz_default_class(), {0, 1}, AMZ_ALL_LAYERS, cli_text(cli, "db")};
    if (!cli_text(cli, "frame") && !cli_text(cli, "max-size")) {
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            return cli_refuse(error, "a new database needs --frame or --max-size, as in: "
                                     "amazons db build --frame 6x3 rooms.db");
        g_autoptr(amz_database) database = amz_database_open(path, cli->context->store, error);
        if (!database)
            return false;
        plan->class = amz_database_describe(database)->class;
        plan->shard = amz_database_describe(database)->shard;
    }
    return cli_read_class(cli, &plan->class, error) && cli_read_shard(cli, &plan->shard, error) &&
           cli_integer(cli, "layer", 0, AMZ_ROOM_BITS - 1, &plan->layer, error);
}

static bool run_build(cli_context *cli, GError **error)
{
    const char *path = the_file(cli, error);
    amz_build_plan plan;
    if (!path || !read_plan(cli, path, &plan, error))
        return false;
    if (plan.has_source && amz_same_file(path, cli_text(cli, "db")))
        return cli_refuse(error, "a build uses its own file anyway: leave out --db");
    return cli_share_memory(cli, plan.shard, error) && write_file(cli, &plan, error);
}

static bool run_merge(cli_context *cli, GError **error)
{
    if (cli->operand_count < 2)
        return cli_refuse(error, "db merge takes the merged file, and then the shards");
    return write_file(cli, NULL, error);
}

const cli_command cli_db_build_command = {
    .name = "db build",
    .operands = "FILE",
    .summary = "value every room of a class into a database",
    .description =
        "Values every connected room that fits the frame and holds the given amazons, and stores "
        "them in an SQLite file, which --db then gives to any command.\n"
        "Work is committed about once a second. After Ctrl-C, a crash or a full disk, the same "
        "command resumes. A larger --max-size extends a finished file.\n"
        "To spread a build over machines, build each layer in shards, with --db naming the "
        "layers merged so far, and join them with db merge. A shard whose --threads is a part of "
        "the cores takes that part of the default memory.",
    .options =
        (const cli_option[]){
            CLI_CLASS_OPTIONS,
            {"layer", "K", "only the rooms with K empty squares"},
            {"shard", "R/M", "only part R of M, counting from 0"},
            {0},
        },
    .examples =
        (const cli_example[]){
            {"db build --frame 11x2 --amazons 1,1 strips.db", "every strip up to length 11"},
            {"db build --max-size 8 --amazons 2,1 small.db", "every shape of up to 8 squares"},
            {"db build --frame 6x3 --layer 9 --shard 0/4 --db all.db part0.db",
             "a quarter of one layer"},
            {0},
        },
    .shared = CLI_JSON | CLI_BUDGET | CLI_DATABASE,
    .run = run_build,
};

const cli_command cli_db_merge_command = {
    .name = "db merge",
    .operands = "FILE SHARD...",
    .summary = "join the shards of a database",
    .description = "Adds the shards' layers to FILE, making it if need be. It refuses, and writes "
                   "nothing, if a shard is missing or incomplete. The result has the same contents "
                   "as a single build.",
    .examples =
        (const cli_example[]){
            {"db merge all.db part0.db part1.db part2.db part3.db", "add four shards to all.db"},
            {0},
        },
    .shared = CLI_JSON | CLI_BUDGET,
    .run = run_merge,
};

const cli_command cli_db_info_command = {
    .name = "db info",
    .operands = "FILE",
    .summary = "say what a database holds",
    .description = "Gives the class of a database and the state of each layer.",
    .examples = (const cli_example[]){{"db info strips.db", "see how far a build has got"}, {0}},
    .shared = CLI_JSON,
    .run = run_info,
};

const cli_command cli_db_check_command = {
    .name = "db check",
    .operands = "FILE",
    .summary = "check a database for damage",
    .description = "Reads every room and every value, and compares them with their checksums and "
                   "with each layer's totals. A damaged file gives status 2.",
    .examples = (const cli_example[]){{"db check strips.db", "check a file after copying it"}, {0}},
    .shared = CLI_JSON | CLI_BUDGET,
    .run = run_check,
};

const cli_command cli_db_export_command = {
    .name = "db export",
    .operands = "FILE",
    .summary = "write a database's rooms as CSV",
    .description = "Writes each room's position, size, value, mean, temperature and stops to "
                   "standard output, smallest first. A value of more than 10,000 characters is "
                   "left empty.",
    .examples = (const cli_example[]){{"db export strips.db", "every room, as CSV"}, {0}},
    .shared = CLI_JSON | CLI_BUDGET,
    .run = run_export,
};
