/* Stands sprites beside and over the road. */
#include "course/dresser.h"

#include "base/maths.h"
#include "base/random.h"

/* In segments. Top speed is 60 a second, so a warning comes over two seconds ahead. */
enum {
    GANTRY_AT = 16,
    FORK_SIGN_AT = 24,
    GANTRY_CLEARING = 40,
    CHEVRON_WARNING = 140,
    CHEVRON_SPACING = 14,
};

#define CHEVRON_OFFSET 620.0
#define CHEVRON_HALF_WIDTH 400.0
#define KERB_CLEARANCE 200.0 /* between the road's edge and anything solid */
#define OUT_OF_REACH 3000.0

static void add_prop(const ls_dresser *dresser, int segment, ls_prop prop)
{
    uint32_t *counter = &dresser->stage->segments[segment].first_prop;
    if (dresser->storing) {
        dresser->stage->props[--*counter] = prop;
    } else {
        ++*counter;
    }
}

/* Seeded by what the row says and not by where it is in the file, so that adding a flower bed
 * to a theme moves none of its trees, and its records still stand. */
static uint64_t seed_of(const ls_dresser *dresser, const ls_row *row)
{
    ls_hash seed = ls_hash_text(LS_HASH_START, row->what.name);
    seed = ls_hash_whole(seed, row->every);
    seed = ls_hash_number(seed, row->offset);
    return ls_hash_whole(seed, dresser->stage_index);
}

static void place_beside(const ls_dresser *dresser, ls_run run, int segment, ls_side side,
                         ls_random random)
{
    const ls_stage *stage = dresser->stage;
    const ls_row *row = run.row;
    const ls_kind *kind = &stage->theme->kinds[row->kind];
    segment += ls_round(ls_random_between(&random, -0.5, 0.5) * row->jitter * row->every);
    if (segment < 0 || segment >= stage->segment_count ||
        ls_random_between(&random, 0, 1) >= row->chance) {
        return;
    }
    const ls_segment *here = &stage->segments[segment];
    const bool roofed = row->passage == LS_ALL_ALONG && ls_tunnel_at(stage, segment) != NULL;
    if (!run.by_course && (here->claimed[side] || roofed)) {
        return;
    }

    const double size = row->size * (1 + row->vary * ls_random_between(&random, -1, 1));
    const double solid = kind->solid * size;
    double offset = row->offset + ls_random_between(&random, 0, row->spread);
    if (solid > 0) {
        offset = ls_max(offset, KERB_CLEARANCE + solid / 2);
    }
    const bool flipped = ls_random_below(&random, 2) == 1;
    const bool by_side = kind->mirror == LS_MIRROR_SIDE && side == LS_RIGHT;
    ls_prop prop = {
        .offset = (float)offset,
        .size = (float)size,
        .solid = offset - solid / 2 < OUT_OF_REACH ? (float)solid : 0,
        .kind = (uint8_t)row->kind,
        .anchor = side == LS_LEFT ? LS_AT_LEFT_EDGE : LS_AT_RIGHT_EDGE,
        .mirrored = by_side || (kind->mirror == LS_MIRROR_RANDOM && flipped),
    };
    add_prop(dresser, segment, prop);

    /* Each branch of a fork has two sides, as soon as there is room between them. */
    if (offset > 0 && here->spread - here->half_width > offset + KERB_CLEARANCE) {
        prop.anchor = side == LS_LEFT ? LS_AT_INNER_LEFT_EDGE : LS_AT_INNER_RIGHT_EDGE;
        add_prop(dresser, segment, prop);
    }
}

static void place_over(const ls_dresser *dresser, ls_run run, int segment, ls_random random)
{
    const ls_stage *stage = dresser->stage;
    const ls_kind *kind = &stage->theme->kinds[run.row->kind];
    const bool *claimed = stage->segments[segment].claimed;
    const bool hides_gantry = segment < GANTRY_CLEARING || segment >= stage->written_segments;
    if (!run.by_course && (hides_gantry || claimed[LS_LEFT] || claimed[LS_RIGHT])) {
        return;
    }
    if (ls_random_between(&random, 0, 1) < run.row->chance) {
        const bool flipped = kind->mirror == LS_MIRROR_RANDOM && ls_random_below(&random, 2) == 1;
        add_prop(dresser, segment,
                 (ls_prop){0, (float)run.row->size, (float)(kind->solid * run.row->size),
                           (uint8_t)run.row->kind, LS_OVER_ROAD, flipped});
    }
}

