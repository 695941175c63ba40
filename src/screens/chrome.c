/* The small parts that pages and sheets share. */
#include "screens/chrome.h"

#include "present/race_frame.h"
#define RADIO_SECONDS 3.5
#define SCROLL_BAR_WIDTH 6.0

static double draw_prompt_button(const ls_screen_context *context, const ls_ui *ui, double x,
                                 double y, ls_menu_action action, const char *text)
{
    const bool back = action == LS_MENU_BACK;
    const ls_type type = {LS_TEXT_BODY - 2, back ? LS_CREAM : LS_NAVY, .align = LS_ALIGN_CENTRE};
    const ls_box box = {x, y - LS_TARGET / 2.0, ls_ui_text_width(ui, type, text) + 72, LS_TARGET};
    const ls_box face = {x, box.y + 8, box.width, box.height - 16};
    ls_ui_panel(ui, face, LS_GLASS); /* it may stand on a bright sky */
    ls_ui_panel(ui, face, back ? LS_FAINT : LS_YELLOW);
    ls_ui_text(ui, x + box.width / 2, y, type, "%s", text);
    ls_spots_add(context->spots, ui, box, LS_NO_ROW, action);
    return box.width;
}

double ls_draw_prompt(const ls_screen_context *context, const ls_ui *ui, double x, double y,
                      ls_menu_action action, const char *text)
{
    if (ui->shape != LS_ROOMY) {
        return draw_prompt_button(context, ui, x, y, action, text);
    }
    const ls_controls *controls = context->controls;
    const ls_source source = ls_controls_source_of(controls, 0);
    const ls_scheme scheme = ls_controls_scheme_of(controls, source);
    const bool back = action == LS_MENU_BACK;
    static const char *const pad_names[] = {LS_MARK("A"), LS_MARK("B")};
    static const char *const key_names[] = {LS_MARK_IN("key", "Enter"), LS_MARK("Esc")};
    const char *key = LS_MARKED(ui, scheme == LS_SCHEME_PAD ? pad_names[back] : key_names[back]);
    const bool arrow = source == LS_SOURCE_TOUCH || scheme == LS_SCHEME_JOYSTICK;

    const ls_type cap = {LS_TEXT_SMALL - 2, .colour = LS_NAVY};
    const double key_width = (arrow ? 20 : ls_ui_text_width(ui, cap, key)) + 30;
    ls_ui_panel(ui, (ls_box){x, y - 19, key_width, 38}, LS_CREAM);
    if (arrow) {
        ls_ui_arrow(ui, x + key_width / 2, y, 13, back ? LS_LEFTWARD : LS_RIGHTWARD, LS_NAVY);
    } else {
        ls_ui_text(ui, x + 13, y, cap, "%s", key);
    }
    const double width =
        key_width + 16 +
        ls_ui_text(ui, x + key_width + 16, y, (ls_type){.size = LS_TEXT_SMALL}, "%s", text);
    ls_spots_add(context->spots, ui, (ls_box){x - 20, y - 36, width + 40, 100}, LS_NO_ROW, action);
    return width;
}

void ls_draw_scroll_bar(const ls_screen_context *context, const ls_ui *ui, double height,
                        double slant, int lines)
{
    const ls_spots *spots = context->spots;
    if (spots->most_scroll > 0) {
        const double top = height * spots->scroll / lines;
        const double bottom = top + height * (1 - spots->most_scroll / lines);
        ls_ui_line(ui, 0, 0, -height * slant, height, SCROLL_BAR_WIDTH, LS_FAINT);
        ls_ui_line(ui, -top * slant, top, -bottom * slant, bottom, SCROLL_BAR_WIDTH, LS_YELLOW);
    }
}

void ls_accept_anywhere(const ls_screen_context *context, const ls_ui *ui)
{
    ls_spots_add(context->spots, ui, (ls_box){0, 0, ui->width, ui->height}, LS_NO_ROW,
                 LS_MENU_ACCEPT);
}

double ls_draw_heading(const ls_ui *ui, double x, double y, double width, const char *heading)
{
    const ls_type type = {ui->shape == LS_ROOMY ? 70 : 56, LS_CORAL, .width = width,
                          .script = true};
    ls_ui_text(ui, x + 4, y + 5, type, "%s", heading);
    return ls_ui_text(ui, x, y, (ls_type){type.size, .width = width, .script = true}, "%s",
                      heading);
}

/* Views that lie side by side have gauges where they meet. So the radio's name then goes to the
 * foot of the bottom right one, between its stage's name and its dial. */
void ls_draw_radio(const ls_screen_context *context, const ls_ui *ui, const ls_run *run)
{
    const double age = ls_age(context, context->tuner->tuned_at);
    if (context->tuner->tuned_at == 0 || age > RADIO_SECONDS) {
        return;
    }
    const char *name = ls_station_title(context);
    const int views = ls_views_in(&run->state.race, &run->state.views).count;
    const ls_rect whole = {0, 0, ls_round(ui->width), ls_round(ui->height)};
    const bool abreast = ls_view_share(whole, 0, views).right < whole.right;
    const double middle = ui->width * (abreast ? 0.785 : 0.5);
    const ls_type type = {LS_TEXT_SMALL + 2, .width = abreast ? 260 : 420, .as_typed = true};
    const double width = ls_ui_text_width(ui, type, name) + 116;
    ls_ui toast = ls_ui_moved(ui, middle - width / 2, ui->height - 76);
    toast = ls_ui_arriving(&toast, ls_presence(age, RADIO_SECONDS), 0, 40);
    ls_ui_plate(&toast, (ls_box){0, 0, width, 54}, LS_CORAL);
    ls_ui_image(&toast, "ui/note", 48, 27, 36, LS_YELLOW);
    ls_ui_text(&toast, 82, 27, type, "%s", name);
}
