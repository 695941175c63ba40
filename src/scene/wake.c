#include "scene/wake.h"

#include "base/maths.h"
#include "base/random.h"

enum { CLOUD_SHAPES = 3, SPARKS = 30, GRITS = 10, NOISES_PER_PARTICLE = 8 };

static const double faintest = 0.02;
static const double smallest_width_pixels = 14;
static const char *const puffs[CLOUD_SHAPES] = {"effects/puff-round", "effects/puff-tall",
                                                "effects/puff-wide"};
static const char mist_image[] = "effects/mist";
static const char glow_image[] = "effects/glow";

/* Lengths are in car widths. */
typedef struct cloud {
    bool billows; /* or else is an even mist */
    int count;    /* from each tyre */
    double life_seconds;
    double first_size, last_size;
    double spread, rise; /* how far out and up it goes in its life */
    double opacity;
} cloud;

static const cloud smoke = {true, 10, 0.6, 0.12, 0.95, 0.7, 0.4, 0.72};
static const cloud dust = {true, 9, 0.5, 0.16, 0.9, 0.7, 0.34, 0.9};
static const cloud spray = {false, 6, 0.28, 0.16, 0.95, 0.45, 0.3, 0.3};

typedef struct particle {
    uint64_t stream;
    int64_t number;
    double age; /* 0 to 1 */
} particle;

/* Of `count` that are alive on one side, the index'th youngest. */
static particle particle_at(const ls_wake *wake, int side, int index, int count,
                            double life_seconds)
{
    const double born = wake->seconds / life_seconds * count + 0.5 * side;
    const uint64_t stream = (wake->seed * 2 + (uint64_t)side) * SPARKS + (uint64_t)count;
    return (particle){stream, (int64_t)floor(born) - index, (ls_fraction(born) + index) / count};
}

static double chance(particle which, int trait, double least, double most)
{
    return ls_mix(least, most, ls_noise(which.stream, which.number * NOISES_PER_PARTICLE + trait));
}

/* `outward` is away from the car's middle, and `up` is off the road; both in car widths. */
static ls_point beside_tyre(const ls_wake *wake, int side, double outward, double up)
{
    const double across = side == 0 ? -outward : outward;
    return (ls_point){wake->tyres[side].x + (float)(across * wake->width),
                      wake->tyres[side].y - (float)(up * wake->width)};
}

static ls_sprite centred(const ls_image *image, ls_point middle, double size)
{
    const float side = (float)size;
    return (ls_sprite){image, middle.x - side / 2, middle.y - side / 2, side, side};
}

static void draw_cloud(ls_draw_list *list, ls_art *art, const ls_wake *wake, const cloud *kind,
                       double amount, ls_colour colour)
{
    for (int index = 0; amount > faintest && index < 2 * kind->count; index++) {
        const int side = index % 2;
        const particle puff = particle_at(wake, side, index / 2, kind->count, kind->life_seconds);
        const double size = ls_mix(kind->first_size, kind->last_size, puff.age) *
                            chance(puff, 0, 0.75, 1.15) * ls_mix(0.6, 1, amount);
        /* The road carries it toward the camera, so it sinks in the picture while it rises. */
        const double sinking = 0.3 * wake->pace * puff.age * puff.age;
        const double up = 0.03 + kind->rise * puff.age * chance(puff, 1, 0.3, 1.3) - sinking;
        ls_point middle =
            beside_tyre(wake, side, kind->spread * puff.age * chance(puff, 2, 0.35, 1.3), up);
        middle.x += (float)(0.5 * wake->slide * puff.age * wake->width);

        const char *name =
            kind->billows ? puffs[(int)chance(puff, 3, 0, CLOUD_SHAPES)] : mist_image;
        const double fade = ls_share(puff.age, 0, 0.1) * ls_share(puff.age, 1, 0.2);
        ls_sprite sprite = centred(ls_art_image(art, name), middle, size * wake->width);
        sprite.tint = ls_colour_with_alpha(ls_colour_multiply(colour, wake->tint),
                                           kind->opacity * amount * fade);
        sprite.fog = wake->fog;
        ls_draw_sprite(list, &sprite);
    }
}

