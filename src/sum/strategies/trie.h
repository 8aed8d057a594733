// Numbers lists of words, so that a list of any length can be a key. Equal lists get equal numbers.
#pragma once

#include "cgt/support/memo.h"

#define AMZ_EMPTY_LIST 1

// Start one as {.memo.budget = budget}.
typedef struct {
    cgt_memo memo;
} amz_trie;

void amz_trie_clear(amz_trie *trie);

// The number of the list with one more word.
uint32_t amz_trie_extend(amz_trie *trie, uint32_t list, uint32_t word);

// A list can have one non-zero word noted against it. Until then it has 0.
uint32_t amz_trie_get(const amz_trie *trie, uint32_t list);
void amz_trie_set(amz_trie *trie, uint32_t list, uint32_t note);
