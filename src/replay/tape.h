/* What a replay holds for each tick, and the file it is kept in. Private to the replay code. */
#ifndef LS_REPLAY_TAPE_H
#define LS_REPLAY_TAPE_H

#include "replay/replay.h"

enum { LS_REPLAY_FORMAT = 2, LS_MARK_TICKS = 6, LS_CHECK_TICKS = LS_TICKS_PER_SECOND };

/* Where the first player was, in whole numbers. Every member is an int32_t. */
typedef struct ls_mark {
    int32_t stage, z, branch;
    int32_t distance, x;
    int32_t steering, drift; /* in 127ths */
    int32_t braking;
    int32_t crash, crash_progress; /* the kind times its direction; in 127ths */
    int32_t altitude, boosting;    /* format 1 ends before these */
} ls_mark;

enum {
    LS_MARK_VALUES = sizeof(ls_mark) / sizeof(int32_t),
    LS_FORMAT_1_MARK_BYTES = offsetof(ls_mark, altitude)
};

/* A check is the race's hash together with every input so far, so that even an input which changed
 * nothing cannot be changed. */
typedef struct ls_tape {
    int players;
    ls_input *inputs;   /* `players` for each tick */
    ls_hash *checks;    /* at tick 0, and after each second */
    ls_mark *marks;     /* at tick 0, and after each LS_MARK_TICKS */
    ls_hash last_check; /* in a file: at its last tick, with the `rewound` flag */
} ls_tape;

static inline int ls_check_count(int ticks)
{
    return ticks / LS_CHECK_TICKS + 1;
}

static inline int ls_mark_count(int ticks)
{
    return ticks / LS_MARK_TICKS + 1;
}

/* False if memory runs out; free it either way. */
bool ls_tape_allocate(ls_tape *tape, int players, int ticks);
void ls_tape_free(ls_tape *tape);

const ls_input *ls_tape_inputs(const ls_tape *tape, int tick);

/* The check for a state at `tick`, from the check before it and the inputs since. */
ls_hash ls_tape_check(const ls_tape *tape, int tick, ls_hash state_hash);
ls_hash ls_tape_last_check(const ls_tape *tape, const ls_result *result, bool rewound);

ls_mark ls_mark_of(const ls_car *car);

/* Adds the file's bytes. Fails if memory runs out, or if ls_replay_load would refuse its size. */
bool ls_replay_write(const ls_replay *replay, const ls_course *course, ls_buffer *file,
                     ls_error *error);

/* The readable part of the file: the setup and the result. Reading gives the course's hash. */
void ls_header_write(const ls_replay *replay, ls_hash course_hash, ls_buffer *text);
bool ls_header_read(ls_bytes text, ls_replay *replay, ls_hash *course_hash, ls_error *error);

#endif
