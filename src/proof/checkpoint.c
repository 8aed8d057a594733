#include "src/proof/checkpoint.h"

#include "cgt/support/journal.h"
#include "src/estimate/cost_model.h"

#include <inttypes.h>

#define HEADER "amazons-checkpoint 1\n"

// About a twentieth of a second.
#define LEAST_WORK (1 << 17)

// A claim may look hopeless only for want of a territory's count, so it is saved as very dear.
#define HOPELESS_POWER 50

#define CHECKSUM_DIGITS 16

// A line's numbers, in their order. Each bitboard takes two.
enum {
    STRIDE,
    MOVER,
    LEAD,
    POWER,
    EMPTY,
    PROVER = EMPTY + 2,
    DEFENDER = PROVER + 2,
    SPARE = DEFENDER + 2,
    NUMBERS = SPARE + 2
};

struct amz_checkpoint {
    cgt_journal *file;
    amz_proof_table *table;
};

static char *checksum_of(const char *text, size_t length)
{
    char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, (gssize)length);
    sum[CHECKSUM_DIGITS] = '\0';
    return sum;
}

static void append_bits(GString *line, amz_bits bits)
{
    g_string_append_printf(line, "%" PRIx64 " %" PRIx64 " ", (uint64_t)(bits >> 64),
                           (uint64_t)bits);
}

static void save(const amz_table_news *found, void *data)
{
    const amz_checkpoint *checkpoint = data;
    int power = found->cost > 0 ? 1 + (int)MIN(amz_power_of_cost(found->cost), HOPELESS_POWER) : 0;
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "%x %x %x %x ", (unsigned)found->field.stride, (unsigned)found->mover,
                    (uint16_t)found->lead, (unsigned)power);
    append_bits(line, found->field.empty);
    append_bits(line, found->field.amazons[AMZ_BLACK]);
    append_bits(line, found->field.amazons[AMZ_WHITE]);
    append_bits(line, found->spare);
    g_autofree char *sum = checksum_of(line->str, line->len);
    g_string_append_printf(line, "%s\n", sum);
    cgt_journal_write(checkpoint->file, line->str);
    cgt_journal_flush(checkpoint->file);
}

// A damaged line is passed over, which loses only its work.
static void restore(amz_proof_table *table, const char *line)
{
    const char *last = strrchr(line, ' ');
    g_autofree char *sum = last ? checksum_of(line, (size_t)(last + 1 - line)) : NULL;
    if (!sum || !g_str_has_prefix(last + 1, sum))
        return;
    amz_bits n[NUMBERS];
    for (int i = 0; i < NUMBERS; i++) {
        char *end;
        n[i] = g_ascii_strtoull(line, &end, 16);
        line = end;
    }
    amz_room field = {n[EMPTY] << 64 | n[EMPTY + 1],
                      {n[PROVER] << 64 | n[PROVER + 1], n[DEFENDER] << 64 | n[DEFENDER + 1]},
                      (uint8_t)n[STRIDE]};
    amz_key key = amz_key_of(&field, CGT_ZERO, n[MOVER] != 0);
    float cost = n[POWER] ? amz_cost_of_power((float)MIN(n[POWER] - 1, HOPELESS_POWER)) : 0;
    amz_proof_table_write(table, &key, (int16_t)n[LEAD], cost, n[SPARE] << 64 | n[SPARE + 1],
                          LEAST_WORK);
}

amz_checkpoint *amz_checkpoint_open(const char *path, amz_proof_table *table, GError **error)
{
    cgt_journal *file = cgt_journal_open(path, HEADER, error);
    if (!file)
        return NULL;
    off_t length = 0;
    for (const char *line; (line = cgt_journal_read(file)); length += (off_t)strlen(line))
        restore(table, line);
    cgt_journal_cut(file, length);
    if (!length)
        cgt_journal_write(file, HEADER);
    cgt_journal_flush(file);
    amz_checkpoint *checkpoint = g_new(amz_checkpoint, 1);
    *checkpoint = (amz_checkpoint){file, table};
    amz_proof_table_watch(table, LEAST_WORK, save, checkpoint);
    return checkpoint;
}

void amz_checkpoint_close(amz_checkpoint *checkpoint)
{
    if (!checkpoint)
        return;
    amz_proof_table_watch(checkpoint->table, 0, NULL, NULL);
    cgt_journal_close(checkpoint->file);
    g_free(checkpoint);
}

bool amz_checkpoint_check(const amz_checkpoint *checkpoint, GError **error)
{
    return cgt_journal_check(checkpoint->file, error);
}
