// What the frame's own files share. Commands need only cli.h.
#pragma once

#include "src/cli/frame/cli.h"

#include <stdio.h>

struct cli_frame {
    GHashTable *options; // name to value, both the program's own strings
    bool wants_help;

    amz_read_options reading;
    amz_board start;
    int ply, game; // or CLI_NOT_GIVEN
    bool side_given;
    cgt_side side;

    size_t stack; // of the thread that runs the command, in bytes
    bool many;    // going through lines or games
    size_t game_number;
    const char *title; // of the input being answered, if it holds text that was passed over

    int64_t clock_started, progress_drawn;
    bool progress_on_terminal, progress_showing;
};

// ---- options.c

typedef struct {
    cli_shared group;
    cli_option option;
} cli_shared_option;

// Ends with {0}.
extern const cli_shared_option cli_shared_options[];

// The command's own options and then its shared ones, as pointers to cli_option.
GPtrArray *cli_options_of(const cli_command *command);

// Sorts the words after the command's name into options and operands.
bool cli_parse_words(cli_context *cli, char **words, GError **error);

// ---- settings.c

// Fills in the context from the shared options.
bool cli_apply_settings(cli_context *cli, GError **error);

// ---- suggest.c

// The name that `typed` is most likely a slip for, or NULL. `names` holds strings.
const char *cli_nearest(const char *typed, const GPtrArray *names);

// ---- context.c

void cli_close_context(cli_context *cli);

// ---- source.c

// The games of an operand. `label`, which the caller frees, is what messages about it start with.
amz_reader *cli_open_source(cli_context *cli, const char *operand, char **label, GError **error);

// Reads "-" or a file, after checking its size. Close it with cli_close_file().
FILE *cli_open_file(cli_context *cli, const char *path, GError **error);
void cli_close_file(FILE *file);

// Sets CGT_ERROR_FILE from errno, and returns false.
bool cli_file_error(GError **error, const char *verb, const char *path);

// ---- help.c, manual.c and completion.c

extern const char cli_about[], cli_about_inputs[];

void cli_print_overview(const char *group);
void cli_print_help(const cli_command *command);
void cli_print_manual(void);
void cli_print_completion(void);

// The command that the words start with, and how many of them name it. NULL, with no error, if
// the first word only names a group of commands and help is all that follows.
const cli_command *cli_find_command(char **words, size_t *used, GError **error);
