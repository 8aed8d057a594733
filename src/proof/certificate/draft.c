#include "src/proof/certificate/draft.h"

#include "cgt/support/journal.h"

#include <stdlib.h>
#include <unistd.h>

#define SUBJECT "# about "
#define TAG_DIGITS 8

// The lemmas' share of the memory cap, and what the table of them takes for each.
#define MEMORY_SHARE 0.3
#define BYTES_PER_ENTRY 40

struct amz_draft {
    char *path, *stem;
    cgt_journal *file;
    cgt_budget *budget;
    GHashTable *lemmas; // of their positions
    size_t bytes;
    off_t heading_length;
    int count;
    GString *claims, *line;
    bool is_finished;
};

// ---- The lemmas in memory

static char without_spare(char letter)
{
    return (char)(letter == AMZ_LETTER_SPARE ? AMZ_LETTER_EMPTY : letter);
}

static guint hash_position(const void *key)
{
    guint hash = 0;
    for (const char *letter = key; *letter; letter++)
        hash = (hash + (guchar)without_spare(*letter)) * 0x9e3779b1;
    return hash ^ hash >> 15;
}

static gboolean is_same_position(const void *first, const void *second)
{
    const char *a = first, *b = second;
    while (*a && without_spare(*a) == without_spare(*b))
        a++, b++;
    return *a == *b;
}

static amz_lemma *lemma_at(char *position)
{
    return position ? (void *)(position - offsetof(amz_lemma, position)) : NULL;
}

static void free_lemma(void *position)
{
    g_free(lemma_at(position));
}

static void forget_lemmas(amz_draft *draft)
{
    g_hash_table_remove_all(draft->lemmas);
    cgt_budget_refund(draft->budget, draft->bytes);
    draft->bytes = 0;
}

static void remember(amz_draft *draft, const char *position, int lead)
{
    size_t size = strlen(position) + 1, bytes = size + BYTES_PER_ENTRY;
    if ((double)draft->bytes > MEMORY_SHARE * (double)cgt_budget_memory_cap(draft->budget))
        forget_lemmas(draft);
    amz_lemma *lemma = g_malloc(sizeof *lemma + size);
    *lemma = (amz_lemma){draft->count, lead};
    memcpy(lemma->position, position, size);
    g_hash_table_add(draft->lemmas, lemma->position);
    cgt_budget_charge(draft->budget, bytes);
    draft->bytes += bytes;
}

const amz_lemma *amz_find_lemma(const amz_draft *draft, const char *position)
{
    return lemma_at(g_hash_table_lookup(draft->lemmas, position));
}

int amz_lemma_count(const amz_draft *draft)
{
    return draft->count;
}

// ---- Opening, and going on with an earlier draft

static char *boards_word(amz_sum sum)
{
    g_autofree char *spaced = amz_sum_to_string(sum);
    GString *word = g_string_new(spaced);
    g_string_replace(word, " ", "", 0);
    return g_string_free(word, false);
}

static bool starts_lemma(const char *line)
{
    return g_str_has_prefix(line, "fill ") || g_str_has_prefix(line, "sum ") ||
           g_str_has_prefix(line, "replies ");
}

// False if the line is not that of the next lemma.
static bool recall_lemma(amz_draft *draft, const char *line)
{
    g_auto(GStrv) words = g_strsplit_set(line, " \n", -1);
    guint count = g_strv_length(words);
    if (count < 4 || strtol(words[1], NULL, 10) != draft->count + 1)
        return false;
    draft->count++;
    // A fill's lead is its number of moves. The last word is the nothing after the line's end.
    remember(draft, words[2],
             g_str_equal(words[0], "fill") ? (int)count - 4 : (int)strtol(words[3], NULL, 10));
    return true;
}

// A lemma is known to be whole only when the next has begun. Returns the length of the whole ones.
static off_t recall_lemmas(amz_draft *draft, off_t length)
{
    g_autofree char *pending = NULL;
    off_t whole = length;
    for (const char *line; (line = cgt_journal_read(draft->file)); length += (off_t)strlen(line)) {
        bool is_claim = g_str_has_prefix(line, "claim ");
        if (!starts_lemma(line) && !is_claim)
            continue;
        if (pending && !recall_lemma(draft, pending))
            break;
        whole = length;
        g_free(pending);
        pending = g_strdup(line);
        if (is_claim)
            break;
    }
    return whole;
}

static void resume(amz_draft *draft, const char *heading)
{
    size_t matched = 0;
    for (const char *line; heading[matched] && (line = cgt_journal_read(draft->file)) &&
                           g_str_has_prefix(heading + matched, line);)
        matched += strlen(line);
    bool is_same = !heading[matched];
    cgt_journal_cut(draft->file, is_same ? recall_lemmas(draft, (off_t)matched) : 0);
    if (!is_same)
        cgt_journal_write(draft->file, heading);
}

static char *heading_of(const amz_position *position, const amz_shard *shard)
{
    amz_plan plan = amz_plan_of(amz_position_sum(position));
    g_autofree char *boards = boards_word(plan.sum);
    GString *heading = g_string_new(AMZ_CERTIFICATE_HEADER);
    g_string_append_printf(heading, "\ngrid %d %d\n" SUBJECT "%s %s", plan.width, plan.height,
                           boards,
                           position->side_known ? amz_side_key(position->to_move) : "either");
    if (shard && shard->count)
        g_string_append_printf(heading, " shard %d/%d", shard->index, shard->count);
    else if (shard)
        g_string_append(heading, " joined");
    return g_string_free(g_string_append_c(heading, '\n'), false);
}

