// Where the name of an output file leads, and how to write there without losing anything.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <sys/stat.h>

typedef enum {
    CLI_TO_DESCRIPTOR, // one that the program was started with: the text goes where it stands
    CLI_TO_STREAM,     // a device, a pipe or another process's descriptor: the text is appended
    CLI_TO_FILE,       // made or replaced, whole or not at all
} cli_destination_kind;

typedef struct {
    cli_destination_kind kind;
    int descriptor;
    char *path; // with its links followed
    bool exists;
    struct stat facts; // if it exists
} cli_destination;

void cli_destination_clear(cli_destination *place);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(cli_destination, cli_destination_clear)

// These three set errno when they fail. The first two leave the destination as it was.
bool cli_find_destination(const char *name, cli_destination *place);
bool cli_can_write(const cli_destination *place);
bool cli_write_to(const cli_destination *place, const char *text);

// Whether the destination exists, and is the file that `other` describes.
bool cli_destination_is(const cli_destination *place, const struct stat *other);
