/* The title, over the computer's driving. Left alone, it tours the stages: one with the logo, one
 * with the instruments, and one with the best scores. */
#include "screens/chrome.h"
#include "screens/screens.h"
#include "screens/tables.h"

enum { SCENE_TICKS = 16 * LS_TICKS_PER_SECOND, STAGE_STRIDE = 7 };
enum { WITH_LOGO, WITH_HUD, WITH_RECORDS, SCENE_KINDS };

static int scene_of(const ls_screen_context *context)
{
    return (context->clock - context->shown_at) / SCENE_TICKS;
}

static ls_move press(void *state, const ls_screen_context *context, const ls_press *pressed)
{
    (void)state;
    if (pressed->menu == LS_MENU_BACK && context->host->can_quit) {
        return ls_ask_to_leave(LS_INTENT_QUIT, 0);
    }
    if (ls_any_press(pressed) && pressed->action != LS_ACTION_RADIO) {
        return ls_sounding(ls_home(NULL, 0), LS_MENU_ACCEPT);
    }
    return ls_ignore();
}

static ls_move tick(void *state, const ls_screen_context *context)
{
    (void)state;
    if ((context->clock - context->shown_at) % SCENE_TICKS == 0) {
        const ls_course *tour = context->profile->shelf.slots[LS_SLOT_TOUR].course;
        ls_outing_attract(context->outing, tour,
                          scene_of(context) * STAGE_STRIDE % tour->stage_count);
    }
    return ls_stay();
}

static ls_backdrop backdrop(const void *state, const ls_screen_context *context)
{
    (void)state;
    return (ls_backdrop){.hud = scene_of(context) % SCENE_KINDS == WITH_HUD};
}

static void draw_logo(const ls_ui *ui, double age)
{
    static const double widths[LS_SHAPE_COUNT] = {1040, 780, 820};
    const double places[LS_SHAPE_COUNT] = {ui->height / 2 - 270, ui->height / 2 - 200,
                                           ui->height * 0.73};
    ls_ui logo =
        ls_ui_moved(ui, ui->width / 2, places[ui->shape] + (ui->still ? 0 : 6 * ls_sine(age / 5)));
    logo = ls_ui_arriving(&logo, ls_arrival(age, 0), 0, -60);
    ls_ui_image(&logo, "ui/logo", 0, 0, widths[ui->shape] * ls_mix(0.8, 1, ls_bounce(age / 0.6)),
                LS_WHITE);
}

static const char *invitation_for(ls_source source)
{
    if (source == LS_SOURCE_TOUCH) {
        return LS_MARK("Tap to start");
    }
    return source >= LS_SOURCE_DEVICE ? LS_MARK("Press a button") : LS_MARK("Press any key");
}

static void draw_invitation(const ls_screen_context *context, const ls_ui *ui)
{
    const char *text = LS_MARKED(ui, invitation_for(ls_controls_source_of(context->controls, 0)));
    const double age = ls_screen_age(context);
    const double x = ui->shape == LS_SIDEWAYS ? ui->width - 290 : ui->width / 2; /* off the car */
    ls_ui strip = ls_ui_moved(ui, x, ui->height - (ui->shape == LS_UPRIGHT ? 110 : 58));
    strip = ls_ui_arriving(&strip, ls_arrival(age, 0.4), 0, 40);
    ls_ui_panel(&strip, (ls_box){-230, -29, 460, 58}, LS_GLASS);
    const ls_colour colour = ls_colour_mix(LS_YELLOW, LS_CREAM, ls_pulse(age, 1.6));
    ls_ui_text(&strip, 0, 0, (ls_type){LS_TEXT_BODY, colour, LS_ALIGN_CENTRE, 420}, "%s", text);
    ls_spots_outline(context->spots, "Longshore", text);
}

/* A prompt is cream, as the sand and the kerbs are, so it needs a ground. */
static void draw_way_out(const ls_screen_context *context, const ls_ui *ui)
{
    const double y = ui->shape == LS_UPRIGHT ? 70 : ui->height - 58;
    if (ui->shape == LS_ROOMY) {
        const ls_type type = {.size = LS_TEXT_SMALL};
        const double width = ls_ui_text_width(ui, type, LS_SAY(ui, "Esc")) +
                             ls_ui_text_width(ui, type, LS_SAY(ui, "Quit"));
        ls_ui_panel(ui, (ls_box){52, y - 29, width + 80, 58}, LS_GLASS);
    }
    ls_draw_prompt(context, ui, 64, y, LS_MENU_BACK, LS_SAY(ui, "Quit"));
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const int kind = scene_of(context) % SCENE_KINDS;
    ls_screen_context scene = *context;
    scene.shown_at += scene_of(context) * SCENE_TICKS;

    const ls_entry *table = ls_records_table_at(&context->profile->records, 0);
    if (kind == WITH_RECORDS && table) {
        const ls_ui sheet =
            ls_draw_sheet(&scene, ui, LS_SAY(ui, "Records"), ls_table_name(context, table).text);
        ls_draw_table(&scene, &sheet, table, LS_NO_ROW);
        context->spots->count = 0;
    } else if (kind != WITH_HUD || ui->shape == LS_UPRIGHT) {
        draw_logo(ui, ls_screen_age(&scene));
    }
    draw_invitation(&scene, ui);
    if (context->host->can_quit) {
        draw_way_out(context, ui);
    }
}

const ls_screen ls_title_screen = {
    "title", .press = press, .tick = tick, .draw = draw, .backdrop = backdrop,
};
