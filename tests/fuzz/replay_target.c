/* Replays. Random edits would never get past the seal, the deflating and the course's hash, so the
 * input is made into a file that does. It is either
 *
 *   - a real file, whose seal is made again; or
 *   - plain parts with a line "---" between them: the header without its "course" line, a course,
 *     and bytes that are repeated to fill the inputs and the track. */
#include "fuzz/harness.h"
#include "fuzz/targets.h"

#include "base/pack.h"
#include "replay/columns.h"

#include <inttypes.h>
#include <string.h>

#define SEAL "8 seal\n"

enum { MOST_PLAYED_TICKS = 400, SEAL_SIZE = sizeof SEAL - 1 + LS_HASH_BYTES };

static void add_filled(ls_buffer *file, const char *name, size_t size, ls_bytes filling)
{
    ls_buffer part = {0};
    filling = filling.size > 0 ? filling : (ls_bytes){(const uint8_t *)"", 1};
    while (part.size < size) {
        ls_buffer_add(&part, filling.data, filling.size);
    }
    part.size = size;
    ls_add_deflated(file, name, &part);
    ls_buffer_free(&part);
}

static void add_tape(ls_buffer *file, ls_bytes header, ls_bytes rest)
{
    ls_replay claimed = {0};
    ls_hash course_hash;
    ls_error error;
    if (!ls_header_read(header, &claimed, &course_hash, &error) ||
        claimed.result.ticks > MOST_PLAYED_TICKS) {
        return;
    }
    const int ticks = claimed.result.ticks;
    const size_t inputs = (size_t)(ticks * claimed.setup.player_count) * sizeof(ls_input);
    add_filled(file, "inputs", inputs, fuzz_take_part(&rest));
    add_filled(file, "checks", (size_t)(ls_check_count(ticks) + 1) * LS_HASH_BYTES, rest);
    add_filled(file, "track", (size_t)ls_mark_count(ticks) * sizeof(ls_mark), rest);
}

static bool assemble(ls_bytes parts, ls_buffer *file, ls_error *error)
{
    const ls_bytes written = fuzz_take_part(&parts);
    const ls_course_desc desc = {"fuzz.course", fuzz_take_part(&parts), fuzz_content()};
    ls_course *course = ls_course_load(&desc, error);
    if (!course) {
        return false;
    }
    ls_buffer header = {0};
    ls_buffer_add(&header, written.data, written.size);
    ls_buffer_print(&header, "\ncourse %016" PRIx64 "\n", course->hash);
    ls_buffer_print(file, "longshore replay %d\n", LS_REPLAY_FORMAT);
    ls_pack_add(file, "header", ls_buffer_bytes(&header));
    ls_add_deflated(file, "course", &course->sources);
    add_tape(file, ls_buffer_bytes(&header), parts);
    ls_buffer_free(&header);
    ls_course_destroy(course);
    return true;
}

static void seal(ls_buffer *file)
{
    const ls_hash hash = ls_hash_bytes(LS_HASH_START, ls_buffer_bytes(file));
    ls_buffer_print(file, SEAL);
    ls_add_whole(file, hash, LS_HASH_BYTES);
}

static void watch(const ls_replay *replay, ls_random *random)
{
    static ls_race race;
    ls_error error;
    if (replay->result.ticks <= MOST_PLAYED_TICKS) {
        fuzz_require(ls_replay_verify(replay, &race, &error) || error.message[0] != '\0');
    }
    ls_playback *playback = ls_playback_create(replay);
    fuzz_require(playback != NULL);
    ls_playback_seek(playback, ls_random_below(random, MOST_PLAYED_TICKS));
    ls_playback_seek(playback, ls_playback_race(playback)->tick - ls_random_below(random, 20));
    fuzz_check_race(ls_playback_race(playback), replay->course);
    const ls_ghosts ghosts = {1, {{.kind = LS_GHOST_FRIEND}}, {ls_ghost_of(replay, 0)}};
    ls_pace pace;
    ls_pace_start(&pace, ls_playback_race(playback));
    fuzz_require(ghosts.tracks[0] != NULL);
    fuzz_draw((ls_race_frame){replay->course, ls_playback_race(playback), .ghosts = &ghosts,
                              .pace = &pace},
              random);
    ls_ghost_destroy(ghosts.tracks[0]);
    ls_playback_destroy(playback);
}

bool fuzz_replay(ls_bytes bytes, ls_error *error)
{
    ls_buffer file = {0};
    if (ls_is_replay(bytes)) {
        ls_buffer_add(&file, bytes.data, bytes.size - SEAL_SIZE);
    } else if (!assemble(bytes, &file, error)) {
        return false;
    }
    seal(&file);
    ls_replay *replay = ls_replay_load("fuzz.replay", ls_buffer_bytes(&file), error);
    ls_buffer_free(&file);
    if (!replay) {
        return false;
    }
    ls_random random = fuzz_random(bytes);
    watch(replay, &random);
    ls_replay_destroy(replay);
    return true;
}
