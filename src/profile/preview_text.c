/* The text is a version, then hexadecimal figures of fixed widths, then the images' names, each
 * after a comma. */
#include "profile/preview_text.h"

#include "base/maths.h"
#include "base/text.h"

#include <string.h>

#define VERSION "1:"
#define TALLEST_SKYLINE 2.0

enum { COLOUR_DIGITS = 8, SHARE_DIGITS = 2, LARGEST_SHARE = 255, IMAGES = 3 };

/* One walk over the figures serves both ways: it writes to `text`, or else reads from `next`. */
typedef struct walker {
    ls_buffer *text;
    const char *next;
    bool failed;
} walker;

static uint32_t figure(walker *walk, uint32_t value, int digits)
{
    if (walk->text) {
        ls_buffer_print(walk->text, "%0*x", digits, (unsigned)value);
        return value;
    }
    value = 0;
    for (; digits > 0 && ls_hex_digit(*walk->next) >= 0; digits--) {
        value = value << 4 | (uint32_t)ls_hex_digit(*walk->next++);
    }
    walk->failed |= digits > 0;
    return value;
}

/* From 0 to 1. */
static double share(walker *walk, double value)
{
    const uint32_t whole = (uint32_t)ls_round(ls_clamp(value, 0, 1) * LARGEST_SHARE);
    return figure(walk, whole, SHARE_DIGITS) / (double)LARGEST_SHARE;
}

static void name(walker *walk, char own[LS_RECORD_NAME_SIZE])
{
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789-_/.";
    if (walk->text) {
        ls_buffer_print(walk->text, ",%s",
                        own[strspn(own, LETTERS)] == '\0' ? own : "sprites/none");
        return;
    }
    const size_t length = *walk->next == ',' ? strspn(walk->next + 1, LETTERS) : SIZE_MAX;
    walk->failed |= length >= LS_RECORD_NAME_SIZE ||
                    (length > 0 && !ls_starts_with(walk->next + 1, "sprites/"));
    if (!walk->failed) {
        memcpy(own, walk->next + 1, length);
        walk->next += 1 + length;
    }
}

static void walk_over(walker *walk, ls_preview *preview)
{
    ls_vista *vista = &preview->vista;
    ls_colour *const colours[] = {&vista->fog,  &vista->ground[0], &vista->ground[1],
                                  &vista->road, &vista->far_road,  &vista->line};
    ls_vista_image *const images[IMAGES] = {&vista->skyline, &vista->emblems[0],
                                            &vista->emblems[1]};
    preview->circuit = figure(walk, preview->circuit, 1) != 0;
    for (int stop = 0; stop < LS_VISTA_STOPS; stop++) {
        vista->sky[stop] = figure(walk, vista->sky[stop], COLOUR_DIGITS);
    }
    for (int index = 0; index < LS_COUNT(colours); index++) {
        *colours[index] = figure(walk, *colours[index], COLOUR_DIGITS);
    }
    vista->skyline_height = TALLEST_SKYLINE * share(walk, vista->skyline_height / TALLEST_SKYLINE);
    for (int index = 0; index < 2 * LS_OUTLINE_POINTS; index++) {
        float *value = &preview->outline[index / 2][index % 2];
        *value = (float)(share(walk, *value + 0.5) - 0.5);
    }
    for (int index = 0; index < IMAGES * LS_VISTA_NAMES; index++) {
        name(walk, images[index / LS_VISTA_NAMES]->names[index % LS_VISTA_NAMES]);
    }
}

void ls_preview_write(const ls_preview *preview, ls_buffer *text)
{
    ls_preview copy = *preview;
    ls_buffer_print(text, VERSION);
    walk_over(&(walker){text}, &copy);
}

bool ls_preview_read(ls_preview *preview, const char *text)
{
    memset(preview, 0, sizeof *preview);
    if (!ls_starts_with(text, VERSION)) {
        return false;
    }
    walker walk = {.next = text + strlen(VERSION)};
    walk_over(&walk, preview);
    return !walk.failed;
}
