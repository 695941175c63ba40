/* Fog, light and shade, and how they pass from one stage's to the next. */
#include "scene/frame.h"

/* In segments, before and after a boundary. The next stage's scenery comes into view well before
 * its first segment, so most of the change happens ahead of it. */
#define BLEND_BEFORE 190.0
#define BLEND_AFTER 50.0

#define FOG_DISTANCE 27000.0 /* at which a density of 1 leaves 1/e of a thing's own colour */
#define FADE_IN_SHARE 0.2    /* of the draw distance */

enum { SHADE_RAMP_SEGMENTS = 10 };

static double heading_at(const ls_stage *stage, double along, ls_branch branch)
{
    const int index = (int)ls_clamp(along, 0, stage->segment_count - 1);
    const double heading =
        ls_mix(stage->segments[index].heading, stage->segments[index + 1].heading,
               ls_share(along, index, index + 1));
    if (branch == LS_BRANCH_LEFT && index >= stage->commit_segment) {
        return 2 * stage->segments[stage->commit_segment].heading - heading;
    }
    return heading;
}

/* Each stage's backdrop is laid out from its own start, so its sun is where its artist put it. */
static void find_outlooks(ls_frame *frame)
{
    const ls_course *course = frame->shot->course;
    const ls_place place = frame->car.place;
    const ls_stage *stage = &course->stages[place.stage];
    const double along = place.z / LS_SEGMENT_LENGTH;
    const double heading = heading_at(stage, along, place.branch);
    ls_outlook going = {stage->theme, course->theme_count == 1 ? frame->car.heading : heading};
    ls_outlook coming = going;
    double past_boundary = BLEND_AFTER;

    if (course->theme_count > 1 && stage->exit_count > 0 &&
        stage->segment_count - along < BLEND_BEFORE) {
        past_boundary = along - stage->segment_count;
        coming.theme = course->stages[stage->exits[place.branch == LS_BRANCH_RIGHT]].theme;
        coming.heading -= heading_at(stage, stage->segment_count, place.branch);
    } else if (course->theme_count > 1 && place.previous_stage >= 0) {
        const ls_stage *previous = &course->stages[place.previous_stage];
        past_boundary = along;
        going.theme = previous->theme;
        going.heading += heading_at(previous, previous->segment_count, place.previous_branch);
    }
    coming.share = ls_ease(ls_share(past_boundary, -BLEND_BEFORE, BLEND_AFTER));
    going.share = 1 - coming.share;
    frame->outlooks[0] = going;
    frame->outlooks[1] = coming;
}

void ls_set_atmosphere(ls_frame *frame)
{
    find_outlooks(frame);
    const ls_theme *going = frame->outlooks[0].theme;
    const ls_theme *coming = frame->outlooks[1].theme;
    const double share = frame->outlooks[1].share;
    frame->fog = ls_colour_mix(going->fog, coming->fog, share);
    frame->light = ls_colour_mix(going->light, coming->light, share);
    frame->night = ls_mix(going->headlights, coming->headlights, share);
    frame->fog_density =
        ls_mix(going->fog_density, coming->fog_density, share) * frame->shot->view.fog;
}

ls_colour ls_fog_at(const ls_frame *frame, double z)
{
    const double beyond_car = ls_max(0, z - frame->road.camera.subject_z);
    return ls_colour_with_alpha(frame->fog,
                                1 - exp(-frame->fog_density * beyond_car / FOG_DISTANCE));
}

double ls_presence_at(const ls_frame *frame, double z)
{
    const double limit = frame->road.camera.draw_segments * LS_SEGMENT_LENGTH;
    return ls_share(z, limit, limit * (1 - FADE_IN_SHARE));
}

double ls_darkness_at(const ls_stage *stage, int segment)
{
    double darkness = 0;
    for (int side = LS_LEFT; side <= LS_RIGHT; side++) {
        const ls_wall_slot *slots = ls_segment_of(stage, segment)->walls[side];
        for (int slot = 0; slot < LS_WALLS_A_SIDE && slots[slot].wall != 0; slot++) {
            const double depth = ls_share(slots[slot].rise + 1, 0, SHADE_RAMP_SEGMENTS);
            darkness = ls_max(darkness, ls_wall_of(stage, slots[slot])->dark * depth);
        }
    }
    return darkness;
}

ls_colour ls_shaded(ls_colour colour, double darkness, ls_colour fog)
{
    const ls_colour fogged = ls_colour_mix(colour, fog | LS_BLACK, ls_colour_alpha(fog));
    return darkness > 0 ? ls_colour_mix(fogged, LS_SHADE, darkness) : fogged;
}
