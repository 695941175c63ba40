/* A host for the game with no window and no disk, and a player who works it by device events.
 * The player reads the menus and the road from inside the game, as eyes would from the screen.
 * The gallery uses it too, so where it cannot do its job it aborts and does not call cmocka. */
#ifndef TEST_GAME_RIG_H
#define TEST_GAME_RIG_H

#include "game/inside.h"

enum { RIG_MAX_FILES = 512, RIG_PAD = 7, RIG_TODAY = 20260131 };

#define RIG_COURSES "courses/" /* where the workshop keeps roads */

typedef enum rig_device { RIG_BY_KEYS, RIG_BY_PAD, RIG_BY_TOUCH } rig_device;

typedef struct rig_file {
    char name[LS_TITLE_SIZE];
    ls_buffer bytes;
} rig_file;

typedef struct test_rig {
    ls_game *game;
    rig_device device;
    ls_canvas canvas;
    int file_count;
    rig_file files[RIG_MAX_FILES]; /* in alphabetical order */
    ls_screen_shape screen;
    bool read_only;
    ls_host host; /* change it, and restart */
    int rumbles;
    ls_buffer log;
} test_rig;

_Noreturn void rig_fail(const char *what, const char *which);
#define rig_need(condition, what, which) ((condition) ? (void)0 : rig_fail(what, which))

test_rig *rig_open(rig_device device);
void rig_close(test_rig *rig);

/* Quits and launches again, with the same files. */
void rig_restart(test_rig *rig);

/* The same, but the game gets no chance to save anything as it goes. */
void rig_kill(test_rig *rig);

/* Empty if there is no such file. */
ls_bytes rig_file_bytes(const test_rig *rig, const char *name);

const char *rig_screen(const test_rig *rig);
const ls_race *rig_race(const test_rig *rig);

/* What the top screen has; the context is good until the next call. */
const ls_screen_context *rig_context(const test_rig *rig);
void rig_menu(const test_rig *rig, ls_menu *menu);
int rig_row(const test_rig *rig);

/* Makes it a phone of that many points, with a pixel for each. */
void rig_hold(test_rig *rig, ls_screen_shape screen);

void rig_resize(test_rig *rig, int width, int height);

/* Returns a hash of the pixels. */
ls_hash rig_draw(test_rig *rig);
/* Draws, and is true if that message was among those in the picture. */
bool rig_says(test_rig *rig, const char *message);
/* Draws, and gives where the last text that is just so lies, in shares of the picture. It has no
 * width if there is none. */
ls_box rig_find_text(test_rig *rig, const char *text);

void rig_wait(test_rig *rig, double seconds);

/* False if the screen has not come within that time. */
bool rig_wait_for(test_rig *rig, const char *screen, double seconds);

/* These send one event, and let no time pass. */
void rig_key(test_rig *rig, int key, bool down);
void rig_button(test_rig *rig, int button, bool down);
void rig_touch(test_rig *rig, double x, double y, bool down);
void rig_mouse(test_rig *rig, double x, double y, bool down);

/* These press, let go, and let a frame pass. All but the first wait for a wary screen. */
void rig_type(test_rig *rig, int key);
void rig_press(test_rig *rig, ls_menu_action action);
void rig_pause(test_rig *rig);

/* Goes to the row with that id, and presses there. */
void rig_choose(test_rig *rig, int id, ls_menu_action action);

/* On a screen that takes text: enters it and finishes. Without a keyboard it is picked from the
 * first page of the keys that are drawn, whose shift must be on just where it has a capital. */
void rig_enter_text(test_rig *rig, const char *text);

/* The id of the row for the setting with that key. */
int rig_setting_row(const char *key);

/* Answers yes to the question that comes before a run is thrown away. */
void rig_confirm(test_rig *rig);

void rig_throttle(test_rig *rig, bool down);

/* Drives on the pad as the computer would, until the run ends or the time is up. */
void rig_drive(test_rig *rig, double seconds);

/* Loads a course, under the name "test.course". */
ls_course *rig_course(const char *text);

#endif
