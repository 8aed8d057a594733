#include "cgt/support/slots.h"

static size_t bytes_of(const cgt_slots *slots)
{
    return (slots->mask + 1) * sizeof *slots->words;
}

cgt_slots *cgt_slots_new(cgt_budget *budget, size_t count, cgt_slots *older)
{
    // On a cache line of its own, since every thread reads it all the time.
    cgt_slots *slots = cgt_budget_alloc(budget, sizeof *slots);
    slots->mask = count - 1;
    slots->older = older;
    slots->words = cgt_budget_alloc(budget, bytes_of(slots));
    return slots;
}

void cgt_slots_retire(cgt_budget *budget, cgt_slots *slots)
{
    slots->blanked = cgt_budget_blank(budget, (void *)slots->words, bytes_of(slots));
}

void cgt_slots_free(cgt_budget *budget, cgt_slots *slots)
{
    while (slots) {
        cgt_slots *older = slots->older;
        if (slots->blanked)
            cgt_budget_charge(budget, bytes_of(slots));
        cgt_budget_release(budget, (void *)slots->words, bytes_of(slots));
        cgt_budget_release(budget, slots, sizeof *slots);
        slots = older;
    }
}
