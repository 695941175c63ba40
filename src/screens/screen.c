#include "screens/screen.h"

double ls_age(const ls_screen_context *context, int then)
{
    return (context->clock + context->carry - then) * LS_TICK_SECONDS;
}

double ls_screen_age(const ls_screen_context *context)
{
    return ls_max(ls_age(context, context->shown_at), 0);
}

int ls_chosen_row(const ls_screen_context *context)
{
    const ls_menu_row *row = ls_menu_row_at(context->menu, context->cursor->row);
    return row ? row->id : LS_NO_ROW;
}

ls_move ls_ignore(void)
{
    return (ls_move){0};
}

ls_move ls_stay(void)
{
    return (ls_move){.used = true};
}

ls_move ls_pop(void)
{
    return (ls_move){.used = true, .pops = 1};
}

ls_move ls_push(const ls_screen *screen, int64_t argument)
{
    return (ls_move){.used = true, .push = screen, .argument = argument};
}

ls_move ls_replace(const ls_screen *screen, int64_t argument)
{
    return (ls_move){.used = true, .pops = 1, .push = screen, .argument = argument};
}

ls_move ls_home(const ls_screen *screen, int64_t argument)
{
    return (ls_move){.used = true, .home = true, .push = screen, .argument = argument};
}

ls_move ls_from_home(ls_move move)
{
    move.home = ls_changes_screen(move);
    return move;
}

ls_move ls_sounding(ls_move move, ls_menu_action sound)
{
    move.sound = sound;
    return move;
}

ls_move ls_silent(ls_move move)
{
    return ls_sounding(move, LS_MENU_POINT); /* which has no sound of its own */
}

bool ls_any_press(const ls_press *press)
{
    return !press->repeated && press->menu <= LS_MENU_POINT;
}

bool ls_has_only_fingers(const ls_screen_context *context)
{
    return context->host->touch_first &&
           ls_controls_source_of(context->controls, 0) == LS_SOURCE_TOUCH;
}

ls_move ls_roll_on(void *state, const ls_screen_context *context)
{
    (void)state;
    ls_outing_step(context->outing, (ls_tick_inputs){{0}}, context->events);
    return ls_stay();
}

ls_backdrop ls_results_backdrop(const void *state, const ls_screen_context *context)
{
    (void)state;
    (void)context;
    return (ls_backdrop){.music = LS_RESULTS_THEME};
}

void ls_add_errand(const ls_screen_context *context, ls_menu *menu, ls_errand_kind errand)
{
    static const struct {
        const char *label, *help;
    } errands[LS_ERRAND_COUNT] = {
        [LS_ERRAND_OPEN_FILES] = {LS_MARK("Open files"),
                                  LS_MARK("A course or its bundle, a car, music or a replay.")},
        [LS_ERRAND_MANAGE_FILES] = {LS_MARK("Your files"),
                                    LS_MARK("See what is kept here, and remove any of it.")},
        [LS_ERRAND_COPY_LINK] = {LS_MARK("Copy the link"),
                                 LS_MARK("A friend who opens it gets this same road.")},
        [LS_ERRAND_PASTE_LINK] =
            {LS_MARK("Paste a link"),
             LS_MARK("Opens a road, a challenge or a contest that you have copied.")},
        [LS_ERRAND_SAVE_REPLAY] = {LS_MARK("Save the file"),
                                   LS_MARK("Send it to a friend, to watch or to race.")},
        [LS_ERRAND_FILM] = {LS_MARK("Make a film"),
                            LS_MARK("Saves the whole run as a video, with sound.")},
        [LS_ERRAND_EXPORT_PROFILE] = {LS_MARK("Make a backup"),
                                      LS_MARK("One file with your settings, records, replays and "
                                              "courses, for safety or for another device.")},
        [LS_ERRAND_IMPORT_PROFILE] = {LS_MARK("Open a backup"),
                                      LS_MARK("Adds what it holds. Nothing that is here is lost.")},
    };
    if (context->host->errands >> errand & 1) {
        ls_menu_add(menu, LS_ROW_ERRAND + (int)errand, LS_MARKED(context, errands[errand].label),
                    "");
        ls_menu_explain(menu, errands[errand].help);
    }
}

bool ls_is_errand(int id)
{
    return ls_is_below(id - LS_ROW_ERRAND, LS_ERRAND_COUNT);
}

ls_move ls_run_errand(const ls_screen_context *context, int id, const char *detail)
{
    ls_profile_save_settings(context->profile); /* for a backup to hold them */
    context->host->run_errand(context->host->context, (ls_errand_kind)(id - LS_ROW_ERRAND), detail);
    return ls_stay();
}
