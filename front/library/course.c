/* The public header's version, errors and courses. */
#include "embed/content.h"
#include "host/course_file.h"
#include "library/handles.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(longshore_error) >= LS_ERROR_TEXT_SIZE, "every message fits");

const char *longshore_version(void)
{
    return LS_VERSION;
}

void *library_fail(longshore_error *error, const ls_error *cause)
{
    if (error != NULL) {
        ls_error_text(cause, error->text);
    }
    return NULL;
}

void *library_out_of_memory(longshore_error *error)
{
    return library_fail(error, &(ls_error){.message = "out of memory"});
}

static longshore_course *wrap(ls_course *course, ls_mode usual_mode, longshore_error *error)
{
    /* Both are made now, since races on any thread may share the handle. */
    ls_error cause;
    ls_course *mirrored = ls_course_mirrored(course, &cause);
    longshore_course *handle = mirrored != NULL ? malloc(sizeof *handle) : NULL;
    if (handle == NULL) {
        library_fail(error, mirrored != NULL ? &(ls_error){.message = "out of memory"} : &cause);
        ls_course_destroy(course);
        ls_course_destroy(mirrored);
        return NULL;
    }
    *handle = (longshore_course){course, mirrored, usual_mode};
    return handle;
}

longshore_course *longshore_course_open(const char *name, longshore_error *error)
{
    ls_error cause;
    ls_course *course = course_file_load(name, &cause);
    if (course == NULL) {
        return library_fail(error, &cause);
    }
    const bool is_tour = ls_word_is((ls_word){name, (int)strlen(name), 0}, "tour");
    return wrap(course, is_tour ? LS_MODE_ARCADE : LS_MODE_CLASSIC, error);
}

longshore_course *longshore_course_parse(const char *text, size_t length, longshore_error *error)
{
    ls_error cause;
    const ls_course_desc desc = {"course", {(const uint8_t *)text, length}, embedded_content()};
    ls_course *course = ls_course_load(&desc, &cause);
    return course != NULL ? wrap(course, LS_MODE_CLASSIC, error) : library_fail(error, &cause);
}

void longshore_course_free(longshore_course *course)
{
    if (course != NULL) {
        ls_course_destroy(course->course);
        ls_course_destroy(course->mirrored);
        free(course);
    }
}

const char *longshore_course_title(const longshore_course *course)
{
    return course->course->title;
}

const char *longshore_course_stage_name(const longshore_course *course, int stage)
{
    const ls_course *inside = course->course;
    return stage >= 0 && stage < inside->stage_count ? inside->stages[stage].name : NULL;
}
