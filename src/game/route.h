/* A course's stages laid out as a chart: forward is to the right, and a left fork goes up. */
#ifndef LS_GAME_ROUTE_H
#define LS_GAME_ROUTE_H

#include "sim/race.h"
#include "ui/ui.h"

typedef struct ls_chart {
    int columns, rows;
    ls_point places[LS_MAX_STAGES]; /* each stage's middle */
} ls_chart;

void ls_chart_lay_out(ls_chart *chart, const ls_course *course, ls_box area);

/* Draws every road faintly, and over them the first `reach` stages' worth of the racer's own. */
void ls_chart_draw_roads(const ls_ui *ui, const ls_chart *chart, const ls_course *course,
                         const ls_racer *racer, double reach, double thickness);

/* With a dot for each stage, and a larger one for the present stage. */
void ls_route_draw_small(const ls_ui *ui, const ls_course *course, const ls_racer *racer,
                         int present, ls_box area);

/* From 0 at a stage's start to 1 at its end, or at its finish line. */
double ls_stage_progress(const ls_course *course, ls_place place);

/* True if the road that always keeps left comes back on itself. */
bool ls_course_has_laps(const ls_course *course);

/* How many of a racer's visits are listed. */
int ls_visits_listed(const ls_racer *racer);

/* The forks that a racer took, as "LRRL". */
void ls_route_driven(const ls_racer *racer, char *route, size_t size);

/* Routes are numbered with the first fork as the highest bit, and right as 1. */
int ls_route_count(const ls_course *course);
void ls_route_name(const ls_course *course, int number, char route[LS_ROUTE_SIZE]);

#endif
