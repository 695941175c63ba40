/* Builds a model from the text of a .car file, as docs/cars.md describes it. */
#ifndef LS_COACH_READ_H
#define LS_COACH_READ_H

#include "coach/read_parts.h"

typedef enum reading { READING_FAILED, READING_PAUSED, READING_DONE } reading;

/* Reads on from where it last paused, until it has added about `vertices` more. The reader and
 * its model start zeroed, but for the model's fineness. */
reading ls_model_read(reader *state, const char *file, ls_bytes text, int vertices,
                      ls_error *error);

#endif
