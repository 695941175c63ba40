/* Choosing the language. Each is listed under its own name, so that anyone can find theirs. */
#include "text/languages.h"

#include "screens/chrome.h"
#include "screens/screens.h"

#include <string.h>

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    ls_menu_add(menu, LS_ROW_LANGUAGE, LS_SAY(context, "As the system"), "");
    ls_listed_language language;
    for (int index = 0; ls_language_at(context->host->content, index, &language); index++) {
        ls_menu_add(menu, LS_ROW_ITEM + index, language.title, "");
    }
}

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)state;
    (void)argument;
    ls_listed_language language;
    for (int index = 0; ls_language_at(context->host->content, index, &language); index++) {
        if (strcmp(language.code, context->settings->language) == 0) {
            *context->cursor = ls_cursor_at(index + 1);
        }
    }
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    ls_listed_language language = {0};
    ls_language_at(context->host->content, id - LS_ROW_ITEM, &language);
    ls_copy_text(context->settings->language, sizeof context->settings->language, language.code);
    return ls_pop();
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_ui pane = ls_draw_page(context, ui, LS_SAY(ui, "Language"));
    ls_draw_note(context, &pane, "",
                 LS_SAY(ui, "The translations were made by a language model. Native speakers are "
                            "welcome to mend them."));
}

const ls_screen ls_languages_screen = {
    "languages", .enter = enter, .rows = rows, .choose = choose, .draw = draw, .curtain = true,
};
