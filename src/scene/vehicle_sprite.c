#include "scene/vehicle_sprite.h"

#include "art/vehicle.h"
#include "base/maths.h"
#include "scene/vehicle_motion.h"
#include "scene/wake.h"

#define BLINKS_PER_SECOND 2.5
#define NEAR_LAMPS_DISTANCE 1200.0
#define FAR_LAMPS_DISTANCE 6000.0
#define SPIN_SHRINK 0.2
#define FAINTEST 0.01
#define CLEAR_OF_GROUND 20.0 /* units */
#define DEGREES_PER_RADIAN (180 / LS_PI)

/* A car that is nearer than this is fading out, and gets no sharper. */
#define SHARPEST_DISTANCE 1200.0

/* Beyond this a rival's slope is too slight to see, and is not worth a frame. */
#define SLOPED_DISTANCE 2500.0

/* Of its width: how much larger a car is about to be, for which a frame is made ahead. */
#define APPROACH 1.3

/* A reflection, in widths of the car: where it starts below the tail and how deep it is, and the
 * heights on the body that it shows. */
#define REFLECTION_START (-0.02)
#define REFLECTION_DEPTH 0.34
#define REFLECTED_FROM 0.14
#define REFLECTED_TO 0.62
#define WIDTH_FOR_A_SLICE 7.0 /* pixels */
enum { MOST_SLICES = 36 };

/* For a car whose own model is not here, as in a friend's replay. */
static const char stand_in_model[] = "coupe";

static const char glow_image[] = "effects/glow";
static const char shadow_image[] = "effects/shadow";
static const ls_colour tail_light = 0xffff2814;
static const ls_colour amber = 0xffffa018;
static const ls_colour head_light = 0xfffff0c8;

static const ls_colour paints[LS_RACER_COLOURS] = {
    0xffe61420, /* red */
    0xffffc60a, /* yellow */
    0xff146cf0, /* blue */
    0xfff2f2f6, /* white */
    0xff14b864, /* green */
    0xffff740c, /* orange */
    0xff8c44e6, /* violet */
    0xff0cc4d4, /* turquoise */

    /* Dark, since a first livery is pale. */
    0xff8c1030, /* wine */
    0xffb88418, /* bronze */
    0xff16308c, /* navy */
    0xff2a2c36, /* black */
    0xff0c6a40, /* forest */
    0xffb4441c, /* rust */
    0xffc81c9c, /* magenta */
    0xff087c94, /* teal */

    /* Pale, since a second livery is dark. */
    0xffff7ca8, /* pink */
    0xfffae8a0, /* cream */
    0xff7cc0ff, /* sky */
    0xffb0b8c6, /* silver */
    0xffa4e414, /* lime */
    0xffffa878, /* peach */
    0xffc4a0ff, /* lilac */
    0xff84f0c8, /* mint */
};

/* A frame, and where it goes. */
typedef struct placed_car {
    ls_vehicle_picture picture;
    double x, y;  /* of its origin, in pixels */
    double width; /* of its body, in pixels */
} placed_car;

ls_colour ls_car_paint(int colour)
{
    return paints[(unsigned)colour % LS_RACER_COLOURS];
}

static ls_vehicle_wish wish_for(ls_art *art, const char *model, int colour)
{
    return (ls_vehicle_wish){ls_vehicle_exists(art, model) ? model : stand_in_model,
                             (int)((unsigned)colour / LS_CAR_COLOURS % LS_LIVERIES)};
}

static ls_vehicle_role role_of(const ls_car *car)
{
    return car->role == LS_ROLE_TRAFFIC ? LS_SEEN_IN_TRAFFIC : LS_SEEN_RACING;
}

static ls_vehicle_wish wish_in_view(ls_art *art, const ls_vehicle_view *view)
{
    const ls_car *car = view->car;
    ls_vehicle_wish wish = wish_for(art, car->model, car->colour);
    wish.role = view->oncoming ? LS_SEEN_ONCOMING : role_of(car);
    wish.attitude = ls_vehicle_attitude(view);
    wish.attitude.yaw += view->oncoming ? 180 : 0;
    wish.bank = (float)(DEGREES_PER_RADIAN * view->bank);
    wish.jumping = view->air > CLEAR_OF_GROUND && car->crash == LS_CRASH_NONE;
    wish.pixels = (float)(car->width * view->unit);
    wish.in_front = view->followed;
    if (!view->followed) {
        wish.pixels *= (float)ls_min(1, view->z / SHARPEST_DISTANCE);
        wish.attitude.pitch = view->z < SLOPED_DISTANCE ? wish.attitude.pitch : 0;
    }
    return wish;
}

static void expect_next(ls_art *art, const ls_vehicle_view *view, ls_vehicle_wish wish)
{
    if (!view->followed) {
        wish.pixels *= (float)ls_clamp(view->z / SHARPEST_DISTANCE, 1, APPROACH);
    }
    ls_vehicle_expect(art, &wish, view->followed ? LS_FRAMES_ALL : LS_FRAMES_NEAREST);
}

