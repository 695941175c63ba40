/* Fog, light and shade, and how they pass from one stage's to the next. */
#include "scene/frame.h"

#define FOG_DISTANCE 27000.0 /* at which a density of 1 leaves 1/e of a thing's own colour */
#define FADE_IN_SHARE 0.2    /* of the draw distance */

enum { SHADE_RAMP_SEGMENTS = 10 };

void ls_set_atmosphere(ls_frame *frame)
{
    ls_find_outlooks(frame);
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

ls_colour ls_fog_over(ls_colour haze, ls_colour fog)
{
    if (ls_colour_alpha(haze) == 0) {
        return fog;
    }
    const double both = 1 - (1 - ls_colour_alpha(haze)) * (1 - ls_colour_alpha(fog));
    return ls_colour_with_alpha(ls_colour_mix(haze, fog, ls_colour_alpha(fog) / both), both);
}

double ls_presence_at(const ls_frame *frame, double z)
{
    const double limit = frame->road.camera.draw_segments * LS_SEGMENT_LENGTH;
    return ls_share(z, limit, limit * (1 - FADE_IN_SHARE));
}

double ls_scenery_presence_at(const ls_frame *frame, double z)
{
    return ls_share(z, frame->scenery_reach, frame->scenery_reach * (1 - FADE_IN_SHARE));
}

ls_stuff ls_stuff_of(const ls_frame *frame, const ls_theme *theme, ls_material material)
{
    const ls_course *course = frame->shot->course;
    if (theme->materials[material].colour != 0 || course->structures == LS_NO_THEME) {
        return (ls_stuff){theme, theme->materials[material]};
    }
    const ls_theme *structures = course->themes[course->structures];
    ls_band band = structures->materials[material];
    band.colour = ls_colour_multiply(band.colour, frame->light) | LS_BLACK;
    band.light = ls_colour_multiply(band.light, frame->light) | LS_BLACK;
    band.scale = band.scale > 0 ? band.scale : 1;
    return (ls_stuff){structures, band};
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
