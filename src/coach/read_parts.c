#include "coach/read_parts.h"

#include "coach/words.h"

enum { FURTHEST_OVERHANG = 150 }; /* centimetres */
enum { MOST_SQUARE_METRES = 600 };

/* What every line that adds a part may say. */
typedef struct part_line {
    vector points[MAX_POINTS];
    int count;
    vector turn;
    bool pair;
} part_line;

static bool has_room(const model *car, const ls_line *line)
{
    if (car->width <= 0) {
        return ls_line_fail(line, line->keyword, "put a car line before the first part");
    }
    return car->part_count + PARTS_PER_AXLE <= MAX_PARTS ||
           ls_line_fail(line, line->keyword, "a model has at most %d parts", MAX_PARTS);
}

/* Adds the common keys to `form`, reads the line and begins the part. */
static bool begin_part(model *car, const ls_line *line, line_form form, part_line *piece)
{
    int count = 0;
    while (form.numbers[count].key != NULL) {
        count++;
    }
    material finish;
    *piece = (part_line){.count = 0};
    form.numbers[count++] = (number_key){"pitch", &piece->turn.x, -180, 180};
    form.numbers[count++] = (number_key){"yaw", &piece->turn.y, -180, 180};
    form.numbers[count++] = (number_key){"roll", &piece->turn.z, -180, 180};
    form.fields[1] = form.fields[0];
    form.fields[0] = (ls_field){"pair", .flag = &piece->pair};
    form.points = piece->points;
    form.point_count = &piece->count;
    form.material = &finish;
    if (!has_room(car, line) || !ls_model_read_form(line, &form)) {
        return false;
    }
    ls_model_begin_part(car, finish);
    return true;
}

/* A part that strayed behind the eye would need a picture of no end. */
static bool is_in_studio(const model *car, vector point)
{
    const float beyond_ends = fabsf(point.z - car->length / 2) - car->length / 2;
    const float beyond_sides = fabsf(point.x) - car->width / 2;
    const float beyond_roof = most(-point.y, point.y - car->width);
    return beyond_ends <= FURTHEST_OVERHANG && beyond_sides <= FURTHEST_OVERHANG &&
           beyond_roof <= FURTHEST_OVERHANG;
}

/* Holds what the line has added to the limits that keep a frame quick to make. */
static bool check_surfaces(reader *state, const ls_line *line)
{
    const model *car = state->car;
    for (; state->vertices_checked < car->vertex_count; state->vertices_checked++) {
        if (!is_in_studio(car, car->vertices[state->vertices_checked].position)) {
            return ls_line_fail(line, line->keyword,
                                "this part lies more than %d cm outside the car",
                                FURTHEST_OVERHANG);
        }
    }
    for (; state->triangles_checked < car->triangle_count; state->triangles_checked++) {
        state->area +=
            length(ls_model_face_normal(car, car->triangles[state->triangles_checked])) / 2;
    }
    if (state->area > (float)MOST_SQUARE_METRES * 100 * 100) {
        return ls_line_fail(line, line->keyword,
                            "a model's parts have at most %d square metres of surface",
                            MOST_SQUARE_METRES);
    }
    return !car->overflowed ||
           ls_line_fail(line, line->keyword,
                        "the model is too intricate by here (over %d points); use fewer parts",
                        MAX_VERTICES);
}

static bool end_part(reader *state, const ls_line *line, const part_line *piece, vector at)
{
    placement where = turn_about((vector){0, 0, 0}, piece->turn);
    where.origin = at;
    ls_model_place_part(state->car, where, piece->pair);
    return check_surfaces(state, line);
}

bool ls_model_read_section(void *context, const ls_line *line)
{
    loft *body = &((reader *)context)->body;
    if (body->section_count == MAX_SECTIONS) {
        return ls_line_fail(line, line->keyword, "a loft has at most %d sections", MAX_SECTIONS);
    }
    const bool first = body->section_count == 0;
    section *cut = &body->sections[body->section_count++];
    cut->radius = INFINITY;
    const line_form form = {
        cut->points, &body->point_count, first ? 2 : body->point_count,
        first ? MAX_POINTS : body->point_count,
        .numbers = {{"z", &cut->z, -100, 1200}, {"round", &cut->radius, 0.1, 500}}};
    if (!ls_model_read_form(line, &form)) {
        return false;
    }
    for (int index = 0; index < body->point_count; index++) {
        cut->points[index].z = cut->points[index].z > 0 ? cut->points[index].z : INFINITY;
    }
    return true;
}

bool ls_model_read_end(void *context, const ls_line *line)
{
    loft *body = &((reader *)context)->body;
    loft_end *end = ls_word_is(line->keyword, "tail") ? &body->tail : &body->nose;
    *end = (loft_end){.reach = 90, .radius = 6};
    const line_form form = {end->profile, &end->profile_count, 2, MAX_POINTS,
                            .numbers = {{"bow", &end->bow, -100, 100},
                                        {"reach", &end->reach, 1, 600},
                                        {"round", &end->radius, 0.1, 500}}};
    return ls_model_read_form(line, &form);
}

