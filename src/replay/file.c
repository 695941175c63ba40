/* A replay file: a line that gives its version, then a pack whose last record seals all before it.
 * docs/replays.md lists the records. */
#include "replay/columns.h"

#include "base/compare.h"
#include "base/pack.h"

#include <stdlib.h>
#include <string.h>

#define MAGIC "longshore replay "

enum { MAGIC_LENGTH = sizeof MAGIC - 1, MOST_SOURCE_BYTES = 64 << 20, MOST_VERSION = 100000 };

typedef void column_writer(const ls_tape *tape, int ticks, ls_buffer *bytes);
typedef bool column_reader(ls_tape *tape, int ticks, ls_bytes bytes);

static const struct section {
    const char *name;
    column_writer *write;
    column_reader *read;
} sections[] = {
    {"inputs", ls_write_inputs, ls_read_inputs},
    {"checks", ls_write_checks, ls_read_checks},
    {"track", ls_write_marks, ls_read_marks},
};

static bool fail_too_large(ls_error *error)
{
    return ls_fail(
        error, "", 0, 0,
        "the run has no replay, as the course's text and themes pass the limit of %d MiB, "
        "or %d MiB when packed; make them shorter",
        MOST_SOURCE_BYTES >> 20, LS_MAX_REPLAY_BYTES >> 20);
}

bool ls_replay_write(const ls_replay *replay, const ls_course *course, ls_buffer *file,
                     ls_error *error)
{
    if (course->sources.size > MOST_SOURCE_BYTES) {
        return fail_too_large(error);
    }
    const size_t start = file->size;
    ls_buffer part = {0};
    ls_buffer_print(file, MAGIC "%d\n", LS_REPLAY_FORMAT);
    ls_header_write(replay, course->hash, &part);
    ls_pack_add(file, "header", ls_buffer_bytes(&part));
    ls_add_deflated(file, "course", &course->sources);
    for (int index = 0; index < LS_COUNT(sections); index++) {
        part.size = 0;
        sections[index].write(replay->tape, replay->result.ticks, &part);
        ls_add_deflated(file, sections[index].name, &part);
    }
    if (!file->failed) {
        const ls_bytes sealed = {file->data + start, file->size - start};
        part.size = 0;
        ls_add_whole(&part, ls_hash_bytes(LS_HASH_START, sealed), LS_HASH_BYTES);
        ls_pack_add(file, "seal", ls_buffer_bytes(&part));
    }
    const bool good = !part.failed && !file->failed;
    ls_buffer_free(&part);
    if (file->size - start > LS_MAX_REPLAY_BYTES) {
        return fail_too_large(error);
    }
    return good || ls_fail(error, "", 0, 0, "there is not enough memory to write the replay");
}

bool ls_is_replay(ls_bytes bytes)
{
    return ls_bytes_start_with(bytes, MAGIC);
}

static bool fail_damaged(const char *file, const char *how, ls_error *error)
{
    return ls_fail(error, file, 0, 0, "the replay is damaged: %s; get another copy of it", how);
}

static bool fail_cut(const char *file, ls_error *error)
{
    return ls_fail(
        error, file, 0, 0,
        "the replay is cut short or damaged: its end is missing; get another copy of it");
}

/* Gives the pack that follows the first line. */
static bool read_version(const char *file, ls_bytes bytes, ls_bytes *pack, ls_error *error)
{
    if (!ls_is_replay(bytes)) {
        const bool begins_well = bytes.size > 0 && bytes.size < MAGIC_LENGTH &&
                                 memcmp(bytes.data, MAGIC, bytes.size) == 0;
        return begins_well ? fail_cut(file, error)
                           : ls_fail(error, file, 0, 0, "this is not a Longshore replay%s",
                                     bytes.size == 0 ? ": the file is empty" : "");
    }
    size_t at = MAGIC_LENGTH;
    int version = 0;
    for (; at < bytes.size && bytes.data[at] >= '0' && bytes.data[at] <= '9' &&
           version < MOST_VERSION;
         at++) {
        version = version * 10 + (bytes.data[at] - '0');
    }
    if (version > LS_REPLAY_FORMAT) {
        return ls_fail(error, file, 0, 0,
                       "the replay is in format %d, from a newer Longshore; this one reads up to "
                       "format %d, so update it",
                       version, LS_REPLAY_FORMAT);
    }
    if (at == bytes.size) {
        return fail_cut(file, error);
    }
    if (version == 0 || bytes.data[at] != '\n') {
        return fail_damaged(file,
                            bytes.data[at] == '\r'
                                ? LS_MARK("it was copied as text, which changes its bytes")
                                : LS_MARK("its version cannot be read"),
                            error);
    }
    *pack = (ls_bytes){bytes.data + at + 1, bytes.size - at - 1};
    return true;
}

