#include "store.h"

#include "bake/strips.h"

#include <stdio.h>
#include <stdlib.h>

/* Across the body: more than a 1080p picture needs for a moment. */
enum { LARGE_PIXELS = 500 };

enum { LAMP_SHRINK = 3, BLOOM_RADIUS = 2, BLOOM_PASSES = 2 };

/* A shadow's alpha is stored in steps of this size, which packs far smaller. */
enum { SHADOW_STEP = 5 };

static const float faintest = 0.01F;
static const vector lamp_colour = {1, 0.2F, 0.16F};
static const vector bloom_colour = {1.4F, 0.06F, 0.06F};

/* In the picture's pixels. Right and bottom are just outside. */
typedef struct region {
    int left, top, right, bottom;
} region;

static uint8_t to_byte(float share)
{
    return (uint8_t)(saturate(share) * 255 + 0.5F);
}

static void put_pixel(uint8_t *rgba, vector premultiplied, float alpha)
{
    const vector colour = scale(premultiplied, 1 / most(alpha, faintest));
    const uint8_t opacity = to_byte(alpha);
    rgba[0] = to_byte(colour.x);
    rgba[1] = to_byte(colour.y);
    rgba[2] = to_byte(colour.z);
    rgba[3] = (uint8_t)(opacity - opacity % SHADOW_STEP);
}

static region find_region(const picture *shot, bool lamps)
{
    region found = {shot->width, shot->height, 0, 0};
    for (int row = 0; row < shot->height; row++) {
        for (int column = 0; column < shot->width; column++) {
            const shade *pixel = &shot->pixels[row * shot->width + column];
            if ((lamps ? pixel->brake : pixel->alpha) > faintest) {
                found.left = column < found.left ? column : found.left;
                found.top = row < found.top ? row : found.top;
                found.right = column < found.right ? found.right : column + 1;
                found.bottom = row + 1;
            }
        }
    }
    return found;
}

static region grown(region area, int margin)
{
    return (region){area.left - margin, area.top - margin, area.right + margin,
                    area.bottom + margin};
}

static shade pixel_at(const picture *shot, int column, int row)
{
    const bool inside = column >= 0 && row >= 0 && column < shot->width && row < shot->height;
    return inside ? shot->pixels[row * shot->width + column] : (shade){.alpha = 0};
}

static ls_frame_box box_of(region area, const picture *shot, float body_pixels)
{
    return (ls_frame_box){((float)area.left - shot->origin_x) / body_pixels,
                          ((float)area.top - shot->origin_y) / body_pixels,
                          (float)(area.right - area.left) / body_pixels,
                          (float)(area.bottom - area.top) / body_pixels};
}

static void add_image(ls_buffer *pack, const char *name, const bake_image *image)
{
    char record[2 * LS_FRAME_NAME_SIZE];
    snprintf(record, sizeof record, "sprites/%s", name);
    bake_add_image(pack, record, image);
}

static void store_body(ls_buffer *pack, ls_vehicle_frame *frame, const frame_plan *plan,
                       const picture *shot)
{
    const region area = grown(find_region(shot, false), 2);
    const int width = area.right - area.left;
    const int height = area.bottom - area.top;
    uint8_t *rgba = allocate((size_t)width * (size_t)height, 4);
    uint8_t *paint = allocate((size_t)width * (size_t)height, 1);
    for (int index = 0; index < width * height; index++) {
        const shade pixel = pixel_at(shot, area.left + index % width, area.top + index / width);
        put_pixel(&rgba[4 * index], pixel.colour, pixel.alpha);
        paint[index] = to_byte(pixel.paint / most(pixel.alpha, faintest));
    }
    const bool large = plan->driving || plan->stance.pixels >= LARGE_PIXELS;
    add_image(pack, frame->image, &(bake_image){width, height, rgba, paint, large});
    frame->box = box_of(area, shot, plan->stance.pixels);
    free(rgba);
    free(paint);
}

/* Averages along rows if `stride` is 1, or along columns if it is the width. The edges are dark,
 * so running off one row on to the next does no harm. */
static void blur(const float *source, float *target, int count, int stride)
{
    for (int index = 0; index < count; index++) {
        float sum = 0;
        for (int step = -BLOOM_RADIUS; step <= BLOOM_RADIUS; step++) {
            const int other = index + step * stride;
            sum += other >= 0 && other < count ? source[other] : 0;
        }
        target[index] = sum / (2 * BLOOM_RADIUS + 1);
    }
}

static void store_lamps(ls_buffer *pack, ls_vehicle_frame *frame, const frame_plan *plan,
                        const picture *shot, region area)
{
    const int width = (area.right - area.left) / LAMP_SHRINK;
    const int height = (area.bottom - area.top) / LAMP_SHRINK;
    const int count = width * height;
    area.right = area.left + width * LAMP_SHRINK;
    area.bottom = area.top + height * LAMP_SHRINK;
    float *lit = allocate((size_t)count, 3 * sizeof *lit);
    float *bloom = lit + count;
    float *spare = bloom + count;
    for (int y = 0; y < height * LAMP_SHRINK; y++) {
        for (int x = 0; x < width * LAMP_SHRINK; x++) {
            const shade pixel = pixel_at(shot, area.left + x, area.top + y);
            lit[y / LAMP_SHRINK * width + x / LAMP_SHRINK] +=
                pixel.brake / (LAMP_SHRINK * LAMP_SHRINK);
        }
    }
    for (int pass = 0; pass < BLOOM_PASSES; pass++) {
        blur(pass == 0 ? lit : bloom, spare, count, 1);
        blur(spare, bloom, count, width);
    }
    uint8_t *rgba = allocate((size_t)count, 4);
    for (int index = 0; index < count; index++) {
        const vector light = advance(scale(lamp_colour, lit[index]), bloom_colour, bloom[index]);
        put_pixel(&rgba[4 * index], light, saturate(light.x));
    }
    add_image(pack, frame->lamps, &(bake_image){width, height, rgba, NULL, true});
    frame->lamps_box = box_of(area, shot, plan->stance.pixels);
    free(rgba);
    free(lit);
}

ls_vehicle_frame store_frame(ls_buffer *pack, const char *name, const frame_plan *plan,
                             const picture *shot)
{
    ls_vehicle_frame frame = {.attitude = plan->attitude, .reversible = plan->reversible};
    ls_copy_text(frame.image, sizeof frame.image, name);
    store_body(pack, &frame, plan, shot);
    const region lamps = find_region(shot, true);
    if (plan->driving && lamps.right > lamps.left) {
        snprintf(frame.lamps, sizeof frame.lamps, "%s-lamps", name);
        store_lamps(pack, &frame, plan, shot,
                    grown(lamps, (BLOOM_RADIUS * BLOOM_PASSES + 1) * LAMP_SHRINK));
    }
    for (int kind = 0; kind < LS_MARK_KINDS; kind++) {
        for (int side = 0; side < 2; side++) {
            const picture_mark mark = shot->marks[kind][side];
            frame.marks[kind][side] =
                (ls_frame_mark){(mark.x - shot->origin_x) / plan->stance.pixels,
                                (mark.y - shot->origin_y) / plan->stance.pixels, mark.seen};
        }
    }
    return frame;
}
