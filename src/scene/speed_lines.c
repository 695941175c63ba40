/* Streaks of air round the edge of the picture: bold in a boost, and faint in a slipstream. */
#include "scene/frame.h"

#include "scene/particle.h"
#include "scene/past.h"

#define LIFE_SECONDS 0.3
#define CLEAR_MIDDLE 0.55 /* of the way to the picture's edge */
#define SLIPSTREAM_SHARE 0.5

enum { LINES = 30 };

static ls_point outward(const ls_frame *frame, double angle, double reach)
{
    const ls_projection *road = &frame->road;
    const double half_width = road->centre_x - frame->shot->viewport.left;
    return (ls_point){(float)(road->centre_x + reach * half_width * ls_cosine(angle)),
                      (float)(road->horizon + reach * road->height * 0.6 * ls_sine(angle))};
}

void ls_draw_speed_lines(ls_frame *frame)
{
    const bool modern = ls_race_rules(frame->shot->after)->kind == LS_MODERN;
    const double rush = ls_past_rush(ls_past_of(frame->shot, frame->shot->car));
    const double strength =
        ls_max(rush, SLIPSTREAM_SHARE * ls_share(frame->car.slipstream, 0.3, 1));
    if (!modern || !frame->shot->view.rush || strength <= 0) {
        return;
    }
    for (int index = 0; index < LINES; index++) {
        const ls_particle line = ls_particle_at(0, frame->seconds / LIFE_SECONDS, index, LINES);

        /* None crosses the car, which is straight down. */
        const double angle = ls_particle_trait(line, 0, 0.36, 1.14);
        const double tail =
            CLEAR_MIDDLE * ls_particle_trait(line, 1, 1, 1.3) / (1 - 0.5 * line.age);
        const double head = tail * ls_particle_trait(line, 2, 1.25, 1.6);
        const double opacity =
            0.6 * strength * ls_share(line.age, 0, 0.35) * ls_share(line.age, 1, 0.85);
        ls_draw_streak(frame->list, outward(frame, angle, tail), outward(frame, angle, head),
                       frame->road.height * ls_particle_trait(line, 3, 0.003, 0.008),
                       ls_colour_with_alpha(0xffe8f8ff, opacity));
    }
}
