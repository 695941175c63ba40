/* liblongshore: the engine of the Longshore racing game.
 *
 * Open a course and start a race on it. Then, sixty times for each second of the race, set the
 * players' controls and step. Read cars, road and events, paint a picture or mix the sound,
 * whenever you like. The library opens no window or speaker, starts no thread and reads no clock.
 * One version of it gives the same race from the same course, options and controls on every
 * machine.
 *
 * Later versions only add: functions, options, and values at the ends of the enums. A reading
 * that this version does not know, or that has no answer, is NaN; a control that it does not know
 * is ignored. Any number of threads may share a course, an image or a replay, but any other
 * object is for one thread at a time. No pointer may be NULL unless its function says so. Text is
 * UTF-8.
 *
 * Lengths are world units, and speeds are units a second. Sideways, right is positive. */
#ifndef LONGSHORE_LONGSHORE_H
#define LONGSHORE_LONGSHORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__) && !defined(_WIN32)
#define LONGSHORE_API __attribute__((visibility("default")))
#else
#define LONGSHORE_API
#endif

#define LONGSHORE_TICKS_PER_SECOND 60
#define LONGSHORE_SEGMENT_LENGTH 200.0 /* course files count in segments */
#define LONGSHORE_KMH 40.0             /* the speed of 1 km/h on the dial */

/* Of the library in use, such as "1.0.0". */
LONGSHORE_API const char *longshore_version(void);

/* Filled in only by a call that fails. Any function that takes one also takes NULL. */
typedef struct longshore_error {
    char text[1024]; /* "FILE:LINE:COLUMN: what is wrong, and the mend", less what is not known */
} longshore_error;

/* ---- Courses ---- */

typedef struct longshore_course longshore_course;

/* `name` is the path of a course file, or a built-in name such as "tour". NULL on failure. */
LONGSHORE_API longshore_course *longshore_course_open(const char *name, longshore_error *error);

/* From the text of a course file, which may use the built-in themes. NULL on failure. */
LONGSHORE_API longshore_course *longshore_course_parse(const char *text, size_t length,
                                                       longshore_error *error);

/* Free its races first. NULL is allowed. */
LONGSHORE_API void longshore_course_free(longshore_course *course);

/* These texts last as long as the course. Stages count from 0; past the last, the name is NULL. */
LONGSHORE_API const char *longshore_course_title(const longshore_course *course);
LONGSHORE_API const char *longshore_course_stage_name(const longshore_course *course, int stage);

/* ---- Races ---- */

typedef struct longshore_race longshore_race;

/* `options` is NULL, or any of these with spaces between, as in "mode=race seed=7":
 *
 *     mode=classic|arcade|trial|race   as the course says; or else arcade on the tour and under
 *                                      modern handling, and otherwise classic
 *     handling=vintage|modern          as the course says, or else vintage
 *     difficulty=LEVEL                 easy, normal, hard or extreme; normal
 *     car=NAME|FILE.car                a built-in one, such as coupe, or a file; roadster
 *     rivals=N                         in a race, up to 19; the handling's usual number
 *     driver=novice|steady|expert      who gives the advice; expert
 *     mirror=yes|no                    exchanges left and right; no
 *     gears=automatic|manual           automatic
 *     players=N                        1 to 4
 *     seed=N                           decides the traffic; 1
 *     traffic=N                        how many other cars; the mode's usual number
 *     laps=N                           that end a run on a circuit; the mode's usual number
 *     route=LRRL                       the computer's choice at each fork; the seed decides
 *     stage=NAME at=SEGMENT            where to start
 *     countdown=yes|no clock=yes|no    yes
 *
 * NULL on failure. */
LONGSHORE_API longshore_race *longshore_race_start(const longshore_course *course,
                                                   const char *options, longshore_error *error);

/* NULL is allowed. */
LONGSHORE_API void longshore_race_free(longshore_race *race);

typedef enum longshore_control {
    LONGSHORE_STEER,    /* -1 to 1 */
    LONGSHORE_THROTTLE, /* 0 to 1; counts for nothing while the brake is on */
    LONGSHORE_BRAKE,    /* 0 to 1 */
    LONGSHORE_GEAR_UP,  /* 1 while held; a manual car shifts once, as it goes down */
    LONGSHORE_GEAR_DOWN,
    LONGSHORE_BOOST, /* 1 while held; under modern handling it spends the meter */
} longshore_control;

