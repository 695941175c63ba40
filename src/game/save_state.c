/* Save states: a header, and a copy of ls_state. What the state refers to (its course, replay and
 * ghost) is found again by hash, and nothing changes until all of it has been checked. */
#include "game/run.h"
#include "game/screen.h"

#include <stdlib.h>
#include <string.h>

#define MAGIC "LSSTATE"

enum { FORMAT = 1 };

typedef struct header {
    char magic[sizeof MAGIC];
    uint32_t format, size;
    ls_hash checksum;
} header;

/* Eight bytes at a time, since a host that runs ahead saves and loads on every frame. */
static ls_hash checksum_of(const uint8_t *bytes, size_t size)
{
    _Static_assert(sizeof(ls_state) % sizeof(ls_hash) == 0, "the checksum covers every byte");
    ls_hash sum = LS_HASH_START;
    for (size_t at = 0; at < size; at += sizeof sum) {
        ls_hash word;
        memcpy(&word, bytes + at, sizeof word);
        sum = (sum ^ word) * 0x9e3779b97f4a7c15U;
        sum ^= sum >> 32;
    }
    return sum;
}

size_t ls_game_state_size(const ls_game *game)
{
    return sizeof(header) + sizeof game->state;
}

bool ls_game_save_state(const ls_game *game, uint8_t *state, size_t size)
{
    if (size < ls_game_state_size(game)) {
        return false;
    }
    uint8_t *body = state + sizeof(header);
    memcpy(body, &game->state, sizeof game->state);
    const header head = {MAGIC, FORMAT, sizeof game->state, checksum_of(body, sizeof game->state)};
    memcpy(state, &head, sizeof head);
    return true;
}

/* A state being loaded, and what has had to be made for it. */
typedef struct arrival {
    ls_state state;
    ls_course *trip;
    ls_replay *replay;
    ls_playback *playback;
} arrival;

static const ls_course *course_in(const ls_game *game, const arrival *loaded, int slot)
{
    return slot == LS_SLOT_TRIP && loaded->trip ? loaded->trip : game->courses[slot];
}

static const ls_course *find_course(const ls_game *game, arrival *loaded, ls_error *error)
{
    ls_run *run = &loaded->state.run;
    for (int tried = 0; tried < LS_SLOT_COUNT; tried++) {
        const int slot = (run->slot + tried) % LS_SLOT_COUNT;
        const ls_course *course = course_in(game, loaded, slot);
        if (course && course->hash == run->race.course_hash) {
            run->slot = slot;
            return course;
        }
    }
    ls_fail(error, "", 0, 0,
            "the saved state is of a course that is not loaded; open that course first");
    return NULL;
}

static const ls_course *find_replay(const ls_game *game, arrival *loaded, ls_error *error)
{
    const ls_viewer *viewer = &loaded->state.viewer;
    if (game->replay && game->replay->result.state_hash == viewer->replay) {
        return game->replay->course;
    }
    loaded->replay = ls_replays_load(game, viewer->file, error);
    loaded->playback = loaded->replay ? ls_playback_create(loaded->replay) : NULL;
    if (!loaded->playback || loaded->replay->result.state_hash != viewer->replay) {
        ls_fail(error, viewer->file, 0, 0, "the saved state is of this replay; open it first");
        return NULL;
    }
    return loaded->replay->course;
}

