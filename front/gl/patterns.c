#include "gl/patterns.h"

#include "gl/program.h"

#include <string.h>

int gl_pattern_side_bits(const ls_image *pattern)
{
    return ls_least(pattern->last_level - pattern->first_level, __builtin_ctz(LS_MAX_PATTERN_SIDE));
}

bool gl_patterns_resize(gl_patterns *patterns, int side_bits)
{
    const gl_api *gl = patterns->gl;
    const int side = 1 << side_bits;
    gl->ActiveTexture(GL_TEXTURE0 + GL_PATTERNS_UNIT);
    gl->DeleteTextures(1, &patterns->texture);
    gl->GenTextures(1, &patterns->texture);
    gl->BindTexture(GL_TEXTURE_2D_ARRAY, patterns->texture);
    gl->TexStorage3D(GL_TEXTURE_2D_ARRAY, side_bits + 1, GL_RG8, side, side, GL_PATTERN_LAYERS);
    gl->TexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);

    patterns->side_bits = side_bits;
    patterns->batch = 1;
    memset(patterns->layers, 0, sizeof patterns->layers);
    return gl->GetError() == GL_NO_ERROR;
}

/* A texel holds this level's grey, and then the next level's. */
static void stage(gl_patterns *patterns, const ls_level *level)
{
    for (int y = 0; y < level->height; y++) {
        const uint32_t *texels = level->texels + (y + 1) * level->stride + 1;
        for (int x = 0; x < level->width; x++) {
            uint8_t *greys = patterns->staged[y * level->width + x];
            greys[0] = (uint8_t)(texels[x] >> 8 * LS_BLUE);
            greys[1] = (uint8_t)(texels[x] >> 8 * LS_RED);
        }
    }
}

/* The level of a single texel is never read: its span is of one colour. So every row is a whole
 * number of words, as GL expects unless it is told otherwise. */
static void upload(gl_patterns *patterns, const ls_image *pattern, int layer)
{
    patterns->gl->ActiveTexture(GL_TEXTURE0 + GL_PATTERNS_UNIT);
    for (int bits = gl_pattern_side_bits(pattern); bits > 0; bits--) {
        stage(patterns, &pattern->levels[pattern->last_level - bits]);
        patterns->gl->TexSubImage3D(GL_TEXTURE_2D_ARRAY, patterns->side_bits - bits, 0, 0, layer,
                                    1 << bits, 1 << bits, 1, GL_RG, GL_UNSIGNED_BYTE,
                                    patterns->staged);
    }
}

int gl_patterns_fetch(gl_patterns *patterns, const ls_image *pattern)
{
    const gl_pattern_layer wanted = {ls_image_id(pattern), ls_image_version(pattern),
                                     patterns->batch};
    int oldest = 0;
    for (int index = 0; index < GL_PATTERN_LAYERS; index++) {
        gl_pattern_layer *layer = &patterns->layers[index];
        if (layer->id == wanted.id && layer->version == wanted.version && layer->used_at != 0) {
            layer->used_at = patterns->batch;
            return index;
        }
        oldest = layer->used_at < patterns->layers[oldest].used_at ? index : oldest;
    }
    if (patterns->layers[oldest].used_at == patterns->batch) {
        return GL_NO_LAYER;
    }
    patterns->layers[oldest] = wanted;
    upload(patterns, pattern, oldest);
    return oldest;
}

void gl_patterns_end_batch(gl_patterns *patterns)
{
    patterns->batch++;
}
