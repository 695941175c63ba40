#include "host/bundle_file.h"

#include "embed/content.h"
#include "host/course_file.h"
#include "host/files.h"
#include "host/png_file.h"
#include "host/system.h"
#include "host/user_folder.h"
#include "host/zip_file.h"

#include <string.h>

/* Room for a zip's own records, round files that did not shrink. */
enum { LARGEST_ZIP_BYTES = LS_MAX_BUNDLE_BYTES + (1 << 20) };

bool bundle_is_named(const char *name)
{
    return file_has_ending(name, ".zip");
}

ls_link_kind link_kind_named(const char *name)
{
    file_facts facts;
    return system_facts(name, &facts) ? LS_NO_LINK : ls_link_kind_of(ls_bytes_of_text(name));
}

bool link_is_named(const char *name)
{
    file_facts facts;
    return link_kind_named(name) != LS_NO_LINK ||
           (strstr(name, "://") != NULL && !system_facts(name, &facts));
}

bool bundle_file_read(const char *path, ls_buffer *zip, ls_error *error)
{
    file_facts facts;
    if (system_facts(path, &facts) && facts.size > LARGEST_ZIP_BYTES) {
        return ls_fail(error, path, 0, 0, "it is too large: a bundle may be %d MiB",
                       LS_MAX_BUNDLE_BYTES >> 20);
    }
    return file_read(path, LARGEST_ZIP_BYTES, zip, error) == LS_FOUND;
}

/* The course of a zip that anyone may have made, with its images. `name` is for messages. */
static ls_course *load_course(const char *name, ls_bytes zip, ls_error *error)
{
    ls_bundle bundle = {0};
    ls_course *course = NULL;
    if (zip_file_unpack(name, zip, &bundle, error)) {
        course = ls_bundle_load(&bundle, name, embedded_content(), png_file_decode, error);
    }
    ls_bundle_free(&bundle);
    return course;
}

static ls_course *load_linked(const char *text, ls_error *error)
{
    ls_link link = {0};
    ls_course *course = NULL;
    if (ls_link_read(&link, ls_bytes_of_text(text), embedded_content(), error)) {
        course = link.course;
        link.course = NULL;
    }
    ls_link_free(&link);
    return course;
}

ls_course *bundle_file_load_course(const char *name, ls_error *error)
{
    if (link_kind_named(name) != LS_NO_LINK) {
        return load_linked(name, error);
    }
    ls_buffer zip = {0};
    ls_course *course = bundle_file_read(name, &zip, error)
                            ? load_course(name, ls_buffer_bytes(&zip), error)
                            : NULL;
    ls_buffer_free(&zip);
    return course;
}

bool bundle_file_fill(ls_bundle *bundle, const char *name, ls_error *error)
{
    if (link_kind_named(name) != LS_NO_LINK) {
        ls_link link = {0};
        const bool read = ls_link_read(&link, ls_bytes_of_text(name), embedded_content(), error);
        ls_bundle_free(bundle);
        *bundle = link.bundle;
        link.bundle = (ls_bundle){0};
        ls_link_free(&link);
        return read;
    }
    ls_buffer zip = {0};
    const bool filled = bundle_file_read(name, &zip, error) &&
                        zip_file_unpack(name, ls_buffer_bytes(&zip), bundle, error);
    ls_buffer_free(&zip);
    return filled;
}

bool bundle_file_gather(ls_bundle *bundle, const ls_course *course, ls_error *error)
{
    course_folder beside;
    user_folder own;
    file_facts facts;
    const ls_folder folder = course_folder_open(&beside, course->file);
    const ls_storage storage = user_folder_open(&own);
    const bool has_folder = system_facts(course->file, &facts) || course->images.count > 0;
    const bool gathered =
        ls_bundle_gather(bundle, course, has_folder ? &folder : &(ls_folder){0}, &storage, error);
    course_folder_close(&beside);
    return gathered;
}
