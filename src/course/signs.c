/* What the game itself stands along a road: gantries, portals, chevrons and warning signs. */
#include "course/dresser.h"

#include "base/maths.h"
#include "course/hazards.h"

/* In segments. */
enum {
    GANTRY_AT = 16,
    FORK_SIGN_AT = 24,
    CHEVRON_SPACING = 14,
    HAIRPIN_CHEVRON_SPACING = 4,
    SIGN_SPACING = 12, /* between the signs of hazards that start together */
    FIRST_SIGN_AT = 22,
};

#define SIGN_OFFSET 620.0
#define SIGN_HALF_WIDTH 400.0

static bool find_in_theme(const ls_stage *stage, int theme, const char *name, ls_prop *prop)
{
    const int kind = ls_theme_find_kind(stage->themes[theme], name);
    prop->theme = (uint8_t)theme;
    prop->kind = (uint8_t)kind;
    return kind >= 0;
}

static void place_overhead(const ls_dresser *dresser, int theme, const char *name, int segment)
{
    ls_prop prop = {.size = 1, .anchor = LS_OVER_ROAD};
    if (segment < dresser->stage->segment_count &&
        find_in_theme(dresser->stage, theme, name, &prop)) {
        ls_add_prop(dresser, segment, prop);
    }
}

static void place_gantry(const ls_dresser *dresser, const char *name, int segment)
{
    place_overhead(dresser, ls_look_at(dresser->stage, segment)->theme, name, segment);
}

/* A sign moves in from a tunnel's side or a cliff, which would cut through it. */
static void place_sign(const ls_dresser *dresser, int segment, ls_side side, ls_prop sign)
{
    const ls_stage *stage = dresser->stage;
    double offset = ls_min(SIGN_OFFSET, ls_ledge_at(&stage->segments[segment], side));
    const ls_wall_slot *slots = stage->segments[segment].walls[side];
    for (int slot = 0; slot < LS_WALLS_A_SIDE && slots[slot].wall != 0; slot++) {
        const ls_wall *wall = ls_wall_of(stage, slots[slot]);
        if (wall->tunnel || wall->rough > 0) {
            const double foot =
                wall->tunnel ? wall->points[0].x - LS_ROAD_HALF_WIDTH : wall->offset;
            offset = ls_min(offset, foot - SIGN_HALF_WIDTH);
        }
    }
    sign.offset = (float)offset;
    sign.size = 1;
    sign.anchor = side == LS_LEFT ? LS_AT_LEFT_EDGE : LS_AT_RIGHT_EDGE;
    ls_add_prop(dresser, segment, sign);
}

/* Walks backward, so that it knows how far ahead the next hard bend that turns this way is. */
static void place_chevrons(const ls_dresser *dresser, double turn)
{
    const ls_stage *stage = dresser->stage;
    const bool wraps = ls_stage_is_circuit(stage, dresser->stage_index);
    int to_bend = LS_SIGN_WARNING;
    const int last = stage->written_segments - 1 + (wraps ? LS_SIGN_WARNING : 0);
    for (int segment = last; segment >= 0; segment--) {
        const ls_segment *here = &stage->segments[segment % stage->segment_count];
        to_bend = here->bend * turn >= LS_HARD_BEND ? 0 : to_bend + 1;
        /* Inside a bend that turns the other way, one early sign is warning enough. */
        const bool misleads = here->bend * turn <= -LS_HARD_BEND &&
                              (here->traits.hairpin || to_bend < LS_SIGN_WARNING - CHEVRON_SPACING);
        const int spacing =
            here->traits.hairpin && to_bend == 0 ? HAIRPIN_CHEVRON_SPACING : CHEVRON_SPACING;
        ls_prop chevron = {.mirrored = turn < 0};
        if (to_bend < LS_SIGN_WARNING && !misleads && segment % spacing == 0 &&
            segment < stage->written_segments &&
            find_in_theme(stage, ls_look_at(stage, segment)->theme, "chevron", &chevron)) {
            place_sign(dresser, segment, turn > 0 ? LS_LEFT : LS_RIGHT, chevron);
        }
    }
}

static void sign_hazards(const ls_dresser *dresser, int segment)
{
    const ls_stage *stage = dresser->stage;
    const bool wraps = ls_stage_is_circuit(stage, dresser->stage_index);
    ls_hazard hazards[LS_MAX_HAZARDS];
    const int count = ls_hazards_at(stage, segment, hazards);
    for (int index = 0; index < count; index++) {
        int at = segment - LS_SIGN_WARNING - index * SIGN_SPACING - CHEVRON_SPACING / 2;
        at = wraps && at < 0 ? ls_most(at + stage->segment_count, 0)
                             : ls_most(at, FIRST_SIGN_AT + index * SIGN_SPACING);
        /* Nobody reads a sign in a hairpin, and it would stand among the chevrons. */
        while (at < segment - SIGN_SPACING && stage->segments[at].traits.hairpin) {
            at += SIGN_SPACING;
        }
        ls_prop sign = {.mirrored = hazards[index].mirrored};
        if (segment > 0 && (wraps || at < segment) && at < stage->segment_count &&
            ls_find_sprite(dresser, at, hazards[index].sign, &sign)) {
            place_sign(dresser, at, LS_LEFT, sign);
            place_sign(dresser, at, LS_RIGHT, sign);
        }
    }
}

void ls_place_signs(const ls_dresser *dresser)
{
    const ls_stage *stage = dresser->stage;
    place_gantry(dresser, dresser->stage_index == 0 ? "start" : "checkpoint", GANTRY_AT);
    if (stage->exit_count == 0) {
        place_gantry(dresser, "goal", stage->goal_segment);
    } else if (stage->exit_count == 2) {
        place_gantry(dresser, "fork", stage->written_segments + FORK_SIGN_AT);
    }
    for (int index = 0; index < stage->checkpoint_count; index++) {
        place_gantry(dresser, "checkpoint", stage->checkpoints[index].segment);
    }
    for (int segment = 0; segment < stage->written_segments; segment++) {
        const ls_wall_slot *tunnel = ls_tunnel_at(stage, segment);
        if (tunnel != NULL && (segment == 0 || ls_tunnel_at(stage, segment - 1) == NULL)) {
            place_overhead(dresser, tunnel->theme, ls_wall_of(stage, *tunnel)->portal.name,
                           segment);
        }
        if (dresser->structures != LS_NO_THEME) {
            sign_hazards(dresser, segment);
        }
    }
    place_chevrons(dresser, -1);
    place_chevrons(dresser, 1);
}
