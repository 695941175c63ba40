/* The options: their pages, the settings on one, and the backup. */
#include "screens/chrome.h"
#include "screens/screens.h"
#include "screens/typing.h"
#include "text/languages.h"

static const unsigned backup_errands =
    1U << LS_ERRAND_EXPORT_PROFILE | 1U << LS_ERRAND_IMPORT_PROFILE | 1U << LS_ERRAND_MANAGE_FILES;

static void options_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    static const char *const notes[LS_PAGE_COUNT] = {
        [LS_PAGE_GAME] = LS_MARK("Difficulty, gears, units and assists."),
        [LS_PAGE_CONTROLS] = LS_MARK("Keys, pads and wheels, dead zones and rumble."),
        [LS_PAGE_DISPLAY] = LS_MARK("The picture, and switches for shake, tilt and flashes."),
        [LS_PAGE_CAMERA] = LS_MARK("How you see the road. None of it changes the race."),
        [LS_PAGE_SOUND] = LS_MARK("Volumes, and your own music on the radio."),
    };
    for (ls_setting_page page = 0; page < LS_PAGE_COUNT; page++) {
        ls_menu_add(menu, LS_ROW_ITEM + (int)page, LS_MARKED(context, ls_setting_page_label(page)),
                    "");
        ls_menu_explain(menu, notes[page]);
    }
    /* With its own name for itself, by which someone lost in it can find the way out. */
    ls_listed_language language;
    ls_language_match(context->host->content, context->language->code, &language);
    ls_menu_add(menu, LS_ROW_LANGUAGE, LS_SAY(context, "Language"), language.title);
    ls_menu_add(menu, LS_ROW_NAME, LS_SAY(context, "Your name"), context->settings->name);
    ls_menu_explain(menu, LS_MARK("It goes on your records and replays."));
    if (context->host->errands & backup_errands) {
        ls_menu_add(menu, LS_ROW_PROFILE, LS_SAY(context, "Backup"), "");
        ls_menu_explain(menu, LS_MARK("Keep all that is yours safe in one file."));
    }
}

static ls_move options_choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    if (id == LS_ROW_LANGUAGE) {
        return ls_push(&ls_languages_screen, 0);
    }
    if (id == LS_ROW_NAME) {
        return ls_ask_for_name(context, id);
    }
    return id == LS_ROW_PROFILE ? ls_push(&ls_backup_screen, 0)
                                : ls_push(&ls_settings_screen, id - LS_ROW_ITEM);
}

static void options_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_ui pane = ls_draw_page(context, ui, LS_SAY(ui, "Options"));
    ls_draw_help(context, &pane);
}

const ls_screen ls_options_screen = {
    "options",       .rows = options_rows, .choose = options_choose, .draw = options_draw,
    .curtain = true,
};

typedef struct settings_screen {
    int page;
} settings_screen;

static bool settings_fit(const void *state, int clock)
{
    (void)clock;
    return ls_is_below(((const settings_screen *)state)->page, LS_PAGE_COUNT);
}

static void settings_enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)context;
    ((settings_screen *)state)->page = (int)argument;
}

static bool is_offered(const ls_screen_context *context, const ls_setting *setting)
{
    const ls_host *host = context->host;
    const bool touched = host->touch_first || ls_controls_touching_player(context->controls) >= 0;
    return (touched || !setting->needs_touch) && (host->has_window || !setting->needs_window) &&
           !(host->always_vsync && setting->offset == offsetof(ls_settings, vsync)) &&
           !(host->no_full_screen && setting->offset == offsetof(ls_settings, full_screen));
}

static void add_bindings_row(const ls_screen_context *context, ls_menu *menu)
{
    ls_menu_add(menu, LS_ROW_BINDINGS, LS_SAY(context, "Keys and buttons"), "");
    ls_menu_explain(menu, LS_MARK("Choose your own, for the keyboard, a pad or a wheel."));
}

