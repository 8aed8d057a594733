#include "src/cli/parts/prompt.h"

#include <locale.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PROMPT "> "

#ifdef HAVE_LIBEDIT

#include <histedit.h>

enum { HISTORY_LINES = 1000 };

struct cli_prompt {
    EditLine *editor;
    History *history;
    char *history_file;
    cli_completer completer;
    void *context;
};

static char *prompt_text(EditLine *editor)
{
    (void)editor;
    return PROMPT;
}

// Extends the word before the cursor as far as its candidates agree.
static unsigned char complete(EditLine *editor, int key)
{
    (void)key;
    cli_prompt *prompt = NULL;
    el_get(editor, EL_CLIENTDATA, &prompt);
    const LineInfo *line = el_line(editor);
    const char *start = line->cursor;
    while (start > line->buffer && (g_ascii_isalnum(start[-1]) || start[-1] == '_'))
        start--;
    size_t typed = (size_t)(line->cursor - start);
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    prompt->completer(prompt->context, start > line->buffer && start[-1] == '.', words);

    g_autofree char *common = NULL;
    for (guint i = 0; i < words->len; i++) {
        const char *word = words->pdata[i];
        if (g_ascii_strncasecmp(word, start, typed) != 0)
            continue;
        common = common ? common : g_strdup(word);
        size_t same = 0;
        while (common[same] && common[same] == word[same])
            same++;
        common[same] = '\0';
    }
    if (!common || !*common || strlen(common) < typed)
        return CC_ERROR;
    el_deletestr(editor, (int)typed);
    el_insertstr(editor, common);
    return CC_REFRESH;
}

cli_prompt *cli_prompt_new(cli_completer completer, void *context)
{
    setlocale(LC_CTYPE, ""); // for typing ↑ and ±
    cli_prompt *prompt = g_new(cli_prompt, 1);
    *prompt = (cli_prompt){el_init("amazons", stdin, stdout, stderr), history_init(),
                           g_build_filename(g_get_user_data_dir(), "amazons", "history", NULL),
                           completer, context};
    HistEvent event;
    history(prompt->history, &event, H_SETSIZE, HISTORY_LINES);
    history(prompt->history, &event, H_SETUNIQUE, 1);
    history(prompt->history, &event, H_LOAD, prompt->history_file);
    el_set(prompt->editor, EL_HIST, history, prompt->history);
    el_set(prompt->editor, EL_EDITOR, "emacs");
    el_set(prompt->editor, EL_PROMPT, prompt_text);
    el_set(prompt->editor, EL_SIGNAL, 1);
    el_set(prompt->editor, EL_CLIENTDATA, prompt);
    el_set(prompt->editor, EL_ADDFN, "complete", "complete a name", complete);
    el_set(prompt->editor, EL_BIND, "^I", "complete", NULL);
    el_set(prompt->editor, EL_BIND, "^R", "em-inc-search-prev", NULL);
    el_set(prompt->editor, EL_BIND, "\033[3~", "ed-delete-next-char", NULL);
    el_source(prompt->editor, NULL);
    return prompt;
}

void cli_prompt_free(cli_prompt *prompt)
{
    el_end(prompt->editor);
    history_end(prompt->history);
    g_free(prompt->history_file);
    g_free(prompt);
}

// Saved line by line, so that a hang-up loses none. A home that cannot be written is no failure.
static void remember(cli_prompt *prompt, const char *line)
{
    HistEvent event;
    history(prompt->history, &event, H_ENTER, line);
    g_autofree char *folder = g_path_get_dirname(prompt->history_file);
    g_mkdir_with_parents(folder, 0700);
    history(prompt->history, &event, H_SAVE, prompt->history_file);
}

static char *read_line(cli_prompt *prompt)
{
    int count;
    char *line = g_strdup(el_gets(prompt->editor, &count));
    if (line && *g_strchomp(line))
        remember(prompt, line);
    return line;
}

#else

struct cli_prompt {
    char *buffer;
    size_t size;
};

cli_prompt *cli_prompt_new(cli_completer completer, void *context)
{
    (void)completer;
    (void)context;
    return g_new0(cli_prompt, 1);
}

void cli_prompt_free(cli_prompt *prompt)
{
    free(prompt->buffer);
    g_free(prompt);
}

static char *read_line(cli_prompt *prompt)
{
    fputs(PROMPT, stdout);
    fflush(stdout);
    clearerr(stdin);
    bool ok = getline(&prompt->buffer, &prompt->size, stdin) >= 0;
    return ok ? g_strchomp(g_strdup(prompt->buffer)) : NULL;
}

#endif

static volatile sig_atomic_t interrupted;

static void on_interrupt(int signal_number)
{
    (void)signal_number;
    interrupted = 1;
}

char *cli_prompt_read(cli_prompt *prompt)
{
    // With no SA_RESTART, Ctrl-C breaks off the wait.
    struct sigaction earlier;
    interrupted = 0;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt}, &earlier);
    char *line = read_line(prompt);
    sigaction(SIGINT, &earlier, NULL);
    if (!line)
        putchar('\n');
    return !line && interrupted ? g_strdup("") : line;
}
