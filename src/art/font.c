#include "art/font.h"

#include "base/pack.h"
#include "base/text.h"

#include <math.h>
#include <stb_truetype.h>
#include <stdlib.h>
#include <string.h>

#define SHADOW_RIGHT 0.04F /* of the size */
#define SHADOW_DOWN 0.07F

/* A run of characters, and the height in texels of a capital in each face (0 leaves the run out).
 * Only what is ever drawn large is kept large, which keeps the launch quick. */
typedef struct character_range {
    int32_t first, last;
    int texels[LS_FACE_COUNT];
} character_range;

static const character_range RANGES[] = {
    {' ', '/', {80, 48}},    {'0', ':', {256, 96}},     {';', '@', {64, 48}},
    {'A', 'Z', {144, 104}},  {'[', '`', {64, 48}},      {'a', 'z', {64, 104}},
    {'{', '~', {64, 48}},    {0xa0, 0xff, {44, 36}},    {0x100, 0x17f, {28, 24}},
    {0x386, 0x45f, {26, 0}}, {0x2013, 0x2026, {48, 0}},
};

enum { MAX_GLYPHS = 576, BORDER_TEXELS = 4, CHANNELS = 4 };

/* Lengths are shares of the height of a capital. */
typedef struct glyph {
    ls_image *image; /* NULL for a space */
    int index;       /* in the font file; 0 if it has no such character */
    float left, top, width, height, advance;
} glyph;

typedef struct face {
    stbtt_fontinfo file;
    float unit; /* one unit of the font file */
    glyph glyphs[MAX_GLYPHS];
} face;

struct ls_font {
    face faces[LS_FACE_COUNT];
};

static ls_image *white_image(const uint8_t *coverage, int width, int height)
{
    ls_image *image = ls_image_create(&(ls_image_desc){.width = width, .height = height});
    uint8_t *row = malloc((size_t)width * CHANNELS);
    if (!image || !row) {
        ls_image_destroy(image);
        free(row);
        return NULL;
    }
    memset(row, UINT8_MAX, (size_t)width * CHANNELS);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            row[x * CHANNELS + CHANNELS - 1] = coverage[y * width + x];
        }
        ls_image_add_rows(image, row, NULL, 1);
    }
    free(row);
    return image;
}

static bool make_glyph(const face *from, glyph *made, int32_t character, int texels)
{
    made->index = stbtt_FindGlyphIndex(&from->file, character);
    int advance;
    stbtt_GetGlyphHMetrics(&from->file, made->index, &advance, NULL);
    made->advance = (float)advance * from->unit;

    const float scale = (float)texels * from->unit;
    ls_rect ink;
    stbtt_GetGlyphBitmapBox(&from->file, made->index, scale, scale, &ink.left, &ink.top, &ink.right,
                            &ink.bottom);
    if (made->index == 0 || ink.right <= ink.left) {
        return true;
    }
    const int width = ink.right - ink.left + 2 * BORDER_TEXELS;
    const int height = ink.bottom - ink.top + 2 * BORDER_TEXELS;
    uint8_t *coverage = calloc((size_t)width, (size_t)height);
    if (!coverage) {
        return false;
    }
    stbtt_MakeGlyphBitmap(&from->file, &coverage[BORDER_TEXELS * width + BORDER_TEXELS],
                          ink.right - ink.left, ink.bottom - ink.top, width, scale, scale,
                          made->index);
    made->image = white_image(coverage, width, height);
    free(coverage);

    made->left = (float)(ink.left - BORDER_TEXELS) / (float)texels;
    made->top = (float)(ink.top - BORDER_TEXELS) / (float)texels;
    made->width = (float)width / (float)texels;
    made->height = (float)height / (float)texels;
    return made->image != NULL;
}

static bool make_face(face *made, ls_face which, ls_bytes content)
{
    static const char *const records[LS_FACE_COUNT] = {"fonts/sans.ttf", "fonts/script.ttf"};
    ls_bytes file;
    ls_rect capital;
    if (!ls_pack_find(content, records[which], &file) ||
        !stbtt_InitFont(&made->file, file.data, 0) ||
        !stbtt_GetCodepointBox(&made->file, 'H', &capital.left, &capital.bottom, &capital.right,
                               &capital.top)) {
        return false;
    }
    made->unit = 1 / (float)capital.top;

    glyph *next = made->glyphs;
    for (const character_range *range = RANGES; range < RANGES + LS_COUNT(RANGES); range++) {
        for (int32_t character = range->first; character <= range->last; character++, next++) {
            if (range->texels[which] && !make_glyph(made, next, character, range->texels[which])) {
                return false;
            }
        }
    }
    return true;
}

