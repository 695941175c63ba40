/* Marks the segments along which each wall runs. */
#include "course/dresser.h"

#include "base/maths.h"

static bool is_same_wall(ls_wall_slot first, ls_wall_slot second)
{
    return first.wall == second.wall && first.theme == second.theme;
}

/* Slots are painted in order, so the wall farthest from the road comes first. */
void ls_add_wall(const ls_stage *stage, ls_wall_slot slots[LS_WALLS_A_SIDE], int theme, int wall)
{
    ls_wall_slot moving = {(uint8_t)theme, (uint8_t)(wall + 1), 0};
    for (int slot = 0; slot < LS_WALLS_A_SIDE && !is_same_wall(moving, slots[slot]); slot++) {
        if (slots[slot].wall == 0) {
            slots[slot] = moving;
            return;
        }
        if (ls_wall_of(stage, moving)->offset > ls_wall_of(stage, slots[slot])->offset) {
            const ls_wall_slot displaced = slots[slot];
            slots[slot] = moving;
            moving = displaced;
        }
    }
}

static bool is_taken(const ls_segment *segment, ls_side side)
{
    return segment->claimed[side] || ls_room_taken(segment, side) > 0;
}

void ls_build_wall(const ls_dresser *dresser, ls_run run)
{
    const ls_stage *stage = dresser->stage;
    const bool tunnel = stage->themes[run.theme]->walls[run.row->wall].tunnel;
    for (int index = run.from; index < run.to; index++) {
        ls_segment *segment = &stage->segments[index];
        const bool claimed = is_taken(segment, LS_LEFT) || is_taken(segment, LS_RIGHT);
        if (tunnel && (index >= stage->written_segments || (claimed && !run.by_course))) {
            continue;
        }
        for (ls_side side = LS_LEFT; side <= LS_RIGHT; side++) {
            if (ls_row_has_side(run.row, side) && (run.by_course || !is_taken(segment, side))) {
                ls_add_wall(stage, segment->walls[side], run.theme, run.row->wall);
            }
        }
    }
}

int ls_wall_rise(const ls_wall_slot slots[LS_WALLS_A_SIDE], ls_wall_slot wall)
{
    for (int slot = 0; slot < LS_WALLS_A_SIDE; slot++) {
        if (is_same_wall(slots[slot], wall)) {
            return slots[slot].rise;
        }
    }
    return -1;
}

/* One more than the rise of the same wall on the neighbouring segment. */
static uint8_t rise_beside(const ls_wall_slot neighbour[LS_WALLS_A_SIDE], ls_wall_slot wall)
{
    return (uint8_t)ls_least(ls_wall_rise(neighbour, wall) + 1, LS_FULL_RISE);
}

void ls_measure_walls(ls_stage *stage)
{
    for (int side = LS_LEFT; side <= LS_RIGHT; side++) {
        for (int index = 1; index < stage->segment_count; index++) {
            ls_wall_slot *slots = stage->segments[index].walls[side];
            for (int slot = 0; slot < LS_WALLS_A_SIDE && slots[slot].wall != 0; slot++) {
                slots[slot].rise = rise_beside(stage->segments[index - 1].walls[side], slots[slot]);
            }
        }
        for (int index = stage->segment_count - 1; index >= 0; index--) {
            ls_wall_slot *slots = stage->segments[index].walls[side];
            for (int slot = 0; slot < LS_WALLS_A_SIDE && slots[slot].wall != 0; slot++) {
                const uint8_t rise =
                    rise_beside(stage->segments[index + 1].walls[side], slots[slot]);
                slots[slot].rise = rise < slots[slot].rise ? rise : slots[slot].rise;
            }
        }
    }
}

const ls_wall_slot *ls_tunnel_at(const ls_stage *stage, int segment)
{
    for (int side = LS_LEFT; side <= LS_RIGHT; side++) {
        const ls_wall_slot *slots = stage->segments[segment].walls[side];
        for (int slot = 0; slot < LS_WALLS_A_SIDE && slots[slot].wall != 0; slot++) {
            if (ls_wall_of(stage, slots[slot])->tunnel) {
                return &slots[slot];
            }
        }
    }
    return NULL;
}