/* A control starts at 0 and stays where it is put. Players count from 0. */
LONGSHORE_API void longshore_race_control(longshore_race *race, int player,
                                          longshore_control control, double value);

/* Where the game's own driver would now put that control. */
LONGSHORE_API double longshore_race_advice(const longshore_race *race, int player,
                                           longshore_control control);

/* Advances one tick, and is true while any player is still running. It allocates nothing.
 * Stepping on after that is fine: cars that have finished pull up by themselves. */
LONGSHORE_API bool longshore_race_step(longshore_race *race);

/* A snapshot, controls included, which is a race in its own right. NULL if memory runs out. */
LONGSHORE_API longshore_race *longshore_race_copy(const longshore_race *race);

/* Makes `race` the same as `snapshot`, course and all. It allocates nothing. */
LONGSHORE_API void longshore_race_restore(longshore_race *race, const longshore_race *snapshot);

/* A fingerprint of the state: the `state_hash` that `longshore sim` prints. */
LONGSHORE_API uint64_t longshore_race_hash(const longshore_race *race);

/* ---- Readings ---- */

typedef enum longshore_race_reading {
    LONGSHORE_RACE_TICKS,     /* steps taken */
    LONGSHORE_RACE_COUNTDOWN, /* seconds until the green light */
    LONGSHORE_RACE_PLAYERS,   /* they have the first cars, in order */
    LONGSHORE_RACE_RACERS,    /* players and then rivals */
    LONGSHORE_RACE_CARS,      /* racers and then traffic; it may change as the race goes on */
    LONGSHORE_RACE_EVENTS,    /* of the last step */
} longshore_race_reading;

LONGSHORE_API double longshore_read_race(const longshore_race *race,
                                         longshore_race_reading reading);

typedef enum longshore_outcome {
    LONGSHORE_RUNNING,
    LONGSHORE_GOAL,
    LONGSHORE_TIME_UP,
} longshore_outcome;

typedef enum longshore_car_reading {
    LONGSHORE_CAR_STAGE,
    LONGSHORE_CAR_Z, /* of its tail, from the start of its stage */
    LONGSHORE_CAR_X, /* of its middle */
    LONGSHORE_CAR_SPEED,
    LONGSHORE_CAR_SIDEWAYS_SPEED,
    LONGSHORE_CAR_WIDTH,
    LONGSHORE_CAR_LENGTH,
    LONGSHORE_CAR_OFF_ROAD, /* 0 or 1 */
    LONGSHORE_CAR_CRASHING, /* 0 or 1 */
    LONGSHORE_CAR_DRIFT,    /* -1 to 1; positive has the nose to the right */
    LONGSHORE_CAR_GEAR,     /* from 1; there are two, or six under modern handling */
    LONGSHORE_CAR_REVS,     /* 0 at idle to 1 at the limit */

    /* Only racers have these. */
    LONGSHORE_CAR_DISTANCE, /* from the back of the grid; it never wraps */
    LONGSHORE_CAR_OUTCOME,  /* a longshore_outcome */
    LONGSHORE_CAR_TIME,     /* seconds from the green light until now or its finish */
    LONGSHORE_CAR_CLOCK,    /* seconds left, if it has a clock */
    LONGSHORE_CAR_SCORE,
    LONGSHORE_CAR_PLACE, /* from 1 */
    LONGSHORE_CAR_LAPS,  /* completed */
    LONGSHORE_CAR_CONTACTS,
    LONGSHORE_CAR_BOOST,    /* 0 to 1: the meter */
    LONGSHORE_CAR_BOOSTING, /* 0 or 1 */
    LONGSHORE_CAR_CHAIN,    /* feats in a row */

    /* Every car has these. */
    LONGSHORE_CAR_ALTITUDE, /* above the road; negative in a fall */
    LONGSHORE_CAR_ONCOMING, /* 1 for traffic that is coming the other way */
} longshore_car_reading;

/* Traffic comes and goes: every reading of a car that is away is NaN. */
LONGSHORE_API double longshore_read_car(const longshore_race *race, int car,
                                        longshore_car_reading reading);

/* How far the tail of `other` is ahead of that of `car`, across stages and the shorter way round
 * a circuit. Negative if it is behind, and NaN if it is away or on another road. */
LONGSHORE_API double longshore_read_gap(const longshore_race *race, int car, int other);