static bool gather(const ls_game *game, arrival *loaded, ls_error *error)
{
    ls_state *state = &loaded->state;
    if (state->has_trip && (!game->state.has_trip || state->trip_seed != game->state.trip_seed)) {
        loaded->trip = ls_trip_course(game, state->trip_seed, error);
        if (!loaded->trip) {
            return false;
        }
    }
    const bool watching = state->run.kind == LS_RUN_REPLAY;
    const ls_course *course =
        watching ? find_replay(game, loaded, error) : find_course(game, loaded, error);
    if (!course) {
        return false;
    }
    const ls_course *chosen = course_in(game, loaded, state->choices.slot);
    if (!chosen || state->choices.stage >= chosen->stage_count) {
        state->choices.slot = LS_SLOT_TOUR;
        state->choices.stage = LS_WHOLE_COURSE;
    }
    bool valid =
        ls_race_valid(&state->run.race, course) && ls_race_valid(&state->run.before, course);
    for (int index = 0; index < LS_SNAPSHOTS && !watching; index++) {
        valid = valid && ls_race_valid(&state->run.rewind.snapshots[index], course);
    }
    return valid || ls_fail(error, "", 0, 0, "the saved state is damaged");
}

/* A host that runs ahead may show one copy of the game while another sets the records. */
static void refresh_records(ls_game *game)
{
    ls_error unused; /* a damaged file was reported when the game began */
    if (game->records.unsaved == 0) {
        ls_records_load(&game->records, &game->host.storage, &unused);
    }
}

static void take(ls_game *game, arrival *loaded)
{
    const ls_run *run = &game->state.run;
    if (loaded->trip) {
        ls_course_destroy(game->courses[LS_SLOT_TRIP]);
        game->courses[LS_SLOT_TRIP] = loaded->trip;
    }
    if (loaded->replay) {
        ls_viewer_take(game, loaded->replay, loaded->playback);
    }
    if (loaded->state.screen != game->state.screen) {
        refresh_records(game);
    }
    memcpy(&game->state, &loaded->state, sizeof game->state);
    if (run->kind == LS_RUN_REPLAY) {
        ls_playback_seek(game->playback, run->race.tick);
    }
    if (run->ghost && (!game->ghost || game->ghost->result.state_hash != run->ghost)) {
        ls_error error;
        ls_run_set_ghost(game, ls_replays_load(game, loaded->state.run.ghost_file, &error),
                         loaded->state.run.ghost_file);
    }
    if (game->state.screen == LS_SCREEN_REPLAYS) {
        ls_replays_list(game);
    }
    ls_recorder_destroy(game->recorder);
    game->recorder = NULL;

    /* The state's settings hold for now, but only what is changed from here on is written. */
    game->saved_settings = game->state.settings;
    game->offered_settings = game->state.settings;
    game->art_is_stale = !game->host.whole_frames;
}

static bool check_header(const ls_game *game, ls_bytes state, ls_error *error)
{
    header head = {0};
    if (state.size >= sizeof head) {
        memcpy(&head, state.data, sizeof head);
    }
    if (memcmp(head.magic, MAGIC, sizeof MAGIC) != 0) {
        return ls_fail(error, "", 0, 0, "this is not a saved state of Longshore");
    }
    if (head.format != FORMAT || head.size != sizeof game->state) {
        return ls_fail(error, "", 0, 0, "the saved state is from another version of Longshore");
    }
    if (state.size < ls_game_state_size(game) ||
        checksum_of(state.data + sizeof head, head.size) != head.checksum) {
        return ls_fail(error, "", 0, 0, "the saved state is damaged");
    }
    return true;
}

bool ls_game_load_state(ls_game *game, ls_bytes state, ls_error *error)
{
    if (!check_header(game, state, error)) {
        return false;
    }
    arrival *loaded = calloc(1, sizeof *loaded);
    if (!loaded) {
        return ls_fail(error, "", 0, 0, "there is not enough memory to load the saved state");
    }
    memcpy(&loaded->state, state.data + sizeof(header), sizeof loaded->state);
    const bool sound = ls_state_fits(&loaded->state)
                           ? gather(game, loaded, error)
                           : ls_fail(error, "", 0, 0, "the saved state is damaged");
    if (sound) {
        take(game, loaded);
    } else {
        ls_course_destroy(loaded->trip);
        ls_playback_destroy(loaded->playback);
        ls_replay_destroy(loaded->replay);
    }
    free(loaded);
    return sound;
}
