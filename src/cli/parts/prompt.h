// Reads lines from a terminal; with libedit, it has editing, history and completion.
#pragma once

#include <glib.h>

typedef struct cli_prompt cli_prompt;

// Adds to `words` the strings that Tab may complete, after a dot or elsewhere.
typedef void (*cli_completer)(void *context, gboolean after_dot, GPtrArray *words);

cli_prompt *cli_prompt_new(cli_completer completer, void *context);
void cli_prompt_free(cli_prompt *prompt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cli_prompt, cli_prompt_free)

// A new string, without its line break: empty after Ctrl-C, and NULL at the end of the input.
char *cli_prompt_read(cli_prompt *prompt);
