/* A cup's points. Only its races give any, since only they have the whole field in them. */
#include "career/career.h"

#include <stdlib.h>

enum { PODIUM_PLACES = 3 };

int ls_points_for_place(int place)
{
    static const int points[] = {25, 20, 16, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1};
    return place >= 1 && place <= LS_COUNT(points) ? points[place - 1] : 0;
}

/* The player wins a tie. */
static int compare_rows(const void *first, const void *second)
{
    const ls_standing *one = first;
    const ls_standing *other = second;
    return one->points != other->points ? other->points - one->points : one->rival - other->rival;
}

/* The rows are still in the roster's order, after the player's. */
static void add_race(ls_standings *standings, const ls_showing *result)
{
    standings->driven++;
    standings->rows[0].points += ls_points_for_place(result->figure);
    for (int index = 0; result->order[index] != '\0'; index++) {
        const int rival = result->order[index] - 'a';
        if (rival >= 0 && rival < LS_MAX_RIVALS) {
            const int place = index + 1 + (index + 1 >= result->figure);
            standings->rows[rival + 1].points += ls_points_for_place(place);
        }
    }
}

ls_standings ls_cup_standings(const ls_career *career, const ls_cup *cup)
{
    ls_standings standings = {.place = 1};
    for (int row = 0; row < LS_MAX_RACERS; row++) {
        standings.rows[row].rival = row + LS_THE_PLAYER;
    }
    for (const ls_cup_event *event = cup->events; event < cup->events + cup->event_count; event++) {
        const ls_showing result = ls_career_best(career, cup->name, event);
        standings.races += event->discipline == LS_CUP_RACE;
        if (event->discipline == LS_CUP_RACE && result.finished) {
            add_race(&standings, &result);
        }
    }
    qsort(standings.rows, LS_MAX_RACERS, sizeof standings.rows[0], compare_rows);
    while (standings.rows[standings.place - 1].rival != LS_THE_PLAYER) {
        standings.place++;
    }
    if (standings.races > 0 && standings.driven == standings.races &&
        standings.place <= PODIUM_PLACES) {
        standings.trophy = (ls_medal)(LS_GOLD + 1 - standings.place);
    }
    return standings;
}
