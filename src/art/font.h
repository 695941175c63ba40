/* Lettering. A glyph becomes an image when it is first drawn at about that size, and from then on
 * drawing text only adds sprites to a list. Those are good until ls_font_tidy.
 *
 * Text is UTF-8. Latin, Greek, Cyrillic, Chinese, Japanese and Korean are drawn, and any other
 * character as a question mark. One thread at a time may use a font. */
#ifndef LS_ART_FONT_H
#define LS_ART_FONT_H

#include "base/pack.h"
#include "raster/draw_list.h"

typedef enum ls_face { LS_FACE_SANS, LS_FACE_SCRIPT, LS_FACE_COUNT } ls_face;
typedef enum ls_align { LS_ALIGN_LEFT, LS_ALIGN_CENTRE, LS_ALIGN_RIGHT } ls_align;

/* Zero is the default for all but size and colour. */
typedef struct ls_text_style {
    ls_face face;
    ls_align align;
    float size;       /* the height of a capital, in pixels */
    float tracking;   /* extra space after each letter, as a share of the size */
    float most_width; /* longer text is made smaller to fit */
    ls_colour colour;
    ls_colour shadow; /* of a copy behind, a little down and to the right */
    ls_colour fog;    /* as a sprite's */
    float squeeze;    /* narrows the letters by this share */
    bool capitals;    /* draws small letters as capitals */
} ls_text_style;

typedef struct ls_font ls_font;

/* `content` is the built-in pack, and must outlive the font. NULL if it lacks the two faces, or
 * memory runs out. */
ls_font *ls_font_create(ls_bytes content);
void ls_font_destroy(ls_font *font);

/* Adds pages of glyphs that arrived later, as in a browser. They too must outlive the font. */
void ls_font_add_pack(ls_font *font, ls_bytes pack);

/* Names a page that a text has needed and that has not arrived. False if there is none. */
bool ls_font_take_want(ls_font *font, char record[LS_RECORD_NAME_SIZE]);

/* Looks first in a language's page, which has its own forms of the characters. It may be empty. */
void ls_font_prefer(ls_font *font, ls_bytes page);

/* Call between frames. It frees the images once there are very many. */
void ls_font_tidy(ls_font *font);

/* Whether the style's face has every letter. */
bool ls_font_has(const ls_font *font, const ls_text_style *style, const char *text);

/* In pixels. All digits have one width, so a running clock holds still. */
float ls_font_width(const ls_font *font, const ls_text_style *style, const char *text);

/* `y` is half way up a capital; `x` is the left, centre or right, as the style says. */
void ls_font_draw(const ls_font *font, ls_draw_list *list, const ls_text_style *style, float x,
                  float y, const char *text);

#endif
