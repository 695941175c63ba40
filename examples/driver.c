/* A computer driver of your own, timed against the game's.
 *
 *     cc driver.c -o driver $(pkg-config --cflags --libs longshore)
 *     ./driver [COURSE] */
#include <longshore/longshore.h>

#include <math.h>
#include <stdio.h>

#define LOOK_SECONDS 0.4
#define CLEARANCE 1300.0 /* from our middle to that of a car being passed */
#define KERB_ROOM 600.0

enum { MOST_TICKS = 20 * 60 * LONGSHORE_TICKS_PER_SECOND };

typedef void driver(longshore_race *race);

/* The middle of the road, or beside the nearest car ahead, on the side with more room. */
static double choose_x(const longshore_race *race, double ahead)
{
    const double left = longshore_read_road(race, 0, ahead, LONGSHORE_ROAD_LEFT_EDGE) + KERB_ROOM;
    const double right = longshore_read_road(race, 0, ahead, LONGSHORE_ROAD_RIGHT_EDGE) - KERB_ROOM;
    const double middle = (left + right) / 2;
    double x = middle;
    double nearest = 3 * ahead;
    for (int other = 1; other < longshore_read_race(race, LONGSHORE_RACE_CARS); other++) {
        const double gap = longshore_read_gap(race, 0, other); /* NaN fails both tests */
        if (gap > 0 && gap < nearest) {
            const double its_x = longshore_read_car(race, other, LONGSHORE_CAR_X);
            nearest = gap;
            x = its_x + (its_x > middle ? -CLEARANCE : CLEARANCE);
        }
    }
    return x < left ? left : x > right ? right : x;
}

static void our_driver(longshore_race *race)
{
    const double speed = longshore_read_car(race, 0, LONGSHORE_CAR_SPEED);
    const double ahead = speed * LOOK_SECONDS;
    const double miss = choose_x(race, ahead) - longshore_read_car(race, 0, LONGSHORE_CAR_X);
    const double sliding = longshore_read_car(race, 0, LONGSHORE_CAR_SIDEWAYS_SPEED);
    const double bend = longshore_read_road(race, 0, ahead, LONGSHORE_ROAD_BEND);
    const double safe_speed = (360 - 22 * fabs(bend)) * LONGSHORE_KMH;
    longshore_race_control(race, 0, LONGSHORE_STEER, miss / 300 - sliding / 4000 + bend / 8);
    longshore_race_control(race, 0, LONGSHORE_THROTTLE, speed < safe_speed);
}

static void game_driver(longshore_race *race)
{
    for (longshore_control control = LONGSHORE_STEER; control <= LONGSHORE_BRAKE; control++) {
        longshore_race_control(race, 0, control, longshore_race_advice(race, 0, control));
    }
}

static void time_run(const char *name, driver *drive, const longshore_race *grid)
{
    longshore_race *race = longshore_race_copy(grid);
    bool running = race != NULL;
    for (int tick = 0; running && tick < MOST_TICKS; tick++) {
        drive(race);
        running = longshore_race_step(race);
    }
    if (race && longshore_read_car(race, 0, LONGSHORE_CAR_OUTCOME) == LONGSHORE_GOAL) {
        printf("%s finished in %.2f s, with %.0f contacts\n", name,
               longshore_read_car(race, 0, LONGSHORE_CAR_TIME),
               longshore_read_car(race, 0, LONGSHORE_CAR_CONTACTS));
    } else {
        printf("%s never got there\n", name);
    }
    longshore_race_free(race);
}

int main(int count, char **arguments)
{
    longshore_error error;
    longshore_course *course = longshore_course_open(count > 1 ? arguments[1] : "tour", &error);
    longshore_race *grid =
        course ? longshore_race_start(course, "mode=arcade laps=1 clock=no", &error) : NULL;
    if (!grid) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    time_run("Our driver", our_driver, grid);
    time_run("The game's driver", game_driver, grid);
    longshore_race_free(grid);
    longshore_course_free(course);
    return 0;
}
