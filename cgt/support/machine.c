#include "cgt/support/machine.h"

#include <glib.h>
#include <sched.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

// The address space that glibc's malloc reserves for each thread.
#define ARENA_BYTES ((size_t)64 << 20)

int cgt_usable_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return (int)g_get_num_processors();
}

static size_t lesser(size_t a, uint64_t b)
{
    return b < a ? (size_t)b : a;
}

typedef struct {
    size_t address_space, data; // ulimit -v and -d
} ulimits;

static ulimits read_ulimits(void)
{
    struct rlimit space = {.rlim_cur = RLIM_INFINITY}, data = space;
    getrlimit(RLIMIT_AS, &space);
    getrlimit(RLIMIT_DATA, &data);
    return (ulimits){lesser(SIZE_MAX, space.rlim_cur), lesser(SIZE_MAX, data.rlim_cur)};
}

size_t cgt_mapping_limit(void)
{
    ulimits limits = read_ulimits();
    return lesser(limits.address_space, limits.data);
}

size_t cgt_room_for_threads(size_t stack_bytes)
{
    ulimits limits = read_ulimits();
    return lesser(limits.address_space / 4 / (stack_bytes + ARENA_BYTES),
                  limits.data / 4 / stack_bytes);
}

// ---- Control groups

// A file that cannot be read has no lines.
static GStrv lines_of(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL), *text = NULL;
    return g_strsplit(g_file_get_contents(path, &text, NULL, NULL) ? text : "", "\n", -1);
}

// The number on the first line that starts with `key`. The word "max" is no limit.
static size_t limit_in_file(const char *folder, const char *name, const char *key)
{
    g_auto(GStrv) lines = lines_of(folder, name);
    for (char **line = lines; *line; line++) {
        guint64 bytes = 0;
        if (g_str_has_prefix(*line, key) &&
            g_ascii_string_to_unsigned(*line + strlen(key), 10, 1, SIZE_MAX, &bytes, NULL))
            return (size_t)bytes;
    }
    return SIZE_MAX;
}

static size_t limit_of_group(const char *folder, int version)
{
    // Past memory.high a process is not killed, but it is slowed almost to a halt.
    if (version == 2)
        return lesser(limit_in_file(folder, "memory.max", ""),
                      limit_in_file(folder, "memory.high", ""));
    // The second figure covers the ancestors that a container hides.
    return lesser(limit_in_file(folder, "memory.limit_in_bytes", ""),
                  limit_in_file(folder, "memory.stat", "hierarchical_memory_limit "));
}

static bool lists_memory(const char *controllers)
{
    g_auto(GStrv) names = g_strsplit(controllers, ",", -1);
    return g_strv_contains((const char *const *)names, "memory");
}

// A line of mountinfo reads "ID PARENT DEVICE TOP MOUNT-POINT ... - TYPE SOURCE OPTIONS", where TOP
// is the group that appears at the mount point.
static size_t limit_under_mount(const char *root, const char *mount, const char *group, int version)
{
    g_auto(GStrv) fields = g_strsplit(mount, " ", -1);
    guint count = g_strv_length(fields);
    if (count < 10 || !g_str_equal(fields[count - 3], version == 2 ? "cgroup2" : "cgroup") ||
        (version == 1 && !lists_memory(fields[count - 1])))
        return SIZE_MAX;
    g_autofree char *top = g_strcompress(fields[3]), *mount_point = g_strcompress(fields[4]);
    size_t length = g_str_equal(top, "/") ? 0 : strlen(top);
    if (strncmp(group, top, length) != 0 || (group[length] && group[length] != '/'))
        return SIZE_MAX;

    g_autofree char *below = g_strdup(group + length);
    for (size_t least = SIZE_MAX;;) {
        g_autofree char *folder = g_build_filename(root, mount_point, below, NULL);
        least = lesser(least, limit_of_group(folder, version));
        char *slash = strrchr(below, '/');
        if (!slash)
            return least;
        *slash = '\0';
    }
}

size_t cgt_control_group_limit(const char *root)
{
    g_auto(GStrv) memberships = lines_of(root, "proc/self/cgroup");
    g_auto(GStrv) mounts = lines_of(root, "proc/self/mountinfo");
    size_t least = SIZE_MAX;
    for (char **line = memberships; *line; line++) {
        // "ID:CONTROLLERS:GROUP". Version 2 lists no controllers.
        g_auto(GStrv) fields = g_strsplit(*line, ":", 3);
        if (g_strv_length(fields) < 3 || (*fields[1] && !lists_memory(fields[1])))
            continue;
        for (char **mount = mounts; *mount; mount++)
            least = lesser(least, limit_under_mount(root, *mount, fields[2], *fields[1] ? 1 : 2));
    }
    return least;
}

size_t cgt_usable_memory(void)
{
    uint64_t installed = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    // Stacks, libraries and the allocator's arenas take address space that is never charged.
    return lesser(lesser(cgt_control_group_limit("/"), installed), cgt_mapping_limit() / 2);
}
