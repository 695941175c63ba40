#include "raster/plan.h"

#include <math.h>

#define EDGE_ONE ((double)(1 << LS_EDGE_BITS))
#define SEAL_PIXELS 0.5F
#define SHORTEST_EDGE_PIXELS 1.0e-4

/* More than the largest picture's diagonal: an edge further off than this cuts nothing. */
#define FAR_PIXELS 12000.0

typedef struct bounds {
    float left, top, right, bottom;
} bounds;

static bounds bounds_of(const ls_quad *quad)
{
    const ls_point *corners = quad->corners;
    bounds all = {corners[0].x, corners[0].y, corners[0].x, corners[0].y};
    for (int index = 1; index < LS_QUAD_EDGES; index++) {
        all.left = corners[index].x < all.left ? corners[index].x : all.left;
        all.top = corners[index].y < all.top ? corners[index].y : all.top;
        all.right = corners[index].x > all.right ? corners[index].x : all.right;
        all.bottom = corners[index].y > all.bottom ? corners[index].y : all.bottom;
    }
    return all;
}

ls_rect ls_quad_box(const ls_quad *quad, const ls_rect *clip)
{
    const bounds all = bounds_of(quad);
    const float growth = quad->sealed ? SEAL_PIXELS : 0;
    return (ls_rect){ls_pixel_at(all.left - growth, clip->left, clip->right),
                     ls_pixel_at(all.top - growth, clip->top, clip->bottom),
                     ls_pixel_after(all.right + growth, clip->left, clip->right),
                     ls_pixel_after(all.bottom + growth, clip->top, clip->bottom)};
}

/* Positive if the corners run clockwise on the screen. */
static double twice_area(const ls_point *corners)
{
    return ((double)corners[2].x - corners[0].x) * ((double)corners[3].y - corners[1].y) -
           ((double)corners[2].y - corners[0].y) * ((double)corners[3].x - corners[1].x);
}

static ls_quad_edge plan_edge(ls_point from, ls_point to, const ls_rect *box, double growth)
{
    const double across = (double)to.x - from.x;
    const double down = (double)to.y - from.y;
    const double length = sqrt(across * across + down * down);
    if (length < SHORTEST_EDGE_PIXELS) {
        return (ls_quad_edge){.start = (int32_t)EDGE_ONE};
    }
    const double inward_x = -down / length;
    const double inward_y = across / length;
    const double distance =
        (box->left + 0.5 - from.x) * inward_x + (box->top + 0.5 - from.y) * inward_y;
    const double reach = ls_clamp(distance + 0.5 + growth, -FAR_PIXELS, FAR_PIXELS);
    return (ls_quad_edge){(int32_t)(reach * EDGE_ONE), (int32_t)(inward_x * EDGE_ONE),
                          (int32_t)(inward_y * EDGE_ONE)};
}

bool ls_plan_quad(ls_quad_plan *plan, const ls_quad *quad, const ls_rect *box)
{
    const double area = twice_area(quad->corners);
    if (!isfinite(area) || area == 0) {
        return false;
    }
    const int turn = area > 0 ? 1 : LS_QUAD_EDGES - 1;
    for (int index = 0; index < LS_QUAD_EDGES; index++) {
        const ls_point to = quad->corners[(index + turn) % LS_QUAD_EDGES];
        plan->edges[index] =
            plan_edge(quad->corners[index], to, box, quad->sealed ? SEAL_PIXELS : 0);
    }
    const bounds all = bounds_of(quad);
    const float height = all.bottom - all.top;
    plan->left = box->left;
    plan->top = box->top;
    plan->shade = (ls_ramp){all.top - 0.5F, LS_WHOLE / (height > 1 ? height : 1), LS_WHOLE};
    plan->upper_colour = ls_pixel_premultiply(quad->top);
    plan->lower_colour = ls_pixel_premultiply(quad->bottom);
    return true;
}
