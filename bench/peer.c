#include "peer.h"

#include "support.h"

#include <stdlib.h>

enum { IMAGE_SLOTS = 4093 }; /* a prime, for the hash */

struct peer {
    const peer_library *library;
    void *context;
    int image_count;
    peer_image images[IMAGE_SLOTS];
};

peer *peer_create(const peer_library *library, const ls_canvas *canvas)
{
    peer *painter = allocate(sizeof *painter);
    painter->library = library;
    painter->context = library->open(canvas);
    return painter;
}

void peer_forget_images(peer *painter)
{
    for (int slot = 0; slot < IMAGE_SLOTS; slot++) {
        peer_image *image = &painter->images[slot];
        if (image->level) {
            painter->library->release_image(image->handle);
            free(image->pixels);
            image->level = NULL;
        }
    }
    painter->image_count = 0;
}

void peer_destroy(peer *painter)
{
    peer_forget_images(painter);
    painter->library->close(painter->context);
    free(painter);
}

static void copy_pixels(peer_image *image)
{
    const ls_level *level = image->level;
    image->width = level->width;
    image->height = level->height;
    image->pixels = allocate(sizeof(uint32_t) * (size_t)level->width * (size_t)level->height);
    for (int y = 0; y < level->height; y++) {
        const uint32_t *row = level->texels + (y + 1) * level->stride + 1;
        for (int x = 0; x < level->width; x++) {
            image->pixels[y * level->width + x] = row[image->mirrored ? level->width - 1 - x : x];
        }
    }
}

static const peer_image *image_of(peer *painter, const ls_level *level, bool mirrored)
{
    size_t slot = (uintptr_t)level % IMAGE_SLOTS;
    for (; painter->images[slot].level; slot = (slot + 1) % IMAGE_SLOTS) {
        if (painter->images[slot].level == level && painter->images[slot].mirrored == mirrored) {
            return &painter->images[slot];
        }
    }
    if (++painter->image_count == IMAGE_SLOTS) {
        fail("a frame", "has too many images");
    }
    peer_image *image = &painter->images[slot];
    *image = (peer_image){.level = level, .mirrored = mirrored};
    copy_pixels(image);
    image->handle = needed(painter->library->import_image(painter->context, image), "an image");
    return image;
}

static ls_colour flat_colour(const ls_span *span)
{
    if (!span->pattern) {
        return span->colour;
    }
    const uint32_t mean = span->pattern->levels[span->pattern->last_level].texels[0] & 0xff;
    return (ls_pixel_mix(span->colour, span->light, mean) & ~LS_BLACK) | (span->colour & LS_BLACK);
}

static void paint_span(peer *painter, const ls_span *span, const ls_rect *clip)
{
    const peer_span whole = {span->y, ls_pixel_at(span->left + 0.5F, clip->left, clip->right),
                             ls_pixel_at(span->right + 0.5F, clip->left, clip->right),
                             flat_colour(span)};
    if (whole.y >= clip->top && whole.y < clip->bottom && whole.left < whole.right) {
        painter->library->span(painter->context, &whole);
    }
}

static void paint_sprite(peer *painter, const ls_sprite *sprite, const ls_rect *clip)
{
    const ls_rect box = ls_sprite_box(sprite, clip);
    if (!ls_rect_is_empty(&box)) {
        ls_sprite_plan plan;
        ls_plan_sprite(&plan, sprite);
        const peer_image *image = image_of(painter, plan.level, sprite->mirrored);
        painter->library->sprite(painter->context, sprite, image, &box);
    }
}

static void paint_quad(peer *painter, const ls_quad *quad, const ls_rect *clip)
{
    const ls_rect box = ls_quad_box(quad, clip);
    if (!ls_rect_is_empty(&box)) {
        painter->library->quad(painter->context, quad, ls_colour_mix(quad->top, quad->bottom, 0.5),
                               &box);
    }
}

void peer_paint(peer *painter, const ls_draw_list *list)
{
    for (const ls_item *item = list->items; item < list->items + list->item_count; item++) {
        const ls_rect clip = {ls_most(item->clip.left, 0), ls_most(item->clip.top, 0),
                              ls_least(item->clip.right, list->width),
                              ls_least(item->clip.bottom, list->height)};
        if (ls_rect_is_empty(&clip)) {
            continue;
        }
        if (item->kind == LS_ITEM_SPRITE) {
            paint_sprite(painter, &item->sprite, &clip);
        } else if (item->kind == LS_ITEM_QUAD) {
            paint_quad(painter, &item->quad, &clip);
        } else {
            for (int index = 0; index < item->spans.count; index++) {
                paint_span(painter, &list->spans[item->spans.first + index], &clip);
            }
        }
    }
}