amz_position *amz_read_shard_subject(const char *line, amz_shard *shard)
{
    g_auto(GStrv) words = g_strsplit(line, " ", 0);
    if (!g_str_has_prefix(line, SUBJECT) || g_strv_length(words) != 6)
        return NULL;
    char *slash;
    shard->index = (int)strtol(words[5], &slash, 10);
    shard->count = (int)strtol(slash + (*slash == '/'), NULL, 10);
    g_auto(GStrv) terms = g_strsplit(words[2], "+", AMZ_MAX_BOARDS);
    size_t count = g_strv_length(terms);
    g_autofree amz_board *boards = g_new(amz_board, count);
    for (size_t i = 0; i < count; i++)
        if (!amz_board_parse(&boards[i], terms[i], NULL))
            return NULL;
    amz_position *position = count ? amz_position_new((amz_sum){boards, count}) : NULL;
    if (position)
        amz_position_set_turn(position, g_str_equal(words[3], "black") ? AMZ_BLACK : AMZ_WHITE);
    return position;
}

amz_draft *amz_draft_open(const char *path, const amz_position *position, const amz_shard *shard,
                          cgt_budget *budget, GError **error)
{
    if (!amz_check_certifiable(amz_position_sum(position), error))
        return NULL;
    g_autofree char *heading = heading_of(position, shard);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, heading, -1);
    g_autofree char *stem = g_strdup_printf("%s.%.*s", path, TAG_DIGITS, hash);
    g_autofree char *part = g_strconcat(stem, ".part", NULL);
    cgt_journal *file = cgt_journal_open(part, AMZ_CERTIFICATE_HEADER "\n", error);
    if (!file)
        return NULL;
    amz_draft *draft = g_new(amz_draft, 1);
    *draft = (amz_draft){g_strdup(path),
                         g_steal_pointer(&stem),
                         file,
                         budget,
                         g_hash_table_new_full(hash_position, is_same_position, free_lemma, NULL),
                         .claims = g_string_new(NULL),
                         .line = g_string_new(NULL)};
    draft->heading_length = (off_t)strlen(heading);
    resume(draft, heading);
    return draft;
}

char *amz_draft_file(const amz_draft *draft, const char *suffix)
{
    return g_strconcat(draft->stem, suffix, NULL);
}

void amz_draft_discard(amz_draft *draft)
{
    cgt_journal_cut(draft->file, draft->heading_length);
    forget_lemmas(draft);
    draft->count = 0;
}

void amz_draft_close(amz_draft *draft)
{
    if (!draft)
        return;
    if (!draft->count && !draft->is_finished)
        cgt_journal_remove(draft->file);
    cgt_journal_close(draft->file);
    forget_lemmas(draft);
    g_hash_table_unref(draft->lemmas);
    g_string_free(draft->claims, true);
    g_string_free(draft->line, true);
    g_free(draft->path);
    g_free(draft->stem);
    g_free(draft);
}

// ---- Writing

int amz_add_lemma(amz_draft *draft, const char *kind, const char *position, int lead,
                  const char *proof)
{
    GString *line = g_string_assign(draft->line, kind);
    amz_append_number(line, ' ', ++draft->count);
    g_string_append(g_string_append_c(line, ' '), position);
    if (!g_str_equal(kind, "fill"))
        amz_append_number(g_string_append_c(line, ' '), lead < 0 ? '-' : 0, ABS(lead));
    cgt_journal_write(draft->file, g_string_append_c(g_string_append(line, proof), '\n')->str);
    remember(draft, position, lead);
    return draft->count;
}

void amz_append_renumbered(GString *text, const char *words, int offset)
{
    for (const char *at; (at = strchr(words, '@'));) {
        g_string_append_len(text, words, at - words);
        char *end;
        guint64 number = g_ascii_strtoull(at + 1, &end, 10);
        amz_append_number(text, '@', (int)MIN(number, INT_MAX / 2) + offset);
        words = end;
    }
    g_string_append(text, words);
}

void amz_copy_lemma_line(amz_draft *draft, const char *line, int offset)
{
    GString *copy = g_string_truncate(draft->line, 0);
    if (starts_lemma(line)) {
        const char *number = strchr(line, ' ');
        amz_append_number(g_string_append_len(copy, line, number - line), ' ', ++draft->count);
        line = number + 1 + strspn(number + 1, "0123456789");
    }
    amz_append_renumbered(copy, line, offset);
    cgt_journal_write(draft->file, g_string_append_c(copy, '\n')->str);
}

char *amz_claim_words(amz_sum sum, cgt_side to_move, cgt_side prover, int lead)
{
    g_autofree char *boards = boards_word(sum);
    return g_strdup_printf("claim %s %s %s %d", boards, amz_side_key(to_move), amz_side_key(prover),
                           lead);
}

void amz_add_claim(amz_draft *draft, amz_sum sum, cgt_side to_move, cgt_side prover, int lead,
                   const char *proof)
{
    g_autofree char *claim = amz_claim_words(sum, to_move, prover, lead);
    g_string_append_printf(draft->claims, "%s%s\n", claim, proof);
}

bool amz_draft_check(const amz_draft *draft, GError **error)
{
    return cgt_journal_check(draft->file, error);
}

bool amz_draft_finish(amz_draft *draft, GError **error)
{
    cgt_journal_write(draft->file, draft->claims->str);
    cgt_journal_write(draft->file, "end\n");
    return draft->is_finished = cgt_journal_rename(draft->file, draft->path, error);
}
