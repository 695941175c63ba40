/* A passenger has one request for each stretch of road. Stretches are lengths and not times, so a
 * slow driver is asked for no more than a quick one. Start one zeroed. */
#ifndef LS_CAREER_PASSENGER_H
#define LS_CAREER_PASSENGER_H

#include "sim/race.h"

typedef enum ls_request {
    LS_ASK_PASSES,
    LS_ASK_CLEAN, /* to the stretch's end */
    LS_ASK_DRIFT,
    LS_ASK_NEAR_MISSES,
    LS_ASK_BOOST,
    LS_ASK_SPEED,
    LS_REQUEST_COUNT,
} ls_request;

typedef enum ls_mood { LS_WAITING, LS_PLEASED, LS_LET_DOWN } ls_mood;

typedef struct ls_passenger {
    int asked, met; /* requests so far */
    ls_request request;
    int wanted, done; /* cars, ticks or km/h */
    ls_mood mood;
    int changed_tick; /* when the request or the mood last did */
} ls_passenger;

void ls_passenger_note(ls_passenger *passenger, const ls_race *race, const ls_course *course,
                       int player, const ls_events *events);

/* How much of its stretch the car has covered, from 0 to 1. */
double ls_stretch_share(const ls_car *car);

bool ls_passenger_valid(const ls_passenger *passenger);

#endif
