#include "screens/keypad.h"

#include "base/text.h"

#include <string.h>

#define KEY_GAP 10.0

/* These marks join the kana before them. */
#define VOICED "\xe3\x82\x99"
#define HALF_VOICED "\xe3\x82\x9a"

static const struct page {
    const char *label, *characters;
} pages[] = {
    {"abc", "abcdefghijklmnopqrstuvwxyz1234567890.,-_'!?:/@&#"},
    {"àéñ", "áàâãäåąæçćčďéèêëęěíìîïłñńňóòôõöøőœřśšßťúùûüůýźżž"},
    {"абв", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґўђјљњћџ.,-!"},
    {"αβγ", "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ1234567890.,-!"},

    {"かな", "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれ"
             "ろわんー" VOICED HALF_VOICED},
    {"カナ", "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレ"
             "ロワンー" VOICED HALF_VOICED},
    {"+=%", "1234567890+=%*()[]{}<>\"';:~^|\\/$€£¥°¿¡«».,-_@&#?"},
};

static const struct layout {
    int columns;
    ls_box keys, tools;
} layouts[LS_SHAPE_COUNT] = {
    [LS_ROOMY] = {12, {120, 450, 1200, 384}, {120, 834, 1200, 96}},
    [LS_SIDEWAYS] = {12, {30, 250, 1540, 4 * LS_TARGET}, {380, 674, 900, LS_TARGET}},
    [LS_UPRIGHT] = {8, {30, 610, 840, 6 * 112}, {30, 1282, 840, 112}},
};

/* Where each tool starts, in twelfths of their line. */
static const int tool_edges[] = {0, 2, 4, 7, 9, 12};
enum { TWELFTHS = 12 };

bool ls_keypad_fits(const void *state, int clock)
{
    const ls_keypad *keypad = state;
    return ls_is_below(keypad->page, LS_COUNT(pages)) &&
           ls_is_below(keypad->erasing_ticks, (int64_t)clock + 2);
}

void ls_keypad_turn_page(ls_keypad *keypad)
{
    keypad->page = ls_cycled(keypad->page, 1, LS_COUNT(pages));
}

/* A kana's small form comes just before it. */
static int32_t shifted(int32_t character)
{
    const bool has_small =
        strstr("あいうえおつやゆよアイウエオツヤユヨ", ls_letter_of(character).text);
    return has_small ? character - 1 : ls_capital_of(character);
}

ls_letter ls_keypad_letter(const ls_keypad *keypad, int key)
{
    ls_bytes rest = ls_bytes_of_text(pages[keypad->page].characters);
    int32_t character = 0;
    for (int index = 0; index <= key && rest.size > 0; index++) {
        character = ls_take_character(&rest);
    }
    return ls_letter_of(keypad->shifted ? shifted(character) : character);
}

static int tool_under(int column, int columns)
{
    int tool = 0;
    while (tool_edges[tool + 1] * 2 * columns <= (2 * column + 1) * TWELFTHS) {
        tool++;
    }
    return LS_KEYPAD_CHARACTERS + tool;
}

int ls_keypad_next(ls_shape shape, int key, ls_menu_action direction)
{
    if (direction == LS_MENU_LEFT || direction == LS_MENU_RIGHT) {
        return ls_cycled(key, direction == LS_MENU_LEFT ? -1 : 1, LS_KEYPAD_KEYS);
    }
    const int columns = layouts[shape].columns;
    if (key >= LS_KEYPAD_CHARACTERS) {
        const int *edges = &tool_edges[key - LS_KEYPAD_CHARACTERS];
        const int column = (edges[0] + edges[1]) * columns / (2 * TWELFTHS);
        return direction == LS_MENU_DOWN ? column : LS_KEYPAD_CHARACTERS - columns + column;
    }
    const int next = key + (direction == LS_MENU_DOWN ? columns : -columns);
    return ls_is_below(next, LS_KEYPAD_CHARACTERS) ? next : tool_under(key % columns, columns);
}

static ls_box place_of(const struct layout *layout, int key)
{
    if (key >= LS_KEYPAD_CHARACTERS) {
        const int *edges = &tool_edges[key - LS_KEYPAD_CHARACTERS];
        const ls_box line = layout->tools;
        return (ls_box){line.x + line.width * edges[0] / TWELFTHS, line.y,
                        line.width * (edges[1] - edges[0]) / TWELFTHS, line.height};
    }
    const int line = key / layout->columns;
    const double width = layout->keys.width / layout->columns;
    const double height = layout->keys.height * layout->columns / LS_KEYPAD_CHARACTERS;
    return (ls_box){layout->keys.x + key % layout->columns * width, layout->keys.y + line * height,
                    width, height};
}

/* About the origin. */
static void draw_legend(const ls_keypad *keypad, const ls_ui *ui, int key, double width,
                        ls_colour ink)
{
    const ls_type letter = {34, ink, LS_ALIGN_CENTRE, .as_typed = true};
    const ls_type word = {LS_TEXT_BODY, ink, LS_ALIGN_CENTRE, width, .as_typed = true};
    if (key == LS_KEYPAD_SHIFT) {
        ls_ui_arrow(ui, 0, -4, 22, LS_UPWARD, ink);
        ls_ui_fill(ui, (ls_box){-8, 6, 16, keypad->shifted ? 20 : 10}, ink, ink);
    } else if (key == LS_KEYPAD_PAGE) {
        ls_ui_text(ui, 0, 0, word, "%s", pages[ls_cycled(keypad->page, 1, LS_COUNT(pages))].label);
    } else if (key == LS_KEYPAD_SPACE) {
        ls_ui_panel(ui, (ls_box){-50, 10, 100, 8}, ink);
    } else if (key == LS_KEYPAD_ERASE) {
        ls_ui_arrow(ui, -10, 0, 22, LS_LEFTWARD, ink);
        ls_ui_fill(ui, (ls_box){0, -7, 28, 14}, ink, ink);
    } else if (key == LS_KEYPAD_DONE) {
        ls_ui_text(ui, 0, 0, (ls_type){LS_TEXT_BODY - 2, ink, LS_ALIGN_CENTRE, .width = width},
                   "%s", LS_SAY(ui, "Done"));
    } else {
        const ls_letter printed = ls_keypad_letter(keypad, key);
        const bool voices = strcmp(printed.text, VOICED) == 0;
        const char *alone = strcmp(printed.text, HALF_VOICED) == 0 ? "゜" : printed.text;
        ls_ui_text(ui, 0, 0, letter, "%s", voices ? "゛" : alone);
    }
}

void ls_keypad_draw(const ls_keypad *keypad, const ls_screen_context *context, const ls_ui *sheet,
                    int lit_key)
{
    for (int key = 0; key < LS_KEYPAD_KEYS; key++) {
        const ls_box box = place_of(&layouts[sheet->shape], key);
        const ls_ui middle = ls_ui_moved(sheet, box.x + box.width / 2, box.y + box.height / 2);
        const double width = box.width - KEY_GAP;
        const double height = box.height - KEY_GAP;
        const ls_colour unlit = key < LS_KEYPAD_CHARACTERS ? LS_ROW : LS_FAINT;
        ls_ui_panel(&middle, (ls_box){-width / 2, -height / 2, width, height},
                    key == lit_key ? LS_YELLOW : unlit);
        draw_legend(keypad, &middle, key, width - 2 * KEY_GAP, key == lit_key ? LS_NAVY : LS_CREAM);
        ls_spots_add(context->spots, sheet, box, key, LS_MENU_ACCEPT);
    }
}
