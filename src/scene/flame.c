/* The flame of a boost. It points at the camera, so it is drawn as a row of cross-sections. */
#include "scene/wake.h"

#include "base/maths.h"
#include "scene/particle.h"

#define LIFE_SECONDS 0.13
#define SMALLEST_WIDTH_PIXELS 8.0

enum { SECTIONS = 9 };

static const char glow_image[] = "effects/glow";
static const char flame_image[] = "effects/flame";
static const ls_colour core = 0xffc8f4ff;
static const ls_colour blue = 0xff1860ff;
static const ls_colour cyan = 0xff20c8ff;
static const ls_colour violet = 0xffc050e8;
static const ls_colour orange = 0xffff6410;

static void draw_light(ls_draw_list *list, ls_sprite light, ls_colour colour, double strength)
{
    light.tint = ls_colour_with_alpha(colour, strength);
    light.glows = true;
    ls_draw_sprite(list, &light);
}

/* `along` goes from 0 at the pipe to 1 at the tip. */
static ls_point along_flame(const ls_wake *wake, int side, double along)
{
    const double splay = (side == 0 ? -0.1 : 0.1) - 0.75 * ls_sine(wake->yaw / 360);
    const double length = wake->flame * along * wake->width;
    return (ls_point){wake->pipes[side].x + (float)(splay * length),
                      wake->pipes[side].y + (float)(0.27 * length)};
}

static void draw_flame(ls_draw_list *list, ls_art *art, const ls_wake *wake, int side)
{
    const ls_image *glow = ls_art_image(art, glow_image);
    const ls_image *flame = ls_art_image(art, flame_image);
    const double width = wake->width * ls_mix(0.6, 1, wake->flame);
    const double lives = wake->flickers ? wake->seconds / LIFE_SECONDS : 0;
    draw_light(list, ls_sprite_about(glow, along_flame(wake, side, 0.15), 0.6 * width, 0.5 * width),
               blue, 0.6 * wake->opacity);
    for (int index = SECTIONS - 1; index >= 0; index--) {
        const ls_particle lick =
            ls_particle_at(wake->seed * 2 + (uint64_t)side, lives, index, SECTIONS);
        const double along = lick.age;
        const double size = width * ls_mix(0.15, 0.27, ls_share(along, 0, 0.45)) *
                            ls_mix(1, 0.4, ls_share(along, 0.5, 1)) *
                            ls_particle_trait(lick, 0, 0.85, 1.15);
        const ls_colour colour =
            ls_colour_mix(ls_colour_mix(blue, violet, ls_share(along, 0.2, 0.45)), orange,
                          ls_share(along, 0.35, 0.6));
        ls_point middle = along_flame(wake, side, along);
        middle.x += (float)(along * width * ls_particle_trait(lick, 1, -0.025, 0.025));
        ls_sprite section = ls_sprite_about(flame, middle, size, size);
        section.mirrored = lick.number % 2 == 0;
        draw_light(list, section, colour, 0.7 * wake->opacity * ls_share(along, 1, 0.7));
    }
    ls_draw_streak(list, along_flame(wake, side, 0.55), wake->pipes[side], 0.06 * width,
                   ls_colour_with_alpha(core, 0.8 * wake->opacity));
    draw_light(list, ls_sprite_about(glow, wake->pipes[side], 0.22 * width, 0.2 * width), core,
               wake->opacity);
}

/* A pool of light on the road, and a thin trail from each side. */
static void draw_charge(ls_draw_list *list, ls_art *art, const ls_wake *wake, int side)
{
    const ls_image *glow = ls_art_image(art, glow_image);
    const double strength = ls_min(wake->flame, 1) * wake->opacity;
    const double width = wake->width;
    draw_light(list, ls_sprite_about(glow, along_flame(wake, side, 0.5), width, 0.4 * width), cyan,
               0.7 * strength);
    ls_draw_streak(list, along_flame(wake, side, 1), wake->pipes[side], 0.04 * width,
                   ls_colour_with_alpha(core, 0.8 * strength));
    draw_light(list, ls_sprite_about(glow, wake->pipes[side], 0.4 * width, 0.12 * width), core,
               strength);
}

void ls_draw_flames(ls_draw_list *list, ls_art *art, const ls_wake *wake)
{
    if (wake->flame > 0 && wake->width >= SMALLEST_WIDTH_PIXELS) {
        for (int side = 0; side < 2; side++) {
            (wake->electric ? draw_charge : draw_flame)(list, art, wake, side);
        }
    }
}

void ls_flames_expect(ls_art *art)
{
    ls_art_expect(art, flame_image, LS_AS_SPRITE);
}
