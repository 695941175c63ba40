/* A car that can be raced, as a plain value, and the lines of text that describe one:
 *
 *     title "Roadster"
 *     class sport
 *     tune top-speed=300 pick-up=80 grip=1 drift=1 boost=1 weight=1
 *     footprint width=760 length=600
 *     voice v8
 *
 * A setup holds its cars by value and a replay carries these lines, so neither needs the file. */
#ifndef LS_SIM_SPEC_H
#define LS_SIM_SPEC_H

#include "base/fields.h"

#define LS_KMH 40.0                 /* units a second for each km/h on the dial */
#define LS_TOP_SPEED (300 * LS_KMH) /* of Classic, and the yardstick for all other speeds */

enum { LS_CAR_NAME_SIZE = 32, LS_CAR_TITLE_SIZE = 48 };

typedef enum ls_class { LS_CLASS_TOURING, LS_CLASS_SPORT, LS_CLASS_SUPER } ls_class;
typedef enum ls_car_voice {
    LS_VOICE_V8,
    LS_VOICE_V12,
    LS_VOICE_TURBO_FOUR,
    LS_VOICE_TWIN,
    LS_VOICE_DIESEL,
    LS_VOICE_FLAT_FOUR,
    LS_VOICE_FLATHEAD,
    LS_VOICE_BIG_BLOCK,
    LS_VOICE_FLAT_TWELVE,
    LS_VOICE_V10,
    LS_VOICE_ELECTRIC,
    LS_VOICE_TURBINE
} ls_car_voice;

enum { LS_CLASS_COUNT = 3, LS_CAR_VOICE_COUNT = 12 };

/* In the order of their enums, each ending in NULL. */
extern const char *const ls_class_names[];
extern const char *const ls_car_voice_names[];

typedef struct ls_body_size {
    double width, length;
} ls_body_size;

typedef struct ls_tune {
    double top_speed;    /* units a second */
    double acceleration; /* units a second, each second, at best */
    double grip;         /* divides the pull of a bend */

    /* Only Modern handling heeds these. Each is 1 in the roadster. */
    double drift;  /* divides the speed that a drift scrubs off */
    double boost;  /* multiplies the push of a boost */
    double weight; /* a heavier car changes line more slowly, and gives less ground in a contact */
} ls_tune;

typedef struct ls_car_spec {
    char name[LS_CAR_NAME_SIZE]; /* also that of its art */
    char title[LS_CAR_TITLE_SIZE];
    ls_class car_class;
    ls_car_voice voice;
    ls_body_size size;
    ls_tune tune;
} ls_car_spec;

/* A car of that name, whose lines are yet to be read. What they leave out is as in the roadster.
 * Fails unless the name is a short word of a to z, digits, "-" and "_". `file` is for messages. */
bool ls_spec_begin(ls_car_spec *spec, const char *name, const char *file, ls_error *error);

/* True if the line's keyword is one of those above. */
bool ls_is_spec_line(const ls_line *line);
bool ls_read_spec_line(ls_car_spec *spec, const ls_line *line);

/* Adds lines that read back as exactly this car. */
void ls_write_spec_lines(const ls_car_spec *spec, ls_buffer *text);

/* True if lines could have given it: for a car from bytes that anyone may have written. */
bool ls_spec_valid(const ls_car_spec *spec);

/* True if they differ at most in name, title and voice. */
bool ls_specs_drive_alike(const ls_car_spec *first, const ls_car_spec *second);

/* Figures in these files are kept to three decimals, so that writing one loses nothing. */
double ls_to_thousandths(double value);
void ls_write_thousandths(ls_buffer *text, const char *key, double value);

#endif