void ls_place_run(const ls_dresser *dresser, ls_run run)
{
    const uint64_t seed = seed_of(dresser, run.row);
    const int every = ls_run_spacing(run);
    const bool overhead = dresser->stage->theme->kinds[run.row->kind].overhead;
    for (int segment = run.from; segment < run.to; segment += every) {
        const ls_hash place = ls_hash_whole(seed, segment);
        if (overhead) {
            place_over(dresser, run, segment, (ls_random){place});
            continue;
        }
        for (ls_side side = LS_LEFT; side <= LS_RIGHT; side++) {
            if (ls_row_has_side(run.row, side)) {
                place_beside(dresser, run, segment, side, (ls_random){ls_hash_whole(place, side)});
            }
        }
    }
}

static void place_gantry(const ls_dresser *dresser, const char *name, int segment)
{
    const int kind = ls_theme_find_kind(dresser->stage->theme, name);
    if (kind >= 0 && segment < dresser->stage->segment_count) {
        add_prop(dresser, segment,
                 (ls_prop){.size = 1, .kind = (uint8_t)kind, .anchor = LS_OVER_ROAD});
    }
}

/* A sign moves in from a tunnel's side or a cliff, which would cut through it. */
static double room_for_sign(const ls_stage *stage, int segment, ls_side side)
{
    double offset = CHEVRON_OFFSET;
    const ls_wall_slot *slots = stage->segments[segment].walls[side];
    for (int slot = 0; slot < LS_WALLS_A_SIDE && slots[slot].wall != 0; slot++) {
        const ls_wall *wall = &stage->theme->walls[slots[slot].wall - 1];
        if (wall->tunnel || wall->rough > 0) {
            const double foot =
                wall->tunnel ? wall->points[0].x - LS_ROAD_HALF_WIDTH : wall->offset;
            offset = ls_min(offset, foot - CHEVRON_HALF_WIDTH);
        }
    }
    return offset;
}

/* Walks backward, so that it knows how far ahead the next hard bend that turns this way is. */
static void place_chevrons(const ls_dresser *dresser, int kind, double turn)
{
    const ls_stage *stage = dresser->stage;
    const bool wraps = ls_stage_is_circuit(stage, dresser->stage_index);
    ls_prop chevron = {.size = 1,
                       .kind = (uint8_t)kind,
                       .anchor = turn > 0 ? LS_AT_LEFT_EDGE : LS_AT_RIGHT_EDGE,
                       .mirrored = turn < 0};
    int to_bend = CHEVRON_WARNING;
    const int last = stage->written_segments - 1 + (wraps ? CHEVRON_WARNING : 0);
    for (int segment = last; segment >= 0; segment--) {
        const double bend = stage->segments[segment % stage->segment_count].bend;
        to_bend = bend * turn >= LS_HARD_BEND ? 0 : to_bend + 1;
        /* Inside a bend that turns the other way, one early sign is warning enough. */
        const bool misleads =
            bend * turn <= -LS_HARD_BEND && to_bend < CHEVRON_WARNING - CHEVRON_SPACING;
        if (to_bend < CHEVRON_WARNING && !misleads && segment % CHEVRON_SPACING == 0 &&
            segment < stage->written_segments) {
            chevron.offset = (float)room_for_sign(stage, segment, turn > 0 ? LS_LEFT : LS_RIGHT);
            add_prop(dresser, segment, chevron);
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
    for (int segment = 0; segment < stage->written_segments; segment++) {
        const ls_wall *tunnel = ls_tunnel_at(stage, segment);
        if (tunnel != NULL && (segment == 0 || ls_tunnel_at(stage, segment - 1) == NULL)) {
            place_gantry(dresser, tunnel->portal.name, segment);
        }
    }
    const int chevron = ls_theme_find_kind(stage->theme, "chevron");
    if (chevron >= 0) {
        place_chevrons(dresser, chevron, -1);
        place_chevrons(dresser, chevron, 1);
    }
}
