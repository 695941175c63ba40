#include "bake/glyphs.h"

#include "art/glyphs.h"
#include "bake/files.h"
#include "base/maths.h"
#include "base/pack.h"
#include "base/text.h"
#include "base/unicode.h"

#include <iconv.h>
#include <stb_truetype.h>
#include <stdio.h>
#include <stdlib.h>

#define EAST_CAPITAL_EMS 0.711 /* Roboto's, so that both have the same em */

enum { CHARACTERS = LS_GLYPH_PAGES * LS_PAGE_CHARACTERS, LATIN_END = 0x180 };
enum {
    FIRST_SYLLABLE = 0xac00,
    LAST_SYLLABLE = 0xd7a3,
    FIRST_PRIVATE = 0xe000,
    LAST_PRIVATE = 0xfaff
};
enum { JAPANESE_FACE, KOREAN_FACE, CHINESE_FACE }; /* in the collection */

typedef struct face {
    stbtt_fontinfo file;
    double capital; /* in the file's units */
    bool coarse;
} face;

static face open_face(ls_bytes file, int index, bool coarse)
{
    face opened = {.coarse = coarse};
    int top = 0;
    if (!stbtt_InitFont(&opened.file, file.data, stbtt_GetFontOffsetForIndex(file.data, index)) ||
        !stbtt_GetCodepointBox(&opened.file, 'H', NULL, NULL, NULL, &top)) {
        bake_fail("a font", "cannot be read");
    }
    const double em = 1 / stbtt_ScaleForMappingEmToPixels(&opened.file, 1);
    opened.capital = coarse ? em * EAST_CAPITAL_EMS : top;
    return opened;
}

static bool has(const face *from, int32_t character)
{
    return character >= ' ' && stbtt_FindGlyphIndex(&from->file, character) != 0;
}

static void add_short(ls_buffer *page, int value)
{
    ls_buffer_add(page, (uint8_t[]){(uint8_t)value, (uint8_t)((unsigned)value >> 8)}, 2);
}

static void add_step(ls_buffer *steps, int step)
{
    const int value = 2 * abs(step) + (step < 0);
    if (value > INT8_MAX) {
        ls_buffer_add(steps, (uint8_t[]){(uint8_t)(value | 0x80), (uint8_t)(value >> 7)}, 2);
    } else {
        ls_buffer_add(steps, &(uint8_t){(uint8_t)value}, 1);
    }
}

static void add_strokes(ls_buffer *page, const face *from, int32_t character)
{
    const double scale = (from->coarse ? LS_COARSE_UNITS : LS_FINE_UNITS) / from->capital;
    stbtt_vertex *strokes = NULL;
    const int count = stbtt_GetCodepointShape(&from->file, character, &strokes);
    if (count > LS_MOST_STROKES) {
        bake_fail("a glyph", "has more than LS_MOST_STROKES");
    }
    add_short(page, count);
    int last[2] = {0, 0};
    for (int number = 0; number < count; number++) {
        const stbtt_vertex *stroke = &strokes[number];
        const int points[][2] = {
            {stroke->cx, stroke->cy}, {stroke->cx1, stroke->cy1}, {stroke->x, stroke->y}};
        const int controls = ls_most(stroke->type - STBTT_vline, 0);
        const size_t kind_at = page->size;
        int kind = stroke->type - 1;
        ls_buffer_add(page, "", 1);
        for (int step = 0; step < 2 * (controls + 1); step++) {
            const int axis = step % 2;
            const int place = ls_round(points[step / 2 < controls ? step / 2 : 2][axis] * scale);
            if (place == last[axis]) {
                kind |= 4 << step;
            } else {
                add_step(page, place - last[axis]);
            }
            last[axis] = place;
        }
        if (!page->failed) {
            page->data[kind_at] = (uint8_t)kind;
        }
    }
    stbtt_FreeShape(&from->file, strokes);
}

static bool is_digit(int32_t character)
{
    return character >= '0' && character <= '9';
}

/* Letters are kerned within an alphabet. Digits are not, so that they keep their columns. */
static void add_pairs(ls_buffer *page, const face *from, int32_t character)
{
    const bool latin = character < LATIN_END;
    const int32_t first = latin ? 0 : character - character % LS_PAGE_CHARACTERS;
    const int32_t end = latin ? LATIN_END : first + LS_PAGE_CHARACTERS;
    ls_buffer pairs = {0};
    for (int32_t next = first; next < end && !from->coarse && !is_digit(character); next++) {
        const int amount = has(from, next) && !is_digit(next)
                               ? stbtt_GetCodepointKernAdvance(&from->file, character, next)
                               : 0;
        if (amount != 0) {
            add_short(&pairs, next);
            add_short(&pairs, ls_round(amount * LS_FINE_UNITS / from->capital));
        }
    }
    add_short(page, (int)pairs.size / 4);
    ls_buffer_add(page, pairs.data, pairs.size);
    ls_buffer_free(&pairs);
}

