/* Save states. One is large and mostly snapshots, so the input is a list of edits to a real one,
 * which is then given a good checksum:
 *
 *     SCENE SCREEN, then any number of: PART OFFSET OFFSET LENGTH BYTE... */
#include "fuzz/harness.h"
#include "fuzz/targets.h"

#include "game/garage.h"
#include "game/run.h"
#include "game/screen.h"

#include <stdlib.h>
#include <string.h>

enum { TITLE, ARCADE, TRIP_RACE, FINISHED_TRIAL, WATCHING, SCENE_COUNT };
enum { EDIT_HEAD = 4, LONGEST_EDIT = 8 };

#define AT(member) offsetof(ls_state, member)

/* Each is as likely to be edited as any other, however small. */
static const struct part {
    size_t from, to;
} parts[] = {
    {0, sizeof(ls_state)},
    {0, AT(settings)},
    {AT(settings), AT(controls)},
    {AT(controls), AT(controls.devices[1])},
    {AT(controls.devices[0].actions_held), AT(controls.devices[1].axes)},
    {AT(controls.fingers), AT(screen)},
    {AT(screen), AT(run.before)},
    {AT(run.before.cars), AT(run.before.cars[1])},
    {AT(run.race), AT(run.race.racers[0].visits[4])},
    {AT(run.race.cars), AT(run.race.cars[1])},
    {AT(run.race.cars[1]), AT(run.race.cars[12])},
    {AT(run.blend), AT(run.rewind.snapshots[0].racers)},
    {AT(run.has_medals), AT(verdict)},
    {AT(verdict), AT(viewer)},
    {AT(viewer), AT(mixer)},
    {AT(mixer), AT(mixer.music.synth.voices[4])},
    {AT(mixer.cues), AT(mixer.tunnel)},
    {AT(mixer.limiter), sizeof(ls_state)},
};

static ls_game *game;
static ls_state scenes[SCENE_COUNT];

static void keep_scene(int scene, double seconds)
{
    for (int tick = 0; tick < seconds * LS_TICKS_PER_SECOND; tick++) {
        ls_game_advance(game, LS_TICK_SECONDS);
    }
    scenes[scene] = game->state;
}

static void start_run(int slot, ls_mode mode, int players)
{
    ls_setup setup = ls_setup_for(mode);
    setup.player_count = players;
    setup.no_countdown = true;
    ls_run_start(game, LS_RUN_PLAYED, slot, &setup);
    ls_show(game, LS_SCREEN_RUN);
}

static void make_scenes(void)
{
    ls_error error;
    game = fuzz_game_create();
    ls_game_handle(game, &(ls_device_event){LS_DEVICE_PAD, .model = 1});
    ls_game_handle(game, &(ls_device_event){LS_DEVICE_KEY, .code = LS_KEY_UP, .value = 1});
    ls_garage_take_trip(game, 1);
    ls_show(game, LS_SCREEN_TITLE);
    game->state.settings.rewind = 1;
    keep_scene(TITLE, 0);
    start_run(LS_SLOT_TOUR, LS_MODE_ARCADE, 1);
    keep_scene(ARCADE, 6);
    start_run(LS_SLOT_TRIP, LS_MODE_RACE, 2);
    keep_scene(TRIP_RACE, 1);

    const ls_course_desc sprint = {"sprint", ls_bytes_of_text("straight 20\ngoal"), fuzz_content()};
    ls_game_put_course(game, LS_SLOT_USER, ls_course_load(&sprint, &error));
    start_run(LS_SLOT_USER, LS_MODE_TRIAL, 1);
    keep_scene(FINISHED_TRIAL, 4);
    fuzz_require(ls_game_start_replay(game, "", ls_buffer_bytes(&game->last_replay), &error));
    keep_scene(WATCHING, 1);
}

static void edit(ls_state *state, ls_bytes edits)
{
    for (size_t at = 0; at + EDIT_HEAD < edits.size;) {
        const uint8_t *head = edits.data + at;
        const struct part *part = &parts[head[0] % LS_COUNT(parts)];
        const size_t size = part->to - part->from;
        const size_t reach = size / (UINT16_MAX + 1) + 1;
        size_t offset = part->from + (size_t)(head[1] | head[2] << 8) * reach % size;
        at += EDIT_HEAD;
        for (int left = head[3] % LONGEST_EDIT; left >= 0 && at < edits.size; left--) {
            ((uint8_t *)state)[offset++ % sizeof *state] = edits.data[at++];
        }
    }
}

bool fuzz_state(ls_bytes bytes, ls_error *error)
{
    static uint8_t *saved;
    if (!game) {
        make_scenes();
        saved = malloc(ls_game_state_size(game));
    }
    const size_t size = ls_game_state_size(game);
    if (bytes.size < 2) {
        return ls_game_load_state(game, bytes, error);
    }
    const ls_state *scene = &scenes[bytes.data[0] % SCENE_COUNT];
    const int screen = bytes.data[1] % (LS_SCREEN_COUNT + 1);
    game->state = *scene;
    game->state.screen = screen < LS_SCREEN_COUNT ? (ls_screen_id)screen : scene->screen;
    edit(&game->state, (ls_bytes){bytes.data + 2, bytes.size - 2});
    fuzz_require(ls_game_save_state(game, saved, size));

    game->state = scenes[TITLE];
    if (!ls_game_load_state(game, (ls_bytes){saved, size}, error)) {
        return false;
    }
    ls_random random = fuzz_random(bytes);
    fuzz_game_frame(game, ls_random_below(&random, 2) * LS_TICK_SECONDS, &random);
    fuzz_game_press(game, &random);
    return true;
}
