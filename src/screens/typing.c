#include "screens/typing.h"

#include "screens/chrome.h"
#include "screens/keypad.h"
#include "screens/screens.h"

#include <string.h>

#define FIELD_PADDING 36.0
#define BLINK_SECONDS 1.0

enum { FIRST_REPEAT_TICKS = 24, REPEAT_TICKS = 3 };

void ls_typing_begin(const ls_screen_context *context, const ls_text_request *request)
{
    /* Built aside, since a screen that asks again passes the old answer. */
    ls_question question = {.id = request->id, .may_be_empty = request->may_be_empty};
    ls_copy_text(question.heading, sizeof question.heading, request->heading);
    ls_copy_text(question.note, sizeof question.note, request->note ? request->note : "");
    ls_text_field_begin(&question.field, request->text ? request->text : "",
                        request->most_characters ? request->most_characters : LS_MOST_TYPED);
    *context->question = question;
}

ls_move ls_ask_for_text(const ls_screen_context *context, const ls_text_request *request)
{
    ls_typing_begin(context, request);
    return ls_push(&ls_typing_screen, 0);
}

ls_move ls_ask_for_name(const ls_screen_context *context, int id)
{
    const ls_move move =
        ls_ask_for_text(context, &(ls_text_request){id, LS_MARK("Your name"),
                                                    LS_MARK("It goes on your records and replays."),
                                                    context->settings->name, LS_NAME_CHARACTERS});
    context->question->is_name = true;
    return move;
}

void ls_typing_enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)argument;
    const ls_question *question = context->question;
    ((ls_keypad *)state)->shifted = question->is_name;
    const bool can_finish = question->field.text[0] || question->may_be_empty;
    *context->cursor = ls_cursor_at(can_finish ? LS_KEYPAD_DONE : 0);
}

void ls_typing_type(void *state, const ls_screen_context *context, const char *text)
{
    (void)state;
    ls_text_field *field = &context->question->field;
    field->proposed[0] = '\0';
    if (!ls_text_field_insert(field, text)) {
        ls_notices_inform(context->profile->notices,
                          LS_SAY_COUNT(context, "There is room for %d character.",
                                       "There is room for %d characters.", field->most_characters));
    }
}

static ls_move finish(const ls_screen_context *context)
{
    ls_question *question = context->question;
    ls_text_field_finish(&question->field);
    if (!question->field.text[0] && !question->may_be_empty) {
        ls_notices_inform(context->profile->notices, LS_SAY(context, "Type something first."));
        return ls_stay();
    }
    if (question->is_name && question->field.text[0]) {
        ls_copy_text(context->settings->name, sizeof context->settings->name, question->field.text);
    }
    return (ls_move){.used = true, .pops = 1, .answers = true, .sound = LS_MENU_ACCEPT};
}

static ls_move erase(ls_text_field *field, int step)
{
    ls_text_field_erase(field, step);
    return ls_sounding(ls_stay(), LS_MENU_LEFT);
}

static ls_move press_keyboard(ls_keypad *keypad, const ls_screen_context *context,
                              const ls_press *press)
{
    ls_text_field *field = &context->question->field;
    switch (press->key) {
    case LS_KEY_ENTER:
    case LS_KEY_PAD_ENTER:
        return finish(context);
    case LS_KEY_ESCAPE:
        return ls_ignore();
    case LS_KEY_BACKSPACE:
        keypad->erasing_ticks = 1;
        return erase(field, -1);
    case LS_KEY_DELETE:
        return erase(field, 1);
    case LS_KEY_LEFT:
    case LS_KEY_RIGHT:
        ls_text_field_move(field, press->key == LS_KEY_LEFT ? -1 : 1);
        return ls_silent(ls_stay());
    case LS_KEY_HOME:
    case LS_KEY_END:
        ls_text_field_jump(field, press->key == LS_KEY_END);
        return ls_silent(ls_stay());
    default: /* what it prints arrives as text */
        return ls_sounding(ls_stay(), press->repeated ? LS_MENU_POINT : LS_MENU_RIGHT);
    }
}

static ls_move press_keypad(ls_keypad *keypad, const ls_screen_context *context, int key)
{
    if (key == LS_KEYPAD_DONE) {
        return finish(context);
    }
    if (key == LS_KEYPAD_ERASE) {
        return erase(&context->question->field, -1);
    }
    if (key == LS_KEYPAD_SHIFT) {
        keypad->shifted = !keypad->shifted;
    } else if (key == LS_KEYPAD_PAGE) {
        ls_keypad_turn_page(keypad);
    } else {
        ls_typing_type(keypad, context,
                       key == LS_KEYPAD_SPACE ? " " : ls_keypad_letter(keypad, key).text);
        keypad->shifted = false;
    }
    return ls_sounding(ls_stay(), LS_MENU_RIGHT);
}

ls_move ls_typing_press(void *state, const ls_screen_context *context, const ls_press *press)
{
    ls_text_field *field = &context->question->field;
    const int key = ls_least(context->cursor->row, LS_KEYPAD_DONE);
    const bool by_pad = ls_is_device_source(press->source);
    if (press->key != 0) {
        return press_keyboard(state, context, press);
    }
    if (by_pad && press->action == LS_ACTION_PAUSE) {
        return finish(context);
    }
    if (press->menu == LS_MENU_ACCEPT) {
        return press_keypad(state, context, key);
    }
    if (press->menu >= LS_MENU_UP && press->menu <= LS_MENU_RIGHT) {
        *context->cursor = ls_cursor_at(ls_keypad_next(context->shape, key, press->menu));
        return ls_stay();
    }
    /* Among the keys, a pad's back button undoes a slip before it leaves. */
    if (by_pad && press->menu == LS_MENU_BACK && field->caret > 0 && key != LS_KEYPAD_DONE) {
        return erase(field, -1);
    }
    return ls_ignore();
}