/* `sources` has the face of each character, or NULL. False if there are none in that range. */
static bool add_page(ls_buffer *pack, const char *name, const face *const *sources, int32_t first,
                     int32_t end)
{
    int count = 0;
    for (int32_t character = first; character < end; character++) {
        count += sources[character] != NULL;
    }
    ls_buffer page = {0};
    ls_buffer glyphs = {0};
    add_short(&page, count);
    for (int32_t character = first; character < end; character++) {
        const face *from = sources[character];
        if (from) {
            const int place = 2 + 6 * count + (int)glyphs.size;
            add_short(&page, character);
            add_short(&page, place);
            add_short(&page, place >> 16);
            int advance = 0;
            stbtt_GetCodepointHMetrics(&from->file, character, &advance, NULL);
            ls_buffer_add(&glyphs, &(uint8_t){from->coarse}, 1);
            add_short(&glyphs, ls_round(advance * LS_FINE_UNITS / from->capital));
            add_pairs(&glyphs, from, character);
            add_strokes(&glyphs, from, character);
        }
    }
    ls_buffer_add(&page, glyphs.data, glyphs.size);
    pack->failed |= page.failed || glyphs.failed;
    if (count > 0) {
        ls_pack_add(pack, name, ls_buffer_bytes(&page));
    }
    ls_buffer_free(&page);
    ls_buffer_free(&glyphs);
    return count > 0;
}

static void add_pages(ls_buffer *pack, const char *face_name, const face *const *sources,
                      uint8_t listed[LS_GLYPH_PAGES])
{
    for (int page = 0; page < LS_GLYPH_PAGES; page++) {
        char name[LS_RECORD_NAME_SIZE];
        snprintf(name, sizeof name, "fonts/%s-%02x", face_name, page);
        const int32_t first = page * LS_PAGE_CHARACTERS;
        listed[page] = add_page(pack, name, sources, first, first + LS_PAGE_CHARACTERS);
    }
}

/* The whole of Chinese would be too large, so the national character sets say what is common. This
 * adds those of one whose first byte there is below `end`. */
static void choose_from_set(const face **sources, const face *from, const char *set, int end)
{
    iconv_t converter = iconv_open(set, "UTF-8");
    if ((intptr_t)converter == -1) {
        bake_fail(set, "is not known to iconv");
    }
    for (int32_t character = LATIN_END; character < CHARACTERS; character++) {
        ls_letter letter = ls_letter_of(character);
        char converted[sizeof letter.text];
        char *input = letter.text;
        char *output = converted;
        size_t input_left = ls_bytes_of_text(letter.text).size;
        size_t output_left = sizeof converted;
        if (!sources[character] && (character < FIRST_PRIVATE || character > LAST_PRIVATE) &&
            iconv(converter, &input, &input_left, &output, &output_left) == 0 &&
            (uint8_t)converted[0] < end && has(from, character)) {
            sources[character] = from;
        }
    }
    iconv_close(converter);
}

void bake_add_faces(ls_buffer *pack, ls_bytes sans, ls_bytes script, ls_bytes east)
{
    const face flowing = open_face(script, 0, false);
    const face latin = open_face(sans, 0, false);
    const face japanese = open_face(east, JAPANESE_FACE, true);
    const face korean = open_face(east, KOREAN_FACE, true);
    const face chinese = open_face(east, CHINESE_FACE, true);
    const face **sources = bake_allocate(CHARACTERS * sizeof(face *));
    uint8_t listed[LS_GLYPH_PAGES];
    for (int32_t character = 0; character < CHARACTERS; character++) {
        const bool wanted = character < LATIN_END || character / LS_PAGE_CHARACTERS == 0x20;
        sources[character] = wanted && has(&flowing, character) ? &flowing : NULL;
    }
    add_pages(pack, "script", sources, listed);

    for (int32_t character = 0; character < CHARACTERS; character++) {
        const bool syllable = character >= FIRST_SYLLABLE && character <= LAST_SYLLABLE;
        sources[character] = has(&latin, character) ? &latin : NULL;
        sources[character] = syllable ? &korean : sources[character];
    }
    choose_from_set(sources, &japanese, "CP932", UINT8_MAX);
    choose_from_set(sources, &chinese, "GB2312", UINT8_MAX);
    choose_from_set(sources, &chinese, "BIG5", 0xc7);  /* its frequent characters */
    choose_from_set(sources, &korean, "EUC-KR", 0xa5); /* its signs and single letters */
    add_pages(pack, "sans", sources, listed);
    ls_pack_add(pack, "fonts/pages", (ls_bytes){listed, sizeof listed});
    free((void *)sources);
}

void bake_add_language(ls_buffer *pack, const char *code, ls_bytes text, ls_bytes sans,
                       ls_bytes east)
{
    const int eastern_face = ls_starts_with(code, "ko") ? KOREAN_FACE : JAPANESE_FACE;
    const face eastern =
        open_face(east, ls_starts_with(code, "zh") ? CHINESE_FACE : eastern_face, true);
    const face latin = open_face(sans, 0, false);
    const face **sources = bake_allocate(CHARACTERS * sizeof(face *));
    while (text.size > 0) {
        const int32_t letter = ls_take_character(&text);
        const int32_t forms[] = {letter, ls_capital_of(letter)};
        for (int form = 0; form < LS_COUNT(forms); form++) {
            const int32_t character = forms[form];
            if (character >= LATIN_END && character < CHARACTERS && !sources[character]) {
                const face *from = has(&latin, character) ? &latin : &eastern;
                sources[character] = has(from, character) ? from : NULL;
            }
        }
    }
    char name[LS_RECORD_NAME_SIZE];
    snprintf(name, sizeof name, "fonts/%s", code);
    add_page(pack, name, sources, 0, CHARACTERS);
    free((void *)sources);
}
