/* Links, bundles and contests. Random edits seldom get past a check sum or the deflating, so
 * besides a real link or zip the input may be plain parts: each a name on a line of its own and
 * then its bytes, with a line "---" between them. */
#include "fuzz/harness.h"
#include "fuzz/targets.h"

#include "host/zip_file.h"
#include "share/link.h"
#include "share/link_text.h"

#include <stdio.h>
#include <string.h>

enum { MOST_PARTS = 40 };

typedef struct part {
    char name[LS_RECORD_NAME_SIZE];
    ls_bytes bytes;
} part;

static part take_named_part(ls_bytes *rest)
{
    part taken = {.bytes = fuzz_take_part(rest)};
    size_t length = 0;
    while (length < taken.bytes.size && taken.bytes.data[length] != '\n') {
        length++;
    }
    snprintf(taken.name, sizeof taken.name, "%.*s", (int)length, (const char *)taken.bytes.data);
    length += length < taken.bytes.size;
    taken.bytes = (ls_bytes){taken.bytes.data + length, taken.bytes.size - length};
    return taken;
}

/* This is worked out afresh, so that it does not share a mistake with the names' own checks. */
static bool check_written(void *written, const char *name, ls_bytes bytes, ls_error *error)
{
    (void)bytes;
    (void)error;
    fuzz_require(ls_starts_with(name, "courses/") && strchr(name + strlen("courses/"), '/'));
    fuzz_require(!strstr(name, "/.") && !strstr(name, "//") && !strpbrk(name, "\\:\n"));
    ++*(int *)written;
    return true;
}

static void install(const ls_bundle *bundle)
{
    int written = 0;
    char name[LS_PATH_SIZE];
    ls_error error;
    const ls_storage storage = {.write = check_written, .context = &written};
    fuzz_require(bundle->count <= LS_MAX_BUNDLE_FILES && bundle->size <= LS_MAX_BUNDLE_BYTES);
    fuzz_require(ls_bundle_install(bundle, &storage, name, &error) && written == bundle->count);
}

static void describe_part(void *parts, int index, const char **name, uint64_t *size)
{
    *name = ((const part *)parts)[index].name;
    *size = ((const part *)parts)[index].bytes.size;
}

static bool read_part(void *parts, int index, ls_buffer *bytes, ls_error *error)
{
    (void)error;
    const ls_bytes held = ((const part *)parts)[index].bytes;
    ls_buffer_add(bytes, held.data, held.size);
    return true;
}

static bool unpack(ls_bytes bytes, ls_bundle *bundle, ls_error *error)
{
    if (bytes.size >= 2 && memcmp(bytes.data, "PK", 2) == 0) {
        return zip_file_unpack("fuzz.zip", bytes, bundle, error);
    }
    part parts[MOST_PARTS];
    ls_archive zip = {0, describe_part, read_part, parts, "fuzz.zip"};
    while (bytes.size > 0 && zip.count < MOST_PARTS) {
        parts[zip.count++] = take_named_part(&bytes);
    }
    return ls_bundle_unpack(bundle, &zip, error);
}

/* Courses, cars and songs are driven and played by targets of their own. */
bool fuzz_bundle(ls_bytes bytes, ls_error *error)
{
    ls_bundle bundle = {0};
    ls_course *course = NULL;
    if (unpack(bytes, &bundle, error)) {
        install(&bundle);
        course = ls_bundle_load(&bundle, "fuzz.zip", fuzz_content(), NULL, error);
    }
    const bool accepted = course != NULL;
    ls_course_destroy(course);
    ls_bundle_free(&bundle);
    return accepted;
}

/* The first part's name is the link's key, such as "course". */
static void assemble_link(ls_bytes parts, ls_buffer *text)
{
    ls_buffer files = {0};
    ls_buffer pack = {0};
    ls_buffer_print(text, "#%s=", take_named_part(&parts).name);
    while (parts.size > 0) {
        const part next = take_named_part(&parts);
        ls_pack_add(strchr(next.name, '.') ? &files : &pack, next.name, next.bytes);
    }
    ls_pack_add(&pack, "files", ls_buffer_bytes(&files));
    fuzz_require(ls_link_text_write(ls_buffer_bytes(&pack), text));
    ls_buffer_free(&files);
    ls_buffer_free(&pack);
}

static bool can_be_started(const ls_contest *contest, const ls_course *course, ls_error *error)
{
    static ls_roster roster;
    static ls_terms terms;
    static ls_race race;
    fuzz_require(roster.car_count > 0 || ls_roster_load(&roster, fuzz_content(), error));
    if (!ls_terms_of_contest(&terms, contest, course, &roster, error)) {
        return false;
    }
    fuzz_require(ls_race_start(&race, course, &terms.setup, error));
    return true;
}

static bool follow(const ls_link *link, ls_error *error)
{
    static ls_race race;
    if (link->kind == LS_COURSE_LINK) {
        install(&link->bundle);
    } else if (link->kind == LS_CHALLENGE_LINK) {
        ls_replay *replay = ls_replay_load("fuzz", ls_buffer_bytes(&link->replay), error);
        fuzz_require(replay != NULL && ls_replay_verify(replay, &race, error));
        ls_replay_destroy(replay);
    }
    return link->kind != LS_CONTEST_LINK || can_be_started(&link->contest, link->course, error);
}

bool fuzz_link(ls_bytes bytes, ls_error *error)
{
    ls_buffer text = {0};
    ls_link link = {0};
    if (bytes.size > 0 && ls_link_kind_of(bytes) == LS_NO_LINK) {
        assemble_link(bytes, &text);
        bytes = ls_buffer_bytes(&text);
    }
    const bool accepted = ls_link_read(&link, bytes, fuzz_content(), error) && follow(&link, error);
    ls_link_free(&link);
    ls_buffer_free(&text);
    return accepted;
}

/* What is written of a contest reads back as the same, since its link holds that text. */
bool fuzz_contest(ls_bytes bytes, ls_error *error)
{
    static ls_course *course;
    course = course ? course : ls_course_load_built_in(fuzz_content(), "tour", error);
    ls_contest contest;
    ls_contest again;
    if (!ls_contest_read(&contest, "fuzz.contest", bytes, error)) {
        return false;
    }
    ls_buffer first = {0};
    ls_buffer second = {0};
    ls_contest_write(&contest, &first);
    fuzz_require(ls_contest_read(&again, "fuzz.contest", ls_buffer_bytes(&first), error));
    ls_contest_write(&again, &second);
    fuzz_require(strcmp((const char *)first.data, (const char *)second.data) == 0);
    ls_buffer_free(&first);
    ls_buffer_free(&second);
    return can_be_started(&contest, course, error);
}
