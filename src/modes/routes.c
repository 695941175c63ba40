#include "modes/routes.h"

#include "base/maths.h"

#include <string.h>

enum { MOST_CHOSEN_FORKS = 8 };

/* Drives a route, keeping left past its last letter, and writes out each side that it takes. False
 * if it never reaches a goal. */
static bool walk(const ls_course *course, char route[LS_ROUTE_SIZE])
{
    bool seen[LS_MAX_STAGES] = {false};
    const int given = (int)strlen(route);
    int forks = 0;
    int index = 0;
    while (!seen[index] && course->stages[index].exit_count > 0) {
        const ls_stage *stage = &course->stages[index];
        const bool named = stage->exit_count == 2 && forks < MOST_CHOSEN_FORKS;
        const bool right = named && forks < given && route[forks] == 'R';
        if (named) {
            route[forks++] = right ? 'R' : 'L';
        }
        seen[index] = true;
        index = stage->exits[right];
    }
    route[forks] = '\0';
    return !seen[index];
}

/* The next route turns right at the last fork where this one went left. False after the last. */
static bool next_route(const ls_course *course, char route[LS_ROUTE_SIZE])
{
    char *left = strrchr(route, 'L');
    if (left) {
        left[0] = 'R';
        left[1] = '\0';
        walk(course, route);
    }
    return left != NULL;
}

bool ls_course_has_laps(const ls_course *course)
{
    char route[LS_ROUTE_SIZE] = "";
    return !walk(course, route);
}

int ls_route_count(const ls_course *course)
{
    char route[LS_ROUTE_SIZE] = "";
    walk(course, route);
    int count = 1;
    while (next_route(course, route)) {
        count++;
    }
    return count;
}

void ls_route_name(const ls_course *course, int number, char route[LS_ROUTE_SIZE])
{
    memset(route, 0, LS_ROUTE_SIZE);
    walk(course, route);
    while (number > 0 && next_route(course, route)) {
        number--;
    }
}

int ls_visits_listed(const ls_racer *racer)
{
    return ls_least(racer->visit_count, LS_MAX_VISITS);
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

double ls_stage_progress(const ls_course *course, ls_place place)
{
    const ls_stage *stage = &course->stages[place.stage];
    return ls_share(place.z, 0, ls_stage_end(stage) * LS_SEGMENT_LENGTH);
}
