/* Little pictures of places and of tracks, and the stars and trophies that go on them. */
#ifndef LS_PRESENT_POSTCARD_H
#define LS_PRESENT_POSTCARD_H

#include "profile/preview.h"
#include "ui/ui.h"

/* `vista` may be NULL, for a course that cannot be read. */
void ls_draw_vista(const ls_ui *ui, const ls_vista *vista, ls_box box);

/* On a disc about `x` and `y`. */
void ls_draw_outline(const ls_ui *ui, const ls_preview *preview, bool mirrored, double x, double y,
                     double radius);

/* An event's three, from `x` rightward, each `size` across. Returns their width. */
double ls_draw_stars(const ls_ui *ui, double x, double y, double size, int lit);

/* A star and a count, such as "12/24", ending at `right`. Returns its width. */
double ls_draw_star_count(const ls_ui *ui, double right, double y, ls_type type, const char *count);

#endif
