/* How much there is to draw along each segment, for the scene to ration and for `check` to warn of.
 */
#include "course/dresser.h"

#include "base/maths.h"

/* A panel is drawn in pieces of about this many segments, except for short ones near the camera. */
#define PIECE_SEGMENTS 4.0
#define NEAR_SHARE 0.25

static double load_of(const ls_stage *stage, const ls_segment *segment)
{
    double load = 0;
    for (uint32_t number = segment[0].first_prop; number < segment[1].first_prop; number++) {
        const ls_kind *kind = ls_kind_of(stage, &stage->props[number]);
        load += 1 + (kind->halo != 0) + (kind->shadow > 0) + (kind->pool != 0);
    }
    for (int side = LS_LEFT; side <= LS_RIGHT; side++) {
        for (int slot = 0; slot < LS_WALLS_A_SIDE && segment->walls[side][slot].wall != 0; slot++) {
            const ls_wall *wall = ls_wall_of(stage, segment->walls[side][slot]);
            const double pieces =
                ls_mix(1 / PIECE_SEGMENTS, 1 / ls_min(wall->panel, PIECE_SEGMENTS), NEAR_SHARE);
            load += pieces * ls_most(wall->point_count - 1, 0) * (wall->rough > 0 ? 2 : 1);
        }
    }
    return load;
}

void ls_weigh_scenery(ls_stage *stage)
{
    for (ls_segment *segment = stage->segments; segment < stage->segments + stage->segment_count;
         segment++) {
        segment->load = (float)load_of(stage, segment);
    }
}
