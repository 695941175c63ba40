#include "curve.h"

/* However small a corner is, it has this many facets, so that it catches a highlight. */
enum { LEAST_CORNER_FACETS = 4 };

static int facets(float distance, float step)
{
    return (int)ceilf(distance / step);
}

static float rounded_share(float radius, float edge)
{
    return least(radius / most(edge, 1e-3F), 0.5F);
}

curve curve_build(const curve_corner *corners, int count, bool closed, float step)
{
    int room = 1;
    for (int index = 0; index < count; index++) {
        room += 3 * facets(corners[index].edge, step) + LEAST_CORNER_FACETS + 2;
    }
    curve result = {allocate((size_t)room, sizeof(curve_sample)), 0};
    for (int index = 0; index < count; index++) {
        const int previous = (index + count - 1) % count;
        const int next = (index + 1) % count;
        const float edge = corners[index].edge;
        const bool end = !closed && (index == 0 || next == 0);
        const float before = end ? 0 : rounded_share(corners[index].radius, corners[previous].edge);
        const float after = end ? 0 : rounded_share(corners[index].radius, edge);
        const int span = facets(before * corners[previous].edge + after * edge, step);
        const int bends = end ? 0 : (span > LEAST_CORNER_FACETS ? span : LEAST_CORNER_FACETS);
        for (int facet = 0; facet < bends; facet++) {
            const float share = (float)facet / (float)bends;
            result.samples[result.count++] = (curve_sample){
                previous, index, next, before * (1 - share) * (1 - share), after * share * share};
        }
        if (!closed && next == 0) {
            result.samples[result.count++] = (curve_sample){index, index, index, 0, 0};
            break;
        }
        const bool last_edge = !closed && next == count - 1;
        const float until = last_edge ? 1 : 1 - rounded_share(corners[next].radius, edge);
        const int straights = facets((until - after) * edge, step);
        for (int facet = 0; facet < straights; facet++) {
            const float share = mix(after, until, (float)facet / (float)straights);
            result.samples[result.count++] = (curve_sample){previous, index, next, 0, share};
        }
    }
    return result;
}

curve curve_through(const vector *points, int count, float radius, float step)
{
    curve_corner corners[MAX_CORNERS] = {{0}};
    for (int index = 0; index < count; index++) {
        corners[index].radius = radius;
        corners[index].edge = length(subtract(points[(index + 1) % count], points[index]));
    }
    return curve_build(corners, count, false, step);
}

vector curve_point(curve_sample sample, const vector *points)
{
    const vector corner = points[sample.corner];
    const vector back = scale(subtract(points[sample.previous], corner), sample.toward_previous);
    const vector on = scale(subtract(points[sample.next], corner), sample.toward_next);
    return add(corner, add(back, on));
}
