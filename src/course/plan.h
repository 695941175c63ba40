/* A course between its text and its road. Loading takes four steps:
 *
 *     parse.c   lines to a plan, with every name checked (and billing.c, pieces.c, looks.c)
 *     graph.c   exits to stages, with every stage in reach
 *     shape.c   pieces to segments, and the forks and run-outs that follow them
 *     dress.c   the course's structures and scenery, and the theme's, to props and walls
 *
 * Replays carry a course as text, so what these steps make of a given text must never change. */
#ifndef LS_COURSE_PLAN_H
#define LS_COURSE_PLAN_H

#include "course/segment.h"

enum { LS_USUAL_LANES = 3 };

#define LS_MIRROR_RECORD "mirror" /* an empty record, last among a mirrored course's sources */

typedef struct ls_width {
    int lanes;
    double median;
} ls_width;

/* A line that adds road. */
typedef struct ls_piece {
    int length;
    double bend, hump, rise;
    ls_width width; /* what it tapers to */
    double bank, ramp;
    ls_traits traits;
    int line;
} ls_piece;

typedef struct ls_stage_plan {
    int first_piece, piece_count;
    int first_row, row_count;
    ls_width width;      /* after the last piece so far */
    ls_traits traits;    /* those that hold until they are changed */
    int theme_line;      /* 0 if it only inherits one */
    int checkpoint_line; /* of the last */
    bool has_exit;
    ls_mention exits[2];
} ls_stage_plan;

typedef struct ls_plan {
    ls_course *course;
    ls_theme_sources sources;
    ls_rough_load rough;
    ls_stage_plan stages[LS_MAX_STAGES];
    ls_buffer pieces; /* of ls_piece */
    ls_buffer rows;   /* of ls_row, from "scenery" lines */
    int total_segments;
    int64_t total_props;
} ls_plan;

/* Where the next warning goes, for ls_fail to fill. Past the limit, one takes the last's place. */
ls_error *ls_plan_warning(ls_course *course);

/* The stage that is being read. A one-stage file needs no "stage" line, so this may start it. */
ls_stage *ls_plan_stage(ls_plan *plan, const ls_line *line);

static inline ls_stage_plan *ls_plan_last(ls_plan *plan)
{
    return &plan->stages[plan->course->stage_count - 1];
}

/* Fails if that stage has had its exit. */
bool ls_plan_is_open(ls_plan *plan, const ls_line *line);

/* Notes the first line that only Modern handling can drive. `feature` is as in "a ramp". */
void ls_plan_needs_modern(ls_plan *plan, int line, const char *feature);

/* pieces.c: the lines that add road. */
ls_line_handler ls_read_straight, ls_read_curve, ls_read_hill, ls_read_hairpin, ls_read_ramp,
    ls_read_tunnel, ls_read_gallery, ls_read_bridge;

/* looks.c */
ls_line_handler ls_read_theme, ls_read_look;
bool ls_plan_use_structures(ls_plan *plan, const ls_line *line);
bool ls_plan_settle_looks(ls_plan *plan, int stage, ls_error *error);

/* billing.c: the lines that describe the whole course. Their context is the plan. */
ls_line_handler ls_read_author, ls_read_about, ls_read_song, ls_read_mode, ls_read_handling,
    ls_read_laps, ls_read_medals;

bool ls_plan_parse(ls_plan *plan, ls_bytes text, ls_error *error);
bool ls_plan_check_graph(ls_plan *plan, ls_error *error);
bool ls_plan_shape(ls_plan *plan, int stage, ls_error *error);
bool ls_plan_dress(ls_plan *plan, int stage, ls_error *error);

/* terrain.c: measures each drop from its ends, and places the stage on the map. */
void ls_survey_drops(ls_stage *stage, bool is_circuit);

/* Sums the bends into headings. */
void ls_sum_headings(ls_stage *stage);

ls_hash ls_course_hash(const ls_course *course);

/* mirror.c: exchanges left and right where it stands. False if memory runs out. */
bool ls_course_flip(ls_course *course);

#endif
