/* The chosen car, turning on a stand: where a player's own arrives, and is seen as it is edited. */
#include "art/vehicle.h"
#include "base/maths.h"
#include "scene/vehicle_sprite.h"
#include "screens/chrome.h"
#include "screens/screens.h"

#define STEPS_A_SECOND 4
#define STAND_HEIGHT 540.0
#define CAR_WIDTH 270.0

enum { TURNING, FROM_BEHIND, FROM_THE_SIDE, FROM_AHEAD, VIEWS };

typedef struct turntable_screen {
    int view;
} turntable_screen;

static const struct {
    const char *title;
    float yaw;
} views[VIEWS] = {
    [TURNING] = {LS_MARK("Turning"), 30},
    [FROM_BEHIND] = {LS_MARK("Behind"), 0},
    [FROM_THE_SIDE] = {LS_MARK("Side"), 90},
    [FROM_AHEAD] = {LS_MARK("Ahead"), 180},
};

static bool fits(const void *state, int clock)
{
    (void)clock;
    return ls_is_below(((const turntable_screen *)state)->view, VIEWS);
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    const turntable_screen *screen = state;
    ls_menu_add(menu, LS_ROW_DRIVE, LS_SAY(context, "To the garage"), "");
    ls_menu_add_choice(menu, LS_ROW_ITEM, LS_SAY(context, "View"),
                       LS_MARKED(context, views[screen->view].title));
    ls_menu_add_choice(menu, LS_ROW_COLOUR, LS_SAY(context, "Colour"),
                       LS_MARKED(context, ls_colour_title(context->settings->colour)));
    ls_menu_add(menu, LS_ROW_MAIN_MENU, LS_SAY(context, "Main menu"), "");
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    turntable_screen *screen = state;
    switch (id) {
    case LS_ROW_DRIVE:
        return ls_open_garage(context, LS_SLOT_TOUR, LS_MODE_TRIAL, true);
    case LS_ROW_ITEM:
        screen->view = ls_cycled(screen->view, step, VIEWS);
        return ls_stay();
    case LS_ROW_COLOUR:
        context->settings->colour =
            ls_profile_next_colour(context->profile, context->settings->colour, step);
        return ls_stay();
    default:
        return ls_home(NULL, 0);
    }
}

static void draw_car(const ls_ui *stand, const ls_entrant *car, float yaw, bool turning)
{
    const ls_point ground = ls_ui_pixel(stand, LS_PANE_WIDTH / 2.0, 390);
    const float width = (float)(CAR_WIDTH * stand->scale);
    ls_vehicle_wish wish = {car->car.name,        car->colour / LS_CAR_COLOURS,
                            LS_SEEN_ON_TURNTABLE, .attitude = {yaw},
                            .pixels = width,      .in_front = true};
    ls_vehicle_picture picture;
    if (ls_vehicle_pick(stand->art, &wish, &picture)) {
        const ls_frame_box box = picture.frame.box;
        const ls_sprite body = {picture.image,
                                ground.x + box.left * width,
                                ground.y + box.top * width,
                                box.width * width,
                                box.height * width,
                                ls_colour_with_alpha(LS_WHITE, stand->opacity),
                                .paint = ls_car_paint(car->colour)};
        ls_draw_sprite(stand->list, &body);
    }
    if (turning) {
        wish.attitude.yaw += LS_TURNTABLE_DEGREES;
        ls_vehicle_expect(stand->art, &wish, LS_FRAMES_NEAREST);
    }
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    const turntable_screen *screen = state;
    const ls_entrant car = ls_first_car(context->profile);
    const ls_ui pane = ls_draw_page(context, ui, LS_SAY(ui, "Your car"));
    const ls_ui stand = ls_ui_scaled(&pane, pane.width / LS_PANE_WIDTH);
    const ls_box box = {0, 0, LS_PANE_WIDTH, STAND_HEIGHT};
    ls_ui_panel(&stand, box, LS_NAVY);
    ls_ui_plate(&stand, box, LS_YELLOW);
    ls_ui_glow(&stand, LS_PANE_WIDTH / 2.0, 310, 270, 0xff6a7cbcU);
    ls_ui_text(&stand, 100, 70, (ls_type){56, .width = 680, .script = true}, "%s",
               LS_CONTENT(context, car.car.title));

    const bool turning = screen->view == TURNING;
    const double steps = turning ? floor(ls_screen_age(context) * STEPS_A_SECOND) : 0;
    draw_car(&stand, &car, views[screen->view].yaw + (float)fmod(steps * LS_TURNTABLE_DEGREES, 360),
             turning);
}

const ls_screen ls_turntable_screen = {
    "turntable",  sizeof(turntable_screen), fits, .rows = rows, .choose = choose,
    .draw = draw, .curtain = true,
};
