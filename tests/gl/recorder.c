#include "recorder.h"

#include <string.h>

static recording notes;
static bool is_noting;
static unsigned last_name; /* names count up from 1, as in the page's own table */

static void note(const char *name, const double *arguments, size_t count)
{
    if (!is_noting) {
        return;
    }
    ls_buffer_print(&notes.calls, "%s", name);
    for (size_t index = 0; index < count; index++) {
        ls_buffer_print(&notes.calls, " %.10g", arguments[index]);
    }
    ls_buffer_print(&notes.calls, "\n");
}

#define NOTE(...)                                                                                  \
    do {                                                                                           \
        const double arguments[] = {__VA_ARGS__};                                                  \
        note(__func__, arguments, sizeof arguments / sizeof *arguments);                           \
    } while (false)

size_t recorder_keep(const void *bytes, size_t size)
{
    /* This aligns it, and keeps it from being at NULL. */
    const uint32_t gap = 0;
    ls_buffer_add(&notes.heap, &gap, sizeof gap - notes.heap.size % sizeof gap);
    ls_buffer_add(&notes.heap, bytes, size);
    return notes.heap.size - size;
}

recording recorder_take(void)
{
    const recording taken = notes;
    notes.calls.size = notes.heap.size = 0;
    return taken;
}

static double keep(const void *bytes, size_t size)
{
    return (double)recorder_keep(bytes, size);
}

static double keep_names(unsigned *names, int count)
{
    for (int index = 0; index < count; index++) {
        names[index] = ++last_name;
    }
    return keep(names, (size_t)count * sizeof *names);
}

/* These go by GL's own names, which NOTE writes down. */

static void glActiveTexture(unsigned unit)
{
    NOTE(unit);
}

static void glAttachShader(unsigned program, unsigned shader)
{
    NOTE(program, shader);
}

static void glBindBuffer(unsigned target, unsigned buffer)
{
    NOTE(target, buffer);
}

static void glBindTexture(unsigned target, unsigned texture)
{
    NOTE(target, texture);
}

static void glBlendFunc(unsigned source, unsigned destination)
{
    NOTE(source, destination);
}

static void glBufferData(unsigned target, ptrdiff_t size, const void *data, unsigned usage)
{
    NOTE(target, (double)size, keep(data, (size_t)size), usage);
}

static void glClear(unsigned mask)
{
    NOTE(mask);
}

static void glCompileShader(unsigned shader)
{
    NOTE(shader);
}

static unsigned glCreateProgram(void)
{
    note(__func__, NULL, 0);
    return ++last_name;
}

static unsigned glCreateShader(unsigned type)
{
    NOTE(type);
    return ++last_name;
}

static void glDeleteTextures(int count, const unsigned *textures)
{
    NOTE(count, keep(textures, (size_t)count * sizeof *textures));
}

static void glDisable(unsigned feature)
{
    NOTE(feature);
}

static void glDrawArraysInstanced(unsigned mode, int first, int count, int instances)
{
    NOTE(mode, first, count, instances);
}

static void glEnable(unsigned feature)
{
    NOTE(feature);
}

static void glEnableVertexAttribArray(unsigned index)
{
    NOTE(index);
}

static void glGenBuffers(int count, unsigned *buffers)
{
    NOTE(count, keep_names(buffers, count));
}

static void glGenTextures(int count, unsigned *textures)
{
    NOTE(count, keep_names(textures, count));
}

static unsigned glGetError(void)
{
    return GL_NO_ERROR;
}

static void glGetProgramiv(unsigned program, unsigned name, int *value)
{
    *value = true;
    NOTE(program, name, keep(value, sizeof *value));
}

static int glGetUniformLocation(unsigned program, const char *name)
{
    NOTE(program, keep(name, strlen(name) + 1));
    return (int)++last_name;
}

static void glLinkProgram(unsigned program)
{
    NOTE(program);
}

static void glShaderSource(unsigned shader, int count, const char *const *texts, const int *sizes)
{
    const uint32_t text = (uint32_t)keep(texts[0], strlen(texts[0]) + 1);
    NOTE(shader, count, keep(&text, sizeof text), sizes != NULL);
}

static void glTexParameteri(unsigned target, unsigned name, int value)
{
    NOTE(target, name, value);
}

static void glTexStorage3D(unsigned target, int levels, unsigned format, int width, int height,
                           int layers)
{
    NOTE(target, levels, format, width, height, layers);
}

static void glTexSubImage3D(unsigned target, int level, int x, int y, int layer, int width,
                            int height, int layers, unsigned format, unsigned type,
                            const void *texels)
{
    const int size = width * height * layers * (format == GL_RG ? 2 : 4);
    NOTE(target, level, x, y, layer, width, height, layers, format, type,
         keep(texels, (size_t)size));
}

static void glUniform1i(int location, int value)
{
    NOTE(location, value);
}

static void glUniform2f(int location, float x, float y)
{
    NOTE(location, x, y);
}

static void glUseProgram(unsigned program)
{
    NOTE(program);
}

static void glVertexAttribDivisor(unsigned index, unsigned divisor)
{
    NOTE(index, divisor);
}

static void glVertexAttribIPointer(unsigned index, int size, unsigned type, int stride,
                                   uintptr_t offset)
{
    NOTE(index, size, type, stride, (double)offset);
}

static void glVertexAttribPointer(unsigned index, int size, unsigned type, uint8_t normalised,
                                  int stride, uintptr_t offset)
{
    NOTE(index, size, type, normalised, stride, (double)offset);
}

static void glViewport(int x, int y, int width, int height)
{
    NOTE(x, y, width, height);
}

gl_api recorder_api(bool notes_calls)
{
    is_noting = notes_calls;
    last_name = 0;
#define LIST(result, name, parameters) gl##name,
    return (gl_api){GL_FUNCTIONS(LIST)};
}
