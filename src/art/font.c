#include "art/font.h"

#include "art/glyphs.h"
#include "base/pack.h"
#include "base/text.h"
#include "base/unicode.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SHADOW_RIGHT 0.04F /* of the size */
#define SHADOW_DOWN 0.07F
#define STAND_IN_SIZE 0.8F /* of the sans face, where the lighter script lacks a letter */

enum { LEAST_TEXELS = 32, MOST_TEXELS = 256 };
enum { SLOTS = 4096, MOST_KEPT_BYTES = 32 << 20 };

typedef struct kept_image {
    const ls_glyph *glyph;
    int texels;
    ls_glyph_image made;
} kept_image;

/* What drawing changes, though it changes no picture. */
typedef struct workings {
    kept_image slots[SLOTS]; /* a hash table */
    int count;
    size_t bytes;
    bool wanted[LS_GLYPH_PAGES];
} workings;

struct ls_font {
    ls_bytes pages[LS_FACE_COUNT][LS_GLYPH_PAGES];
    ls_bytes listed; /* which sans pages there are, here or still to be fetched */
    ls_bytes spoken; /* the language's page */
    workings *work;
};

void ls_font_add_pack(ls_font *font, ls_bytes pack)
{
    static const char *const starts[LS_FACE_COUNT] = {"fonts/sans-", "fonts/script-"};
    for (ls_record record; ls_pack_next(&pack, &record);) {
        for (int face = 0; face < LS_FACE_COUNT; face++) {
            if (ls_starts_with(record.name, starts[face])) {
                const char *digits = record.name + strlen(starts[face]);
                const int page = ls_hex_digit(digits[0]) * 16 + ls_hex_digit(digits[1]);
                font->pages[face][page] = record.bytes;
            }
        }
    }
}

ls_font *ls_font_create(ls_bytes content)
{
    ls_font *font = calloc(1, sizeof *font);
    if (!font) {
        return NULL;
    }
    font->work = calloc(1, sizeof *font->work);
    if (!font->work || !ls_pack_find(content, "fonts/pages", &font->listed)) {
        free(font->work);
        free(font);
        return NULL;
    }
    ls_font_add_pack(font, content);
    return font;
}

static void forget_images(workings *work)
{
    for (int slot = 0; slot < SLOTS; slot++) {
        ls_image_destroy(work->slots[slot].made.image);
    }
    memset(work, 0, sizeof *work);
}

void ls_font_destroy(ls_font *font)
{
    if (font) {
        forget_images(font->work);
        free(font->work);
        free(font);
    }
}

void ls_font_tidy(ls_font *font)
{
    if (font->work->count > SLOTS / 2 || font->work->bytes > MOST_KEPT_BYTES) {
        forget_images(font->work);
    }
}

void ls_font_prefer(ls_font *font, ls_bytes page)
{
    font->spoken = page;
}

bool ls_font_take_want(ls_font *font, char record[LS_RECORD_NAME_SIZE])
{
    for (int page = 0; page < LS_GLYPH_PAGES; page++) {
        if (font->work->wanted[page]) {
            font->work->wanted[page] = false;
            snprintf(record, LS_RECORD_NAME_SIZE, "fonts/sans-%02x", page);
            return true;
        }
    }
    return false;
}

/* The same size always gets the same image, so a picture does not depend on those before it. */
static ls_glyph_image image_of(const ls_font *font, const ls_glyph *glyph, float size)
{
    int texels = LEAST_TEXELS;
    while (texels < MOST_TEXELS && (float)texels < size) {
        texels *= 2;
    }
    workings *work = font->work;
    size_t slot = ((uintptr_t)glyph * 31 + (size_t)texels) % SLOTS;
    while (work->slots[slot].glyph &&
           (work->slots[slot].glyph != glyph || work->slots[slot].texels != texels)) {
        slot = (slot + 1) % SLOTS;
    }
    kept_image *kept = &work->slots[slot];
    if (!kept->glyph && work->count < SLOTS - 1) {
        *kept = (kept_image){glyph, texels, ls_glyph_render(glyph, texels)};
        work->count++;
        work->bytes += kept->made.image ? ls_image_bytes(kept->made.image) : 0;
    }
    return kept->made;
}

