/* The shaders keep to what every ES 3.0 device must have, and to what all of them do quickly:
 *
 * - Nothing is `flat`, which ANGLE has to emulate on Metal and Direct3D. A whole number is
 *   interpolated like any other, and is then rounded or compared with a half.
 * - Textures are read at a stated level, so no branch needs a derivative.
 * - Places and reaches are highp. Only colours are mediump, which may be 16 bits. */
#include "gl/program.h"

#include "base/bytes.h"

static const char vertex_shader[] =
    "#version 300 es\n"
    "uniform vec2 pixel_size;\n"
    "layout(location = 0) in vec2 corner;\n"
    "layout(location = 1) in uvec4 box;\n"
    "layout(location = 2) in vec4 reach;\n"
    "layout(location = 3) in vec4 reach_across;\n"
    "layout(location = 4) in vec4 reach_down;\n"
    "layout(location = 5) in vec4 place;\n"
    "layout(location = 6) in vec4 first;\n"
    "layout(location = 7) in vec4 second;\n"
    "layout(location = 8) in uvec4 source;\n"
    "out highp vec4 v_reach;\n"
    "out highp vec3 v_place;\n"
    "out mediump vec4 v_first, v_second;\n"
    "out mediump vec3 v_fill;\n"
    "void main() {\n"
    "    vec2 along = corner * vec2(box.zw - box.xy);\n"
    "    vec2 steps = along - 0.5;\n"
    "    v_reach = reach + steps.x * reach_across + steps.y * reach_down;\n"
    "    v_place = vec3(place.xy + steps * place.zw, float(source.y));\n"
    "    v_first = first;\n"
    "    v_second = second;\n"
    "    v_fill = vec3(float(source.x), float(source.z), float(source.w) / 255.0);\n"
    "    gl_Position = vec4((vec2(box.xy) + along) * pixel_size + vec2(-1.0, 1.0), 0.0, 1.0);\n"
    "}\n";

/* Colours keep the processor's order, blue first, until the last line. */
static const char fragment_shader[] =
    "#version 300 es\n"
    "precision mediump float;\n"
    "uniform mediump sampler2DArray tiles, patterns;\n"
    "in highp vec4 v_reach;\n"
    "in highp vec3 v_place;\n"
    "in mediump vec4 v_first, v_second;\n"
    "in mediump vec3 v_fill;\n"
    "layout(location = 0) out mediump vec4 pixel;\n"
    "void main() {\n"
    "    vec4 colour;\n"
    "    if (v_fill.x < 0.5) {\n"
    "        colour = mix(v_first, v_second, clamp(v_place.y, 0.0, 1.0));\n"
    "    } else if (v_fill.x < 1.5) {\n"
    "        highp vec3 wrapped = vec3(fract(v_place.x), v_place.yz);\n"
    "        vec2 greys = textureLod(patterns, wrapped, floor(v_fill.y + 0.5)).rg;\n"
    "        colour = mix(v_first, v_second, mix(greys.r, greys.g, v_fill.z));\n"
    "    } else {\n"
    "        vec4 texel = textureLod(tiles, v_place, 0.0);\n"
    "        colour = texel * v_first + texel.a * v_second;\n"
    "    }\n"
    "    vec4 inside = clamp(v_reach, 0.0, 1.0);\n"
    "    vec2 between = max(inside.xy + inside.zw - 1.0, 0.0);\n"
    "    pixel = colour.bgra * (between.x * between.y);\n"
    "}\n";

typedef enum reading { AS_FLOATS, AS_COLOUR, AS_INTEGERS } reading;

/* Each has four parts. They take the shader's locations in order, from 1. */
static const struct attribute {
    size_t offset;
    unsigned type;
    reading read;
} attributes[] = {
    {offsetof(gl_patch, left), GL_UNSIGNED_SHORT, AS_INTEGERS},
    {offsetof(gl_patch, reach), GL_FLOAT, AS_FLOATS},
    {offsetof(gl_patch, reach_across), GL_FLOAT, AS_FLOATS},
    {offsetof(gl_patch, reach_down), GL_FLOAT, AS_FLOATS},
    {offsetof(gl_patch, x), GL_FLOAT, AS_FLOATS},
    {offsetof(gl_patch, first), GL_UNSIGNED_BYTE, AS_COLOUR},
    {offsetof(gl_patch, second), GL_UNSIGNED_BYTE, AS_COLOUR},
    {offsetof(gl_patch, fill), GL_UNSIGNED_BYTE, AS_INTEGERS},
};

static const float corners[][2] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}};

static void attach_shader(const gl_api *gl, unsigned program, unsigned type, const char *text)
{
    const unsigned shader = gl->CreateShader(type);
    gl->ShaderSource(shader, 1, &text, NULL);
    gl->CompileShader(shader);
    gl->AttachShader(program, shader);
}

/* Leaves the patches' buffer bound. */
static void lay_out_attributes(const gl_api *gl)
{
    unsigned buffers[2];
    gl->GenBuffers(LS_COUNT(buffers), buffers);
    gl->BindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    gl->BufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    gl->VertexAttribPointer(0, 2, GL_FLOAT, false, 0, 0);
    gl->EnableVertexAttribArray(0);

    gl->BindBuffer(GL_ARRAY_BUFFER, buffers[1]);
    for (unsigned location = 1; location <= LS_COUNT(attributes); location++) {
        const struct attribute *part = &attributes[location - 1];
        if (part->read == AS_INTEGERS) {
            gl->VertexAttribIPointer(location, 4, part->type, sizeof(gl_patch), part->offset);
        } else {
            gl->VertexAttribPointer(location, 4, part->type, part->read == AS_COLOUR,
                                    sizeof(gl_patch), part->offset);
        }
        gl->VertexAttribDivisor(location, 1);
        gl->EnableVertexAttribArray(location);
    }
}

bool gl_program_start(gl_program *program, const gl_api *gl)
{
    const unsigned name = gl->CreateProgram();
    attach_shader(gl, name, GL_VERTEX_SHADER, vertex_shader);
    attach_shader(gl, name, GL_FRAGMENT_SHADER, fragment_shader);
    gl->LinkProgram(name);
    int linked = 0;
    gl->GetProgramiv(name, GL_LINK_STATUS, &linked);
    if (!linked) {
        return false;
    }
    gl->UseProgram(name);
    gl->Uniform1i(gl->GetUniformLocation(name, "tiles"), GL_TILES_UNIT);
    gl->Uniform1i(gl->GetUniformLocation(name, "patterns"), GL_PATTERNS_UNIT);
    *program = (gl_program){gl, gl->GetUniformLocation(name, "pixel_size")};
    lay_out_attributes(gl);

    /* From near to far, like the processor's painter. The other way round, a glow would be cut
     * off at white before the glass in front of it had dimmed it. */
    gl->Enable(GL_BLEND);
    gl->BlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
    gl->Disable(GL_DITHER);
    return true;
}

void gl_program_begin(const gl_program *program, int width, int height)
{
    const gl_api *gl = program->gl;
    gl->Viewport(0, 0, width, height);
    gl->Uniform2f(program->pixel_size, 2 / (float)width, -2 / (float)height);
    gl->Clear(GL_COLOR_BUFFER_BIT);
}

void gl_program_draw(const gl_program *program, const gl_patch *patches, int count)
{
    /* New storage each time, so that the driver need not wait for the last frame's. */
    program->gl->BufferData(GL_ARRAY_BUFFER, count * (ptrdiff_t)sizeof *patches, patches,
                            GL_STREAM_DRAW);
    program->gl->DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, LS_COUNT(corners), count);
}
