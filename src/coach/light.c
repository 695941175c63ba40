/* Shading is done on display values, as a poster painter mixes them, not in linear light. */
#include "coach/light.h"

static const vector white = {1, 1, 1};
static const vector zenith = {0.36F, 0.55F, 0.92F};
static const vector haze = {1, 0.96F, 0.9F};
static const vector far_land = {0.03F, 0.04F, 0.08F};
static const vector near_road = {0.3F, 0.29F, 0.33F};

/* The skyline lies a little low, so that upright panels seen from above still catch it. */
static const float skyline = -0.06F;

/* The ground's shadow is the body's outline with round corners, cast a little way, and fading. */
static const vector shadow_cast = {5, 0, 14};
static const float shadow_corner = 35;
static const float shadow_fade = 14;

static vectors between(vector from, vector to, lanes shares)
{
    return advanced(spread_vector(from), spread_vector(subtract(to, from)), shares);
}

static vectors surroundings(vectors direction)
{
    const lanes hills = 0.02F * waves(0.8F * direction.x + 0.16F);
    const lanes height = direction.y - skyline - hills;
    const lanes cloud_top = 0.36F + 0.1F * waves(0.64F * direction.x + 0.38F);
    const lanes clear =
        0.4F * eased(-0.1F, 0.4F, height) + 0.45F * eased(-0.03F, 0.03F, height - cloud_top);
    const vectors sky = between(haze, zenith, clear);
    const vectors land = between(far_land, near_road, eased(0, -0.7F, height));
    return blended(land, sky, eased(-0.025F, 0.025F, height));
}

/* The sun, and two long clouds over the road that draw streaks along every shoulder. */
static lanes highlights(vectors direction, lanes sun)
{
    const lanes to_sun = dots(direction, spread_vector(SUN_DIRECTION));
    if (lanes_where((to_sun > 0.7F) | (direction.y > 0.3F)) == 0) {
        return spread(0);
    }
    const lanes disc = 0.62F * eased(0.965F, 0.99F, to_sun) + 0.14F * eased(0.7F, 1, to_sun);
    const lanes left = eased(-0.3F, -0.34F, direction.x) * eased(-0.8F, -0.4F, direction.x);
    const lanes right = eased(0.46F, 0.5F, direction.x) * eased(0.8F, 0.52F, direction.x);
    return disc * sun + (0.42F * left + 0.22F * right) * eased(0.3F, 0.5F, direction.y);
}

/* A flat window would flash white all over, so it gets an illustrator's slanting bars instead. */
static lanes window_streaks(vectors position)
{
    const float spacing = 170;
    const lanes slanted = position.x - 0.8F * position.y + 65;
    const lanes across = spacing * (past_whole(slanted * (1 / spacing)) + 0.5F);
    const lanes wide = eased(20, 22, across) * eased(62, 30, across);
    const lanes narrow = eased(9, 10.5F, across) * eased(16, 14.5F, across);
    return 0.13F * (wide + narrow);
}

static lanes glints(const spots *here, vectors bounce, lanes open)
{
    const materials *finish = &here->material;
    const lanes shine =
        highlights(bounce, here->sun) * open * greater(finish->gloss, finish->metal);
    if (lanes_where(finish->gloss > 1) == 0) {
        return shine;
    }
    const lanes glass = eased(1, 1.2F, finish->gloss);
    return mixed(shine, 0.15F * shine + window_streaks(here->position), glass);
}

/* A broad, soft highlight. */
static lanes sheens(const spots *here, vectors normal, vectors to_eye)
{
    if (lanes_where(here->material.sheen > 0) == 0) {
        return spread(0);
    }
    const vectors halfway = units(advanced(spread_vector(SUN_DIRECTION), to_eye, spread(1)));
    return here->material.sheen * eased(0.78F, 1.02F, dots(normal, halfway)) * here->sun;
}

static lanes daylight(const spots *here, vectors normal)
{
    /* Skin, hair and cloth let light through, so their shadows are gentle. */
    const lanes softness = held(1.6F * here->material.sheen);
    const lanes bounced = 0.1F * held(-normal.z);
    const lanes ambient =
        (0.58F + 0.08F * normal.y + bounced) * mixed(0.15F + softness, spread(1), here->sky);
    const lanes direct = eased(-0.25F, 0.95F, dots(normal, spread_vector(SUN_DIRECTION)));
    return ambient + 0.36F * direct * mixed(softness, spread(1), here->sun);
}

