/* The owner's commands. They go straight to the database, whether or not a server is running. */
#ifndef SERVER_OWNER_COMMANDS_H
#define SERVER_OWNER_COMMANDS_H

#include "server/options.h"
#include "server/store/database.h"

enum { OWNER_DONE, OWNER_BAD_INPUT, OWNER_BAD_USAGE };

/* Gives the exit status, and fills `error` unless that is OWNER_DONE. */
int owner_run(const server_options *options, ls_error *error);

typedef struct owner_call {
    const server_options *options;
    const char *const *words; /* those after the command; NULL past the last */
    database *db;
    ls_buffer output; /* printed once the transaction has been kept */
    ls_error *error;
} owner_call;

typedef int owner_command(owner_call *call);
owner_command owner_list, owner_contest;

/* The index of a word among names that end in NULL; or -1, and the mend. */
int owner_choose(const owner_call *call, const char *word, const char *const *names);

#endif
