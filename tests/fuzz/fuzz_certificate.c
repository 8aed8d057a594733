// A libFuzzer target for amazons-check. The checker runs once and exits, so it is included whole,
// which lets each run start afresh.
#include <setjmp.h>
#include <stdint.h>
#include <stdlib.h>

static jmp_buf finish;

#define exit(status) longjmp(finish, 1)
#define main checker_main
// NOLINTBEGIN(bugprone-suspicious-include)
#include "src/checker/board.c"
#include "src/checker/lemmas.c"
#include "src/checker/main.c"
#include "src/checker/reader.c"
// NOLINTEND(bugprone-suspicious-include)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void forget(void)
{
    for (; lemma_count; lemma_count--)
        free(lemmas[lemma_count].position);
    while (claims) {
        claim *next = claims->next;
        free(claims);
        claims = next;
    }
    citable = now.count = 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FILE *file = fmemopen((void *)data, size, "r");
    if (!file)
        return 0;
    if (!setjmp(finish))
        check_certificate(file);
    fclose(file);
    forget();
    return 0;
}
