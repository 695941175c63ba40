#include "scene/swing.h"

/* In turns from the line of sight. */
#define FARTHEST_SWING 0.45
#define OUT_OF_SIGHT 0.28
#define IN_FULL_VIEW 0.02

#define SLOPE_GROWTH 0.45
#define GREATEST_WIDENING 1.1
#define FARTHEST_LAND 220000.0

void ls_swing_round(ls_swing *swing, const ls_traits *traits, double bend)
{
    swing->turns += bend * LS_TURNS_FOR_HEADING;
    swing->drops[LS_LEFT] |= traits->drop[LS_LEFT] && bend > 0;
    swing->drops[LS_RIGHT] |= traits->drop[LS_RIGHT] && bend < 0;

    /* The tangent would be true, but it is infinite at a right angle, and the road would come back
     * into the picture all at once. This grows like it at first, and then more gently. */
    const double angle = 2 * LS_PI * ls_clamp(swing->turns, -FARTHEST_SWING, FARTHEST_SWING);
    const double slope = angle * (1 + SLOPE_GROWTH * angle * angle);
    swing->slope = LS_SEGMENT_LENGTH * slope;
    swing->widening = GREATEST_WIDENING * (1 - 1 / sqrt(1 + slope * slope));
    swing->climb_lost = ls_share(fabs(swing->turns), OUT_OF_SIGHT / 2, OUT_OF_SIGHT);
}

/* Land that lies beyond a hairpin is really off to the side. So it is held back from a drop on the
 * outside of the bend, and spreads out as the road swings back into view. */
void ls_swing_edge(const ls_swing *swing, ls_edge *edge)
{
    const ls_side outside = swing->turns > 0 ? LS_LEFT : LS_RIGHT;
    edge->widening = swing->widening;
    if (swing->drops[outside] && fabs(swing->turns) > IN_FULL_VIEW) {
        const double freedom = ls_share(fabs(swing->turns), OUT_OF_SIGHT, IN_FULL_VIEW);
        const double spread = freedom * freedom * freedom;
        edge->held_back[outside] = 1 - spread;
        edge->ledges[outside] =
            ls_min(edge->ledges[outside], LS_LANE_WIDTH + FARTHEST_LAND * spread * freedom);
    }
}
