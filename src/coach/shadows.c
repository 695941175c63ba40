#include "coach/shadows.h"

#include "coach/light.h"

#include <stdlib.h>

enum { SKY_DIRECTIONS = 18, SUN_DIRECTIONS = 4, SMOOTHING_PASSES = 2 };
enum { SKY_LIT, SKY_POSSIBLE, SUN_LIT, SUN_POSSIBLE };
enum { MOST_PIXELS_ACROSS = 128, TRIANGLES_A_STEP = 20000 };
enum { EFFORT_A_VERTEX = 5, EFFORT_A_TRIANGLE = 14, EFFORT_A_PIXEL = 4 };

static const float golden_turns = 0.381966F;
static const float sun_spread = 0.14F;

/* The ground sends a fifth of what the sky does, so the lower half has a fifth as many looks. */
static const float share_from_above = 5.0F / 6;

static void find_bounds(survey *work)
{
    work->low = (vector){0, 0, 0};
    work->high = (vector){0, 0, 0};
    for (int index = 0; index < work->car->vertex_count; index++) {
        const vector point = work->car->vertices[index].position;
        work->low = (vector){least(work->low.x, point.x), least(work->low.y, point.y),
                             least(work->low.z, point.z)};
        work->high = (vector){most(work->high.x, point.x), most(work->high.y, point.y),
                              most(work->high.z, point.z)};
    }
}

bool ls_survey_begin(survey *work, model *car)
{
    const size_t count = (size_t)car->vertex_count + 1;
    *work = (survey){car};
    find_bounds(work);

    /* A pixel's four samples serve as four cells. */
    const float span = length(subtract(work->high, work->low));
    work->cell = most(0.7F * car->cut.step, span / (2 * MOST_PIXELS_ACROSS));
    const int side = (int)(span / (2 * work->cell)) + 2;
    work->grid = (scan_grid){calloc((size_t)side * (size_t)side, sizeof(scan_pixel)),
                             side,
                             0,
                             side,
                             {0.25F, 0.75F, 0.25F, 0.75F},
                             {0.25F, 0.25F, 0.75F, 0.75F}};
    work->projected = calloc(count, sizeof *work->projected);
    work->tallies = calloc(count, sizeof *work->tallies);
    work->spare = calloc(count, sizeof *work->spare);
    return work->grid.pixels && work->projected && work->tallies && work->spare;
}

void ls_survey_end(survey *work)
{
    free(work->grid.pixels);
    free(work->projected);
    free(work->tallies);
    free(work->spare);
    *work = (survey){0};
}

static vector spiral_direction(int index, float height)
{
    const float around = sqrtf(1 - height * height);
    const float turns = golden_turns * (float)index;
    return (vector){around * cosine_of(turns), height, around * sine_of(turns)};
}

static vector sky_direction(int index)
{
    const float share = ((float)index + 0.5F) / SKY_DIRECTIONS;
    const float past_horizon = share - share_from_above;
    return spiral_direction(
        index, -past_horizon / (past_horizon < 0 ? share_from_above : 1 - share_from_above));
}

static vector sun_direction(int index)
{
    const vector stray = spiral_direction(index, 1 - 2 * ((float)index + 0.5F) / SUN_DIRECTIONS);
    return unit(advance(SUN_DIRECTION, stray, sun_spread));
}

/* Its axes are scaled so that unrotating by it gives columns, rows and depth. */
static placement view_from(const survey *work, vector direction)
{
    const float pixels = 1 / (2 * work->cell);
    const vector forward = scale(direction, -1);
    const vector right = unit(cross((vector){0, 1, 0}, forward));
    placement view = {scale(right, pixels), scale(cross(forward, right), -pixels), forward};
    const float middle = (float)work->grid.width / 2;
    view.origin =
        subtract((vector){middle, middle, 0}, unrotate(&view, blend(work->low, work->high, 0.5F)));
    return view;
}

static ls_effort project_for(survey *work, const placement *view)
{
    const model *car = work->car;
    for (int index = 0; index < car->vertex_count; index++) {
        const vertex *point = &car->vertices[index];
        const vector seen = add(unrotate(view, point->position), view->origin);
        work->projected[index] = (scan_point){seen.x, seen.y, seen.z, point->solid};
    }
    ls_scan_clear(&work->grid, false);
    return car->vertex_count * EFFORT_A_VERTEX;
}

