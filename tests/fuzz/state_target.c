/* Save states. One is large and mostly snapshots, so the input is a list of edits to a real one,
 * which is then given a good checksum:
 *
 *     SCENE SCREEN, then any number of: PART OFFSET OFFSET LENGTH BYTE... */
#include "fuzz/harness.h"
#include "fuzz/targets.h"

#include <stdlib.h>
#include <string.h>

enum { TITLE, ARCADE, TRIP_RACE, FINISHED_TRIAL, WATCHING, SCENE_COUNT };
enum { EDIT_HEAD = 4, LONGEST_EDIT = 8, SCREEN_NUMBERS = 64 };

#define AT(member) offsetof(ls_saved_state, member)

/* Each is as likely to be edited as any other, however small. */
static const struct part {
    size_t from, to;
} parts[] = {
    {0, sizeof(ls_saved_state)},
    {0, AT(game.controls)},
    {AT(game.controls), AT(game.controls.devices[1])},
    {AT(game.controls.devices[0].actions_held), AT(game.controls.devices[1].axes)},
    {AT(game.controls.fingers), AT(game.stack)},
    {AT(game.stack), AT(game.stack.layers[4])},
    {AT(game.stack.restless_at), AT(game.mixer)},
    {AT(game.mixer), AT(game.mixer.music.synth.voices[4])},
    {AT(game.mixer.cues), AT(game.mixer.tunnel)},
    {AT(game.mixer.limiter), AT(settings)},
    {AT(settings), AT(outing)},
    {AT(outing), AT(live)},
    {AT(live.before.cars), AT(live.before.cars[1])},
    {AT(live.race), AT(live.race.racers[0].visits[4])},
    {AT(live.race.cars), AT(live.race.cars[1])},
    {AT(live.race.cars[1]), AT(live.race.cars[12])},
    {AT(live.blend), AT(rewind.snapshots[0].racers)},
    {AT(watched.blend), sizeof(ls_saved_state)},
};

static ls_game *game;
static uint8_t *scenes[SCENE_COUNT];

static void keep_scene(int scene, double seconds)
{
    for (int tick = 0; tick < seconds * LS_TICKS_PER_SECOND; tick++) {
        ls_game_advance(game, LS_TICK_SECONDS);
    }
    scenes[scene] = malloc(ls_game_state_size(game));
    fuzz_require(ls_game_save_state(game, scenes[scene], ls_game_state_size(game)));
}

static void start_run(int slot, ls_mode mode, int players)
{
    const ls_screen_context context = ls_game_context(game);
    ls_open_garage(&context, slot, mode, false);
    game->outing.state.choices.players = players;
    ls_game_move(game, ls_start_driving(&context));
}

static void make_scenes(void)
{
    ls_error error;
    game = fuzz_game_create();
    fuzz_require(ls_outing_take_trip(&game->outing, (ls_trip){LS_ROAD_TRIP, 1}));
    game->profile.settings.rewind = 1;
    keep_scene(TITLE, 0);
    ls_game_handle(game, &(ls_device_event){LS_DEVICE_PAD, .model = 1});
    ls_game_handle(game, &(ls_device_event){LS_DEVICE_KEY, .code = LS_KEY_UP, .value = 1});
    start_run(LS_SLOT_TOUR, LS_MODE_ARCADE, 1);
    keep_scene(ARCADE, 9);
    start_run(LS_SLOT_TRIP, LS_MODE_RACE, 2);
    keep_scene(TRIP_RACE, 4);

    const ls_course_desc sprint = {"sprint", ls_bytes_of_text("straight 20\ngoal"), fuzz_content()};
    ls_game_add_course(game, ls_course_load(&sprint, &error), false);
    start_run(LS_SLOT_USER, LS_MODE_TRIAL, 1);
    keep_scene(FINISHED_TRIAL, 7);
    const ls_bytes replay = ls_buffer_bytes(&game->profile.replays.last);
    fuzz_require(ls_game_start_replay(game, "", replay, &error));
    keep_scene(WATCHING, 1);
}

static void edit(uint8_t *state, ls_bytes edits)
{
    for (size_t at = 0; at + EDIT_HEAD < edits.size;) {
        const uint8_t *head = edits.data + at;
        const struct part *part = &parts[head[0] % LS_COUNT(parts)];
        const size_t size = part->to - part->from;
        const size_t reach = size / (UINT16_MAX + 1) + 1;
        size_t offset = part->from + (size_t)(head[1] | head[2] << 8) * reach % size;
        at += EDIT_HEAD;
        for (int left = head[3] % LONGEST_EDIT; left >= 0 && at < edits.size; left--) {
            state[offset++ % sizeof(ls_saved_state)] = edits.data[at++];
        }
    }
}

/* Any screen may lie over any scene. A number that is no screen's leaves the scene's own. */
static void put_screen_on_top(uint8_t *state, int screen)
{
    ls_stack stack;
    memcpy(&stack, state + AT(game.stack), sizeof stack);
    if (ls_screen_at(screen)) {
        stack.layers[stack.depth++] = (ls_layer){screen};
    }
    memcpy(state + AT(game.stack), &stack, sizeof stack);
}

bool fuzz_state(ls_bytes bytes, ls_error *error)
{
    static uint8_t *saved;
    if (!saved) {
        make_scenes();
        saved = malloc(ls_game_state_size(game));
    }
    const size_t size = ls_game_state_size(game);
    if (bytes.size < 2) {
        return ls_game_load_state(game, bytes, error);
    }
    memcpy(saved, scenes[bytes.data[0] % SCENE_COUNT], size);
    put_screen_on_top(saved + ls_saved_state_offset(), bytes.data[1] % SCREEN_NUMBERS);
    edit(saved + ls_saved_state_offset(), (ls_bytes){bytes.data + 2, bytes.size - 2});
    ls_saved_state_seal(saved);
    if (!ls_game_load_state(game, (ls_bytes){saved, size}, error)) {
        return false;
    }
    ls_random random = fuzz_random(bytes);
    fuzz_game_frame(game, ls_random_below(&random, 2) * LS_TICK_SECONDS, &random);
    fuzz_game_press(game, &random);
    return true;
}
