/* The shaders, and how patches reach them. */
#ifndef GL_PROGRAM_H
#define GL_PROGRAM_H

#include "gl/api.h"
#include "gl/patch.h"

#include <stdbool.h>

enum { GL_TILES_UNIT, GL_PATTERNS_UNIT };

typedef struct gl_program {
    const gl_api *gl;
    int pixel_size; /* a uniform's location */
} gl_program;

/* Sets the context up for good. False if the driver refuses the shaders. */
bool gl_program_start(gl_program *program, const gl_api *gl);

/* Makes the framebuffer transparent. */
void gl_program_begin(const gl_program *program, int width, int height);

/* One draw call. Each patch goes under all that was drawn before it. */
void gl_program_draw(const gl_program *program, const gl_patch *patches, int count);

#endif
