#include "coach/scan.h"

/* Neighbours overlap by this share, so that rounding leaves no pinhole between them. */
static const float overlap = 1e-3F;

void ls_scan_clear(const scan_grid *grid, bool keep_depth)
{
    const whole_lanes nothing = {NO_TRIANGLE, NO_TRIANGLE, NO_TRIANGLE, NO_TRIANGLE};
    const scan_pixel *end = grid->pixels + grid->width * (grid->bottom - grid->top);
    for (scan_pixel *pixel = grid->pixels; pixel < end; pixel++) {
        *pixel = (scan_pixel){keep_depth ? pixel->depth : spread(INFINITY), nothing};
    }
}

/* Left, top, right and bottom of the pixels with a sample inside the triangle's box. */
static whole_lanes pixels_under(const scan_grid *grid, const scan_point *const corners[3])
{
    lanes box = spread(INFINITY);
    for (int index = 0; index < 3; index++) {
        const scan_point *corner = corners[index];
        box = lesser(box, (lanes){corner->x, corner->y, -corner->x, -corner->y});
    }
    box = box * (lanes){1, 1, -1, -1} + (lanes){0.125F, 0.125F, 0.875F, 0.875F};
    const lanes low = {0, (float)grid->top, 0, (float)grid->top};
    const lanes high = {(float)grid->width, (float)grid->bottom, (float)grid->width,
                        (float)grid->bottom};
    return __builtin_convertvector(lesser(greater(box, low), high), whole_lanes);
}

int ls_scan_triangle(const scan_grid *grid, const scan_point *points, triangle face, int number)
{
    const scan_point *const corners[3] = {&points[face.corners[0]], &points[face.corners[1]],
                                          &points[face.corners[2]]};
    const whole_lanes box = pixels_under(grid, corners);
    const int columns = box[2] - box[0];
    const int rows = box[3] - box[1];
    if (columns <= 0 || rows <= 0) {
        return 0;
    }
    const scan_point first = *corners[0];
    const scan_point second = *corners[1];
    const scan_point third = *corners[2];

    /* The shares of the second and third corners, and how they change from pixel to pixel. */
    const float per_area = 1 / scan_area(points, face);
    const float second_across = (third.y - first.y) * per_area;
    const float second_down = (first.x - third.x) * per_area;
    const float third_across = (first.y - second.y) * per_area;
    const float third_down = (second.x - first.x) * per_area;
    const lanes x = grid->sample_x + ((float)box[0] - first.x);
    lanes y = grid->sample_y + ((float)box[1] - first.y);

    const int stride = grid->width;
    scan_pixel *row = &grid->pixels[(box[1] - grid->top) * stride + box[0]];
    for (int done = 0; done < rows; done++, y += 1) {
        lanes of_second = x * second_across + y * second_down;
        lanes of_third = x * third_across + y * third_down;
        for (scan_pixel *pixel = row + done * stride; pixel < row + done * stride + columns;
             pixel++) {
            const lanes depth = first.depth + of_second * (second.depth - first.depth) +
                                of_third * (third.depth - first.depth);
            const lanes solid = first.solid + of_second * (second.solid - first.solid) +
                                of_third * (third.solid - first.solid);
            const lanes within =
                lesser(lesser(of_second, of_third), lesser(1 - of_second - of_third, solid));
            const whole_lanes nearest = (within > -overlap) & (depth < pixel->depth);
            pixel->depth = choose(nearest, depth, pixel->depth);
            pixel->triangle = (nearest & number) | (~nearest & pixel->triangle);
            of_second += second_across;
            of_third += third_across;
        }
    }
    return rows * columns;
}
