/* Paths that wait their turn, each stored at its own length. */
#ifndef SDL_FRONT_PATH_QUEUE_H
#define SDL_FRONT_PATH_QUEUE_H

#include "base/bytes.h"

/* Starts zeroed. */
typedef struct path_queue {
    ls_buffer paths; /* each ended by a zero */
    size_t taken;
} path_queue;

void path_queue_add(path_queue *queue, const char *path);
bool path_queue_is_empty(const path_queue *queue);

/* The oldest, good until the next is added; NULL if there is none. */
const char *path_queue_take(path_queue *queue);
void path_queue_free(path_queue *queue);

#endif
