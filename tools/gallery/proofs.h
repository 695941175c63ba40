/* Lays out the screen that is up: in each language, in a small window and on a phone each way up,
 * with the cursor on each row, and with larger text. It reports text that is cut, lacks a glyph,
 * leaves the picture or its panel, lies over other text, or has stayed in English. */
#ifndef GALLERY_PROOFS_H
#define GALLERY_PROOFS_H

#include "game/rig.h"

typedef struct proofs proofs;

/* `language` is a code, or NULL for all of them. */
proofs *proofs_open(test_rig *rig, const char *language);

/* `name` is the picture's, for the report. Each fault is printed once. */
void proofs_check(proofs *reader, const char *name);

/* Returns the number of faults. If the gallery was `whole`, each screen that it missed is one. */
int proofs_close(proofs *reader, bool whole);

#endif
