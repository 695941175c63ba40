/* The marks that a racer's tyres have left, laid on the road along its trail. */
#include "scene/frame.h"

#include "scene/past.h"

/* Shares of the car's width. */
#define HALF_TRACK 0.4
#define TYRE_WIDTH 0.13
#define TAIL_SWING 0.04 /* how far the rear tyres move out in a full drift */

#define AXLE_LEAD 110.0 /* from the tail to where the rear tyres stand */
#define NEAREST 0.6     /* of the way to the followed car; what is nearer is under the picture */
#define FARTHEST 16000.0
#define LOOSE_MARK 0.45 /* that any tyre leaves on a loose surface */

/* One place along a pair of marks. */
typedef struct station {
    double z, x;
    double skid;
    bool rolls, off_road; /* it was on the ground */
} station;

static ls_colour colour_at(const ls_frame *frame, const ls_stretch *stretch, const station *at,
                           double opacity)
{
    const int surface = ls_segment_of(stretch->stage, stretch->segment)->traits.surface;
    ls_colour colour = 0xff0e0c14; /* rubber */
    double depth = (surface == LS_WET ? 0.35 : 0.62) * at->skid;
    if (at->off_road || surface == LS_GRAVEL) {
        colour = 0xff382418;
        depth = 0.45 * ls_max(at->skid, at->rolls ? LOOSE_MARK : 0);
    } else if (surface == LS_ICE) {
        colour = ls_colour_multiply(LS_WHITE, frame->light);
    }
    const double clearness = 1 - ls_colour_alpha(ls_fog_at(frame, at->z));
    return ls_colour_with_alpha(colour, depth * opacity * clearness *
                                            ls_share(at->z, FARTHEST, FARTHEST / 2));
}

static ls_point on_road(const ls_stretch *stretch, const ls_edge *edge, double x, bool off_road)
{
    return ls_screen_point(edge, x,
                           ls_bank_lift(edge, x) + (off_road ? 0 : ls_ramp_lift(stretch, edge)));
}

static void draw_piece(ls_frame *frame, const ls_sighting *sighting, station far, station near,
                       double opacity)
{
    const ls_projection *road = &frame->road;
    const double nearest = NEAREST * road->camera.subject_z;
    if (near.z < nearest) {
        near.x = ls_mix(far.x, near.x, ls_share(nearest, far.z, near.z));
        near.z = nearest;
    }
    const ls_stretch *far_stretch = ls_stretch_at(road, far.z);
    const ls_stretch *near_stretch = ls_stretch_at(road, near.z);
    if (!far_stretch || !near_stretch || far.z <= near.z) {
        return;
    }
    ls_quad mark = {.top = colour_at(frame, far_stretch, &far, opacity),
                    .bottom = colour_at(frame, near_stretch, &near, opacity)};
    if ((mark.top | mark.bottom) >> 24 == 0) {
        return;
    }
    const ls_edge far_edge = ls_edge_at(road, far_stretch, far.z);
    const ls_edge near_edge = ls_edge_at(road, near_stretch, near.z);
    const double width = sighting->car.width;
    frame->list->clip.bottom = near_stretch->crest_row;
    for (int side = -1; side <= 1; side += 2) {
        const double left = (side * HALF_TRACK - TYRE_WIDTH / 2) * width;
        const double right = left + TYRE_WIDTH * width;
        mark.corners[0] = on_road(far_stretch, &far_edge, far.x + left, far.off_road);
        mark.corners[1] = on_road(far_stretch, &far_edge, far.x + right, far.off_road);
        mark.corners[2] = on_road(near_stretch, &near_edge, near.x + right, near.off_road);
        mark.corners[3] = on_road(near_stretch, &near_edge, near.x + left, near.off_road);
        ls_draw_quad(frame->list, &mark);
    }
}

static station station_of(const ls_sighting *sighting, const ls_trail_point *point)
{
    const ls_car *car = &sighting->car;
    return (station){sighting->z + AXLE_LEAD - (car->distance - point->distance),
                     point->x - TAIL_SWING * car->width * point->drift, point->skid,
                     point->airborne == 0, point->off_road > 0};
}

void ls_draw_skids(ls_frame *frame, const ls_sighting *sighting)
{
    const ls_car *car = &sighting->car;
    const ls_trail *trail = ls_past_of(frame->shot, sighting->index).trail;
    if (!trail || car->wading) {
        return;
    }
    const ls_rect clip = frame->list->clip;
    ls_trail_point under_car = *ls_trail_at(trail, 0);
    under_car.distance = car->distance;
    under_car.x = (float)car->x;
    station far = station_of(sighting, &under_car);
    for (int age = 0; age < LS_TRAIL_POINTS && far.z > NEAREST * frame->road.camera.subject_z;
         age++) {
        const station near = station_of(sighting, ls_trail_at(trail, age));
        if (near.z >= far.z) {
            continue; /* it is standing still, or the picture is not yet at that tick */
        }
        if (fabs(near.x - far.x) > car->width) {
            break; /* it was put back on the road */
        }
        draw_piece(frame, sighting, far, near,
                   sighting->opacity * ls_share(age, LS_TRAIL_POINTS, LS_TRAIL_POINTS * 0.6));
        far = near;
    }
    frame->list->clip = clip;
}
