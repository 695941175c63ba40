/* Wheels: a grooved tyre, a dark well, a bright rim and spokes. Each is made about the z axis,
 * with its outer face at z = 0, then turned to face outward. */
#include "coach/shapes.h"

enum { GROOVES = 3 };
static const float groove_size = 0.9F;
static const float well_depth = 7;

static void add_tyre(model *car, const wheel *right)
{
    const float radius = right->centre.y;
    const float shoulder = 3;
    vector profile[MAX_POINTS] = {
        {right->rim_radius, -1, 0}, {radius - shoulder, 0.8F, 0}, {radius, -shoulder, 0}};
    int count = 3;
    for (int groove = 1; groove <= GROOVES && car->cut.corner_facets > 1; groove++) {
        const float along = -right->width * (float)groove / (GROOVES + 1);
        profile[count++] = (vector){radius, along + groove_size, 0};
        profile[count++] = (vector){radius - 2 * groove_size, along, 0};
        profile[count++] = (vector){radius, along - groove_size, 0};
    }
    profile[count++] = (vector){radius, shoulder - right->width, 0};
    profile[count++] = (vector){radius - shoulder, -right->width, 0};
    profile[count++] = (vector){0, -right->width, 0};
    ls_shape_lathe(car, profile, count, 2);
}

static void add_well(model *car, const wheel *right)
{
    const vector profile[] = {{right->rim_radius, -1, 0},
                              {right->rim_radius - 2, -well_depth, 0},
                              {0, -well_depth, 0},
                              {0, -2 * well_depth, 0},
                              {right->rim_radius, -2 * well_depth, 0},
                              {right->rim_radius, -1, 0}};
    ls_shape_lathe(car, profile, sizeof profile / sizeof *profile, 1);
}

static void add_rim(model *car, const wheel *right)
{
    const float rim = right->rim_radius;
    const vector lip[] = {{rim + 0.6F, -2, 0},
                          {rim + 0.6F, 0.8F, 0},
                          {rim - 1.4F, 0.8F, 0},
                          {rim - 2.4F, -4, 0},
                          {rim + 0.6F, -2, 0}};
    ls_shape_lathe(car, lip, sizeof lip / sizeof *lip, 1);
    /* With no spokes, the hub grows into a plain cap. */
    const float hub = rim * (right->spokes > 0 ? 0.28F : 0.75F);
    const vector cap[] = {{0, -0.5F, 0}, {hub * 0.7F, -1, 0}, {hub, -4, 0}, {0, -well_depth, 0}};
    ls_shape_lathe(car, cap, sizeof cap / sizeof *cap, hub);
}

static void add_spokes(model *car, const wheel *right)
{
    for (int index = 0; index < right->spokes; index++) {
        const float turns = ((float)index + 0.2F) / (float)right->spokes;
        const vector outward =
            scale((vector){cosine_of(turns), sine_of(turns), 0}, right->rim_radius - 1.5F);
        const float radius = 0.75F * right->rim_radius / (float)right->spokes;
        const tube spoke = {.path = {{0, 0, -2 - radius}, {outward.x, outward.y, -radius * 0.6F}},
                            .count = 2,
                            .radius = radius,
                            .end_radius = radius * 0.6F,
                            .flatten = 1,
                            .tone = 1};
        ls_shape_tube(car, &spoke);
    }
}

void ls_shape_axle(model *car, const wheel *right)
{
    void (*const builders[PARTS_PER_AXLE])(model *, const wheel *) = {add_tyre, add_well, add_rim,
                                                                      add_spokes};
    const material finishes[PARTS_PER_AXLE] = {right->tyre, right->tyre, right->rim, right->rim};
    placement outward = turn_about((vector){0, 0, 0}, (vector){0, 90, 0});
    outward.origin = right->centre;
    const vector contact = {right->centre.x - right->width / 2, 0, right->centre.z};
    for (int index = 0; index < PARTS_PER_AXLE; index++) {
        part *added = ls_model_begin_part(car, finishes[index]);
        added->mounting = right->steers ? ON_STEERING : ON_AXLE;
        added->pivot = contact;
        builders[index](car, right);
        ls_model_place_part(car, outward, true);
    }
    *(right->steers ? &car->front_tyre : &car->marks[LS_MARK_TYRE]) = contact;
}
