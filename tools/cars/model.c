#include "model.h"

#include "bake/files.h"

#include <stdlib.h>

static const float pixels_per_edge = 11;

void *allocate(size_t count, size_t size)
{
    return bake_allocate((count + 1) * size);
}

static void *grow(void *memory, size_t size)
{
    void *larger = realloc(memory, size);
    if (larger == NULL) {
        bake_fail("cannot add a surface", "out of memory");
    }
    return larger;
}

static void make_room(model *car, int vertices, int triangles)
{
    const size_t vertex_bytes = (size_t)(car->vertex_count + vertices + 1) * sizeof(vertex);
    const size_t triangle_bytes = (size_t)(car->triangle_count + triangles + 1) * sizeof(triangle);
    car->vertices = grow(car->vertices, vertex_bytes);
    car->triangles = grow(car->triangles, triangle_bytes);
}

void model_destroy(model *car)
{
    free(car->vertices);
    free(car->triangles);
    free(car);
}

float model_step(const model *car)
{
    return pixels_per_edge * car->width / car->pixels;
}

part *model_begin_part(model *car, material finish)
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

/* As long as twice the triangle's area. */
static vector face_normal(const model *car, triangle face)
{
    const vector first = car->vertices[face.corners[0]].position;
    return cross(subtract(car->vertices[face.corners[1]].position, first),
                 subtract(car->vertices[face.corners[2]].position, first));
}

/* A closed surface that is inside out has a negative volume. */
static void face_outward(model *car, int first_triangle)
{
    float volume = 0;
    for (int index = first_triangle; index < car->triangle_count; index++) {
        const triangle face = car->triangles[index];
        volume += dot(face_normal(car, face), car->vertices[face.corners[0]].position);
    }
    for (int index = first_triangle; index < car->triangle_count; index++) {
        triangle *face = &car->triangles[index];
        if (volume < 0) {
            *face = reversed(*face);
        }
        for (int corner = 0; corner < 3; corner++) {
            vertex *point = &car->vertices[face->corners[corner]];
            point->normal = add(point->normal, face_normal(car, *face));
        }
    }
}

void model_add_rings(model *car, const vector *points, int rings, int columns, float tone)
{
    const int first = car->vertex_count;
    const int first_triangle = car->triangle_count;
    const int count = rings * columns;
    make_room(car, count, 2 * count);
    for (int index = 0; index < count; index++) {
        car->vertices[car->vertex_count++] = (vertex){
            .position = points[index], .solid = 1, .tone = tone, .part = car->part_count - 1};
    }
    car->parts[car->part_count - 1].vertex_count += count;
    for (int index = 0; index < count - columns; index++) {
        const int here = first + index;
        const int beside = (index + 1) % columns == 0 ? here + 1 - columns : here + 1;
        car->triangles[car->triangle_count++] = (triangle){{here, beside, beside + columns}};
        car->triangles[car->triangle_count++] =
            (triangle){{here, beside + columns, here + columns}};
    }
    face_outward(car, first_triangle);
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
    make_room(car, count, faces);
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

void model_place_part(model *car, placement where, bool mirrored)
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
