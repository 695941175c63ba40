/* A program written against version 1.0 of the public header. It calls every function there.
 * It must build and pass against every later version, so never edit it: add another beside it. */
#include <longshore/longshore.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(claim) expect(claim, #claim, __LINE__)

enum { SECOND = LONGSHORE_TICKS_PER_SECOND, WIDTH = 320, HEIGHT = 180, STRIDE = 333 };

/* Programs that are already compiled hold these numbers. */
_Static_assert(sizeof(longshore_error) == 1024 && SECOND == 60 && LONGSHORE_PAINT_NO_HUD == 1,
               "sizes and flags");
_Static_assert(LONGSHORE_STEER == 0 && LONGSHORE_GEAR_DOWN == 4, "controls");
_Static_assert(LONGSHORE_RUNNING == 0 && LONGSHORE_GOAL == 1 && LONGSHORE_TIME_UP == 2, "outcomes");
_Static_assert(LONGSHORE_RACE_TICKS == 0 && LONGSHORE_RACE_CARS == 4, "race readings");
_Static_assert(LONGSHORE_CAR_STAGE == 0 && LONGSHORE_CAR_DISTANCE == 12 &&
                   LONGSHORE_CAR_CONTACTS == 19,
               "car readings");
_Static_assert(LONGSHORE_ROAD_BEND == 0 && LONGSHORE_ROAD_FORKING == 4, "road readings");

static const char fork_text[] = "course \"Old Faithful\"\n"
                                "stage shore time=60\ntheme plain\n"
                                "straight 200\ncurve 100 bend=3\nstraight 100 rise=2000\n"
                                "next cliff marsh\n"
                                "stage cliff time=60\ntheme plain\nstraight 200\ngoal\n"
                                "stage marsh time=60\ntheme plain\nstraight 200\ngoal\n";

static void expect(bool holds, const char *claim, int line)
{
    if (!holds) {
        fprintf(stderr, "line %d: it is not so that %s\n", line, claim);
        exit(1);
    }
}

static longshore_race *start(const longshore_course *course, const char *options)
{
    longshore_error error = {""};
    longshore_race *race = longshore_race_start(course, options, &error);
    expect(race != NULL, error.text, __LINE__);
    return race;
}

static void step(longshore_race *race, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        longshore_race_step(race);
    }
}

static void take_advice(longshore_race *race, int ticks)
{
    do {
        for (int number = LONGSHORE_STEER; number <= LONGSHORE_GEAR_DOWN; number++) {
            const longshore_control control = (longshore_control)number;
            longshore_race_control(race, 0, control, longshore_race_advice(race, 0, control));
        }
    } while (longshore_race_step(race) && --ticks > 0);
}

static double own(const longshore_race *race, longshore_car_reading reading)
{
    return longshore_read_car(race, 0, reading);
}

static double road(const longshore_race *race, int segments, longshore_road_reading reading)
{
    return longshore_read_road(race, 0, segments * LONGSHORE_SEGMENT_LENGTH, reading);
}

static void check_courses(const longshore_course *course)
{
    EXPECT(strcmp(longshore_course_title(course), "Old Faithful") == 0);
    EXPECT(strcmp(longshore_course_stage_name(course, 2), "marsh") == 0);
    EXPECT(!longshore_course_stage_name(course, 3) && !longshore_course_stage_name(course, -1));

    longshore_error error;
    EXPECT(!longshore_course_parse("straight 9\ncurv 9", 17, &error));
    EXPECT(strstr(error.text, ":2:1: ") && strstr(error.text, "curve"));
    EXPECT(!longshore_course_open("no such.course", &error) && strstr(error.text, "no such"));
    EXPECT(!longshore_course_open("no such.course", NULL));
    EXPECT(!longshore_race_start(course, "players=0", &error) && strstr(error.text, "players"));

    longshore_course *tour = longshore_course_open("tour", NULL);
    EXPECT(tour && longshore_course_stage_name(tour, 14));
    longshore_course_free(tour);
}

