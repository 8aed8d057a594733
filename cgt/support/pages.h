// Zeroed memory straight from the system. Pages are touched, and so paid for, on first use.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Aligned to a cache line. NULL if the system refuses.
void *cgt_pages_take(size_t bytes);
void cgt_pages_give_back(void *block, size_t bytes);

// Frees the pages of a block that other threads may still be reading: they will see zeros. False if
// the block is too small for that.
bool cgt_pages_blank(void *block, size_t bytes);

// Whether the system would grant this much more at present.
bool cgt_pages_available(size_t bytes);
