/* Photo mode: the replay stands still with no HUD, while dials move the camera and the moment. */
#include "present/photo.h"
#include "present/run_frame.h"
#include "screens/chrome.h"
#include "screens/deck.h"
#include "screens/screens.h"
#include "screens/sharing.h"
#include "screens/theatre.h"

#define DIAL_STEP (1.0 / 15)
#define DRAG_RATE 3.0 /* of a dial's half, for a drag right across the picture */

enum { ACROSS, HEIGHT, ZOOM, MOMENT, DIALS, SAVE = DIALS, BACK, PICTURE, NOTHING };
enum { MOMENT_TICKS = 30, LONG_SIDE = 1920, SHORT_SIDE = 1080, SQUARE_SIDE = 1440 };

typedef struct photo_screen {
    int tick; /* that it was entered at */
    int held; /* what the pointer came down on */
    double x; /* where that last was */
} photo_screen;

static const char *const dial_titles[DIALS] = {LS_MARK("Across"), LS_MARK("Height"),
                                               LS_MARK("Zoom"), LS_MARK("Moment")};

static bool fits(const void *state, int clock)
{
    (void)clock;
    const photo_screen *screen = state;
    return ls_is_below(screen->tick, LS_MAX_REPLAY_TICKS + 1) &&
           ls_is_below(screen->held, NOTHING + 1) && isfinite(screen->x);
}

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)argument;
    const ls_run *run = context->watched;
    *(photo_screen *)state =
        (photo_screen){ls_least(run->state.race.tick, run->watched->result.ticks), NOTHING};
}

/* Each dial runs from -1 to 1. */
static double reading(const photo_screen *screen, const ls_run *run, int dial)
{
    const ls_lens *lens = &run->state.lens;
    const double moment = (double)(run->state.race.tick - screen->tick) / MOMENT_TICKS;
    const double readings[DIALS] = {lens->aside, lens->lift, lens->zoom, ls_clamp(moment, -1, 1)};
    return readings[dial];
}

static void set_dial(const photo_screen *screen, ls_run *run, int dial, double value)
{
    ls_lens *lens = &run->state.lens;
    double *const dials[] = {&lens->aside, &lens->lift, &lens->zoom};
    value = ls_clamp(value, -1, 1);
    if (dial == MOMENT) {
        ls_run_seek(run, screen->tick + ls_round(value * MOMENT_TICKS));
    } else {
        *dials[dial] = value;
    }
}

static void turn_dial(const photo_screen *screen, ls_run *run, int dial, double turn)
{
    set_dial(screen, run, dial, reading(screen, run, dial) + turn);
}

static void save(const ls_screen_context *context)
{
    const bool square = context->shape == LS_UPRIGHT;
    ls_race_frame frame = ls_run_frame(context->watched, context->settings);
    frame.no_hud = true;
    ls_buffer png = {0};
    if (ls_take_photo(context->painter, &frame, square ? SQUARE_SIDE : LONG_SIDE,
                      square ? SQUARE_SIDE : SHORT_SIDE, &context->host->jobs, &png)) {
        const ls_phrase ending = ls_say(NULL, "-%d.png", context->watched->state.race.tick);
        ls_save_file(context, ls_watched_file_name(context->watched, ending.text).text,
                     ls_buffer_bytes(&png));
    } else {
        ls_notices_warn(context->profile->notices,
                        LS_SAY(context, "There is not enough memory for the photo."));
    }
    ls_buffer_free(&png);
}

static ls_move back(void *state, const ls_screen_context *context)
{
    (void)state;
    ls_lens *lens = &context->watched->state.lens;
    *lens = (ls_lens){lens->camera};
    return ls_sounding(ls_pop(), LS_MENU_BACK);
}

/* A drag on a dial sets it, and one on the picture carries the camera about. */
static void follow_pointer(photo_screen *screen, const ls_screen_context *context,
                           const ls_press *pressed)
{
    ls_run *run = context->watched;
    if (pressed->menu == LS_MENU_TOUCH) {
        screen->held = 0;
        while (screen->held < NOTHING && !ls_press_is_on(context, pressed, screen->held)) {
            screen->held++;
        }
    }
    if (screen->held < DIALS) {
        *context->cursor = ls_cursor_at(screen->held);
        set_dial(screen, run, screen->held, 2 * ls_press_share(context, pressed, screen->held) - 1);
    } else if (screen->held == PICTURE && pressed->menu == LS_MENU_DRAG) {
        turn_dial(screen, run, ACROSS, DRAG_RATE * (screen->x - pressed->x));
        turn_dial(screen, run, HEIGHT, DRAG_RATE * pressed->travel);
    }
    screen->x = pressed->x;
}

