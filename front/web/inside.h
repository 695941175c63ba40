/* What the files of the browser's host share. */
#ifndef WEB_INSIDE_H
#define WEB_INSIDE_H

#include "host/pacing.h"
#include "web/exports.h"

/* Memory that is used again each frame, and only ever grows. */
typedef struct web_block {
    void *memory;
    size_t size;
} web_block;

struct web {
    ls_game *game;
    ls_bytes content;
    scaler scale;
    web_block pixels, samples;
    ls_buffer key_label;
};

/* The saves that the browser keeps. */
ls_storage web_storage(void);

#endif
