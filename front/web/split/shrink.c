#include "shrink.h"

#include "art/baked.h"
#include "bake/files.h"
#include "bake/strips.h"

#include <stdlib.h>
#include <string.h>

typedef struct picture {
    int width, height;
    uint8_t *rgba;
    uint8_t *paint; /* or NULL */
} picture;

static picture create(int width, int height, bool painted)
{
    const size_t count = (size_t)width * (size_t)height;
    return (picture){width, height, bake_allocate(4 * count),
                     painted ? bake_allocate(count) : NULL};
}

static void destroy(picture *image)
{
    free(image->rgba);
    free(image->paint);
}

static ls_baked_header open_image(const ls_record *record, ls_bytes *strips)
{
    ls_baked_header header;
    *strips = record->bytes;
    if (!ls_baked_open(strips, &header)) {
        bake_fail(record->name, "not a baked image");
    }
    return header;
}

static picture decode(const ls_record *record)
{
    ls_bytes strips;
    const ls_baked_header header = open_image(record, &strips);
    const picture image = create(header.width, header.height, header.painted != 0);
    for (int top = 0; top < image.height;) {
        ls_strip strip;
        if (!ls_baked_strip(&strips, &header, &strip) || top + strip.rows > image.height) {
            bake_fail(record->name, "a strip is damaged");
        }
        const size_t first = (size_t)top * (size_t)image.width;
        const size_t count = (size_t)strip.rows * (size_t)image.width;
        memcpy(image.rgba + 4 * first, strip.rgba, 4 * count);
        if (image.paint != NULL && strip.paint != NULL) {
            memcpy(image.paint + first, strip.paint, count);
        }
        top += strip.rows;
        ls_strip_free(&strip);
    }
    return image;
}

/* Averages the square of `source` under one pixel of `target`. Colours are weighed by their
 * alpha, since those of clear pixels mean nothing. */
static void average(const picture *source, picture *target, int column, int row, int factor)
{
    enum { RED, GREEN, BLUE, PAINT, PARTS };
    int64_t sums[PARTS] = {0};
    int64_t weights = 0;
    int alpha = 0;
    int count = 0;
    for (int y = row * factor; y < (row + 1) * factor && y < source->height; y++) {
        for (int x = column * factor; x < (column + 1) * factor && x < source->width; x++) {
            const int index = y * source->width + x;
            const uint8_t *rgba = &source->rgba[4 * index];
            const int weight = 256 * rgba[3] + 1;
            for (int part = RED; part <= BLUE; part++) {
                sums[part] += weight * rgba[part];
            }
            sums[PAINT] += source->paint != NULL ? weight * source->paint[index] : 0;
            weights += weight;
            alpha += rgba[3];
            count++;
        }
    }
    if (count == 0) {
        return;
    }
    const int index = row * target->width + column;
    for (int part = RED; part <= BLUE; part++) {
        target->rgba[4 * index + part] = (uint8_t)((sums[part] + weights / 2) / weights);
    }
    target->rgba[4 * index + 3] = (uint8_t)((alpha + count / 2) / count);
    if (target->paint != NULL) {
        target->paint[index] = (uint8_t)((sums[PAINT] + weights / 2) / weights);
    }
}

static void add_shrunk(ls_buffer *pack, const ls_record *record, int factor)
{
    if (factor == 1) {
        ls_pack_add(pack, record->name, record->bytes);
        return;
    }
    picture source = decode(record);
    picture small = create((source.width + factor - 1) / factor,
                           (source.height + factor - 1) / factor, source.paint != NULL);
    for (int row = 0; row < small.height; row++) {
        for (int column = 0; column < small.width; column++) {
            average(&source, &small, column, row, factor);
        }
    }
    bake_add_image(pack, record->name,
                   &(bake_image){small.width, small.height, small.rgba, small.paint});
    destroy(&source);
    destroy(&small);
}

void shrink_add_sharp(ls_buffer *pack, const ls_record *image)
{
    ls_bytes strips;
    add_shrunk(pack, image, open_image(image, &strips).large != 0 ? 2 : 1);
}

/* The factor is a power of two, so that a ground pattern's side stays one. */
void shrink_add_sketch(ls_buffer *pack, const ls_record *image, int most_pixels)
{
    ls_bytes strips;
    const ls_baked_header header = open_image(image, &strips);
    int factor = 1;
    while (header.width * header.height > most_pixels * factor * factor) {
        factor *= 2;
    }
    add_shrunk(pack, image, factor);
}
