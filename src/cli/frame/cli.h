// The frame that every command runs in. A command is one file that defines a cli_command, named
// in commands.h and commands.c. It writes to stdout with stdio, and returns failures as a GError,
// which the frame prints as one line and turns into the exit status.
#pragma once

#include "src/api/context.h"
#include "src/formats/reader.h"

#include <jansson.h>

typedef struct cli_context cli_context;

typedef enum {
    CLI_ANSWERED = 0,
    CLI_CLAIM_FAILED = 1,
    CLI_BAD_INPUT = 2,
    CLI_OUT_OF_BUDGET = 3,
} cli_status;

// The groups of shared options that a command takes.
typedef enum {
    CLI_JSON = 1 << 0,        // --json
    CLI_BATCH = 1 << 1,       // --batch, which implies --json
    CLI_RECORDS = 1 << 2,     // --to-move, --ply, --game, --format, --start, --play
    CLI_BUDGET = 1 << 3,      // --time, --nodes, --memory, --threads
    CLI_DATABASE = 1 << 4,    // --db
    CLI_EXACT_LIMIT = 1 << 5, // --exact-limit
    CLI_ALL_SHARED = (1 << 6) - 1,
} cli_shared;

typedef struct {
    const char *name;  // without the dashes: "svg"
    const char *value; // "FILE", "N", or the only choices as "text|csv"; NULL for a flag
    const char *help;  // lower case, no full stop
} cli_option;

typedef struct {
    const char *words; // after "amazons ", quoted for the shell
    const char *help;  // lower case, no full stop
} cli_example;

// --help, the man page and the bash completion are all written from this.
typedef struct {
    const char *name;            // "value"; two words, as in "db build", make a subcommand
    const char *operands;        // "INPUT...", or "" for none
    const char *summary;         // one short line, lower case, no full stop
    const char *description;     // plain sentences, wrapped by the frame; "\n" ends a paragraph
    const cli_option *options;   // ends with {0}; may be NULL
    const cli_example *examples; // ends with {0}
    unsigned shared;             // of cli_shared
    double default_seconds;      // for --time; 0 is no limit
    bool shows_title;            // its text does, so the frame need not
    bool (*run)(cli_context *cli, GError **error);
} cli_command;

#define CLI_NOT_GIVEN (-1)

struct cli_context {
    const cli_command *command;
    char **operands; // ends with NULL
    size_t operand_count;

    bool json, batch;
    bool colour;     // stdout is a terminal and NO_COLOR is not set
    double seconds;  // --time or the command's default; 0 is no limit
    uint64_t nodes;  // --nodes, or 0
    size_t memory;   // --memory, or 0
    int threads;     // at least 1
    int exact_limit; // or CLI_NOT_GIVEN

    // Every answer comes from here. It is prepared before the command runs, but a call may replace
    // its store and analyser, so keep no copy of those across one.
    amazons_context *context;

    // A command sets this if headings between games would spoil what it writes.
    bool no_headings;

    // The exit status if `run` returns true. A command may raise it.
    cli_status status;

    struct cli_frame *frame;
};

// ---- Options, the command's own or shared, by name

bool cli_flag(const cli_context *cli, const char *name);

// NULL if it was not given; the last if it was given twice. Choices are already checked.
const char *cli_text(const cli_context *cli, const char *name);

// Leaves `value` alone if the option was not given.
bool cli_integer(const cli_context *cli, const char *name, int min, int max, int *value,
                 GError **error);

// For an operand. `what` names it in the message.
bool cli_parse_integer(const char *what, const char *text, int min, int max, int *value,
                       GError **error);

cli_status cli_status_of(const GError *error);

// Sets CGT_ERROR_INPUT and returns false.
bool cli_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

// ---- Inputs

// One question: a position, or several to be played side by side.
typedef struct {
    const amz_position *position; // its side to move is from --to-move, the line or the record
    const amz_game *record;       // a sum or a bare position has no moves
    size_t ply;                   // how many of the record's moves lead to the position
    size_t game;                  // from 1 while going through a file of many games, else 0
} cli_input;

typedef bool (*cli_input_handler)(cli_context *cli, const cli_input *input, void *data,
                                  GError **error);

// Calls `handler` once for the sum of the operands, or for each line under --batch, or for each
// game of a lone file of many, with the clock started anew each time. Among many, the frame prints
// a heading for each game (in JSON, a "game" field), reports a failure, raises cli->status and
// goes on. With no operand it reads standard input, unless that is a terminal.
bool cli_each_input(cli_context *cli, cli_input_handler handler, void *data, GError **error);

// Whether an operand is "-", names a file or reads as a position or record.
bool cli_is_input(const cli_context *cli, const char *operand);

// The position that one operand gives, after --game and --ply. The caller frees it.
amz_position *cli_read_position(cli_context *cli, const char *operand, GError **error);

// A whole file, or standard input for "-", of at most AMZ_MAX_INPUT bytes, with a NUL after it.
char *cli_read_file(cli_context *cli, const char *path, size_t *length, GError **error);

// ---- Time, memory and Ctrl-C

// Gives the context --time and --nodes from now, forgets an earlier Ctrl-C, and makes the next one
// cancel its work. The frame does this before `run`, and before each input.
void cli_start_clock(cli_context *cli);

// Gives Ctrl-C back its earlier meaning, for waiting on the user.
void cli_stop_clock(cli_context *cli);
bool cli_interrupted(const cli_context *cli);

// Replaces the context by a new one, under the settings as they now stand.
bool cli_open_context(cli_context *cli, GError **error);

// Makes the context forget all that it has worked out, to get the memory back.
bool cli_forget(cli_context *cli, GError **error);

// The value of a position, with progress on a terminal. The handle lasts until the context's next
// call, or for as long as it has a holder.
cgt_game cli_value(cli_context *cli, const amz_position *position, GError **error);

// ---- Output

// Writes one line, and takes over the reference.
void cli_print_json(cli_context *cli, json_t *object);

// Writes all of the file or none of it. "-" is standard output.
bool cli_write_file(cli_context *cli, const char *path, const char *text, GError **error);

// False, with an error, once standard output cannot be written. Long listings poll it.
bool cli_flush(cli_context *cli, GError **error);

// "amazons: ..." on stderr, with control characters made harmless.
void cli_warn(cli_context *cli, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Redraws one line on stderr, if that is a terminal: at most ten times a second, and not in the
// clock's first half second. Clear it before writing to stdout with stdio.
void cli_progress(cli_context *cli, const char *format, ...) G_GNUC_PRINTF(2, 3);
void cli_clear_progress(cli_context *cli);

// While on, the frame itself shows what the context reports.
void cli_watch(cli_context *cli, bool on);
