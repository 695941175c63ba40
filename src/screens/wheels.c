#include "screens/wheels.h"

#include "screens/chrome.h"
#include "text/letters.h"

#include <string.h>

#define LINE_PITCH 420.0

bool ls_wheels_fit(const void *state, int clock)
{
    (void)clock;
    const ls_wheels *wheels = state;
    for (int index = 0; index < LS_MOST_WHEELS; index++) {
        if (!ls_is_below(wheels->characters[index], '~')) {
            return false;
        }
    }
    return true;
}

bool ls_is_typing_key(const ls_press *press)
{
    const int key = press->key;
    return key != 0 && key != LS_KEY_ENTER && key != LS_KEY_PAD_ENTER && key != LS_KEY_ESCAPE &&
           (key < LS_KEY_RIGHT || key > LS_KEY_UP);
}

static void turn_wheel(const char *alphabet, int32_t *character, int step)
{
    const bool plain = *character > 0 && *character <= '~';
    const char *found = plain ? strchr(alphabet, *character) : NULL;
    const int next = found ? ls_cycled((int)(found - alphabet), step, (int)strlen(alphabet)) : 0;
    *character = (unsigned char)alphabet[next];
}

ls_wheels_answer ls_wheels_press(ls_wheels *wheels, const ls_wheel_set *set,
                                 const ls_screen_context *context, const ls_press *press)
{
    int at = ls_least(context->cursor->row, set->count);
    if (press->menu == LS_MENU_ACCEPT && (at == set->count || press->key != 0)) {
        return LS_WHEELS_DONE;
    }
    if (press->menu == LS_MENU_UP || press->menu == LS_MENU_DOWN) {
        if (at < set->count) {
            turn_wheel(set->alphabet, &wheels->characters[at], press->menu == LS_MENU_UP ? 1 : -1);
        }
    } else if (press->menu == LS_MENU_ACCEPT || press->menu == LS_MENU_RIGHT) {
        at += at < set->count;
    } else if (press->menu == LS_MENU_LEFT) {
        at -= at > 0;
    } else {
        return LS_WHEELS_PASS;
    }
    wheels->typed = 1; /* what is there is wanted, so typing goes on from the cursor */
    ls_cursor_move(context->cursor, at, ls_screen_age(context));
    return LS_WHEELS_TURNED;
}

static void draw_wheel(const ls_screen_context *context, const ls_ui *wheel, double pitch, int at,
                       int32_t character)
{
    const double half = pitch / 2 - 8;
    const double reach = pitch * 0.6;
    const double lean = (reach + 44) * LS_SLANT;
    const bool lit = at == context->cursor->row;
    ls_ui_panel(wheel, (ls_box){-half, -reach, 2 * half, 2 * reach}, lit ? LS_YELLOW : LS_FAINT);
    ls_ui_text(wheel, -pitch / 30, 0,
               (ls_type){pitch * 0.66, lit ? LS_NAVY : LS_CREAM, .align = LS_ALIGN_CENTRE}, "%s",
               ls_letter_of(character).text);
    ls_ui_arrow(wheel, lean, -reach - 40, 24, LS_UPWARD, lit ? LS_YELLOW : LS_FAINT);
    ls_ui_arrow(wheel, -lean, reach + 40, 24, LS_DOWNWARD, lit ? LS_YELLOW : LS_FAINT);
    ls_spots_add(context->spots, wheel, (ls_box){lean - half, -reach - 110, 2 * half, reach + 110},
                 at, LS_MENU_UP);
    ls_spots_add(context->spots, wheel, (ls_box){-lean - half, 0, 2 * half, reach + 110}, at,
                 LS_MENU_DOWN);
}

void ls_wheels_draw(const ls_wheels *wheels, const ls_wheel_set *set,
                    const ls_screen_context *context, const ls_ui *sheet)
{
    const struct ls_wheel_places *places = &set->places[sheet->shape];
    for (int at = 0; at < set->count; at++) {
        const int line = at / places->to_a_line;
        const double across = at % places->to_a_line - (places->to_a_line - 1) / 2.0;
        const ls_ui wheel =
            ls_ui_moved(sheet, places->x + across * places->pitch, places->y + line * LINE_PITCH);
        draw_wheel(context, &wheel, places->pitch, at, wheels->characters[at]);
    }
    ls_menu done;
    ls_menu_begin(&done, 0);
    ls_menu_add(&done, LS_ROW_CONTINUE, LS_SAY(context, "Done"), "");
    const ls_cursor on_button = {.row = context->cursor->row - set->count};
    ls_spots *spots = context->spots;
    ls_menu_draw_buttons(sheet, &done, &on_button, ls_sheet_foot(sheet), spots);
    spots->list[spots->count - 1].row = set->count;
}
