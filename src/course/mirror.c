/* A course with left and right exchanged. The finished road is flipped, and not its text, so that
 * every tree is where its twin was. */
#include "course/plan.h"

#include "base/pack.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Exchanges the two halves of an array of two. */
static void swap_sides(void *pair, size_t size)
{
    unsigned char *bytes = pair;
    for (size_t index = 0; index < size / 2; index++) {
        const unsigned char left = bytes[index];
        bytes[index] = bytes[index + size / 2];
        bytes[index + size / 2] = left;
    }
}

static void flip_segment(ls_segment *segment, bool past_commit)
{
    /* Past a commit the two branches are each other's mirror already. No zero becomes negative. */
    segment->bend = past_commit ? segment->bend : 0 - segment->bend;
    segment->bank = 0 - segment->bank;
    swap_sides(segment->traits.drop, sizeof segment->traits.drop);
    swap_sides(segment->traits.cliff, sizeof segment->traits.cliff);
    swap_sides(segment->coned, sizeof segment->coned);
    swap_sides(segment->claimed, sizeof segment->claimed);
    swap_sides(segment->walls, sizeof segment->walls);
}

/* A sprite drawn in perspective for one side, as "stack-left", gives way to its twin. */
static int twin_of(const ls_theme *theme, int kind)
{
    const char *name = theme->kinds[kind].name;
    const char *ending = strrchr(name, '-');
    if (ending == NULL || (strcmp(ending, "-left") != 0 && strcmp(ending, "-right") != 0)) {
        return kind;
    }
    char twin[LS_NAME_SIZE + 1];
    snprintf(twin, sizeof twin, "%.*s-%s", (int)(ending - name), name,
             ending[1] == 'l' ? "right" : "left");
    const int found = ls_theme_find_kind(theme, twin);
    return found >= 0 ? found : kind;
}

/* Only what points or leans is turned round. The rest keeps its lettering and its light. */
static void flip_prop(const ls_stage *stage, ls_prop *prop)
{
    static const uint8_t opposites[] = {
        [LS_AT_LEFT_EDGE] = LS_AT_RIGHT_EDGE,
        [LS_AT_RIGHT_EDGE] = LS_AT_LEFT_EDGE,
        [LS_AT_INNER_LEFT_EDGE] = LS_AT_INNER_RIGHT_EDGE,
        [LS_AT_INNER_RIGHT_EDGE] = LS_AT_INNER_LEFT_EDGE,
        [LS_OVER_ROAD] = LS_OVER_ROAD,
    };
    const ls_kind *kind = ls_kind_of(stage, prop);
    const bool points =
        strcmp(kind->name, "chevron") == 0 || strcmp(kind->name, "sign-hairpin") == 0;
    prop->mirrored ^= points || kind->mirror != LS_MIRROR_NO;
    prop->anchor = opposites[prop->anchor];
    prop->kind = (uint8_t)twin_of(stage->themes[prop->theme], prop->kind);
}

static void flip_stage(ls_stage *stage, int index)
{
    swap_sides(stage->exits, stage->exit_count == 2 ? sizeof stage->exits : 0);
    for (int segment = 0; segment <= stage->segment_count; segment++) {
        flip_segment(&stage->segments[segment],
                     stage->exit_count == 2 && segment >= stage->commit_segment);
    }
    for (uint32_t prop = 0; prop < stage->segments[stage->segment_count].first_prop; prop++) {
        flip_prop(stage, &stage->props[prop]);
    }
    ls_sum_headings(stage);
    ls_survey_drops(stage, ls_stage_is_circuit(stage, index));
}

/* The backdrop stays as it is, since the light in the art comes from the left. */
static void flip_ground(ls_theme *theme)
{
    for (ls_passage *passage = theme->passages; passage < theme->passages + theme->passage_count;
         passage++) {
        swap_sides(passage->band_count, sizeof passage->band_count);
        swap_sides(passage->bands, sizeof passage->bands);
    }
}

bool ls_course_flip(ls_course *course)
{
    for (int index = 0; index < course->stage_count; index++) {
        flip_stage(&course->stages[index], index);
    }
    for (int index = 0; index < course->theme_count; index++) {
        flip_ground(course->themes[index]);
    }
    course->mirrored = !course->mirrored;
    course->hash = ls_course_hash(course);
    if (course->mirrored) {
        ls_pack_add(&course->sources, LS_MIRROR_RECORD, ls_bytes_of_text(""));
    } else {
        course->sources.size -= strlen("0 " LS_MIRROR_RECORD "\n");
    }
    return !course->sources.failed;
}

static void *copy_of(const void *original, size_t size)
{
    void *copy = malloc(size);
    return copy != NULL ? memcpy(copy, original, size) : NULL;
}

/* `copy` starts as the same bytes as `course`. Whatever happens, it ends with none of its memory.
 */
static bool copy_parts(ls_course *copy, const ls_course *course)
{
    copy->sources = copy->images.pack = copy->ghost = (ls_buffer){0};
    ls_buffer_add(&copy->ghost, course->ghost.data, course->ghost.size);
    ls_buffer_add(&copy->sources, course->sources.data, course->sources.size);
    ls_buffer_add(&copy->images.pack, course->images.pack.data, course->images.pack.size);
    bool whole = !copy->sources.failed && !copy->images.pack.failed;
    for (int index = 0; index < course->theme_count; index++) {
        copy->themes[index] = copy_of(course->themes[index], sizeof(ls_theme));
        whole &= copy->themes[index] != NULL;
    }
    copy->stages = copy_of(course->stages, (size_t)course->stage_count * sizeof(ls_stage));
    for (int index = 0; copy->stages != NULL && index < course->stage_count; index++) {
        ls_stage *stage = &copy->stages[index];
        const size_t props = stage->segments[stage->segment_count].first_prop;
        stage->props = copy_of(stage->props, (props + 1) * sizeof(ls_prop));
        stage->segments =
            copy_of(stage->segments, ((size_t)stage->segment_count + 1) * sizeof(ls_segment));
        stage->themes = copy->themes;
        stage->theme = copy->themes[stage->looks[0].theme];
        whole &= stage->props != NULL && stage->segments != NULL;
    }
    return whole && copy->stages != NULL;
}

ls_course *ls_course_copy(const ls_course *course, bool mirrored, ls_error *error)
{
    ls_course *copy = copy_of(course, sizeof *course);
    if (copy == NULL || !copy_parts(copy, course) || (mirrored && !ls_course_flip(copy))) {
        ls_course_destroy(copy);
        ls_fail(error, course->file, 0, 0, "out of memory");
        return NULL;
    }
    return copy;
}

ls_course *ls_course_mirrored(const ls_course *course, ls_error *error)
{
    return ls_course_copy(course, true, error);
}
