// Where this program and its sisters are. The caller frees each path with g_free().
#pragma once

// NULL if the system does not say.
char *cli_program_folder(void);

// A program that is built and installed beside this one.
char *cli_sister_program(const char *name);
