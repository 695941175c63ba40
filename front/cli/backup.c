/* `longshore backup` and `longshore restore` */
#include "cli/commands.h"
#include "host/user_folder.h"
#include "sdl/backup_file.h"

typedef bool transfer(const ls_storage *storage, const char *path, char summary[LS_MESSAGE_SIZE],
                      ls_error *error);

static int run(transfer *work, const char *path)
{
    user_folder folder;
    const ls_storage storage = user_folder_open(&folder);
    char summary[LS_MESSAGE_SIZE];
    ls_error error;
    const bool done = work(&storage, path, summary, &error);
    if (summary[0] != '\0') {
        printf("%s\n", summary);
    }
    return done ? CLI_DONE : cli_report(&error, CLI_BAD_INPUT);
}

int cli_backup(const cli_options *options)
{
    return run(backup_file_export, options->output);
}

int cli_restore(const cli_options *options)
{
    return run(backup_file_import, options->subject);
}
