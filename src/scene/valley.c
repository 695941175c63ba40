/* The floor far below a drop: a level plane of land or sea, dotted with the theme's own scenery. It
 * is behind all the ground, and keeps its depth under the camera however the road climbs. */
#include "scene/row.h"

#include "base/random.h"

#define OVERHEAD 0.5     /* picture heights above the horizon */
#define HAZE 0.26        /* even straight below */
#define AIR_THINNING 0.2 /* it is so far off that the road's own fog would hide it all */
#define SLIDE_FOR_TURN                                                                             \
    200000.0 /* units that the texture moves aside as the road turns right round */
#define FARTHEST 2e6
#define CELL 7000.0 /* each square of the map this wide may have one sprite */
#define SEA_EMPTINESS 0.93
#define BLEND_SEGMENTS 60.0

enum { CELLS_IN_VIEW = 22, CELLS_A_WOOD = 3, MOST_DOTS = 512 };

typedef struct dot {
    float x, z, size;
    int kind;
} dot;

static ls_edge edge_at(const ls_frame *frame, double x, double z)
{
    ls_edge edge = {
        .x = x, .y = -LS_VALLEY_DEPTH * LS_HEIGHT_FOR_LIFT - frame->road.camera.tilt * z, .z = z};
    ls_project_edge(&frame->road, &edge);
    return edge;
}

static ls_colour haze_at(const ls_frame *frame, double z)
{
    const double fog = ls_colour_alpha(ls_fog_at(frame, z * AIR_THINNING));
    /* Near to, the air is the colour of the sky overhead, and so unlike the ground by the road. */
    const ls_colour overhead = ls_colour_mix(ls_theme_sky_at(frame->outlooks[0].theme, OVERHEAD),
                                             ls_theme_sky_at(frame->outlooks[1].theme, OVERHEAD),
                                             frame->outlooks[1].share);
    return ls_colour_with_alpha(ls_colour_mix(overhead, frame->fog, 1.6 * fog),
                                ls_mix(HAZE, 1, fog));
}

static void draw_floor(ls_frame *frame, const ls_outlook *outlook, bool is_sea, double opacity)
{
    const ls_projection *road = &frame->road;
    const ls_rect *viewport = &road->camera.viewport;
    const ls_stuff stuff = ls_stuff_of(frame, outlook->theme, is_sea ? LS_OF_SEA : LS_OF_VALLEY);
    const double depth_in_rows =
        road->camera.depth * LS_VALLEY_DEPTH * LS_HEIGHT_FOR_LIFT * road->height / 2;
    const double slide = outlook->heading * LS_TURNS_FOR_HEADING * SLIDE_FOR_TURN + frame->car.x;
    for (int y = ls_round(ls_max(road->horizon, viewport->top)); y < viewport->bottom; y++) {
        const double rows = ls_max(y + 0.5 - road->horizon, 0.5);
        const double z = ls_min(depth_in_rows / rows, FARTHEST);
        const ls_ground_row row = {.frame = frame,
                                   .y = y,
                                   .edge = edge_at(frame, 0, z),
                                   .depth = z / rows,
                                   .travelled = frame->travelled + z,
                                   .fog = haze_at(frame, z),
                                   .opacity = opacity};
        ls_span span = {y, (float)viewport->left - 1, (float)viewport->right + 1, 1, 1};
        ls_row_texture(&row, stuff.theme, &stuff.band, -slide, &span);
        ls_draw_span(frame->list, &span);
    }
}

/* Where the camera is on the stage's map, and the way it faces. */
typedef struct bearing {
    double east, north, sine, cosine;
} bearing;

static bearing bearing_of(const ls_frame *frame)
{
    const ls_place place = frame->car.place;
    const ls_segment *near =
        ls_segment_of(&frame->shot->course->stages[place.stage], ls_place_segment(place));
    const double share = ls_fraction(place.z / LS_SEGMENT_LENGTH);
    const double turns = ls_mix(near->heading, near[1].heading, share) * LS_TURNS_FOR_HEADING;
    return (bearing){ls_mix(near->east, near[1].east, share),
                     ls_mix(near->north, near[1].north, share), ls_sine(turns), ls_cosine(turns)};
}

/* Things gather in woods and villages, with clearings between. False if the cell is bare. */
static bool dot_in_cell(int64_t column, int64_t row, bool is_sea, const bearing *from, dot *found)
{
    const double wood = ls_noise((uint64_t)floor((double)column / CELLS_A_WOOD + 1e6),
                                 (int64_t)floor((double)row / CELLS_A_WOOD));
    ls_random random = {ls_hash_whole((ls_hash)column << 32, row)};
    if (ls_random_between(&random, 0, 1) < (is_sea ? SEA_EMPTINESS : 2.2 * wood - 0.6)) {
        return false;
    }
    const double east = ((double)column + ls_random_between(&random, 0, 1)) * CELL - from->east;
    const double north = ((double)row + ls_random_between(&random, 0, 1)) * CELL - from->north;
    found->x = (float)(east * from->cosine - north * from->sine);
    found->z = (float)(east * from->sine + north * from->cosine);
    found->size = (float)ls_random_between(&random, 0.6, 1);
    found->kind = ls_random_below(&random, 1 << 16);
    return true;
}

