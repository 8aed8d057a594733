// A certificate while it is written. Its lemmas go into FILE.TAG.part as they are made, so a run
// that is killed leaves them to the next, and FILE appears only when it is whole. The tag is a hash
// of the subject, so that one question never takes over the saved work of another.
#pragma once

#include "regions/board/shard.h"
#include "src/proof/certificate/plan.h"

#define AMZ_CERTIFICATE_HEADER "amazons-certificate 1"

// Stands for the shard in the subject of a join.
#define AMZ_JOINED_SHARDS ((amz_shard){0, 0})

typedef struct amz_draft amz_draft;

typedef struct {
    int number, lead;
    char position[];
} amz_lemma;

// Goes on with an earlier draft if that has the same subject: the position, its side to move and
// the shard, which may be NULL. NULL with CGT_ERROR_INPUT if no certificate can hold the position,
// and with CGT_ERROR_FILE if the file cannot be written or another run is writing it.
amz_draft *amz_draft_open(const char *path, const amz_position *position, const amz_shard *shard,
                          cgt_budget *budget, GError **error);

// FILE.TAG with a suffix, for more files that go with the draft. The caller frees it with g_free().
char *amz_draft_file(const amz_draft *draft, const char *suffix);

// Reads the comment in which a shard's certificate gives its subject. NULL if it is not that.
amz_position *amz_read_shard_subject(const char *line, amz_shard *shard);

// A draft that is not finished stays on the disk, unless it has no lemma.
void amz_draft_close(amz_draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amz_draft, amz_draft_close)

// Takes back every lemma.
void amz_draft_discard(amz_draft *draft);

// The latest lemma on a position, whichever squares are spare; or NULL. Lemmas are forgotten when
// memory is short, so it lasts only until the next is added.
const amz_lemma *amz_find_lemma(const amz_draft *draft, const char *position);

// `proof` is all that follows the lead, or for a fill the position. Returns the lemma's number.
int amz_add_lemma(amz_draft *draft, const char *kind, const char *position, int lead,
                  const char *proof);

// Appends a line of another certificate's lemmas, whose numbers rise by `offset`.
void amz_copy_lemma_line(amz_draft *draft, const char *line, int offset);
int amz_lemma_count(const amz_draft *draft);

// Appends the text with its citations raised by `offset`.
void amz_append_renumbered(GString *text, const char *words, int offset);

// A claim's line, as far as its lead. The caller frees it with g_free().
char *amz_claim_words(amz_sum sum, cgt_side to_move, cgt_side prover, int lead);

// `proof` is all that follows the lead.
void amz_add_claim(amz_draft *draft, amz_sum sum, cgt_side to_move, cgt_side prover, int lead,
                   const char *proof);

// False once a write has failed.
bool amz_draft_check(const amz_draft *draft, GError **error);

// Writes the claims, and gives the file its name.
bool amz_draft_finish(amz_draft *draft, GError **error);
