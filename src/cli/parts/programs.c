#include "src/cli/parts/programs.h"

#include <glib.h>

char *cli_program_folder(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    return program ? g_path_get_dirname(program) : NULL;
}

char *cli_sister_program(const char *name)
{
    g_autofree char *folder = cli_program_folder();
    return g_build_filename(folder ? folder : BINDIR, name, NULL);
}
