#include "cgt/support/journal.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

// A run that was killed keeps its lock until the system has taken back its memory.
#define LOCK_TRIES 60
#define LOCK_PAUSE (G_USEC_PER_SEC / 20)

struct cgt_journal {
    char *path;
    FILE *file;
    char *line;
    size_t capacity;
    atomic_int failure; // an errno, or 0
};

static bool fail(GError **error, const char *path, const char *reason)
{
    g_set_error(error, CGT_ERROR, CGT_ERROR_FILE, "cannot write %s: %s", path, reason);
    return false;
}

// Some cluster file systems have no locks, and are trusted to be used by one run.
static bool lock(FILE *file)
{
    for (int tries = 0; tries < LOCK_TRIES; tries++) {
        if (flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            return true;
        g_usleep(LOCK_PAUSE);
    }
    return false;
}

static bool claim_file(FILE *file, const char *path, const char *first_line, GError **error)
{
    struct stat facts;
    if (fstat(fileno(file), &facts) != 0 || !S_ISREG(facts.st_mode))
        return fail(error, path, "it is not a plain file");
    if (!lock(file))
        return fail(error, path, "another run is using it");
    size_t length = strlen(first_line);
    g_autofree char *start = g_malloc(length);
    length = fread(start, 1, length, file);
    if (fseeko(file, 0, SEEK_SET) != 0)
        return fail(error, path, g_strerror(errno));
    return memcmp(start, first_line, length) == 0 ||
           fail(error, path, "it holds something else, or is of another version");
}

cgt_journal *cgt_journal_open(const char *path, const char *first_line, GError **error)
{
    FILE *file = fopen(path, "a+e");
    if (!file) {
        fail(error, path, g_strerror(errno));
        return NULL;
    }
    if (!claim_file(file, path, first_line, error)) {
        fclose(file);
        return NULL;
    }
    cgt_journal *journal = g_new0(cgt_journal, 1);
    journal->path = g_strdup(path);
    journal->file = file;
    return journal;
}

void cgt_journal_close(cgt_journal *journal)
{
    if (!journal)
        return;
    fclose(journal->file);
    free(journal->line);
    g_free(journal->path);
    g_free(journal);
}

const char *cgt_journal_read(cgt_journal *journal)
{
    ssize_t length = getline(&journal->line, &journal->capacity, journal->file);
    bool is_whole = length > 0 && strchr(journal->line, '\n');
    return is_whole ? journal->line : NULL;
}

static void note(cgt_journal *journal, bool has_worked)
{
    if (!has_worked)
        journal->failure = errno ? errno : EIO;
}

void cgt_journal_cut(cgt_journal *journal, off_t length)
{
    note(journal, fseeko(journal->file, length, SEEK_SET) == 0 &&
                      ftruncate(fileno(journal->file), length) == 0);
}

void cgt_journal_write(cgt_journal *journal, const char *text)
{
    // Text after a gap would look whole to the next run.
    if (!journal->failure)
        note(journal, fputs(text, journal->file) >= 0);
}

void cgt_journal_flush(cgt_journal *journal)
{
    note(journal, fflush(journal->file) == 0);
}

bool cgt_journal_check(const cgt_journal *journal, GError **error)
{
    return !journal->failure || fail(error, journal->path, g_strerror(journal->failure));
}

bool cgt_journal_rename(cgt_journal *journal, const char *path, GError **error)
{
    cgt_journal_flush(journal);
    note(journal, fsync(fileno(journal->file)) == 0 || errno == EINVAL);
    if (!cgt_journal_check(journal, error))
        return false;
    struct stat old;
    // Some file systems keep no modes, so this may fail.
    if (stat(path, &old) == 0)
        fchmod(fileno(journal->file), old.st_mode & 0777);
    return rename(journal->path, path) == 0 || fail(error, path, g_strerror(errno));
}

void cgt_journal_remove(cgt_journal *journal)
{
    unlink(journal->path);
}