static ls_sprite boxed(const placed_car *car, const ls_image *image, ls_frame_box box)
{
    return (ls_sprite){.image = image,
                       .left = (float)(car->x + box.left * car->width),
                       .top = (float)(car->y + box.top * car->width),
                       .width = (float)(box.width * car->width),
                       .height = (float)(box.height * car->width),
                       .mirrored = car->picture.mirrored};
}

static void draw_body(ls_draw_list *list, const placed_car *car, int colour, ls_colour tint,
                      ls_colour fog)
{
    ls_sprite body = boxed(car, car->picture.image, car->picture.frame.box);
    body.paint = ls_car_paint(colour);
    body.tint = tint;
    body.fog = fog;
    ls_draw_sprite(list, &body);
}

static void draw_light(ls_draw_list *list, ls_sprite light, ls_colour colour, double strength)
{
    light.tint = ls_colour_with_alpha(colour, strength);
    light.glows = true;
    if (strength > FAINTEST) {
        ls_draw_sprite(list, &light);
    }
}

/* `size` is in body widths. */
static ls_sprite glow_at(ls_art *art, const placed_car *car, ls_frame_mark mark, float size)
{
    const float height = 0.7F * size;
    const ls_frame_box box = {mark.x - size / 2, mark.y - height / 2, size, height};
    return boxed(car, mark.seen ? ls_art_image(art, glow_image) : NULL, box);
}

static bool is_mirrored_in_road(const ls_vehicle_view *view)
{
    return (view->footing == LS_ON_WET || view->footing == LS_ON_ICE) &&
           !ls_car_helpless(view->car) && view->air == 0;
}

/* A sprite cannot be turned upside down, so thin slices of it are stacked in the opposite order.
 * Each is shifted a little, which makes the ripples. */
static void draw_reflection(ls_draw_list *list, const ls_vehicle_view *view, const placed_car *car)
{
    const ls_rect clip = list->clip;
    const int slices = ls_least((int)(car->width / WIDTH_FOR_A_SLICE), MOST_SLICES);
    const double ground = view->y + REFLECTION_START * car->width;
    ls_sprite slice = boxed(car, car->picture.image, car->picture.frame.box);
    slice.paint = ls_car_paint(view->car->colour);
    slice.fog = view->fog;
    const ls_sprite whole = slice;
    for (int index = 0; index < slices; index++) {
        const double share = (double)index / slices;
        const double top = ground + REFLECTION_DEPTH * car->width * share;
        const double source = car->y - car->width * ls_mix(REFLECTED_FROM, REFLECTED_TO, share);
        const double ripple = ls_sine(3.3 * share - 1.7 * view->seconds) * (0.004 + 0.014 * share);
        list->clip.top = ls_most(clip.top, ls_round(top));
        list->clip.bottom =
            ls_least(clip.bottom, ls_round(top + REFLECTION_DEPTH * car->width / slices));
        slice.left = whole.left + (float)(ripple * car->width);
        slice.top = whole.top + (float)(top - source);
        slice.tint = ls_colour_with_alpha(view->tint, 0.42 * view->opacity * (1 - share * share) *
                                                          ls_share(share, -0.1, 0.2));
        if (list->clip.top < list->clip.bottom) {
            ls_draw_sprite(list, &slice);
        }
    }
    list->clip = clip;
}

/* A wet road draws a lamp out into a long smear toward the eye. */
static ls_sprite reflected(ls_sprite halo, double ground_y)
{
    halo.left += 0.22F * halo.width;
    halo.width *= 0.56F;
    halo.height *= 1.7F;
    halo.top = (float)ground_y - 0.25F * halo.height;
    return halo;
}

static void draw_lamps(ls_draw_list *list, ls_art *art, const ls_vehicle_view *view,
                       const placed_car *car)
{
    const ls_vehicle_frame *frame = &car->picture.frame;
    /* Lamps carry further through fog than paint does. */
    const double clear = view->opacity * (1 - 0.6 * ls_colour_alpha(view->fog));
    const double braking = view->car->braking ? 1 : 0;
    const double night = view->night;
    draw_light(list, boxed(car, car->picture.lamps, frame->lamps_box), LS_WHITE,
               clear * ls_max(braking, 0.45 * night));

    /* A distant car's own lamps are a few pixels, so their halo has to show it in the dark. */
    const double far = ls_share(view->z, NEAR_LAMPS_DISTANCE, FAR_LAMPS_DISTANCE);
    const double tail = ls_max(braking * (0.55 + 0.45 * night), night * (0.4 + 0.55 * far));
    const bool blink = !view->flashes || ls_fraction(view->seconds * BLINKS_PER_SECOND) < 0.6;
    for (int side = 0; side < 2; side++) {
        const ls_sprite halo =
            glow_at(art, car, frame->marks[LS_MARK_BRAKE][side], (float)(0.62 + 0.4 * far));
        draw_light(list, halo, tail_light, clear * tail);
        if (is_mirrored_in_road(view)) {
            draw_light(list, reflected(halo, view->y), tail_light, clear * ls_max(tail, 0.3));
        }
        draw_light(list, glow_at(art, car, frame->marks[LS_MARK_HEADLIGHT][side], 0.8F), head_light,
                   clear * night);
        if (blink && view->car->indicator == 2 * side - 1) {
            const ls_frame_mark lamp = frame->marks[LS_MARK_INDICATOR][side];
            draw_light(list, glow_at(art, car, lamp, 0.66F), amber, clear);
            draw_light(list, glow_at(art, car, lamp, 0.26F), head_light, clear);
        }
    }
}

