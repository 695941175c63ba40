/* Scenery: each prop is one sprite, scaled exactly as the road is at its distance. */
#include "scene/frame.h"

#include "base/random.h"

#include <string.h>

#define BOB_SECONDS 5.0

/* Things fade as they reach the camera, which would otherwise fill with one blurred leaf. */
#define GONE_AT 0.3 /* shares of the distance to the car */
#define WHOLE_AT 0.62

/* A stand-in is as tall as it is wide, within these. */
#define LOWEST_STAND_IN 900.0
#define TALLEST_STAND_IN 2400.0

/* The two boards of the fork's gantry, in shares of its image. */
#define BOARD_OFFSET 0.2
#define BOARD_Y 0.2
#define BOARD_WIDTH 0.31
#define LETTER_HEIGHT 0.085

static void letter_fork_sign(ls_frame *frame, const ls_stage *stage, const ls_sprite *sign)
{
    const ls_text_style style = {
        .align = LS_ALIGN_CENTRE,
        .size = sign->height * (float)LETTER_HEIGHT,
        .most_width = sign->width * (float)BOARD_WIDTH,
        .colour = sign->tint | ~LS_BLACK,
        .fog = sign->fog,
        .capitals = true,
    };
    for (int side = LS_LEFT; side <= LS_RIGHT; side++) {
        const double across = 0.5 + (side == LS_LEFT ? -BOARD_OFFSET : BOARD_OFFSET);
        const ls_shot *shot = frame->shot;
        const char *title = shot->course->stages[stage->exits[side]].title;
        ls_font_draw(frame->font, frame->list, &style, sign->left + sign->width * (float)across,
                     sign->top + sign->height * (float)BOARD_Y,
                     shot->translate ? shot->translate(shot->language, title) : title);
    }
}

static void draw_halo(ls_frame *frame, const ls_kind *kind, const ls_sprite *lamp, double opacity)
{
    const float size = (float)(kind->halo_size / kind->width) * lamp->width;
    const double across = lamp->mirrored ? 1 - kind->halo_x : kind->halo_x;
    const double clearness = 1 - ls_colour_alpha(lamp->fog) / 2;
    const ls_sprite halo = {
        .image = ls_art_image(frame->art, "common/halo"),
        .left = lamp->left + lamp->width * (float)across - size / 2,
        .top = lamp->top + lamp->height * (float)kind->halo_y - size / 2,
        .width = size,
        .height = size,
        .tint = ls_colour_with_alpha(kind->halo, opacity * clearness),
        .glows = true,
    };
    ls_draw_sprite(frame->list, &halo);
}

/* Lit windows and lamps, laid over a sprite that its tint has darkened. */
static void draw_lights(ls_frame *frame, const ls_image *lights, ls_sprite sprite, double opacity)
{
    if (lights != NULL) {
        sprite.image = lights;
        sprite.tint = ls_colour_with_alpha(LS_WHITE, opacity);
        sprite.fog = 0;
        sprite.glows = true;
        ls_draw_sprite(frame->list, &sprite);
    }
}

static ls_colour tint_of(const ls_frame *frame, const ls_stretch *stretch, const ls_kind *kind)
{
    if (kind->rock) {
        const ls_theme *theme = ls_theme_at(stretch->stage, stretch->segment);
        return ls_stuff_of(frame, theme, LS_OF_ROCK).band.light;
    }
    return kind->lit ? frame->light : kind->tint.colour;
}

/* Beyond a hairpin the land may be held back, and what stands on it goes with it. */
static double x_of(const ls_edge *edge, const ls_prop *prop, const ls_kind *kind)
{
    const ls_side side = prop->anchor == LS_AT_RIGHT_EDGE ? LS_RIGHT : LS_LEFT;
    const double room =
        ls_max(0, prop->offset - ls_max(kind->width * prop->size / 3, LS_LANE_WIDTH / 2));
    return ls_prop_x(&edge->slice, prop) - ls_outward(side) * room * edge->held_back[side];
}

static double ground_lift(const ls_stretch *stretch, const ls_prop *prop, double x)
{
    if (prop->anchor == LS_OVER_ROAD) {
        return 0;
    }
    const ls_side side = prop->anchor == LS_AT_RIGHT_EDGE ? LS_RIGHT : LS_LEFT;
    const bool climbs = ls_segment_of(stretch->stage, stretch->segment)->traits.cliff[side] &&
                        ls_kind_of(stretch->stage, prop)->solid < LS_BROADEST_TRUNK;
    return ls_bank_lift(&stretch->near, x) +
           (climbs ? ls_rock_height(stretch, side, prop->offset) : 0);
}

