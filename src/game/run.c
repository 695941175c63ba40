#include "game/run.h"

#include "game/garage.h"
#include "game/screen.h"
#include "game/sound.h"

#include <assert.h>
#include <string.h>

#define GRAVEL_RUMBLE 0.25
#define SHORT_RUMBLE_SECONDS 0.12
#define CRASH_RUMBLE_SECONDS 0.5

enum { RUN_UP_TICKS = 5 * LS_TICKS_PER_SECOND, REWIND_SPEED = 2, GRAVEL_RUMBLE_TICKS = 6 };

const ls_course *ls_run_course(const ls_game *game)
{
    const ls_run *run = &game->state.run;
    return run->kind == LS_RUN_REPLAY ? game->replay->course : game->courses[run->slot];
}

int ls_touching_player(const ls_game *game)
{
    for (int player = 0; player < game->state.run.race.setup.player_count; player++) {
        if (ls_controls_source_of(&game->state.controls, player) == LS_SOURCE_TOUCH) {
            return player;
        }
    }
    return -1;
}

ls_race_frame ls_run_frame(const ls_game *game)
{
    const ls_run *run = &game->state.run;
    return (ls_race_frame){
        .course = ls_run_course(game),
        .race = &run->race,
        .before = &run->before,
        .blend = run->blend,
        .settings = &game->state.settings,
        .cues = run->cues,
        .ghost = run->ghost ? game->ghost : NULL,
        .medals = run->has_medals ? &run->medals : NULL,
        .rewound = run->rewound,
        .edited = run->kind == LS_RUN_EDITED,
        .touched = game->state.screen == LS_SCREEN_RUN && ls_touching_player(game) >= 0,
    };
}

void ls_run_start(ls_game *game, ls_run_kind kind, int slot, const ls_setup *setup)
{
    const ls_setup wanted = *setup; /* it may be the old run's own */
    const ls_course *course = game->courses[slot];
    ls_run *run = &game->state.run;
    ls_run_leave(game);
    memset(run, 0, sizeof *run);
    run->kind = kind;
    run->slot = slot;
    run->started_at = game->state.clock;
    run->computer = kind == LS_RUN_ATTRACT;

    ls_error error;
    const bool started = ls_race_start(&run->race, course, &wanted, &error);
    assert(started);
    (void)started;
    run->before = run->race;
    ls_rewind_start(&run->rewind, &run->race);

    ls_recorder_destroy(game->recorder);
    game->recorder = kind == LS_RUN_PLAYED ? ls_recorder_create(&run->race) : NULL;
    run->has_medals = kind == LS_RUN_PLAYED && wanted.mode == LS_MODE_TRIAL &&
                      ls_medals_for(course, &wanted, &run->medals);
    ls_controls_forget_taps(&game->state.controls);
    if (kind != LS_RUN_EDITED) { /* a retry does not mend the file */
        game->course_fault[0] = '\0';
    }
    game->art_is_stale = true;
}

void ls_run_attract(ls_game *game, int slot, int stage)
{
    ls_setup setup = ls_setup_for(LS_MODE_ARCADE);
    setup.seed = ls_random_next(&game->state.random);
    setup.start_stage = stage;
    setup.no_countdown = true;
    setup.no_clock = true;
    setup.players[0].car = ls_first_car(game).car;
    setup.players[0].colour = ls_first_car(game).colour;
    ls_run_start(game, LS_RUN_ATTRACT, slot, &setup);

    ls_run *run = &game->state.run;
    const ls_driver driver = ls_driver_expert();
    ls_drive_until(&run->race, game->courses[slot], &driver, RUN_UP_TICKS);
    run->before = run->race;
}

void ls_run_retry(ls_game *game)
{
    ls_run *run = &game->state.run;
    const bool computer = run->computer;
    const bool keeps_seed = run->keeps_seed;
    const bool races_best = run->races_best;
    const ls_hash ghost = run->ghost;
    char ghost_file[LS_TITLE_SIZE];
    memcpy(ghost_file, run->ghost_file, sizeof ghost_file);

    /* A run from the garage takes up any options that were changed during it. */
    ls_setup setup =
        run->slot == game->state.choices.slot ? ls_garage_setup(game) : run->race.setup;
    setup.seed = keeps_seed ? run->race.setup.seed : ls_random_next(&game->state.random);
    ls_run_start(game, run->kind, run->slot, &setup);
    run->computer = computer;
    run->keeps_seed = keeps_seed;
    if (races_best) {
        ls_run_choose_ghost(game, true);
    } else {
        run->ghost = ghost;
        memcpy(run->ghost_file, ghost_file, sizeof ghost_file);
    }
    ls_show(game, LS_SCREEN_RUN);
}

