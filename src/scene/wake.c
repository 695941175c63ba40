#include "scene/wake.h"

#include "base/maths.h"
#include "scene/particle.h"

enum { CLOUD_SHAPES = 3, SPARKS = 30, LANDING_PUFFS = 5, STREAMS_A_SIDE = 64 };

static const double faintest = 0.05;
static const double smallest_width_pixels = 14;
static const double detail_width_pixels = 60; /* on a smaller car, grit is too fine to see */
static const char *const puffs[CLOUD_SHAPES] = {"effects/puff-round", "effects/puff-tall",
                                                "effects/puff-wide"};
static const char glow_image[] = "effects/glow";

/* Lengths are in car widths. */
typedef struct cloud {
    int count; /* from each tyre */
    double life_seconds;
    double first_size, last_size;
    double spread, rise; /* how far out and up it goes in its life */
    double opacity;
    double rolling; /* the share of it that comes with no skid */
    ls_colour colour;
} cloud;

/* Stones, ice or drops. */
typedef struct grit {
    int count;
    double size, smear; /* its thickness, and the share of its flight that it is long */
    double height;
} grit;

static const struct {
    cloud cloud;
    grit grit;
} footings[] = {
    [LS_ON_TARMAC] = {{10, 0.55, 0.26, 0.86, 0.42, 0.42, 1, 0, 0xfff8f8ff}},
    [LS_ON_EARTH] = {{11, 0.5, 0.3, 0.95, 0.55, 0.46, 1, 0.9, 0xffffecc8}, {12, 0.017, 0.05, 1}},
    [LS_ON_ICE] = {{9, 0.4, 0.22, 0.7, 0.4, 0.3, 0.9, 0.4, 0xffeaf8ff}, {12, 0.009, 0.04, 0.9}},
    [LS_ON_WET] = {{9, 0.26, 0.26, 0.75, 0.3, 0.42, 0.62, 0.8, 0xffe4f0ff}, {14, 0.006, 0.16, 1}},
    [LS_IN_WATER] = {{11, 0.4, 0.3, 0.8, 0.5, 0.55, 0.95, 1, 0xfff0faff}, {24, 0.015, 0.1, 1.9}},
};

static ls_particle particle_at(const ls_wake *wake, int side, int index, int count,
                               double life_seconds)
{
    const uint64_t stream = (wake->seed * 2 + (uint64_t)side) * STREAMS_A_SIDE + (uint64_t)count;
    return ls_particle_at(stream, wake->seconds / life_seconds + 0.5 * side / count, index, count);
}

/* `outward` is away from the car's middle, and `up` is off the road; both in car widths. */
static ls_point beside_tyre(const ls_wake *wake, int side, double outward, double up)
{
    const double across = side == 0 ? -outward : outward;
    return (ls_point){wake->tyres[side].x + (float)(across * wake->width),
                      wake->tyres[side].y - (float)(up * wake->width)};
}

static ls_colour cloud_colour(const ls_wake *wake)
{
    const ls_colour own = footings[wake->footing].cloud.colour;
    return wake->footing == LS_ON_EARTH ? ls_colour_mix(wake->ground, own, 0.75) : own;
}

/* Of what the tyres threw up that long ago, from 0 to 1. */
static double amount_at(const ls_wake *wake, double seconds_ago)
{
    const double rolling = footings[wake->footing].cloud.rolling * wake->rolling;
    return ls_max(ls_max(rolling, wake->slip), ls_past_skid(wake->past, seconds_ago));
}

static void draw_puff(ls_draw_list *list, ls_art *art, const ls_wake *wake, ls_particle puff,
                      ls_point middle, double size, double opacity)
{
    if (opacity * wake->opacity <= faintest) {
        return;
    }
    const ls_image *image =
        ls_art_image(art, puffs[(int)ls_particle_trait(puff, 3, 0, CLOUD_SHAPES)]);
    const double stretch = ls_particle_trait(puff, 4, 1, 1.3);
    ls_sprite sprite =
        ls_sprite_about(image, middle, size * wake->width * stretch, size * wake->width / stretch);
    sprite.tint = ls_colour_with_alpha(ls_colour_multiply(cloud_colour(wake), wake->tint),
                                       opacity * wake->opacity);
    sprite.fog = wake->fog;
    sprite.mirrored = puff.number % 2 == 0;
    ls_draw_sprite(list, &sprite);
}

/* Each puff is as thick as the skid that made it, so a plume starts at the tyre and blows away. */
static void draw_cloud(ls_draw_list *list, ls_art *art, const ls_wake *wake)
{
    const cloud *kind = &footings[wake->footing].cloud;
    for (int index = 0; index < 2 * kind->count; index++) {
        const int side = index % 2;
        const ls_particle puff =
            particle_at(wake, side, index / 2, kind->count, kind->life_seconds);
        const double amount = amount_at(wake, puff.age * kind->life_seconds);
        if (amount <= faintest) {
            continue;
        }
        const double growth = sqrt(puff.age);
        const double size = ls_mix(kind->first_size, kind->last_size, puff.age) *
                            ls_particle_trait(puff, 0, 0.8, 1.15) * ls_mix(0.6, 1, amount);
        const double up =
            0.04 + kind->rise * amount * puff.age * ls_particle_trait(puff, 1, 0.5, 1.3);
        ls_point middle = beside_tyre(
            wake, side, kind->spread * growth * ls_particle_trait(puff, 2, -0.1, 1), up);
        middle.x += (float)(0.5 * wake->slide * puff.age * wake->width);

        /* The car leaves it behind, so it comes toward the camera. */
        const double nearer = 1 / (1 - wake->lag * puff.age);
        middle.x = (float)ls_mix(wake->vanishing.x, middle.x, nearer);
        middle.y = (float)ls_mix(wake->vanishing.y, middle.y, nearer);
        const double fade = ls_share(puff.age, 0, 0.06) * ls_share(puff.age, 1, 0.15);
        draw_puff(list, art, wake, puff, middle, size * nearer, kind->opacity * amount * fade);
    }
}