/* A colour deepens and cools in shadow, instead of turning grey. */
static vectors shadow_tint(vectors colour, lanes lit)
{
    const vector cool = {1, 1.02F, 1.2F};
    const lanes brightest = greater(greater(colour.x, colour.y), greater(colour.z, spread(0.01F)));
    const vectors hue = blended(spread_vector(white), scaled(colour, 1 / brightest), spread(0.55F));
    const vectors deep = multiplied(hue, spread_vector(cool));
    return scaled(blended(deep, spread_vector(white), eased(0.3F, 1, lit)), lit);
}

shades ls_light_spots(const spots *here, const vectors *normal, const vectors *to_eye)
{
    const materials *finish = &here->material;
    const lanes one = spread(1);
    const lanes facing = held(dots(*normal, *to_eye));
    const vectors bounce = advanced(scaled(*to_eye, -one), *normal, 2 * facing);
    const lanes open = eased(0.25F, 0.9F, here->sky);
    const vectors mirrored = scaled(surroundings(bounce), 0.2F + 0.8F * open);
    const lanes glint = glints(here, bounce, open);
    const lanes grazing = (1 - facing) * (1 - facing) * (1 - facing);

    /* Paint keeps its hue in the sky's reflection; glass and trim show the sky's own. */
    const lanes on_paint = 0.02F + 0.4F * grazing * grazing + 0.19F * eased(0.55F, 1, mirrored.x);
    const lanes coat = finish->gloss * mixed(0.2F + 0.25F * grazing, on_paint, finish->paint);
    const lanes flake = mixed(one, 0.83F + 0.29F * mirrored.x, finish->paint);
    const lanes lit = mixed(daylight(here, *normal) * flake, one, finish->glow) * (1 - 0.4F * coat);
    const vectors polished =
        advanced(scaled(mirrored, spread(0.5F)), spread_vector(white), 0.62F * lit);
    const vectors tint = blended(shadow_tint(finish->colour, lit), polished, finish->metal);
    const vectors body = multiplied(finish->colour, tint);

    const vectors pale = blended(finish->colour, spread_vector(haze), spread(0.3F));
    vectors colour = scaled(body, (1 - finish->paint) * finish->opacity);
    colour = advanced(colour, mirrored, coat);
    colour = advanced(colour, spread_vector(haze), glint);
    colour = advanced(colour, pale, 0.7F * sheens(here, *normal, *to_eye));
    const lanes brake = finish->brake * (finish->colour.x + 4 * finish->colour.y);
    const lanes alpha = held(finish->opacity + coat + glint);
    return (shades){colour, held(body.x) * finish->paint, brake, alpha};
}

static lanes lengths(lanes across, lanes along)
{
    return roots(across * across + along * along);
}

static lanes tyre_shadow(vector tyre, lanes x, lanes z)
{
    return eased(27, 10, lengths(magnitudes(x) - tyre.x, (z - tyre.z) * 0.6F));
}

lanes ls_light_ground(const model *car, lanes x, lanes z)
{
    const lanes across = magnitudes(x - shadow_cast.x) - (car->width / 2 - shadow_corner);
    const lanes along =
        magnitudes(z - shadow_cast.z - car->length / 2) - (car->length / 2 - shadow_corner);
    const lanes outside =
        lengths(greater(across, spread(0)), greater(along, spread(0))) - shadow_corner;
    const lanes body =
        0.42F * eased(shadow_fade, -2, outside) + 0.3F * eased(4, -shadow_corner, outside);
    const lanes tyres =
        greater(tyre_shadow(car->marks[LS_MARK_TYRE], x, z), tyre_shadow(car->front_tyre, x, z));
    return mixed(body, spread(1), 0.75F * tyres);
}

vector ls_light_shadow_edge(const model *car, float turns)
{
    const vector outward = {cosine_of(turns), 0, sine_of(turns)};
    const vector corner = {copysignf(car->width / 2 - shadow_corner, outward.x), 0,
                           car->length / 2 + copysignf(car->length / 2 - shadow_corner, outward.z)};
    return advance(add(corner, shadow_cast), outward, shadow_corner + shadow_fade);
}
