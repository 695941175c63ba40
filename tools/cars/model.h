/* A vehicle as triangles, grouped in parts, with details projected on to them.
 *
 * A model is large: allocate it zeroed. It owns its two growing arrays until model_destroy. */
#ifndef LS_CARS_MODEL_H
#define LS_CARS_MODEL_H

#include "art/vehicle_frame.h"
#include "vector.h"

#include <stdbool.h>
#include <stddef.h>

enum { MAX_PARTS = 256, MAX_DECALS = 256, MAX_POINTS = 24, MAX_SECTIONS = 32 };

/* Every field is a share from 0 to 1, so that two materials blend at a decal's edge. */
typedef struct material {
    vector colour;
    float paint;   /* takes the colour chosen at draw time, dimmed by `colour` */
    float gloss;   /* a clear coat that mirrors the sky */
    float metal;   /* mirrors in its own colour */
    float sheen;   /* a broad, soft highlight */
    float glow;    /* ignores the light */
    float brake;   /* lights up under braking */
    float opacity; /* below 1 only for a whole part */
} material;

typedef enum decal_view { VIEW_REAR, VIEW_FRONT, VIEW_SIDE, VIEW_TOP } decal_view;

/* A flat shape: everything within `radius` of a point, a line or a polygon. */
typedef struct decal {
    decal_view view;
    vector points[MAX_POINTS]; /* x and y as seen from the view */
    int point_count;
    bool open;   /* the points are a line, not a polygon */
    bool single; /* is not repeated on the left */
    bool cuts;   /* makes a hole */
    bool coats;  /* lays its material on; otherwise it only shapes the surface */
    float radius;
    float ring;       /* keeps only an outline of this width */
    float soft;       /* the width of its edge's fade */
    float depth;      /* pressed in, or raised if negative */
    float bevel;      /* the width of the slope that makes that depth */
    float slats;      /* the spacing of level ribs */
    float bars;       /* the spacing of upright ribs */
    float from, to;   /* its reach along the view's axis */
    vector low, high; /* bounds all that it changes, as seen from the view */
    material material;
} decal;

typedef enum mounting { ON_BODY, ON_AXLE, ON_STEERING } mounting;

typedef struct part {
    material material;
    mounting mounting;
    vector pivot; /* of a steered wheel */
    bool hollow;  /* has holes, so its inside shows */
    int first_vertex, vertex_count;
    int first_decal, decal_count;
} part;

typedef struct vertex {
    vector position, normal;
    float solid;    /* distance from the nearest hole; negative inside it */
    float tone;     /* multiplies the colour */
    float sky, sun; /* how much of each reaches it */
    int part;
} vertex;

typedef struct triangle {
    int corners[3];
} triangle;

typedef struct model {
    bool player;
    float width, length; /* of the body, from its tail at z = 0 */
    float pixels;        /* across the body's width, in the largest frames */
    float crash_pixels;  /* the same in a spin or a flip, which is over too soon to need as many */
    vector marks[LS_MARK_KINDS]; /* those on the right */
    vector front_tyre;
    vertex *vertices;
    triangle *triangles;
    int vertex_count, triangle_count, part_count, decal_count;
    part parts[MAX_PARTS];
    decal decals[MAX_DECALS];
} model;

/* Zeroed memory. Like all growth in the baker, it ends the program if none is left. */
void *allocate(size_t count, size_t size);

void model_destroy(model *car);

/* The longest edge that a curved surface may have. */
float model_step(const model *car);

/* Later surfaces and decals belong to this part. The caller checks that there is room. */
part *model_begin_part(model *car, material finish);

/* Adds a closed surface: rings of `columns` points each, wound either way. */
void model_add_rings(model *car, const vector *points, int rings, int columns, float tone);

/* Moves the last part, then gives it a twin on the other side if asked. */
void model_place_part(model *car, placement where, bool mirrored);

#endif
