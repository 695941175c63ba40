/* A course's stages laid out as a chart: forward is to the right, and a left fork goes up. */
#ifndef LS_PRESENT_CHART_H
#define LS_PRESENT_CHART_H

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

#endif
