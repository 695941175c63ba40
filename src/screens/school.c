/* The driving school: its list of lessons, the instruction during one, and the verdict after it. */
#include "present/hud.h"
#include "screens/chrome.h"
#include "screens/screens.h"

#define INSTRUCTION_WIDTH 1140.0
#define INSTRUCTION_DELAY 1.0 /* seconds after the green light, for the start to leave the sky */

static ls_move start_lesson(const ls_screen_context *context, int lesson)
{
    if (!ls_outing_learn(context->outing, (ls_lesson)lesson)) {
        return ls_stay();
    }
    ls_controls_seat(context->controls, 1);
    return ls_open_run(context);
}

/* LS_LESSONS once all are passed. */
static int first_not_passed(const ls_settings *settings)
{
    int lesson = 0;
    while (lesson < LS_LESSONS && settings->lessons_passed[lesson]) {
        lesson++;
    }
    return lesson;
}

static void school_enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)state;
    (void)argument;
    *context->cursor = ls_cursor_at(first_not_passed(context->settings) % LS_LESSONS);
}

static void school_show(void *state, const ls_screen_context *context)
{
    (void)state;
    ls_outing_stand_down(context->outing);
}

static void school_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    for (int lesson = 0; lesson < LS_LESSONS; lesson++) {
        const ls_lesson_def *def = ls_lesson_def_of((ls_lesson)lesson);
        ls_menu_add(menu, LS_ROW_ITEM + lesson, LS_MARKED(context, def->title),
                    context->settings->lessons_passed[lesson] ? LS_SAY(context, "Passed") : "");
        ls_menu_explain(menu, def->about);
    }
}

static ls_move school_choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    return start_lesson(context, id - LS_ROW_ITEM);
}

static void school_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_ui pane = ls_draw_page(context, ui, LS_SAY(ui, "Driving school"));
    ls_draw_help(context, &pane);
}

const ls_screen ls_school_screen = {
    "school",
    .enter = school_enter,
    .show = school_show,
    .rows = school_rows,
    .choose = school_choose,
    .draw = school_draw,
    .curtain = true,
};

ls_phrase ls_lesson_instruction(const ls_screen_context *context, ls_lesson lesson)
{
    static const ls_action actions[LS_LESSONS] = {
        [LS_LESSON_LINE] = LS_ACTION_THROTTLE, [LS_LESSON_DRIFT] = LS_ACTION_BRAKE,
        [LS_LESSON_CHAIN] = LS_ACTION_BRAKE,   [LS_LESSON_SLIPSTREAM] = LS_ACTION_BRAKE,
        [LS_LESSON_BOOST] = LS_ACTION_BOOST,
    };
    const ls_source source = ls_controls_source_of(context->controls, 0);
    char label[LS_LABEL_SIZE] = "";
    if (source != LS_SOURCE_TOUCH) {
        ls_binding_label(&context->settings->bindings,
                         ls_controls_scheme_of(context->controls, source), actions[lesson],
                         &context->host->keys, label);
    } else if (actions[lesson] == LS_ACTION_THROTTLE) {
        ls_copy_text(label, sizeof label, LS_SAY(context, "Go")); /* as its pedal says */
    }
    const char *control = label[0] ? label : LS_MARKED(context, ls_action_label(actions[lesson]));
    const ls_language *language = context->language;
    switch (lesson) {
    case LS_LESSON_LINE:
        return ls_say(language, LS_MARK("Hold %s, and take each bend in its inside lane"), control);
    case LS_LESSON_DRIFT:
        return ls_say(language, LS_MARK("Steer into the bend, tap %s, and hold the slide"),
                      control);
    case LS_LESSON_CHAIN:
        return ls_say(language, LS_MARK("Tap %s to drift each bend, and skim past the traffic"),
                      control);
    case LS_LESSON_SLIPSTREAM:
        return ls_say(language, LS_MARK("Tuck in behind a car, and tap %s to stay there"), control);
    default:
        return ls_say(language, LS_MARK("Drift to fill the meter, then hold %s on the straight"),
                      control);
    }
}