static void settings_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    const ls_setting_page page = (ls_setting_page)((const settings_screen *)state)->page;
    const bool touched = ls_controls_touching_player(context->controls) >= 0;
    const bool keys_first = !context->host->touch_first;
    if (page == LS_PAGE_CONTROLS && keys_first) {
        add_bindings_row(context, menu);
    }
    const ls_setting *setting;
    for (int index = 0; (setting = ls_setting_at(index)) != NULL; index++) {
        if (setting->page == page && is_offered(context, setting)) {
            const bool vibrates = touched && setting->offset == offsetof(ls_settings, rumble);
            ls_menu_add_choice(menu, LS_ROW_ITEM + index,
                               LS_MARKED(context, vibrates ? LS_MARK("Vibration") : setting->label),
                               ls_setting_text(context->language, context->settings, setting).text);
            ls_menu_explain(menu, setting->help);
        }
    }
    if (page == LS_PAGE_CONTROLS && !keys_first) {
        add_bindings_row(context, menu);
    }
}

static ls_move settings_choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    if (id == LS_ROW_BINDINGS) {
        return ls_push(&ls_bindings_screen, 0);
    }
    ls_setting_step(context->settings, ls_setting_at(id - LS_ROW_ITEM), step < 0 ? -1 : 1);
    return ls_stay();
}

/* True if it has been changed during a run, which it cannot reach. */
static bool waits_for_next_run(const ls_screen_context *context, const ls_setting *setting)
{
    ls_settings at_start = *context->settings;
    at_start.run = context->outing->state.options;
    return context->outing->state.purpose != LS_TO_ATTRACT &&
           ls_setting_get(&at_start, setting) != ls_setting_get(context->settings, setting);
}

static void settings_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    const ls_setting_page page = (ls_setting_page)((const settings_screen *)state)->page;
    const ls_ui pane = ls_draw_page(context, ui, LS_MARKED(ui, ls_setting_page_label(page)));
    const ls_setting *setting = ls_setting_at(ls_chosen_row(context) - LS_ROW_ITEM);
    const char *folder = context->host->storage.path;
    if (setting && waits_for_next_run(context, setting)) {
        ls_draw_note(context, &pane, LS_SAY(ui, "From the next run"),
                     LS_SAY(ui, "This run goes on as it began. Choose Retry to start again with "
                                "the change."));
    } else if (setting && setting->offset == offsetof(ls_settings, music_volume) && folder) {
        ls_draw_note(context, &pane, LS_SAY(ui, "Your own music"),
                     LS_SAY(ui, "Music files in this folder are on the radio: %smusic", folder));
    } else if (setting && setting->offset == offsetof(ls_settings, full_screen) &&
               ls_controls_source_of(context->controls, 0) < LS_SOURCE_DEVICE) {
        ls_draw_note(context, &pane, LS_MARKED(ui, setting->label),
                     LS_SAY(ui, "F11 also switches it."));
    } else {
        ls_draw_help(context, &pane);
    }
}

const ls_screen ls_settings_screen = {
    "settings",
    sizeof(settings_screen),
    settings_fit,
    .enter = settings_enter,
    .rows = settings_rows,
    .choose = settings_choose,
    .draw = settings_draw,
    .curtain = true,
};

static void backup_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    ls_add_errand(context, menu, LS_ERRAND_EXPORT_PROFILE);
    ls_add_errand(context, menu, LS_ERRAND_IMPORT_PROFILE);
    ls_add_errand(context, menu, LS_ERRAND_MANAGE_FILES);
}

static ls_move backup_choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    return ls_run_errand(context, id, "");
}

static void backup_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_ui pane = ls_draw_page(context, ui, LS_SAY(ui, "Backup"));
    ls_draw_help(context, &pane);
}

const ls_screen ls_backup_screen = {
    "backup", .rows = backup_rows, .choose = backup_choose, .draw = backup_draw, .curtain = true,
};
