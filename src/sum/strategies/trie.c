#include "src/sum/strategies/trie.h"

// The table may come to fill the memory, so each entry pays in advance for its next doubling.
#define RESERVE_BYTES 48

void amz_trie_clear(amz_trie *trie)
{
    cgt_budget_refund(trie->memo.budget, trie->memo.count * RESERVE_BYTES);
    cgt_memo_clear(&trie->memo);
}

static void put(amz_trie *trie, uint64_t key, uint32_t value)
{
    size_t before = trie->memo.count;
    cgt_memo_set(&trie->memo, key, value);
    cgt_budget_charge(trie->memo.budget, (trie->memo.count - before) * RESERVE_BYTES);
}

uint32_t amz_trie_extend(amz_trie *trie, uint32_t list, uint32_t word)
{
    uint64_t key = cgt_memo_pair(list, word);
    uint32_t longer = cgt_memo_get(&trie->memo, key);
    if (!longer) {
        g_assert(trie->memo.count < UINT32_MAX - AMZ_EMPTY_LIST);
        longer = (uint32_t)trie->memo.count + AMZ_EMPTY_LIST + 1;
        put(trie, key, longer);
    }
    return longer;
}

// No list has the number 0, so these keys are apart from those of the lists.
uint32_t amz_trie_get(const amz_trie *trie, uint32_t list)
{
    return cgt_memo_get(&trie->memo, cgt_memo_pair(0, list));
}

void amz_trie_set(amz_trie *trie, uint32_t list, uint32_t note)
{
    put(trie, cgt_memo_pair(0, list), note);
}
