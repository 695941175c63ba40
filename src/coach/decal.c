#include "coach/decal.h"

#include <stdlib.h>

/* A surface turned further than this from a view is out of its sight. */
static const float least_facing = 0.05F;

/* How far four places lie outside a shape, and the way out of it. */
typedef struct distances {
    lanes outside;
    lanes out_x, out_y; /* of any length */
} distances;

/* X and y as seen from the view, and z along its axis. Its own inverse. */
static vectors as_seen(decal_view view, vectors values)
{
    if (view == VIEW_SIDE) {
        return (vectors){values.z, values.y, values.x};
    }
    return view == VIEW_TOP ? (vectors){values.x, values.z, values.y} : values;
}

static distances measure(const decal *detail, lanes x, lanes y)
{
    const int count = detail->point_count;
    const bool fills = !detail->open && count > 2;
    const int edges = fills ? count : ls_most(count - 1, 1);
    distances nearest = {spread(INFINITY)};
    whole_lanes inside = {0};
    for (int index = 0; index < edges; index++) {
        const vector from = detail->points[index];
        const vector to = detail->points[index + 1 < count ? index + 1 : 0];
        const vector edge = {to.x - from.x, to.y - from.y, 0};
        const lanes across = x - from.x;
        const lanes up = y - from.y;
        const lanes along = held((across * edge.x + up * edge.y) * (1 / (dot(edge, edge) + 1e-6F)));
        const lanes gap_x = across - along * edge.x;
        const lanes gap_y = up - along * edge.y;
        const lanes squared = gap_x * gap_x + gap_y * gap_y;
        const whole_lanes nearer = squared < nearest.outside;
        nearest =
            (distances){lesser(squared, nearest.outside), choose(nearer, gap_x, nearest.out_x),
                        choose(nearer, gap_y, nearest.out_y)};

        /* A place is inside if a ray to its right crosses an odd number of edges. */
        const whole_lanes below_end = y < to.y;
        inside ^= ((y < from.y) ^ below_end) & ~((across * edge.y < edge.x * up) ^ below_end);
    }
    lanes sign = fills ? choose(inside, spread(-1), spread(1)) : spread(1);
    lanes outside = sign * roots(nearest.outside) - detail->radius;
    if (detail->ring > 0) {
        sign = choose(outside < 0, -sign, sign);
        outside = magnitudes(outside) - detail->ring / 2;
    }
    return (distances){outside, sign * nearest.out_x, sign * nearest.out_y};
}

static void cut_hole(model *car, part *owner, const decal *detail)
{
    for (int first = 0; first < owner->vertex_count; first += LANE_COUNT) {
        vertex *points = &car->vertices[owner->first_vertex + first];
        const int count = ls_least(LANE_COUNT, owner->vertex_count - first);
        vectors rest = {{0}};
        for (int lane = 0; lane < count; lane++) {
            rest.x[lane] = fabsf(points[lane].position.x);
            rest.y[lane] = points[lane].position.y;
            rest.z[lane] = points[lane].position.z;
        }
        const vectors seen = as_seen(detail->view, rest);
        const lanes beyond = greater(detail->from - seen.z, seen.z - detail->to);
        const lanes solid = greater(measure(detail, seen.x, seen.y).outside, beyond);
        for (int lane = 0; lane < count; lane++) {
            points[lane].solid =
                owner->hollow ? least(points[lane].solid, solid[lane]) : solid[lane];
        }
    }
    owner->hollow = true;
}

static void find_bounds(decal *detail)
{
    /* The first lane holds the least of each coordinate, and the second the greatest. */
    vectors seen = {{INFINITY, -INFINITY}, {INFINITY, -INFINITY}, {detail->from, detail->to}};
    const float margin = detail->radius + detail->ring / 2 + detail->soft / 2 +
                         (detail->depth != 0 ? detail->bevel : 0);
    for (int index = 0; index < detail->point_count; index++) {
        const vector point = detail->points[index];
        seen.x = (lanes){least(seen.x[0], point.x - margin), most(seen.x[1], point.x + margin)};
        seen.y = (lanes){least(seen.y[0], point.y - margin), most(seen.y[1], point.y + margin)};
    }
    const vectors rest = as_seen(detail->view, seen);
    const float nearest_middle = most(rest.x[0], -rest.x[1]);
    detail->low = (lanes){nearest_middle, rest.y[0], rest.z[0]};
    detail->high = (lanes){most(rest.x[1], -rest.x[0]), rest.y[1], rest.z[1]};
}

bool ls_decal_add(model *car, const decal *detail)
{
    part *owner = &car->parts[car->part_count - 1];
    if (detail->cuts) {
        cut_hole(car, owner, detail);
        return true;
    }
    decal *more = realloc(car->decals, (size_t)(car->decal_count + 1) * sizeof *more);
    if (more == NULL) {
        return false;
    }
    car->decals = more;
    more[car->decal_count] = *detail;
    find_bounds(&more[car->decal_count++]);
    owner->decal_count++;
    return true;
}

static void blend_materials(materials *under, const materials *over, lanes shares)
{
    under->colour = blended(under->colour, over->colour, shares);
    under->paint = mixed(under->paint, over->paint, shares);
    under->gloss = mixed(under->gloss, over->gloss, shares);
    under->metal = mixed(under->metal, over->metal, shares);
    under->sheen = mixed(under->sheen, over->sheen, shares);
    under->glow = mixed(under->glow, over->glow, shares);
    under->brake = mixed(under->brake, over->brake, shares);
    under->opacity = mixed(under->opacity, over->opacity, shares);
}

