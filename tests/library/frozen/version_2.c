/* A program written against the second public header. It calls every function that the first
 * lacks. It must build and pass against every later version, so never edit it: add another. */
#include <longshore/longshore.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(claim) expect(claim, #claim, __LINE__)

enum { SECOND = LONGSHORE_TICKS_PER_SECOND, WIDTH = 320, HEIGHT = 180, RATE = 44100 };

/* Programs that are already compiled hold these numbers. */
_Static_assert(LONGSHORE_BOOST == 5 && LONGSHORE_RACE_EVENTS == 5 && LONGSHORE_CAR_BOOST == 20 &&
                   LONGSHORE_CAR_ONCOMING == 24 && LONGSHORE_ROAD_ONCOMING_LANES == 6,
               "controls and readings");
_Static_assert(LONGSHORE_ON_COUNTDOWN == 0 && LONGSHORE_ON_CONTACT == 5 &&
                   LONGSHORE_ON_GOAL == 13 && LONGSHORE_ON_BOOST == 16 &&
                   LONGSHORE_EVENT_KIND == 0 && LONGSHORE_EVENT_SPEED == 4,
               "events");
_Static_assert(LONGSHORE_CAR_BOOSTING == 21 && LONGSHORE_CAR_CHAIN == 22 &&
                   LONGSHORE_CAR_ALTITUDE == 23 && LONGSHORE_ROAD_GRIP == 5,
               "modern readings");
_Static_assert(LONGSHORE_ON_DRIFT == 3 && LONGSHORE_ON_PASS == 4 && LONGSHORE_ON_WALL == 6 &&
                   LONGSHORE_ON_CRASH == 7 && LONGSHORE_ON_LANDING == 8 &&
                   LONGSHORE_ON_CHECKPOINT == 9 && LONGSHORE_ON_LAP == 10 &&
                   LONGSHORE_ON_PLACE == 11 && LONGSHORE_ON_TIME_UP == 12 &&
                   LONGSHORE_ON_NEAR_MISS == 14 && LONGSHORE_ON_CHAIN == 15,
               "the other events");
_Static_assert(offsetof(longshore_spot, height) - offsetof(longshore_spot, z) == 16 &&
                   sizeof(longshore_pixel) == 24 && LONGSHORE_MAX_SPRITES == 1024,
               "spots and sprites");

static const char text[] =
    "course \"Second Wind\"\nhandling modern\nstage flat\ntheme plain\n"
    "straight 200\nhill 100 height=4000\ncurve 150 bend=3\nstraight 100\ngoal\n";

static void expect(bool holds, const char *claim, int line)
{
    if (!holds) {
        fprintf(stderr, "line %d: %s\n", line, claim);
        exit(1);
    }
}

static bool drive(longshore_race *race)
{
    for (longshore_control control = LONGSHORE_STEER; control <= LONGSHORE_BOOST; control++) {
        longshore_race_control(race, 0, control, longshore_race_advice(race, 0, control));
    }
    return longshore_race_step(race);
}

static void events_tell_the_run(const longshore_course *course)
{
    longshore_race *race = longshore_race_start(course, "mode=trial", NULL);
    int counts[LONGSHORE_ON_BOOST + 1] = {0};
    double light = 4;
    for (bool running = true; running;) {
        running = drive(race);
        const int count = (int)longshore_read_race(race, LONGSHORE_RACE_EVENTS);
        for (int event = 0; event < count; event++) {
            const int kind = (int)longshore_read_event(race, event, LONGSHORE_EVENT_KIND);
            const double car = longshore_read_event(race, event, LONGSHORE_EVENT_CAR);
            EXPECT(kind <= LONGSHORE_ON_GO ? isnan(car) : car == 0);
            EXPECT(isnan(longshore_read_event(race, event, LONGSHORE_EVENT_OTHER_CAR)));
            if (kind == LONGSHORE_ON_COUNTDOWN) {
                EXPECT(longshore_read_event(race, event, LONGSHORE_EVENT_VALUE) == --light);
            }
            if (kind <= LONGSHORE_ON_BOOST) {
                counts[kind]++;
            }
        }
        EXPECT(isnan(longshore_read_event(race, count, LONGSHORE_EVENT_KIND)));
        EXPECT(isnan(longshore_read_event(race, -1, LONGSHORE_EVENT_KIND)));
    }
    EXPECT(counts[LONGSHORE_ON_COUNTDOWN] == 3 && counts[LONGSHORE_ON_GO] == 1);
    EXPECT(counts[LONGSHORE_ON_SHIFT] >= 4 && counts[LONGSHORE_ON_GOAL] == 1);
    longshore_race_free(race);
}

static void check_replay(longshore_replay *replay, uint64_t hash)
{
    EXPECT(replay != NULL && longshore_replay_verify(replay, NULL));
    EXPECT(strcmp(longshore_replay_name(replay), "Zo\xc3\xab \"=1+1\"") == 0);
    EXPECT(strcmp(longshore_replay_course_title(replay), "Second Wind") == 0);
    longshore_race *race = longshore_replay_start(replay, NULL);
    while (longshore_replay_step(replay, race)) {
    }
    EXPECT(longshore_race_hash(race) == hash);
    EXPECT(longshore_read_car(race, 0, LONGSHORE_CAR_OUTCOME) == LONGSHORE_GOAL);
    longshore_race_free(race);
    longshore_replay_free(replay);
}

