/* Turns an item into the plain numbers that a kernel needs. All kernels share these plans, so
 * every decision (which pixels, which mip level, what to do with nonsense) is made in one place. */
#ifndef LS_RASTER_PLAN_H
#define LS_RASTER_PLAN_H

#include "raster/draw_list.h"
#include "raster/levels.h"
#include "raster/pixel.h"

/* No plan steps further than this from pixel to pixel, unless its level is a single texel. So the
 * texels for one vector of pixels always lie within two vectors. */
#define LS_MAX_TEXEL_STEP 1.8F

/* A straight line through a row or column of pixels, held between 0 and a limit. It subtracts
 * before it multiplies, so that no compiler can fuse the two and round differently. */
typedef struct ls_ramp {
    float zero, slope, limit;
} ls_ramp;

static inline int ls_ramp_at(const ls_ramp *ramp, int place)
{
    return (int)ls_limit(((float)place - ramp->zero) * ramp->slope, 0, ramp->limit);
}

/* How much of each pixel lies between two ends. */
typedef struct ls_extent {
    ls_ramp rise, fall;
} ls_extent;

static inline ls_extent ls_extent_between(float start, float start_soft, float end, float end_soft)
{
    return (ls_extent){{start - (start_soft + 1) / 2, LS_WHOLE / start_soft, LS_WHOLE},
                       {end + (end_soft - 1) / 2, -LS_WHOLE / end_soft, LS_WHOLE}};
}

static inline uint32_t ls_extent_at(const ls_extent *extent, int place)
{
    const int sum = ls_ramp_at(&extent->rise, place) + ls_ramp_at(&extent->fall, place);
    return (uint32_t)ls_most(sum - LS_WHOLE, 0);
}

/* The pixel that a place falls in, held between `low` and `high`, which are not negative. */
static inline int ls_pixel_at(float place, int low, int high)
{
    return (int)ls_limit(place, (float)low, (float)high);
}

static inline int ls_pixel_after(float place, int low, int high)
{
    const float held = ls_limit(place, (float)low, (float)high);
    return (int)held + ((float)(int)held < held);
}

static inline bool ls_rect_is_empty(const ls_rect *rect)
{
    return rect->left >= rect->right || rect->top >= rect->bottom;
}

enum { LS_MAX_PATTERN_SIDE = 1024, LS_PLACE_BITS = 16 };

/* One row of a pattern. A place along it is a 32-bit fraction of a tile, which wraps by itself.
 * It holds no more than LS_PLACE_BITS of a texel's fraction. */
typedef struct ls_pattern_plan {
    const uint32_t *upper, *lower; /* NULL if the span is of one colour */
    uint32_t row_weight;           /* of the lower row */
    uint32_t level_weight;         /* of the next mip level */
    int side_bits;                 /* the row holds 1 << side_bits texels; at least two */
    uint32_t start, step;          /* at pixel 0, and for each pixel */
    uint32_t light;
} ls_pattern_plan;

typedef struct ls_span_plan {
    int y, left, right;
    int full_left, full_right; /* the pixels between these are wholly covered */
    ls_extent across;
    uint32_t colour;
    ls_pattern_plan pattern;
} ls_span_plan;

/* False if nothing of it shows between the box's left and right. */
bool ls_plan_span(ls_span_plan *plan, const ls_span *span, const ls_rect *box);

enum { LS_BLUE, LS_GREEN, LS_RED, LS_ALPHA, LS_CHANNELS };

/* Texels are mixed across with a bit less than a whole weight, so that it fits a signed byte. */
enum { LS_ACROSS_WEIGHT_MASK = LS_WHOLE - 2 };

typedef struct ls_sprite_plan {
    const ls_level *level;
    ls_ramp column, row; /* in the level, in 1/LS_WHOLE of a texel */
    ls_extent across, down;
    uint32_t paint;             /* with no alpha; 0 if there is none to add */
    bool is_hazy;               /* false if all of `haze` is 0 */
    bool is_shaded;             /* false if the next two leave every texel as it is */
    uint32_t keep[LS_CHANNELS]; /* the share of the texel's own channel... */
    uint32_t haze[LS_CHANNELS]; /* ...and of its alpha. Together at most LS_FULL_SHARE */
} ls_sprite_plan;

/* The pixels of `clip` that it may touch. Plan only what has some. */
ls_rect ls_sprite_box(const ls_sprite *sprite, const ls_rect *clip);
void ls_plan_sprite(ls_sprite_plan *plan, const ls_sprite *sprite);

enum { LS_EDGE_BITS = 16, LS_QUAD_EDGES = 4 };

/* How far a pixel reaches inside an edge, with LS_EDGE_BITS of fraction: 1 is all the way. */
typedef struct ls_quad_edge {
    int32_t start, per_column, per_row;
} ls_quad_edge;

typedef struct ls_quad_plan {
    int left, top; /* the pixel at which the edges start */
    ls_quad_edge edges[LS_QUAD_EDGES];
    ls_ramp shade; /* the weight of the lower colour, by row */
    uint32_t upper_colour, lower_colour;
} ls_quad_plan;

static inline int32_t ls_quad_edge_at(const ls_quad_plan *plan, int edge, int x, int y)
{
    const ls_quad_edge *line = &plan->edges[edge];
    return line->start + (x - plan->left) * line->per_column + (y - plan->top) * line->per_row;
}

static inline uint32_t ls_quad_colour_at(const ls_quad_plan *plan, int y)
{
    const uint32_t weight = (uint32_t)ls_ramp_at(&plan->shade, y);
    return ls_pixel_mix(plan->upper_colour, plan->lower_colour, weight);
}

ls_rect ls_quad_box(const ls_quad *quad, const ls_rect *clip);

/* The plan holds inside `box`. False if the quad has no area. */
bool ls_plan_quad(ls_quad_plan *plan, const ls_quad *quad, const ls_rect *box);

#endif
