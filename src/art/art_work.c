/* The work between frames: decoding the images that were asked for, and freeing the rest. */
#include "art/art_store.h"

#include "base/maths.h"

#include <limits.h>

enum {
    FRAMES_KEPT_UNUSED = 90,
    LARGE_HALVED_UP_TO = 1440, /* pixels of a view's height */
    SPLIT_HALVED_UP_TO = 540,
    STRIPS_IN_A_HURRY = 16,
    PIXELS_A_FRAME = 2 * LS_STRIP_PIXELS,
    CAR_EFFORT_A_FRAME = 2200000,
    CAR_EFFORT_BESIDE_IMAGES = 800000,
    CAR_EFFORT_IN_A_HURRY = 12000000,
    IDLE_CAR_BYTES_A_ROW = 22000, /* of the picture */
    FEWEST_ROWS = 720,
};

/* Split views leave less of a frame to spare, and their cars' frames are quicker to make. */
#define CAR_SHARE_WHEN_SPLIT 0.55

static void set_ready(entry *image, ls_image *ready)
{
    ls_image_destroy(image->ready);
    image->ready = ready;
    image->ready_is_replaced = false;
    image->doublings = 0;
    image->stretch = 0;
}

void ls_art_unload(entry *image)
{
    set_ready(image, NULL);
    ls_image_destroy(image->loading);
    image->loading = NULL;
    image->asked_frame = 0;
    image->broken = false;
}

static int halvings_wanted(const ls_art *art, const entry *image)
{
    const int height = image->only_split ? art->picture_height / 2 : art->picture_height;
    return (image->header.large != 0 && height <= LARGE_HALVED_UP_TO) +
           (image->only_split && height <= SPLIT_HALVED_UP_TO);
}

/* An image stays in use while another copy of it loads, so that it never blinks. */
static bool needs_work(const ls_art *art, const entry *image)
{
    return image->asked_frame >= art->frame - 1 && image->asked_frame != 0 && !image->broken &&
           (image->ready == NULL || image->ready_is_replaced ||
            ls_image_halvings(image->ready) != halvings_wanted(art, image));
}

static bool start_loading(const ls_art *art, entry *image)
{
    image->strips_left = art->catalogue.records[image - art->entries].bytes;
    if (!ls_baked_open(&image->strips_left, &image->header)) {
        return false;
    }
    const ls_image_desc desc = {
        .width = image->header.width,
        .height = image->header.height,
        .painted = image->header.painted != 0,
        .halvings = halvings_wanted(art, image),
        .tiling = image->use == LS_AS_PATTERN,
        .banner = image->use == LS_AS_BANNER,
    };
    if (desc.tiling && (desc.width != desc.height || (desc.width & (desc.width - 1)) != 0)) {
        return false;
    }
    image->loading = ls_image_create(&desc);
    image->rows_left = desc.height;
    image->ran_short = image->loading == NULL;
    return image->loading != NULL;
}

/* Returns the pixels decoded. */
static int load_strip(const ls_art *art, entry *image)
{
    ls_strip strip = {0};
    const bool started = image->loading != NULL || start_loading(art, image);
    if (started && !ls_baked_strip(&image->strips_left, &image->header, &strip)) {
        /* We baked it ourselves, so nothing else makes the decoder fail. */
        image->ran_short = true;
    }
    image->broken = strip.rows == 0 || strip.rows > image->rows_left;
    const int rows = image->broken ? 0 : strip.rows;
    if (!image->broken) {
        ls_image_add_rows(image->loading, strip.rgba, strip.paint, rows);
        image->rows_left -= rows;
    }
    ls_strip_free(&strip);

    if (!image->broken && image->rows_left == 0) {
        set_ready(image, image->loading);
        image->loading = NULL;
    }
    return rows * image->header.width;
}

static entry *most_urgent(ls_art *art)
{
    entry *expected = NULL;
    for (entry *image = art->entries; image < art->entries + art->catalogue.count; image++) {
        if (!needs_work(art, image)) {
            continue;
        }
        if (image->drawn_frame == art->frame) {
            return image;
        }
        expected = expected != NULL ? expected : image;
    }
    return expected;
}

