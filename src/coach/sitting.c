/* Takes a frame through its stages, and turns each shaded band into rows of its image. */
#include "coach/mesh.h"
#include "coach/studio.h"

#include <stdlib.h>
#include <string.h>

enum { EFFORT_A_VERTEX = 10, EFFORT_TO_FILE = 6, EFFORT_TO_SCAN = 50, EFFORT_A_VISIT = 4 };
enum { EFFORT_TO_DEVELOP = 11, EFFORT_A_LAMP_PIXEL = 6 };

/* A lamp this far behind the nearest surface still counts as seen. */
static const float mark_slack = 22;
static const float faintest = 0.01F;

/* No two samples share a row or a column, which gives level and upright edges four steps. */
static const lanes sample_x = {0.375F, 0.875F, 0.125F, 0.625F};
static const lanes sample_y = {0.125F, 0.375F, 0.625F, 0.875F};

typedef enum stage { PROJECTING, FILING, PAINTING, FINISHING } stage;

struct ls_sitting {
    studio set;
    stage stage;
    scan_grid grid; /* the band that is next */
    shading_queue queue;
    shades *layers[LAYERS];
    uint8_t *rgba, *paint; /* one row */
    lamp_plane lamps;
    ls_portrait made;
};

ls_sitting *ls_sitting_begin(const ls_sitting_desc *desc)
{
    ls_sitting *sitting = calloc(1, sizeof *sitting);
    if (sitting != NULL) {
        studio *set = &sitting->set;
        set->car = ls_mesh_model(desc->mesh);
        set->stance = ls_stance_for(set->car, &ls_poses[desc->pose]);
        set->stance.bank = (float)desc->bank * LS_BANK_DEGREES;
        set->livery = desc->livery;
        set->pixels = desc->pixels;
        sitting->made.frame.attitude = ls_poses[desc->pose].attitude;
        sitting->made.frame.airborne = set->stance.airborne;
    }
    return sitting;
}

void ls_sitting_destroy(ls_sitting *sitting)
{
    if (sitting == NULL) {
        return;
    }
    ls_studio_clear(&sitting->set);
    free(sitting->grid.pixels);
    free(sitting->layers[SOLID_LAYER]);
    free(sitting->layers[GLASS_LAYER]);
    free(sitting->rgba);
    free(sitting->paint);
    free(sitting->lamps.light);
    ls_image_destroy(sitting->made.image);
    free(sitting);
}

static bool make_room(ls_sitting *sitting)
{
    const studio *set = &sitting->set;
    const size_t width = (size_t)set->width;
    sitting->grid = (scan_grid){malloc(width * BAND_ROWS * sizeof(scan_pixel)), set->width,
                                .sample_x = sample_x, .sample_y = sample_y};
    sitting->layers[SOLID_LAYER] = malloc(width * BAND_ROWS / LANE_COUNT * sizeof(shades));
    sitting->layers[GLASS_LAYER] = malloc(width * BAND_ROWS / LANE_COUNT * sizeof(shades));
    sitting->rgba = malloc(4 * width);
    sitting->paint = malloc(width);
    sitting->made.image =
        ls_image_create(&(ls_image_desc){set->width, set->height, .painted = true});
    return sitting->grid.pixels && sitting->layers[SOLID_LAYER] && sitting->layers[GLASS_LAYER] &&
           sitting->rgba && sitting->paint && sitting->made.image &&
           ls_lamps_begin(&sitting->lamps, set);
}

/* A triangle that reaches further down moves on to the next band's list. */
static ls_effort scan_band(ls_sitting *sitting, layer which)
{
    const studio *set = &sitting->set;
    const scan_grid *grid = &sitting->grid;
    int *below = &set->first_in_band[grid->top / BAND_ROWS + 1][which];
    ls_effort effort = 0;
    ls_scan_clear(grid, which == GLASS_LAYER);
    for (int number = set->first_in_band[grid->top / BAND_ROWS][which]; number != NO_TRIANGLE;) {
        const int next = set->next_in_band[number];
        const triangle face = set->car->triangles[number];
        const scan_point *points = set->projected;
        const int shown = scan_area(points, face) > 0 ? number : INSIDE_OF_PART;
        effort += EFFORT_TO_SCAN + EFFORT_A_VISIT * ls_scan_triangle(grid, points, face, shown);
        const float bottom = most(points[face.corners[0]].y,
                                  most(points[face.corners[1]].y, points[face.corners[2]].y));
        if (bottom > (float)grid->bottom) {
            set->next_in_band[number] = *below;
            *below = number;
        }
        number = next;
    }
    return effort;
}

/* Places every mark, and settles whether those in this band are hidden. */
static void find_marks(ls_sitting *sitting)
{
    const studio *set = &sitting->set;
    const scan_grid *grid = &sitting->grid;
    for (int kind = 0; kind < LS_MARK_KINDS; kind++) {
        for (int side = 0; side < 2; side++) {
            const scan_point point = ls_studio_mark(set, (ls_mark_kind)kind, side);
            ls_frame_mark *mark = &sitting->made.frame.marks[kind][side];
            mark->x = (point.x - set->origin_x) / set->pixels;
            mark->y = (point.y - set->origin_y) / set->pixels;
            if (point.x >= 0 && point.x < (float)grid->width && point.y >= (float)grid->top &&
                point.y < (float)grid->bottom) {
                const int pixel = ((int)point.y - grid->top) * grid->width + (int)point.x;
                mark->seen = point.depth < grid->pixels[pixel].depth[0] + mark_slack;
            }
        }
    }
}

