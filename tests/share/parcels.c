#include "share/parcels.h"

#include "host/course_file.h"
#include "share/link_text.h"

#include <stdio.h>
#include <string.h>
#include <zip.h>

ls_bytes fixture(const char *name)
{
    static ls_buffer kept[64];
    static int count;
    char path[LS_PATH_SIZE];
    snprintf(path, sizeof path, FIXTURES "%s", name);
    assert_true(count < LS_COUNT(kept));
    kept[count] = read_whole_file(path);
    return ls_buffer_bytes(&kept[count++]);
}

const char *zip_of(const char *name, const parcel_file *files)
{
    const char *path = scratch_path(name);
    zip_t *zip = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    for (; files->name != NULL; files++) {
        zip_source_t *source = zip_source_buffer(zip, files->bytes.data, files->bytes.size, 0);
        const zip_int64_t index = zip_file_add(zip, files->name, source, ZIP_FL_ENC_GUESS);
        assert_true(index >= 0);
        zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_DEFLATE, 1);
    }
    assert_int_equal(zip_close(zip), 0);
    return path;
}

const char *refusal_to_load(const char *name)
{
    static char text[LS_ERROR_TEXT_SIZE];
    ls_error error;
    assert_null(course_file_load(name, &error));
    ls_error_text(&error, text);
    return text;
}

ls_hash hash_of(const char *name)
{
    ls_error error;
    ls_course *course = course_file_load(name, &error);
    if (course == NULL) {
        fail_msg("%s: %s", error.file, error.message);
        return 0;
    }
    const ls_hash hash = course->hash;
    ls_course_destroy(course);
    return hash;
}

const char *link_to(const char *name)
{
    static char link[LS_MAX_LINK_LETTERS + LS_TITLE_SIZE];
    const program_result result = run_longshore("link", name);
    assert_string_equal(result.errors, "");
    snprintf(link, sizeof link, "%.*s", (int)strcspn(result.output, "\n"), result.output);
    return link;
}
