/* The title, over the computer's driving. Left alone, it tours the stages: one with the logo, one
 * with the instruments, and one with the best scores. */
#include "game/run.h"
#include "game/screen.h"
#include "game/sound.h"

enum { SCENE_TICKS = 16 * LS_TICKS_PER_SECOND, STAGE_STRIDE = 7 };
enum { WITH_LOGO, WITH_HUD, WITH_RECORDS, SCENE_KINDS };

static void enter(ls_game *game)
{
    game->state.attract_scene = 0;
}

static bool press(ls_game *game, const ls_press *pressed)
{
    if (ls_any_press(pressed) && pressed->action != LS_ACTION_RADIO) {
        ls_modes_show(game);
        ls_sound_menu(game, LS_MENU_ACCEPT);
        return true;
    }
    return false;
}

static void tick(ls_game *game)
{
    ls_state *state = &game->state;
    if (state->clock - state->shown_at >= SCENE_TICKS) {
        const int stages = game->courses[LS_SLOT_TOUR]->stage_count;
        state->attract_scene = (state->attract_scene + 1) % (stages * SCENE_KINDS);
        state->shown_at = state->clock;
        ls_run_attract(game, LS_SLOT_TOUR, state->attract_scene * STAGE_STRIDE % stages);
    }
}

static bool shows_hud(const ls_game *game)
{
    return game->state.attract_scene % SCENE_KINDS == WITH_HUD;
}

static void draw_logo(const ls_game *game, const ls_ui *ui)
{
    const double age = ls_screen_age(game);
    ls_ui logo = ls_ui_moved(ui, ui->width / 2, ui->height / 2 - 270 + 6 * ls_sine(age / 5));
    logo = ls_ui_arriving(&logo, ls_arrival(age, 0), 0, -60);
    ls_ui_image(&logo, "ui/logo", 0, 0, 1040 * ls_mix(0.8, 1, ls_bounce(age / 0.6)), LS_WHITE);
}

static const char *invitation_for(ls_source source)
{
    if (source == LS_SOURCE_TOUCH) {
        return "Tap to start";
    }
    return source >= LS_SOURCE_DEVICE ? "Press a button" : "Press any key";
}

static void draw_invitation(const ls_game *game, const ls_ui *ui)
{
    const char *text = invitation_for(ls_controls_source_of(&game->state.controls, 0));
    const double age = ls_screen_age(game);
    ls_ui strip = ls_ui_moved(ui, ui->width / 2, ui->height - 58);
    strip = ls_ui_arriving(&strip, ls_arrival(age, 0.4), 0, 40);
    ls_ui_panel(&strip, (ls_box){-230, -29, 460, 58}, LS_GLASS);
    const ls_colour colour = ls_colour_mix(LS_YELLOW, LS_CREAM, ls_pulse(age, 1.6));
    ls_ui_text(&strip, 0, 0, (ls_type){LS_TEXT_BODY, colour, .align = LS_ALIGN_CENTRE}, "%s", text);
}

static void draw(ls_game *game, const ls_ui *ui)
{
    const ls_entry *table = ls_records_table_at(&game->records, 0);
    if (game->state.attract_scene % SCENE_KINDS == WITH_RECORDS && table) {
        const ls_ui sheet = ls_draw_sheet(game, ui, "Records", ls_table_name(game, table).text);
        ls_draw_table(game, &sheet, table, LS_NO_ROW);
        game->spots.count = 0;
    } else if (!shows_hud(game)) {
        draw_logo(game, ui);
    }
    draw_invitation(game, ui);
}

const ls_screen ls_title_screen = {
    "title", .enter = enter, .press = press, .tick = tick, .draw = draw, .shows_hud = shows_hud,
};