static shades laid_over(const shades *over, const shades *under)
{
    const lanes through = 1 - over->alpha;
    return (shades){advanced(over->colour, under->colour, through),
                    over->paint + under->paint * through, over->brake + under->brake * through,
                    over->alpha + under->alpha * through};
}

static whole_lanes to_bytes(lanes shares)
{
    return __builtin_convertvector(held(shares) * 255 + 0.5F, whole_lanes);
}

static void put_pixels(ls_sitting *sitting, int column, const shades *pixels)
{
    const lanes straighten = 1 / greater(pixels->alpha, spread(faintest));
    const vectors colour = scaled(pixels->colour, straighten);
    const whole_lanes channels[4] = {to_bytes(colour.x), to_bytes(colour.y), to_bytes(colour.z),
                                     to_bytes(pixels->alpha)};
    const whole_lanes paint = to_bytes(pixels->paint * straighten);
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        const uint8_t rgba[4] = {(uint8_t)channels[0][lane], (uint8_t)channels[1][lane],
                                 (uint8_t)channels[2][lane], (uint8_t)channels[3][lane]};
        memcpy(&sitting->rgba[4 * (column + lane)], rgba, sizeof rgba);
        sitting->paint[column + lane] = (uint8_t)paint[lane];
    }
}

static void develop_row(ls_sitting *sitting, int row, bool has_glass)
{
    const studio *set = &sitting->set;
    for (int column = 0; column < set->width; column += LANE_COUNT) {
        const int index = ((row - sitting->grid.top) * set->width + column) / LANE_COUNT;
        shades pixels = sitting->layers[SOLID_LAYER][index];
        if (lanes_where(pixels.alpha < 1) != 0) {
            pixels.alpha += ls_studio_shadow(set, column, row) * (1 - pixels.alpha);
        }
        if (has_glass) {
            pixels = laid_over(&sitting->layers[GLASS_LAYER][index], &pixels);
        }
        if (lanes_where(pixels.brake > 0) != 0) {
            ls_lamps_add(&sitting->lamps, column, row, pixels.brake);
        }
        put_pixels(sitting, column, &pixels);
    }
    ls_image_add_rows(sitting->made.image, sitting->rgba, sitting->paint, 1);
}

static ls_effort paint_band(ls_sitting *sitting)
{
    const studio *set = &sitting->set;
    scan_grid *grid = &sitting->grid;
    grid->top = grid->bottom;
    grid->bottom = ls_least(grid->top + BAND_ROWS, set->height);
    ls_effort effort = scan_band(sitting, SOLID_LAYER);
    effort += ls_shade_band(set, grid, &sitting->queue, sitting->layers[SOLID_LAYER]);
    find_marks(sitting);
    const bool has_glass = set->first_in_band[grid->top / BAND_ROWS][GLASS_LAYER] != NO_TRIANGLE;
    if (has_glass) {
        effort += scan_band(sitting, GLASS_LAYER);
        effort += ls_shade_band(set, grid, &sitting->queue, sitting->layers[GLASS_LAYER]);
    }
    for (int row = grid->top; row < grid->bottom; row++) {
        develop_row(sitting, row, has_glass);
    }
    return effort + BAND_ROWS * set->width * EFFORT_TO_DEVELOP;
}

static ls_portrait hand_over(ls_sitting *sitting)
{
    const studio *set = &sitting->set;
    ls_portrait portrait = sitting->made;
    sitting->made.image = NULL;
    portrait.frame.box =
        (ls_frame_box){-set->origin_x / set->pixels, -set->origin_y / set->pixels,
                       (float)set->width / set->pixels, (float)set->height / set->pixels};
    if (set->stance.brakes) {
        portrait.lamps = ls_lamps_image(&sitting->lamps, set, &portrait.frame.lamps_box);
    }
    return portrait;
}

ls_progress ls_sitting_work(ls_sitting *sitting, ls_effort *effort, ls_portrait *portrait)
{
    studio *set = &sitting->set;
    bool has_room = true;
    while (has_room && *effort > 0) {
        switch (sitting->stage) {
        case PROJECTING:
            has_room = ls_studio_project(set) && make_room(sitting);
            *effort -= set->car->vertex_count * EFFORT_A_VERTEX;
            sitting->stage = FILING;
            break;
        case FILING:
            has_room = ls_studio_file_triangles(set);
            *effort -= set->car->triangle_count * EFFORT_TO_FILE;
            sitting->stage = PAINTING;
            break;
        case PAINTING:
            *effort -= paint_band(sitting);
            sitting->stage = sitting->grid.bottom < set->height ? PAINTING : FINISHING;
            break;
        case FINISHING:
            *effort -= sitting->lamps.width * sitting->lamps.height * EFFORT_A_LAMP_PIXEL;
            *portrait = hand_over(sitting);
            return LS_FINISHED;
        }
    }
    return has_room ? LS_UNFINISHED : LS_ABANDONED;
}
