/* A line that adds road, as the editor sees it: a shape that can be pulled about, and written back
 * in the words that the line already uses. */
#ifndef LS_EDITOR_PART_H
#define LS_EDITOR_PART_H

#include "editor/rewrite.h"

typedef enum ls_part_kind {
    LS_PART_STRAIGHT,
    LS_PART_CURVE,
    LS_PART_HILL,
    LS_PART_HAIRPIN,
    LS_PART_RAMP,
    LS_PART_TUNNEL,
    LS_PART_GALLERY,
    LS_PART_BRIDGE,
    LS_PART_KINDS,
} ls_part_kind;

/* Their keywords, and their marked names. */
extern const char *const ls_part_keywords[LS_PART_KINDS + 1];
extern const char *const ls_part_names[LS_PART_KINDS];

typedef struct ls_part {
    ls_part_kind kind;
    int length;
    double angle;        /* degrees to the right */
    double height, rise; /* of a hill or a ramp; and of its end over its start */
    int line, stage, from;
} ls_part;

/* On the plan, in segments. Headings are in turns, clockwise from the x axis, and y runs down. */
typedef struct ls_vector {
    double x, y;
} ls_vector;

typedef struct ls_pose {
    ls_vector at;
    double heading;
} ls_pose;

#define LS_METRES_A_SEGMENT (1 / 0.72)

/* False if the line adds no road. `length` is the course's, which has turned metres to segments. */
bool ls_part_read(const ls_line *line, int length, ls_part *part);

/* The bend of a part that turns so far. */
double ls_part_bend(double angle, double length);

/* From its start to its end, if it starts on that heading. */
ls_vector ls_part_chord(const ls_part *part, double heading);

/* Where it ends, if it starts there. */
ls_pose ls_part_exit(const ls_part *part, ls_pose start);

/* The same for the road of some lines, as nearly as can be told without loading them. */
ls_pose ls_lines_exit(const char *lines, ls_pose start);

/* The part that leads from `start` to `end`, as nearly as its kind allows. */
ls_part ls_part_reaching(ls_part part, ls_pose start, ls_vector end);

/* The nearest that the game takes and a car can drive. A straight that is bent becomes a curve, one
 * that is raised a hill, and a curve that is pulled tight a hairpin. */
ls_part ls_part_settled(ls_part part);

/* The same stretch of road as another kind. */
ls_part ls_part_as(ls_part part, ls_part_kind kind);

/* Changes those words of its line that differ. */
void ls_part_rewrite(ls_buffer *text, const ls_part *old, const ls_part *part);

/* Adds a whole new line. */
void ls_part_write(ls_buffer *lines, const ls_part *part);

#endif
