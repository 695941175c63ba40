#include "coach/curve.h"

static int facets(float distance, float step)
{
    return (int)ceilf(distance / step);
}

static float rounded_share(float radius, float edge)
{
    return least(radius / most(edge, 1e-3F), 0.5F);
}

/* A very long curve takes longer steps, so that its samples fit. */
static float shortest_step(const curve_corner *corners, int count, int corner_facets)
{
    float total = 0;
    for (int index = 0; index < count; index++) {
        total += corners[index].edge;
    }
    return total / (float)(MAX_SAMPLES - 1 - count * (corner_facets + 2));
}

void ls_curve_build(curve *line, const curve_corner *corners, int count, bool closed,
                    int corner_facets)
{
    const float shortest = shortest_step(corners, count, corner_facets);
    line->count = 0;
    for (int index = 0; index < count; index++) {
        const uint8_t previous = (uint8_t)((index + count - 1) % count);
        const uint8_t here = (uint8_t)index;
        const uint8_t next = (uint8_t)((index + 1) % count);
        const float edge = corners[here].edge;
        const float step = most(corners[here].step, shortest);
        const bool end = !closed && (here == 0 || next == 0);
        const float before = end ? 0 : rounded_share(corners[here].radius, corners[previous].edge);
        const float after = end ? 0 : rounded_share(corners[here].radius, edge);
        const int span = facets(before * corners[previous].edge + after * edge, step);
        const int bends = end ? 0 : ls_most(span, corner_facets);
        for (int facet = 0; facet < bends; facet++) {
            const float share = (float)facet / (float)bends;
            line->samples[line->count++] = (curve_sample){
                previous, here, next, before * (1 - share) * (1 - share), after * share * share};
        }
        if (!closed && next == 0) {
            line->samples[line->count++] = (curve_sample){here, here, here, 0, 0};
            break;
        }
        const bool last_edge = !closed && next == count - 1;
        const float until = last_edge ? 1 : 1 - rounded_share(corners[next].radius, edge);
        const int straights = facets((until - after) * edge, step);
        for (int facet = 0; facet < straights; facet++) {
            const float share = mix(after, until, (float)facet / (float)straights);
            line->samples[line->count++] = (curve_sample){previous, here, next, 0, share};
        }
    }
}

void ls_curve_through(curve *line, const vector *points, int count, float radius, fineness cut)
{
    curve_corner corners[MAX_POINTS] = {{0}};
    for (int index = 0; index < count; index++) {
        const float edge = length(subtract(points[(index + 1) % count], points[index]));
        corners[index] = (curve_corner){radius, edge, cut.step};
    }
    ls_curve_build(line, corners, count, false, cut.corner_facets);
}