/* Frees one image a call, since giving memory back takes time too. */
static void free_one_unused(ls_art *art)
{
    for (entry *image = art->entries; image < art->entries + art->catalogue.count; image++) {
        if (image->asked_frame != 0 && art->frame - image->asked_frame > FRAMES_KEPT_UNUSED) {
            ls_art_unload(image);
            return;
        }
    }
}

static void end_frame(ls_art *art)
{
    art->frame++;
    ls_fleet_age(art->fleet,
                 (size_t)ls_most(art->picture_height, FEWEST_ROWS) * IDLE_CAR_BYTES_A_ROW);
}

bool ls_art_work_share(ls_art *art, double share)
{
    free_one_unused(art);
    ls_art_give_room_back(art);
    entry *image = most_urgent(art);
    const bool has_images = image != NULL || art->doubling.of != NULL;
    const double car_share = art->split_frame == art->frame ? share * CAR_SHARE_WHEN_SPLIT : share;
    const ls_effort effort =
        (ls_effort)(car_share * (has_images ? CAR_EFFORT_BESIDE_IMAGES : CAR_EFFORT_A_FRAME));
    const bool more_cars = ls_fleet_work(art->fleet, &art->helpers, effort, false);
    const double enough = ls_max(share * PIXELS_A_FRAME - LS_STRIP_PIXELS / 2.0, 1);
    int pixels = 0;
    while (image != NULL && pixels < enough) {
        pixels += load_strip(art, image);
        image = most_urgent(art);
    }
    bool sharpened = false;
    for (; image == NULL && pixels < enough && ls_art_sharpen_strip(art);
         pixels += LS_STRIP_PIXELS) {
        sharpened = true;
    }
    end_frame(art);
    return image != NULL || more_cars || sharpened;
}

bool ls_art_work(ls_art *art)
{
    return ls_art_work_share(art, 1);
}

static void load_pending(void *argument, int index)
{
    const ls_art *art = argument;
    for (int strip = 0; strip < art->strips_each && needs_work(art, art->pending[index]); strip++) {
        load_strip(art, art->pending[index]);
    }
}

/* For when the place has changed, and the old art is of no more use. */
static void free_all_unasked(ls_art *art)
{
    for (entry *image = art->entries; image < art->entries + art->catalogue.count; image++) {
        if (image->asked_frame != art->frame) {
            ls_art_unload(image);
        }
    }
}

static int list_pending(ls_art *art, bool only_drawn)
{
    int count = 0;
    for (entry *image = art->entries; image < art->entries + art->catalogue.count; image++) {
        if (needs_work(art, image) && (!only_drawn || image->drawn_frame == art->frame)) {
            art->pending[count++] = image;
        }
    }
    return count;
}

bool ls_art_hurry(ls_art *art, const ls_jobs *jobs)
{
    free_all_unasked(art);
    const int count = list_pending(art, true);
    art->strips_each = count == 0 || count > STRIPS_IN_A_HURRY ? 1 : STRIPS_IN_A_HURRY / count;
    ls_jobs_run(jobs, load_pending, art, ls_least(count, STRIPS_IN_A_HURRY));
    const ls_effort effort = count > 0 ? CAR_EFFORT_IN_A_HURRY / 2 : CAR_EFFORT_IN_A_HURRY;
    return ls_fleet_work(art->fleet, jobs, effort, true) || list_pending(art, true) > 0;
}

void ls_art_finish(ls_art *art, const ls_jobs *jobs)
{
    free_all_unasked(art);
    art->strips_each = INT_MAX;
    ls_jobs_run(jobs, load_pending, art, list_pending(art, false));
    ls_fleet_work(art->fleet, jobs, INT64_MAX, true);
    end_frame(art);
}

bool ls_art_finish_drawn(ls_art *art)
{
    const int count = list_pending(art, true);
    art->strips_each = INT_MAX;
    ls_jobs_run(NULL, load_pending, art, count);
    const bool lacked_cars = ls_fleet_lacks_drawn(art->fleet);
    ls_fleet_work(art->fleet, &art->helpers, INT64_MAX, true);
    return count > 0 || lacked_cars || ls_art_finish_sharpening(art);
}
