// The limits that the machine sets, and the stacks of helper threads.
#include "tests/support/databases.h"

#include "cgt/support/budget.h"
#include "cgt/support/machine.h"
#include "cgt/support/thread.h"

#define V2_MOUNT "30 24 0:26 / /cg rw,nosuid shared:4 - cgroup2 cgroup2 rw,nsdelegate\n"

// Writes a file of the mock system in the scratch folder.
static void put(const char *path, const char *text)
{
    g_autofree char *folder = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(folder, 0700), 0);
    assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static void test_every_ancestor_limits_a_version_2_group(void **state)
{
    (void)state;
    assert_int_equal(cgt_control_group_limit("."), SIZE_MAX);
    put("proc/self/mountinfo", "22 1 8:1 / / rw - ext4 /dev/sda1 rw\n" V2_MOUNT);
    put("proc/self/cgroup", "0::/slurm/job:7/step\n");
    put("cg/slurm/job:7/step/memory.max", "max\n");
    put("cg/slurm/job:8/memory.max", "1\n");
    assert_int_equal(cgt_control_group_limit("."), SIZE_MAX);

    static const char *const files[] = {"cg/slurm/job:7/memory.max", "cg/memory.max",
                                        "cg/slurm/job:7/step/memory.max", "cg/slurm/memory.high"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        size_t bytes = (size_t)64 << 30 >> i;
        g_autofree char *text = g_strdup_printf("%zu\n", bytes);
        put(files[i], text);
        assert_int_equal(cgt_control_group_limit("."), bytes);
    }
}

static void test_only_the_memory_controller_of_version_1_counts(void **state)
{
    (void)state;
    put("proc/self/mountinfo",
        V2_MOUNT "31 24 0:27 / /cpu rw - cgroup cgroup rw,cpu\n"
                 "32 24 0:28 / /my\\040groups rw - cgroup cgroup rw,blkio,memory\n");
    put("proc/self/cgroup", "5:cpu:/other\n4:blkio,memory:/job/step\n0::/\n");
    put("cpu/job/memory.limit_in_bytes", "1\n");
    put("my groups/other/memory.limit_in_bytes", "2\n");
    put("my groups/job/step/memory.limit_in_bytes", "9223372036854771712\n");
    put("my groups/job/memory.limit_in_bytes", "5000\n");
    assert_int_equal(cgt_control_group_limit("."), 5000);
}

static void test_a_container_sees_part_of_the_tree(void **state)
{
    (void)state;
    put("proc/self/mountinfo", "32 24 0:28 /pod/box /cg ro - cgroup cgroup rw,memory\n");
    put("proc/self/cgroup", "4:memory:/pod/box/inner\n");
    put("cg/memory.limit_in_bytes", "9000\n");
    assert_int_equal(cgt_control_group_limit("."), 9000);
    put("cg/inner/memory.limit_in_bytes", "8000\n");
    assert_int_equal(cgt_control_group_limit("."), 8000);
    put("cg/memory.stat", "cache 1\nhierarchical_memory_limit 7000\n");
    assert_int_equal(cgt_control_group_limit("."), 7000);
    put("proc/self/cgroup", "4:memory:/pod/box2\n");
    assert_int_equal(cgt_control_group_limit("."), SIZE_MAX);
}

static void *read_stack_size(void *bytes)
{
    pthread_attr_t attributes;
    if (pthread_getattr_np(pthread_self(), &attributes) == 0) {
        pthread_attr_getstacksize(&attributes, bytes);
        pthread_attr_destroy(&attributes);
    }
    return NULL;
}

static void test_a_helper_has_its_stack_whatever_the_default(void **state)
{
    (void)state;
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, 128 << 10);
    assert_int_equal(pthread_setattr_default_np(&small), 0);
    pthread_attr_destroy(&small);

    pthread_t thread;
    size_t bytes = 0;
    cgt_budget *budget = cgt_budget_new(0);
    assert_true(cgt_start_helper(budget, &thread, 0, read_stack_size, &bytes));
    pthread_join(thread, NULL);
    cgt_budget_free(budget);
    assert_true(bytes >= CGT_DEFAULT_STACK);
}

static void test_the_command_keeps_within_ulimit(void **state)
{
    (void)state;
    if (!runs_under_ulimit())
        skip();
    // So many threads would take all that is allowed.
    static const char *const cases[][2] = {{"-d 65536", "memory limit of 16.0"},
                                           {"-v 327680", "memory limit of 80.0"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(run_result) result =
            run_here("ulimit %s; amazons value 'x.....|......|......|......|.....o' --threads 64",
                     cases[i][0]);
        assert_contains(result->err, cases[i][1]);
        assert_int_equal(result->status, 3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_every_ancestor_limits_a_version_2_group),
        SCRATCH_TEST(test_only_the_memory_controller_of_version_1_counts),
        SCRATCH_TEST(test_a_container_sees_part_of_the_tree),
        cmocka_unit_test(test_a_helper_has_its_stack_whatever_the_default),
        SCRATCH_TEST(test_the_command_keeps_within_ulimit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
