/* Each triangle in a pixel is shaded once, at the middle of the samples that it covers. Only where
 * that proves too coarse is each sample shaded by itself. */
#include "coach/studio.h"

#include <string.h>

enum { EFFORT_A_PIXEL = 4, EFFORT_A_GROUP = 200, EFFORT_AN_EDGE = 9 };

static const vector inside_colour = {0.02F, 0.02F, 0.03F};

typedef struct shader {
    const studio *set;
    const scan_grid *grid;
    shading_queue *queue;
    shades *band;
    ls_effort effort;

    /* For each set of samples: its middle, and how much of a pixel it is. */
    float middle_x[ALL_LANES + 1], middle_y[ALL_LANES + 1], share[ALL_LANES + 1];
} shader;

static void measure_sample_sets(shader *work)
{
    for (int samples = 1; samples <= ALL_LANES; samples++) {
        vector sum = {0, 0, 0};
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            if (samples >> lane & 1) {
                sum = add(sum, (vector){work->grid->sample_x[lane], work->grid->sample_y[lane], 1});
            }
        }
        work->middle_x[samples] = sum.x / sum.z;
        work->middle_y[samples] = sum.y / sum.z + (float)work->grid->top;
        work->share[samples] = sum.z / LANE_COUNT;
    }
}

/* A vertex's position and sky in one register, and its normal and sun in another. */
typedef struct blend_of_corners {
    lanes place, facing;
} blend_of_corners;

static blend_of_corners interpolate(const shader *work, fragment piece)
{
    const triangle face = work->set->car->triangles[piece.triangle];
    const scan_point *points = work->set->projected;
    const scan_point *first = &points[face.corners[0]];
    const scan_point *second = &points[face.corners[1]];
    const scan_point *third = &points[face.corners[2]];
    const float x = (float)piece.column + work->middle_x[piece.samples] - first->x;
    const float y = (float)piece.row + work->middle_y[piece.samples] - first->y;
    const float per_area = 1 / scan_area(points, face);
    const float of_second = (x * (third->y - first->y) - y * (third->x - first->x)) * per_area;
    const float of_third = (y * (second->x - first->x) - x * (second->y - first->y)) * per_area;
    const float shares[3] = {1 - of_second - of_third, of_second, of_third};
    blend_of_corners sum = {{0}, {0}};
    for (int corner = 0; corner < 3; corner++) {
        blend_of_corners own;
        memcpy(&own, &work->set->car->vertices[face.corners[corner]], sizeof own);
        sum.place += own.place * shares[corner];
        sum.facing += own.facing * shares[corner];
    }
    return sum;
}

/* One field of each of four blends. */
#define ACROSS(blends, member, field)                                                              \
    ((lanes){(blends)[0].member[field], (blends)[1].member[field], (blends)[2].member[field],      \
             (blends)[3].member[field]})

static void find_spots(const shader *work, const part *owner, const fragment *pieces, spots *here)
{
    const model *car = work->set->car;
    blend_of_corners blends[LANE_COUNT];
    float tones[LANE_COUNT];
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        blends[lane] = interpolate(work, pieces[lane]);
        tones[lane] = car->vertices[car->triangles[pieces[lane].triangle].corners[0]].tone;
    }
    here->position =
        (vectors){ACROSS(blends, place, 0), ACROSS(blends, place, 1), ACROSS(blends, place, 2)};
    here->normal = units(
        (vectors){ACROSS(blends, facing, 0), ACROSS(blends, facing, 1), ACROSS(blends, facing, 2)});
    here->sky = ACROSS(blends, place, 3);
    here->sun = ACROSS(blends, facing, 3);
    here->material = spread_material(&owner->material);
    here->material.colour =
        scaled(here->material.colour, (lanes){tones[0], tones[1], tones[2], tones[3]});
    here->intricate = (whole_lanes){0};
}

static vectors toward_eye(const studio *set, int part_number, const spots *here)
{
    /* A pair of steered wheels turn alike, each about its own pivot. */
    const placement *mounts = set->mounts[part_number];
    const vectors origin = blended(spread_vector(mounts[0].origin), spread_vector(mounts[1].origin),
                                   only_where(here->position.x > 0, spread(1)));
    const vectors world = advanced(origin, rotated(mounts, here->position), spread(1));
    return units(advanced(spread_vector(set->stance.eye), world, spread(-1)));
}

