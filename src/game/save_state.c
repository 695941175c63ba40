/* Save states: a header, and an ls_saved_state. What that refers to (its course, replay and ghost)
 * is found again by hash, and nothing changes until all of it has been checked. */
#include "game/inside.h"

#include "base/checksum.h"

#include <stdlib.h>
#include <string.h>

#define MAGIC "LSSTATE"

enum { FORMAT = 2 };

typedef struct header {
    char magic[sizeof MAGIC];
    uint32_t format, size;
    uint64_t checksum;
} header;

size_t ls_saved_state_offset(void)
{
    return sizeof(header);
}

static uint64_t checksum_of(const uint8_t *bytes)
{
    return ls_checksum(LS_HASH_START, bytes + sizeof(header), sizeof(ls_saved_state));
}

void ls_saved_state_seal(uint8_t *bytes)
{
    const header head = {MAGIC, FORMAT, sizeof(ls_saved_state), checksum_of(bytes)};
    memcpy(bytes, &head, sizeof head);
}

size_t ls_game_state_size(const ls_game *game)
{
    (void)game;
    return sizeof(header) + sizeof(ls_saved_state);
}

/* A host's bytes may lie anywhere, so each part is copied to its place. */
#define PUT(member, value) memcpy(body + offsetof(ls_saved_state, member), &(value), sizeof(value))

bool ls_game_save_state(const ls_game *game, uint8_t *state, size_t size)
{
    if (size < ls_game_state_size(game)) {
        return false;
    }
    const ls_shelf *shelf = &game->profile.shelf;
    const int has_trip = shelf->slots[LS_SLOT_TRIP].course != NULL;
    uint8_t *body = state + sizeof(header);
    memset(body, 0, sizeof(ls_saved_state));
    PUT(game, game->state);
    PUT(settings, game->profile.settings);
    PUT(outing, game->outing.state);
    PUT(live, game->outing.run.state);
    PUT(rewind, game->outing.run.rewind);
    if (game->state.shown == LS_SHOWS_WATCHED) {
        PUT(watched, game->watched.state);
    }
    PUT(has_trip, has_trip);
    PUT(trip, shelf->trip);
    ls_saved_state_seal(state);
    return true;
}

/* A state being loaded, and what has had to be made or found for it. */
typedef struct arrival {
    ls_saved_state saved;
    ls_course *trip, *guest;
    const ls_course *course;
    ls_replay *replay;
} arrival;

static ls_replay *load_replay(const ls_game *game, const ls_replay_name *name, ls_error *error)
{
    ls_replay *replay =
        ls_replays_load(&game->profile.replays, &game->profile.storage, name->file, error);
    if (replay && replay->result.state_hash != name->hash) {
        ls_replay_destroy(replay);
        return NULL;
    }
    return replay;
}

static bool is_named(const ls_replay *replay, const ls_replay_name *name)
{
    return replay && replay->result.state_hash == name->hash;
}

static bool run_is_valid(const ls_run_state *run, const ls_course *course)
{
    return ls_race_valid(&run->race, course) && ls_race_valid(&run->before, course);
}

static bool gather_watched(const ls_game *game, arrival *loaded, ls_error *error)
{
    const ls_run_state *watched = &loaded->saved.watched;
    const ls_replay *replay = game->watched.watched;
    if (!is_named(replay, &watched->watched)) {
        replay = loaded->replay = load_replay(game, &watched->watched, error);
    }
    if (!replay) {
        return ls_fail(error, watched->watched.file, 0, 0,
                       "the saved state is of this replay; open it first");
    }
    return run_is_valid(watched, replay->course) ||
           ls_fail(error, "", 0, 0, "the saved state is damaged");
}

static const ls_course *make_mirror(const ls_shelf *shelf, arrival *loaded, ls_error *error)
{
    const int slot = loaded->saved.outing.choices.slot;
    const ls_course *course = slot < shelf->count ? shelf->slots[slot].course : NULL;
    course = slot == LS_SLOT_TRIP && loaded->trip ? loaded->trip : course;
    loaded->guest = course ? ls_course_mirrored(course, error) : NULL;
    return loaded->guest;
}

