/* On a large display, an image that is drawn bigger than it is gives way to one of twice its width
 * and height, made from its own texels. So sharp art takes no room in the pack. */
#include "art/art_store.h"

#include "base/maths.h"

enum {
    /* Of a picture's shorter side. The art is drawn for 1080, and a phone has no memory to spare.
     */
    MOST_PLAIN_PIXELS = 1300,

    MOST_DOUBLINGS = 2,
    LONGEST_DOUBLED_SIDE = 4096,
    DOUBLED_AS_FAST = 2, /* as a strip is decoded, in pixels made */

    /* For all images together. Sharper copies take what the others leave of it. */
    ROOM_BYTES = 110000000,
};

/* Pixels a texel. Scenery is coming nearer, so the first step is taken early. */
static const float worth_doubling[MOST_DOUBLINGS] = {1.15F, 1.8F};

static entry *entry_showing(ls_art *art, const ls_image *image)
{
    for (entry *found = art->entries; found < art->entries + art->catalogue.count; found++) {
        if (found->ready == image) {
            return found;
        }
    }
    return NULL;
}

void ls_art_note_sizes(ls_art *art, const ls_draw_list *list)
{
    art->is_large = ls_least(list->width, list->height) > MOST_PLAIN_PIXELS;
    for (int index = 0; art->is_large && index < list->item_count; index++) {
        const ls_sprite *sprite = &list->items[index].sprite;
        if (list->items[index].kind != LS_ITEM_SPRITE || sprite->glows) {
            continue;
        }
        const float stretch = sprite->width / (float)ls_image_width(sprite->image);
        entry *image = stretch > worth_doubling[0] ? entry_showing(art, sprite->image) : NULL;
        if (image != NULL && stretch > image->stretch) {
            image->stretch = stretch;
        }
    }
}

/* A copy that is about to be given up counts as gone. */
static size_t bytes_kept(const ls_art *art)
{
    size_t bytes = 0;
    for (const entry *image = art->entries; image < art->entries + art->catalogue.count; image++) {
        if (image->ready != NULL) {
            const int quarterings = image->ready_is_replaced ? image->doublings : 0;
            bytes += ls_image_bytes(image->ready) >> 2 * quarterings;
        }
    }
    return bytes;
}

void ls_art_give_room_back(ls_art *art)
{
    entry *least = NULL;
    for (entry *image = art->entries; image < art->entries + art->catalogue.count; image++) {
        if (image->doublings > 0 && !image->ready_is_replaced &&
            (least == NULL || image->stretch < least->stretch)) {
            least = image;
        }
    }
    if (least != NULL && bytes_kept(art) > ROOM_BYTES) {
        least->ready_is_replaced = true;
    }
}

static bool could_be_sharper(const ls_art *art, const entry *image)
{
    return image->doublings < MOST_DOUBLINGS && image->stretch > worth_doubling[image->doublings] &&
           image->asked_frame >= art->frame - 1 && !image->ready_is_replaced &&
           image->use != LS_AS_PATTERN && image->header.painted == 0 &&
           ls_image_halvings(image->ready) == 0 &&
           ls_most(ls_image_width(image->ready), ls_image_height(image->ready)) <=
               LONGEST_DOUBLED_SIDE;
}

/* Of those that there is room for. */
static entry *most_stretched(ls_art *art)
{
    const size_t kept = bytes_kept(art);
    entry *best = NULL;
    for (entry *image = art->entries; image < art->entries + art->catalogue.count; image++) {
        if (could_be_sharper(art, image) && (best == NULL || image->stretch > best->stretch) &&
            kept + 4 * ls_image_bytes(image->ready) <= ROOM_BYTES) {
            best = image;
        }
    }
    return best;
}

static void begin(ls_art *art, entry *image)
{
    const ls_image_desc desc = {.width = 2 * ls_image_width(image->ready),
                                .height = 2 * ls_image_height(image->ready),
                                .banner = image->use == LS_AS_BANNER};
    art->doubling =
        (doubling){image, ls_image_id(image->ready), ls_image_create(&desc), desc.height};
}

static void abandon(doubling *work)
{
    ls_image_destroy(work->image);
    *work = (doubling){0};
}

static bool has_its_source(const doubling *work)
{
    const ls_image *source = work->of->ready;
    return source != NULL && ls_image_id(source) == work->source_id &&
           ls_image_halvings(source) == 0;
}

bool ls_art_sharpen_strip(ls_art *art)
{
    doubling *work = &art->doubling;
    if (work->of != NULL && !has_its_source(work)) {
        abandon(work);
    }
    entry *image = work->of == NULL && art->is_large ? most_stretched(art) : work->of;
    if (image == NULL) {
        return false;
    }
    if (work->of == NULL) {
        begin(art, image);
    }
    if (work->image == NULL) {
        /* Memory is short, but the image is still there, so that is no shortage to speak of. */
        image->stretch = 0;
        abandon(work);
        return false;
    }
    const int pairs = DOUBLED_AS_FAST * LS_STRIP_PIXELS / 2 / ls_image_width(work->image);
    const int rows = ls_least(2 * pairs, work->rows_left);
    ls_image_add_doubled_rows(work->image, image->ready, rows);
    work->rows_left -= rows;
    if (work->rows_left == 0) {
        ls_image_destroy(image->ready);
        image->ready = work->image;
        image->doublings++;
        image->stretch /= 2;
        *work = (doubling){0};
    }
    return true;
}

bool ls_art_finish_sharpening(ls_art *art)
{
    bool changed = false;
    while (ls_art_sharpen_strip(art)) {
        changed = true;
    }
    return changed;
}
