// How much of the machine this process may use.
#pragma once

#include <stddef.h>

// A batch scheduler may allow fewer cores than the machine has.
int cgt_usable_cores(void);

// In bytes: the least that the machine, the process's control groups and ulimit allow.
size_t cgt_usable_memory(void);

// The lesser of ulimit -v and ulimit -d, in bytes, and vast if neither is set. Both count pages
// that are never touched, such as most of a thread's stack.
size_t cgt_mapping_limit(void);

// How many more threads fit in a quarter of what ulimit allows.
size_t cgt_room_for_threads(size_t stack_bytes);

// The least memory limit of the process's control group and its ancestors, or SIZE_MAX. `root` is
// the folder that holds proc/ and the groups' mount points.
size_t cgt_control_group_limit(const char *root);