static bool gather(const ls_game *game, arrival *loaded, ls_error *error)
{
    const ls_saved_state *saved = &loaded->saved;
    const ls_shelf *shelf = &game->profile.shelf;

    const ls_hash hash = saved->live.race.course_hash;
    if (saved->has_trip && !ls_shelf_has_trip(shelf, saved->trip)) {
        loaded->trip = ls_shelf_make_trip(shelf, saved->trip, error);
        if (!loaded->trip) {
            return false;
        }
    }
    const bool on_new_trip = loaded->trip && loaded->trip->hash == hash;
    loaded->course = on_new_trip ? loaded->trip : ls_shelf_find(shelf, hash);
    if (!loaded->course && saved->outing.choices.mirror) {
        loaded->course = make_mirror(shelf, loaded, error);
    }
    if (!loaded->course || loaded->course->hash != hash) {
        ls_course_destroy(loaded->guest);
        loaded->course = loaded->guest = ls_shelf_fetch(shelf, saved->outing.road, hash);
    }
    if (!loaded->course && saved->outing.purpose == LS_TO_LEARN) {
        loaded->course = loaded->guest =
            ls_lesson_course(saved->outing.attempt.lesson, shelf->content, error);
    }
    if (!loaded->course) {
        return ls_fail(error, "", 0, 0,
                       "the saved state is of a course that is not loaded; open that course first");
    }
    bool valid = run_is_valid(&saved->live, loaded->course);
    for (int index = 0; index < LS_SNAPSHOTS; index++) {
        valid = valid && ls_race_valid(&saved->rewind.snapshots[index], loaded->course);
    }
    if (!valid) {
        return ls_fail(error, "", 0, 0, "the saved state is damaged");
    }
    return saved->game.shown != LS_SHOWS_WATCHED || gather_watched(game, loaded, error);
}

static void take_outing(ls_game *game, const arrival *loaded)
{
    ls_outing *outing = &game->outing;
    ls_run *run = &outing->run;
    ls_shelf *shelf = &game->profile.shelf;
    const bool same_run = outing->state.serial == loaded->saved.outing.serial;
    shelf->in_use = run->course = loaded->course;
    if (loaded->trip) {
        ls_shelf_take_trip(shelf, loaded->trip, loaded->saved.trip);
    }
    if (loaded->guest) {
        ls_shelf_take_guest(shelf, loaded->guest);
    }
    memcpy(&outing->state, &loaded->saved.outing, sizeof outing->state);
    memcpy(&run->state, &loaded->saved.live, sizeof run->state);
    memcpy(&run->rewind, &loaded->saved.rewind, sizeof run->rewind);
    ls_recorder_destroy(run->recorder);
    run->recorder = NULL;

    ls_outing_find_ghosts(outing, same_run);

    ls_error unused;
    ls_choices *choices = &outing->state.choices;
    const ls_course *chosen = ls_shelf_course(shelf, choices->slot, &unused);
    if (!chosen || choices->stage >= chosen->stage_count) {
        ls_choices_pick_course(choices, LS_SLOT_TOUR);
    }
}

static void take(ls_game *game, const arrival *loaded)
{
    const ls_saved_state *saved = &loaded->saved;
    ls_profile *profile = &game->profile;

    /* A host that runs ahead may show one copy of the game while another sets the records. */
    if (ls_stack_top(&saved->game.stack) != ls_stack_top(&game->state.stack)) {
        ls_profile_refresh_records(profile);
    }
    if (ls_stack_top(&saved->game.stack) == &ls_career_screen &&
        ls_stack_top(&game->state.stack) != &ls_career_screen) {
        ls_profile_find_cups(profile);
    }
    if (ls_stack_top(&saved->game.stack) != ls_stack_top(&game->state.stack) &&
        (saved->game.shown == LS_SHOWS_WATCHED ||
         ls_stack_find(&saved->game.stack, &ls_replays_screen) >= 0)) {
        ls_cards_refresh(profile);
    }
    memcpy(&game->state, &saved->game, sizeof game->state);
    take_outing(game, loaded);
    if (game->state.shown == LS_SHOWS_WATCHED) {
        ls_run_seek(&game->watched, saved->watched.race.tick);
        memcpy(&game->watched.state, &saved->watched, sizeof saved->watched);
    }

    /* The state's settings hold for now, but only what is changed from here on is written. */
    memcpy(&profile->settings, &saved->settings, sizeof profile->settings);
    profile->saved_settings = profile->settings;
    profile->offered_settings = profile->settings;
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
    if (head.format != FORMAT || head.size != sizeof(ls_saved_state)) {
        return ls_fail(error, "", 0, 0, "the saved state is from another version of Longshore");
    }
    if (state.size < ls_game_state_size(game) || checksum_of(state.data) != head.checksum) {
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
    memcpy(&loaded->saved, state.data + sizeof(header), sizeof loaded->saved);
    bool sound = ls_saved_state_fits(&loaded->saved)
                     ? gather(game, loaded, error)
                     : ls_fail(error, "", 0, 0, "the saved state is damaged");
    if (sound && loaded->replay) {
        sound = ls_run_watch(&game->watched, loaded->replay, error);
        loaded->replay = NULL;
    }
    if (sound) {
        take(game, loaded);
    } else {
        ls_course_destroy(loaded->trip);
        ls_course_destroy(loaded->guest);
        ls_replay_destroy(loaded->replay);
    }
    free(loaded);
    return sound;
}
