/* Finds the cars in view and places them. The followed car goes through the same projection as
 * the rest, so what is seen is what collides. */
#include "scene/frame.h"

#include "scene/vehicle_locals.h"
#include "scene/vehicle_sprite.h"

/* A ghost is faint where it could hide the road, and firmer where it is small. */
#define GHOST_OPACITY 0.45
#define FAR_GHOST_OPACITY 0.85
#define GHOST_FIRMS_OVER 4000.0 /* ahead of the followed car */

#define ROOF_HEIGHT 470.0
#define RAMP_EASING 100.0 /* the height at which a car has taken on a ramp's slope */

/* A car that has been passed fades before it fills the picture. */
#define GONE_AT 0.45 /* shares of the distance to the followed car */
#define WHOLE_AT 0.8

bool ls_distance_ahead(const ls_frame *frame, ls_place place, double *gap)
{
    const ls_course *course = frame->shot->course;
    if (!ls_place_gap(course, frame->car.place, place, gap)) {
        return false;
    }
    const ls_stage *stage = &course->stages[place.stage];
    if (*gap < -frame->road.camera.subject_z && ls_stage_is_circuit(stage, place.stage)) {
        *gap += ls_stage_length(stage);
    }
    return true;
}

static int add_sighting(const ls_frame *frame, ls_sighting *sightings, int count, ls_sighting seen)
{
    double gap = 0;
    if (!seen.car.active || !ls_distance_ahead(frame, seen.car.place, &gap)) {
        return count;
    }
    const double subject_z = frame->road.camera.subject_z;
    seen.z = subject_z + gap;
    seen.opacity *= ls_presence_at(frame, seen.z) * ls_share(seen.z / subject_z, GONE_AT, WHOLE_AT);
    const ls_stretch *stretch = ls_stretch_at(&frame->road, seen.z);
    if (stretch == NULL || seen.opacity <= 0 ||
        stretch->stage != &frame->shot->course->stages[seen.car.place.stage]) {
        return count;
    }
    if (seen.index < 0) {
        const double ahead = seen.z - frame->road.camera.subject_z;
        seen.opacity *=
            ls_mix(1, FAR_GHOST_OPACITY / GHOST_OPACITY, ls_share(ahead, 0, GHOST_FIRMS_OVER));
    }
    ls_dress_as_local(&seen.car, frame->art, frame->shot->course);
    int at = count;
    for (; at > 0 && sightings[at - 1].z < seen.z; at--) {
        sightings[at] = sightings[at - 1];
    }
    sightings[at] = seen;
    return count + 1;
}

int ls_sight_cars(const ls_frame *frame, ls_sighting sightings[LS_MAX_SIGHTINGS])
{
    const ls_shot *shot = frame->shot;
    int count = 0;
    for (int index = 0; index < ls_least(shot->ghost_count, LS_MAX_SHOWN_GHOSTS); index++) {
        const ls_name_tag *tag = shot->ghost_tags ? &shot->ghost_tags[index] : NULL;
        count = add_sighting(frame, sightings, count,
                             (ls_sighting){shot->ghosts[index], 0, GHOST_OPACITY, -1, tag});
    }
    for (int index = shot->after->car_count - 1; index >= 0; index--) {
        const bool named = shot->racer_tags && index < shot->after->racer_count;
        if (index != shot->car || !frame->on_bumper) {
            count = add_sighting(frame, sightings, count,
                                 (ls_sighting){ls_car_shown(shot, index), 0, 1, index,
                                               named ? &shot->racer_tags[index] : NULL});
        }
    }
    return count;
}