static void check_road(const longshore_course *course)
{
    longshore_race *race = start(course, "mode=arcade traffic=0");
    EXPECT(road(race, 10, LONGSHORE_ROAD_BEND) == 0 && road(race, 250, LONGSHORE_ROAD_BEND) == 3);
    EXPECT(road(race, 10, LONGSHORE_ROAD_SLOPE) == 0 && road(race, 350, LONGSHORE_ROAD_SLOPE) > 0);
    EXPECT(road(race, 10, LONGSHORE_ROAD_LEFT_EDGE) == -2000);
    EXPECT(road(race, 10, LONGSHORE_ROAD_RIGHT_EDGE) == 2000);
    EXPECT(road(race, 399, LONGSHORE_ROAD_FORKING) == 0);
    EXPECT(road(race, 410, LONGSHORE_ROAD_FORKING) == 1);
    EXPECT(isnan(road(race, -1, LONGSHORE_ROAD_BEND)));
    longshore_race_free(race);
}

static void check_controls(const longshore_course *course)
{
    longshore_race *race = start(course, "mode=arcade traffic=0 countdown=no gears=manual");
    longshore_race_control(race, 0, LONGSHORE_THROTTLE, 1);
    step(race, 2 * SECOND);
    const double speed = own(race, LONGSHORE_CAR_SPEED);
    EXPECT(speed > 30 * LONGSHORE_KMH && own(race, LONGSHORE_CAR_REVS) > 0);
    EXPECT(own(race, LONGSHORE_CAR_Z) > 0 && own(race, LONGSHORE_CAR_X) == 0);
    EXPECT(fabs(own(race, LONGSHORE_CAR_Z) - own(race, LONGSHORE_CAR_DISTANCE)) < 0.01);
    EXPECT(fabs(own(race, LONGSHORE_CAR_TIME) - 2) < 0.01);
    EXPECT(fabs(own(race, LONGSHORE_CAR_CLOCK) - 58) < 0.01);
    EXPECT(own(race, LONGSHORE_CAR_GEAR) == 1 && own(race, LONGSHORE_CAR_DRIFT) == 0);
    EXPECT(own(race, LONGSHORE_CAR_OFF_ROAD) == 0 && own(race, LONGSHORE_CAR_CRASHING) == 0);

    longshore_race *snapshot = longshore_race_copy(race);
    longshore_race_control(race, 0, LONGSHORE_GEAR_UP, 1);
    longshore_race_control(race, 0, LONGSHORE_STEER, 1);
    step(race, SECOND / 2);
    EXPECT(own(race, LONGSHORE_CAR_GEAR) == 2 && own(race, LONGSHORE_CAR_SIDEWAYS_SPEED) > 0);
    step(race, 3 * SECOND);
    EXPECT(own(race, LONGSHORE_CAR_X) > 2000 && own(race, LONGSHORE_CAR_OFF_ROAD) == 1);

    EXPECT(longshore_race_hash(race) != longshore_race_hash(snapshot));
    longshore_race_restore(race, snapshot);
    step(race, SECOND);
    step(snapshot, SECOND);
    EXPECT(longshore_race_hash(race) == longshore_race_hash(snapshot));
    longshore_race_control(race, 0, LONGSHORE_BRAKE, 1);
    step(race, SECOND);
    EXPECT(own(race, LONGSHORE_CAR_SPEED) < speed);
    longshore_race_free(snapshot);
    longshore_race_free(race);
}

static void check_field(const longshore_course *course)
{
    longshore_race *race = start(course, "mode=race players=2 traffic=0 difficulty=hard car=coupe");
    const int racers = (int)longshore_read_race(race, LONGSHORE_RACE_RACERS);
    EXPECT(longshore_read_race(race, LONGSHORE_RACE_PLAYERS) == 2 && racers > 2);
    EXPECT(longshore_read_race(race, LONGSHORE_RACE_CARS) == racers);
    EXPECT(longshore_read_race(race, LONGSHORE_RACE_COUNTDOWN) > 0);
    EXPECT(own(race, LONGSHORE_CAR_WIDTH) > 0 && own(race, LONGSHORE_CAR_LENGTH) > 0);
    EXPECT(own(race, LONGSHORE_CAR_PLACE) > 1 && longshore_read_gap(race, 0, 2) > 0);
    EXPECT(longshore_read_gap(race, 2, 0) == -longshore_read_gap(race, 0, 2));
    EXPECT(isnan(longshore_read_car(race, racers, LONGSHORE_CAR_X)));
    EXPECT(isnan(longshore_read_gap(race, 0, -1)) && isnan(longshore_race_advice(race, 2, 0)));
    longshore_race_free(race);
}

