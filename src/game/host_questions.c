/* What a host may ask of the game: what it wishes for, where it is, and what it has drawn. */
#include "game/inside.h"
#include "screens/workshop/workshop.h"

ls_wishes ls_game_wishes(const ls_game *game)
{
    const ls_settings *settings = &game->profile.settings;
    const ls_screen *screen = ls_stack_top(&game->state.stack);
    return (ls_wishes){
        .quit = game->quitting,
        .full_screen = settings->full_screen,
        .vsync = settings->vsync,
        .painter = (ls_painter_choice)settings->painter,
        .render_scale = ls_settings_render_scale(settings),
        .driving = screen->drives,
        .typing = screen->type != NULL,
        .own_paste = screen == &ls_editor_screen || screen == &ls_details_screen,
        .tilt = settings->touch_steering == LS_STEER_BY_TILT,
        .run_at_stake = ls_outing_at_stake(&game->outing) || ls_live_at_stake(&game->live),
    };
}

ls_status ls_game_status(const ls_game *game)
{
    const ls_run *run = ls_game_shown_run(game);
    const ls_race *race = &run->state.race;
    const ls_car *car = &race->cars[run->state.views.players[0]];
    const ls_shelf *shelf = &game->profile.shelf;
    return (ls_status){
        .screen = ls_stack_top(&game->state.stack)->name,
        .course = run->course->title,
        .ticks = race->tick,
        .distance = car->distance,
        .x = car->x / LS_ROAD_HALF_WIDTH,
        .speed = car->speed / LS_KMH,
        .on_trip = run->course == shelf->slots[LS_SLOT_TRIP].course,
        .trip_seed = shelf->trip.seed,
        .trip_generator = (int)shelf->trip.kind + 1,
        .room = ls_game_room_here(game),
    };
}

/* A title may hold a tab, which would end its field. */
static void add_field(ls_buffer *text, const char *field)
{
    ls_buffer_add(text, "\t", 1);
    for (const char *letter = field; *letter; letter++) {
        ls_buffer_add(text, *letter == '\t' || *letter == '\n' ? " " : letter, 1);
    }
}

void ls_game_describe(ls_game *game, ls_buffer *text)
{
    const ls_screen_context context = ls_game_context(game);
    const int chosen = ls_top_layer(&game->state.stack)->cursor.row;
    ls_menu menu;
    ls_stack_menu(&game->state.stack, &context, &menu);

    ls_buffer_print(text, "heading");
    add_field(text, game->spots.heading);
    add_field(text, game->spots.note);
    const ls_menu_row *row;
    for (int index = menu.first; (row = ls_menu_row_at(&menu, index)) != NULL; index++) {
        ls_buffer_print(text, "\nrow\t%d\t%d\t%d\t%d", index, row->id, index == chosen,
                        row->adjustable);
        add_field(text, row->label);
        add_field(text, row->value);
    }
    if (game->notices.count > 0) {
        ls_buffer_print(text, "\nnotice");
        add_field(text, ls_retell(game->host.language, game->notices.list[0].text).text);
    }
    ls_buffer_print(text, "\n");
}
