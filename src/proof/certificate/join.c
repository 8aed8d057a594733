#include "src/proof/certificate/join.h"

#include <errno.h>
#include <stdio.h>

// The checker's limit.
#define LONGEST_LINE (1 << 17)

// ---- Reading a shard

typedef struct {
    const char *path;
    FILE *file;
    char *buffer;
    amz_shard part;
} shard_file;

static void close_shard(shard_file *shard)
{
    if (shard->file)
        fclose(shard->file);
    g_free(shard->buffer);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(shard_file, close_shard)

// With no blanks at its end. NULL at the end of the file, or for a line that is too long.
static char *next_line(shard_file *shard)
{
    char *line = fgets(shard->buffer, LONGEST_LINE, shard->file);
    return line && (strchr(line, '\n') || feof(shard->file)) ? g_strchomp(line) : NULL;
}

static bool refuse(const shard_file *shard, const char *reason, GError **error)
{
    if (!shard->file || ferror(shard->file))
        g_set_error(error, CGT_ERROR, CGT_ERROR_FILE, "cannot read %s: %s", shard->path,
                    g_strerror(errno));
    else
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "%s %s", shard->path, reason);
    return false;
}

// Reads as far as the subject, and returns its position.
static amz_position *open_shard(shard_file *shard, const char *path, GError **error)
{
    *shard = (shard_file){path, .buffer = g_malloc(LONGEST_LINE)};
    shard->file = fopen(path, "re");
    const char *line = shard->file ? next_line(shard) : NULL;
    bool is_certificate = line && g_str_has_suffix(line, AMZ_CERTIFICATE_HEADER);
    while (is_certificate && (line = next_line(shard)) &&
           (!*line || g_str_has_prefix(line, "grid")))
        continue;
    amz_position *position =
        is_certificate && line ? amz_read_shard_subject(line, &shard->part) : NULL;
    if (!position)
        refuse(shard, "is not the certificate of a shard", error);
    return position;
}

bool amz_is_shard_certificate(const char *path)
{
    g_auto(shard_file) shard = {0};
    g_autoptr(amz_position) position = open_shard(&shard, path, NULL);
    return position;
}

static bool is_same_question(const amz_position *a, const amz_position *b)
{
    bool is_same = a->count == b->count && a->to_move == b->to_move;
    for (size_t i = 0; is_same && i < a->count; i++)
        is_same = amz_same_board(&a->boards[i], &b->boards[i]);
    return is_same;
}

bool amz_is_fellow_shard(const char *path, const amz_position *position, amz_shard shard)
{
    g_auto(shard_file) other = {0};
    g_autoptr(amz_position) about = open_shard(&other, path, NULL);
    return about && is_same_question(about, position) && other.part.count == shard.count &&
           other.part.index != shard.index;
}

// ---- Copying

typedef struct {
    amz_draft *draft;
    amz_sum sum;
    cgt_side mover;
    GHashTable *proofs; // a claim's words, up to its lead, to those after
} joint;

static void keep_claim(joint *work, const char *line, int offset)
{
    const char *lead = strstr(line, " 0");
    if (!lead)
        return;
    const char *words = lead + strlen(" 0");
    GString *proof = g_string_new(NULL);
    amz_append_renumbered(proof, words, offset);
    g_hash_table_insert(work->proofs, g_strndup(line, (size_t)(words - line)),
                        g_string_free(proof, false));
}

static bool copy_shard(joint *work, shard_file *shard, cgt_budget *budget, GError **error)
{
    int offset = amz_lemma_count(work->draft);
    for (const char *line; (line = next_line(shard));) {
        if (g_str_equal(line, "end"))
            return amz_draft_check(work->draft, error);
        if (!cgt_budget_ok(budget)) {
            cgt_budget_set_error(budget, error);
            return false;
        }
        if (g_str_has_prefix(line, "claim "))
            keep_claim(work, line, offset);
        else if (*line && *line != '#')
            amz_copy_lemma_line(work->draft, line, offset);
    }
    return refuse(shard, "is cut short or damaged", error);
}

// ---- The claim that they add up to

