#include "present/chart.h"

#include "modes/routes.h"

#define UNTAKEN 0x60a9b4dcU

void ls_chart_lay_out(ls_chart *chart, const ls_course *course, ls_box area)
{
    const ls_stage_grid grid = ls_course_grid(course);
    *chart = (ls_chart){.columns = grid.columns, .rows = grid.rows};
    for (int stage = 0; stage < course->stage_count; stage++) {
        const int column = grid.column_of[stage];
        const double down =
            (grid.row_of[stage] - (grid.rows_in[column] - 1) / 2.0) / grid.rows + 0.5;
        chart->places[stage] =
            (ls_point){(float)(area.x + area.width * (column + 0.5) / chart->columns),
                       (float)(area.y + area.height * down)};
    }
}

void ls_chart_draw_roads(const ls_ui *ui, const ls_chart *chart, const ls_course *course,
                         const ls_racer *racer, double reach, double thickness)
{
    for (int stage = 0; stage < course->stage_count; stage++) {
        const ls_point from = chart->places[stage];
        for (int exit = 0; exit < course->stages[stage].exit_count; exit++) {
            const ls_point to = chart->places[course->stages[stage].exits[exit]];
            ls_ui_line(ui, from.x, from.y, to.x, to.y, thickness * 0.6, UNTAKEN);
        }
    }
    for (int visit = 1; visit < ls_visits_listed(racer) && visit - 1 < reach; visit++) {
        const ls_point from = chart->places[racer->visits[visit - 1].stage];
        const ls_point to = chart->places[racer->visits[visit].stage];
        const double share = ls_min(reach - (visit - 1), 1);
        ls_ui_line(ui, from.x, from.y, ls_mix(from.x, to.x, share), ls_mix(from.y, to.y, share),
                   thickness, LS_YELLOW);
    }
}

void ls_route_draw_small(const ls_ui *ui, const ls_course *course, const ls_racer *racer,
                         int present, ls_box area)
{
    ls_chart chart;
    ls_chart_lay_out(&chart, course, area);
    const double radius =
        ls_min(5.5, ls_min(area.width / chart.columns, area.height / chart.rows) / 3);
    ls_chart_draw_roads(ui, &chart, course, racer, LS_MAX_VISITS, radius);
    for (int stage = 0; stage < course->stage_count; stage++) {
        ls_ui_disc(ui, chart.places[stage].x, chart.places[stage].y, radius, LS_MIST);
    }
    for (int visit = 0; visit < ls_visits_listed(racer); visit++) {
        const ls_point place = chart.places[racer->visits[visit].stage];
        ls_ui_disc(ui, place.x, place.y, radius * 1.2, LS_YELLOW);
    }
    const ls_point here = chart.places[present];
    ls_ui_disc(ui, here.x, here.y, 11, LS_CREAM);
    ls_ui_disc(ui, here.x, here.y, 8, LS_CORAL);
}
