/* Marks the segments along which each wall runs. */
#include "course/dresser.h"

#include "base/maths.h"

/* Slots are painted in order, so the wall farthest from the road comes first. */
static void add_wall(const ls_theme *theme, ls_wall_slot slots[LS_WALLS_A_SIDE], int wall)
{
    ls_wall_slot moving = {(uint8_t)(wall + 1), 0};
    for (int slot = 0; slot < LS_WALLS_A_SIDE && moving.wall != slots[slot].wall; slot++) {
        if (slots[slot].wall == 0) {
            slots[slot] = moving;
            return;
        }
        if (theme->walls[moving.wall - 1].offset > theme->walls[slots[slot].wall - 1].offset) {
            const ls_wall_slot displaced = slots[slot];
            slots[slot] = moving;
            moving = displaced;
        }
    }
}

void ls_build_wall(const ls_dresser *dresser, ls_run run)
{
    const ls_stage *stage = dresser->stage;
    const bool tunnel = stage->theme->walls[run.row->wall].tunnel;
    for (int index = run.from; index < run.to; index++) {
        ls_segment *segment = &stage->segments[index];
        const bool claimed = segment->claimed[LS_LEFT] || segment->claimed[LS_RIGHT];
        if (tunnel && (index >= stage->written_segments || (claimed && !run.by_course))) {
            continue;
        }
        for (ls_side side = LS_LEFT; side <= LS_RIGHT; side++) {
            if (ls_row_has_side(run.row, side) && (run.by_course || !segment->claimed[side])) {
                add_wall(stage->theme, segment->walls[side], run.row->wall);
            }
        }
    }
}

int ls_wall_rise(const ls_wall_slot slots[LS_WALLS_A_SIDE], uint8_t wall)
{
    for (int slot = 0; slot < LS_WALLS_A_SIDE; slot++) {
        if (slots[slot].wall == wall) {
            return slots[slot].rise;
        }
    }
    return -1;
}

/* One more than the rise of the same wall on the neighbouring segment. */
static uint8_t rise_beside(const ls_wall_slot neighbour[LS_WALLS_A_SIDE], uint8_t wall)
{
    return (uint8_t)ls_least(ls_wall_rise(neighbour, wall) + 1, LS_FULL_RISE);
}

void ls_measure_walls(ls_stage *stage)
{
    for (int side = LS_LEFT; side <= LS_RIGHT; side++) {
        for (int index = 1; index < stage->segment_count; index++) {
            ls_wall_slot *slots = stage->segments[index].walls[side];
            for (int slot = 0; slot < LS_WALLS_A_SIDE && slots[slot].wall != 0; slot++) {
                slots[slot].rise =
                    rise_beside(stage->segments[index - 1].walls[side], slots[slot].wall);
            }
        }
        for (int index = stage->segment_count - 1; index >= 0; index--) {
            ls_wall_slot *slots = stage->segments[index].walls[side];
            for (int slot = 0; slot < LS_WALLS_A_SIDE && slots[slot].wall != 0; slot++) {
                const uint8_t rise =
                    rise_beside(stage->segments[index + 1].walls[side], slots[slot].wall);
                slots[slot].rise = rise < slots[slot].rise ? rise : slots[slot].rise;
            }
        }
    }
}

const ls_wall *ls_tunnel_at(const ls_stage *stage, int segment)
{
    for (int side = LS_LEFT; side <= LS_RIGHT; side++) {
        const ls_wall_slot *slots = stage->segments[segment].walls[side];
        for (int slot = 0; slot < LS_WALLS_A_SIDE && slots[slot].wall != 0; slot++) {
            if (stage->theme->walls[slots[slot].wall - 1].tunnel) {
                return &stage->theme->walls[slots[slot].wall - 1];
            }
        }
    }
    return NULL;
}
