/* A course's hash. It goes through the queries that the sim uses, so it covers what affects play
 * and no more. Records are kept by it, so a road that uses nothing newer adds nothing to it. */
#include "course/plan.h"
#include "course/recite.h"

typedef struct recital {
    ls_hash hash;
    void (*hear)(void *context, double number); /* in place of the hash; or NULL */
    void *context;
} recital;

/* For how many of something follow. The hash has always gone without these. */
static void say_aside(const recital *told, double number)
{
    if (told->hear) {
        told->hear(told->context, number);
    }
}

static void say(recital *told, const double *numbers, int count)
{
    for (int index = 0; index < count; index++) {
        if (told->hear) {
            told->hear(told->context, numbers[index]);
        } else {
            told->hash = ls_hash_number(told->hash, numbers[index]);
        }
    }
}

static void say_segment(recital *told, const ls_course *course, ls_place place)
{
    const ls_slice slice = ls_road_at(course, place);
    const double numbers[] = {slice.height,
                              slice.bend,
                              slice.ribbons[LS_LEFT].centre,
                              slice.ribbons[LS_LEFT].half_width,
                              slice.walls[LS_LEFT],
                              slice.walls[LS_RIGHT]};
    say(told, numbers, LS_COUNT(numbers));
    ls_solid solids[LS_MAX_SOLIDS];
    const int count = ls_solids_at(course, place, solids);
    say_aside(told, count);
    for (int index = 0; index < count; index++) {
        say(told, &solids[index].x, 1);
        say(told, &solids[index].half_width, 1);
    }
}

static void say_terrain(recital *told, const ls_course *course, ls_place place)
{
    const ls_terrain terrain = ls_terrain_at(course, place);
    const ls_slice slice = ls_road_at(course, place);
    const ls_margins margins = ls_margins_at(course, place, &slice);
    const double numbers[] = {terrain.surface,         terrain.grip,       terrain.bank,
                              terrain.oncoming,        terrain.ramp_slope, margins.brinks[LS_LEFT],
                              margins.brinks[LS_RIGHT]};
    say(told, numbers, LS_COUNT(numbers));
    ls_loose loose[LS_MAX_SOLIDS];
    const int count = ls_loose_at(course, place, loose);
    say_aside(told, count);
    for (int index = 0; index < count; index++) {
        say(told, &loose[index].x, 1);
    }
}

static void say_stage(recital *told, const ls_course *course, int index)
{
    const ls_stage *stage = &course->stages[index];
    const double numbers[] = {stage->seconds,  stage->traffic,      stage->lorries,
                              stage->grip,     stage->exit_count,   stage->exits[0],
                              stage->exits[1], stage->segment_count};
    say(told, numbers, LS_COUNT(numbers));
    const bool has_terrain = course->modern_only.line > 0 || stage->look_count > 1;
    say_aside(told, has_terrain);
    for (int segment = 0; segment < stage->segment_count; segment++) {
        const ls_place place = ls_place_at(index, segment * LS_SEGMENT_LENGTH);
        say_segment(told, course, place);
        if (has_terrain) {
            say_terrain(told, course, place);
        }
    }
    say_aside(told, stage->checkpoint_count);
    for (int number = 0; number < stage->checkpoint_count; number++) {
        const ls_checkpoint *checkpoint = &stage->checkpoints[number];
        told->hash = ls_hash_whole(told->hash, checkpoint->segment);
        say_aside(told, checkpoint->segment);
        say(told, &checkpoint->seconds, 1);
    }
}

static void say_course(recital *told, const ls_course *course)
{
    say_aside(told, course->mirrored);
    for (int index = 0; index < course->stage_count; index++) {
        say_stage(told, course, index);
    }
}

ls_hash ls_course_hash(const ls_course *course)
{
    recital told = {LS_HASH_START};
    say_course(&told, course);
    return course->mirrored ? ls_hash_text(told.hash, LS_MIRROR_RECORD) : told.hash;
}

void ls_course_recite(const ls_course *course, void (*hear)(void *context, double number),
                      void *context)
{
    say_course(&(recital){LS_HASH_START, hear, context}, course);
}
