/* Everything that a course file says in a word or a number, as one table for menus to show. Figures
 * are in the units that a player reads: metres, degrees, seconds and per cent. */
#ifndef LS_EDITOR_PROPERTIES_H
#define LS_EDITOR_PROPERTIES_H

#include "editor/editor.h"

/* What a property is of. The first two are those at the cursor, and the last three are one line. */
typedef enum ls_topic {
    LS_TOPIC_PART,
    LS_TOPIC_STAGE,
    LS_TOPIC_COURSE,
    LS_TOPIC_SCENERY,
    LS_TOPIC_CHECKPOINT,
    LS_TOPIC_LOOK,
    LS_TOPIC_COUNT,
} ls_topic;

/* clang-format off */
typedef enum ls_property_id {
    LS_SET_KIND, LS_SET_LENGTH, LS_SET_TURN, LS_SET_HEIGHT, LS_SET_RISE, LS_SET_LANES,
    LS_SET_SURFACE, LS_SET_BANK, LS_SET_DROP, LS_SET_RAIL, LS_SET_BELOW, LS_SET_CLIFF, LS_SET_OPEN,
    LS_SET_ONCOMING, LS_SET_MEDIAN,

    LS_SET_STAGE_TITLE, LS_SET_TRAFFIC, LS_SET_LORRIES, LS_SET_CLOCK, LS_SET_EXIT, LS_SET_FORK,

    LS_SET_TITLE, LS_SET_AUTHOR, LS_SET_ABOUT, LS_SET_MODE, LS_SET_HANDLING, LS_SET_LAPS,
    LS_SET_SONG, LS_SET_GOLD, LS_SET_SILVER, LS_SET_BRONZE,

    LS_SET_SIDE, LS_SET_EVERY, LS_SET_OFFSET, LS_SET_SIZE, LS_SET_FROM, LS_SET_TO, LS_SET_SPREAD,
    LS_SET_JITTER, LS_SET_VARY, LS_SET_CHANCE,

    LS_SET_CHECKPOINT,
    LS_PROPERTY_COUNT,
} ls_property_id;
/* clang-format on */

typedef enum ls_unit {
    LS_IN_NUMBERS,
    LS_IN_SEGMENTS, /* shown in metres, as are world units */
    LS_IN_WORLD_UNITS,
    LS_IN_DEGREES,
    LS_IN_SECONDS,
    LS_IN_SHARES,
    LS_IN_WORDS,
    LS_IN_TEXT,
    LS_IN_STAGES, /* these two count from -1, which is none */
    LS_IN_SONGS,
} ls_unit;

typedef struct ls_property {
    ls_topic topic;
    const char *label, *help; /* marked; `help` may be NULL */
    const char *key;          /* for the course, the keyword of a line */
    ls_unit unit;
    double least, most, step;
    double usual; /* where the file says nothing; so it is not written, unless the key `holds` */
    bool holds;   /* from its part onward */
    const char *const *words, *const *names; /* the file's, ending in NULL; and marked ones */
} ls_property;

extern const ls_property ls_properties[LS_PROPERTY_COUNT];

/* A property of something. `line` is needed only for the topics that are one line. */
typedef struct ls_property_at {
    ls_property_id id;
    int line;
} ls_property_at;

/* The file's figure for one of the player's. */
double ls_unit_size(ls_unit unit);

/* reading.c */

/* False where it would mean nothing, as a rail where there is no drop. */
bool ls_property_applies(const ls_editor *editor, ls_property_at setting);
double ls_property_value(const ls_editor *editor, ls_property_at setting);
ls_phrase ls_property_text(const ls_editor *editor, ls_property_at setting);

/* The built-in song of that number. False past the last. */
bool ls_song_at(ls_bytes content, int number, char name[LS_NAME_SIZE], char title[LS_TITLE_SIZE]);

/* setting.c. Each is an edit, as in edits.h. */

/* To the next value up (1) or down that the course can take. Words go round, and figures stop. */
bool ls_property_step(ls_editor *editor, ls_property_at setting, int step, ls_error *error);

/* For a text, or an exact figure. */
bool ls_property_type(ls_editor *editor, ls_property_at setting, const char *typed,
                      ls_error *error);

#endif
