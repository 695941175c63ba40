/* The shape of a screen decides how menus are laid out on it.
 *
 * A roomy one has an area of at least 1440 by 1080 units. That would make a phone's rows too small
 * to touch, so a phone's units are larger, and there are fewer of them: at least 1740 by 790 on its
 * side, and 900 by 1540 upright. Either way, on a screen of 750 by 340 or 390 by 664 points,
 * LS_TARGET units are 44 points, and letters of LS_TEXT_LEAST are a 12-point font. */
#ifndef LS_UI_SHAPE_H
#define LS_UI_SHAPE_H

typedef enum ls_shape { LS_ROOMY, LS_SIDEWAYS, LS_UPRIGHT, LS_SHAPE_COUNT } ls_shape;

enum { LS_TARGET = 104, LS_TEXT_LEAST = 20 };

/* In a host's points, such as a browser's CSS pixels. The insets keep clear of notches and bars.
 * Zeroed, it is roomy. */
typedef struct ls_screen_shape {
    double width, height;
    double inset_left, inset_top, inset_right, inset_bottom;
} ls_screen_shape;

ls_shape ls_shape_of(const ls_screen_shape *screen);

/* Pixels or points for each unit, in an area of that many. */
double ls_shape_scale(ls_shape shape, double width, double height);

#endif
