#include "run/ghosts.h"

#include "base/maths.h"
#include "modes/routes.h"

#include <string.h>

/* Two cars that cross one line are seen no farther apart than this; and so are two on one grid. */
#define SAME_LINE (5 * LS_SEGMENT_LENGTH)
#define SAME_GRID (80 * LS_SEGMENT_LENGTH)

ls_replay_name ls_replay_name_of(const ls_replay *replay)
{
    ls_replay_name name = {replay->result.state_hash};
    ls_copy_text(name.file, sizeof name.file, replay->file);
    return name;
}

ls_ghost_label ls_ghost_label_of(const ls_replay *replay, int racer, ls_ghost_kind kind)
{
    const ls_setup *setup = &replay->setup;
    ls_ghost_label label = {ls_replay_name_of(replay), kind, racer};
    const char *name = racer < setup->player_count
                           ? setup->names[racer]
                           : setup->rivals[racer - setup->player_count].name;
    if (kind != LS_GHOST_BEST && kind != LS_GHOST_OWN) {
        ls_copy_text(label.driver, sizeof label.driver,
                     racer == 0 && !name[0] ? replay->credits.name : name);
    }
    return label;
}

/* As far as the player's first `forks` forks, or as many of them as the ghost reached. */
static bool shares_road(const ls_ghost *ghost, const ls_race *race, int forks)
{
    char route[LS_ROUTE_SIZE];
    ls_route_driven(&race->racers[0], route, sizeof route);
    const int both = ls_least((int)strlen(route), (int)strlen(ghost->route));
    return ghost->start_stage == race->setup.start_stage &&
           strncmp(route, ghost->route, (size_t)ls_clamp(forks, 0, both)) == 0;
}

static bool gap_at(const ls_ghost *ghost, double distance, double time, double *gap)
{
    double ghost_time = 0;
    const bool came = ls_ghost_time_at(ghost, distance, &ghost_time);
    *gap = (time - ghost_time) * LS_TICK_SECONDS;
    return came;
}

bool ls_gap_now(const ls_ghost *ghost, const ls_pace *pace, const ls_race *race, double *gap)
{
    const ls_racer *racer = &race->racers[0];
    const double distance = race->cars[0].distance + pace->origin;
    return racer->outcome == LS_RUNNING && distance > pace->start &&
           shares_road(ghost, race, racer->forks) && gap_at(ghost, distance, racer->time, gap);
}

bool ls_gap_at_point(const ls_ghost *ghost, const ls_pace *pace, const ls_race *race, int point,
                     double *gap)
{
    *gap = 0;
    return shares_road(ghost, race, pace->points[point].forks) &&
           (point == 0 ||
            gap_at(ghost, pace->start + point * pace->spacing, pace->points[point].time, gap));
}

ls_duel ls_duel_of(const ls_ghost *ghost, const ls_pace *pace, const ls_race *race,
                   const ls_course *course)
{
    const ls_racer *racer = &race->racers[0];
    if (!shares_road(ghost, race, racer->forks) || fabs(ghost->start - pace->start) > SAME_GRID) {
        return (ls_duel){LS_DUEL_PARTED};
    }
    if (racer->outcome != LS_GOAL) {
        return (ls_duel){LS_DUEL_PLAYER_SHORT};
    }
    const double goal = racer->finish_distance + pace->origin;
    if (ghost->finished &&
        fabs(ls_ghost_at(ghost, course, ghost->time).distance - goal) < SAME_LINE) {
        return (ls_duel){LS_DUEL_TIMED, ghost->time};
    }
    /* One that drove on, as for more laps, is timed as it passed. */
    double time;
    return ls_ghost_time_at(ghost, goal, &time) ? (ls_duel){LS_DUEL_TIMED, (int)ceil(time)}
                                                : (ls_duel){LS_DUEL_GHOST_SHORT};
}
