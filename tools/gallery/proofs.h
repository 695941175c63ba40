/* Lays out the screen that is up, in each language and with the cursor on each row, and reports
 * text that is cut, lacks a glyph, leaves the picture or its panel, or lies over other text. */
#ifndef GALLERY_PROOFS_H
#define GALLERY_PROOFS_H

#include "game/rig.h"

typedef struct proofs proofs;

/* `language` is a code, or NULL for all of them. */
proofs *proofs_open(test_rig *rig, const char *language);

/* `name` is the picture's, for the report. Each fault is printed once. */
void proofs_check(proofs *reader, const char *name);

/* Returns the number of faults. */
int proofs_close(proofs *reader);

#endif
