/* Lettering in an area, and how it is fitted to its room. */
#include "ui/ui.h"

#include "base/text.h"
#include "text/letters.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define ELLIPSIS "\xe2\x80\xa6"
#define SHADOW 0xb40c1434U
#define LINE_SPACING 1.75    /* of the size */
#define CLOSE_SPACING 1.5    /* of a label on two lines */
#define SMALL_TRACKING 0.08F /* small capitals need air to be read */
#define ENLARGEMENT 1.2      /* of small text, for those who ask */

/* Shares of their width that letters give up: before they shrink, and at the very most. */
#define SLIGHT_SQUEEZE 0.12
#define MOST_SQUEEZE 0.32

/* A label with room for two lines takes them rather than shrink below this share of its size. */
#define LEAST_ON_ONE_LINE 0.8

enum { LARGEST_ENLARGED = LS_TEXT_BODY + 4 };

/* A text as it will be drawn. Lengths are in units. */
typedef struct setting {
    double size, squeeze, width;
    bool too_long;
} setting;

static ls_text_style style_of(const ls_ui *ui, ls_type type, setting set)
{
    const ls_colour fade = ls_colour_with_alpha(LS_WHITE, ui->opacity);
    const bool capitals = !type.script && !type.as_typed;
    return (ls_text_style){
        .face = type.script ? LS_FACE_SCRIPT : LS_FACE_SANS,
        .align = type.align,
        .size = (float)(set.size * ui->scale),
        .tracking = capitals && type.size < LS_TEXT_LARGE ? SMALL_TRACKING : 0,
        .squeeze = (float)set.squeeze,
        .colour = ls_colour_multiply(type.colour ? type.colour : LS_CREAM, fade),
        .shadow = type.colour == LS_NAVY || type.size <= LS_TEXT_LARGE
                      ? 0
                      : ls_colour_multiply(SHADOW, fade),
        .capitals = capitals,
    };
}

/* In heights of a capital. */
static double length_of(const ls_ui *ui, ls_type type, const char *text)
{
    ls_text_style style = style_of(ui, type, (setting){0});
    style.size = 1;
    return ls_font_width(ui->font, &style, text);
}

/* Only a text that knows its room can tell whether it may grow. */
static double wished_size(const ls_ui *ui, ls_type type)
{
    const bool grows = ui->large_text && type.width > 0 && type.size <= LARGEST_ENLARGED;
    return type.size * (grows ? ENLARGEMENT : 1);
}

/* What is too long is first narrowed a little, then made smaller, and then narrowed more. */
static setting fit(const ls_ui *ui, ls_type type, double size, const char *text)
{
    const double length = length_of(ui, type, text);
    if (type.width <= 0 || length * size <= type.width) {
        return (setting){size, 0, length * size};
    }
    const double least = ls_min(size, LS_TEXT_LEAST);
    size = ls_clamp(type.width / (length * (1 - SLIGHT_SQUEEZE)), least, size);
    const double squeeze = 1 - type.width / (length * size);
    return (setting){size, ls_min(squeeze, MOST_SQUEEZE), type.width, squeeze > MOST_SQUEEZE};
}

double ls_ui_text_width(const ls_ui *ui, ls_type type, const char *text)
{
    return fit(ui, type, wished_size(ui, type), text).width;
}

static setting cut_to_fit(const ls_ui *ui, ls_type type, double size, char text[LS_TEXT_BYTES])
{
    char whole[LS_TEXT_BYTES];
    ls_copy_text(whole, sizeof whole - strlen(ELLIPSIS), text);
    setting set = {.too_long = true};
    for (size_t bytes = strlen(whole) + 1; bytes > 0 && set.too_long; bytes--) {
        ls_copy_text(text, bytes, whole);
        memcpy(text + strlen(text), ELLIPSIS, sizeof ELLIPSIS);
        set = fit(ui, type, size, text);
    }
    return set;
}

static double draw_line(const ls_ui *ui, double x, double y, ls_type type, double size,
                        char text[LS_TEXT_BYTES])
{
    setting set = fit(ui, type, size, text);
    if (set.too_long && !type.as_typed) { /* small letters are narrower */
        type.as_typed = true;
        set = fit(ui, type, size, text);
    }
    const bool cut = set.too_long;
    if (ui->opacity <= 0 || !text[0]) {
        return set.width;
    }
    set = cut ? cut_to_fit(ui, type, size, text) : set;
    if (ui->least_text) {
        *ui->least_text = ls_min(*ui->least_text, set.size * ui->scale);
    }
    const ls_text_style style = style_of(ui, type, set);
    const ls_point place = ls_ui_pixel(ui, x, y);
    if (ui->proofreader) {
        const float width = (float)(set.width * ui->scale);
        const float left = place.x - width * (float)type.align / 2;
        ui->proofreader->read(
            ui->proofreader->context,
            &(ls_drawn_text){text, &style, left, place.y, width, ui->opacity, cut});
    }
    ls_font_draw(ui->font, ui->list, &style, place.x, place.y, text);
    return set.width;
}

