#include "course/plan.h"

#include "base/maths.h"
#include "base/pack.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

ls_error *ls_plan_warning(ls_course *course)
{
    course->warning_count = ls_least(course->warning_count + 1, LS_MAX_WARNINGS);
    return &course->warnings[course->warning_count - 1];
}

static void title_from_file(ls_course *course)
{
    ls_copy_text(course->title, sizeof course->title, ls_file_name(course->file));
    char *ending = strrchr(course->title, '.');
    if (ending != NULL && ending != course->title) {
        *ending = '\0';
    }
}

static void read_ghost(ls_course *course, const ls_folder *folder)
{
    char stem[LS_TITLE_SIZE];
    char name[LS_TITLE_SIZE + sizeof ".replay"];
    ls_bytes bytes;
    ls_error unused; /* the course can do without it */
    ls_copy_stem(stem, sizeof stem, course->file);
    if (ls_is_course_name(stem)) {
        ls_copy_stem(stem, sizeof stem, stem);
    }
    snprintf(name, sizeof name, "%s.replay", stem);
    ls_lower_case(name);
    if (folder->read != NULL && folder->read(folder->context, name, &bytes, &unused) == LS_FOUND) {
        ls_buffer_add(&course->ghost, bytes.data, bytes.size);
    }
}

static bool compile(ls_plan *plan, const ls_course_desc *desc, ls_error *error)
{
    ls_course *course = plan->course;
    ls_copy_text(course->file, sizeof course->file, desc->file);
    title_from_file(course);
    ls_pack_add(&course->sources, "title", ls_bytes_of_text(course->title));
    plan->sources = (ls_theme_sources){desc->content, desc->folder, &course->sources,
                                       desc->without_images ? NULL : &course->images};
    plan->rough = desc->rough;

    if (!ls_plan_parse(plan, desc->text, error) || !ls_plan_check_graph(plan, error)) {
        return false;
    }
    if (desc->most_segments > 0 && plan->total_segments > desc->most_segments) {
        return ls_fail(error, desc->file, 0, 0,
                       "the course passes the limit here of %d segments; shorten it",
                       desc->most_segments);
    }
    for (int index = 0; index < course->stage_count; index++) {
        if (!ls_plan_shape(plan, index, error) || !ls_plan_dress(plan, index, error)) {
            return false;
        }
    }
    if (course->billing.song[0] == '\0') {
        ls_copy_text(course->billing.song, LS_NAME_SIZE, course->stages[0].theme->song);
    }
    if (desc->rough.before) {
        course->images.hash = desc->rough.before->images.hash; /* so the scene keeps its copies */
        return true;
    }
    course->hash = ls_course_hash(course);
    ls_pack_add(&course->sources, "course", desc->text);
    read_ghost(course, &desc->folder);
    return !(course->sources.failed || course->images.pack.failed) ||
           ls_fail(error, desc->file, 0, 0, "out of memory");
}

ls_course *ls_course_load(const ls_course_desc *desc, ls_error *error)
{
    ls_plan *plan = calloc(1, sizeof *plan);
    ls_course *course = calloc(1, sizeof *course);
    if (course != NULL) {
        course->stages = calloc(LS_MAX_STAGES, sizeof *course->stages);
    }
    bool loaded = false;
    if (plan == NULL || course == NULL || course->stages == NULL) {
        ls_fail(error, desc->file, 0, 0, "out of memory");
    } else {
        plan->course = course;
        course->structures = LS_NO_THEME;
        loaded = compile(plan, desc, error);
        ls_buffer_free(&plan->pieces);
        ls_buffer_free(&plan->rows);
    }
    free(plan);
    if (!loaded) {
        ls_course_destroy(course);
        return NULL;
    }
    return course;
}

ls_course *ls_course_load_built_in(ls_bytes content, const char *name, ls_error *error)
{
    char file[LS_RECORD_NAME_SIZE];
    snprintf(file, sizeof file, "courses/%s.course", name);
    ls_lower_case(file);
    ls_course_desc desc = {.file = file, .content = content};
    if (!ls_pack_find(content, file, &desc.text)) {
        ls_fail(error, name, 0, 0,
                "no built-in course has this name; see \"longshore list courses\"");
        return NULL;
    }
    return ls_course_load(&desc, error);
}

static ls_found read_kept_file(void *context, const char *name, ls_bytes *bytes, ls_error *error)
{
    (void)error;
    char record[LS_RECORD_NAME_SIZE];
    snprintf(record, sizeof record, "folder/%s", name);
    return ls_pack_find(*(const ls_bytes *)context, record, bytes) ? LS_FOUND : LS_NOT_FOUND;
}

ls_course *ls_course_load_sources(ls_bytes sources, ls_error *error)
{
    return ls_course_load_within(sources, 0, error);
}

ls_course *ls_course_load_within(ls_bytes sources, int most_segments, ls_error *error)
{
    ls_course_desc desc = {.content = sources,
                           .folder = {read_kept_file, &sources},
                           .without_images = true,
                           .most_segments = most_segments};
    ls_bytes title;
    if (!ls_pack_find(sources, "title", &title) || !ls_pack_find(sources, "course", &desc.text) ||
        title.size >= LS_TITLE_SIZE) {
        ls_fail(error, NULL, 0, 0, "the stored course is damaged");
        return NULL;
    }
    char file[LS_TITLE_SIZE + sizeof ".course"];
    snprintf(file, sizeof file, "%.*s.course", (int)title.size, (const char *)title.data);
    desc.file = file;
    ls_course *course = ls_course_load(&desc, error);
    ls_bytes mark;
    if (course != NULL && ls_pack_find(sources, LS_MIRROR_RECORD, &mark) &&
        !ls_course_flip(course)) {
        ls_course_destroy(course);
        ls_fail(error, file, 0, 0, "out of memory");
        return NULL;
    }
    return course;
}

void ls_course_destroy(ls_course *course)
{
    if (course == NULL) {
        return;
    }
    for (int index = 0; course->stages != NULL && index < course->stage_count; index++) {
        free(course->stages[index].segments);
        free(course->stages[index].props);
    }
    for (int index = 0; index < course->theme_count; index++) {
        free(course->themes[index]);
    }
    free(course->stages);
    ls_buffer_free(&course->sources);
    ls_buffer_free(&course->ghost);
    ls_buffer_free(&course->images.pack);
    free(course);
}

int ls_course_find_stage(const ls_course *course, const char *name)
{
    char lower[LS_NAME_SIZE];
    ls_copy_text(lower, sizeof lower, name);
    ls_lower_case(lower);
    for (int index = 0; index < course->stage_count; index++) {
        if (strcmp(course->stages[index].name, lower) == 0) {
            return index;
        }
    }
    return -1;
}

const char *ls_course_stage_hint(const ls_course *course, const char *name, ls_speller *speller)
{
    *speller = (ls_speller){.typed = name};
    for (int index = 0; index < course->stage_count; index++) {
        ls_speller_offer(speller, course->stages[index].name);
    }
    return ls_speller_hint(speller);
}