/* A ring of it is squeezed out from under the car. */
static void draw_landing(ls_draw_list *list, ls_art *art, const ls_wake *wake)
{
    const double age = wake->landing;
    const double out = 1 - (1 - age) * (1 - age) * (1 - age);
    for (int index = 0; age < 1 && index < 2 * LANDING_PUFFS; index++) {
        const ls_particle puff = {wake->seed, index, age};
        const int rank = index / 2;
        const double reach = ls_mix(-0.2, 0.85, (double)rank / (LANDING_PUFFS - 1));
        const ls_point middle = beside_tyre(wake, index % 2, reach * out,
                                            0.02 + 0.12 * out * ls_particle_trait(puff, 1, 0, 1));
        draw_puff(list, art, wake, puff, middle, ls_mix(0.25, 0.62, out), (1 - age) * (1 - age));
    }
}

/* Where something flung from a tyre is at that age. */
static ls_point in_flight(const ls_wake *wake, int side, ls_particle flung, double age,
                          double height, double force)
{
    const double outward = 0.06 + age * ls_particle_trait(flung, 0, -0.25, 0.75);
    const double up = age * ls_particle_trait(flung, 1, 0.05, 0.75) - 0.6 * age * age;
    return beside_tyre(wake, side, outward, height + force * up);
}

static void draw_grit(ls_draw_list *list, const ls_wake *wake)
{
    const grit *kind = &footings[wake->footing].grit;
    const double life_seconds = 0.32;
    const double amount = wake->opacity * amount_at(wake, 0);
    const ls_colour own =
        wake->footing == LS_ON_EARTH ? ls_colour_mix(wake->ground, LS_BLACK, 0.45) : LS_WHITE;
    const ls_colour lit = ls_colour_multiply(own, wake->tint);
    for (int index = 0; amount > faintest && index < 2 * kind->count; index++) {
        const int side = index % 2;
        const ls_particle bit = particle_at(wake, side, index / 2, kind->count, life_seconds);
        const double tail_age = ls_max(bit.age - kind->smear, 0);
        ls_draw_streak(list, in_flight(wake, side, bit, tail_age, 0.02, kind->height),
                       in_flight(wake, side, bit, bit.age, 0.02, kind->height),
                       kind->size * wake->width * ls_particle_trait(bit, 2, 0.5, 1.2),
                       ls_colour_with_alpha(lit, amount * ls_share(bit.age, 1, 0.6)));
    }
}

static void draw_sparks(ls_draw_list *list, ls_art *art, const ls_wake *wake, int side)
{
    const ls_colour hot = 0xfffffbd8;
    const ls_colour cooling = 0xffff7a1c;
    const double life_seconds = 0.28;
    const double height = wake->landing < 1 ? 0.02 : 0.13;
    const double amount = wake->opacity * wake->sparks[side];
    if (amount <= faintest) {
        return;
    }
    const ls_particle newest = particle_at(wake, side, 0, SPARKS, life_seconds);
    const double size =
        wake->width * (wake->flickers ? ls_particle_trait(newest, 3, 0.36, 0.54) : 0.45);
    ls_sprite flare = ls_sprite_about(ls_art_image(art, glow_image),
                                      in_flight(wake, side, newest, 0, height, 1), size, size);
    flare.tint = ls_colour_with_alpha(ls_colour_mix(hot, cooling, 0.6), amount);
    flare.glows = true;
    ls_draw_sprite(list, &flare);
    for (int index = 0; index < SPARKS; index++) {
        const ls_particle spark = particle_at(wake, side, index, SPARKS, life_seconds);
        const ls_colour colour = ls_colour_mix(hot, cooling, spark.age);
        ls_draw_streak(list, in_flight(wake, side, spark, ls_max(spark.age - 0.2, 0), height, 1),
                       in_flight(wake, side, spark, spark.age, height, 1), 0.013 * wake->width,
                       ls_colour_with_alpha(colour, amount * ls_share(spark.age, 1, 0.7)));
    }
}

void ls_draw_wake(ls_draw_list *list, ls_art *art, const ls_wake *wake)
{
    if (wake->width < smallest_width_pixels) {
        return;
    }
    draw_cloud(list, art, wake);
    draw_landing(list, art, wake);
    if (wake->width >= detail_width_pixels) {
        draw_grit(list, wake);
    }
    draw_sparks(list, art, wake, 0);
    draw_sparks(list, art, wake, 1);
}

void ls_wake_expect(ls_art *art)
{
    for (int shape = 0; shape < CLOUD_SHAPES; shape++) {
        ls_art_expect(art, puffs[shape], LS_AS_SPRITE);
    }
    ls_art_expect(art, glow_image, LS_AS_SPRITE);
}