static shades decorate_and_light(shader *work, int part_number, spots *here)
{
    const studio *set = work->set;
    const placement *mount = set->mounts[part_number];
    const vectors to_eye = toward_eye(set, part_number, here);
    here->facing = dots(rotated(mount, here->normal), to_eye);
    const int edges = ls_decal_apply(set->car, &set->car->parts[part_number], set->livery, here,
                                     1 / set->pixels_per_centimetre);
    work->effort += EFFORT_A_GROUP + edges * EFFORT_AN_EDGE;
    const vectors normal = rotated(mount, here->normal);
    return ls_light_spots(here, &normal, &to_eye);
}

static void add_to_pixel(const shader *work, fragment piece, const shades *lit, int lane)
{
    shades *sum = &work->band[(piece.row * work->grid->width + piece.column) / LANE_COUNT];
    const int pixel = piece.column % LANE_COUNT;
    const float share = work->share[piece.samples];
    sum->colour.x[pixel] += lit->colour.x[lane] * share;
    sum->colour.y[pixel] += lit->colour.y[lane] * share;
    sum->colour.z[pixel] += lit->colour.z[lane] * share;
    sum->paint[pixel] += lit->paint[lane] * share;
    sum->brake[pixel] += lit->brake[lane] * share;
    sum->alpha[pixel] += lit->alpha[lane] * share;
}

static void enqueue(shader *work, int part_number, fragment piece);

static void enqueue_each_sample(shader *work, int part_number, fragment piece)
{
    const int samples = piece.samples;
    for (int sample = 1; sample <= samples; sample *= 2) {
        if (samples & sample) {
            piece.samples = (uint8_t)sample;
            enqueue(work, part_number, piece);
        }
    }
}

static void shade_waiting(shader *work, int part_number)
{
    const studio *set = work->set;
    const part *owner = &set->car->parts[part_number];
    const int count = work->queue->counts[part_number];
    fragment pieces[LANE_COUNT];
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        pieces[lane] = work->queue->waiting[part_number][lane < count ? lane : 0];
    }
    work->queue->counts[part_number] = 0;

    spots here;
    find_spots(work, owner, pieces, &here);
    const shades lit = decorate_and_light(work, part_number, &here);
    for (int lane = 0; lane < count; lane++) {
        const bool several_samples = (pieces[lane].samples & (pieces[lane].samples - 1)) != 0;
        if (here.intricate[lane] && several_samples) {
            enqueue_each_sample(work, part_number, pieces[lane]);
        } else {
            add_to_pixel(work, pieces[lane], &lit, lane);
        }
    }
}

static void enqueue(shader *work, int part_number, fragment piece)
{
    int *count = &work->queue->counts[part_number];
    work->queue->waiting[part_number][(*count)++] = piece;
    if (*count == LANE_COUNT) {
        shade_waiting(work, part_number);
    }
}

static void shade_pixel(shader *work, int column, int row)
{
    const model *car = work->set->car;
    const whole_lanes found = work->grid->pixels[row * work->grid->width + column].triangle;
    for (int left = lanes_where(found != NO_TRIANGLE); left != 0;) {
        const int number = found[__builtin_ctz((unsigned)left)];
        /* Triangles come in pairs that make a flat patch, and either can stand for both. */
        const int samples = lanes_where((found | 1) == (number | 1));
        const fragment piece = {number, (int16_t)column, (uint8_t)row, (uint8_t)samples};
        left &= ~piece.samples;
        if (number == INSIDE_OF_PART) {
            add_to_pixel(work, piece, &(shades){spread_vector(inside_colour), .alpha = spread(1)},
                         0);
        } else {
            enqueue(work, car->vertices[car->triangles[number].corners[0]].part, piece);
        }
    }
}

ls_effort ls_shade_band(const studio *set, const scan_grid *grid, shading_queue *queue,
                        shades *band)
{
    const int rows = grid->bottom - grid->top;
    shader work = {set, grid, queue, band, rows * grid->width * EFFORT_A_PIXEL};
    measure_sample_sets(&work);
    memset(band, 0, (size_t)(rows * grid->width / LANE_COUNT) * sizeof *band);
    for (int column = 0; column < grid->width; column++) {
        for (int row = 0; row < rows; row++) {
            shade_pixel(&work, column, row);
        }
    }
    for (int part_number = 0; part_number < set->car->part_count; part_number++) {
        while (queue->counts[part_number] > 0) {
            shade_waiting(&work, part_number);
        }
    }
    return work.effort;
}