/* Far to near. */
static int list_dots(const ls_frame *frame, bool is_sea, dot dots[MOST_DOTS])
{
    const ls_projection *road = &frame->road;
    const bearing from = bearing_of(frame);
    const double spread =
        (road->camera.viewport.right - road->centre_x) / edge_at(frame, 0, 1).unit;
    const int64_t home_column = (int64_t)floor(from.east / CELL);
    const int64_t home_row = (int64_t)floor(from.north / CELL);
    int count = 0;
    for (int64_t row = home_row - CELLS_IN_VIEW; row <= home_row + CELLS_IN_VIEW; row++) {
        for (int64_t column = home_column - CELLS_IN_VIEW; column <= home_column + CELLS_IN_VIEW;
             column++) {
            dot found;
            if (count == MOST_DOTS || !dot_in_cell(column, row, is_sea, &from, &found) ||
                found.z < CELL || fabsf(found.x) > found.z * spread + CELL ||
                hypotf(found.x, found.z) > CELLS_IN_VIEW * CELL) {
                continue;
            }
            int at = count++;
            for (; at > 0 && dots[at - 1].z < found.z; at--) {
                dots[at] = dots[at - 1];
            }
            dots[at] = found;
        }
    }
    return count;
}

static void draw_dots(ls_frame *frame, const ls_theme *theme, bool is_sea, double opacity)
{
    const ls_scatter *scatter = &theme->scatter[is_sea];
    dot dots[MOST_DOTS];
    const int count = scatter->count > 0 && opacity > 0 ? list_dots(frame, is_sea, dots) : 0;
    for (const dot *spot = dots; spot < dots + count; spot++) {
        const ls_kind *kind = &theme->kinds[scatter->kinds[spot->kind % scatter->count]];
        const ls_image *image = ls_theme_art_image(frame->theme_art, theme, kind->frames[0]);
        if (image == NULL) {
            continue;
        }
        const ls_edge edge = edge_at(frame, spot->x, spot->z);
        const double width = kind->width * spot->size * edge.unit;
        const double height = width * ls_image_height(image) / ls_image_width(image);
        const double presence =
            ls_share(hypotf(spot->x, spot->z) / CELL, CELLS_IN_VIEW, 0.7 * CELLS_IN_VIEW);
        const ls_sprite sprite = {
            image,
            (float)(edge.screen_x - width / 2),
            (float)(edge.screen_y - height * (1 - kind->sink)),
            (float)width,
            (float)height,
            ls_colour_with_alpha(kind->tint.colour, opacity * presence),
            kind->glows ? 0 : ls_fog_over(kind->tint.haze, haze_at(frame, spot->z)),
            .glows = kind->glows};
        ls_draw_sprite(frame->list, &sprite);
    }
}

/* The sea's share of the drops in view, so that it comes and goes gradually. */
static double sea_share(const ls_projection *road)
{
    double drops = 0;
    double seas = 0;
    for (const ls_stretch *stretch = road->stretches; stretch < road->stretches + road->count;
         stretch++) {
        if (ls_has_drop(stretch, LS_LEFT) || ls_has_drop(stretch, LS_RIGHT)) {
            drops++;
            seas += ls_segment_of(stretch->stage, stretch->segment)->traits.over_sea;
        }
    }
    return seas / drops;
}

/* Each stage has a map of its own, so what is scattered on it fades toward the stage's ends. */
static double map_presence(const ls_frame *frame)
{
    const ls_place place = frame->car.place;
    const ls_stage *stage = &frame->shot->course->stages[place.stage];
    const double along = place.z / LS_SEGMENT_LENGTH;
    const bool is_mapped = stage->segments[1].north != 0;
    return is_mapped * ls_share(stage->segment_count - along, 0, BLEND_SEGMENTS) *
           (place.previous_stage >= 0 ? ls_share(along, 0, BLEND_SEGMENTS) : 1);
}

void ls_draw_valley(ls_frame *frame)
{
    if (!frame->road.has_drop) {
        return;
    }
    const double sea = sea_share(&frame->road);
    const double shares[] = {1 - sea, sea};
    double covered = 0;
    for (int index = 0; index < 4; index++) {
        const ls_outlook *outlook = &frame->outlooks[index / 2];
        const double share = outlook->share * shares[index % 2];
        covered += share;
        if (share > 0) {
            draw_floor(frame, outlook, index % 2, share / covered);
        }
    }
    for (int index = 0; index < 4; index++) {
        const ls_outlook *outlook = &frame->outlooks[index / 2];
        draw_dots(frame, outlook->theme, index % 2,
                  outlook->share * shares[index % 2] * map_presence(frame));
    }
}