// NULL unless a shard claims that `prover` wins after the move.
static const char *proof_after(const joint *work, amz_sum_move move, cgt_side prover)
{
    g_autofree amz_board *after = amz_sum_after(work->sum, work->mover, move);
    g_autofree char *claim =
        amz_claim_words((amz_sum){after, work->sum.count}, cgt_opponent(work->mover), prover, 0);
    return g_hash_table_lookup(work->proofs, claim);
}

static void claim_replies(const joint *work, const char *replies)
{
    amz_plan plan = amz_plan_of(work->sum);
    cgt_side prover = cgt_opponent(work->mover);
    g_autofree char *position = amz_plan_position(&plan, prover);
    g_autofree char *proof =
        g_strconcat(amz_is_mirrored(work->sum) ? " mirror" : "", replies, NULL);
    // Boards that are all burned have no position to write, and need no lemma.
    g_autofree char *cover =
        *position
            ? g_strdup_printf(" @%d", amz_add_lemma(work->draft, "replies", position, 0, proof))
            : g_strdup("");
    amz_add_claim(work->draft, work->sum, work->mover, prover, 0, cover);
}

static bool add_up(const joint *work, amz_joined *joined, GError **error)
{
    amz_plan plan = amz_plan_of(work->sum);
    g_autoptr(GArray) moves = amz_shard_moves(work->sum, work->mover, (amz_shard){0, 1}, NULL);
    g_autoptr(GString) replies = g_string_new(NULL);
    g_autoptr(GString) win = g_string_new(NULL);
    const amz_sum_move *open = NULL;
    size_t settled = 0;
    for (guint i = 0; i < moves->len; i++) {
        const amz_sum_move *move = &g_array_index(moves, amz_sum_move, i);
        const char *cover = proof_after(work, *move, work->mover);
        const char *answer = proof_after(work, *move, cgt_opponent(work->mover));
        GString *line = cover ? g_string_truncate(win, 0) : g_string_append_c(replies, '\n');
        amz_append_plan_move(line, &plan, *move);
        g_string_append(line, cover ? cover : answer ? answer : "");
        settled += cover || answer;
        open = cover || answer || open ? open : move;
    }
    joined->winner = win->len ? work->mover : cgt_opponent(work->mover);
    if (win->len)
        amz_add_claim(work->draft, work->sum, work->mover, work->mover, 0, win->str);
    else if (!open)
        claim_replies(work, replies->str);
    else
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                    "a shard is missing: these settle %zu of the %u moves, and not %s", settled,
                    moves->len, amz_sum_move_name(work->sum, *open).text);
    return win->len || !open;
}

// Each shard is read once, so that it may be a pipe.
static bool copy_shards(joint *work, shard_file *first, const char *const *others,
                        const amz_position *position, cgt_budget *budget, GError **error)
{
    bool ok = copy_shard(work, first, budget, error);
    for (; ok && *others; others++) {
        g_auto(shard_file) shard = {0};
        g_autoptr(amz_position) about = open_shard(&shard, *others, error);
        ok = about && (is_same_question(about, position)
                           ? copy_shard(work, &shard, budget, error)
                           : refuse(&shard, "is of another position than the first shard", error));
    }
    return ok;
}

bool amz_join_shards(const char *path, const char *const *shards, cgt_budget *budget,
                     amz_joined *joined, GError **error)
{
    g_auto(shard_file) first = {0};
    amz_position *position = open_shard(&first, *shards, error);
    *joined = (amz_joined){.position = position};
    if (!position || !amz_check_shardable(amz_position_sum(position), position->to_move, error))
        return false;
    g_autoptr(amz_draft) draft = amz_draft_open(path, position, &AMZ_JOINED_SHARDS, budget, error);
    if (!draft)
        return false;
    amz_draft_discard(draft);
    g_autoptr(GHashTable) proofs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    joint work = {draft, amz_position_sum(position), position->to_move, proofs};
    bool ok = copy_shards(&work, &first, shards + 1, position, budget, error) &&
              add_up(&work, joined, error) && amz_draft_finish(draft, error);
    if (!ok)
        amz_draft_discard(draft);
    return ok;
}
