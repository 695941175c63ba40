/* An editor over a few files in memory. */
#ifndef TEST_EDITOR_DESK_H
#define TEST_EDITOR_DESK_H

#include "editor/edits.h"
#include "editor/keeping.h"
#include "editor/properties.h"
#include "support/support.h"

#define DESK_FILE "road.course"

extern ls_editor editor;
extern ls_error refusal;
extern bool disk_is_full;

/* For cmocka, after each test. */
int desk_clear(void **state);
#define DESK_TEST(test) cmocka_unit_test_teardown(test, desk_clear)

/* Writes DESK_FILE, and opens it. */
void desk_open(const char *text);
void desk_open_bytes(ls_bytes text);
void desk_open_blank(void);

void desk_write(const char *path, ls_bytes bytes);
const char *desk_file(const char *path); /* NULL if there is none */
const char *desk_text(void);

#endif
