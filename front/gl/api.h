/* The part of OpenGL ES 3.0, and so of WebGL 2, that the painter uses.
 *
 * A host fills the table, so the program is linked to no GL library and starts where there is
 * none. Each function is the standard's, less its "gl". */
#ifndef GL_API_H
#define GL_API_H

#include <stddef.h>
#include <stdint.h>

/* clang-format off */
#define GL_FUNCTIONS(F) \
    F(void, ActiveTexture, (unsigned unit)) \
    F(void, AttachShader, (unsigned program, unsigned shader)) \
    F(void, BindBuffer, (unsigned target, unsigned buffer)) \
    F(void, BindTexture, (unsigned target, unsigned texture)) \
    F(void, BlendFunc, (unsigned source, unsigned destination)) \
    F(void, BufferData, (unsigned target, ptrdiff_t size, const void *data, unsigned usage)) \
    F(void, Clear, (unsigned mask)) \
    F(void, CompileShader, (unsigned shader)) \
    F(unsigned, CreateProgram, (void)) \
    F(unsigned, CreateShader, (unsigned type)) \
    F(void, DeleteTextures, (int count, const unsigned *textures)) \
    F(void, Disable, (unsigned feature)) \
    F(void, DrawArraysInstanced, (unsigned mode, int first, int count, int instances)) \
    F(void, Enable, (unsigned feature)) \
    F(void, EnableVertexAttribArray, (unsigned index)) \
    F(void, GenBuffers, (int count, unsigned *buffers)) \
    F(void, GenTextures, (int count, unsigned *textures)) \
    F(unsigned, GetError, (void)) \
    F(void, GetProgramiv, (unsigned program, unsigned name, int *value)) \
    F(int, GetUniformLocation, (unsigned program, const char *name)) \
    F(void, LinkProgram, (unsigned program)) \
    F(void, ShaderSource, (unsigned shader, int count, const char *const *texts, const int *sizes)) \
    F(void, TexParameteri, (unsigned target, unsigned name, int value)) \
    F(void, TexStorage3D, (unsigned target, int levels, unsigned format, int width, int height, \
                           int layers)) \
    F(void, TexSubImage3D, (unsigned target, int level, int x, int y, int layer, int width, \
                            int height, int layers, unsigned format, unsigned type, \
                            const void *texels)) \
    F(void, Uniform1i, (int location, int value)) \
    F(void, Uniform2f, (int location, float x, float y)) \
    F(void, UseProgram, (unsigned program)) \
    F(void, VertexAttribDivisor, (unsigned index, unsigned divisor)) \
    F(void, VertexAttribIPointer, (unsigned index, int size, unsigned type, int stride, \
                                   uintptr_t offset)) \
    F(void, VertexAttribPointer, (unsigned index, int size, unsigned type, uint8_t normalised, \
                                  int stride, uintptr_t offset)) \
    F(void, Viewport, (int x, int y, int width, int height))

/* NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define GL_MEMBER(result, name, parameters) result (*name) parameters;
/* clang-format on */

typedef struct gl_api {
    GL_FUNCTIONS(GL_MEMBER)
} gl_api;

enum {
    GL_NO_ERROR = 0,
    GL_ONE = 1,
    GL_TRIANGLE_STRIP = 0x0005,
    GL_ONE_MINUS_DST_ALPHA = 0x0305,
    GL_DITHER = 0x0bd0,
    GL_BLEND = 0x0be2,
    GL_UNSIGNED_BYTE = 0x1401,
    GL_UNSIGNED_SHORT = 0x1403,
    GL_FLOAT = 0x1406,
    GL_RGBA = 0x1908,
    GL_LINEAR = 0x2601,
    GL_LINEAR_MIPMAP_NEAREST = 0x2701,
    GL_TEXTURE_MIN_FILTER = 0x2801,
    GL_COLOR_BUFFER_BIT = 0x4000,
    GL_RGBA8 = 0x8058,
    GL_RG = 0x8227,
    GL_RG8 = 0x822b,
    GL_TEXTURE0 = 0x84c0,
    GL_ARRAY_BUFFER = 0x8892,
    GL_STREAM_DRAW = 0x88e0,
    GL_STATIC_DRAW = 0x88e4,
    GL_FRAGMENT_SHADER = 0x8b30,
    GL_VERTEX_SHADER = 0x8b31,
    GL_LINK_STATUS = 0x8b82,
    GL_TEXTURE_2D_ARRAY = 0x8c1a,
};

#endif