/* A frame in the air has no shadow of its own. */
static void draw_flight_shadow(ls_draw_list *list, ls_art *art, const ls_vehicle_view *view,
                               placed_car car, double lift)
{
    const ls_frame_box box = {-0.62F, -0.2F, 1.24F, 0.32F};
    car.y = view->y;
    ls_sprite shadow = boxed(&car, ls_art_image(art, shadow_image), box);
    shadow.tint = ls_colour_with_alpha(LS_WHITE, view->opacity * (0.65 - 0.35 * lift));
    ls_draw_sprite(list, &shadow);
}

static void draw_wake(ls_draw_list *list, ls_art *art, const ls_vehicle_view *view,
                      const placed_car *car)
{
    ls_wake wake = ls_vehicle_wake(view);
    wake.width = car->width;
    wake.yaw = car->picture.frame.attitude.yaw;

    /* In a crash the tyres jump about from frame to frame, and their smoke must not. */
    const bool steady = !ls_car_helpless(view->car);
    for (int side = 0; side < 2; side++) {
        const ls_frame_mark below = {side == 0 ? -0.42F : 0.42F, 0.06F, true};
        const ls_frame_mark tyre = steady ? car->picture.frame.marks[LS_MARK_TYRE][side] : below;
        wake.tyres[side] = (ls_point){(float)(view->x + tyre.x * car->width),
                                      (float)(view->y + tyre.y * car->width)};

        /* A model does not say where its pipes are: they go under the brake lamps. */
        const ls_frame_mark *lamps = car->picture.frame.marks[LS_MARK_BRAKE];
        const double across = ls_mix(lamps[side].x, lamps[1 - side].x, 0.14);
        wake.pipes[side] =
            (ls_point){(float)(car->x + across * car->width),
                       (float)(car->y + (lamps[side].y + tyre.y) * 0.42 * car->width)};
    }
    ls_draw_flames(list, art, &wake);
    if (view->air == 0) {
        ls_draw_wake(list, art, &wake);
    }
}

void ls_draw_vehicle(ls_draw_list *list, ls_art *art, const ls_vehicle_view *view)
{
    placed_car car = {.x = view->x, .width = view->car->width * view->unit};
    const ls_vehicle_wish wish = wish_in_view(art, view);
    const bool has_picture = ls_vehicle_pick(art, &wish, &car.picture);
    expect_next(art, view, wish);
    if (!has_picture) {
        return;
    }
    /* Side on, the car reaches toward the eye, and would swell past the foot of the picture. */
    if (!view->oncoming) {
        car.width *= 1 - SPIN_SHRINK * ls_share(fabsf(car.picture.frame.attitude.yaw), 35, 110);
    }
    const double lift = ls_vehicle_lift(view) + view->air / view->car->width;
    car.y = view->y - lift * car.width;
    if (car.picture.frame.airborne) {
        draw_flight_shadow(list, art, view, car, ls_min(lift, 1));
    }
    if (is_mirrored_in_road(view)) {
        draw_reflection(list, view, &car);
    }
    /* A spinning car stands in its own smoke, and a ghost makes none. */
    const bool spinning = view->car->crash == LS_CRASH_SPIN;
    if (view->index >= 0 && spinning) {
        draw_wake(list, art, view, &car);
    }
    const ls_colour tint = ls_colour_with_alpha(view->tint, view->opacity);
    draw_body(list, &car, view->car->colour, tint, view->fog);
    draw_lamps(list, art, view, &car);
    if (view->index >= 0 && !spinning && !view->oncoming) {
        draw_wake(list, art, view, &car);
    }
}

void ls_draw_parked_car(ls_draw_list *list, ls_art *art, const ls_parked_car *parked)
{
    placed_car car = {.x = parked->x, .y = parked->y, .width = parked->width};
    ls_vehicle_wish wish = wish_for(art, parked->model, parked->colour);
    wish.attitude.yaw = (float)parked->yaw;
    wish.pixels = (float)parked->width;
    wish.in_front = true;
    if (ls_vehicle_pick(art, &wish, &car.picture)) {
        draw_body(list, &car, parked->colour, parked->tint, 0);
    }
}

void ls_expect_vehicles(ls_art *art, const ls_race *race)
{
    for (const ls_car *car = race->cars; car < race->cars + race->car_count; car++) {
        if (car->active) {
            ls_vehicle_wish wish = wish_for(art, car->model, car->colour);
            wish.role = role_of(car);
            ls_vehicle_expect(art, &wish, LS_FRAMES_NEAREST);
        }
    }
    ls_art_expect(art, shadow_image, LS_AS_SPRITE);
    ls_art_expect(art, glow_image, LS_AS_SPRITE);
    ls_wake_expect(art);
    ls_flames_expect(art);
}