static void a_replay_comes_back(const longshore_course *course)
{
    longshore_error error;
    longshore_race *race = longshore_race_start(course, "mode=race rivals=3", NULL);
    longshore_recorder *recorder = longshore_recorder_create(race, "Zo\xc3\xab \"=1+1\"", NULL);
    longshore_race *start = longshore_race_copy(race);
    for (int tick = 0; tick < 5 * SECOND; tick++) {
        longshore_race_step(race);
        longshore_recorder_add(recorder, race);
    }
    EXPECT(longshore_recorder_create(race, NULL, &error) == NULL && strstr(error.text, "begun"));
    longshore_race_restore(race, start);
    for (bool running = true; running;) {
        running = drive(race);
        longshore_recorder_add(recorder, race);
    }
    size_t size = 0;
    const void *bytes = longshore_recorder_bytes(recorder, race, &size, NULL);
    EXPECT(bytes != NULL);
    check_replay(longshore_replay_parse(bytes, size, NULL), longshore_race_hash(race));
    EXPECT(longshore_replay_parse(bytes, size / 2, &error) == NULL && error.text[0] != '\0');

    FILE *file = fopen("version_2.replay", "wb");
    EXPECT(file != NULL && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
    check_replay(longshore_replay_open("version_2.replay", NULL), longshore_race_hash(race));
    EXPECT(remove("version_2.replay") == 0);
    EXPECT(longshore_replay_open("version_2.replay", &error) == NULL &&
           strstr(error.text, "version_2"));

    longshore_race_step(race);
    EXPECT(longshore_recorder_bytes(recorder, race, &size, &error) == NULL);
    longshore_recorder_free(recorder);
    longshore_race_free(start);
    longshore_race_free(race);
}

static bool is_magenta(const uint32_t *pixels, double x, double y)
{
    const uint32_t pixel = pixels[(int)y * WIDTH + (int)x];
    return (pixel >> 16 & 255) > 150 && (pixel >> 8 & 255) < 70 && (pixel & 255) > 150;
}

static void a_sprite_stands_where_it_is_projected(const longshore_course *course)
{
    static uint32_t pixels[WIDTH * HEIGHT];
    uint32_t square[8 * 8];
    for (int at = 0; at < 8 * 8; at++) {
        square[at] = 0xffff00ffU;
    }
    EXPECT(longshore_image_create(square, 0, 8, NULL) == NULL);
    longshore_image *image = longshore_image_create(square, 8, 8, NULL);
    longshore_race *race = longshore_race_start(course, "mode=trial at=100", NULL);
    longshore_painter *painter = longshore_painter_create();
    const double z = longshore_read_car(race, 0, LONGSHORE_CAR_Z);
    const longshore_spot foot = {0, z + 2000, -1200, 0};
    const longshore_spot middle = {0, z + 2000, -1200, 300};
    longshore_pixel at;
    EXPECT(longshore_project(painter, race, 0, &middle, WIDTH, HEIGHT, &at));
    EXPECT(at.x > 0 && at.x < WIDTH / 2.0 && at.y > 0 && at.y < HEIGHT && at.scale > 0);

    EXPECT(longshore_add_sprite(painter, image, &foot, 600));
    EXPECT(longshore_paint(painter, race, pixels, WIDTH, HEIGHT, WIDTH, LONGSHORE_PAINT_NO_HUD));
    EXPECT(is_magenta(pixels, at.x, at.y) && is_magenta(pixels, at.x + 200 * at.scale, at.y));
    EXPECT(!is_magenta(pixels, at.x + 400 * at.scale, at.y));
    EXPECT(longshore_paint(painter, race, pixels, WIDTH, HEIGHT, WIDTH, LONGSHORE_PAINT_NO_HUD));
    EXPECT(!is_magenta(pixels, at.x, at.y));

    const longshore_spot unseen[] = {{0, z - 10000, 0, 0},
                                     {0, 300 * LONGSHORE_SEGMENT_LENGTH, 0, 0},
                                     {7, z, 0, 0},
                                     {0, NAN, 0, 0}};
    for (int index = 0; index < 4; index++) {
        EXPECT(!longshore_project(painter, race, 0, &unseen[index], WIDTH, HEIGHT, &at));
    }
    EXPECT(!longshore_project(painter, race, 1, &middle, WIDTH, HEIGHT, &at));
    for (int index = 0; index <= LONGSHORE_MAX_SPRITES; index++) {
        EXPECT(longshore_add_sprite(painter, image, &unseen[index % 4], NAN) ==
               (index < LONGSHORE_MAX_SPRITES));
    }
    EXPECT(longshore_paint(painter, race, pixels, WIDTH, HEIGHT, WIDTH, 0));
    longshore_painter_free(painter);
    longshore_race_free(race);
    longshore_image_free(image);
}

static double loudness(const longshore_course *course, const char *song)
{
    float samples[2 * RATE / SECOND];
    longshore_race *race = longshore_race_start(course, "mode=trial countdown=no", NULL);
    longshore_mixer *mixer = longshore_mixer_create(RATE, song, NULL);
    EXPECT(mixer != NULL);
    double sum = 0;
    for (int tick = 0; tick < 2 * SECOND; tick++) {
        drive(race);
        longshore_mix(mixer, race, samples, RATE / SECOND);
        for (int at = 0; at < 2 * RATE / SECOND; at++) {
            EXPECT(samples[at] >= -1 && samples[at] <= 1);
            sum += samples[at] * samples[at];
        }
    }
    longshore_mixer_free(mixer);
    longshore_race_free(race);
    return sum;
}

int main(void)
{
    longshore_course *course = longshore_course_parse(text, strlen(text), NULL);
    EXPECT(course != NULL);
    events_tell_the_run(course);
    a_replay_comes_back(course);
    a_sprite_stands_where_it_is_projected(course);

    const double engine = loudness(course, NULL);
    EXPECT(engine > 1 && loudness(course, "costa-clara") > engine);
    EXPECT(!longshore_mixer_create(RATE, "no-such-song", NULL) &&
           !longshore_mixer_create(0, NULL, NULL));
    longshore_course_free(course);
    return 0;
}
