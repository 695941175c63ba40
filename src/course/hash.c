/* A course's hash. It goes through the queries that the sim uses, so it covers what affects play
 * and no more. Records are kept by it, so a road that uses nothing newer adds nothing to it. */
#include "course/plan.h"

static ls_hash hash_numbers(ls_hash hash, const double *numbers, int count)
{
    for (int index = 0; index < count; index++) {
        hash = ls_hash_number(hash, numbers[index]);
    }
    return hash;
}

static ls_hash hash_segment(ls_hash hash, const ls_course *course, ls_place place)
{
    const ls_slice slice = ls_road_at(course, place);
    const double numbers[] = {slice.height,
                              slice.bend,
                              slice.ribbons[LS_LEFT].centre,
                              slice.ribbons[LS_LEFT].half_width,
                              slice.walls[LS_LEFT],
                              slice.walls[LS_RIGHT]};
    hash = hash_numbers(hash, numbers, LS_COUNT(numbers));
    ls_solid solids[LS_MAX_SOLIDS];
    const int count = ls_solids_at(course, place, solids);
    for (int index = 0; index < count; index++) {
        hash = ls_hash_number(ls_hash_number(hash, solids[index].x), solids[index].half_width);
    }
    return hash;
}

static ls_hash hash_terrain(ls_hash hash, const ls_course *course, ls_place place)
{
    const ls_terrain terrain = ls_terrain_at(course, place);
    const ls_slice slice = ls_road_at(course, place);
    const ls_margins margins = ls_margins_at(course, place, &slice);
    const double numbers[] = {terrain.surface,         terrain.grip,       terrain.bank,
                              terrain.oncoming,        terrain.ramp_slope, margins.brinks[LS_LEFT],
                              margins.brinks[LS_RIGHT]};
    hash = hash_numbers(hash, numbers, LS_COUNT(numbers));
    ls_loose loose[LS_MAX_SOLIDS];
    const int count = ls_loose_at(course, place, loose);
    for (int index = 0; index < count; index++) {
        hash = ls_hash_number(hash, loose[index].x);
    }
    return hash;
}

static ls_hash hash_stage(ls_hash hash, const ls_course *course, int index)
{
    const ls_stage *stage = &course->stages[index];
    const double numbers[] = {stage->seconds,  stage->traffic,      stage->lorries,
                              stage->grip,     stage->exit_count,   stage->exits[0],
                              stage->exits[1], stage->segment_count};
    hash = hash_numbers(hash, numbers, LS_COUNT(numbers));
    const bool has_terrain = course->modern_only.line > 0 || stage->look_count > 1;
    for (int segment = 0; segment < stage->segment_count; segment++) {
        const ls_place place = ls_place_at(index, segment * LS_SEGMENT_LENGTH);
        hash = hash_segment(hash, course, place);
        hash = has_terrain ? hash_terrain(hash, course, place) : hash;
    }
    for (int number = 0; number < stage->checkpoint_count; number++) {
        const ls_checkpoint *checkpoint = &stage->checkpoints[number];
        hash = ls_hash_number(ls_hash_whole(hash, checkpoint->segment), checkpoint->seconds);
    }
    return hash;
}

ls_hash ls_course_hash(const ls_course *course)
{
    ls_hash hash = LS_HASH_START;
    for (int index = 0; index < course->stage_count; index++) {
        hash = hash_stage(hash, course, index);
    }
    return course->mirrored ? ls_hash_text(hash, LS_MIRROR_RECORD) : hash;
}
