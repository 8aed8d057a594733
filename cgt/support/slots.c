#include "cgt/support/slots.h"

#include "cgt/support/pages.h"

static size_t bytes_of(const cgt_slots *slots)
{
    return (slots->mask + 1) * sizeof *slots->words;
}

static cgt_slots *around(cgt_budget *budget, void *words, size_t count, cgt_slots *older)
{
    // On a cache line of its own, since every thread reads it all the time.
    cgt_slots *slots = cgt_budget_alloc(budget, sizeof *slots);
    slots->mask = count - 1;
    slots->older = older;
    slots->words = words;
    return slots;
}

cgt_slots *cgt_slots_new(cgt_budget *budget, size_t count, cgt_slots *older)
{
    return around(budget, cgt_budget_alloc(budget, count * sizeof(uint64_t)), count, older);
}

cgt_slots *cgt_slots_try_new(cgt_budget *budget, size_t count, cgt_slots *older)
{
    void *words = cgt_budget_try_alloc(budget, count * sizeof(uint64_t));
    return words ? around(budget, words, count, older) : NULL;
}

void cgt_slots_retire(cgt_budget *budget, cgt_slots *slots)
{
    slots->blanked = cgt_pages_blank((void *)slots->words, bytes_of(slots));
    if (slots->blanked)
        cgt_budget_waive(budget, bytes_of(slots));
}

void cgt_slots_free(cgt_budget *budget, cgt_slots *slots)
{
    while (slots) {
        cgt_slots *older = slots->older;
        if (slots->blanked)
            cgt_pages_give_back((void *)slots->words, bytes_of(slots));
        else
            cgt_budget_release(budget, (void *)slots->words, bytes_of(slots));
        cgt_budget_release(budget, slots, sizeof *slots);
        slots = older;
    }
}
