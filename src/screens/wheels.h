/* A short word on wheels, one for each character, that a pad or a finger can turn. The cursor's row
 * is the wheel; the one past the last is the button that ends it. */
#ifndef LS_SCREENS_WHEELS_H
#define LS_SCREENS_WHEELS_H

#include "screens/screen.h"

enum { LS_MOST_WHEELS = 10 };

typedef struct ls_wheels {
    int32_t characters[LS_MOST_WHEELS]; /* 0 is a blank */
    int typed;                          /* is 1 once a key has begun a new word */
} ls_wheels;

typedef struct ls_wheel_set {
    int count;
    const char *alphabet; /* that they turn through */
    struct ls_wheel_places {
        double x, y, pitch; /* of the middle of the first line */
        int to_a_line;
    } places[LS_SHAPE_COUNT];
} ls_wheel_set;

/* For ls_screen.fits, where the state is an ls_wheels. */
bool ls_wheels_fit(const void *state, int clock);

typedef enum ls_wheels_answer { LS_WHEELS_PASS, LS_WHEELS_TURNED, LS_WHEELS_DONE } ls_wheels_answer;

/* Keys that print something do nothing here: they arrive as typed text too. */
ls_wheels_answer ls_wheels_press(ls_wheels *wheels, const ls_wheel_set *set,
                                 const ls_screen_context *context, const ls_press *press);

/* True for such a key, which the screen should use up. */
bool ls_is_typing_key(const ls_press *press);

void ls_wheels_draw(const ls_wheels *wheels, const ls_wheel_set *set,
                    const ls_screen_context *context, const ls_ui *sheet);

#endif
