/* Rain, snow, petals and embers. Each particle's place is worked out from its number and the
 * time, inside a box of air that wraps round the camera, so nothing is stored. */
#include "scene/frame.h"

#include "base/random.h"

#define BOX_WIDTH 13000.0
#define BOX_HEIGHT 4200.0
#define BOX_LENGTH 6000.0
#define NEAREST 450.0

/* At the car's true speed a flake would be in view for half a second, and look like noise. */
#define APPROACH_SHARE 0.4
#define SLIDE_FOR_HEADING 5.0

static void draw_particle(ls_frame *frame, const ls_weather *weather, ls_sprite sprite,
                          ls_random random, double opacity)
{
    const double seconds = frame->seconds;
    const double pace = ls_random_between(&random, 0.7, 1.3);
    const double sway = ls_sine(seconds * pace * 0.6 + ls_random_between(&random, 0, 1));
    const double across = weather->wind * seconds + weather->flutter * sway - frame->car.x -
                          frame->car.heading * SLIDE_FOR_HEADING;
    const double x = ls_fraction(ls_random_between(&random, 0, 1) + across / BOX_WIDTH);
    const double y =
        ls_fraction(ls_random_between(&random, 0, 1) - weather->fall * pace * seconds / BOX_HEIGHT);
    const double z = ls_fraction(ls_random_between(&random, 0, 1) -
                                 frame->travelled * APPROACH_SHARE / BOX_LENGTH);

    ls_edge edge = {.x = (x - 0.5) * BOX_WIDTH,
                    .y = y * BOX_HEIGHT - frame->road.camera.height,
                    .z = NEAREST + z * BOX_LENGTH};
    ls_project_edge(&frame->road, &edge);
    const double inside = ls_share(z, 1, 0.75) * ls_share(z, 0, 0.05) *
                          ls_share(fabs(y - 0.5), 0.5, 0.44) * ls_share(fabs(x - 0.5), 0.5, 0.44);
    sprite.width = (float)(weather->width * pace * edge.unit);
    sprite.height =
        sprite.width * (float)ls_image_height(sprite.image) / (float)ls_image_width(sprite.image);
    if (weather->flutter > 0 && !weather->glows) {
        sprite.width *= (float)(0.35 + 0.65 * fabs(sway)); /* it turns as it falls */
        sprite.mirrored = sway < 0;
    }
    sprite.left = (float)edge.screen_x - sprite.width / 2;
    sprite.top = (float)edge.screen_y - sprite.height / 2;
    sprite.tint = ls_colour_with_alpha(weather->colour, opacity * inside);
    ls_draw_sprite(frame->list, &sprite);
}

/* 1 in the open, falling to 0 as a tunnel's roof covers the box. */
static double open_air(const ls_projection *road)
{
    enum { SEGMENTS = 12 };
    int open = 0;
    for (int index = 0; index < SEGMENTS; index++) {
        open += !road->stretches[index].near.slice.tunnel;
    }
    return (double)open / SEGMENTS;
}

void ls_draw_weather(ls_frame *frame)
{
    const double open = open_air(&frame->road);
    for (const ls_outlook *outlook = frame->outlooks; outlook < frame->outlooks + 2; outlook++) {
        const ls_theme *theme = outlook->theme;
        for (int kind = 0; outlook->share * open > 0 && kind < theme->weather_count; kind++) {
            const ls_weather *weather = &theme->weather[kind];
            const ls_sprite sprite = {ls_theme_art_image(frame->theme_art, theme, weather->image),
                                      .glows = weather->glows};
            const int count = frame->shot->view.light_weather ? weather->count / 2 : weather->count;
            for (int index = 0; sprite.image != NULL && index < count; index++) {
                const ls_random random = {ls_hash_whole((ls_hash)kind << 32, index)};
                draw_particle(frame, weather, sprite, random,
                              weather->opacity * outlook->share * open);
            }
        }
    }
}
