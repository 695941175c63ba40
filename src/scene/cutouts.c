/* Where a point of the world falls in the picture, and other programs' pictures stood on such
 * points. */
#include "scene/frame.h"

#include <stdlib.h>

/* One that has been passed fades before it fills the picture. */
#define GONE_AT 0.45 /* shares of the distance to the followed car */
#define WHOLE_AT 0.8
#define WIDEST_PIXELS 1e6

bool ls_locate(const ls_frame *frame, ls_world_point point, ls_located *found)
{
    const ls_course *course = frame->shot->course;
    double gap = 0;
    if (point.stage < 0 || point.stage >= course->stage_count ||
        !isfinite(point.z + point.x + point.height) ||
        !ls_distance_ahead(frame, ls_place_at(point.stage, point.z), &gap)) {
        return false;
    }
    const double z = frame->road.camera.subject_z + gap;
    const ls_stretch *stretch = ls_stretch_at(&frame->road, z);
    if (stretch == NULL || stretch->stage != &course->stages[point.stage]) {
        return false;
    }
    const ls_edge edge = ls_edge_at(&frame->road, stretch, z);
    const double lift = ls_bank_lift(&edge, point.x) + point.height;
    const ls_point seen = ls_screen_point(&edge, point.x, lift);
    *found = (ls_located){seen, edge.unit, z,
                          seen.y > (float)stretch->crest_row &&
                              stretch->crest_row < frame->shot->viewport.bottom};
    return true;
}

static int farther_first(const void *first, const void *second)
{
    const ls_seen_cutout *one = first;
    const ls_seen_cutout *two = second;
    if (one->where.z != two->where.z) {
        return one->where.z > two->where.z ? -1 : 1;
    }
    return one->index - two->index;
}

void ls_sight_cutouts(ls_frame *frame)
{
    frame->cutout_count = frame->cutouts_drawn = 0;
    for (int index = 0; index < ls_least(frame->shot->cutout_count, LS_MAX_CUTOUTS); index++) {
        ls_seen_cutout *seen = &frame->cutouts[frame->cutout_count];
        seen->index = index;
        frame->cutout_count += ls_locate(frame, frame->shot->cutouts[index].foot, &seen->where);
    }
    qsort(frame->cutouts, (size_t)frame->cutout_count, sizeof frame->cutouts[0], farther_first);
}

static void draw_cutout(ls_frame *frame, const ls_stretch *stretch, const ls_seen_cutout *seen)
{
    const ls_cutout *cutout = &frame->shot->cutouts[seen->index];
    const ls_located *where = &seen->where;
    const float width = (float)ls_clamp(cutout->width * where->unit, 0, WIDEST_PIXELS);
    const float height =
        width * (float)ls_image_height(cutout->image) / (float)ls_image_width(cutout->image);
    const double opacity = ls_presence_at(frame, where->z) *
                           ls_share(where->z / frame->road.camera.subject_z, GONE_AT, WHOLE_AT);
    const ls_colour light =
        ls_shaded(frame->light, ls_darkness_at(stretch->stage, stretch->segment), 0);
    const ls_sprite sprite = {
        cutout->image, where->point.x - width / 2,           where->point.y - height,   width,
        height,        ls_colour_with_alpha(light, opacity), ls_fog_at(frame, where->z)};
    ls_draw_sprite(frame->list, &sprite);
}

void ls_draw_cutouts(ls_frame *frame, const ls_stretch *stretch, double nearest)
{
    while (frame->cutouts_drawn < frame->cutout_count &&
           frame->cutouts[frame->cutouts_drawn].where.z >= nearest) {
        draw_cutout(frame, stretch, &frame->cutouts[frame->cutouts_drawn++]);
    }
}
