/* The sky's gradient and the backdrop layers in front of it. Sizes are in picture heights. */
#include "scene/frame.h"

#include "base/random.h"

#define SLIDE_FOR_HEADING 0.0011 /* at a drift of 1 */
#define LONE_LAYER_PERIOD 4.0    /* a whole turn */
#define SWEEP_PARALLAX 0.3
#define SINKING 0.6 /* the share of its height that a layer loses as its stage is left */
#define BURST_SCATTER 0.22
#define FLASH_SECONDS 0.45

enum { MOST_COPIES = 64 };

static void draw_gradient(ls_frame *frame)
{
    const ls_projection *road = &frame->road;
    const ls_rect *viewport = &road->camera.viewport;
    for (int y = viewport->top; y < road->land_top; y++) {
        const double height = (road->horizon - y - 0.5) / road->height;
        const ls_colour colour = ls_colour_mix(ls_theme_sky_at(frame->outlooks[0].theme, height),
                                               ls_theme_sky_at(frame->outlooks[1].theme, height),
                                               frame->outlooks[1].share);
        ls_draw_span(frame->list, &(ls_span){y, (float)viewport->left - 1,
                                             (float)viewport->right + 1, 1, 1, colour});
    }
}

/* Where a layer is just now, and how strongly it shows. */
typedef struct layer_pose {
    double x, middle, height, opacity;
} layer_pose;

/* Moves a layer somewhere near its place once a period. Returns how far through that it is. */
static double scatter(layer_pose *pose, const ls_layer *layer, int index, double seconds)
{
    const double cycles = seconds / layer->period + ls_noise(0, index);
    const int64_t number = (int64_t)cycles;
    pose->x += BURST_SCATTER * (2 * ls_noise((uint64_t)index, 2 * number) - 1);
    if (layer->bursts) {
        pose->middle += BURST_SCATTER * 0.4 * (ls_noise((uint64_t)index, 2 * number + 1) - 0.5);
    }
    return ls_fraction(cycles);
}

static void burst(layer_pose *pose, double age)
{
    const double closed = 1 - ls_share(age, 0, 0.6);
    pose->middle -= 0.03 * age * age;
    pose->height *= 1 - closed * closed * closed;
    pose->opacity *= ls_share(age, 0.85, 0.35);
}

static layer_pose pose_of(const ls_frame *frame, const ls_outlook *outlook, int index)
{
    const ls_layer *layer = &outlook->theme->layers[index];
    /* A hairpin truly turns the view, and so carries even the sun with it. */
    const double bends = outlook->heading - outlook->turn / LS_TURNS_FOR_HEADING;
    const double sweep =
        LONE_LAYER_PERIOD * (1 + (layer->repeats ? SWEEP_PARALLAX * layer->drift : 0));
    const double slide = bends * SLIDE_FOR_HEADING * layer->drift + outlook->turn * sweep;
    const bool sinks = layer->lift <= 0.02 && !frame->backdrop_holds;
    const double sunk = sinks ? SINKING * (1 - outlook->share) * layer->height : 0;
    layer_pose pose = {
        .x = layer->x - slide + layer->wind * frame->seconds,
        .middle = layer->lift + layer->height / 2 - sunk,
        .height = layer->height,
        .opacity = layer->opacity * ls_min(1, 1.5 * outlook->share),
    };
    const bool flashes = frame->shot->view.flashes;
    if (layer->bursts) {
        burst(&pose, scatter(&pose, layer, index, frame->seconds));
        pose.opacity *= flashes ? 1 : 0.35;
    } else if (layer->flashes) {
        const double since = scatter(&pose, layer, index, frame->seconds) * layer->period;
        pose.opacity *= flashes ? ls_share(since, FLASH_SECONDS, FLASH_SECONDS / 4) : 0;
    } else {
        const double wave = ls_sine(frame->seconds / layer->period + ls_noise(0, index));
        pose.opacity *= 1 - layer->pulse * (flashes ? (1 + wave) / 2 : 0.5);
    }
    return pose;
}

static void draw_layer(ls_frame *frame, const ls_outlook *outlook, int index)
{
    const ls_layer *layer = &outlook->theme->layers[index];
    const ls_image *image = ls_theme_art_image(frame->theme_art, outlook->theme, layer->image);
    const layer_pose pose = pose_of(frame, outlook, index);
    if (image == NULL || pose.opacity <= 0 || pose.height <= 0) {
        return;
    }
    const ls_projection *road = &frame->road;
    const double height = pose.height * road->height;
    const double width = height * ls_image_width(image) / ls_image_height(image);
    const double period = layer->repeats ? width : ls_max(width, LONE_LAYER_PERIOD * road->height);
    const double left_end = road->camera.viewport.left - width;
    const double home = road->centre_x + pose.x * road->height - width / 2;
    const double first = left_end + period * ls_fraction((home - left_end) / period);

    for (int copy = 0; copy < MOST_COPIES && first + copy * period < road->camera.viewport.right;
         copy++) {
        const ls_sprite sprite = {
            .image = image,
            .left = (float)(first + copy * period),
            .top = (float)(road->horizon - pose.middle * road->height - height / 2),
            .width = (float)width,
            .height = (float)height,
            .tint = ls_colour_with_alpha(layer->tint.colour, pose.opacity),
            .fog = layer->tint.haze,
            .glows = layer->glows,
        };
        ls_draw_sprite(frame->list, &sprite);
    }
}

void ls_draw_sky(ls_frame *frame)
{
    draw_gradient(frame);
    for (const ls_outlook *outlook = frame->outlooks; outlook < frame->outlooks + 2; outlook++) {
        for (int index = 0; outlook->share > 0 && index < outlook->theme->layer_count; index++) {
            draw_layer(frame, outlook, index);
        }
    }
}