static void rumble(const ls_game *game, int player, double heavy, double light, double seconds)
{
    const double strength = game->state.settings.rumble / 100.0;
    const int device = ls_controls_device_of(&game->state.controls, player);
    if (game->host.rumble && device >= 0 && strength > 0) {
        game->host.rumble(game->host.context, device, heavy * strength, light * strength, seconds);
    }
}

static void shake_pads(const ls_game *game, const ls_events *events)
{
    const ls_race *race = &game->state.run.race;
    for (int player = 0; player < race->setup.player_count; player++) {
        const ls_car *car = &race->cars[player];
        if ((car->off_road || car->scraping) && car->speed > 0 && car->crash == LS_CRASH_NONE &&
            race->tick % GRAVEL_RUMBLE_TICKS == 0) {
            rumble(game, player, GRAVEL_RUMBLE, GRAVEL_RUMBLE, SHORT_RUMBLE_SECONDS);
        }
    }
    for (const ls_event *event = events->list; event < events->list + events->count; event++) {
        if (event->kind == LS_EVENT_CRASH || event->kind == LS_EVENT_LANDING) {
            rumble(game, event->car, 1, 0.6, CRASH_RUMBLE_SECONDS);
        } else if (event->kind == LS_EVENT_CONTACT || event->kind == LS_EVENT_WALL) {
            rumble(game, event->car, 0.6, 0.6, 2 * SHORT_RUMBLE_SECONDS);
        } else if (event->kind == LS_EVENT_SHIFT) {
            rumble(game, event->car, 0, 0.4, SHORT_RUMBLE_SECONDS);
        }
    }
}

void ls_run_before_step(ls_run *run)
{
    run->before = run->race;
    run->moving = true;
}

void ls_run_after_step(ls_game *game, const ls_events *events)
{
    ls_run *run = &game->state.run;
    ls_cues_note(run->cues, &run->race, events);
    if (!run->computer && !run->closed) {
        shake_pads(game, events);
    }
    ls_sound_tick(game, events);
}

static bool wants_rewind(const ls_state *state)
{
    const ls_run *run = &state->run;
    if (!state->settings.rewind || run->kind != LS_RUN_PLAYED || run->closed || run->computer) {
        return false;
    }
    for (int player = 0; player < run->race.setup.player_count; player++) {
        if (ls_controls_held(&state->controls, &state->settings.bindings, player,
                             LS_ACTION_REWIND)) {
            return run->race.countdown == 0;
        }
    }
    return false;
}

static void step_back(ls_game *game)
{
    ls_run *run = &game->state.run;
    if (ls_rewind_back(&run->rewind, &run->race, ls_run_course(game), REWIND_SPEED)) {
        run->rewound = true;
        memset(run->cues, 0, sizeof run->cues);
        if (game->recorder) {
            ls_recorder_cut(game->recorder, &run->race);
        }
    }
    run->before = run->race;
    ls_controls_forget_taps(&game->state.controls);
}

static void record(ls_game *game, const ls_tick_inputs inputs)
{
    const ls_race *race = &game->state.run.race;
    if (race->tick <= LS_MAX_REPLAY_TICKS) {
        memcpy(game->tape[race->tick - 1], inputs, sizeof *game->tape);
    }
    if (game->recorder) {
        ls_recorder_add(game->recorder, race, inputs);
    }
}

void ls_run_tick(ls_game *game)
{
    ls_state *state = &game->state;
    ls_run *run = &state->run;
    const ls_course *course = ls_run_course(game);
    run->rewinding = wants_rewind(state);
    if (run->rewinding) {
        step_back(game);
        return;
    }
    if (run->closed && !ls_race_over(&run->race)) {
        return; /* the player ended it, so its figures must stand still */
    }

    const ls_driver driver = ls_driver_expert();
    ls_tick_inputs inputs = {0};
    for (int player = 0; player < run->race.setup.player_count && !run->closed; player++) {
        inputs[player] =
            run->computer ? ls_drive(&run->race, course, player, &driver)
                          : ls_controls_drive(&state->controls, &state->settings.bindings, player);
    }
    ls_events events;
    ls_rewind_note(&run->rewind, &run->race, inputs);
    ls_run_before_step(run);
    ls_race_step(&run->race, course, inputs, &events);
    if (run->kind == LS_RUN_PLAYED && !run->closed) {
        record(game, inputs);
    }
    ls_run_after_step(game, &events);

    if (run->kind == LS_RUN_ATTRACT && ls_race_over(&run->race) && run->race.cars[0].speed == 0) {
        ls_run_attract(game, run->slot, run->race.setup.start_stage);
    }
}
