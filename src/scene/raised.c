/* Banks and ramps. A row of pixels crosses these at many distances, so they cannot be spans: they
 * are faces that stand on the level ground, as walls do. */
#include "scene/markings.h"

#include "base/random.h"

#define BANK_APPEARS 0.012 /* a bank this slight has faded in over the level road */
#define STRIPES_FADE_FROM 9000.0
#define STRIPES_FADE_TO 26000.0
#define BEAM_AHEAD 1200.0 /* of the car */
#define BEAM_WIDTH 5200.0
#define BEAM_STRENGTH 0.4
#define FLECK_WIDTH 30.0
#define RAMP_YELLOW 0xffffcc28U
#define RAMP_FOOT 0xffa01c34U
#define RAMP_TOP 0xffff6838U
#define RAMP_SHADING 250.0 /* the height at which it is half way between those two */
#define ARROW_WIDTH 0.25   /* of the ramp */
#define RAMP_SIDE 0xff70203cU
#define RAMP_LIP 0xfff8f4f0U

enum { KERB_SEGMENTS = 3, DASH_SEGMENTS = 4, RAMP_ARROW_SEGMENTS = 4, FLECKS = 14 };

typedef struct slab {
    ls_frame *frame;
    const ls_stretch *stretch;
    const ls_segment *segment;
    double ramps[2]; /* how far a ramp raises its near and its far edge */
    ls_colour fog;
    double opacity;
} slab;

/* One side of a strip: its x at the near and at the far edge. */
typedef struct line {
    double near, far;
} line;

static ls_point corner(const slab *part, const ls_edge *edge, double x)
{
    return ls_screen_point(edge, x,
                           ls_bank_lift(edge, x) + part->ramps[edge == &part->stretch->far]);
}

static void draw_face(const slab *part, ls_quad face, ls_colour colour, double opacity)
{
    face.top = face.bottom =
        ls_colour_with_alpha(ls_shaded(colour, 0, part->fog), opacity * part->opacity);
    if (opacity > 0) {
        ls_draw_quad(part->frame->list, &face);
    }
}

static ls_quad strip(const slab *part, line left, line right, bool sealed)
{
    const ls_edge *near = &part->stretch->near;
    const ls_edge *far = &part->stretch->far;
    return (ls_quad){{corner(part, near, left.near), corner(part, far, left.far),
                      corner(part, far, right.far), corner(part, near, right.near)},
                     .sealed = sealed && part->opacity == 1};
}

/* The upright face from a line down to the ground. */
static ls_quad flank(const slab *part, line top)
{
    const ls_edge *near = &part->stretch->near;
    const ls_edge *far = &part->stretch->far;
    return (ls_quad){{corner(part, near, top.near), corner(part, far, top.far),
                      ls_screen_point(far, top.far, 0), ls_screen_point(near, top.near, 0)},
                     .sealed = part->opacity == 1};
}

/* `beyond` is outward from that side of the ribbon. */
static line side_of(const slab *part, ls_side ribbon, ls_side side, double beyond)
{
    const ls_ribbon *near = &part->stretch->near.slice.ribbons[ribbon];
    const ls_ribbon *far = &part->stretch->far.slice.ribbons[ribbon];
    return (line){near->centre + ls_outward(side) * (near->half_width + beyond),
                  far->centre + ls_outward(side) * (far->half_width + beyond)};
}

/* 1 on a light stripe and 0 on a dark one, fading to an even tone before they would shimmer. */
static double stripe(const slab *part, int segments)
{
    const double fade = ls_share(part->stretch->near.z, STRIPES_FADE_FROM, STRIPES_FADE_TO);
    return ls_mix(part->stretch->segment / segments % 2, 0.5, fade);
}

static void draw_lines(const slab *part, const ls_road_look *look, ls_side ribbon, double opacity)
{
    const ls_stretch *stretch = part->stretch;
    ls_marking near[LS_MAX_MARKINGS];
    ls_marking far[LS_MAX_MARKINGS];
    const int count = ls_list_markings(part->frame, stretch, &stretch->near, look, ribbon, near);
    if (ls_list_markings(part->frame, stretch, &stretch->far, look, ribbon, far) != count) {
        return;
    }
    for (int index = 0; index < count; index++) {
        const double half_width = near[index].half_width;
        const line left = {near[index].x - half_width, far[index].x - half_width};
        const line right = {near[index].x + half_width, far[index].x + half_width};
        /* Sealing would make a thin line thicker. */
        const bool is_broad = half_width * stretch->near.unit > 1;
        draw_face(part, strip(part, left, right, is_broad), near[index].colour,
                  opacity * near[index].opacity *
                      (near[index].dashed ? stripe(part, DASH_SEGMENTS) : 1));
    }
}

