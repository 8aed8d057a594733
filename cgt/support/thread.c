#include "cgt/support/thread.h"

#include "cgt/support/machine.h"

bool cgt_start_thread(pthread_t *thread, size_t stack_bytes, cgt_thread_job job, void *argument)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    bool started = pthread_attr_setstacksize(&attributes, stack_bytes) == 0 &&
                   pthread_create(thread, &attributes, job, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

bool cgt_start_helper(const cgt_budget *budget, pthread_t *thread, size_t others,
                      cgt_thread_job job, void *argument)
{
    // Threads that used up the address space would make the next allocation fail.
    return others < cgt_room_for_threads(CGT_DEFAULT_STACK) &&
           cgt_budget_can_take(budget, 2 * CGT_DEFAULT_STACK) &&
           cgt_start_thread(thread, CGT_DEFAULT_STACK, job, argument);
}

size_t cgt_own_stack(void)
{
    pthread_attr_t attributes;
    size_t bytes = 0;
    if (pthread_getattr_np(pthread_self(), &attributes) == 0) {
        pthread_attr_getstacksize(&attributes, &bytes);
        pthread_attr_destroy(&attributes);
    }
    return bytes;
}
