// For tests of databases and other files. Each test works in a scratch folder of its own.
#pragma once

#include "tests/support/run.h"

int enter_scratch(void **state);
int leave_scratch(void **state);
#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave_scratch)

// Runs a line of sh in the scratch folder. The second form also expects status 0.
run_result *run_here(const char *format, ...) G_GNUC_PRINTF(1, 2);
#define SUCCEED(...) assert_succeeded(run_here(__VA_ARGS__))
#define REFUSE(part, ...) assert_refusal(part, run_here(__VA_ARGS__))

// Both free the result.
void assert_succeeded(run_result *result);
void assert_refusal(const char *part, run_result *result);

bool has_gnu_parallel(void);

// As a user's own program might, it has a collation uint, a function own() and its own lower().
void run_sql(const char *path, const char *sql);

// SQL that makes the same file again. The caller frees it with g_free().
char *dump_database(const char *path);
void assert_same_contents(const char *a, const char *b);
