/* A page in the bench's panel: all that can be said of a piece, a stage, the course or one line. */
#include "screens/workshop/bench.h"

#include "screens/chrome.h"
#include "screens/typing.h"

#define ROOMY_ROWS 0.76 /* a phone's rows, made smaller */

/* After the properties' rows come those of the piece's other lines, by their numbers. */
enum { ROW_RUN_UP = LS_ROW_ITEM - 1, ROW_LINE = LS_ROW_ITEM + LS_PROPERTY_COUNT };
enum { MOST_TITLE_CHARACTERS = 40 };

typedef struct details_screen {
    ls_topic topic;
    int line;
    bool nested; /* in the course's page or the piece's, to which it goes back */
} details_screen;

ls_move ls_open_details(ls_topic topic, int line)
{
    return ls_push(&ls_details_screen, 2 * ((int64_t)line * LS_TOPIC_COUNT + topic));
}

static ls_move open_within(ls_topic topic, int line)
{
    ls_move move = ls_open_details(topic, line);
    move.argument++;
    return move;
}

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)context;
    *(details_screen *)state =
        (details_screen){(ls_topic)(argument / 2 % LS_TOPIC_COUNT),
                         (int)(argument / 2 / LS_TOPIC_COUNT), argument % 2 != 0};
}

/* LS_TOPIC_COUNT for a line that has no page. */
static ls_topic topic_of(const ls_line *line)
{
    static const char *const keywords[] = {"scenery", "checkpoint", "look"};
    int index = 0;
    while (index < LS_COUNT(keywords) && !ls_word_is(line->keyword, keywords[index])) {
        index++;
    }
    return (ls_topic)(LS_TOPIC_SCENERY + index);
}

static const char *const headings[LS_TOPIC_COUNT + 1] = {
    [LS_TOPIC_PART] = LS_MARK("Piece"),
    [LS_TOPIC_STAGE] = LS_MARK("Stage"),
    [LS_TOPIC_COURSE] = LS_MARK("Road"),
    [LS_TOPIC_SCENERY] = LS_MARK("Scenery"),
    [LS_TOPIC_CHECKPOINT] = LS_MARK("Checkpoint"),
    [LS_TOPIC_LOOK] = LS_MARK_IN("landscape", "Place"),
    [LS_TOPIC_COUNT] = "",
};

typedef struct extras {
    const ls_screen_context *context;
    ls_menu *menu;
} extras;

static bool add_extra(void *list, const ls_line *line)
{
    const extras *adding = list;
    const ls_word name = line->value_count > 0 ? line->values[0] : (ls_word){""};
    ls_menu_add(adding->menu, ROW_LINE + line->number,
                LS_MARKED(adding->context, headings[topic_of(line)]),
                ls_say(NULL, "%.*s", LS_WORD(name)).text);
    return true;
}

static void add_properties(const details_screen *screen, const ls_screen_context *context,
                           ls_menu *menu)
{
    const ls_editor *editor = &context->workshop->editor;
    for (ls_property_id id = 0; id < LS_PROPERTY_COUNT; id++) {
        const ls_property *property = &ls_properties[id];
        const ls_property_at setting = {id, screen->line};
        if (property->topic == screen->topic && ls_property_applies(editor, setting)) {
            /* A description is too long for a row. */
            const bool is_long = id == LS_SET_ABOUT;
            (property->unit == LS_IN_TEXT ? ls_menu_add : ls_menu_add_choice)(
                menu, LS_ROW_ITEM + (int)id, LS_MARKED(context, property->label),
                is_long ? "" : LS_CONTENT(context, ls_property_text(editor, setting).text));
            ls_menu_explain(menu, is_long ? LS_CONTENT(context, editor->course->billing.about)
                                          : property->help);
        }
        if (id == LS_SET_TITLE && screen->topic == LS_TOPIC_COURSE) {
            ls_menu_add(menu, LS_ROW_STAGE, LS_SAY(context, "Stage"),
                        LS_CONTENT(context, editor->course->stages[editor->cursor.stage].title));
            ls_menu_explain(menu, LS_MARK("Its traffic, its clock and where it leads."));
            ls_add_fair_times_row(context, menu);
        }
    }
}

void ls_add_fair_times_row(const ls_screen_context *context, ls_menu *menu)
{
    ls_menu_add(menu, LS_ROW_FAIR_TIMES, LS_SAY(context, "Set fair times"), "");
    ls_menu_explain(menu, LS_MARK("The computer drives the road, and sets its clocks and medals."));
}

ls_move ls_set_fair_times(const ls_screen_context *context)
{
    ls_editor *editor = &context->workshop->editor;
    ls_error error;
    const bool done = ls_editor_set_fair_times(editor, &error);
    const double gold = editor->course->billing.medals[0];
    if (done && gold > 0) {
        ls_notices_inform(
            context->profile->notices,
            LS_SAY(context, "Clocks and medals are set. Gold is %s.",
                   ls_time_in(context->language, ls_round(gold * LS_TICKS_PER_SECOND)).text));
    }
    return ls_after_edit(context, done, &error);
}

