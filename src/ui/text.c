/* Lettering in an area. */
#include "ui/ui.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define ELLIPSIS "\xe2\x80\xa6"
#define SHADOW 0xb40c1434U
#define LINE_SPACING 1.75    /* of the size */
#define SMALL_TRACKING 0.08F /* small capitals need air to be read */

static ls_text_style style_of(const ls_ui *ui, ls_type type)
{
    const ls_colour fade = ls_colour_with_alpha(LS_WHITE, ui->opacity);
    const bool capitals = !type.script && !type.as_typed;
    return (ls_text_style){
        .face = type.script ? LS_FACE_SCRIPT : LS_FACE_SANS,
        .align = type.align,
        .size = (float)(type.size * ui->scale),
        .tracking = capitals && type.size < LS_TEXT_LARGE ? SMALL_TRACKING : 0,
        .most_width = (float)(type.width * ui->scale),
        .colour = ls_colour_multiply(type.colour ? type.colour : LS_CREAM, fade),
        .shadow = type.colour == LS_NAVY || type.size <= LS_TEXT_LARGE
                      ? 0
                      : ls_colour_multiply(SHADOW, fade),
        .capitals = capitals,
    };
}

double ls_ui_text_width(const ls_ui *ui, ls_type type, const char *text)
{
    const ls_text_style style = style_of(ui, type);
    return ui->scale > 0 ? ls_font_width(ui->font, &style, text) / ui->scale : 0;
}

static double full_width(const ls_ui *ui, ls_type type, const char *text)
{
    type.width = 0;
    return ls_ui_text_width(ui, type, text);
}

/* The size that text comes to, as it shrinks to fit. */
static double fitted_size(const ls_ui *ui, ls_type type, const char *text)
{
    const double width = type.width > 0 ? full_width(ui, type, text) : 0;
    return width > type.width ? type.size * type.width / width : type.size;
}

static void cut_to_fit(const ls_ui *ui, ls_type type, char text[LS_TEXT_BYTES])
{
    char whole[LS_TEXT_BYTES];
    ls_copy_text(whole, sizeof whole - strlen(ELLIPSIS), text);
    for (size_t size = strlen(whole); size > 0 && fitted_size(ui, type, text) < LS_TEXT_LEAST;
         size--) {
        ls_copy_text(text, size, whole);
        memcpy(text + strlen(text), ELLIPSIS, sizeof ELLIPSIS);
    }
}

double ls_ui_text(const ls_ui *ui, double x, double y, ls_type type, const char *format, ...)
{
    char text[LS_TEXT_BYTES];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    if (ui->shape != LS_ROOMY && type.size >= LS_TEXT_LEAST) {
        cut_to_fit(ui, type, text);
    }
    if (ui->least_text && ui->opacity > 0 && text[0]) {
        *ui->least_text = ls_min(*ui->least_text, fitted_size(ui, type, text) * ui->scale);
    }
    if (ui->opacity > 0) {
        const ls_text_style style = style_of(ui, type);
        const ls_point place = ls_ui_pixel(ui, x, y);
        ls_font_draw(ui->font, ui->list, &style, place.x, place.y, text);
    }
    return ls_ui_text_width(ui, type, text);
}

/* How many bytes of the text make a line. It ends after a space or a slash if it can. */
static size_t line_length(const ls_ui *ui, ls_type type, double width, const char *text)
{
    size_t whole_words = 0;
    size_t length = 0;
    double used = 0;
    for (ls_bytes rest = ls_bytes_of_text(text); rest.size > 0;) {
        const int32_t character = ls_take_character(&rest);
        const size_t end = (size_t)((const char *)rest.data - text);
        char letter[sizeof character + 1] = {0};
        memcpy(letter, text + length, end - length);
        used += ls_ui_text_width(ui, type, letter);
        if (length > 0 && (used > width || end >= LS_TEXT_BYTES)) {
            return whole_words ? whole_words : length;
        }
        length = end;
        whole_words = character == ' ' || character == '/' ? length : whole_words;
    }
    return length;
}

double ls_ui_paragraph(const ls_ui *ui, double x, double y, ls_type type, const char *text)
{
    type.as_typed = true;
    double height = 0;
    while (*text) {
        const size_t length = line_length(ui, type, type.width, text);
        const double middle = y + height + type.size * LINE_SPACING / 2;
        ls_ui_text(ui, x, middle, type, "%.*s", (int)length, text);
        height += type.size * LINE_SPACING;
        text += length;
    }
    return height;
}
