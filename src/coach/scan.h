/* Finds the nearest triangle at four samples in every pixel of a grid. */
#ifndef LS_COACH_SCAN_H
#define LS_COACH_SCAN_H

#include "coach/model.h"

/* What a sample may hold instead of a triangle's number. */
enum { NO_TRIANGLE = -1, INSIDE_OF_PART = -4 };

/* A vertex on the grid. */
typedef struct scan_point {
    float x, y, depth;
    float solid; /* as the vertex has it */
} scan_point;

typedef struct scan_pixel {
    lanes depth;
    whole_lanes triangle;
} scan_pixel;

/* Some rows of a picture. */
typedef struct scan_grid {
    scan_pixel *pixels;
    int width, top, bottom;
    lanes sample_x, sample_y; /* within a pixel: each from 1/8 to 7/8 */
} scan_grid;

/* Forgets every triangle. Depths are kept if asked, so that glass is hidden by what is solid. */
void ls_scan_clear(const scan_grid *grid, bool keep_depth);

/* Writes `number` in the samples where the triangle is nearest. Returns the pixels visited. */
int ls_scan_triangle(const scan_grid *grid, const scan_point *points, triangle face, int number);

/* Twice the area on the grid: positive if the outside is seen. */
static inline float scan_area(const scan_point *points, triangle face)
{
    const scan_point *first = &points[face.corners[0]];
    const scan_point *second = &points[face.corners[1]];
    const scan_point *third = &points[face.corners[2]];
    return (second->x - first->x) * (third->y - first->y) -
           (second->y - first->y) * (third->x - first->x);
}

/* Only a part with holes shows its inside. */
static inline bool scan_shows(const part *owner, float area)
{
    const float least_area = 1e-4F;
    return (owner->hollow ? fabsf(area) : area) > least_area;
}

#endif