/* A sliver that is widest at its head. */
static void draw_streak(ls_draw_list *list, ls_point tail, ls_point head, double thickness,
                        ls_colour colour)
{
    const float along_x = head.x - tail.x;
    const float along_y = head.y - tail.y;
    const float share =
        (float)(thickness / 2 / ls_max(sqrtf(along_x * along_x + along_y * along_y), 1e-3));
    const float x = along_x * share;
    const float y = along_y * share;
    const ls_quad quad = {
        {tail, {head.x - y, head.y + x}, {head.x + x, head.y + y}, {head.x + y, head.y - x}},
        colour,
        colour};
    ls_draw_quad(list, &quad);
}

/* Where something flung from a tyre is at that age. */
static ls_point in_flight(const ls_wake *wake, int side, particle flung, double age, double height)
{
    const double outward = 0.09 + age * chance(flung, 0, -0.25, 0.75);
    return beside_tyre(wake, side, outward,
                       height + age * chance(flung, 1, 0.05, 0.75) - 0.6 * age * age);
}

static void draw_grit(ls_draw_list *list, const ls_wake *wake, double amount, ls_colour colour,
                      double size)
{
    const double life_seconds = 0.32;
    for (int index = 0; amount > faintest && index < 2 * GRITS; index++) {
        const int side = index % 2;
        const particle grit = particle_at(wake, side, index / 2, GRITS, life_seconds);
        const ls_colour lit = ls_colour_multiply(colour, wake->tint);
        draw_streak(list, in_flight(wake, side, grit, grit.age - 0.05, 0.02),
                    in_flight(wake, side, grit, grit.age, 0.02),
                    size * wake->width * chance(grit, 2, 0.5, 1.2),
                    ls_colour_with_alpha(lit, amount * ls_share(grit.age, 1, 0.6)));
    }
}

static void draw_sparks(ls_draw_list *list, ls_art *art, const ls_wake *wake, int side)
{
    const ls_colour hot = 0xfffffbd8;
    const ls_colour cooling = 0xffff7a1c;
    const double life_seconds = 0.28;
    const double height = 0.13;
    const double amount = wake->sparks[side];
    if (amount <= faintest) {
        return;
    }
    const particle newest = particle_at(wake, side, 0, SPARKS, life_seconds);
    ls_sprite flare =
        centred(ls_art_image(art, glow_image), in_flight(wake, side, newest, 0, height),
                wake->width * chance(newest, 3, 0.34, 0.44));
    flare.tint = ls_colour_with_alpha(ls_colour_mix(hot, cooling, 0.6), amount);
    flare.glows = true;
    ls_draw_sprite(list, &flare);
    for (int index = 0; index < SPARKS; index++) {
        const particle spark = particle_at(wake, side, index, SPARKS, life_seconds);
        const ls_colour colour = ls_colour_mix(hot, cooling, spark.age);
        draw_streak(list, in_flight(wake, side, spark, ls_max(spark.age - 0.2, 0), height),
                    in_flight(wake, side, spark, spark.age, height), 0.016 * wake->width,
                    ls_colour_with_alpha(colour, amount * ls_share(spark.age, 1, 0.7)));
    }
}

void ls_draw_wake(ls_draw_list *list, ls_art *art, const ls_wake *wake)
{
    const ls_colour dry_earth = 0xfffae0b0;
    const ls_colour water = 0xffe4f0ff;
    if (wake->width < smallest_width_pixels) {
        return;
    }
    draw_cloud(list, art, wake, &spray, wake->spray, water);
    draw_grit(list, wake, 0.6 * wake->spray, water, 0.007);
    draw_cloud(list, art, wake, &dust, wake->dust, ls_colour_mix(wake->ground, dry_earth, 0.65));
    draw_grit(list, wake, wake->dust, ls_colour_mix(wake->ground, LS_BLACK, 0.4), 0.018);
    draw_cloud(list, art, wake, &smoke, wake->smoke, LS_WHITE);
    draw_sparks(list, art, wake, 0);
    draw_sparks(list, art, wake, 1);
}

void ls_wake_expect(ls_art *art)
{
    for (int shape = 0; shape < CLOUD_SHAPES; shape++) {
        ls_art_expect(art, puffs[shape], LS_AS_SPRITE);
    }
    ls_art_expect(art, mist_image, LS_AS_SPRITE);
    ls_art_expect(art, glow_image, LS_AS_SPRITE);
}
