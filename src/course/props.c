/* Stands sprites beside and over the road. */
#include "course/dresser.h"

#include "base/maths.h"
#include "base/random.h"

enum { GANTRY_CLEARING = 40 }; /* segments */

#define KERB_CLEARANCE 200.0 /* between the road's edge and anything solid */
#define OUT_OF_REACH 3000.0
#define CLIFF_FOOT 1200.0
#define FOOTING 0.5 /* the share of a sprite's width that needs ground under it */

void ls_add_prop(const ls_dresser *dresser, int segment, ls_prop prop)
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

/* Trees and bushes can grow on a cliff, where nothing broader has room. */
static bool is_in_the_way(const ls_segment *segment, ls_side side, double offset, double footing,
                          const ls_kind *kind)
{
    const bool on_cliff = segment->traits.cliff[side] && segment->traits.structure == LS_OPEN_ROAD;
    if (on_cliff && kind->solid < LS_BROADEST_TRUNK && offset > CLIFF_FOOT) {
        return kind->bob > 0 || kind->glows; /* boats, and the glitter round them */
    }
    const double taken = ls_room_taken(segment, side);
    return taken > 0 && offset - footing < taken;
}

static void place_beside(const ls_dresser *dresser, ls_run run, int segment, ls_side side,
                         ls_random random)
{
    const ls_stage *stage = dresser->stage;
    const ls_row *row = run.row;
    const ls_kind *kind = &stage->themes[run.theme]->kinds[row->kind];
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
    const double footing = kind->width * size / 2 * FOOTING;
    const bool over_the_brink = offset + footing > ls_ledge_at(here, side);
    if (over_the_brink || (!run.by_course && is_in_the_way(here, side, offset, footing, kind))) {
        return;
    }
    const bool flipped = ls_random_below(&random, 2) == 1;
    const bool by_side = kind->mirror == LS_MIRROR_SIDE && side == LS_RIGHT;
    ls_prop prop = {
        .offset = (float)offset,
        .size = (float)size,
        .solid = offset - solid / 2 < OUT_OF_REACH ? (float)solid : 0,
        .theme = (uint8_t)run.theme,
        .kind = (uint8_t)row->kind,
        .anchor = side == LS_LEFT ? LS_AT_LEFT_EDGE : LS_AT_RIGHT_EDGE,
        .mirrored = by_side || (kind->mirror == LS_MIRROR_RANDOM && flipped),
    };
    ls_add_prop(dresser, segment, prop);

    /* Each branch of a fork has two sides, as soon as there is room between them. */
    if (offset > 0 && here->spread - here->half_width > offset + KERB_CLEARANCE) {
        prop.anchor = side == LS_LEFT ? LS_AT_INNER_LEFT_EDGE : LS_AT_INNER_RIGHT_EDGE;
        ls_add_prop(dresser, segment, prop);
    }
}

static void place_over(const ls_dresser *dresser, ls_run run, int segment, ls_random random)
{
    const ls_stage *stage = dresser->stage;
    const ls_kind *kind = &stage->themes[run.theme]->kinds[run.row->kind];
    const ls_segment *here = &stage->segments[segment];
    const bool claimed = here->claimed[LS_LEFT] || here->claimed[LS_RIGHT] ||
                         ls_room_taken(here, LS_LEFT) + ls_room_taken(here, LS_RIGHT) > 0;
    const bool hides_gantry = segment < GANTRY_CLEARING || segment >= stage->written_segments;
    if (!run.by_course && (hides_gantry || claimed)) {
        return;
    }
    if (ls_random_between(&random, 0, 1) < run.row->chance) {
        const bool flipped = kind->mirror == LS_MIRROR_RANDOM && ls_random_below(&random, 2) == 1;
        ls_add_prop(dresser, segment,
                    (ls_prop){0, (float)run.row->size, (float)(kind->solid * run.row->size),
                              (uint8_t)run.theme, (uint8_t)run.row->kind, LS_OVER_ROAD, flipped});
    }
}

void ls_place_run(const ls_dresser *dresser, ls_run run)
{
    const uint64_t seed = seed_of(dresser, run.row);
    const int every = ls_run_spacing(run);
    const bool overhead = dresser->stage->themes[run.theme]->kinds[run.row->kind].overhead;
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
