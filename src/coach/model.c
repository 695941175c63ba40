#include "coach/model.h"

#include <stdlib.h>

static bool make_room(model *car, int vertices)
{
    const int needed = car->vertex_count + vertices;
    car->overflowed |= needed > MAX_VERTICES;
    if (car->overflowed || needed <= car->vertex_room) {
        return !car->overflowed;
    }
    const int room = needed + needed / 2;
    vertex *more_vertices = realloc(car->vertices, (size_t)room * sizeof(vertex));
    triangle *more_triangles = realloc(car->triangles, 2 * (size_t)room * sizeof(triangle));
    car->vertices = more_vertices != NULL ? more_vertices : car->vertices;
    car->triangles = more_triangles != NULL ? more_triangles : car->triangles;
    car->overflowed = more_vertices == NULL || more_triangles == NULL;
    car->vertex_room = car->overflowed ? car->vertex_room : room;
    return !car->overflowed;
}

void ls_model_clear(model *car)
{
    free(car->vertices);
    free(car->triangles);
    free(car->decals);
}

part *ls_model_begin_part(model *car, material finish)
{
    part *added = &car->parts[car->part_count++];
    *added = (part){
        .material = finish, .first_vertex = car->vertex_count, .first_decal = car->decal_count};
    return added;
}

static triangle reversed(triangle face)
{
    return (triangle){{face.corners[0], face.corners[2], face.corners[1]}};
}

vector ls_model_face_normal(const model *car, triangle face)
{
    const vector first = car->vertices[face.corners[0]].position;
    return cross(subtract(car->vertices[face.corners[1]].position, first),
                 subtract(car->vertices[face.corners[2]].position, first));
}

vertex *ls_model_begin_surface(model *car, int rings, int columns)
{
    return make_room(car, rings * columns) ? &car->vertices[car->vertex_count] : NULL;
}

/* Adds two triangles, and returns their share of the volume inside the surface. */
static float add_patch(model *car, const int corners[4])
{
    vertex *points = car->vertices;
    const vector normal = cross(subtract(points[corners[2]].position, points[corners[0]].position),
                                subtract(points[corners[3]].position, points[corners[1]].position));
    for (int corner = 0; corner < 4; corner++) {
        points[corners[corner]].normal = add(points[corners[corner]].normal, normal);
    }
    car->triangles[car->triangle_count++] = (triangle){{corners[0], corners[1], corners[2]}};
    car->triangles[car->triangle_count++] = (triangle){{corners[0], corners[2], corners[3]}};
    return dot(normal, points[corners[0]].position);
}

static void turn_inside_out(model *car, int first_vertex, int first_triangle)
{
    for (int index = first_vertex; index < car->vertex_count; index++) {
        car->vertices[index].normal = scale(car->vertices[index].normal, -1);
    }
    for (int index = first_triangle; index < car->triangle_count; index++) {
        car->triangles[index] = reversed(car->triangles[index]);
    }
}

void ls_model_end_surface(model *car, int rings, int columns, float tone)
{
    const int first = car->vertex_count;
    const int first_triangle = car->triangle_count;
    car->vertex_count += rings * columns;
    car->parts[car->part_count - 1].vertex_count += rings * columns;
    for (vertex *point = &car->vertices[first]; point < car->vertices + car->vertex_count;
         point++) {
        *point = (vertex){point->position, .solid = 1, .tone = tone, .part = car->part_count - 1};
    }
    float volume = 0;
    for (int start = first; start < car->vertex_count - columns; start += columns) {
        for (int here = start; here < start + columns; here++) {
            const int beside = here + 1 < start + columns ? here + 1 : start;
            volume += add_patch(car, (int[]){here, beside, beside + columns, here + columns});
        }
    }
    if (volume < 0) {
        turn_inside_out(car, first, first_triangle);
    }
}

/* The twin stays in the same part, so that it wears the same decals. */
static void add_twin(model *car, part *last)
{
    const int count = last->vertex_count;
    int first_triangle = car->triangle_count;
    while (first_triangle > 0 &&
           car->triangles[first_triangle - 1].corners[0] >= last->first_vertex) {
        first_triangle--;
    }
    const int faces = car->triangle_count - first_triangle;
    if (!make_room(car, count)) {
        return;
    }
    for (int index = 0; index < count; index++) {
        vertex twin = car->vertices[last->first_vertex + index];
        twin.position = reflect_x(twin.position);
        twin.normal = reflect_x(twin.normal);
        car->vertices[car->vertex_count++] = twin;
    }
    for (int index = 0; index < faces; index++) {
        triangle twin = reversed(car->triangles[first_triangle + index]);
        for (int corner = 0; corner < 3; corner++) {
            twin.corners[corner] += count;
        }
        car->triangles[car->triangle_count++] = twin;
    }
    last->vertex_count += count;
}

void ls_model_place_part(model *car, placement where, bool mirrored)
{
    part *last = &car->parts[car->part_count - 1];
    for (int index = last->first_vertex; index < car->vertex_count; index++) {
        vertex *point = &car->vertices[index];
        point->position = place(&where, point->position);
        point->normal = rotate(&where, unit(point->normal));
    }
    if (mirrored) {
        add_twin(car, last);
    }
}
