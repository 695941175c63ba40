/* The player, entering text. */
#include "rig.h"
#include "screens/keypad.h"

#include <string.h>

static void press_drawn_key(test_rig *rig, int key)
{
    if (rig->device == RIG_BY_PAD) {
        while (rig_context(rig)->cursor->row != key) {
            rig_press(rig, LS_MENU_RIGHT);
        }
        rig_press(rig, LS_MENU_ACCEPT);
        return;
    }
    rig_wait(rig, 1);
    rig_draw(rig);
    const ls_box box = rig->game->spots.list[key].box;
    rig_touch(rig, box.x + box.width / 2, box.y + box.height / 2, true);
    rig_touch(rig, box.x + box.width / 2, box.y + box.height / 2, false);
}

void rig_enter_text(test_rig *rig, const char *text)
{
    if (rig->device == RIG_BY_KEYS) {
        ls_game_type(rig->game, text);
        rig_press(rig, LS_MENU_ACCEPT);
        return;
    }
    const ls_keypad *keypad = (const void *)ls_top_layer(&rig->game->state.stack)->state;
    for (; *text; text++) {
        int key = 0;
        while (key < LS_KEYPAD_CHARACTERS && ls_keypad_letter(keypad, key).text[0] != *text) {
            key++;
        }
        rig_need(key < LS_KEYPAD_CHARACTERS, "no key for", text);
        press_drawn_key(rig, key);
    }
    press_drawn_key(rig, LS_KEYPAD_DONE);
}
