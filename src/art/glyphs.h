/* The outlines of letters, as tools/bake/glyphs.c writes them.
 *
 * A page holds those of 256 characters in a row, and is named as "fonts/sans-4e". A language also
 * has one of all that it needs beyond Latin, named as "fonts/ja". "fonts/pages" has a byte for each
 * sans page, which is 1 if there is such a page.
 *
 * A page is a count (2 bytes), and for each glyph in order its character (2) and place (4). A glyph
 * is a byte that is 1 if it is coarse, its advance (2), a count of kerned pairs (2), each with the
 * next character (2) and the amount (2), a count of strokes (2), and the strokes. A stroke is a
 * byte with its stb_truetype kind in the lowest two bits, less one; then the steps to its control
 * points and its end. The byte's other bits mark the steps that are zero and left out. A step is
 * doubled, with its sign in the lowest bit, and takes a second byte if the first has its top bit
 * set. */
#ifndef LS_ART_GLYPHS_H
#define LS_ART_GLYPHS_H

#include "base/bytes.h"
#include "raster/image.h"

/* Units in the height of a capital. The many Chinese and Korean glyphs are coarse, which lets most
 * steps fit in a byte. They are also upright, and are made to lean as they are drawn. */
enum { LS_FINE_UNITS = 1456, LS_COARSE_UNITS = 180 };
enum { LS_PAGE_CHARACTERS = 256, LS_GLYPH_PAGES = 256, LS_MOST_STROKES = 512 };

typedef struct ls_glyph ls_glyph;

/* NULL if the page lacks it, or is empty. */
const ls_glyph *ls_glyph_find(ls_bytes page, int32_t character);

/* Lengths are shares of the height of a capital. */
float ls_glyph_advance(const ls_glyph *glyph);
float ls_glyph_kerning(const ls_glyph *glyph, int32_t next);

typedef struct ls_glyph_image {
    ls_image *image; /* white; NULL for a space, or if memory runs out */
    float left, top, width, height;
} ls_glyph_image;

/* With capitals that many texels high. */
ls_glyph_image ls_glyph_render(const ls_glyph *glyph, int texels);

#endif
