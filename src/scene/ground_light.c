/* Shadows and pools of light, laid over the ground before anything stands on it. */
#include "scene/row.h"

#define FARTHEST_PATCH 26000.0
#define SHADOW_COLOUR 0xff0c1430U
#define BEAM_LENGTH 5600.0

typedef struct patch {
    double x, z;
    double half_width, half_length;
    double flare;    /* how much wider it is at its far end than in its middle, as a share */
    double softness; /* 0 has a sharp rim; 1 fades all the way from the middle */
    bool square;
    ls_colour colour;
    double strength;
} patch;

static void draw_patch_row(const ls_ground_row *row, const patch *shape)
{
    const double along = (row->edge.z - shape->z) / shape->half_length;
    if (fabs(along) >= 1) {
        return;
    }
    const double roundness = shape->square ? 1 : sqrt(1 - along * along);
    const double half_width = shape->half_width * roundness * (1 + shape->flare * along);
    const ls_edge *edge = &row->edge;
    ls_span span = ls_row_span(
        row,
        ls_max(shape->x - half_width, ls_road_edge(&edge->slice, LS_LEFT) - edge->ledges[LS_LEFT]),
        ls_min(shape->x + half_width,
               ls_road_edge(&edge->slice, LS_RIGHT) + edge->ledges[LS_RIGHT]));
    const float rim = (float)(2 * shape->softness * half_width * row->edge.unit);
    span.left_soft += rim;
    span.right_soft += rim;

    const double ends = ls_ease((1 - fabs(along)) / (shape->square ? 1 : shape->softness));
    const double thinness = ls_min(1, shape->half_length / row->depth);
    const double distance = ls_share(row->edge.z, FARTHEST_PATCH, FARTHEST_PATCH / 2);
    const double clearness = 1 - ls_colour_alpha(row->fog);
    span.colour = ls_colour_with_alpha(shape->colour,
                                       shape->strength * ends * thinness * distance * clearness);
    ls_draw_span(row->frame->list, &span);
}

/* Most shadows near the camera are, and those have the most rows. */
static bool is_beside_view(const ls_projection *road, const ls_stretch *stretch, const patch *shape)
{
    const double slant = LS_ROAD_HALF_WIDTH / 2; /* the most that it softens an end by */
    const double reach = shape->half_width * (1 + shape->flare) * (1 + shape->softness) + slant;
    const ls_rect *view = &road->camera.viewport;
    return ls_max(ls_screen_x(&stretch->near, shape->x + reach),
                  ls_screen_x(&stretch->far, shape->x + reach)) < view->left - 1 ||
           ls_min(ls_screen_x(&stretch->near, shape->x - reach),
                  ls_screen_x(&stretch->far, shape->x - reach)) > view->right + 1;
}

static void draw_patch(ls_frame *frame, ls_layer_range layer, const patch *shape)
{
    const ls_projection *road = &frame->road;
    const ls_stretch *stretch = ls_stretch_at(road, shape->z + shape->half_length);
    const int farthest = stretch != NULL ? (int)(stretch - road->stretches) : road->count - 1;
    for (int index = ls_least(farthest, layer.farthest);
         index >= layer.nearest && road->stretches[index].far.z > shape->z - shape->half_length;
         index--) {
        stretch = &road->stretches[index];
        if (stretch->top_row >= stretch->bottom_row || is_beside_view(road, stretch, shape)) {
            continue;
        }
        for (int y = stretch->top_row; y < stretch->bottom_row; y++) {
            const ls_ground_row row = ls_row_in(frame, stretch, y);
            draw_patch_row(&row, shape);
        }
    }
}

static void draw_prop_patches(ls_frame *frame, ls_layer_range layer, const ls_stage *stage,
                              const ls_prop *prop, const ls_slice *slice, double z)
{
    if (frame->list->span_count >= frame->last_span || z >= frame->scenery_reach) {
        return;
    }
    const ls_kind *kind = ls_kind_of(stage, prop);
    const double size = prop->size * (kind->overhead ? ls_overhead_size(slice) : 1);
    const double width = kind->width * size;
    const double x = ls_prop_x(slice, prop);
    if (kind->shadow > 0) {
        /* The light comes from the left. */
        draw_patch(frame, layer,
                   &(patch){.x = x + (kind->overhead ? 0 : 0.22 * width),
                            .z = z,
                            .half_width = 0.48 * width,
                            .half_length = kind->shadow * LS_SEGMENT_LENGTH / 2,
                            .softness = 0.3,
                            .square = kind->overhead,
                            .colour = SHADOW_COLOUR,
                            .strength = 0.3});
    }
    if (kind->pool != 0) {
        const double lamp = (kind->halo_x - 0.5) * width * (prop->mirrored ? -1 : 1);
        draw_patch(frame, layer,
                   &(patch){.x = x + lamp,
                            .z = z,
                            .half_width = 1300 * size,
                            .half_length = 1900 * size,
                            .softness = 0.9,
                            .colour = kind->pool,
                            .strength = 0.34});
    }
}

/* A shadow outlives its prop: that may be behind the camera while the shadow is still in view. */
static void draw_patches_behind(ls_frame *frame, ls_layer_range layer)
{
    enum { SEGMENTS_BEHIND = 12 };
    const ls_stretch *first = frame->road.stretches;
    const ls_stage *stage = first->stage;
    const int last = (int)ls_min(ceil(first->near.along), stage->segment_count) - 1;
    for (int segment = (int)ls_max(0, last - SEGMENTS_BEHIND); segment <= last; segment++) {
        const double z = first->near.z + (segment - first->near.along) * LS_SEGMENT_LENGTH;
        for (uint32_t number = stage->segments[segment].first_prop;
             number < stage->segments[segment + 1].first_prop; number++) {
            draw_prop_patches(frame, layer, stage, &stage->props[number], &first->near.slice, z);
        }
    }
}

void ls_draw_light_on_ground(ls_frame *frame, ls_layer_range layer)
{
    const ls_projection *road = &frame->road;
    draw_patches_behind(frame, layer);
    for (const ls_stretch *stretch = road->stretches;
         stretch < road->stretches + road->count && stretch->near.z < FARTHEST_PATCH; stretch++) {
        const ls_prop *end = NULL;
        for (const ls_prop *prop = ls_props_of(stretch, &end); prop < end; prop++) {
            draw_prop_patches(frame, layer, stretch->stage, prop, &stretch->near.slice,
                              stretch->near.z);
        }
    }

    const ls_stretch *under = ls_stretch_at(road, road->camera.subject_z);
    const double lamps = ls_max(frame->night, ls_darkness_at(under->stage, under->segment));
    if (lamps > 0 && !ls_car_helpless(&frame->car)) {
        draw_patch(frame, layer,
                   &(patch){.x = frame->car.x + 260 * frame->car.steering,
                            .z = road->camera.subject_z + BEAM_LENGTH * 0.34,
                            .half_width = 1350,
                            .half_length = BEAM_LENGTH / 2,
                            .flare = 0.4,
                            .softness = 0.6,
                            .colour = LS_HEADLIGHT,
                            .strength = 0.26 * lamps});
    }
}
