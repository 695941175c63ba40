/* What the files of the browser's host share. */
#ifndef WEB_INSIDE_H
#define WEB_INSIDE_H

#include "gl/painter.h"
#include "host/pacing.h"
#include "web/exports.h"

/* Memory that is used again each frame, and only ever grows. */
typedef struct web_block {
    void *memory;
    size_t size;
} web_block;

/* NULL if there is not enough memory. What the block held may be lost. */
void *web_reserve(web_block *block, size_t size);

struct web {
    ls_game *game;
    ls_bytes content;
    int sample_rate;
    char locales[LS_NAME_SIZE];
    pacer pace;
    refresh_meter meter;
    double refresh_seconds;
    scaler scale;
    idler idle;
    const ls_draw_list *list; /* as last composed */
    gl_painter *gl;           /* NULL until the page has a context for it */
    ls_raster *crew_raster;   /* NULL until workers paint */
    bool on_gpu;
    web_block pixels, samples;
    ls_buffer key_label;
    struct web_film *film; /* while there is one, the game stands still and is silent */
};

/* Gives the page the error as its answer, unless all went well. Returns `succeeded`. */
bool web_report(bool succeeded, const ls_error *error);

/* As ls_host has it. */
ls_course *web_load_course(void *app, const char *path, ls_error *error);

/* As ls_course_files has it. */
ls_course *web_load_text(void *app, const char *path, ls_bytes text, ls_error *error);
ls_course_files web_course_files(web *app);

/* As ls_courier has it. */
bool web_gather_bundle(ls_bundle *bundle, const ls_course *course, ls_error *error);
ls_courier web_courier(void);

/* Lends the zip that the page has open, whose `names` each end in a zero. Free its context. */
bool web_archive_open(ls_archive *archive, const char *file, const char *names, int count,
                      ls_error *error);

/* The saves that the browser keeps. */
ls_storage web_storage(void);

ls_network web_network(void);

#endif