ls_move ls_typing_tick(void *state, const ls_screen_context *context)
{
    ls_keypad *keypad = state;
    const bool held = ls_controls_key_held(context->controls, LS_KEY_BACKSPACE);
    keypad->erasing_ticks = held && keypad->erasing_ticks > 0 ? keypad->erasing_ticks + 1 : 0;
    if (keypad->erasing_ticks > FIRST_REPEAT_TICKS && keypad->erasing_ticks % REPEAT_TICKS == 0) {
        ls_text_field_erase(&context->question->field, -1);
    }
    return ls_ignore();
}

/* As much of its end as fits. */
static const char *tail_of(const ls_ui *ui, ls_type type, const char *text, double width)
{
    while (*text && (ls_is_trailing_byte(*text) || strlen(text) >= LS_TEXT_BYTES ||
                     ls_ui_text_width(ui, type, text) > width)) {
        text++;
    }
    return text;
}

static void keep_head(const ls_ui *ui, ls_type type, char *text, double width)
{
    for (size_t end = strlen(text);
         end > 0 && (end >= LS_TEXT_BYTES || ls_ui_text_width(ui, type, text) > width);) {
        do {
            end--;
        } while (end > 0 && ls_is_trailing_byte(text[end]));
        text[end] = '\0';
    }
}

/* A long text slides, to keep the caret in view. */
static void draw_field(const ls_screen_context *context, const ls_ui *sheet, ls_box box)
{
    const ls_text_field *field = &context->question->field;
    const ls_type type = {LS_TEXT_LARGE - 4, LS_NAVY, .as_typed = true};
    const bool replaced = field->offered && field->proposed[0];
    char before[LS_FIELD_SIZE];
    char after[LS_FIELD_SIZE];
    ls_copy_text(before, replaced ? 1 : (size_t)field->caret + 1, field->text);
    ls_copy_text(after, sizeof after, field->text + field->caret);

    const double y = box.y + box.height / 2;
    double room = box.width - 2 * FIELD_PADDING;
    const char *proposed = tail_of(sheet, type, field->proposed, room);
    const double proposed_width = ls_ui_text_width(sheet, type, proposed);
    const char *shown = tail_of(sheet, type, before, room - proposed_width);
    const double shown_width = ls_ui_text_width(sheet, type, shown);
    room -= proposed_width + shown_width;
    keep_head(sheet, type, after, room);

    double x = box.x + FIELD_PADDING;
    ls_ui_panel(sheet, box, LS_CREAM);
    if (field->offered && !replaced) {
        ls_ui_panel(sheet, (ls_box){x - 8, y - 36, shown_width + 22, 72}, LS_TURQUOISE);
    }
    x += ls_ui_text(sheet, x, y, type, "%s", shown);
    ls_ui_fill(sheet, (ls_box){x, y + 30, proposed_width, 4}, LS_CORAL, LS_CORAL);
    x += ls_ui_text(sheet, x, y, type, "%s", proposed);
    ls_ui_text(sheet, x, y, type, "%s", after);
    if (sheet->still || fmod(ls_screen_age(context), BLINK_SECONDS) < 0.7 * BLINK_SECONDS) {
        ls_ui_panel(sheet, (ls_box){x + 1, y - 32, 5, 64}, LS_CORAL);
    }
}

void ls_typing_draw(const void *state, const ls_screen_context *context, const ls_ui *sheet,
                    const char *note)
{
    static const struct {
        ls_box field, note;
    } layouts[LS_SHAPE_COUNT] = {
        [LS_ROOMY] = {{120, 316, 1200, 104}, {120, 190, 1200, 110}},
        [LS_SIDEWAYS] = {{30, 136, 860, 104}, {920, 130, 650, 116}},
        [LS_UPRIGHT] = {{36, 232, 828, 112}, {36, 360, 828, 230}},
    };
    const ls_box area = layouts[sheet->shape].note;
    const double size = sheet->shape == LS_SIDEWAYS ? LS_TEXT_SMALL : LS_TEXT_BODY;
    const ls_type type = {size, LS_CREAM, .width = area.width, .height = area.height};
    ls_ui unseen = *sheet;
    unseen.opacity = 0;
    const double height = ls_ui_paragraph(&unseen, 0, 0, type, note);
    ls_ui_paragraph(sheet, area.x, area.y + (area.height - height) / 2, type, note);
    draw_field(context, sheet, layouts[sheet->shape].field);

    /* Enter finishes, wherever the cursor is. */
    const bool by_keys = ls_controls_source_of(context->controls, 0) < LS_SOURCE_DEVICE;
    const bool pointed = context->cursor->held;
    ls_keypad_draw(state, context, sheet,
                   by_keys && !pointed ? LS_KEYPAD_DONE : context->cursor->row);
    ls_draw_sheet_prompts(context, sheet, NULL);
    ls_spots_outline(context->spots, NULL, context->question->field.text);
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    const ls_ui sheet = ls_draw_sheet(context, ui, LS_MARKED(ui, context->question->heading), "");
    ls_typing_draw(state, context, &sheet, LS_MARKED(ui, context->question->note));
}

const ls_screen ls_typing_screen = {
    "typing",
    sizeof(ls_keypad),
    ls_keypad_fits,
    .enter = ls_typing_enter,
    .press = ls_typing_press,
    .type = ls_typing_type,
    .tick = ls_typing_tick,
    .draw = draw,
};