/* A face has no texture, so stones, cracks and ripples are flecks on it. */
static void draw_flecks(const slab *part, ls_side ribbon, ls_band band)
{
    const line left = side_of(part, ribbon, LS_LEFT, 0);
    const line right = side_of(part, ribbon, LS_RIGHT, 0);
    const double opacity = ls_share(part->stretch->near.z, STRIPES_FADE_FROM, 0) * 0.7;
    for (int fleck = 0; opacity > 0 && fleck < FLECKS; fleck++) {
        const double across = ls_mix(0.04, 0.96, ls_noise((uint64_t)fleck, part->stretch->segment));
        const line middle = {ls_mix(left.near, right.near, across),
                             ls_mix(left.far, right.far, across)};
        const line from = {middle.near - FLECK_WIDTH * (fleck % 3), middle.far};
        const line to = {middle.near + FLECK_WIDTH, middle.far};
        draw_face(part, strip(part, from, to, false), fleck % 2 == 0 ? band.colour : band.light,
                  opacity);
    }
}

/* The headlights' pool is on the level ground, under the bank, so the bank gets a glow instead. */
static void draw_beam(ls_frame *frame)
{
    const double z = frame->road.camera.subject_z + BEAM_AHEAD;
    const ls_edge edge = ls_edge_at(&frame->road, ls_stretch_at(&frame->road, z), z);
    const ls_point middle = ls_screen_point(&edge, frame->car.x, ls_bank_lift(&edge, frame->car.x));
    const float width = (float)(BEAM_WIDTH * edge.unit);
    const double strength =
        frame->night * BEAM_STRENGTH * ls_share(fabs(edge.bank), 0, BANK_APPEARS);
    if (strength > 0) {
        ls_draw_sprite(frame->list,
                       &(ls_sprite){ls_art_image(frame->art, "common/halo"), middle.x - width / 2,
                                    middle.y - width / 8, width, width / 4,
                                    ls_colour_with_alpha(LS_HEADLIGHT, strength), .glows = true});
    }
}

static void draw_bank(const slab *part, const ls_theme *theme)
{
    const ls_road_look *look = &theme->road;
    const ls_surface surface = (ls_surface)part->segment->traits.surface;
    const ls_side high = part->segment->bank + part->segment[1].bank > 0 ? LS_LEFT : LS_RIGHT;
    const ls_side low = high == LS_LEFT ? LS_RIGHT : LS_LEFT;
    const ls_band concrete = ls_stuff_of(part->frame, theme, LS_OF_PAVEMENT).band;
    const double shade = stripe(part, KERB_SEGMENTS);
    const line top = side_of(part, high, high, LS_BANK_SHOULDER);
    draw_face(part, flank(part, top), concrete.colour, 1);
    const ls_colour paving = ls_colour_mix(concrete.colour, concrete.light, 0.5 + 0.2 * shade);
    draw_face(part, strip(part, top, side_of(part, high, high, 0), true), paving, 1);
    if (ls_ribbon_count(&part->stretch->near.slice) == 2) {
        draw_face(part, strip(part, side_of(part, high, low, 0), side_of(part, low, high, 0), true),
                  paving, 1);
    }

    ls_colour tarmac = ls_colour_mix(look->colour, look->light, 0.2 + 0.6 * shade);
    ls_colour kerb = ls_colour_mix(look->kerb, look->kerb_light, shade);
    if (surface != LS_TARMAC) {
        const ls_band cover = ls_stuff_of(part->frame, theme, ls_material_of(surface)).band;
        const ls_colour colour = ls_colour_mix(cover.colour, cover.light, 0.5 + 0.08 * shade);
        tarmac = ls_colour_mix(tarmac, colour, ls_surface_opacity(surface));
        kerb = surface == LS_GRAVEL ? tarmac : kerb;
    }
    for (int index = 0; index < ls_ribbon_count(&part->stretch->near.slice); index++) {
        const ls_side ribbon = (ls_side)index;
        for (ls_side side = LS_LEFT; side <= LS_RIGHT; side++) {
            draw_face(part,
                      strip(part, side_of(part, ribbon, side, LS_KERB_WIDTH),
                            side_of(part, ribbon, side, 0), true),
                      kerb, 1);
        }
        draw_face(part,
                  strip(part, side_of(part, ribbon, LS_LEFT, 0), side_of(part, ribbon, LS_RIGHT, 0),
                        true),
                  tarmac, 1);
        draw_lines(part, look, ribbon, 1 - ls_surface_opacity(surface));
        if (surface != LS_TARMAC) {
            draw_flecks(part, ribbon,
                        ls_stuff_of(part->frame, theme, ls_material_of(surface)).band);
        }
    }
}

