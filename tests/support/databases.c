#include "tests/support/databases.h"

#include <sqlite3.h>
#include <unistd.h>

int enter_scratch(void **state)
{
    *state = scratch_new();
    return chdir(*state);
}

int leave_scratch(void **state)
{
    scratch_remove(*state);
    return chdir("/");
}

run_result *run_here(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *folder = g_get_current_dir(), *quoted = g_shell_quote(folder);
    g_autofree char *script = g_strdup_printf("set -e; cd %s; %s", quoted, line);
    return run_shell(NULL, script);
}

void assert_succeeded(run_result *result)
{
    if (result->status != 0)
        fail_msg("status %d:\n%s%s", result->status, result->out, result->err);
    run_result_free(result);
}

void assert_refusal(const char *part, run_result *result)
{
    assert_refused(result, part);
    run_result_free(result);
}

bool has_gnu_parallel(void)
{
    g_autoptr(run_result) found = run_here("parallel --version | grep -q 'GNU parallel'");
    return found->status == 0;
}

static int compare_lengths(void *context, int a_length, const void *a, int b_length, const void *b)
{
    (void)context, (void)a, (void)b;
    return a_length - b_length;
}

static void give_zero(sqlite3_context *context, int count, sqlite3_value **values)
{
    (void)count, (void)values;
    sqlite3_result_int(context, 0);
}

static void execute(const char *path, const char *sql, sqlite3_callback on_row, void *context)
{
    sqlite3 *file = NULL;
    assert_int_equal(sqlite3_open(path, &file), SQLITE_OK);
    sqlite3_create_collation(file, "uint", SQLITE_UTF8, NULL, compare_lengths);
    sqlite3_create_function(file, "own", 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, NULL, give_zero,
                            NULL, NULL);
    sqlite3_create_function(file, "lower", 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, NULL, give_zero,
                            NULL, NULL);
    if (sqlite3_exec(file, sql, on_row, context, NULL) != SQLITE_OK)
        fail_msg("%s: %s", path, sqlite3_errmsg(file));
    sqlite3_close(file);
}

void run_sql(const char *path, const char *sql)
{
    execute(path, sql, NULL, NULL);
}

static int append_line(void *context, int count, char **values, char **names)
{
    (void)count, (void)names;
    g_string_append_printf(context, "%s;\n", values[0]);
    return 0;
}

char *dump_database(const char *path)
{
    GString *dump = g_string_new(NULL);
    g_autoptr(GString) selects = g_string_new(NULL);
    execute(path,
            "SELECT 'PRAGMA application_id = ' || application_id FROM pragma_application_id;"
            "SELECT 'PRAGMA user_version = ' || user_version FROM pragma_user_version;"
            "SELECT sql FROM sqlite_master",
            append_line, dump);
    execute(path,
            "SELECT 'SELECT ''INSERT INTO ' || name || ' VALUES ('' || ' ||"
            " (SELECT group_concat('quote(' || c.name || ')', ' || '','' || ')"
            " FROM pragma_table_info(t.name) c) || ' || '')'' FROM ' || name"
            " FROM sqlite_master t WHERE type = 'table'",
            append_line, selects);
    execute(path, selects->str, append_line, dump);
    return g_string_free(dump, false);
}

void assert_same_contents(const char *a, const char *b)
{
    g_autofree char *first = dump_database(a), *second = dump_database(b);
    assert_contains(first, "INSERT INTO placements");
    if (!g_str_equal(first, second))
        fail_msg("%s and %s differ", a, b);
}