static ls_move press(void *state, const ls_screen_context *context, const ls_press *pressed)
{
    const int dial = context->cursor->row % DIALS;
    const int picked = pressed->menu == LS_MENU_PICK ? pressed->value : NOTHING;
    if (pressed->menu == LS_MENU_TOUCH || pressed->menu == LS_MENU_DRAG) {
        follow_pointer(state, context, pressed);
    } else if (pressed->menu == LS_MENU_UP || pressed->menu == LS_MENU_DOWN) {
        *context->cursor =
            ls_cursor_at(ls_cycled(dial, pressed->menu == LS_MENU_UP ? -1 : 1, DIALS));
    } else if (pressed->menu == LS_MENU_LEFT || pressed->menu == LS_MENU_RIGHT) {
        turn_dial(state, context->watched, dial,
                  pressed->menu == LS_MENU_LEFT ? -DIAL_STEP : DIAL_STEP);
    } else if ((pressed->menu == LS_MENU_ACCEPT || picked == SAVE) && ls_can_save(context)) {
        save(context);
        return ls_sounding(ls_stay(), LS_MENU_ACCEPT);
    } else {
        return picked == BACK ? back(state, context) : ls_ignore();
    }
    return ls_stay();
}

static void draw_dial(const photo_screen *screen, const ls_screen_context *context,
                      const ls_ui *deck, ls_box box, int dial)
{
    const bool lit = dial == context->cursor->row % DIALS;
    const double y = box.y + box.height / 2;
    const double label = box.width * 0.3;
    const ls_box spot = {box.x + label + 24, box.y, box.width - label - 70, box.height};
    const double middle = spot.x + spot.width / 2;
    const double x = middle + spot.width / 2 * reading(screen, context->watched, dial);
    const ls_colour colour = lit ? LS_YELLOW : LS_CREAM;
    ls_ui_text(deck, box.x + 8, y, (ls_type){LS_TEXT_SMALL + 2, colour, .width = label - 8}, "%s",
               LS_MARKED(deck, dial_titles[dial]));
    ls_ui_panel(deck, (ls_box){spot.x, y - 5, spot.width, 10}, LS_FAINT);
    ls_ui_panel(deck, (ls_box){ls_min(x, middle), y - 5, fabs(x - middle), 10}, LS_TURQUOISE);
    ls_ui_panel(deck, (ls_box){x - 11, y - 22, 22, 44}, colour);
    ls_spots_add_pick(context->spots, deck, spot, dial);
}

/* Upright, the dials stand in one column over the buttons; otherwise in two, beside them. */
static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    ls_spots_outline(context->spots, LS_SAY(ui, "Photo"), "");
    ls_spots_add_pick(
        context->spots, ui,
        (ls_box){0, 0, ui->width, ls_deck_top(ui, 1) / ui->scale - ui->top / ui->scale}, PICTURE);
    const ls_ui deck = ls_draw_deck(ui, 1);
    const bool upright = ui->shape == LS_UPRIGHT;
    const int lines = upright ? DIALS : DIALS / 2;
    const double pitch = ui->shape == LS_ROOMY ? 76 : (upright ? 120 : LS_TARGET);
    const double top = upright ? 24 : (deck.height - 2 * pitch) / 2;
    const double beside = ui->shape == LS_ROOMY ? 420 : 300;
    const double buttons = upright ? deck.width / 2 : beside;
    const double width = upright ? deck.width : (deck.width - buttons) / 2;
    for (int dial = 0; dial < DIALS; dial++) {
        const int column = dial / lines;
        draw_dial(state, context, &deck,
                  (ls_box){column * width, top + dial % lines * pitch, width, pitch}, dial);
    }
    const ls_box save = {deck.width - buttons, upright ? top + DIALS * pitch + 12 : top, buttons,
                         pitch};
    const ls_box leave = {upright ? 0 : save.x, upright ? save.y : top + pitch, buttons, pitch};
    if (ui->shape == LS_ROOMY) {
        ls_draw_prompt(context, &deck, leave.x + 30, leave.y + pitch / 2, LS_MENU_BACK,
                       LS_SAY(ui, "Back"));
    } else {
        ls_deck_button(context, &deck, leave, LS_SAY(ui, "Back"), false, BACK);
    }
    if (ls_can_save(context) && ui->shape == LS_ROOMY) {
        ls_draw_prompt(context, &deck, save.x + 30, save.y + pitch / 2, LS_MENU_ACCEPT,
                       LS_SAY(ui, "Save"));
    } else if (ls_can_save(context)) {
        ls_deck_button(context, &deck, save, LS_SAY(ui, "Save"), true, SAVE);
    }
}

static ls_backdrop backdrop(const void *state, const ls_screen_context *context)
{
    (void)state;
    (void)context;
    return (ls_backdrop){.deck = 1};
}

const ls_screen ls_photo_screen = {
    "photo",        sizeof(photo_screen), fits,
    .enter = enter, .press = press,       .back = back,
    .draw = draw,   .backdrop = backdrop, .watches = true,
};
