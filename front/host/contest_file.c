#include "host/contest_file.h"

#include "career/cup.h"
#include "embed/content.h"
#include "host/bundle_file.h"
#include "host/course_file.h"
#include "host/files.h"

#include <stdio.h>
#include <string.h>

bool contest_is_named(const char *name)
{
    return link_kind_named(name) == LS_CONTEST_LINK || ls_file_kind_of(name) == LS_CONTEST_FILE;
}

typedef struct course_search {
    const char *name;
    char found[LS_PATH_SIZE];
} course_search;

static void match_course(void *context, const char *file)
{
    course_search *search = context;
    char stem[LS_PATH_SIZE];
    ls_short_name(stem, sizeof stem, file);
    if (bundle_is_named(stem)) {
        ls_copy_stem(stem, sizeof stem, stem);
    } else if (!ls_is_course_name(file)) {
        return;
    }
    if (search->found[0] == '\0' &&
        (strcmp(stem, search->name) == 0 || ls_names_match(file, search->name))) {
        ls_copy_text(search->found, sizeof search->found, file);
    }
}

static ls_course *load_named(const char *path, const ls_contest *contest, ls_error *error)
{
    char file[2 * LS_PATH_SIZE];
    course_search search = {contest->course};
    const int folder_length = (int)(file_name_of(path) - path);
    snprintf(file, sizeof file, "%.*s.", folder_length, path);
    file_list(file, match_course, &search);
    if (search.found[0] != '\0') {
        snprintf(file, sizeof file, "%.*s%s", folder_length, path, search.found);
        return course_file_load(file, error);
    }
    ls_course *course = ls_course_load_built_in(embedded_content(), contest->course, error);
    if (course == NULL) {
        ls_fail(error, path, 0, 0,
                "no course \"%s\" is beside it or built in; see \"longshore list courses\"",
                contest->course);
    }
    return course;
}

static bool read_link(const char *text, settled_contest *settled, ls_error *error)
{
    ls_link link = {0};
    if (ls_link_read(&link, ls_bytes_of_text(text), embedded_content(), error)) {
        settled->contest = link.contest;
        settled->named = ls_course_copy(link.course, link.course->mirrored, error);
    }
    ls_link_free(&link);
    return settled->named != NULL;
}

static bool read_file(const char *path, settled_contest *settled, ls_error *error)
{
    ls_buffer text = {0};
    if (file_read(path, LS_MAX_TEXT_BYTES, &text, error) == LS_FOUND &&
        ls_contest_read(&settled->contest, path, ls_buffer_bytes(&text), error)) {
        settled->named = load_named(path, &settled->contest, error);
    }
    ls_buffer_free(&text);
    return settled->named != NULL;
}

bool contest_file_settle(const char *name, settled_contest *settled, ls_error *error)
{
    ls_roster roster;
    *settled = (settled_contest){0};
    if (!(link_kind_named(name) == LS_CONTEST_LINK ? read_link : read_file)(name, settled, error) ||
        !ls_roster_load(&roster, embedded_content(), error)) {
        return false;
    }
    ls_course *copy = ls_course_copy(settled->named, false, error);
    settled->driven = copy != NULL ? ls_contest_course(&settled->contest, copy, error) : NULL;
    return settled->driven != NULL &&
           ls_terms_of_contest(&settled->terms, &settled->contest, settled->driven, &roster, error);
}

void settled_contest_free(settled_contest *settled)
{
    ls_course_destroy(settled->named);
    ls_course_destroy(settled->driven);
}