/* A character whose page is on its way is a space until then. */
static const ls_glyph *glyph_for(const ls_font *font, ls_face face, int32_t character)
{
    const int page = character / LS_PAGE_CHARACTERS;
    if (character < 0 || page >= LS_GLYPH_PAGES) {
        return NULL;
    }
    const ls_glyph *found =
        face == LS_FACE_SANS && page > 0 ? ls_glyph_find(font->spoken, character) : NULL;
    if (!found && face == LS_FACE_SANS && font->listed.data[page] &&
        !font->pages[face][page].size) {
        font->work->wanted[page] = true;
        return ls_glyph_find(font->pages[face][0], ' ');
    }
    return found ? found : ls_glyph_find(font->pages[face][page], character);
}

bool ls_font_has(const ls_font *font, const ls_text_style *style, const char *text)
{
    for (ls_bytes rest = ls_bytes_of_text(text); rest.size > 0;) {
        const int32_t letter = ls_take_letter(&rest);
        if (!glyph_for(font, style->face, style->capitals ? ls_capital_of(letter) : letter)) {
            return false;
        }
    }
    return true;
}

/* Walks along a text, one glyph at a time. */
typedef struct pen {
    const ls_font *font;
    const ls_text_style *style;
    ls_face face;
    ls_bytes rest;
    const ls_glyph *glyph;
    float x; /* of the glyph; after the last one, the width of the whole */
} pen;

/* A text is all in one face. */
static pen pen_for(const ls_font *font, const ls_text_style *style, const char *text)
{
    const bool script = style->face == LS_FACE_SCRIPT && ls_font_has(font, style, text);
    return (pen){font, style, script ? LS_FACE_SCRIPT : LS_FACE_SANS, ls_bytes_of_text(text)};
}

static bool next_glyph(pen *at)
{
    if (at->glyph) {
        at->x += ls_glyph_advance(at->glyph) + (at->rest.size ? at->style->tracking : 0);
    }
    if (at->rest.size == 0) {
        return false;
    }
    const int32_t letter = ls_take_letter(&at->rest);
    const int32_t character = at->style->capitals ? ls_capital_of(letter) : letter;
    const ls_glyph *found = glyph_for(at->font, at->face, character);
    at->x += at->glyph ? ls_glyph_kerning(at->glyph, character) : 0;
    at->glyph = found ? found : glyph_for(at->font, at->face, '?');
    return true;
}

/* How a text is set: in pixels for each height of a capital, and its whole width. */
typedef struct measure {
    float across, down, width;
} measure;

static measure measure_of(pen at)
{
    while (next_glyph(&at)) {
    }
    const ls_text_style *style = at.style;
    const float narrowed = 1 - style->squeeze;
    float size = style->size * (at.face == style->face ? 1 : STAND_IN_SIZE);
    if (style->most_width > 0 && size * narrowed * at.x > style->most_width) {
        size = style->most_width / (narrowed * at.x);
    }
    return (measure){size * narrowed, size, size * narrowed * at.x};
}

float ls_font_width(const ls_font *font, const ls_text_style *style, const char *text)
{
    return measure_of(pen_for(font, style, text)).width;
}

static void draw_glyphs(pen at, ls_draw_list *list, ls_point origin, measure set, ls_colour colour)
{
    while (next_glyph(&at)) {
        const ls_glyph_image made = image_of(at.font, at.glyph, set.down);
        ls_draw_sprite(list, &(ls_sprite){.image = made.image,
                                          .left = origin.x + (at.x + made.left) * set.across,
                                          .top = origin.y + made.top * set.down,
                                          .width = made.width * set.across,
                                          .height = made.height * set.down,
                                          .tint = colour,
                                          .fog = at.style->fog});
    }
}

void ls_font_draw(const ls_font *font, ls_draw_list *list, const ls_text_style *style, float x,
                  float y, const char *text)
{
    const pen start = pen_for(font, style, text);
    const measure set = measure_of(start);
    const float size = set.down;
    const ls_point origin = {x - set.width * (float)style->align / 2, y + size / 2};
    if (style->shadow) {
        /* Under a pixel, a shadow would only blur the letters. */
        const ls_point behind = {origin.x + size * SHADOW_RIGHT,
                                 origin.y + fmaxf(size * SHADOW_DOWN, fminf(1, size / 6))};
        draw_glyphs(start, list, behind, set, style->shadow);
    }
    draw_glyphs(start, list, origin, set, style->colour);
}