/* 1 on a rib and 0 in the gap between two. Ribs too fine for the pixels fade to their mean. */
static lanes ribs(lanes across, float spacing, float pixel)
{
    if (spacing <= 0) {
        return spread(1);
    }
    const float mean = 0.57F;
    const float contrast = saturate((spacing / pixel - 2) / 4);
    const lanes sharp = eased(-0.7F, 0.3F, waves(across * (1 / spacing) + 0.25F));
    return mixed(spread(mean), sharp, spread(contrast));
}

/* A decal as four spots meet it. */
typedef struct meeting {
    const decal *detail;
    vectors seen;
    lanes side;          /* -1 where the decal is mirrored */
    whole_lanes reached; /* by the view */
    distances shape;
} meeting;

static void coat(const meeting *met, spots *here, float pixel)
{
    const decal *detail = met->detail;
    const lanes cover = held(0.5F - met->shape.outside * (1 / most(detail->soft, pixel)));
    materials over = spread_material(&detail->material);
    const lanes ribbed =
        ribs(met->seen.y, detail->slats, pixel) * ribs(met->seen.x, detail->bars, pixel);
    over.colour = scaled(over.colour, 0.3F + 0.7F * ribbed);
    blend_materials(&here->material, &over, only_where(met->reached, cover));
}

/* Tilts the normal on the slope round the shape. */
static void emboss(const meeting *met, spots *here)
{
    const decal *detail = met->detail;
    const lanes on_slope = met->shape.outside * (1 / detail->bevel);
    const whole_lanes sloping = met->reached & (on_slope > 0) & (on_slope < 1);
    if (lanes_where(sloping) == 0) {
        return;
    }
    vectors outward =
        as_seen(detail->view, units((vectors){met->shape.out_x, met->shape.out_y, spread(0)}));
    outward.x *= met->side;
    const lanes steepness = on_slope * (1 - on_slope) * (6 * detail->depth / detail->bevel);
    here->normal = units(advanced(here->normal, outward, only_where(sloping, -steepness)));
}

/* A recess is dark under its upper lip. */
static void shade_recess(const meeting *met, spots *here)
{
    const decal *detail = met->detail;
    const whole_lanes near_lip = met->reached & (met->shape.outside > -2 * detail->depth);
    if (lanes_where(near_lip) == 0) {
        return;
    }
    const lanes above = measure(detail, met->seen.x, met->seen.y + detail->depth).outside;
    const lanes shade = eased(-detail->depth, detail->depth / 2, above) *
                        eased(detail->bevel, 0, met->shape.outside);
    here->sun *= 1 - only_where(near_lip, shade);
    here->sky *= 1 - 0.45F * only_where(near_lip, shade);
}

static void apply(const decal *detail, vectors bare_normal, spots *here, float pixel)
{
    meeting met = {detail, .side = spread(1)};
    if (!detail->single) {
        met.side = choose(here->position.x < 0, spread(-1), spread(1));
    }
    const vectors mirror = {met.side, spread(1), spread(1)};
    const lanes facing = as_seen(detail->view, multiplied(bare_normal, mirror)).z;
    met.seen = as_seen(detail->view, multiplied(here->position, mirror));
    met.reached = (met.seen.z > detail->from) & (met.seen.z < detail->to) &
                  ((detail->view == VIEW_REAR ? -facing : facing) >= least_facing);
    if (lanes_where(met.reached) == 0) {
        return;
    }
    met.shape = measure(detail, met.seen.x, met.seen.y);
    const float slope = detail->depth != 0 ? detail->bevel : 0;

    /* On a surface seen nearly edge on, a pixel reaches further than an edge is smoothed. */
    const whole_lanes ragged =
        (here->facing < 0.5F) & (magnitudes(met.shape.outside) * here->facing < 0.5F * pixel);
    here->intricate |= met.reached & ragged;
    if (lanes_where(met.shape.outside < most(slope, most(detail->soft, pixel) / 2)) == 0) {
        return;
    }
    if (detail->coats) {
        coat(&met, here, pixel);
    }
    if (detail->depth != 0) {
        emboss(&met, here);
    }
    if (detail->depth > 0 && detail->view != VIEW_TOP) {
        shade_recess(&met, here);
    }
    /* A highlight on a slope of a few pixels would sparkle. */
    const float narrow_slope_pixels = 8;
    if (slope > 0 && slope < narrow_slope_pixels * pixel) {
        here->intricate |= met.reached & (met.shape.outside > 0) & (met.shape.outside < slope);
    }
}

static float least_lane(lanes values)
{
    return least(least(values[0], values[1]), least(values[2], values[3]));
}

int ls_decal_apply(const model *car, const part *owner, int livery, spots *here, float pixel)
{
    if (owner->decal_count == 0) {
        return 0;
    }
    const float reach = 3 * pixel;
    const vectors bare_normal = here->normal;
    const vectors folded = {magnitudes(here->position.x), here->position.y, here->position.z};
    const lanes low =
        (lanes){least_lane(folded.x), least_lane(folded.y), least_lane(folded.z)} - reach;
    const lanes high =
        reach - (lanes){least_lane(-folded.x), least_lane(-folded.y), least_lane(-folded.z)};
    int edges = 0;
    const decal *first = &car->decals[owner->first_decal];
    for (const decal *detail = first; detail < first + owner->decal_count; detail++) {
        const whole_lanes apart = (low > detail->high) | (high < detail->low);
        if (lanes_where(apart) == 0 && (detail->livery == 0 || detail->livery == livery)) {
            apply(detail, bare_normal, here, pixel);
            edges += detail->point_count;
        }
    }
    return edges;
}
