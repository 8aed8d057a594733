// Threads with a stated stack. The system's default follows ulimit -s, and can be 128 KB.
#pragma once

#include "cgt/support/budget.h"

#include <pthread.h>

typedef void *(*cgt_thread_job)(void *argument);

// False if the system refuses the thread.
bool cgt_start_thread(pthread_t *thread, size_t stack_bytes, cgt_thread_job job, void *argument);

// A thread that shares its caller's work, beside `others` that are running. It gets
// CGT_DEFAULT_STACK, as the caller is promised to have, so it may recurse as deep as a new budget
// allows. False also if the system leaves no room for it: the job must then be done by fewer.
bool cgt_start_helper(const cgt_budget *budget, pthread_t *thread, size_t others,
                      cgt_thread_job job, void *argument);

// In bytes, or 0 if the system does not say.
size_t cgt_own_stack(void);