/* The line that is a share of the way from `left` to `right` at each edge. */
static line between(line left, line right, double near_share, double far_share)
{
    return (line){ls_mix(left.near, right.near, near_share),
                  ls_mix(left.far, right.far, far_share)};
}

/* This segment's slice of the chevrons, whose two arms draw together toward the lip. */
static void draw_arrows(const slab *part, line left, line right, ls_colour colour)
{
    const int step = ls_round(part->segment->ramp / part->segment->ramp_rise);
    const double start = part->stretch->segment - step % RAMP_ARROW_SEGMENTS;
    const double near = (1 - (part->stretch->near.along - start) / RAMP_ARROW_SEGMENTS) / 2;
    const double far = (1 - (part->stretch->far.along - start) / RAMP_ARROW_SEGMENTS) / 2;
    for (int side = -1; side <= 1; side += 2) {
        const line outer = between(left, right, 0.5 + side * near, 0.5 + side * far);
        const line inner = between(left, right, 0.5 + side * ls_max(near - ARROW_WIDTH, 0),
                                   0.5 + side * ls_max(far - ARROW_WIDTH, 0));
        draw_face(part, strip(part, outer, inner, true), colour, 1);
    }
}

static void draw_ramp(const slab *part, ls_side ribbon)
{
    const ls_colour light = part->frame->light;
    const bool is_lip = part->segment[1].ramp == 0;
    for (ls_side side = LS_LEFT; side <= LS_RIGHT; side++) {
        const line edge = side_of(part, ribbon, side, 0);
        draw_face(part, flank(part, edge), ls_colour_multiply(RAMP_SIDE, light), 1);
    }
    const line left = side_of(part, ribbon, LS_LEFT, -LS_KERB_WIDTH / 2);
    const line right = side_of(part, ribbon, LS_RIGHT, -LS_KERB_WIDTH / 2);
    const double rise = part->segment->ramp / (part->segment->ramp + RAMP_SHADING);
    draw_face(
        part, strip(part, left, right, true),
        ls_colour_multiply(is_lip ? RAMP_LIP : ls_colour_mix(RAMP_FOOT, RAMP_TOP, rise), light), 1);
    if (!is_lip) {
        draw_arrows(part, left, right, RAMP_YELLOW);
    }
    draw_face(part, strip(part, side_of(part, ribbon, LS_LEFT, 0), left, true),
              ls_colour_multiply(RAMP_LIP, light), 1);
    draw_face(part, strip(part, right, side_of(part, ribbon, LS_RIGHT, 0), true),
              ls_colour_multiply(RAMP_LIP, light), 1);
}

static void draw_slab(ls_frame *frame, const ls_stretch *stretch)
{
    const ls_segment *segment = ls_segment_of(stretch->stage, stretch->segment);
    const double bank = ls_max(fabs(stretch->near.bank), fabs(stretch->far.bank));
    if ((bank == 0 && segment->ramp_rise == 0) || stretch->segment < 0) {
        return;
    }
    const double presence = ls_presence_at(frame, stretch->near.z);
    slab part = {frame, stretch, segment, .fog = ls_fog_at(frame, stretch->near.z),
                 .opacity = presence * ls_share(bank, 0, BANK_APPEARS)};
    if (bank != 0) {
        draw_bank(&part, ls_theme_at(stretch->stage, stretch->segment));
    }
    part.opacity = presence;
    part.ramps[0] = ls_ramp_lift(stretch, &stretch->near);
    part.ramps[1] = ls_ramp_lift(stretch, &stretch->far);
    for (int ribbon = 0; segment->ramp_rise > 0 && ribbon < ls_ribbon_count(&stretch->near.slice);
         ribbon++) {
        draw_ramp(&part, (ls_side)ribbon);
    }
}

void ls_draw_raised_road(ls_frame *frame, const ls_stretch *stretch)
{
    draw_slab(frame, stretch);
    if (stretch == frame->road.stretches) {
        draw_beam(frame);
    }
}
