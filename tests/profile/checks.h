/* What the tests of the profile share. */
#ifndef TESTS_PROFILE_CHECKS_H
#define TESTS_PROFILE_CHECKS_H

#include "profile/records.h"
#include "support/scratch_home.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

#define HOME_TEST(test) cmocka_unit_test_setup_teardown(test, home_create, home_remove)

/* Copies a file of tests/fixtures into the user's folder. */
void install_fixture(const char *fixture, const char *name);

ls_entry entry_scoring(int score);

/* Saves one entry as a freshly started copy of the game would. */
bool add_score(int score, ls_error *error);

/* How many entries a freshly started copy finds. The file must be sound. */
int saved_count(void);

#endif
