/* What `longshore check` does with the files that go with a course. */
#ifndef CLI_CHECK_SHARED_H
#define CLI_CHECK_SHARED_H

#include <stdbool.h>

/* Each returns the exit status. */
int cli_check_theme(const char *path);
int cli_check_contest(const char *name);

/* Lists a bundle's files, and checks all but its course and its recordings. */
int cli_check_bundle(const char *path);

/* True, having said so, if the file is a sound score that has instruments and nothing to play. */
bool cli_passes_as_instruments(const char *path);

#endif
