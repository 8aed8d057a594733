// How --db FILE reaches the evaluator.
#pragma once

#include "regions/value/evaluator.h"

typedef struct cli_attachment cli_attachment;

// Called for each new evaluator, before it is used.
cli_attachment *cli_attach_database(const char *path, amz_evaluator *evaluator, GError **error);

// Called after each input and after the command. False if a look-up met a damaged file.
bool cli_check_attachment(cli_attachment *attachment, GError **error);

// Called before the evaluator is freed.
void cli_detach_database(cli_attachment *attachment);