static void draw_stand_in(ls_frame *frame, const ls_edge *edge, ls_solid solid, ls_sprite block)
{
    const double width = 2 * solid.half_width;
    block.image = ls_art_image(frame->art, "common/stand-in");
    block.width = (float)(width * edge->unit);
    block.height = (float)(ls_clamp(width, LOWEST_STAND_IN, TALLEST_STAND_IN) * edge->unit);
    block.left = (float)ls_screen_x(edge, solid.x) - block.width / 2;
    block.top = (float)(edge->screen_y - ls_bank_lift(edge, solid.x) * edge->unit) - block.height;
    ls_draw_sprite(frame->list, &block);
}

/* A replay carries no user's images. What has none, but can be hit, is shown just where it is. */
static void draw_stand_ins(ls_frame *frame, const ls_edge *edge, const ls_prop *prop,
                           const ls_kind *kind, ls_sprite block)
{
    const bool overhead = prop->anchor == LS_OVER_ROAD;
    const double under_modern = overhead ? ls_max(kind->piers, kind->solid) : kind->loose;
    const double width = prop->solid > 0 ? prop->solid : under_modern * prop->size;
    ls_solid solids[2] = {{ls_prop_x(&edge->slice, prop), width / 2}};
    const int count =
        overhead ? ls_add_legs(&edge->slice, kind->legs * prop->size, width, solids, 0) : 1;
    for (int index = 0; width > 0 && index < count; index++) {
        draw_stand_in(frame, edge, solids[index], block);
    }
}

static void draw_prop(ls_frame *frame, const ls_stretch *stretch, const ls_prop *prop,
                      ls_colour fog, double opacity)
{
    const ls_stage *stage = stretch->stage;
    const ls_kind *kind = ls_kind_of(stage, prop);
    const double phase =
        kind->frame_count > 1 || kind->bob > 0 ? ls_noise(0, prop - stage->props) : 0;
    const double cycles = frame->seconds * kind->rate / kind->frame_count + phase;
    const int shown = (int)(ls_fraction(cycles) * kind->frame_count);
    const ls_theme *theme = stage->themes[prop->theme];
    const ls_image *image = ls_theme_art_image(frame->theme_art, theme, kind->frames[shown]);
    if (kind->loose > 0 && ls_is_knocked(frame, stage, prop)) {
        return;
    }
    if (image == NULL) {
        if (ls_theme_art_lacks(frame->theme_art, theme, kind->frames[shown])) {
            const ls_colour tint = ls_colour_with_alpha(LS_WHITE, opacity);
            draw_stand_ins(frame, &stretch->near, prop, kind,
                           (ls_sprite){.tint = tint, .fog = fog});
        }
        return;
    }

    const ls_edge *edge = &stretch->near;
    const double unit = edge->unit * prop->size *
                        (prop->anchor == LS_OVER_ROAD ? ls_overhead_size(&edge->slice) : 1);
    const double width = kind->width * unit;
    const double height = width * ls_image_height(image) / ls_image_width(image);
    const double bob =
        kind->bob > 0 ? kind->bob * ls_sine(frame->seconds / BOB_SECONDS + phase) : 0;
    const double clearness = kind->glows ? 1 - ls_colour_alpha(fog) : 1;
    const double x = x_of(edge, prop, kind);
    const double foot = edge->screen_y - ground_lift(stretch, prop, x) * edge->unit;
    const ls_sprite sprite = {
        .image = image,
        .left = (float)(ls_screen_x(edge, x) - width / 2),
        .top = (float)(foot - height * (1 - kind->sink) - (kind->lift + bob) * unit),
        .width = (float)width,
        .height = (float)height,
        .tint = ls_colour_with_alpha(tint_of(frame, stretch, kind), opacity * clearness),
        .fog = kind->glows ? 0 : ls_fog_over(kind->tint.haze, fog),
        .mirrored = prop->mirrored,
        .glows = kind->glows,
    };
    ls_draw_sprite(frame->list, &sprite);
    draw_lights(frame, ls_theme_art_image(frame->theme_art, theme, kind->lights[shown]), sprite,
                opacity * (1 - ls_colour_alpha(fog)));
    if (kind->halo != 0) {
        draw_halo(frame, kind, &sprite, opacity);
    }
    if (kind->overhead && stage->exit_count == 2 && strcmp(kind->name, "fork") == 0) {
        letter_fork_sign(frame, stage, &sprite);
    }
}

void ls_draw_props(ls_frame *frame, const ls_stretch *stretch)
{
    const ls_prop *end = NULL;
    const ls_prop *first = ls_props_of(stretch, &end);
    const double z = stretch->near.z;
    const double opacity = ls_scenery_presence_at(frame, z) *
                           ls_share(z / frame->road.camera.subject_z, GONE_AT, WHOLE_AT);
    if (first == end || opacity <= 0) {
        return;
    }
    /* They are stored last row first, and a later row is in front. */
    const ls_colour fog = ls_fog_at(frame, z);
    while (end > first) {
        draw_prop(frame, stretch, --end, fog, opacity);
    }
}