typedef enum longshore_road_reading {
    LONGSHORE_ROAD_BEND,      /* as in course files: 2 is an easy right, -6 a hard left */
    LONGSHORE_ROAD_SLOPE,     /* rise for each unit forward */
    LONGSHORE_ROAD_LEFT_EDGE, /* the x of the tarmac's edge */
    LONGSHORE_ROAD_RIGHT_EDGE,
    LONGSHORE_ROAD_FORKING, /* 1 where it widens and splits, and the car has yet to choose */
    LONGSHORE_ROAD_GRIP,    /* under modern handling; 1 on dry tarmac with no bank */
    LONGSHORE_ROAD_ONCOMING_LANES,
} longshore_road_reading;

/* The road that far ahead of a car, from 0 up. At a fork it follows the side that the car is on.
 * It sees as far as the end of the road, or of the next fork that is still to be chosen. */
LONGSHORE_API double longshore_read_road(const longshore_race *race, int car, double ahead,
                                         longshore_road_reading reading);

/* ---- Events ---- */

/* What befell a player in one step. A program should pass over kinds that it does not know. */
typedef enum longshore_event_kind {
    LONGSHORE_ON_COUNTDOWN, /* a start light. The value is 3, 2 or 1, and there is no car */
    LONGSHORE_ON_GO,        /* there is no car */
    LONGSHORE_ON_SHIFT,     /* the value is 1 up or -1 down */
    LONGSHORE_ON_DRIFT,     /* one starts */
    LONGSHORE_ON_PASS,      /* level with the other car; the value is the points won */
    LONGSHORE_ON_CONTACT,   /* touched the other car; the value is the points lost */
    LONGSHORE_ON_WALL,
    LONGSHORE_ON_CRASH, /* into the other car, or into scenery */
    LONGSHORE_ON_LANDING,
    LONGSHORE_ON_CHECKPOINT, /* or a new stage; the value is the ticks put on the clock */
    LONGSHORE_ON_LAP,        /* the value is its ticks */
    LONGSHORE_ON_PLACE,      /* the value is the places gained, or lost if negative */
    LONGSHORE_ON_TIME_UP,
    LONGSHORE_ON_GOAL,
    LONGSHORE_ON_NEAR_MISS, /* of the other car */
    LONGSHORE_ON_CHAIN,     /* the value is its new length */
    LONGSHORE_ON_BOOST,     /* one starts */
} longshore_event_kind;

typedef enum longshore_event_reading {
    LONGSHORE_EVENT_KIND,
    LONGSHORE_EVENT_CAR,
    LONGSHORE_EVENT_OTHER_CAR,
    LONGSHORE_EVENT_VALUE,
    LONGSHORE_EVENT_SPEED, /* of a pass or an impact */
} longshore_event_reading;

/* Events count from 0, up to LONGSHORE_RACE_EVENTS. */
LONGSHORE_API double longshore_read_event(const longshore_race *race, int event,
                                          longshore_event_reading reading);

/* ---- Replays ---- */

/* Follows a race for up to an hour, and makes a .replay file that the game can show. */
typedef struct longshore_recorder longshore_recorder;

/* The race must not have been stepped yet. `name` is the driver's, and may be NULL. The replay says
 * that a script drove, so it ranks nowhere. NULL on failure. */
LONGSHORE_API longshore_recorder *
longshore_recorder_create(const longshore_race *race, const char *name, longshore_error *error);

/* NULL is allowed. */
LONGSHORE_API void longshore_recorder_free(longshore_recorder *recorder);

/* Call after every step. If the race has gone back to a snapshot, what came later is forgotten. */
LONGSHORE_API void longshore_recorder_add(longshore_recorder *recorder, const longshore_race *race);

/* The file, for the race as it was last added. It lasts until the next call. NULL on failure. */
LONGSHORE_API const void *longshore_recorder_bytes(longshore_recorder *recorder,
                                                   const longshore_race *race, size_t *size,
                                                   longshore_error *error);

typedef struct longshore_replay longshore_replay;

/* From a file, or from its bytes, of any version so far. NULL on failure. */
LONGSHORE_API longshore_replay *longshore_replay_open(const char *path, longshore_error *error);
LONGSHORE_API longshore_replay *longshore_replay_parse(const void *bytes, size_t size,
                                                       longshore_error *error);