static bool check_seal(const char *file, ls_bytes bytes, ls_bytes pack, ls_error *error)
{
    ls_record record;
    for (ls_bytes rest = pack; ls_pack_next(&rest, &record); pack = rest) {
        if (strcmp(record.name, "seal") == 0) {
            const ls_hash hash =
                ls_hash_bytes(LS_HASH_START, (ls_bytes){bytes.data, bytes.size - pack.size});
            return (rest.size == 0 && record.bytes.size == LS_HASH_BYTES &&
                    ls_whole_at(record.bytes.data, LS_HASH_BYTES) == hash) ||
                   fail_damaged(file, LS_MARK("it has been changed since it was written"), error);
        }
    }
    return fail_cut(file, error);
}

static bool read_course(ls_replay *replay, ls_bytes pack, ls_hash hash, ls_error *error)
{
    ls_buffer sources = {0};
    ls_error cause = {.message = LS_MARK("it cannot be unpacked")};
    if (ls_find_deflated(pack, "course", MOST_SOURCE_BYTES, &sources)) {
        replay->course = ls_course_load_sources(ls_buffer_bytes(&sources), &cause);
    }
    ls_buffer_free(&sources);
    if (!replay->course) {
        return ls_fail(error, replay->file, 0, 0, "the course in the replay does not load: %s",
                       cause.message);
    }
    return replay->course->hash == hash ||
           fail_damaged(replay->file, LS_MARK("its course is not the one that was driven"), error);
}

static bool read_tape(ls_replay *replay, ls_bytes pack, ls_error *error)
{
    const int ticks = replay->result.ticks;
    replay->tape = calloc(1, sizeof *replay->tape);
    if (!replay->tape || !ls_tape_allocate(replay->tape, replay->setup.player_count, ticks)) {
        return ls_fail(error, replay->file, 0, 0, "there is not enough memory for the replay");
    }
    for (const struct section *part = sections; part < sections + LS_COUNT(sections); part++) {
        ls_buffer bytes = {0};
        const bool good = ls_find_deflated(pack, part->name, LS_MAX_REPLAY_BYTES, &bytes) &&
                          part->read(replay->tape, ticks, ls_buffer_bytes(&bytes));
        ls_buffer_free(&bytes);
        if (!good) {
            return fail_damaged(replay->file, LS_MARK("what it holds does not match its length"),
                                error);
        }
    }
    return true;
}

/* A ghost is drawn without being verified, so its track must at least lie on the course. */
static bool check_track(const ls_replay *replay, ls_error *error)
{
    for (int index = 0; index < ls_mark_count(replay->result.ticks); index++) {
        const ls_mark *mark = &replay->tape->marks[index];
        const bool on_a_stage = mark->stage >= 0 && mark->stage < replay->course->stage_count;
        const int64_t moved = index > 0 ? (int64_t)mark->distance - mark[-1].distance : 0;
        if (!on_a_stage || mark->z < 0 ||
            mark->z > ls_stage_length(&replay->course->stages[mark->stage]) || mark->branch < 0 ||
            mark->branch > LS_BRANCH_RIGHT || mark->crash < -LS_CRASH_FALL ||
            mark->crash > LS_CRASH_FALL || moved < 0 || (double)moved > LS_TOP_SPEED) {
            return fail_damaged(replay->file, LS_MARK("its track leaves the course"), error);
        }
    }
    return true;
}

static bool check_setup(const ls_replay *replay, ls_error *error)
{
    ls_error cause;
    return ls_setup_check(&replay->setup, replay->course, &cause) ||
           fail_damaged(replay->file, cause.message, error);
}

static bool read_replay(ls_replay *replay, ls_bytes bytes, ls_error *error)
{
    ls_bytes pack = {0};
    ls_bytes header = {0};
    ls_hash course_hash = 0;
    if (bytes.size > LS_MAX_REPLAY_BYTES) {
        return ls_fail(error, replay->file, 0, 0, "a replay is at most %d MiB",
                       LS_MAX_REPLAY_BYTES >> 20);
    }
    return read_version(replay->file, bytes, &pack, error) &&
           check_seal(replay->file, bytes, pack, error) &&
           (ls_pack_find(pack, "header", &header) ||
            fail_damaged(replay->file, LS_MARK("it has no header"), error)) &&
           ls_header_read(header, replay, &course_hash, error) &&
           read_course(replay, pack, course_hash, error) && check_setup(replay, error) &&
           read_tape(replay, pack, error) && check_track(replay, error);
}

ls_replay *ls_replay_load(const char *file, ls_bytes bytes, ls_error *error)
{
    ls_replay *replay = calloc(1, sizeof *replay);
    if (!replay) {
        ls_fail(error, file, 0, 0, "there is not enough memory for the replay");
        return NULL;
    }
    ls_copy_text(replay->file, sizeof replay->file, file);
    if (!read_replay(replay, bytes, error)) {
        ls_replay_destroy(replay);
        return NULL;
    }
    return replay;
}

void ls_replay_destroy(ls_replay *replay)
{
    if (!replay) {
        return;
    }
    if (replay->tape) {
        ls_tape_free(replay->tape);
    }
    free(replay->tape);
    ls_course_destroy(replay->course);
    free(replay);
}
