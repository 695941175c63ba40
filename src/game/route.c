#include "game/route.h"

#define UNTAKEN 0x60a9b4dcU

enum { MOST_CHOSEN_FORKS = 8 };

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

int ls_visits_listed(const ls_racer *racer)
{
    return ls_least(racer->visit_count, LS_MAX_VISITS);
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

double ls_stage_progress(const ls_course *course, ls_place place)
{
    const ls_stage *stage = &course->stages[place.stage];
    return ls_share(place.z, 0, ls_stage_end(stage) * LS_SEGMENT_LENGTH);
}

/* Follows the left road, counting its forks. False if it never reaches a goal. */
static bool walk_left(const ls_course *course, int *forks)
{
    bool seen[LS_MAX_STAGES] = {false};
    *forks = 0;
    for (int stage = 0; !seen[stage]; stage = course->stages[stage].exits[LS_LEFT]) {
        if (course->stages[stage].exit_count == 0) {
            return true;
        }
        seen[stage] = true;
        *forks += course->stages[stage].exit_count == 2 && *forks < MOST_CHOSEN_FORKS;
    }
    return false;
}

bool ls_course_has_laps(const ls_course *course)
{
    int forks;
    return !walk_left(course, &forks);
}

int ls_route_count(const ls_course *course)
{
    int forks;
    walk_left(course, &forks);
    return 1 << forks;
}

void ls_route_name(const ls_course *course, int number, char route[LS_ROUTE_SIZE])
{
    for (int bit = ls_route_count(course) / 2; bit > 0; bit /= 2) {
        *route++ = number & bit ? 'R' : 'L';
    }
    *route = '\0';
}

void ls_route_driven(const ls_racer *racer, char *route, size_t size)
{
    size_t length = 0;
    for (int visit = 0; visit < ls_visits_listed(racer) && length + 1 < size; visit++) {
        if (racer->visits[visit].branch != LS_BRANCH_UNDECIDED) {
            route[length++] = racer->visits[visit].branch == LS_BRANCH_LEFT ? 'L' : 'R';
        }
    }
    route[length] = '\0';
}
