// A text file that a long run appends to, and that the next run reads to go on from there. Only one
// process has it open at a time.
#pragma once

#include "cgt/support/error.h"

#include <stdbool.h>
#include <sys/types.h>

typedef struct cgt_journal cgt_journal;

// Makes the file if need be, and stands at its start. It refuses one that holds anything but the
// given first line, or the start of that, so that no other file is written over. Errors here and
// below are CGT_ERROR_FILE.
cgt_journal *cgt_journal_open(const char *path, const char *first_line, GError **error);
void cgt_journal_close(cgt_journal *journal);

// The next line, with its end, until the next call. NULL if no whole line of text is left.
const char *cgt_journal_read(cgt_journal *journal);

// Ends the reading, and keeps only so many bytes.
void cgt_journal_cut(cgt_journal *journal, off_t length);

// These two are thread-safe. A failure shows in cgt_journal_check().
void cgt_journal_write(cgt_journal *journal, const char *text);
void cgt_journal_flush(cgt_journal *journal);

bool cgt_journal_check(const cgt_journal *journal, GError **error);

// Makes sure that all of it is on the disk, and then puts it in the place of another file.
bool cgt_journal_rename(cgt_journal *journal, const char *path, GError **error);
void cgt_journal_remove(cgt_journal *journal);
