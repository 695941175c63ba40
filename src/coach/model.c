#include "coach/model.h"

#include <stdlib.h>

/* A surface with this many rings or columns casts its shadow from every other one. */
enum { MANY_RINGS = 8, MANY_COLUMNS = 12 };

static bool grow_list(triangle **faces, int vertex_room)
{
    triangle *more = realloc(*faces, 2 * (size_t)vertex_room * sizeof *more);
    *faces = more != NULL ? more : *faces;
    return more != NULL;
}

static bool make_room(model *car, int vertices)
{
    const int needed = car->vertex_count + vertices;
    car->overflowed |= needed > MAX_VERTICES;
    if (car->overflowed || needed <= car->vertex_room) {
        return !car->overflowed;
    }
    const int room = needed + needed / 2;
    vertex *more_vertices = realloc(car->vertices, (size_t)room * sizeof(vertex));
    car->vertices = more_vertices != NULL ? more_vertices : car->vertices;
    car->overflowed = more_vertices == NULL || !grow_list(&car->triangles, room) ||
                      !grow_list(&car->blockers, room);
    car->vertex_room = car->overflowed ? car->vertex_room : room;
    return !car->overflowed;
}

void ls_model_clear(model *car)
{
    free(car->vertices);
    free(car->triangles);
    free(car->blockers);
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

static void add_blockers(model *car, int first, int rings, int columns, bool inside_out)
{
    const int ring_step = rings >= MANY_RINGS ? 2 : 1;
    const int column_step = columns >= MANY_COLUMNS ? 2 : 1;
    for (int ring = 0; ring < rings - 1; ring += ring_step) {
        const int near = first + ring * columns;
        const int far = first + ls_least(ring + ring_step, rings - 1) * columns;
        for (int column = 0; column < columns; column += column_step) {
            const int beside = ls_least(column + column_step, columns) % columns;
            const triangle halves[2] = {{{near + column, near + beside, far + beside}},
                                        {{near + column, far + beside, far + column}}};
            for (int half = 0; half < 2; half++) {
                car->blockers[car->blocker_count++] =
                    inside_out ? reversed(halves[half]) : halves[half];
            }
        }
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
    add_blockers(car, first, rings, columns, volume < 0);
}

/* Repeats the faces at the list's end that are the part's, on the vertices of its twin. */
static void add_twin_faces(triangle *faces, int *count, const part *last)
{
    const int end = *count;
    int first = end;
    while (first > 0 && faces[first - 1].corners[0] >= last->first_vertex) {
        first--;
    }
    for (int index = first; index < end; index++) {
        triangle twin = reversed(faces[index]);
        for (int corner = 0; corner < 3; corner++) {
            twin.corners[corner] += last->vertex_count;
        }
        faces[(*count)++] = twin;
    }
}

/* The twin stays in the same part, so that it wears the same decals. */
static void add_twin(model *car, part *last)
{
    if (!make_room(car, last->vertex_count)) {
        return;
    }
    for (int index = 0; index < last->vertex_count; index++) {
        vertex twin = car->vertices[last->first_vertex + index];
        twin.position = reflect_x(twin.position);
        twin.normal = reflect_x(twin.normal);
        car->vertices[car->vertex_count++] = twin;
    }
    add_twin_faces(car->triangles, &car->triangle_count, last);
    add_twin_faces(car->blockers, &car->blocker_count, last);
    last->vertex_count *= 2;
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