static int line_of(const details_screen *screen, const ls_editor *editor)
{
    return screen->topic == LS_TOPIC_PART ? ls_editor_part(editor)->line : screen->line;
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    const details_screen *screen = state;
    const ls_editor *editor = &context->workshop->editor;
    add_properties(screen, context, menu);
    if (screen->topic == LS_TOPIC_PART) {
        if (ls_editor_part(editor)->from == 0) { /* no piece is there to add one after */
            ls_menu_add(menu, ROW_RUN_UP, LS_SAY(context, "Add a straight before"), "");
        }
        ls_editor_list_extras(editor, add_extra, &(extras){context, menu});
        ls_menu_add_choice(menu, LS_ROW_SELECTED, LS_SAY(context, "Pieces selected"),
                           ls_spell_number(editor->selected).text);
        ls_menu_explain(menu, LS_MARK("To copy or remove several, or to line them with scenery."));
        ls_menu_add(menu, LS_ROW_COPY, LS_SAY(context, "Copy"), "");
    }
    if (screen->topic == LS_TOPIC_COURSE) {
        if (editor->finding_count > 0) {
            ls_menu_add(menu, LS_ROW_WARNINGS, LS_SAY(context, "Next warning"), "");
        }
        ls_menu_add(menu, LS_ROW_DELETE_ROAD, LS_SAY(context, "Delete this road"), "");
        return;
    }
    /* The field would cut a longer line short. */
    if (screen->topic != LS_TOPIC_STAGE &&
        ls_text_line(ls_editor_text(editor), line_of(screen, editor)).size <= LS_MOST_TYPED) {
        ls_menu_add(menu, LS_ROW_AS_TEXT, LS_SAY(context, "Edit as text"), "");
    }
    if (screen->topic > LS_TOPIC_COURSE ||
        (screen->topic == LS_TOPIC_STAGE && editor->course->stage_count > 1)) {
        ls_menu_add(menu, LS_ROW_REMOVE, LS_SAY(context, "Remove"), "");
    }
}

static ls_move ask(const details_screen *screen, const ls_screen_context *context, int id,
                   const char *text)
{
    const ls_property *property = id == LS_ROW_AS_TEXT ? NULL : &ls_properties[id - LS_ROW_ITEM];
    const bool is_name = id == LS_ROW_ITEM + LS_SET_TITLE || id == LS_ROW_ITEM + LS_SET_STAGE_TITLE;
    const bool is_text = property && property->unit == LS_IN_TEXT;
    return ls_ask_for_text(
        context, &(ls_text_request){
                     id, LS_MARKED(context, property ? property->label : headings[screen->topic]),
                     .text = text,
                     .most_characters = is_name   ? MOST_TITLE_CHARACTERS
                                        : is_text ? LS_TITLE_SIZE - 1
                                                  : 0,
                     .may_be_empty = is_text && !is_name});
}

/* Accepting a figure asks for an exact one. */
static ls_move set_property(const details_screen *screen, const ls_screen_context *context, int id,
                            int step)
{
    ls_editor *editor = &context->workshop->editor;
    const ls_property_at setting = {(ls_property_id)(id - LS_ROW_ITEM), screen->line};
    const ls_unit unit = ls_properties[setting.id].unit;
    ls_error error;
    if (unit == LS_IN_TEXT) {
        return ask(screen, context, id, ls_property_text(editor, setting).text);
    }
    if (step == 0 && unit > LS_IN_NUMBERS && unit < LS_IN_WORDS) {
        return ask(screen, context, id, ls_spell_number(ls_property_value(editor, setting)).text);
    }
    return ls_after_edit(context, ls_property_step(editor, setting, step < 0 ? -1 : 1, &error),
                         &error);
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    const details_screen *screen = state;
    ls_editor *editor = &context->workshop->editor;
    const ls_bytes text = ls_text_line(ls_editor_text(editor), line_of(screen, editor));
    ls_line line;
    ls_error error;
    if (id >= ROW_LINE) {
        return ls_text_words(ls_editor_text(editor), id - ROW_LINE, &line)
                   ? open_within(topic_of(&line), id - ROW_LINE)
                   : ls_stay();
    }
    switch (id) {
    case LS_ROW_STAGE:
        return open_within(LS_TOPIC_STAGE, 0);
    case LS_ROW_FAIR_TIMES:
        return ls_set_fair_times(context);
    case ROW_RUN_UP:
        return ls_after_edit(context, ls_editor_add_run_up(editor, &error), &error);
    case LS_ROW_SELECTED:
        ls_editor_select(editor, editor->selected + (step < 0 ? -1 : 1));
        return ls_stay();
    case LS_ROW_DELETE_ROAD:
        return ls_push(&ls_delete_road_screen, 0);
    case LS_ROW_AS_TEXT:
        return ask(screen, context, id,
                   ls_say(NULL, "%.*s", (int)text.size, (const char *)text.data).text);
    case LS_ROW_REMOVE:
        ls_after_edit(context,
                      screen->topic == LS_TOPIC_STAGE
                          ? ls_editor_remove_stage(editor, &error)
                          : ls_editor_retype(editor, screen->line, NULL, &error),
                      &error);
        return ls_pop();
    default:
        return id >= LS_ROW_ITEM ? set_property(screen, context, id, step)
                                 : ls_use_tool(context, id);
    }
}

