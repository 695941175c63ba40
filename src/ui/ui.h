/* Shapes and text for the HUD and the menus, in units that do not depend on the picture's size.
 *
 * An ls_ui is a small value that says where and how strongly to draw. shape.h gives the size of its
 * area, before any zoom. Copy and change one to slide or fade a whole group. */
#ifndef LS_UI_UI_H
#define LS_UI_UI_H

#include "art/art.h"
#include "art/font.h"
#include "text/figures.h"
#include "ui/motion.h"
#include "ui/proof.h"
#include "ui/shape.h"

#define LS_NAVY 0xff14204aU
#define LS_DUSK 0xff2c1f5eU /* navy fades to this, down a curtain or a sheet */
#define LS_CORAL 0xffff5d56U
#define LS_YELLOW 0xffffc93cU
#define LS_TURQUOISE 0xff2ee0d0U
#define LS_CREAM 0xfffff4dcU
#define LS_GLASS 0xdc14204aU /* navy that the road shows through */
#define LS_MIST 0xffa9b4dcU  /* for what matters less, on navy */
#define LS_ROW 0x1cfff4dcU   /* behind a line of a table */
#define LS_FAINT 0x30fff4dcU /* for rules and empty gauges */

/* Angles are in turns, clockwise from straight up. */
#define LS_UPWARD 0.0
#define LS_RIGHTWARD 0.25
#define LS_DOWNWARD 0.5
#define LS_LEFTWARD 0.75

#define LS_SLANT 0.21 /* of the panels: sideways for each unit up, as the letters lean */

/* Text sizes are the heights of capitals. The least is 7 pixels at 640x360. */
enum {
    LS_MARGIN = 54,
    LS_TEXT_SMALL = 22,
    LS_TEXT_BODY = 28,
    LS_TEXT_LARGE = 44,
    LS_TEXT_HUGE = 110,
    LS_TEXT_BYTES = 512,
};

typedef struct ls_ui {
    ls_draw_list *list;
    ls_art *art;
    const ls_font *font;
    const ls_language *language;
    double left, top, scale; /* the origin in pixels, and pixels for each unit */
    double width, height;
    double opacity;
    ls_shape shape;
    double *least_text; /* if set, takes the height in pixels of the smallest capitals drawn */
    bool still;         /* things fade in where they belong, and do not slide */
    bool large_text;    /* small text is larger, where it has the room */
    const ls_proofreader *proofreader; /* or NULL */
} ls_ui;

typedef struct ls_box {
    double x, y, width, height;
} ls_box;

/* Zero is the default for all but size: cream capitals from the left, of any width. */
typedef struct ls_type {
    double size;
    ls_colour colour;
    ls_align align;
    double
        width; /* longer text narrows and shrinks to fit, but only so far; then it is cut short */
    bool script;
    bool as_typed; /* keeps small letters */
    double height; /* if a label has the room, it takes two lines; a paragraph shrinks to it */
} ls_type;

/* Covers the whole of a list that has been begun. */
ls_ui ls_ui_begin(ls_draw_list *list, ls_art *art, const ls_font *font);
/* The same area laid out for a screen's shape, and clear of its insets. */
ls_ui ls_ui_shaped(const ls_ui *whole, const ls_screen_shape *screen);

/* As much of the area as lies within those pixels, in the same units. */
ls_ui ls_ui_cropped(const ls_ui *ui, ls_rect pixels);

/* Those pixels as a roomy area. */
ls_ui ls_ui_within(const ls_ui *ui, ls_rect pixels, double zoom);

/* The middle of the area, no larger than this. */
ls_ui ls_ui_centred(const ls_ui *ui, double width, double height);
ls_ui ls_ui_moved(const ls_ui *ui, double x, double y);
ls_ui ls_ui_scaled(const ls_ui *ui, double factor);

/* Comes in from an offset, fading up, as `share` goes from 0 to 1. */
ls_ui ls_ui_arriving(const ls_ui *ui, double share, double from_x, double from_y);

ls_point ls_ui_pixel(const ls_ui *ui, double x, double y);
ls_rect ls_ui_pixels(const ls_ui *ui, ls_box box);

void ls_ui_fill(const ls_ui *ui, ls_box box, ls_colour top, ls_colour bottom);

/* Fills the picture, wherever the area lies in it. */
void ls_ui_cover(const ls_ui *ui, ls_colour colour);

/* The box, leaning about its middle. */
void ls_ui_panel(const ls_ui *ui, ls_box box, ls_colour colour);
void ls_ui_shaded_panel(const ls_ui *ui, ls_box box, ls_colour top, ls_colour bottom);

/* A panel with a coloured left edge. */
void ls_ui_plate(const ls_ui *ui, ls_box box, ls_colour edge);

/* A panel filled from the left to that share. */
void ls_ui_gauge(const ls_ui *ui, ls_box box, double share, ls_colour colour);

void ls_ui_line(const ls_ui *ui, double x, double y, double to_x, double to_y, double thickness,
                ls_colour colour);
void ls_ui_disc(const ls_ui *ui, double x, double y, double radius, ls_colour colour);
void ls_ui_glow(const ls_ui *ui, double x, double y, double radius, ls_colour colour);

/* A part of a ring must be short. */
void ls_ui_arrow(const ls_ui *ui, double x, double y, double radius, double angle,
                 ls_colour colour);
void ls_ui_ring_part(const ls_ui *ui, double inner, double outer, double from, double to,
                     ls_colour colour);

/* Centred on x and y, keeping its shape. */
void ls_ui_image(const ls_ui *ui, const char *name, double x, double y, double width,
                 ls_colour tint);

/* The same, looking as `sprite` says. */
void ls_ui_sprite(const ls_ui *ui, const char *name, double x, double y, double width,
                  ls_sprite sprite);

/* `y` is half way up a capital. Returns the width. */
double ls_ui_text(const ls_ui *ui, double x, double y, ls_type type, const char *format, ...)
    LS_PRINTF(5, 6);
double ls_ui_text_width(const ls_ui *ui, ls_type type, const char *text);

/* Breaks the text into lines of the type's width, from `y` down. Returns their height; with an
 * opacity of 0 it only measures. */
double ls_ui_paragraph(const ls_ui *ui, double x, double y, ls_type type, const char *text);

#endif
