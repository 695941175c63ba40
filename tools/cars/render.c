#include "render.h"

#include "studio.h"

#include <stdlib.h>

enum { MARGIN_PIXELS = 3 };

/* A lamp this far behind the nearest surface still counts as seen. */
static const float mark_slack = 22;

static placement body_mount(const studio *set)
{
    const vector roll_centre = {0, 35, 0};
    return compose(set->chassis, turn_about(roll_centre, (vector){0, 0, set->stance->lean}));
}

static void mount_parts(studio *set)
{
    const pose *stance = set->stance;
    set->chassis = turn_about(stance->pivot, (vector){0, stance->yaw, stance->roll});
    set->chassis = compose(turn_about(stance->pivot, (vector){stance->pitch, 0, 0}), set->chassis);
    set->chassis.origin.z -= stance->pivot.z;
    for (int index = 0; index < set->car->part_count; index++) {
        const part *piece = &set->car->parts[index];
        const vector steering = {0, piece->mounting == ON_STEERING ? stance->steer : 0, 0};
        for (int side = 0; side < 2; side++) {
            const vector pivot = side == 0 ? reflect_x(piece->pivot) : piece->pivot;
            const placement axle = compose(set->chassis, turn_about(pivot, steering));
            set->mounts[index][side] = piece->mounting == ON_BODY ? body_mount(set) : axle;
        }
    }
}

/* To pixels from the origin, and a depth. */
static vector project(const studio *set, vector world)
{
    const vector eye = set->stance->eye;
    const vector film = blend(eye, world, -eye.z / (world.z - eye.z));
    return (vector){film.x * set->pixels_per_centimetre, -film.y * set->pixels_per_centimetre,
                    world.z};
}

static float shadow_at(const studio *set, float column, float row)
{
    const vector eye = set->stance->eye;
    const vector film = {(column - set->result.origin_x) / set->pixels_per_centimetre,
                         (set->result.origin_y - row) / set->pixels_per_centimetre, 0};
    const vector from = unrotate(&set->chassis, subtract(eye, set->chassis.origin));
    const vector ray = unrotate(&set->chassis, subtract(film, eye));
    if (set->stance->airborne || ray.y >= 0) {
        return 0;
    }
    const vector ground = advance(from, ray, -from.y / ray.y);
    return light_ground_shadow(set->car, ground.x, ground.z);
}

static void include(vector *low, vector *high, vector point)
{
    *low = (vector){least(low->x, point.x), least(low->y, point.y), 0};
    *high = (vector){most(high->x, point.x), most(high->y, point.y), 0};
}

/* Projects the model, and makes a picture just large enough for it and its shadow. */
static void frame_model(studio *set)
{
    const model *car = set->car;
    vector low = {INFINITY, INFINITY, 0};
    vector high = {-INFINITY, -INFINITY, 0};
    for (int index = 0; index < car->vertex_count; index++) {
        const vertex *point = &car->vertices[index];
        set->projected[index] = project(set, place(mount_of(set, point), point->position));
        include(&low, &high, set->projected[index]);
    }
    for (int corner = 0; corner < 4 && !set->stance->airborne; corner++) {
        const float x = car->width / 2 + GROUND_SHADOW_REACH;
        const float z = corner < 2 ? -GROUND_SHADOW_REACH : car->length + GROUND_SHADOW_REACH;
        include(&low, &high,
                project(set, place(&set->chassis, (vector){corner % 2 ? x : -x, 0, z})));
    }
    picture *result = &set->result;
    result->origin_x = ceilf(-low.x) + MARGIN_PIXELS;
    result->origin_y = ceilf(-low.y) + MARGIN_PIXELS;
    result->width = (int)(result->origin_x + high.x) + MARGIN_PIXELS;
    result->height = (int)(result->origin_y + high.y) + MARGIN_PIXELS;
    result->pixels = allocate((size_t)result->width * (size_t)result->height, sizeof(shade));
    for (int index = 0; index < car->vertex_count; index++) {
        vector *point = &set->projected[index];
        point->x = (point->x + result->origin_x) * SAMPLES_ACROSS;
        point->y = (point->y + result->origin_y) * SAMPLES_ACROSS;
    }
}

/* The solid parts go over the ground's shadow, then the glass over them. */
static void paint_layer(studio *set, bool glass)
{
    scan_model(&set->grid, set->car, set->projected, glass);
    for (int row = 0; row < set->result.height; row++) {
        for (int column = 0; column < set->result.width; column++) {
            shade *under = &set->result.pixels[row * set->result.width + column];
            shade over = shade_pixel(set, column, row);
            if (!glass && over.alpha < 0.999F) {
                under->alpha = shadow_at(set, (float)column + 0.5F, (float)row + 0.5F);
            }
            accumulate(&over, *under, 1 - over.alpha);
            *under = over;
        }
    }
}

static picture_mark find_mark(const studio *set, vector world)
{
    const vector point = project(set, world);
    picture_mark mark = {point.x + set->result.origin_x, point.y + set->result.origin_y, false};
    const int x = (int)(mark.x * SAMPLES_ACROSS);
    const int y = (int)(mark.y * SAMPLES_ACROSS);
    if (x >= 0 && y >= 0 && x < set->grid.width && y < set->grid.height) {
        mark.seen = point.z < set->grid.samples[y * set->grid.width + x].depth + mark_slack;
    }
    return mark;
}

static bool has_glass(const model *car)
{
    for (int index = 0; index < car->part_count; index++) {
        if (car->parts[index].material.opacity < 1) {
            return true;
        }
    }
    return false;
}

picture render(const model *car, const pose *stance)
{
    studio set = {
        .car = car, .stance = stance, .pixels_per_centimetre = stance->pixels / car->width};
    set.projected = allocate((size_t)car->vertex_count, sizeof *set.projected);
    mount_parts(&set);
    frame_model(&set);
    set.grid = scan_create(set.result.width * SAMPLES_ACROSS, set.result.height * SAMPLES_ACROSS);
    paint_layer(&set, false);
    for (int kind = 0; kind < LS_MARK_KINDS; kind++) {
        const placement mount = kind == LS_MARK_TYRE ? set.chassis : body_mount(&set);
        set.result.marks[kind][0] = find_mark(&set, place(&mount, reflect_x(car->marks[kind])));
        set.result.marks[kind][1] = find_mark(&set, place(&mount, car->marks[kind]));
    }
    if (has_glass(car)) {
        scan_clear(&set.grid, true);
        paint_layer(&set, true);
    }
    free(set.grid.samples);
    free(set.projected);
    return set.result;
}
