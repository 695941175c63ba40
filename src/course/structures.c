/* Builds what a piece's traits call for: tunnels, galleries, bridges, cliffs and rails. Each part
 * is the theme's own, if it has one of that name, or else comes from the structures' theme. */
#include "course/dresser.h"

#include "base/maths.h"

/* From the road's edge. */
#define UNDER_MOUNTAIN 5200.0
#define BEHIND_CLIFF 2600.0
#define BEHIND_RAIL 1100.0

/* A pylon is drawn for cables this far from the middle of the road, and they hang this far outside
 * its edge. */
#define PYLON_HALF_WIDTH 2600.0
#define CABLE_OFFSET 520.0

static bool is_high_side(const ls_segment *segment, ls_side side)
{
    return (segment->bank + segment[1].bank) * ls_outward(side) < 0;
}

static bool is_outside_hairpin(const ls_segment *segment, ls_side side)
{
    return segment->traits.hairpin && segment->bend * ls_outward(side) < 0;
}

double ls_room_taken(const ls_segment *segment, ls_side side)
{
    const ls_traits *traits = &segment->traits;
    if (traits->structure == LS_TUNNEL ||
        (traits->structure == LS_GALLERY && traits->cliff[side])) {
        return UNDER_MOUNTAIN;
    }
    if (traits->cliff[side] || traits->structure != LS_OPEN_ROAD) {
        return BEHIND_CLIFF;
    }
    const bool fenced =
        traits->drop[side] || is_high_side(segment, side) || is_outside_hairpin(segment, side);
    return fenced ? BEHIND_RAIL : 0;
}

bool ls_find_sprite(const ls_dresser *dresser, int segment, const char *name, ls_prop *prop)
{
    const int themes[] = {ls_look_at(dresser->stage, segment)->theme, dresser->structures};
    for (int index = 0; index < LS_COUNT(themes) && themes[index] != LS_NO_THEME; index++) {
        const int kind = ls_theme_find_kind(dresser->stage->themes[themes[index]], name);
        if (kind >= 0) {
            prop->theme = (uint8_t)themes[index];
            prop->kind = (uint8_t)kind;
            return true;
        }
    }
    return false;
}

static void add_wall(const ls_dresser *dresser, int segment, ls_side side, const char *name)
{
    const ls_stage *stage = dresser->stage;
    const int themes[] = {ls_look_at(stage, segment)->theme, dresser->structures};
    for (int index = 0; index < LS_COUNT(themes); index++) {
        const int wall = ls_theme_find_wall(stage->themes[themes[index]], name);
        if (wall >= 0) {
            ls_add_wall(stage, stage->segments[segment].walls[side], themes[index], wall);
            return;
        }
    }
}

/* NULL if that side is left open. */
static const char *wall_for(const ls_segment *segment, ls_side side)
{
    const ls_traits *traits = &segment->traits;
    switch (traits->structure) {
    case LS_TUNNEL:
        return "tunnel";
    case LS_GALLERY:
        return traits->cliff[side] ? "gallery-back" : "gallery-pillars";
    case LS_BRIDGE:
        return "bridge-side";
    default:
        break;
    }
    if (is_high_side(segment, side)) {
        return "bend-wall";
    }
    if (traits->cliff[side] || (traits->drop[side] && traits->unfenced)) {
        return NULL;
    }
    if (is_outside_hairpin(segment, side)) {
        return "bend-wall";
    }
    return traits->drop[side] ? "ledge-rail" : NULL;
}

void ls_build_structures(const ls_dresser *dresser)
{
    const ls_stage *stage = dresser->stage;
    for (int index = 0; dresser->structures != LS_NO_THEME && index < stage->segment_count;
         index++) {
        const ls_segment *segment = &stage->segments[index];
        for (ls_side side = LS_LEFT; side <= LS_RIGHT; side++) {
            const char *wall = wall_for(segment, side);
            if (wall != NULL) {
                add_wall(dresser, index, side, wall);
            }
            if (segment->traits.structure == LS_BRIDGE) {
                add_wall(dresser, index, side, "bridge-cable");
            } else if (segment->traits.structure == LS_OPEN_ROAD && segment->traits.cliff[side]) {
                add_wall(dresser, index, side, "rock-face");
            }
        }
    }
}

/* A pylon stands wherever a cable reaches its full height. */
void ls_place_pylons(const ls_dresser *dresser)
{
    const ls_stage *stage = dresser->stage;
    for (int index = 0; index < stage->written_segments; index++) {
        const ls_segment *segment = &stage->segments[index];
        const ls_wall_slot slot = segment->walls[LS_LEFT][0];
        const double half_width = segment->spread + segment->half_width;
        ls_prop pylon = {.anchor = LS_OVER_ROAD};
        if (segment->traits.structure == LS_BRIDGE && slot.rise == LS_FULL_RISE &&
            index % ls_wall_of(stage, slot)->span == 0 &&
            ls_find_sprite(dresser, index, "pylon", &pylon)) {
            pylon.size = (float)((half_width + CABLE_OFFSET) / PYLON_HALF_WIDTH /
                                 ls_max(1, half_width / LS_ROAD_HALF_WIDTH));
            ls_add_prop(dresser, index, pylon);
        }
    }
}
