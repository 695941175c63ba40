/* A vehicle as triangles, grouped in parts, with details projected on to them.
 *
 * A model is large: allocate it zeroed. It owns its growing arrays until ls_model_clear. */
#ifndef LS_COACH_MODEL_H
#define LS_COACH_MODEL_H

#include "coach/frame.h"
#include "coach/lanes.h"

#include <stdbool.h>
#include <stddef.h>

enum { MAX_PARTS = 256, MAX_DECALS = 256, MAX_POINTS = 24, MAX_SECTIONS = 32 };
enum { MAX_VERTICES = 400000 };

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
    int livery;  /* the only one that shows it, or 0 for all */
    float radius;
    float ring;      /* keeps only an outline of this width */
    float soft;      /* the width of its edge's fade */
    float depth;     /* pressed in, or raised if negative */
    float bevel;     /* the width of the slope that makes that depth */
    float slats;     /* the spacing of level ribs */
    float bars;      /* the spacing of upright ribs */
    float from, to;  /* its reach along the view's axis */
    lanes low, high; /* bounds all that it changes, folded on to the right side */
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
    vector position;
    float sky; /* how much of it reaches here */
    vector normal;
    float sun;   /* likewise */
    float solid; /* distance from the nearest hole; negative inside it */
    float tone;  /* multiplies the colour */
    int part;
} vertex;

typedef struct triangle {
    int corners[3];
} triangle;

/* How finely surfaces are cut. */
typedef struct fineness {
    float step;        /* the longest edge of a surface that is looked at closely */
    int corner_facets; /* however small a corner is, so that it catches a highlight */
} fineness;

typedef struct model {
    fineness cut;
    float width, length;         /* of the body, from its tail at z = 0 */
    vector marks[LS_MARK_KINDS]; /* those on the right */
    vector front_tyre;
    bool overflowed; /* a surface was left out, for want of room */
    vertex *vertices;
    triangle *triangles;
    triangle *blockers; /* a rougher skin over the same vertices, which casts the shadows */
    decal *decals;
    int vertex_room; /* with twice as much for each list of triangles */
    int vertex_count, triangle_count, blocker_count, part_count, decal_count;
    part parts[MAX_PARTS];
} model;

void ls_model_clear(model *car);

/* Later surfaces and decals belong to this part. The caller checks that there is room. */
part *ls_model_begin_part(model *car, material finish);

/* A closed surface is rings of `columns` vertices each, wound either way. Set the positions of
 * those that this returns, then end the surface. NULL if there is no room. */
vertex *ls_model_begin_surface(model *car, int rings, int columns);
void ls_model_end_surface(model *car, int rings, int columns, float tone);

/* Moves the last part, then gives it a twin on the other side if asked. */
void ls_model_place_part(model *car, placement where, bool mirrored);

/* As long as twice the triangle's area. */
vector ls_model_face_normal(const model *car, triangle face);

#endif
