/* The values in a model's lines: points written x,y or x,y,z, then numbers and a finish. */
#ifndef LS_COACH_WORDS_H
#define LS_COACH_WORDS_H

#include "base/fields.h"
#include "coach/model.h"

typedef struct number_key {
    const char *key;
    float *value; /* keeps what it had if the line lacks the key */
    double least, most;
} number_key;

/* What one kind of line may hold. Any pointer may be NULL. */
typedef struct line_form {
    vector *points; /* room for `most_points`; a missing coordinate is 0 */
    int *point_count;
    int least_points, most_points;
    number_key numbers[12]; /* up to the first with no key */
    ls_field fields[6];     /* likewise */
    material *material;     /* from finish= and colour= */
} line_form;

bool ls_model_read_form(const ls_line *line, const line_form *form);

material ls_rubber_material(void);

#endif
