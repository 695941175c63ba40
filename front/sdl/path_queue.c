#include "sdl/path_queue.h"

#include <string.h>

bool path_queue_is_empty(const path_queue *queue)
{
    return queue->taken == queue->paths.size;
}

void path_queue_add(path_queue *queue, const char *path)
{
    if (path_queue_is_empty(queue)) {
        path_queue_free(queue);
    }
    ls_buffer_add(&queue->paths, path, strlen(path) + 1);
}

const char *path_queue_take(path_queue *queue)
{
    if (path_queue_is_empty(queue)) {
        return NULL;
    }
    const char *path = (const char *)queue->paths.data + queue->taken;
    queue->taken += strlen(path) + 1;
    return path;
}

void path_queue_free(path_queue *queue)
{
    ls_buffer_free(&queue->paths);
    queue->taken = 0;
}