/* How many bytes of the text make a line no longer than that. Unless a word is longer, it ends
 * where its language allows. With `nearest`, it may run over to a break that is closer. */
static size_t line_bytes(const ls_ui *ui, ls_type type, double length, const char *text,
                         bool nearest)
{
    size_t at_break = 0;
    double length_at_break = 0;
    double used = 0;
    int32_t before = 0;
    for (ls_bytes rest = ls_bytes_of_text(text); rest.size > 0;) {
        const size_t start = (size_t)((const char *)rest.data - text);
        const int32_t letter = ls_take_letter(&rest);
        if (ls_may_break(before, letter)) {
            if (nearest && used > length) {
                return at_break && length - length_at_break < used - length ? at_break : start;
            }
            at_break = start;
            length_at_break = used;
        }
        used += length_of(ui, type, ls_letter_of(letter < 0 ? '?' : letter).text);
        const bool full = !nearest && letter != ' ' && used > length;
        if (start > 0 && (full || start + sizeof(ls_letter) >= LS_TEXT_BYTES)) {
            return at_break ? at_break : start;
        }
        before = letter;
    }
    return nearest && at_break ? at_break : strlen(text);
}

static void copy_line(char line[LS_TEXT_BYTES], const char *text, size_t bytes)
{
    while (bytes > 0 && text[bytes - 1] == ' ') {
        bytes--;
    }
    ls_copy_text(line, bytes < LS_TEXT_BYTES ? bytes + 1 : LS_TEXT_BYTES, text);
}

double ls_ui_text(const ls_ui *ui, double x, double y, ls_type type, const char *format, ...)
{
    char text[LS_TEXT_BYTES];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);

    const double size = wished_size(ui, type);
    const double paired = ls_min(size, type.height / (1 + CLOSE_SPACING));
    if (paired < LS_TEXT_LEAST) {
        return draw_line(ui, x, y, type, size, text);
    }
    const setting single = fit(ui, type, size, text);
    const bool cramped =
        single.size < type.size * LEAST_ON_ONE_LINE || single.squeeze > SLIGHT_SQUEEZE + 0.01;
    const size_t first =
        cramped ? line_bytes(ui, type, length_of(ui, type, text) / 2, text, true) : 0;
    if (first == 0 || !text[first]) {
        return draw_line(ui, x, y, type, size, text);
    }
    char upper[LS_TEXT_BYTES];
    char lower[LS_TEXT_BYTES];
    copy_line(upper, text, first);
    copy_line(lower, text + first, strlen(text + first));
    const double shared =
        ls_min(fit(ui, type, paired, upper).size, fit(ui, type, paired, lower).size);
    const double reach = shared * CLOSE_SPACING / 2;
    const double width = draw_line(ui, x, y - reach, type, shared, upper);
    return ls_max(width, draw_line(ui, x, y + reach, type, shared, lower));
}

static double draw_lines(const ls_ui *ui, double x, double y, ls_type type, double size,
                         double squeeze, const char *text)
{
    double height = 0;
    while (*text) {
        const size_t bytes = line_bytes(ui, type, type.width / (size * (1 - squeeze)), text, false);
        char line[LS_TEXT_BYTES];
        copy_line(line, text, bytes);
        if (ui->opacity > 0) {
            draw_line(ui, x, y + height + size * LINE_SPACING / 2, type, size, line);
        }
        height += size * LINE_SPACING;
        text += bytes;
    }
    return height;
}

double ls_ui_paragraph(const ls_ui *ui, double x, double y, ls_type type, const char *text)
{
    type.as_typed = true;
    ls_ui unseen = *ui;
    unseen.opacity = 0;
    double size = wished_size(ui, type);
    double squeeze = 0;
    while (type.height > 0 && squeeze < 2 * SLIGHT_SQUEEZE &&
           draw_lines(&unseen, x, y, type, size, squeeze, text) > type.height) {
        squeeze += size > LS_TEXT_LEAST ? 0 : SLIGHT_SQUEEZE;
        size = ls_max(size - 2, ls_min(size, LS_TEXT_LEAST));
    }
    return draw_lines(ui, x, y, type, size, squeeze, text);
}
