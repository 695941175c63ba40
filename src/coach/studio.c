#include "coach/studio.h"

#include <stdlib.h>

enum { MARGIN_PIXELS = 2, MOST_PIXELS = 4096 };

/* A very long model, spinning, could reach the eye. It is squashed against this plane instead. */
static const float nearest_centimetres = 300;

static void mount_parts(studio *set)
{
    const stance *stands = &set->stance;
    const vector roll_centre = {0, 35, 0};
    set->chassis = turn_about(stands->pivot, (vector){0, stands->yaw, stands->roll});
    set->chassis = compose(turn_about(stands->pivot, (vector){stands->pitch, 0, 0}), set->chassis);
    set->chassis.origin.z -= stands->pivot.z;
    set->chassis =
        compose(turn_about((vector){0, 0, 0}, (vector){0, 0, stands->bank}), set->chassis);
    set->body = compose(set->chassis, turn_about(roll_centre, (vector){0, 0, stands->lean}));
    for (int index = 0; index < set->car->part_count; index++) {
        const part *piece = &set->car->parts[index];
        for (int side = 0; side < 2; side++) {
            placement *mount = &set->mounts[index][side];
            *mount = piece->mounting == ON_BODY ? set->body : set->chassis;
            if (piece->mounting == ON_STEERING) {
                const vector pivot = side == 0 ? reflect_x(piece->pivot) : piece->pivot;
                *mount = compose(*mount, turn_about(pivot, (vector){0, stands->steer, 0}));
            }
        }
    }
}

/* To pixels from the origin, and a depth. */
static scan_point project(const studio *set, vector world)
{
    const vector eye = set->stance.eye;
    const vector film = blend(eye, world, -eye.z / most(world.z - eye.z, nearest_centimetres));
    return (scan_point){film.x * set->pixels_per_centimetre, -film.y * set->pixels_per_centimetre,
                        world.z};
}

/* A box is its left and top, then its right and bottom negated. */
static lanes including(lanes box, scan_point point)
{
    return lesser(box, (lanes){point.x, point.y, -point.x, -point.y});
}

static lanes including_shadow(const studio *set, lanes box)
{
    const int places = 32;
    for (int index = 0; index < places; index++) {
        const vector edge = ls_light_shadow_edge(set->car, ((float)index + 0.5F) / (float)places);
        box = including(box, project(set, place(&set->chassis, edge)));
    }
    return box;
}

/* Makes the picture just large enough for what is in the box, and moves the model into it. */
static void fit_picture(studio *set, lanes box)
{
    /* One that would be too large is drawn coarser. */
    const float longest = most(-box[2] - box[0], -box[3] - box[1]);
    const float shrink = least(1, MOST_PIXELS / longest);
    set->pixels *= shrink;
    set->pixels_per_centimetre *= shrink;
    box *= shrink;
    set->origin_x = ceilf(-box[0]) + MARGIN_PIXELS;
    set->origin_y = ceilf(-box[1]) + MARGIN_PIXELS;
    const int columns = (int)(set->origin_x - box[2]) + MARGIN_PIXELS;
    set->width = (columns / LANE_COUNT + 1) * LANE_COUNT;
    set->height = (int)(set->origin_y - box[3]) + MARGIN_PIXELS + 1;
    for (int index = 0; index < set->car->vertex_count; index++) {
        scan_point *point = &set->projected[index];
        point->x = point->x * shrink + set->origin_x;
        point->y = point->y * shrink + set->origin_y;
    }
}

bool ls_studio_project(studio *set)
{
    const model *car = set->car;
    set->projected = malloc(((size_t)car->vertex_count + 1) * sizeof *set->projected);
    if (set->projected == NULL) {
        return false;
    }
    set->pixels_per_centimetre = set->pixels / car->width;
    mount_parts(set);
    lanes box = spread(0);
    for (int index = 0; index < car->vertex_count; index++) {
        const vertex *point = &car->vertices[index];
        const placement *mount = &set->mounts[point->part][point->position.x > 0];
        scan_point seen = project(set, place(mount, point->position));
        seen.solid = point->solid;
        set->projected[index] = seen;
        box = including(box, seen);
    }
    fit_picture(set, set->stance.airborne ? box : including_shadow(set, box));
    return true;
}

bool ls_studio_file_triangles(studio *set)
{
    const model *car = set->car;
    const int bands = set->height / BAND_ROWS + 2;
    set->first_in_band = malloc((size_t)bands * sizeof *set->first_in_band);
    set->next_in_band = malloc(((size_t)car->triangle_count + 1) * sizeof *set->next_in_band);
    if (set->first_in_band == NULL || set->next_in_band == NULL) {
        return false;
    }
    for (int band = 0; band < bands; band++) {
        set->first_in_band[band][SOLID_LAYER] = NO_TRIANGLE;
        set->first_in_band[band][GLASS_LAYER] = NO_TRIANGLE;
    }
    for (int index = 0; index < car->triangle_count; index++) {
        const triangle face = car->triangles[index];
        const part *owner = &car->parts[car->vertices[face.corners[0]].part];
        if (scan_shows(owner, scan_area(set->projected, face))) {
            const float top =
                least(set->projected[face.corners[0]].y,
                      least(set->projected[face.corners[1]].y, set->projected[face.corners[2]].y));
            int *first = &set->first_in_band[(int)top / BAND_ROWS][owner->material.opacity < 1];
            set->next_in_band[index] = *first;
            *first = index;
        }
    }
    return true;
}

void ls_studio_clear(studio *set)
{
    free(set->projected);
    free(set->first_in_band);
    free(set->next_in_band);
}

scan_point ls_studio_mark(const studio *set, ls_mark_kind kind, int side)
{
    const vector right = set->car->marks[kind];
    const placement *mount = kind == LS_MARK_TYRE ? &set->chassis : &set->body;
    const scan_point point = project(set, place(mount, side == 0 ? reflect_x(right) : right));
    return (scan_point){point.x + set->origin_x, point.y + set->origin_y, point.depth};
}

lanes ls_studio_shadow(const studio *set, int column, int row)
{
    if (set->stance.airborne) {
        return spread(0);
    }
    const vector eye = set->stance.eye;
    const float centimetres = 1 / set->pixels_per_centimetre;
    const vector film = {((float)column + 0.5F - set->origin_x) * centimetres,
                         (set->origin_y - (float)row - 0.5F) * centimetres, 0};
    const vector from = unrotate(&set->chassis, subtract(eye, set->chassis.origin));
    const vector first_ray = unrotate(&set->chassis, subtract(film, eye));
    const vector per_column = unrotate(&set->chassis, (vector){centimetres, 0, 0});
    const vectors rays =
        advanced(spread_vector(first_ray), spread_vector(per_column), (lanes){0, 1, 2, 3});
    const vectors ground = advanced(spread_vector(from), rays, -from.y / rays.y);
    return only_where(rays.y < 0, ls_light_ground(set->car, ground.x, ground.z));
}
