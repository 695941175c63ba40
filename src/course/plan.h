/* A course between its text and its road. Loading takes four steps:
 *
 *     parse.c   lines to a plan, with every name checked
 *     graph.c   exits to stages, with every stage in reach
 *     shape.c   pieces to segments, and the forks and run-outs that follow them
 *     dress.c   the theme's and the course's scenery to props and walls
 *
 * Replays carry a course as text, so what these steps make of a given text must never change. */
#ifndef LS_COURSE_PLAN_H
#define LS_COURSE_PLAN_H

#include "course/segment.h"

enum { LS_USUAL_LANES = 3 };

typedef struct ls_width {
    int lanes;
    double median;
} ls_width;

/* A straight, a curve or a hill. */
typedef struct ls_piece {
    int length;
    double bend, hump, rise;
    ls_width width; /* what it tapers to */
} ls_piece;

typedef struct ls_stage_plan {
    int first_piece, piece_count;
    int first_row, row_count;
    ls_width width; /* after the last piece so far */
    bool has_exit;
    ls_mention exits[2];
} ls_stage_plan;

typedef struct ls_plan {
    ls_course *course;
    ls_theme_sources sources;
    ls_stage_plan stages[LS_MAX_STAGES];
    ls_buffer pieces; /* of ls_piece */
    ls_buffer rows;   /* of ls_row, from "scenery" lines */
    int total_segments;
    int64_t total_props;
} ls_plan;

/* Where the next warning goes, for ls_fail to fill. Past the limit, one takes the last's place. */
ls_error *ls_plan_warning(ls_course *course);

/* billing.c: the lines that describe the whole course. Their context is the plan. */
ls_line_handler ls_read_author, ls_read_about, ls_read_song, ls_read_mode, ls_read_handling,
    ls_read_laps, ls_read_medals;

bool ls_plan_parse(ls_plan *plan, ls_bytes text, ls_error *error);
bool ls_plan_check_graph(ls_plan *plan, ls_error *error);
bool ls_plan_shape(ls_plan *plan, int stage, ls_error *error);
bool ls_plan_dress(ls_plan *plan, int stage, ls_error *error);

#endif
