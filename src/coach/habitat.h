/* Where a model drives as traffic, from its line `traffic KIND THEME...`. */
#ifndef LS_COACH_HABITAT_H
#define LS_COACH_HABITAT_H

#include "base/fields.h"

enum { LS_MOST_HABITAT_THEMES = 12 };

/* Zeroed, it is nowhere. */
typedef struct ls_habitat {
    char kind[LS_NAME_SIZE]; /* of the traffic whose place it may take, such as "van" */
    int theme_count;
    char themes[LS_MOST_HABITAT_THEMES][LS_NAME_SIZE];
} ls_habitat;

bool ls_read_habitat_line(ls_habitat *habitat, const ls_line *line);

/* From a whole model that has been checked. */
ls_habitat ls_habitat_of(ls_bytes text);

bool ls_habitat_has(const ls_habitat *habitat, const char *kind, const char *theme);

#endif
