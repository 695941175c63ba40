/* Shading is done on display values, as a poster painter mixes them, not in linear light. */
#include "light.h"

static const vector white = {1, 1, 1};
static const vector zenith = {0.36F, 0.55F, 0.92F};
static const vector haze = {1, 0.96F, 0.9F};
static const vector far_land = {0.03F, 0.04F, 0.08F};
static const vector near_road = {0.3F, 0.29F, 0.33F};

/* The skyline lies a little low, so that upright panels seen from above still catch it. */
static const float skyline = -0.06F;

static vector surroundings(vector direction)
{
    const float hills = 0.02F * sinf(5 * direction.x + 1);
    const float height = direction.y - skyline - hills;
    const float cloud_top = 0.36F + 0.1F * sinf(4 * direction.x + 2.4F);
    const float clear =
        0.4F * ease(-0.1F, 0.4F, height) + 0.45F * ease(-0.03F, 0.03F, height - cloud_top);
    const vector sky = blend(haze, zenith, clear);
    const vector land = blend(far_land, near_road, ease(0, -0.7F, height));
    return blend(land, sky, ease(-0.025F, 0.025F, height));
}

/* The sun, and two long clouds over the road that draw streaks along every shoulder. */
static float highlights(vector direction, float sun)
{
    const float to_sun = dot(direction, SUN_DIRECTION);
    const float disc = 0.62F * ease(0.965F, 0.99F, to_sun) + 0.14F * ease(0.7F, 1, to_sun);
    const float left = ease(-0.3F, -0.34F, direction.x) * ease(-0.8F, -0.4F, direction.x);
    const float right = ease(0.46F, 0.5F, direction.x) * ease(0.8F, 0.52F, direction.x);
    return disc * sun + (0.42F * left + 0.22F * right) * ease(0.3F, 0.5F, direction.y);
}

/* A flat window would flash white all over, so it gets an illustrator's slanting bars instead. */
static float window_streaks(vector position)
{
    const float across = fmodf(position.x - 0.8F * position.y + 1000, 170);
    const float wide = ease(20, 22, across) * ease(62, 30, across);
    const float narrow = ease(9, 10.5F, across) * ease(16, 14.5F, across);
    return 0.13F * (wide + narrow);
}

static float daylight(const surface *spot, vector normal)
{
    /* Skin, hair and cloth let light through, so their shadows are gentle. */
    const float softness = saturate(1.6F * spot->material.sheen);
    const float bounced = 0.1F * saturate(-normal.z);
    const float ambient =
        (0.58F + 0.08F * normal.y + bounced) * mix(0.15F + softness, 1, spot->sky);
    const float direct = ease(-0.25F, 0.95F, dot(normal, SUN_DIRECTION));
    return ambient + 0.36F * direct * mix(softness, 1, spot->sun);
}

/* A colour deepens and cools in shadow, instead of turning grey. */
static vector shadow_tint(vector colour, float lit)
{
    const vector hue = scale(colour, 1 / most(most(colour.x, colour.y), most(colour.z, 0.01F)));
    const vector deep = multiply(blend(white, hue, 0.55F), (vector){1, 1.02F, 1.2F});
    return scale(blend(deep, white, ease(0.3F, 1, lit)), lit);
}

shade light_surface(const surface *spot, vector normal, vector to_eye)
{
    const material *finish = &spot->material;
    const float facing = saturate(dot(normal, to_eye));
    const vector bounce = subtract(scale(normal, 2 * facing), to_eye);
    const float open = ease(0.25F, 0.9F, spot->sky);
    const vector mirrored = scale(surroundings(bounce), mix(0.2F, 1, open));
    const float glass = ease(1, 1.2F, finish->gloss);
    const float shine = highlights(bounce, spot->sun) * open * most(finish->gloss, finish->metal);
    const float glint =
        glass > 0 ? mix(shine, 0.15F * shine + window_streaks(spot->position), glass) : shine;
    const float grazing = (1 - facing) * (1 - facing) * (1 - facing);

    /* Paint keeps its hue in the sky's reflection; glass and trim show the sky's own. */
    const float on_paint = 0.02F + 0.4F * grazing * grazing + 0.19F * ease(0.55F, 1, mirrored.x);
    const float coat = finish->gloss * mix(0.2F + 0.25F * grazing, on_paint, finish->paint);
    const float flake = mix(1, 0.83F + 0.29F * mirrored.x, finish->paint);
    const float lit = mix(daylight(spot, normal) * flake, 1, finish->glow) * (1 - 0.4F * coat);
    const vector polished = advance(scale(mirrored, 0.5F), white, 0.62F * lit);
    const vector tint = blend(shadow_tint(finish->colour, lit), polished, finish->metal);
    const vector body = multiply(finish->colour, tint);

    const float halfway = dot(normal, unit(add(SUN_DIRECTION, to_eye)));
    const float sheen = finish->sheen * ease(0.78F, 1.02F, halfway) * spot->sun;
    vector colour = scale(body, (1 - finish->paint) * finish->opacity);
    colour = advance(colour, mirrored, coat);
    colour = advance(colour, haze, glint);
    colour = advance(colour, blend(finish->colour, haze, 0.3F), sheen * 0.7F);
    const float brake = finish->brake * (finish->colour.x + 4 * finish->colour.y);
    const float alpha = saturate(finish->opacity + coat + glint);
    return (shade){colour, saturate(body.x) * finish->paint, brake, alpha};
}