/* Free its races first. NULL is allowed. */
LONGSHORE_API void longshore_replay_free(longshore_replay *replay);

/* These last as long as the replay. The driver's name is only a claim, and may be empty. */
LONGSHORE_API const char *longshore_replay_name(const longshore_replay *replay);
LONGSHORE_API const char *longshore_replay_course_title(const longshore_replay *replay);

/* Runs it all again. True only if its controls give the result that it claims. */
LONGSHORE_API bool longshore_replay_verify(const longshore_replay *replay, longshore_error *error);

/* Its race, before the first step. NULL on failure. */
LONGSHORE_API longshore_race *longshore_replay_start(const longshore_replay *replay,
                                                     longshore_error *error);

/* Sets that race's controls as they were, and steps it. False, with no step, at the end. */
LONGSHORE_API bool longshore_replay_step(const longshore_replay *replay, longshore_race *race);

/* ---- Pictures ---- */

/* Holds decoded art and working memory. One serves any number of races and courses. */
typedef struct longshore_painter longshore_painter;

/* NULL if memory runs out. */
LONGSHORE_API longshore_painter *longshore_painter_create(void);

/* NULL is allowed. */
LONGSHORE_API void longshore_painter_free(longshore_painter *painter);

enum { LONGSHORE_PAINT_NO_HUD = 1 };

/* Paints the race as its players see it, with the screen split if there are several. A pixel is
 * 0xffRRGGBB, and rows are `stride` pixels apart. `flags` is 0, or LONGSHORE_PAINT_ values joined
 * with |. A call that meets new scenery takes longer, since it decodes it first.
 * False, with nothing written, unless each side is from 1 to 8192 and stride >= width.
 * False too if an image was left out for lack of memory. */
LONGSHORE_API bool longshore_paint(longshore_painter *painter, const longshore_race *race,
                                   uint32_t *pixels, int width, int height, int stride,
                                   unsigned flags);

/* A point in the world, measured as a car is. At a fork it lies on the viewer's branch. */
typedef struct longshore_spot {
    int stage;
    double z, x;
    double height; /* above the road */
} longshore_spot;

typedef struct longshore_pixel {
    double x, y;  /* from the picture's upper left; they may lie outside it */
    double scale; /* pixels for one world unit there */
} longshore_pixel;

/* Where a spot is in a player's view, in a picture of that size. False if it is behind the camera,
 * too far off, beyond a crest or on another road. It paints nothing. */
LONGSHORE_API bool longshore_project(longshore_painter *painter, const longshore_race *race,
                                     int player, const longshore_spot *spot, int width, int height,
                                     longshore_pixel *pixel);

typedef struct longshore_image longshore_image;

/* Copies the pixels: 0xAARRGGBB, not premultiplied, with each side from 1 to 4096. NULL on
 * failure. */
LONGSHORE_API longshore_image *longshore_image_create(const uint32_t *pixels, int width, int height,
                                                      longshore_error *error);

/* NULL is allowed. */
LONGSHORE_API void longshore_image_free(longshore_image *image);

enum { LONGSHORE_MAX_SPRITES = 1024 };

/* Stands an image on a spot in the next picture only, `width` units wide. It takes the scene's fog
 * and light, and hills, scenery and cars hide it. It is not solid. Keep the image until that
 * picture is painted. False if the painter already holds LONGSHORE_MAX_SPRITES. */
LONGSHORE_API bool longshore_add_sprite(longshore_painter *painter, const longshore_image *image,
                                        const longshore_spot *spot, double width);

/* ---- Sound ---- */

typedef struct longshore_mixer longshore_mixer;

/* `rate` is frames a second, from 8000 to 192000. `song` is a name that `longshore list songs`
 * prints, or NULL for none. NULL on failure. */
LONGSHORE_API longshore_mixer *longshore_mixer_create(int rate, const char *song,
                                                      longshore_error *error);

/* NULL is allowed. */
LONGSHORE_API void longshore_mixer_free(longshore_mixer *mixer);

/* Writes the next `frames` pairs of left and right samples, from -1 to 1: the engines, the road and
 * the song. Call it after every step, since it also starts the sounds of that step's events. */
LONGSHORE_API void longshore_mix(longshore_mixer *mixer, const longshore_race *race, float *samples,
                                 int frames);

#ifdef __cplusplus
}
#endif

#endif