/* The colour of the ground that the car's wheels would throw up. */
static ls_colour dust_at(const ls_frame *frame, const ls_stretch *stretch, const ls_car *car)
{
    if (!car->off_road &&
        ls_segment_of(stretch->stage, stretch->segment)->traits.surface == LS_GRAVEL) {
        const ls_theme *theme = ls_theme_at(stretch->stage, stretch->segment);
        return ls_stuff_of(frame, theme, LS_OF_GRAVEL).band.light;
    }
    const ls_slice *slice = &stretch->near.slice;
    const ls_ribbon *nearest = &slice->ribbons[ls_nearest_ribbon(slice, car->x)];
    const ls_side side = car->x < nearest->centre ? LS_LEFT : LS_RIGHT;
    const int passage = ls_segment_of(stretch->stage, stretch->segment)->passage;
    const ls_passage *ground =
        ls_ground_of(ls_theme_at(stretch->stage, stretch->segment), passage, side);
    return ground->band_count[side] > 0 ? ground->bands[side][0].light : LS_WHITE;
}

static bool is_electric(const ls_race *race, int car)
{
    return car >= 0 && car < race->racer_count &&
           ls_race_spec(race, car)->voice == LS_VOICE_ELECTRIC;
}

void ls_draw_sighting(ls_frame *frame, const ls_sighting *sighting)
{
    const ls_projection *road = &frame->road;
    const ls_car *car = &sighting->car;
    const ls_stretch *stretch = ls_stretch_at(road, sighting->z);
    const ls_edge edge = ls_edge_at(road, stretch, sighting->z);

    /* A car on the other branch of a fork measures x from that branch. */
    const double x = car->x + ls_road_at(frame->shot->course, car->place).shift - edge.slice.shift;
    const double length = stretch->far.z - stretch->near.z;
    const double darkness = ls_darkness_at(stretch->stage, stretch->segment);
    const double ramp = car->off_road ? 0 : ls_ramp_lift(stretch, &edge);
    const double ramp_slope = ls_segment_of(stretch->stage, stretch->segment)->ramp_rise /
                              LS_SEGMENT_LENGTH * ls_share(ramp, 0, RAMP_EASING);
    const bool is_aloft = car->air_ticks > 0 || car->crash == LS_CRASH_FALL;
    const ls_vehicle_view view = {
        .car = car,
        .index = sighting->index,
        .x = ls_screen_x(&edge, x),
        .y = edge.screen_y - (ls_bank_lift(&edge, x) + ramp) * edge.unit,
        .unit = edge.unit,
        .z = edge.z,
        .sideways = (edge.x + x * (1 + edge.widening)) / edge.z -
                    (stretch->far.x - stretch->near.x) / length,
        .slope = (stretch->far.y - stretch->near.y) / length + ramp_slope,
        .bank = ls_bank_lift(&edge, x) > 0 ? edge.bank : 0,
        .air = is_aloft ? car->altitude - ramp : 0,
        .oncoming = car->oncoming,
        .tint = ls_colour_mix(frame->light, LS_BLACK, 0.7 * darkness),
        .fog = ls_fog_at(frame, edge.z),
        .dust = dust_at(frame, stretch, car),
        .opacity = sighting->opacity,
        .night = ls_max(frame->night, darkness),
        .seconds = frame->seconds,
        .footing = ls_footing_of(frame->shot->course, car),
        .past = ls_past_of(frame->shot, sighting->index),
        .horizon = road->horizon,
        .electric = is_electric(frame->shot->after, sighting->index),
        .followed = sighting->index == frame->shot->car,
        .flashes = frame->shot->view.flashes,
    };
    /* A trail too is measured from its car's branch, so it can be laid only on the camera's. */
    if (fabs(x - car->x) < LS_KERB_WIDTH) {
        ls_draw_skids(frame, sighting);
    }
    ls_draw_vehicle(frame->list, frame->art, &view);
    const ls_point roof = {(float)view.x, (float)(view.y - (ROOF_HEIGHT + view.air) * view.unit)};
    if (sighting->tag && sighting->tag->name[0] && roof.y < (float)frame->list->clip.bottom) {
        ls_note_name_tag(frame, sighting->tag, roof, view.z);
    }
}
