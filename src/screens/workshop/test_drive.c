/* Driving the road that is being made: from the cursor, or all of it for the author's ghost. It is
 * the ordinary run, but for where it ends and where its pause leads. */
#include "screens/workshop/bench.h"

#include "screens/chrome.h"
#include "screens/screens.h"

enum { NEAR_THE_START = 300 }; /* segments */

typedef struct test_drive_screen {
    bool for_ghost;
    int last_jump; /* a run that is edited jumps to the start of the road when it ends */
} test_drive_screen;

/* From a cursor that is well along, it goes on from the goal to drive the whole road. */
static void start(test_drive_screen *screen, const ls_screen_context *context)
{
    const ls_course *course = context->workshop->editor.course;
    ls_setup setup = ls_workshop_setup(context->workshop);
    if (screen->for_ghost) {
        setup = ls_setup_for_course(course, LS_MODE_TRIAL, (int)setup.handling, LS_MODE_TRIAL);
        setup.players[0] = ls_first_car(context->profile);
    }
    ls_outing_borrow(context->outing, course, &setup, screen->for_ghost ? LS_TO_PLAY : LS_TO_EDIT);
    const bool whole = setup.start_stage == 0 && setup.start_segment < NEAR_THE_START;
    screen->last_jump = context->outing->run.state.jumps + (whole ? 1 : 2);
}

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    ((test_drive_screen *)state)->for_ghost = argument != 0;
    start(state, context);
}

static void show(void *state, const ls_screen_context *context)
{
    ls_run_screen.show(state, context);
}

/* The cursor comes along, so that what was wrong can be mended at once. */
static ls_move press(void *state, const ls_screen_context *context, const ls_press *pressed)
{
    const test_drive_screen *screen = state;
    const ls_place place = context->outing->run.state.race.cars[0].place;
    if (pressed->action == LS_ACTION_RETRY) {
        start(state, context);
        return ls_stay();
    }
    if (pressed->menu == LS_MENU_UNFOCUSED || pressed->menu == LS_MENU_UNPLUGGED ||
        pressed->action == LS_ACTION_PAUSE || pressed->key == LS_KEY_ESCAPE ||
        pressed->menu == LS_MENU_PICK) {
        if (!screen->for_ghost && context->outing->run.state.race.cars[0].distance > 0) {
            ls_editor_go_to(&context->workshop->editor,
                            (ls_mark){place.stage, ls_place_segment(place)});
        }
        return ls_sounding(ls_pop(), LS_MENU_BACK);
    }
    return ls_ignore();
}

static ls_move tick(void *state, const ls_screen_context *context)
{
    const test_drive_screen *screen = state;
    const ls_outing *outing = context->outing;
    ls_run_screen.tick(NULL, context);
    if (outing->state.closed) {
        ls_take_ghost(context);
    } else if (screen->for_ghost || outing->run.state.jumps < screen->last_jump) {
        return ls_stay();
    }
    return ls_pop();
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_source source = ls_controls_source_of(context->controls, 0);
    ls_run_screen.draw(NULL, context, ui);
    if (source == LS_SOURCE_TOUCH || ui->shape == LS_UPRIGHT) {
        return; /* the pause button is among the thumbs' */
    }
    char key[LS_LABEL_SIZE];
    ls_binding_label(&context->settings->bindings, ls_controls_scheme_of(context->controls, source),
                     LS_ACTION_PAUSE, &context->host->keys, key);
    const ls_phrase text =
        ls_say(ui->language, LS_MARK("%s: back to the workshop"), key[0] ? key : LS_SAY(ui, "Esc"));
    const ls_type type = {LS_TEXT_SMALL, .align = LS_ALIGN_CENTRE, .width = 640, .as_typed = true};
    const double width = ls_ui_text_width(ui, type, text.text) + 70;
    const ls_box box = {(ui->width - width) / 2, ui->height - 76, width, 54};
    ls_ui_plate(ui, box, LS_TURQUOISE);
    ls_ui_text(ui, ui->width / 2 + 4, box.y + box.height / 2, type, "%s", text.text);
    ls_spots_add_pick(context->spots, ui, (ls_box){box.x, ui->height - LS_TARGET, width, LS_TARGET},
                      0);
}

static ls_backdrop backdrop(const void *state, const ls_screen_context *context)
{
    (void)state;
    return ls_run_screen.backdrop(NULL, context);
}

const ls_screen ls_test_drive_screen = {
    "test-drive",         sizeof(test_drive_screen),
    ls_never_fits,        .enter = enter,
    .show = show,         .press = press,
    .tick = tick,         .draw = draw,
    .backdrop = backdrop, .drives = true,
};
