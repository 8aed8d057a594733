#include "src/cli/frame/destination.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

static bool fail_with(int reason)
{
    errno = reason;
    return false;
}

void cli_destination_clear(cli_destination *place)
{
    g_free(place->path);
}

bool cli_destination_is(const cli_destination *place, const struct stat *other)
{
    return place->exists && place->facts.st_dev == other->st_dev &&
           place->facts.st_ino == other->st_ino;
}

// ---- Finding it

static bool lists_descriptors(const char *folder)
{
    return g_regex_match_simple("^/(dev|proc/[0-9]+(/task/[0-9]+)?)/fd$", folder, 0, 0);
}

// realpath() will not do for the whole name: it fails on a link to a file that is yet to be made,
// and it goes through /dev/fd/N to the file that the descriptor has open.
static bool follow_links(cli_destination *place)
{
    for (int links = 0; links < MOST_LINKS; links++) {
        g_autofree char *given = g_path_get_dirname(place->path);
        g_autofree char *name = g_path_get_basename(place->path);
        g_autofree char *folder = realpath(given, NULL);
        if (!folder)
            return false;
        g_free(place->path);
        place->path = g_build_filename(folder, name, NULL);
        if (lists_descriptors(folder)) {
            place->kind = CLI_TO_STREAM;
            place->descriptor = (int)g_ascii_strtoll(name, NULL, 10);
            return place->exists || fail_with(EBADF);
        }
        g_autofree char *target = g_file_read_link(place->path, NULL);
        if (!target)
            return true;
        g_free(place->path);
        place->path = g_build_filename(g_path_is_absolute(target) ? "/" : folder, target, NULL);
    }
    return fail_with(ELOOP);
}

static bool is_open_as(const cli_destination *place, int descriptor)
{
    struct stat facts;
    return fstat(descriptor, &facts) == 0 && cli_destination_is(place, &facts);
}

bool cli_find_destination(const char *name, cli_destination *place)
{
    *place = (cli_destination){CLI_TO_FILE, -1, .path = g_strdup(name)};
    place->exists = stat(name, &place->facts) == 0;
    if (!place->exists && errno != ENOENT)
        return false;
    if (place->exists && S_ISDIR(place->facts.st_mode))
        return fail_with(EISDIR);
    if (!follow_links(place))
        return false;
    if (place->exists && !S_ISREG(place->facts.st_mode))
        place->kind = CLI_TO_STREAM;
    const int candidates[] = {place->descriptor, STDOUT_FILENO, STDERR_FILENO};
    for (size_t i = 0; i < G_N_ELEMENTS(candidates) && place->kind != CLI_TO_DESCRIPTOR; i++) {
        if (is_open_as(place, candidates[i])) {
            place->kind = CLI_TO_DESCRIPTOR;
            place->descriptor = candidates[i];
        }
    }
    return true;
}

// ---- Writing

static bool write_all(int descriptor, const char *text)
{
    for (size_t left = strlen(text); left;) {
        ssize_t written = write(descriptor, text, left);
        if (written < 0 && errno != EINTR)
            return false;
        text += MAX(written, 0);
        left -= (size_t)MAX(written, 0);
    }
    return true;
}

// Keeps the errno of the first failure.
static bool close_after(int descriptor, bool ok)
{
    int reason = errno;
    bool closed = close(descriptor) == 0;
    return ok ? closed : fail_with(reason);
}

static bool append(const char *path, const char *text)
{
    int descriptor = open(path, O_WRONLY | O_APPEND | O_NOCTTY);
    return descriptor >= 0 && close_after(descriptor, write_all(descriptor, text));
}

// Opens a new file in the destination's folder, to be renamed once it is whole.
static int open_draft(const cli_destination *place, char **draft)
{
    g_autofree char *folder = g_path_get_dirname(place->path);
    *draft = g_build_filename(folder, ".amazons-XXXXXX", NULL);
    return g_mkstemp_full(*draft, O_WRONLY, place->exists ? 0600 : 0666);
}

// Only root can give a file away, and some file systems keep no modes, so these may fail.
static void copy_access(int descriptor, const struct stat *old)
{
    if (fchown(descriptor, old->st_uid, old->st_gid) != 0)
        (void)!fchown(descriptor, (uid_t)-1, old->st_gid);
    fchmod(descriptor, old->st_mode & 0777);
}

// g_file_set_contents_full() would put the old file's mode through the umask.
static bool replace(const cli_destination *place, const char *text)
{
    g_autofree char *draft = NULL;
    int descriptor = open_draft(place, &draft);
    if (descriptor < 0)
        return false;
    if (place->exists)
        copy_access(descriptor, &place->facts);
    bool written = write_all(descriptor, text) && (fsync(descriptor) == 0 || errno == EINVAL);
    if (close_after(descriptor, written) && rename(draft, place->path) == 0)
        return true;
    int reason = errno;
    unlink(draft);
    return fail_with(reason);
}

bool cli_write_to(const cli_destination *place, const char *text)
{
    if (place->kind == CLI_TO_DESCRIPTOR)
        return write_all(place->descriptor, text);
    return place->kind == CLI_TO_STREAM ? append(place->path, text) : replace(place, text);
}

// ---- Trying it beforehand

// In a sticky folder, such as /tmp, only an owner may replace a file.
static bool is_guarded_by_folder(const cli_destination *place)
{
    g_autofree char *path = g_path_get_dirname(place->path);
    struct stat folder;
    uid_t user = geteuid();
    return stat(path, &folder) == 0 && folder.st_mode & S_ISVTX && user != 0 &&
           user != folder.st_uid && user != place->facts.st_uid;
}

static bool can_replace(const cli_destination *place)
{
    if (place->exists && access(place->path, W_OK) != 0)
        return false;
    if (place->exists && is_guarded_by_folder(place))
        return fail_with(EPERM);
    g_autofree char *draft = NULL;
    int descriptor = open_draft(place, &draft);
    return descriptor >= 0 && close_after(descriptor, unlink(draft) == 0);
}

bool cli_can_write(const cli_destination *place)
{
    if (place->kind == CLI_TO_DESCRIPTOR)
        return (fcntl(place->descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY || fail_with(EBADF);
    if (place->kind == CLI_TO_FILE)
        return can_replace(place);
    // Opening and closing a pipe would tell its reader that the text has ended.
    return S_ISFIFO(place->facts.st_mode) ? access(place->path, W_OK) == 0
                                          : append(place->path, "");
}
