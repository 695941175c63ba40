/* A GL that draws nothing, and writes down what it is asked. The benchmark times the painter on
 * it, and a browser plays its notes back. There is only the one. */
#ifndef LS_TESTS_GL_RECORDER_H
#define LS_TESTS_GL_RECORDER_H

#include "base/bytes.h"
#include "gl/api.h"

typedef struct recording {
    ls_buffer calls; /* a line each: the name and the arguments, between spaces */
    ls_buffer heap;  /* what pointers lead to, laid out as in WebAssembly */
} recording;

/* Without `notes_calls` it only copies their bytes, as a driver would. */
gl_api recorder_api(bool notes_calls);

/* Adds to the heap, and returns where. */
size_t recorder_keep(const void *bytes, size_t size);

/* All since the last of these. It is good until the next GL call. */
recording recorder_take(void);

#endif
