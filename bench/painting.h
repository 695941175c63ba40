/* The same frames, timed under each painter. */
#ifndef LS_BENCH_PAINTING_H
#define LS_BENCH_PAINTING_H

#include "course/course.h"

typedef enum painter {
    PAINTER_ONE_THREAD,
    PAINTER_OTHER,
    PAINTER_TWO_THREADS,
    PAINTER_AVX2,
    PAINTER_SSE2,
    PAINTER_SCALAR,
    PAINTER_PIXMAN,
    PAINTER_SDL,
    PAINTER_FILL,
    PAINTER_GPU_SUBMIT,
    PAINTER_COUNT
} painter;

extern const char *const painter_names[PAINTER_COUNT];

typedef struct painting_desc {
    int width, height;
    bool skipped[PAINTER_COUNT];
    bool career;        /* races of twenty on the career's tracks, in place of the tour */
    const char *stage;  /* the only one to paint, or NULL */
    const char *other;  /* a module with another checkout's painter, or NULL */
    const char *folder; /* for a picture of each stage by each painter, or NULL */
} painting_desc;

/* A painter that was skipped, or that this processor cannot run, has times of 0. */
typedef struct stage_times {
    char name[LS_NAME_SIZE];
    double ms[PAINTER_COUNT]; /* the mean of its frames */
} stage_times;

typedef struct painting_times {
    const char *kernel;
    double sprite_coverage;   /* of the median frame, in screens */
    double ms[PAINTER_COUNT]; /* of the median frame */
    int stage_count;
    stage_times stages[LS_MAX_STAGES];
} painting_times;

void time_painting(const painting_desc *desc, painting_times *times);
const stage_times *worst_stage(const painting_times *times, painter who);

#endif
