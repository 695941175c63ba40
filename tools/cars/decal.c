#include "decal.h"

/* A surface turned further than this from a view is out of its sight. */
static const float least_facing = 0.05F;

/* X and y as seen from the view, and z along its axis. Its own inverse. */
static vector as_seen(decal_view view, vector value)
{
    if (view == VIEW_SIDE) {
        return (vector){value.z, value.y, value.x};
    }
    return view == VIEW_TOP ? (vector){value.x, value.z, value.y} : value;
}

/* Negative inside the shape. */
static float distance_to(const decal *detail, float x, float y)
{
    const int count = detail->point_count;
    const int edges = detail->open && count > 1 ? count - 1 : count;
    float nearest = INFINITY;
    bool inside = false;
    for (int index = 0; index < edges; index++) {
        const vector from = detail->points[index];
        const vector to = detail->points[index + 1 < count ? index + 1 : 0];
        const vector edge = {to.x - from.x, to.y - from.y, 0};
        const vector offset = {x - from.x, y - from.y, 0};
        const float along = saturate(dot(offset, edge) / most(dot(edge, edge), 1e-6F));
        const vector gap = advance(offset, edge, -along);
        nearest = least(nearest, dot(gap, gap));
        if ((from.y > y) != (to.y > y) && offset.x < edge.x * offset.y / edge.y) {
            inside = !inside;
        }
    }
    const bool filled = inside && !detail->open && count > 2;
    const float distance = (filled ? -sqrtf(nearest) : sqrtf(nearest)) - detail->radius;
    return detail->ring > 0 ? fabsf(distance) - detail->ring / 2 : distance;
}

static void cut_hole(model *car, part *owner, const decal *detail)
{
    for (int index = 0; index < owner->vertex_count; index++) {
        vertex *point = &car->vertices[owner->first_vertex + index];
        const vector rest = point->position;
        const vector seen = as_seen(detail->view, (vector){fabsf(rest.x), rest.y, rest.z});
        const float beyond = most(detail->from - seen.z, seen.z - detail->to);
        const float distance = most(distance_to(detail, seen.x, seen.y), beyond);
        point->solid = owner->hollow ? least(point->solid, distance) : distance;
    }
    owner->hollow = true;
}

void decal_add(model *car, const decal *detail)
{
    part *owner = &car->parts[car->part_count - 1];
    if (detail->cuts) {
        cut_hole(car, owner, detail);
        return;
    }
    decal *added = &car->decals[car->decal_count++];
    owner->decal_count++;
    *added = *detail;
    added->low = (vector){INFINITY, INFINITY, detail->from};
    added->high = (vector){-INFINITY, -INFINITY, detail->to};
    const float margin = detail->radius + detail->ring + detail->soft + detail->bevel + 1;
    for (int index = 0; index < detail->point_count; index++) {
        const vector point = detail->points[index];
        added->low.x = least(added->low.x, point.x - margin);
        added->low.y = least(added->low.y, point.y - margin);
        added->high.x = most(added->high.x, point.x + margin);
        added->high.y = most(added->high.y, point.y + margin);
    }
}

static material blend_materials(const material *under, const material *over, float share)
{
    return (material){
        blend(under->colour, over->colour, share), mix(under->paint, over->paint, share),
        mix(under->gloss, over->gloss, share),     mix(under->metal, over->metal, share),
        mix(under->sheen, over->sheen, share),     mix(under->glow, over->glow, share),
        mix(under->brake, over->brake, share),     mix(under->opacity, over->opacity, share)};
}

/* 1 on a rib and 0 in the gap between two. */
static float rib(float place_across, float spacing)
{
    return spacing > 0 ? ease(-0.7F, 0.3F, cosf(FULL_TURN * place_across / spacing)) : 1;
}

/* Tilts the normal on the slope round the shape, and shades a recess under its upper lip.
 * `side` is -1 where the decal is mirrored. */
static void emboss(const decal *detail, vector seen, float distance, float side, surface *spot)
{
    const float on_slope = distance / detail->bevel;
    if (on_slope > 0 && on_slope < 1) {
        const float nudge = 0.05F;
        const vector rise = {distance_to(detail, seen.x + nudge, seen.y) - distance,
                             distance_to(detail, seen.x, seen.y + nudge) - distance, 0};
        vector outward = as_seen(detail->view, unit(rise));
        outward.x *= side;
        const float steepness = 6 * on_slope * (1 - on_slope) * detail->depth / detail->bevel;
        spot->normal = unit(advance(spot->normal, outward, -steepness));
    }
    if (detail->depth > 0 && on_slope < 1 && detail->view != VIEW_TOP) {
        const float above = distance_to(detail, seen.x, seen.y + detail->depth);
        const float shade = ease(-detail->depth, detail->depth / 2, above) * ease(1, 0, on_slope);
        spot->sun *= 1 - shade;
        spot->sky *= 1 - 0.45F * shade;
    }
}

static bool within(vector point, vector low, vector high)
{
    return point.x > low.x && point.x < high.x && point.y > low.y && point.y < high.y &&
           point.z > low.z && point.z < high.z;
}

void decal_apply(const model *car, const part *owner, surface *spot, float pixel)
{
    const vector bare_normal = spot->normal;
    for (int index = 0; index < owner->decal_count; index++) {
        const decal *detail = &car->decals[owner->first_decal + index];
        const bool flipped = spot->position.x < 0 && !detail->single;
        const vector seen =
            as_seen(detail->view, flipped ? reflect_x(spot->position) : spot->position);
        if (!within(seen, detail->low, detail->high)) {
            continue;
        }
        const vector normal = as_seen(detail->view, flipped ? reflect_x(bare_normal) : bare_normal);
        if ((detail->view == VIEW_REAR ? -normal.z : normal.z) < least_facing) {
            continue;
        }
        const float distance = distance_to(detail, seen.x, seen.y);
        const bool ribbed = distance < 0 && (detail->slats > 0 || detail->bars > 0);
        const float slope = detail->depth != 0 ? least(detail->bevel, 3) : 0;
        spot->intricate |= ribbed || (distance > -1.5F * pixel && distance < slope + 1.5F * pixel);
        const float cover = saturate(0.5F - distance / most(detail->soft, pixel));
        if (detail->coats && cover > 0) {
            material coat = detail->material;
            const float ribs = rib(seen.y, detail->slats) * rib(seen.x, detail->bars);
            coat.colour = scale(coat.colour, mix(0.3F, 1, ribs));

            spot->material = blend_materials(&spot->material, &coat, cover);
        }
        if (detail->depth != 0) {
            emboss(detail, seen, distance, flipped ? -1 : 1, spot);
        }
    }
}
