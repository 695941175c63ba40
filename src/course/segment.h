/* How a stage's road and scenery are stored. The sim asks road.h; the scene reads this too. */
#ifndef LS_COURSE_SEGMENT_H
#define LS_COURSE_SEGMENT_H

#include "course/road.h"
#include "theme/theme.h"

enum { LS_WALLS_A_SIDE = 3, LS_FULL_RISE = 32 };

/* A bend of this or more is signed with chevrons. */
#define LS_HARD_BEND 4.5

/* A sprite that is no more solid than this is a tree or a bush, and can grow on a cliff. */
#define LS_BROADEST_TRUNK 450.0

/* The load that one picture has room for. */
#define LS_SCENERY_BUDGET 22000.0

/* How far a bend of 1 turns the road in a segment. A hard bend of 150 segments then makes about a
 * right angle. */
#define LS_TURNS_FOR_HEADING 0.00036

typedef enum ls_structure { LS_OPEN_ROAD, LS_TUNNEL, LS_GALLERY, LS_BRIDGE } ls_structure;

/* What is the same all along a piece. All zero is an ordinary road. */
typedef struct ls_traits {
    uint8_t surface;   /* an ls_surface */
    uint8_t structure; /* an ls_structure */
    uint8_t oncoming;
    bool drop[2];  /* the ground falls away on that side */
    bool cliff[2]; /* it rises; a gallery's closed side */
    bool unfenced; /* a drop has no rail */
    bool over_sea;
    bool hairpin;
} ls_traits;

typedef struct ls_wall_slot {
    uint8_t theme;
    uint8_t wall; /* the theme's wall, counted from 1; 0 if the slot is free */
    uint8_t rise; /* segments to the nearer end of its run, up to LS_FULL_RISE */
} ls_wall_slot;

/* The road at a segment's near edge, and what stands along it. */
typedef struct ls_segment {
    double height;
    double bend;   /* past a commit, that of the right branch; the left is its mirror image */
    double spread; /* the two ribbons' centres are at -spread and +spread */
    double half_width;
    double shift;        /* past a commit, that of the right branch */
    float heading;       /* the bends before it, summed; past a commit, those of the right branch */
    uint32_t first_prop; /* its props end where the next segment's begin */
    int line;            /* of its piece in the file; 0 on a fork or a run-out */
    float bank;          /* as in ls_terrain */
    float ramp, ramp_rise; /* the ramp's height here, and what it gains along the segment */
    float turn;            /* the part of the heading that hairpins made, in turns */
    float east, north;     /* on the map; set only in a stage with a drop */
    float load; /* about how many sprites, shadows and faces of walls it adds to a picture */
    ls_traits traits;
    uint16_t coned[2];   /* as ls_coned_off gives it */
    uint8_t exposure[2]; /* segments to the nearer end of a drop, up to LS_FULL_RISE */
    uint8_t passage;     /* of its look's theme */
    bool claimed[2];     /* by the course's own scenery, on each side */
    ls_wall_slot walls[2][LS_WALLS_A_SIDE]; /* outermost first */
} ls_segment;

/* What a prop's offset is measured from. The inner edges are those between the two ribbons. */
typedef enum ls_anchor {
    LS_AT_LEFT_EDGE,
    LS_AT_RIGHT_EDGE,
    LS_AT_INNER_LEFT_EDGE, /* the left edge of the right ribbon */
    LS_AT_INNER_RIGHT_EDGE,
    LS_OVER_ROAD,
} ls_anchor;

/* One sprite standing in the world. */
typedef struct ls_prop {
    float offset; /* outward */
    float size;
    float solid; /* the width that cars hit */
    uint8_t theme, kind;
    uint8_t anchor;
    bool mirrored;
} ls_prop;

static inline const ls_kind *ls_kind_of(const ls_stage *stage, const ls_prop *prop)
{
    return &stage->themes[prop->theme]->kinds[prop->kind];
}

static inline const ls_wall *ls_wall_of(const ls_stage *stage, ls_wall_slot slot)
{
    return &stage->themes[slot.theme]->walls[slot.wall - 1];
}

static inline const ls_look *ls_look_at(const ls_stage *stage, int segment)
{
    const ls_look *look = &stage->looks[stage->look_count - 1];
    while (look > stage->looks && look->from > segment) {
        look--;
    }
    return look;
}

static inline const ls_theme *ls_theme_at(const ls_stage *stage, int segment)
{
    return stage->themes[ls_look_at(stage, segment)->theme];
}

/* The segment after a look's last. */
static inline int ls_look_end(const ls_stage *stage, const ls_look *look)
{
    return look + 1 < stage->looks + stage->look_count ? look[1].from : stage->segment_count;
}

/* The bands of ground on one side: the passage's own, or else the theme's. */
static inline const ls_passage *ls_ground_of(const ls_theme *theme, int passage, ls_side side)
{
    return &theme->passages[theme->passages[passage].band_count[side] > 0 ? passage : LS_ALL_ALONG];
}

/* -1 to the left and 1 to the right. */
static inline double ls_outward(ls_side side)
{
    return side == LS_LEFT ? -1 : 1;
}

/* The width of the ground beside the road at a segment's near edge, or LS_NO_WALL. */
double ls_ledge_at(const ls_segment *segment, ls_side side);

double ls_road_edge(const ls_slice *slice, ls_side side);
double ls_road_middle(const ls_slice *slice);
double ls_prop_x(const ls_slice *slice, const ls_prop *prop);

/* The rise of that wall among one side's slots, or -1 if it is not there. */
int ls_wall_rise(const ls_wall_slot slots[LS_WALLS_A_SIDE], ls_wall_slot wall);

/* How much gantries and tunnels grow so as to span this road. */
double ls_overhead_size(const ls_slice *slice);

/* Adds the two legs of an overhead prop, each `width` wide before it grows, and returns the count.
 */
int ls_add_legs(const ls_slice *slice, double legs, double width, ls_solid *solids, int count);

/* The x of a point of a wall's cross-section. */
double ls_wall_x(const ls_slice *slice, const ls_wall *wall, ls_side side, double point_x);

#endif
