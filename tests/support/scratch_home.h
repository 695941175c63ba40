/* A throwaway XDG_DATA_HOME, so that no test touches the real settings and records. */
#ifndef TESTS_SUPPORT_SCRATCH_HOME_H
#define TESTS_SUPPORT_SCRATCH_HOME_H

#include "host/user_folder.h"

/* These two fit cmocka's setup and teardown. */
int home_create(void **state);
int home_remove(void **state);

/* The storage of the user's folder there. */
const ls_storage *home_storage(void);

/* The path of a file in that folder, and its text or NULL. Each is good until its next call. */
const char *home_path(const char *name);
const char *home_read(const char *name);

/* Writes in place, as a plain editor does, making any folders on the way. */
void home_write(const char *name, const char *text);

#endif
