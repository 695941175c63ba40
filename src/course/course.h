/* A course: a graph of stages, each a run of 200-unit segments. Once loaded it never changes, so
 * any number of races and threads may share it. road.h answers questions about places on it. */
#ifndef LS_COURSE_COURSE_H
#define LS_COURSE_COURSE_H

#include "base/fields.h"
#include "base/folder.h"
#include "base/hash.h"

#define LS_SEGMENT_LENGTH 200.0
#define LS_ROAD_HALF_WIDTH 2000.0 /* of three lanes */
#define LS_LANE_WIDTH (2 * LS_ROAD_HALF_WIDTH / 3)

enum {
    LS_MAX_STAGES = 256,
    LS_MAX_SEGMENTS = 1000000,
    LS_MAX_DRAW_SEGMENTS = 300,
    LS_MAX_WARNINGS = 8,
    LS_NO_THEME = -1,
    LS_MAX_LOOKS = 16, /* a stage */
    LS_MAX_CHECKPOINTS = 16,
};

/* A theme, from a segment until the next look. */
typedef struct ls_look {
    int from;
    int theme; /* among the course's */
} ls_look;

/* Passing its segment puts seconds on the clock. */
typedef struct ls_checkpoint {
    int segment;
    double seconds;
} ls_checkpoint;

typedef struct ls_stage {
    char name[LS_NAME_SIZE];
    char title[LS_TITLE_SIZE]; /* its own, or its built-in theme's, or its name */
    int line;                  /* where it starts in the file */
    double seconds;            /* put on the clock on entering; 0 if the file gives none */
    double traffic;            /* how busy it is; 1 is usual */
    double lorries;            /* the share of its traffic that is large */
    double grip;               /* 1 on a dry road */
    int exit_count;            /* 0 at a goal, 2 at a fork */
    int exits[2];              /* stage indices, left then right; the same if there is one */

    int written_segments; /* those in the file; the fork or run-out follows them */
    int commit_segment;   /* at a fork: where a car takes the nearer branch for good */
    int goal_segment;     /* at a goal: the finish line. The road runs on past it */
    int segment_count;

    int checkpoint_count; /* within it, in order; its start is not one of them */
    ls_checkpoint checkpoints[LS_MAX_CHECKPOINTS];

    const struct ls_theme *theme; /* at its start */
    int look_count;               /* at least 1: the first is that theme */
    ls_look looks[LS_MAX_LOOKS];
    struct ls_theme *const *themes; /* the course's, which looks, props and walls index */
    struct ls_segment *segments;    /* one more than segment_count; see segment.h */
    struct ls_prop *props;
} ls_stage;

/* True if its one exit leads back to itself. `index` is its own. */
static inline bool ls_stage_is_circuit(const ls_stage *stage, int index)
{
    return stage->exit_count == 1 && stage->exits[0] == index;
}

/* The segment at which a racer is done with it: the finish line, or else its end. */
static inline int ls_stage_end(const ls_stage *stage)
{
    return stage->exit_count == 0 ? stage->goal_segment : stage->segment_count;
}

/* What a course says of itself, and how its author meant it to be driven. A run's setup may differ,
 * so none of this is in the hash. Whatever the file leaves unsaid is empty or 0. */
typedef struct ls_billing {
    char author[LS_TITLE_SIZE], about[LS_TITLE_SIZE];
    char song[LS_NAME_SIZE]; /* if unsaid, that of the first stage's theme */
    char mode[LS_NAME_SIZE]; /* classic, arcade, trial or race */
    bool modern;             /* its handling; otherwise Vintage */
    int laps;
    double medals[3]; /* the seconds to beat for gold, silver and bronze */
} ls_billing;

typedef struct ls_course {
    char file[LS_PATH_SIZE];
    char title[LS_TITLE_SIZE]; /* the file's name if it gives none */
    ls_hash hash;              /* of all that affects play, and nothing else */
    ls_billing billing;
    bool mirrored;
    ls_error modern_only; /* why Vintage and Classic cannot drive it; its line is 0 if they can */
    int stage_count;      /* a run starts on the first */
    ls_stage *stages;
    int theme_count;
    struct ls_theme *themes[LS_MAX_STAGES];
    int structures;    /* the theme that has the tunnels, bridges and signs, or LS_NO_THEME */
    ls_buffer sources; /* a pack of the course's text and its themes', as they were read */
    ls_folder_images images;
    ls_buffer
        ghost; /* its author's run: NAME.replay from beside NAME.course, unchecked; or empty */
    int warning_count;
    ls_error warnings[LS_MAX_WARNINGS];
} ls_course;

/* For an editor, in the middle of a drag: a course that is only to be looked at from one place, and
 * only while `before` or another made from it has just been drawn. It takes its themes from that,
 * has scenery only where it can be seen, and has no hash, images or whole sources. */
typedef struct ls_rough_load {
    const ls_course *before; /* NULL for an ordinary load */
    int stage, segment;
} ls_rough_load;

typedef struct ls_course_desc {
    const char *file; /* for messages */
    ls_bytes text;
    ls_bytes content; /* the built-in pack, for its themes */
    ls_folder folder;
    bool without_images; /* neither reads nor checks them */
    int most_segments;   /* if it is to be less than LS_MAX_SEGMENTS; or 0 */
    ls_rough_load rough;
} ls_course_desc;

/* Each returns NULL and fills `error`, or a course that keeps no pointer to what it was given. */
ls_course *ls_course_load(const ls_course_desc *desc, ls_error *error);
ls_course *ls_course_load_built_in(ls_bytes content, const char *name, ls_error *error);

/* Rebuilds a course from its `sources` alone, whatever has since happened to the files. */
ls_course *ls_course_load_sources(ls_bytes sources, ls_error *error);

/* The same, but it refuses a longer road before spending any time on it. */
ls_course *ls_course_load_within(ls_bytes sources, int most_segments, ls_error *error);

/* A new course with left and right exchanged. It has a hash of its own, and so its own records, and
 * its `sources` rebuild it mirrored. */
ls_course *ls_course_mirrored(const ls_course *course, ls_error *error);

/* The same, or if not `mirrored`, a plain copy. */
ls_course *ls_course_copy(const ls_course *course, bool mirrored, ls_error *error);

void ls_course_destroy(ls_course *course);

/* The index of the stage of that name in any letter case, or -1. */
int ls_course_find_stage(const ls_course *course, const char *name);

/* The first stage with an exit to this one, or -1. */
int ls_course_stage_before(const ls_course *course, int stage);

/* Where the stages go on a map: each is one column after the first that leads to it. */
typedef struct ls_stage_grid {
    int columns, rows;
    int column_of[LS_MAX_STAGES], row_of[LS_MAX_STAGES]; /* by stage */
    int rows_in[LS_MAX_STAGES];                          /* by column */
} ls_stage_grid;

ls_stage_grid ls_course_grid(const ls_course *course);

/* The mend for a name that no stage has. It lives in the speller, which this fills. */
const char *ls_course_stage_hint(const ls_course *course, const char *name, ls_speller *speller);

#endif
