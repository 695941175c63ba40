/* Contests as a command line names them: a file, or a link. */
#ifndef HOST_CONTEST_FILE_H
#define HOST_CONTEST_FILE_H

#include "share/contest.h"

bool contest_is_named(const char *name);

typedef struct settled_contest {
    ls_contest contest;
    ls_course *named;  /* a course or a bundle beside the file, or else a built-in course */
    ls_course *driven; /* the same, or its mirror */
    ls_terms terms;
} settled_contest;

/* Reads it, finds its course and checks all that it names. Free it either way. */
bool contest_file_settle(const char *name, settled_contest *settled, ls_error *error);
void settled_contest_free(settled_contest *settled);

#endif