static ls_move answer(void *state, const ls_screen_context *context, int id, const char *text)
{
    const details_screen *screen = state;
    ls_editor *editor = &context->workshop->editor;
    ls_error error;
    const bool done =
        id == LS_ROW_AS_TEXT
            ? ls_editor_retype(editor, line_of(screen, editor), text, &error)
            : ls_property_type(editor,
                               (ls_property_at){(ls_property_id)(id - LS_ROW_ITEM), screen->line},
                               text, &error);
    const ls_move move = ls_after_edit(context, done, &error);
    return done || editor->broken ? move : ask(screen, context, id, text);
}

/* A tool that opens something closes the page first, as does the pencil. */
static ls_move press(void *state, const ls_screen_context *context, const ls_press *pressed)
{
    const details_screen *screen = state;
    ls_move move = ls_gesture_press(context, pressed);
    const int tool = move.used ? LS_NO_ROW : ls_tool_of(context, pressed);
    if (tool == LS_ROW_REMOVE && screen->topic > LS_TOPIC_COURSE) {
        return choose(state, context, tool, 0); /* the page's line, and not the piece beside it */
    }
    move = move.used ? move : ls_tools_press(context, pressed);
    if (tool == LS_ROW_DRAW || (move.push && move.push != &ls_test_drive_screen)) {
        move.pops = 1 + screen->nested;
    }
    return move;
}

/* An undo, or an edit from outside, may take the page's line away. */
static ls_move tick(void *state, const ls_screen_context *context)
{
    const details_screen *screen = state;
    const ls_editor *editor = &context->workshop->editor;
    ls_line line;
    ls_bench_tick(NULL, context);
    const bool gone = screen->topic > LS_TOPIC_COURSE &&
                      !(ls_text_words(ls_editor_text(editor), screen->line, &line) &&
                        topic_of(&line) == screen->topic);
    return gone || editor->broken ? ls_silent(ls_pop()) : ls_stay();
}

/* Takes its height off the panel. On a phone's side, the heading is in the bar. */
static void draw_head(const ls_screen_context *context, const ls_ui *ui, ls_box *panel,
                      const char *heading)
{
    const double height = ui->shape == LS_ROOMY ? 76 : LS_TARGET;
    const ls_box done = {panel->x + panel->width - 1.3 * LS_TARGET, panel->y, 1.3 * LS_TARGET,
                         height};
    ls_ui_text(ui, panel->x + 30, panel->y + height / 2,
               (ls_type){LS_TEXT_BODY + 2, LS_TURQUOISE, .width = panel->width - 200}, "%s",
               heading);
    ls_ui_panel(ui, (ls_box){done.x + 10, done.y + 11, done.width - 30, height - 22}, LS_TURQUOISE);
    ls_draw_icon(ui, "tick", done.x + done.width / 2 - 5, done.y + height / 2, 40, LS_NAVY);
    ls_spots_add(context->spots, ui, done, LS_NO_ROW, LS_MENU_BACK);
    panel->y += height;
    panel->height -= height;
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    const char *heading = LS_MARKED(ui, headings[((const details_screen *)state)->topic]);
    const ls_menu_row *row = ls_menu_row_at(context->menu, context->cursor->row);
    ls_box panel =
        ls_bench_draw(context, ui, heading, row && row->help ? LS_MARKED(ui, row->help) : "").panel;
    ls_ui_fill(ui, panel, LS_BENCH_TOP, LS_NAVY);
    if (ui->shape != LS_SIDEWAYS) {
        draw_head(context, ui, &panel, heading);
    }

    /* The rows are laid out as on an upright phone, where they do not lean. */
    const double scale = ui->shape == LS_ROOMY ? ROOMY_ROWS : 1;
    const ls_rect clip = ui->list->clip;
    ls_ui list = ls_ui_scaled(ui, scale);
    list.shape = LS_UPRIGHT;
    ui->list->clip = ls_ui_pixels(ui, panel);
    ls_menu_draw(&list, context->menu, context->cursor, ls_screen_age(context),
                 (ls_box){(panel.x + 14) / scale, panel.y / scale, (panel.width - 40) / scale,
                          panel.height / scale},
                 context->spots);
    ui->list->clip = clip;
    const ls_ui bar = ls_ui_moved(ui, panel.x + panel.width - 5, panel.y);
    ls_draw_scroll_bar(context, &bar, panel.height, 0, context->menu->count);
    if (context->workshop->gesture.kind != LS_NO_GESTURE) {
        context->spots->pitch = 0; /* a drag on the road must not scroll the rows */
    }
}

const ls_screen ls_details_screen = {
    "details",      sizeof(details_screen), ls_never_fits,
    .enter = enter, .show = ls_bench_show,  .press = press,
    .rows = rows,   .choose = choose,       .answer = answer,
    .tick = tick,   .draw = draw,           .view = ls_bench_view,
    .column = true,
};
