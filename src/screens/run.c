/* Driving: a run that is played, and a course that is being edited. */
#include "modes/modes.h"
#include "present/hints.h"
#include "present/overlays.h"
#include "present/thumbs.h"
#include "screens/chrome.h"
#include "screens/screens.h"

ls_move ls_open_run(const ls_screen_context *context)
{
    const bool edited = context->outing->state.purpose == LS_TO_EDIT;
    return ls_home(edited ? &ls_editing_screen : &ls_run_screen, 0);
}

static void show(void *state, const ls_screen_context *context)
{
    (void)state;
    ls_controls_forget_taps(context->controls);
}

static ls_move run_press(void *state, const ls_screen_context *context, const ls_press *press)
{
    (void)state;
    const ls_run *run = &context->outing->run;

    /* Escape pauses whatever the bindings say, so that there is always a way out. */
    const bool away = press->menu == LS_MENU_UNFOCUSED || press->menu == LS_MENU_UNPLUGGED;
    if (press->action == LS_ACTION_PAUSE || press->key == LS_KEY_ESCAPE ||
        (away && ls_run_has_local_seat(run))) {
        return ls_sounding(ls_push(&ls_pause_screen, 0), LS_MENU_BACK);
    }

    /* One player's stray finger must not stop everybody's race. */
    if (press->action == LS_ACTION_RETRY && run->state.race.setup.player_count == 1) {
        return ls_leave_for(context, LS_INTENT_RETRY, 0);
    }
    return ls_ignore();
}

static bool wants_rewind(const ls_screen_context *context)
{
    const ls_outing *outing = context->outing;
    const ls_race *race = &outing->run.state.race;
    const bool edited = outing->state.purpose == LS_TO_EDIT;
    if (!ls_outing_can_rewind(outing) || !(edited || ls_outing_at_stake(outing))) {
        return false;
    }
    for (int player = 0; player < race->setup.player_count; player++) {
        if (ls_controls_held(context->controls, &context->settings->bindings, player,
                             LS_ACTION_REWIND)) {
            return true;
        }
    }
    return false;
}

static void drive(const ls_screen_context *context)
{
    ls_tick_inputs inputs = {0};
    for (int player = 0; player < context->outing->run.state.race.setup.player_count; player++) {
        inputs[player] = ls_controls_drive(context->controls, &context->settings->bindings, player);
    }
    if (wants_rewind(context)) {
        ls_run_step_back(&context->outing->run);
    } else {
        ls_outing_step(context->outing, inputs, context->events);
    }
}

static ls_move run_tick(void *state, const ls_screen_context *context)
{
    (void)state;
    drive(context);
    return context->outing->state.closed ? ls_replace(&ls_finish_screen, 0) : ls_stay();
}

static void draw_rewinding(const ls_run *run, const ls_ui *ui)
{
    const ls_ui middle = ls_ui_moved(ui, ui->width / 2, ui->height * 0.3);
    const double left = (double)(run->state.race.tick - run->rewind.earliest) / LS_REWIND_TICKS;
    ls_ui_cover(ui, 0x302ee0d0U);
    ls_ui_panel(&middle, (ls_box){-220, -54, 440, 120}, LS_GLASS);
    ls_ui_arrow(&middle, -158, -6, 26, LS_LEFTWARD, LS_TURQUOISE);
    ls_ui_arrow(&middle, -120, -6, 26, LS_LEFTWARD, LS_TURQUOISE);
    ls_ui_text(&middle, -80, -6, (ls_type){LS_TEXT_LARGE, .width = 276}, "%s",
               LS_SAY(ui, "Rewind"));
    ls_ui_gauge(&middle, (ls_box){-190, 38, 360, 10}, left, LS_TURQUOISE);
}

/* An upright phone has a deck for them, which would otherwise be bare. */
static void draw_touch_controls(const ls_screen_context *context, const ls_ui *ui)
{
    const int player = ls_controls_touching_player(context->controls);
    if (player >= 0 || ui->shape == LS_UPRIGHT) {
        const ls_car *car = &context->outing->run.state.race.cars[ls_most(player, 0)];
        ls_thumbs_draw(ui, context->controls,
                       context->settings->touch_steering == LS_STEER_BY_SLIDER, car->meter);
    }
}

/* Someone who knows Vintage by heart has still to be told of the boost. */
static bool is_newcomer(const ls_records *records, const ls_run *run)
{
    const ls_handling_kind kind = ls_race_rules(&run->state.race)->kind;
    for (int table = records->table_count - 1; table >= 0; table--) {
        const ls_rules *rules = ls_rules_named(ls_records_table_at(records, table)->table.rules);
        if (rules && rules->kind >= kind) {
            return false;
        }
    }
    return true;
}

