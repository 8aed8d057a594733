#include "tests/support/run.h"

#include <ftw.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

void run_result_free(run_result *result)
{
    g_free(result->out);
    g_free(result->err);
    g_free(result);
}

// A file with no name, ready to be read from its start.
static int file_holding(const char *text)
{
    g_autofree char *path = NULL;
    int descriptor = g_file_open_tmp("amazons-test-XXXXXX", &path, NULL);
    assert_true(descriptor >= 0);
    g_unlink(path);
    assert_int_equal(pwrite(descriptor, text, strlen(text), 0), strlen(text));
    return descriptor;
}

static char *text_of(int descriptor)
{
    size_t length = (size_t)lseek(descriptor, 0, SEEK_END);
    char *text = g_malloc0(length + 1);
    assert_int_equal(pread(descriptor, text, length, 0), length);
    close(descriptor);
    return text;
}

static const char *program(void)
{
    const char *path = g_getenv("AMAZONS");
    if (!path)
        fail_msg("set AMAZONS to the full path of the built command");
    return path;
}

static run_result *run(const char *input, char **words, char **environment)
{
    int in = file_holding(input ? input : ""), out = file_holding(""), err = file_holding("");
    g_autoptr(GError) error = NULL;
    GPid child = 0;
    if (!g_spawn_async_with_fds(g_getenv("SOURCE_DIR"), words, environment,
                                G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &child, in, out, err,
                                &error))
        fail_msg("%s", error->message);
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    close(in);

    run_result *result = g_new(run_result, 1);
    result->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    result->out = text_of(out);
    result->err = text_of(err);
    return result;
}

run_result *run_amazons(const char *input, const char *const *words)
{
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    g_ptr_array_add(all, (void *)program());
    for (; *words; words++)
        g_ptr_array_add(all, (void *)*words);
    g_ptr_array_add(all, NULL);
    return run(input, (char **)all->pdata, NULL);
}

run_result *run_shell(const char *input, const char *script)
{
    g_autofree char *folder = g_path_get_dirname(program());
    g_autofree char *path = g_strconcat(folder, ":", g_getenv("PATH"), NULL);
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "PATH", path, true);
    return run(input, (char *[]){"/bin/sh", "-c", (char *)script, NULL}, environment);
}

bool runs_under_ulimit(void)
{
    g_autoptr(run_result) result = run_shell(NULL, "ulimit -v 4000000; amazons --version");
    return result->status == 0;
}

json_t *run_json(const run_result *result, size_t index)
{
    g_auto(GStrv) lines = g_strsplit(result->out, "\n", -1);
    json_t *object = index < g_strv_length(lines) ? json_loads(lines[index], 0, NULL) : NULL;
    if (!object)
        fail_msg("line %zu is not JSON in:\n%s%s", index, result->out, result->err);
    return object;
}

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("\"%s\" is not in:\n%s", part, text);
}

void assert_refused(const run_result *result, const char *part)
{
    assert_contains(result->err, part);
    assert_int_equal(result->status, 2);
    assert_string_equal(result->out, "");
    assert_int_equal(strcspn(result->err, "\n") + 1, strlen(result->err));
}

char *scratch_new(void)
{
    char *folder = g_dir_make_tmp("amazons-test-XXXXXX", NULL);
    assert_non_null(folder);
    return folder;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place)
{
    (void)facts, (void)kind, (void)place;
    return g_remove(path);
}

void scratch_remove(char *folder)
{
    assert_int_equal(nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS), 0);
    g_free(folder);
}