/* It lies under the car while the start fills the sky, and then hangs under the HUD. */
void ls_draw_instruction(const ls_screen_context *context, const ls_ui *road)
{
    const ls_attempt *attempt = ls_outing_attempt(context->outing);
    const ls_race *race = &context->outing->run.state.race;
    if (!attempt) {
        return;
    }
    const bool passed = ls_attempt_passes(attempt);
    const bool upright = road->shape == LS_UPRIGHT;
    const ls_phrase words = passed ? ls_say(road->language, LS_MARK("Passed! Drive on to the goal"))
                                   : ls_lesson_instruction(context, attempt->lesson);
    const ls_type type = {road->shape == LS_ROOMY ? LS_TEXT_BODY : LS_TEXT_SMALL + 2,
                          passed ? LS_NAVY : LS_CREAM, LS_ALIGN_CENTRE,
                          ls_min(INSTRUCTION_WIDTH, road->width - 60), .as_typed = true};
    const double width = ls_ui_text_width(road, type, words.text) + (upright ? 40 : 80);
    const double height = 2.2 * type.size;

    /* An upright phone's sky is full, but nothing else lies along the foot of its road. */
    const double under_hud = road->shape == LS_ROOMY ? 345 : 290;
    const double under_car = road->height - height / 2 - 12;
    const double since_green = race->racers[0].time * LS_TICK_SECONDS;
    const bool low = upright || since_green < INSTRUCTION_DELAY;
    ls_ui line = ls_ui_moved(road, road->width / 2, low ? under_car : under_hud);
    line = ls_ui_arriving(&line, upright ? 1 : ls_arrival(fabs(since_green - INSTRUCTION_DELAY), 0),
                          0, 30);
    ls_ui_panel(&line, (ls_box){-width / 2, -height / 2, width, height},
                passed ? LS_GREEN : LS_GLASS);
    ls_ui_text(&line, 0, 0, type, "%s", words.text);
}

static bool has_next(const ls_attempt *attempt)
{
    return ls_attempt_passes(attempt) && (int)attempt->lesson + 1 < LS_LESSONS;
}

/* What the player most likely wants comes first. */
static void verdict_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    const ls_attempt *attempt = &context->outing->state.attempt;
    if (has_next(attempt)) {
        ls_menu_add(menu, LS_ROW_CONTINUE, LS_SAY(context, "Next lesson"), "");
    } else if (ls_attempt_passes(attempt)) {
        ls_menu_add(menu, LS_ROW_MAIN_MENU, LS_SAY(context, "Main menu"), "");
    }
    ls_menu_add(menu, LS_ROW_RETRY, LS_SAY(context, "Try again"), "");
    ls_menu_add(menu, LS_ROW_SCHOOL, LS_SAY(context, "All lessons"), "");
}

static ls_move verdict_back(void *state, const ls_screen_context *context)
{
    (void)state;
    (void)context;
    return ls_home(&ls_school_screen, 0);
}

static ls_move verdict_choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)step;
    const int lesson = (int)context->outing->state.attempt.lesson;
    switch (id) {
    case LS_ROW_CONTINUE:
        return start_lesson(context, lesson + 1);
    case LS_ROW_RETRY:
        return start_lesson(context, lesson);
    case LS_ROW_MAIN_MENU:
        return ls_home(NULL, 0);
    default:
        return verdict_back(state, context);
    }
}

static void verdict_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_attempt *attempt = &context->outing->state.attempt;
    const ls_lesson_def *def = ls_lesson_def_of(attempt->lesson);
    const bool passed = ls_attempt_passes(attempt);
    const ls_ui pane =
        ls_draw_page(context, ui, passed ? LS_SAY(ui, "Passed!") : LS_SAY(ui, "Not yet"));
    if (!passed) {
        ls_draw_note(
            context, &pane,
            LS_SAY(ui, "%s: %d of %d", LS_MARKED(ui, def->counted), attempt->count, def->goal),
            LS_MARKED(ui, def->hint));
    } else if (has_next(attempt)) {
        const ls_lesson_def *next = ls_lesson_def_of((ls_lesson)(attempt->lesson + 1));
        ls_draw_note(context, &pane, LS_SAY(ui, "Next: %s", LS_MARKED(ui, next->title)),
                     LS_MARKED(ui, next->about));
    } else if (first_not_passed(context->settings) == LS_LESSONS) {
        ls_draw_note(context, &pane, LS_SAY(ui, "Every lesson passed"),
                     LS_SAY(ui, "That is all there is to know. The rest is practice."));
    } else {
        ls_draw_note(
            context, &pane, LS_MARKED(ui, def->title),
            LS_SAY(ui,
                   "That was the last lesson. Choose All lessons for those you have not passed."));
    }
}

const ls_screen ls_lesson_screen = {
    "lesson",           .rows = verdict_rows, .choose = verdict_choose,        .back = verdict_back,
    .tick = ls_roll_on, .draw = verdict_draw, .backdrop = ls_results_backdrop, .curtain = true,
    .retries = true,    .wary = true,
};
