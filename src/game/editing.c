/* Driving a course while its file is being edited. */
#include "game/run.h"
#include "game/screen.h"

#include <string.h>

enum { SCRUB_SEGMENTS = 5 };

/* Where a run may start on a stage: not in its fork, nor past its goal. */
static int last_segment(const ls_stage *stage)
{
    return stage->written_segments - 1;
}

/* Starts the race again elsewhere, and gives the car back what it had. */
static void put_car(ls_game *game, int stage, double z)
{
    ls_run *run = &game->state.run;
    const ls_course *course = ls_run_course(game);
    ls_setup setup = run->race.setup;
    setup.start_stage = stage;
    setup.start_segment =
        (int)ls_clamp(z / LS_SEGMENT_LENGTH, 0, last_segment(&course->stages[stage]));
    setup.no_countdown = true;
    setup.no_clock = true;
    run->before = run->race;
    ls_error error;
    if (!ls_race_start(&run->race, course, &setup, &error)) {
        ls_game_report(game, &error);
    }
    for (int player = 0; player < setup.player_count; player++) {
        const ls_car *old = &run->before.cars[player];
        ls_car *car = &run->race.cars[player];
        if (setup.player_count == 1 && (int)(z / LS_SEGMENT_LENGTH) == setup.start_segment) {
            car->place.z = z;
            car->x = old->x;
        }
        car->distance = old->distance;
        car->speed = old->speed;
        car->heading = old->heading;
        car->gear = old->gear;
    }
    run->before = run->race;
    memset(run->cues, 0, sizeof run->cues);
    ls_rewind_start(&run->rewind, &run->race);
}

void ls_game_reload_course(ls_game *game, ls_course *course, const ls_error *error)
{
    ls_run *run = &game->state.run;
    if (!course) {
        ls_error_text(error, game->course_fault);
        if (game->host.log) {
            game->host.log(game->host.context, game->course_fault);
        }
        return;
    }
    game->course_fault[0] = '\0';
    if (run->kind != LS_RUN_EDITED) {
        ls_game_add_course(game, course, false);
        return;
    }
    const ls_place place = run->race.cars[0].place;
    int stage = ls_course_find_stage(course, ls_run_course(game)->stages[place.stage].name);
    if (stage < 0) {
        stage = place.stage < course->stage_count ? place.stage : 0; /* it has been renamed */
    }
    ls_game_put_course(game, LS_SLOT_GUEST, course);
    put_car(game, stage, place.z);
    game->art_is_stale = true;
}

static void skip_stage(ls_game *game, int step)
{
    const int count = ls_run_course(game)->stage_count;
    put_car(game, ls_cycled(game->state.run.race.cars[0].place.stage, step, count), 0);
    game->art_is_stale = true;
}

static void scrub(ls_game *game, int step)
{
    const ls_course *course = ls_run_course(game);
    ls_car *car = &game->state.run.race.cars[0];
    const ls_stage *stage = &course->stages[car->place.stage];
    const int segment = ls_place_segment(car->place) + step * SCRUB_SEGMENTS;
    const int earlier = ls_course_stage_before(course, car->place.stage);
    car->speed = 0;
    if (step > 0 && segment > last_segment(stage) && stage->exit_count > 0) {
        put_car(game, stage->exits[car->x > 0], 0);
    } else if (segment < 0 && earlier >= 0) {
        put_car(game, earlier, last_segment(&course->stages[earlier]) * LS_SEGMENT_LENGTH);
    } else {
        put_car(game, car->place.stage, segment * LS_SEGMENT_LENGTH);
    }
}

void ls_editing_handle(ls_game *game, const ls_device_event *event)
{
    ls_state *state = &game->state;
    const bool down = event->value > 0;
    if (event->kind == LS_DEVICE_FOCUS) {
        state->parked = !down;
        state->scrub = 0;
    } else if (event->kind == LS_DEVICE_KEY) {
        const int step = (event->code == LS_KEY_PAGE_UP) - (event->code == LS_KEY_PAGE_DOWN);
        if (step != 0 && (down || step == state->scrub)) {
            state->scrub = down ? step : 0;
        }
    }
}

bool ls_editing_press(ls_game *game, const ls_press *press)
{
    if (press->key == LS_KEY_HOME || press->key == LS_KEY_END) {
        skip_stage(game, press->key == LS_KEY_END ? 1 : -1);
        return true;
    }
    if (press->key == LS_KEY_PAGE_UP || press->key == LS_KEY_PAGE_DOWN) {
        scrub(game, press->key == LS_KEY_PAGE_UP ? 1 : -1); /* a tap shorter than a tick counts */
        return true;
    }
    return press->menu == LS_MENU_UNFOCUSED; /* a menu would hide what is being edited */
}

void ls_editing_tick(ls_game *game)
{
    const ls_state *state = &game->state;
    if (state->scrub != 0) {
        scrub(game, state->scrub);
    } else if (!state->parked || state->run.computer) {
        ls_run_tick(game);
    }
    if (ls_race_over(&state->run.race)) {
        put_car(game, 0, 0);
    }
}

void ls_editing_draw(const ls_game *game, const ls_ui *ui)
{
    const ls_place place = game->state.run.race.cars[0].place;
    const ls_stage *stage = &ls_run_course(game)->stages[place.stage];
    const ls_ui strip = ls_ui_moved(ui, ui->width / 2, ui->height - 100);
    ls_ui_plate(&strip, (ls_box){-290, 0, 600, 80}, LS_TURQUOISE);
    const ls_type type = {LS_TEXT_SMALL, LS_TURQUOISE, LS_ALIGN_CENTRE, 540, .as_typed = true};
    ls_ui_text(&strip, 16, 22, type, "%s, line %d: segment %d of %d", stage->name, stage->line,
               ls_place_segment(place), stage->written_segments);
    ls_ui_text(&strip, 10, 57,
               (ls_type){LS_TEXT_SMALL, LS_MIST, LS_ALIGN_CENTRE, 540, .as_typed = true},
               "Page Up, Down: scrub    Home, End: stage");
    if (game->course_fault[0]) {
        ls_message_draw(ui, game->course_fault, false);
    }
}
