#include "raster/digest.h"

#include "base/checksum.h"

/* From one field of a struct to the end of another. The padding elsewhere may hold anything. */
#define ADD_FIELDS(sum, from, to) add_between(sum, &(from), &(to) + 1)

static uint64_t add_between(uint64_t sum, const void *start, const void *end)
{
    return ls_checksum(sum, start, (size_t)((const uint8_t *)end - (const uint8_t *)start));
}

static uint64_t add_image(uint64_t sum, const ls_image *image)
{
    return image == NULL
               ? sum
               : ls_checksum_word(sum, ls_image_id(image) + (uint64_t)ls_image_version(image));
}

static uint64_t add_item(uint64_t sum, const ls_item *item)
{
    sum = ADD_FIELDS(sum, item->kind, item->clip);
    switch (item->kind) {
    case LS_ITEM_SPRITE:
        return ADD_FIELDS(add_image(sum, item->sprite.image), item->sprite.left,
                          item->sprite.glows);
    case LS_ITEM_QUAD:
        return ADD_FIELDS(sum, item->quad.corners, item->quad.sealed);
    default:
        return ADD_FIELDS(sum, item->spans.first, item->spans.count);
    }
}

uint64_t ls_draw_digest(const ls_draw_list *list)
{
    uint64_t sum = ADD_FIELDS(0, list->width, list->height);
    for (const ls_item *item = list->items; item < list->items + list->item_count; item++) {
        sum = add_item(sum, item);
    }
    for (const ls_span *span = list->spans; span < list->spans + list->span_count; span++) {
        sum = ADD_FIELDS(sum, span->y, span->light);
        if (span->pattern != NULL) {
            sum = ADD_FIELDS(add_image(sum, span->pattern), span->u, span->v_step);
        }
    }
    return sum;
}
