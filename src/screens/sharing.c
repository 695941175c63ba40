#include "screens/sharing.h"

#include <stdio.h>

bool ls_can_copy(const ls_screen_context *context)
{
    return context->host->errands >> LS_ERRAND_COPY_LINK & 1;
}

bool ls_can_save(const ls_screen_context *context)
{
    return context->host->courier.save != NULL;
}

void ls_copy_link(const ls_screen_context *context, const char *link)
{
    ls_run_errand(context, LS_ROW_ERRAND + LS_ERRAND_COPY_LINK, link);
}

bool ls_save_file(const ls_screen_context *context, const char *name, ls_bytes bytes)
{
    char path[LS_PATH_SIZE] = "";
    ls_error error;
    if (!context->host->courier.save(name, bytes, path, &error)) {
        ls_notices_report(context->profile->notices, &error);
        return false;
    }
    ls_notices_inform(context->profile->notices,
                      path[0] != '\0' ? LS_SAY(context, "Saved as %s", path)
                                      : LS_SAY(context, "%s is in your downloads", name));
    return true;
}

static void copy_fragment(const ls_screen_context *context, bool written, ls_buffer *fragment,
                          const ls_error *error)
{
    if (written) {
        ls_copy_link(context, (const char *)fragment->data);
    } else {
        ls_notices_report(context->profile->notices, error);
    }
    ls_buffer_free(fragment);
}

bool ls_course_fits_link(const ls_course *course)
{
    return course->images.count == 0;
}

bool ls_share_course_link(const ls_screen_context *context, const ls_course *course)
{
    ls_buffer fragment = {0};
    ls_error error;
    bool has_ghost = false;
    const bool written = ls_link_of_course(course, &fragment, &has_ghost, &error);
    copy_fragment(context, written, &fragment, &error);
    return has_ghost;
}

void ls_share_challenge(const ls_screen_context *context, const ls_replay *replay)
{
    ls_buffer fragment = {0};
    ls_error error;
    const bool written = ls_link_of_run(replay, context->host->content, &fragment, &error);
    copy_fragment(context, written, &fragment, &error);
}

bool ls_zip_of_course(const ls_screen_context *context, const ls_course *course, ls_buffer *zip,
                      ls_error *error)
{
    const ls_courier *courier = &context->host->courier;
    if (!courier->zip) {
        return ls_fail(error, "", 0, 0, "a bundle cannot be made here");
    }
    ls_bundle bundle = {0};
    const bool zipped = courier->gather(&bundle, course, error) &&
                        courier->zip(ls_buffer_bytes(&bundle.files), zip, error);
    ls_bundle_free(&bundle);
    return zipped;
}

void ls_share_bundle(const ls_screen_context *context, const ls_course *course)
{
    char slug[LS_NAME_SIZE];
    char name[LS_TITLE_SIZE];
    ls_buffer zip = {0};
    ls_error error;
    ls_slug_of(course->title, "road", slug);
    snprintf(name, sizeof name, "%s.zip", slug);
    if (ls_zip_of_course(context, course, &zip, &error)) {
        ls_save_file(context, name, ls_buffer_bytes(&zip));
    } else {
        ls_notices_report(context->profile->notices, &error);
    }
    ls_buffer_free(&zip);
}