ls_font *ls_font_create(ls_bytes content)
{
    ls_font *font = calloc(1, sizeof *font);
    if (font && make_face(&font->faces[LS_FACE_SANS], LS_FACE_SANS, content) &&
        make_face(&font->faces[LS_FACE_SCRIPT], LS_FACE_SCRIPT, content)) {
        return font;
    }
    ls_font_destroy(font);
    return NULL;
}

void ls_font_destroy(ls_font *font)
{
    if (!font) {
        return;
    }
    for (int which = 0; which < LS_FACE_COUNT; which++) {
        for (int index = 0; index < MAX_GLYPHS; index++) {
            ls_image_destroy(font->faces[which].glyphs[index].image);
        }
    }
    free(font);
}

static const glyph *glyph_in(const face *from, int32_t character)
{
    const glyph *glyphs = from->glyphs;
    for (const character_range *range = RANGES; range < RANGES + LS_COUNT(RANGES); range++) {
        if (character >= range->first && character <= range->last) {
            const glyph *found = &glyphs[character - range->first];
            return found->index ? found : NULL;
        }
        glyphs += range->last - range->first + 1;
    }
    return NULL;
}

/* Covers the same letters as ls_lower_case. */
static int32_t capital_of(int32_t character)
{
    const bool accented = character >= 0xe0 && character <= 0xfe && character != 0xf7;
    return (character >= 'a' && character <= 'z') || accented ? character - ('a' - 'A') : character;
}

/* Walks along a text, one glyph at a time. */
typedef struct pen {
    const ls_font *font;
    const ls_text_style *style;
    ls_bytes rest;
    const glyph *glyph;
    bool kerns; /* digits do not, so that they keep their columns */
    float x;    /* of the glyph; after the last one, the width of the whole */
} pen;

static bool next_glyph(pen *at)
{
    if (at->glyph) {
        at->x += at->glyph->advance + (at->rest.size ? at->style->tracking : 0);
    }
    if (at->rest.size == 0) {
        return false;
    }
    const int32_t typed = ls_take_character(&at->rest);
    const int32_t character = at->style->capitals ? capital_of(typed) : typed;
    const face *wanted = &at->font->faces[at->style->face];
    const face *sans = &at->font->faces[LS_FACE_SANS];
    const glyph *found = glyph_in(wanted, character);
    const bool kerns = found && (character < '0' || character > '9');
    if (kerns && at->kerns) {
        const int units = stbtt_GetGlyphKernAdvance(&wanted->file, at->glyph->index, found->index);
        at->x += (float)units * wanted->unit;
    }
    found = found ? found : glyph_in(sans, character);
    at->glyph = found ? found : glyph_in(sans, '?');
    at->kerns = kerns;
    return true;
}

static float width_in_capitals(const ls_font *font, const ls_text_style *style, const char *text)
{
    pen at = {.font = font, .style = style, .rest = ls_bytes_of_text(text)};
    while (next_glyph(&at)) {
    }
    return at.x;
}

static float fitted_size(const ls_text_style *style, float capitals)
{
    const bool too_wide = style->most_width > 0 && style->size * capitals > style->most_width;
    return too_wide ? style->most_width / capitals : style->size;
}

float ls_font_width(const ls_font *font, const ls_text_style *style, const char *text)
{
    const float capitals = width_in_capitals(font, style, text);
    return capitals * fitted_size(style, capitals);
}

static void draw_glyphs(pen at, ls_draw_list *list, ls_point origin, float size, ls_colour colour)
{
    while (next_glyph(&at)) {
        ls_draw_sprite(list, &(ls_sprite){.image = at.glyph->image,
                                          .left = origin.x + (at.x + at.glyph->left) * size,
                                          .top = origin.y + at.glyph->top * size,
                                          .width = at.glyph->width * size,
                                          .height = at.glyph->height * size,
                                          .tint = colour,
                                          .fog = at.style->fog});
    }
}

void ls_font_draw(const ls_font *font, ls_draw_list *list, const ls_text_style *style, float x,
                  float y, const char *text)
{
    const float capitals = width_in_capitals(font, style, text);
    const float size = fitted_size(style, capitals);
    const ls_point origin = {x - capitals * size * (float)style->align / 2, y + size / 2};
    const pen start = {.font = font, .style = style, .rest = ls_bytes_of_text(text)};
    if (style->shadow) {
        /* Under a pixel, a shadow would only blur the letters. */
        const ls_point behind = {origin.x + size * SHADOW_RIGHT,
                                 origin.y + fmaxf(size * SHADOW_DOWN, fminf(1, size / 6))};
        draw_glyphs(start, list, behind, size, style->shadow);
    }
    draw_glyphs(start, list, origin, size, style->colour);
}