static void check_finishes(const longshore_course *course)
{
    longshore_race *race = start(course, "mode=arcade traffic=0 seed=5 route=R");
    take_advice(race, 200 * SECOND);
    EXPECT(own(race, LONGSHORE_CAR_OUTCOME) == LONGSHORE_GOAL && !longshore_race_step(race));
    EXPECT(own(race, LONGSHORE_CAR_STAGE) == 2 && own(race, LONGSHORE_CAR_SCORE) > 0);
    EXPECT(own(race, LONGSHORE_CAR_CONTACTS) == 0 && own(race, LONGSHORE_CAR_LAPS) == 0);
    longshore_race_free(race);

    race = start(course, "mode=arcade traffic=0 stage=cliff at=20");
    EXPECT(own(race, LONGSHORE_CAR_Z) == 20 * LONGSHORE_SEGMENT_LENGTH);
    step(race, 90 * SECOND);
    EXPECT(longshore_read_race(race, LONGSHORE_RACE_TICKS) == 90 * SECOND);
    EXPECT(own(race, LONGSHORE_CAR_OUTCOME) == LONGSHORE_TIME_UP);
    longshore_race_free(race);

    longshore_course *ring = longshore_course_parse("straight 400", 12, NULL);
    race = start(ring, "laps=2 clock=no traffic=0");
    take_advice(race, 200 * SECOND);
    EXPECT(own(race, LONGSHORE_CAR_LAPS) == 2 && isnan(own(race, LONGSHORE_CAR_CLOCK)));
    longshore_race_free(race);
    longshore_course_free(ring);
}

static void check_pictures(const longshore_course *course)
{
    static uint32_t bare[STRIDE * HEIGHT];
    static uint32_t full[STRIDE * HEIGHT];
    longshore_race *race = start(course, NULL);
    longshore_painter *painter = longshore_painter_create();
    EXPECT(!longshore_paint(painter, race, bare, WIDTH, HEIGHT, WIDTH - 1, 0) && bare[0] == 0);
    EXPECT(longshore_paint(painter, race, bare, WIDTH, HEIGHT, STRIDE, LONGSHORE_PAINT_NO_HUD));
    EXPECT(longshore_paint(painter, race, full, WIDTH, HEIGHT, STRIDE, 0));
    EXPECT(memcmp(bare, full, sizeof bare) != 0);
    for (int index = 0; index < STRIDE * HEIGHT; index++) {
        EXPECT(index % STRIDE < WIDTH ? bare[index] >> 24 == 0xff : bare[index] == 0);
    }
    const uint32_t sky = bare[WIDTH / 2];
    const uint32_t grass = bare[STRIDE * (HEIGHT * 6 / 10)];
    EXPECT((sky & 0xff) > (sky >> 16 & 0xff) && (grass >> 8 & 0xff) > (grass & 0xff));
    longshore_painter_free(painter);
    longshore_race_free(race);
}

int main(void)
{
    longshore_course *course = longshore_course_parse(fork_text, strlen(fork_text), NULL);
    EXPECT(course && longshore_version()[0] >= '1');
    check_courses(course);
    check_road(course);
    check_controls(course);
    check_field(course);
    check_finishes(course);
    check_pictures(course);
    longshore_course_free(course);
    longshore_course_free(NULL);
    longshore_race_free(NULL);
    longshore_painter_free(NULL);
    puts("Version 1 still holds.");
    return 0;
}
