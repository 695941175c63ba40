/* What the fuzz targets share. Whatever is made here is made once, and kept until the end. */
#ifndef TEST_FUZZ_HARNESS_H
#define TEST_FUZZ_HARNESS_H

#include "game/inside.h"

_Noreturn void fuzz_fail(const char *promise, const char *file, int line);
#define fuzz_require(promise) ((promise) ? (void)0 : fuzz_fail(#promise, __FILE__, __LINE__))

/* The built-in pack with a few pixels in place of each image, so that art loads in no time. */
ls_bytes fuzz_content(void);

/* Takes off what comes before the next line "---", or all that is left. */
ls_bytes fuzz_take_part(ls_bytes *rest);

/* The same bytes always give the same choices. */
ls_random fuzz_random(ls_bytes bytes);

/* A small canvas with guard pixels on all four sides. The check is that the guards are untouched
 * and that every pixel between them was written. */
ls_canvas fuzz_canvas(ls_random *random);
void fuzz_check_canvas(const ls_canvas *canvas);

/* Draws the frame, with each setting at its standard value or at one of its ends. */
void fuzz_draw(ls_race_frame frame, ls_random *random);

/* Requires that every number is in range, and every racer within reach of the road. */
void fuzz_check_race(const ls_race *race, const ls_course *course);

/* Starts in any mode at any place; then drives, well and badly, and draws. */
void fuzz_drive(const ls_course *course, ls_random *random);

/* A game that has no files. */
ls_game *fuzz_game_create(void);

/* One frame as a host makes it: time, picture and sound. */
void fuzz_game_frame(ls_game *game, double seconds, ls_random *random);

/* Presses and releases a few keys and buttons, with time in between, and then makes a frame. */
void fuzz_game_press(ls_game *game, ls_random *random);

#endif