bool ls_model_read_loft(void *context, const ls_line *line)
{
    reader *state = context;
    part_line piece;
    if (state->body.section_count < 2) {
        return ls_line_fail(line, line->keyword, "put two or more section lines before a loft");
    }
    if (!begin_part(state->car, line, (line_form){.most_points = 1}, &piece)) {
        return false;
    }
    ls_shape_loft(state->car, &state->body);
    state->body = (loft){.section_count = 0};
    return end_part(state, line, &piece, piece.points[0]);
}

bool ls_model_read_box(void *context, const ls_line *line)
{
    model *car = ((reader *)context)->car;
    float rounding = 2;
    float taper = 1;
    float bow = 0;
    const line_form form = {.least_points = 2,
                            .most_points = 2,
                            .numbers = {{"round", &rounding, 0.1, 500},
                                        {"taper", &taper, 0.1, 4},
                                        {"bow", &bow, -200, 200}}};
    part_line piece;
    if (!begin_part(car, line, form, &piece)) {
        return false;
    }
    ls_shape_box(car, piece.points[1], rounding, taper, bow);
    return end_part(context, line, &piece, piece.points[0]);
}

bool ls_model_read_ball(void *context, const ls_line *line)
{
    model *car = ((reader *)context)->car;
    part_line piece;
    if (!begin_part(car, line, (line_form){.least_points = 2, .most_points = 2}, &piece)) {
        return false;
    }
    ls_shape_ball(car, piece.points[1]);
    return end_part(context, line, &piece, piece.points[0]);
}

bool ls_model_read_lathe(void *context, const ls_line *line)
{
    model *car = ((reader *)context)->car;
    float rounding = 1;
    const line_form form = {
        .least_points = 4, .most_points = MAX_POINTS, .numbers = {{"round", &rounding, 0.1, 500}}};
    part_line piece;
    if (!begin_part(car, line, form, &piece)) {
        return false;
    }
    ls_shape_lathe(car, piece.points + 1, piece.count - 1, rounding);
    return end_part(context, line, &piece, piece.points[0]);
}

bool ls_model_read_tube(void *context, const ls_line *line)
{
    model *car = ((reader *)context)->car;
    tube pipe = {.radius = 2, .rounding = 10, .flatten = 1, .tone = 1};
    float taper = 1;
    const line_form form = {.least_points = 2,
                            .most_points = MAX_POINTS,
                            .numbers = {{"radius", &pipe.radius, 0.1, 100},
                                        {"round", &pipe.rounding, 0.1, 500},
                                        {"taper", &taper, 0.1, 4},
                                        {"flatten", &pipe.flatten, 0.05, 20}}};
    part_line piece;
    if (!begin_part(car, line, form, &piece)) {
        return false;
    }
    for (; pipe.count < piece.count; pipe.count++) {
        pipe.path[pipe.count] = piece.points[pipe.count];
    }
    pipe.end_radius = pipe.radius * taper;
    ls_shape_tube(car, &pipe);
    return end_part(context, line, &piece, (vector){0, 0, 0});
}

bool ls_model_read_hair(void *context, const ls_line *line)
{
    model *car = ((reader *)context)->car;
    hair style = {.length = 15, .thickness = 2, .locks = 100};
    const line_form form = {
        .least_points = 3,
        .most_points = 3,
        .numbers = {{"length", &style.length, 1, 100}, {"radius", &style.thickness, 0.2, 10}},
        .fields = {{"locks", .whole = &style.locks, .least = 1, .most = 500}}};
    part_line piece;
    if (!begin_part(car, line, form, &piece)) {
        return false;
    }
    style.size = piece.points[1];
    style.wind = piece.points[2];
    ls_shape_hair(car, &style);
    return end_part(context, line, &piece, piece.points[0]);
}

bool ls_model_read_axle(void *context, const ls_line *line)
{
    model *car = ((reader *)context)->car;
    wheel right = {.width = 22, .rim_radius = 20, .tyre = ls_rubber_material()};
    const line_form form = {
        &right.centre,
        .least_points = 1,
        .most_points = 1,
        .numbers = {{"width", &right.width, 15, 100}, {"rim", &right.rim_radius, 5, 100}},
        .fields = {{"spokes", .whole = &right.spokes, .least = 0, .most = 30},
                   {"steers", .flag = &right.steers}},
        .material = &right.rim};
    if (!has_room(car, line) || !ls_model_read_form(line, &form)) {
        return false;
    }
    ls_shape_axle(car, &right);
    return check_surfaces(context, line);
}
