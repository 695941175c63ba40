/* The sheet of places: every built-in theme, and then any that lie beside the course. */
#include "screens/workshop/palette.h"

#include "course/segment.h"
#include "present/postcard.h"

#include <string.h>

#define THEME_FOLDER "themes/"

typedef struct places_screen {
    bool adds; /* another place from here on, and does not change this one */
} places_screen;

static void add_place(ls_workshop *workshop, const ls_theme *theme)
{
    if (workshop->place_count < LS_MAX_PLACES) {
        ls_place_card *card = &workshop->places[workshop->place_count++];
        ls_copy_text(card->name, sizeof card->name, theme->files[0].name);
        ls_copy_text(card->title, sizeof card->title, theme->title[0] ? theme->title : card->name);
        ls_vista_of(&card->vista, theme);
    }
}

/* Those with no title only lend their parts to others. */
static void list_built_in(ls_workshop *workshop)
{
    ls_bytes rest = workshop->editor.content;
    for (ls_record record; ls_pack_next(&rest, &record);) {
        if (ls_starts_with(record.name, THEME_FOLDER)) {
            char name[LS_NAME_SIZE];
            ls_error unused; /* only memory can run out, and the place is then not offered */
            ls_copy_stem(name, sizeof name, record.name);
            const ls_phrase text = ls_say(NULL, "theme %s\nstraight 1", name);
            ls_course *course =
                ls_course_load(&(ls_course_desc){name, ls_bytes_of_text(text.text),
                                                 workshop->editor.content, .without_images = true},
                               &unused);
            if (course && course->themes[0]->title[0]) {
                add_place(workshop, course->themes[0]);
            }
            ls_course_destroy(course);
        }
    }
    workshop->built_in_places = workshop->place_count;
}

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    ls_workshop *workshop = context->workshop;
    const ls_editor *editor = &workshop->editor;
    const ls_course *course = editor->course;
    const ls_theme *here =
        ls_theme_at(&course->stages[editor->cursor.stage], editor->cursor.segment);
    ((places_screen *)state)->adds = argument != 0;
    workshop->place_count = workshop->built_in_places;
    if (workshop->place_count == 0) {
        list_built_in(workshop);
    }
    for (int index = 0; index < course->theme_count; index++) {
        if (!course->themes[index]->files[0].built_in) {
            add_place(workshop, course->themes[index]);
        }
    }
    for (int index = 0; index < workshop->place_count; index++) {
        if (strcmp(workshop->places[index].name, here->files[0].name) == 0) {
            *context->cursor = ls_cursor_at(index);
        }
    }
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    for (int index = 0; index < context->workshop->place_count; index++) {
        ls_menu_add(menu, LS_ROW_ITEM + index,
                    LS_CONTENT(context, context->workshop->places[index].title), "");
    }
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)step;
    ls_editor *editor = &context->workshop->editor;
    const char *name = context->workshop->places[id - LS_ROW_ITEM].name;
    ls_error error;
    const bool done = ((places_screen *)state)->adds ? ls_editor_add_look(editor, name, &error)
                                                     : ls_editor_set_theme(editor, name, &error);
    return ls_close_after_edit(context, done, &error);
}

static void draw_card(const ls_screen_context *context, const ls_ui *card, const ls_menu_row *row,
                      bool lit)
{
    ls_draw_vista(card, &context->workshop->places[row->id - LS_ROW_ITEM].vista,
                  (ls_box){0, 0, card->width, card->height - LS_CAPTION_HEIGHT});
    ls_draw_caption(card, row, lit);
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    const bool adds = ((const places_screen *)state)->adds;
    ls_draw_palette(context, ui, LS_MARKED(ui, LS_MARK_IN("landscape", "Place")),
                    adds ? LS_SAY(ui, "It goes after the yellow piece") : "", 200, draw_card);
}

const ls_screen ls_places_screen = {
    "places",     sizeof(places_screen), ls_never_fits, .enter = enter,
    .rows = rows, .choose = choose,      .draw = draw,  .columns = {4, 4, 2},
};