static void run_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_run *run = &context->outing->run;
    const ls_hint_facts facts = {run, context->controls, context->settings, &context->host->keys,
                                 .newcomer =
                                     is_newcomer(&context->profile->records, run) &&
                                     ls_career_stars(&context->profile->logbook.career) == 0};
    draw_touch_controls(context, ui);
    ls_draw_start_hints(ui, ls_curtain_view(context, ui), &facts);
    const ls_ui road = ls_over_road(context, ui);
    ls_draw_instruction(context, &road);
    if (run->state.rewinding) {
        draw_rewinding(run, &road);
    }
    ls_draw_radio(context, &road, run);
}

static ls_backdrop run_backdrop(const void *state, const ls_screen_context *context)
{
    (void)state;
    return (ls_backdrop){.hud = true, .plays_on = context->outing->run.state.rewinding};
}

const ls_screen ls_run_screen = {
    "run",
    .show = show,
    .press = run_press,
    .tick = run_tick,
    .draw = run_draw,
    .backdrop = run_backdrop,
    .drives = true,
};

static int scrub_step(const ls_controls *controls)
{
    return ls_controls_key_held(controls, LS_KEY_PAGE_UP) -
           ls_controls_key_held(controls, LS_KEY_PAGE_DOWN);
}

/* An edited course waits while its author is in another window. */
static bool is_parked(const ls_screen_context *context)
{
    return !ls_controls_focused(context->controls);
}

static ls_move editing_press(void *state, const ls_screen_context *context, const ls_press *press)
{
    ls_run *run = &context->outing->run;
    if (press->key == LS_KEY_HOME || press->key == LS_KEY_END) {
        ls_run_go_to_stage(run,
                           ls_cycled(run->state.race.cars[0].place.stage,
                                     press->key == LS_KEY_END ? 1 : -1, run->course->stage_count));
    } else if (press->key == LS_KEY_PAGE_UP || press->key == LS_KEY_PAGE_DOWN) {
        /* A tap shorter than a tick counts. */
        ls_run_scrub(run, press->key == LS_KEY_PAGE_UP ? 1 : -1);
    } else if (press->menu != LS_MENU_UNFOCUSED) { /* a menu would hide what is being edited */
        return run_press(state, context, press);
    }
    return ls_stay();
}

static ls_move editing_tick(void *state, const ls_screen_context *context)
{
    (void)state;
    ls_run *run = &context->outing->run;
    if (scrub_step(context->controls) != 0) {
        ls_run_scrub(run, scrub_step(context->controls));
    } else if (!is_parked(context) || !ls_run_has_local_seat(run)) {
        drive(context);
    }
    return ls_stay();
}

static void editing_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_outing *outing = context->outing;
    const ls_place place = outing->run.state.race.cars[0].place;
    const ls_stage *stage = &outing->run.course->stages[place.stage];
    const ls_ui road = ls_over_road(context, ui);
    const ls_ui strip = ls_ui_moved(&road, road.width / 2, road.height - 100);
    ls_type type = {LS_TEXT_SMALL, LS_TURQUOISE, LS_ALIGN_CENTRE, 540, .as_typed = true};
    draw_touch_controls(context, ui);
    ls_ui_plate(&strip, (ls_box){-290, 0, 600, 80}, LS_TURQUOISE);
    ls_ui_text(&strip, 16, 22, type, "%s",
               LS_SAY(ui, "%s, line %d: segment %d of %d", stage->name, stage->line,
                      ls_place_segment(place), stage->written_segments));
    type.colour = LS_MIST;
    ls_ui_text(&strip, 10, 57, type, "%s", LS_SAY(ui, "Page Up, Down: scrub    Home, End: stage"));
    if (outing->course_fault[0]) {
        ls_fault_draw(ui, outing->course_fault);
    }
    ls_draw_radio(context, ui, &outing->run);
}

static ls_backdrop editing_backdrop(const void *state, const ls_screen_context *context)
{
    (void)state;
    return (ls_backdrop){.hud = true, .music = is_parked(context) ? LS_RADIO_HELD : LS_RADIO_PLAYS};
}

/* To a host it is one more run. */
const ls_screen ls_editing_screen = {
    "run",
    .show = show,
    .press = editing_press,
    .tick = editing_tick,
    .draw = editing_draw,
    .backdrop = editing_backdrop,
    .drives = true,
};
