#include "src/cli/frame/attach.h"

#include "regions/database/database.h"

struct cli_attachment {
    amz_database *database;
};

cli_attachment *cli_attach_database(const char *path, amz_evaluator *evaluator, GError **error)
{
    amz_database *database = amz_database_open(path, amz_evaluator_store(evaluator), error);
    if (!database)
        return NULL;
    amz_database_serve(database, evaluator);
    cli_attachment *attachment = g_new(cli_attachment, 1);
    attachment->database = database;
    return attachment;
}

bool cli_check_attachment(cli_attachment *attachment, GError **error)
{
    return !attachment || amz_database_served_well(attachment->database, error);
}

void cli_detach_database(cli_attachment *attachment)
{
    if (attachment)
        amz_database_close(attachment->database);
    g_free(attachment);
}