static ls_effort scan_some(survey *work)
{
    const model *car = work->car;
    const int first = work->triangles_scanned;
    work->triangles_scanned = ls_least(first + TRIANGLES_A_STEP, car->blocker_count);
    ls_effort pixels = 0;
    for (int index = first; index < work->triangles_scanned; index++) {
        const triangle face = car->blockers[index];
        const part *owner = &car->parts[car->vertices[face.corners[0]].part];
        if (owner->material.opacity >= 1 && scan_shows(owner, scan_area(work->projected, face))) {
            pixels += ls_scan_triangle(&work->grid, work->projected, face, index);
        }
    }
    return pixels * EFFORT_A_PIXEL + (work->triangles_scanned - first) * EFFORT_A_TRIANGLE;
}

static bool is_hidden(const scan_grid *grid, vector seen)
{
    const float last_cell = (float)(2 * grid->width - 1);
    const int column = (int)ls_limit(2 * seen.x, 0, last_cell);
    const int row = (int)ls_limit(2 * seen.y, 0, last_cell);
    const scan_pixel *pixel = &grid->pixels[row / 2 * grid->width + column / 2];
    return pixel->depth[row % 2 * 2 + column % 2] < seen.z;
}

/* `lit` is the tally to add to, and the next is what could have been added. */
static ls_effort tally_seen(survey *work, const placement *view, int lit)
{
    const model *car = work->car;
    const vector direction = scale(view->forward, -1);
    for (int index = 0; index < car->vertex_count; index++) {
        const vertex *point = &car->vertices[index];
        const float weight = dot(point->normal, direction);
        if (weight > 0) {
            /* Lifted off the surface, so that it does not shadow itself. */
            const vector lifted = advance(point->position, point->normal, work->cell);
            const bool hidden = is_hidden(&work->grid, add(unrotate(view, lifted), view->origin));
            work->tallies[index][lit] += hidden ? 0 : weight;
            work->tallies[index][lit + 1] += weight;
        }
    }
    return 2 * car->vertex_count * EFFORT_A_VERTEX;
}

static ls_effort look_on(survey *work)
{
    const int look = work->looks_done;
    const bool sunlit = look >= SKY_DIRECTIONS;
    const placement view =
        view_from(work, sunlit ? sun_direction(look - SKY_DIRECTIONS) : sky_direction(look));
    if (work->triangles_scanned < work->car->blocker_count) {
        const ls_effort effort = work->triangles_scanned == 0 ? project_for(work, &view) : 0;
        return effort + scan_some(work);
    }
    work->looks_done++;
    work->triangles_scanned = 0;
    return tally_seen(work, &view, sunlit ? SUN_LIT : SKY_LIT);
}

/* Shares the tallies along edges, which hides the steps between directions. */
static ls_effort smooth(survey *work)
{
    const model *car = work->car;
    /* The projection is done with, so its depths count each vertex's shares. */
    scan_point *counts = work->projected;
    for (int index = 0; index < car->vertex_count; index++) {
        work->spare[index] = spread(0);
        counts[index].depth = 0;
    }
    for (int index = 0; index < car->triangle_count; index++) {
        const int *corners = car->triangles[index].corners;
        const lanes sum =
            work->tallies[corners[0]] + work->tallies[corners[1]] + work->tallies[corners[2]];
        for (int corner = 0; corner < 3; corner++) {
            work->spare[corners[corner]] += sum;
            counts[corners[corner]].depth += 3;
        }
    }
    for (int index = 0; index < car->vertex_count; index++) {
        work->tallies[index] = work->spare[index] / most(counts[index].depth, 1);
    }
    return car->triangle_count * EFFORT_A_TRIANGLE;
}

static ls_effort settle(const survey *work)
{
    for (int index = 0; index < work->car->vertex_count; index++) {
        vertex *point = &work->car->vertices[index];
        const lanes tally = work->tallies[index];
        /* Where no ray of the sun can fall, the sky's share stands in. */
        const float doubt = 0.025F;
        point->sky = tally[SKY_LIT] / (tally[SKY_POSSIBLE] + doubt);
        point->sun = (tally[SUN_LIT] + doubt * point->sky) / (tally[SUN_POSSIBLE] + doubt);
    }
    return work->car->vertex_count * EFFORT_A_VERTEX;
}

bool ls_survey_step(survey *work, ls_effort *effort)
{
    if (work->looks_done < SKY_DIRECTIONS + SUN_DIRECTIONS) {
        *effort -= look_on(work);
    } else if (work->passes_done++ < SMOOTHING_PASSES) {
        *effort -= smooth(work);
    } else {
        *effort -= settle(work);
        return true;
    }
    return false;
}
