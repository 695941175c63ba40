#include "scene/markings.h"

#define LINE_WIDTH 46.0
#define EDGE_LINE_INSET 90.0
#define TWO_WAY_COLOUR 0xffffc428U

/* The x of the double line between the two ways, or HUGE_VAL. A median needs none. */
static double divide_of(const ls_frame *frame, const ls_stretch *stretch, const ls_edge *edge)
{
    const int lanes = ls_segment_of(stretch->stage, stretch->segment)->traits.oncoming;
    if (lanes == 0 || ls_ribbon_count(&edge->slice) == 2) {
        return HUGE_VAL;
    }
    const ls_side side = frame->shot->course->mirrored ? LS_RIGHT : LS_LEFT;
    const double room =
        ls_min(lanes * LS_LANE_WIDTH, 2 * edge->slice.ribbons[side].half_width - LS_LANE_WIDTH / 2);
    return ls_road_edge(&edge->slice, side) - ls_outward(side) * room;
}

/* Where two ribbons overlap, each marks only its own half. Lines fade where a lane tapers away. */
int ls_list_markings(const ls_frame *frame, const ls_stretch *stretch, const ls_edge *edge,
                     const ls_road_look *look, ls_side ribbon, ls_marking markings[LS_MAX_MARKINGS])
{
    const ls_slice *slice = &edge->slice;
    const double middle = ls_road_middle(slice);
    const double from = ribbon == LS_RIGHT ? middle : -HUGE_VAL;
    const double to = ribbon == LS_LEFT && ls_ribbon_count(slice) == 2 ? middle : HUGE_VAL;
    const double left = slice->ribbons[ribbon].centre - slice->ribbons[ribbon].half_width;
    const double right = slice->ribbons[ribbon].centre + slice->ribbons[ribbon].half_width;
    const double divide = divide_of(frame, stretch, edge);
    int count = 0;
    for (int lane = 1; left + lane * LS_LANE_WIDTH < right && count < LS_MAX_MARKINGS - 4; lane++) {
        const double x = left + lane * LS_LANE_WIDTH;
        const double room =
            ls_share(ls_min(right - x, fabs(divide - x)), 0.2 * LS_LANE_WIDTH, 0.7 * LS_LANE_WIDTH);
        if (x > from && x < to) {
            markings[count++] = (ls_marking){x, LINE_WIDTH / 2, look->line, room, true};
        }
    }
    const double edges[] = {left + EDGE_LINE_INSET, right - EDGE_LINE_INSET};
    for (ls_side side = LS_LEFT; side <= LS_RIGHT; side++) {
        if (edges[side] > from && edges[side] < to && edges[LS_LEFT] < edges[LS_RIGHT]) {
            markings[count++] = (ls_marking){edges[side], LINE_WIDTH / 3, look->line, 0.85};
        }
        if (divide < HUGE_VAL) {
            markings[count++] = (ls_marking){divide + ls_outward(side) * LINE_WIDTH, LINE_WIDTH / 2,
                                             TWO_WAY_COLOUR, 1};
        }
    }
    return count;
}
