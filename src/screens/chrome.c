#include "screens/chrome.h"

#define PAGE_WIDTH 2240.0
#define LEAST_PAGE_WIDTH 1680.0
#define PAGE_HEIGHT 1080.0
#define CURTAIN_FOOT 740.0 /* its width at the bottom of the page */
#define BAND_MARGIN 50.0
#define PANE_LEFT 1020.0
#define FOOTER_Y 1012.0
#define RADIO_SECONDS 3.5
#define DUSK 0xff2c1f5eU

/* A narrow picture shrinks the page, to leave some room beside the curtain. */
static ls_ui roomy(const ls_ui *ui)
{
    const double factor = ls_min(ui->width / LEAST_PAGE_WIDTH, 1);
    ls_ui room = ls_ui_scaled(ui, factor);
    room.width /= factor;
    room.height /= factor;
    return room;
}

static ls_ui page_of(const ls_screen_context *context, const ls_ui *ui)
{
    const ls_ui page = ls_ui_centred(ui, PAGE_WIDTH, PAGE_HEIGHT);
    const double away = 1 - context->curtain;
    const double reach = (ui->width - page.width) / 2 + CURTAIN_FOOT + ui->height * LS_SLANT + 80;
    return ls_ui_moved(&page, -away * reach, 0);
}

int ls_curtain_cover(const ls_screen_context *context, const ls_ui *whole)
{
    const ls_ui room = roomy(whole);
    const ls_ui *ui = &room;
    const ls_ui page = page_of(context, ui);
    const double foot = CURTAIN_FOOT - (ui->height - PAGE_HEIGHT) / 2 * LS_SLANT;
    return (int)ls_clamp(ls_ui_pixel(&page, foot, 0).x - 1, 0, ui->list->width - 1);
}

void ls_curtain_draw(const ls_screen_context *context, const ls_ui *whole)
{
    const ls_ui room = roomy(whole);
    const ls_ui *ui = &room;
    const ls_ui page = page_of(context, ui);
    const double edge = CURTAIN_FOOT + PAGE_HEIGHT / 2 * LS_SLANT;
    const double top = (PAGE_HEIGHT - ui->height) / 2;
    const double wide = ui->width + ui->height;
    ls_ui_shaded_panel(&page, (ls_box){edge - 2, top, 24, ui->height}, LS_YELLOW, LS_CORAL);
    ls_ui_panel(&page, (ls_box){edge + 32, top, 8, ui->height}, LS_TURQUOISE);
    ls_ui_shaded_panel(&page, (ls_box){edge - wide, top, wide, ui->height}, LS_NAVY, DUSK);
}

double ls_draw_prompt(const ls_screen_context *context, const ls_ui *ui, double x, double y,
                      ls_menu_action action, const char *text)
{
    const ls_controls *controls = context->controls;
    const ls_source source = ls_controls_source_of(controls, 0);
    const ls_scheme scheme = ls_controls_scheme_of(controls, source);
    const bool back = action == LS_MENU_BACK;
    static const char *const pad_names[] = {LS_MARK("A"), LS_MARK("B")};
    static const char *const key_names[] = {LS_MARK("Enter"), LS_MARK("Esc")};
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

void ls_accept_anywhere(const ls_screen_context *context, const ls_ui *ui)
{
    ls_spots_add(context->spots, ui, (ls_box){0, 0, ui->width, ui->height}, LS_NO_ROW,
                 LS_MENU_ACCEPT);
}

static double draw_heading(const ls_ui *ui, double x, double y, double width, const char *heading)
{
    const ls_type type = {70, LS_CORAL, .width = width, .script = true};
    ls_ui_text(ui, x + 4, y + 5, type, "%s", heading);
    return ls_ui_text(ui, x, y, (ls_type){type.size, .width = width, .script = true}, "%s",
                      heading);
}

ls_ui ls_draw_page(const ls_screen_context *context, const ls_ui *ui, const char *heading)
{
    const ls_ui room = roomy(ui);
    const ls_ui page = page_of(context, &room);
    const double age = ls_screen_age(context);
    const ls_ui head = ls_ui_arriving(&page, ls_arrival(age, 0), -60, 0);
    ls_spots_outline(context->spots, heading ? heading : LS_SAY(ui, "Main menu"), "");
    if (heading) {
        draw_heading(&head, 250, 104, 650, heading);
    } else {
        ls_ui_image(&head, "ui/logo", 440, 112, 440, LS_WHITE);
    }

    ls_menu_draw(&page, context->menu, context->cursor, age, (ls_box){54, 226, 680, 700},
                 context->spots);
    const double taken =
        ls_draw_prompt(context, &page, 64, FOOTER_Y, LS_MENU_BACK, LS_SAY(ui, "Back"));
    ls_draw_prompt(context, &page, 64 + taken + 48, FOOTER_Y, LS_MENU_ACCEPT, LS_SAY(ui, "Select"));

    /* The pane hangs in the sky, where it hides no car. */
    const ls_ui still = ls_ui_centred(&room, PAGE_WIDTH, PAGE_HEIGHT);
    const double spare = still.width - PANE_LEFT - LS_MARGIN - 16;
    const double width = ls_min(spare, LS_PANE_WIDTH);
    ls_ui pane = ls_ui_moved(&still, PANE_LEFT + (spare - width) / 2, 46);
    pane.width = width;
    return ls_ui_arriving(&pane, ls_arrival(age, 0.1), 80, 0);
}

void ls_draw_note(const ls_screen_context *context, const ls_ui *pane, const char *title,
                  const char *text)
{
    const ls_type type = {LS_TEXT_BODY - 2, .width = pane->width - 100};
    ls_spots_outline(context->spots, NULL, text);
    ls_ui note = *pane;
    note.opacity = 0;
    const double title_height = title[0] ? 54 : 0;
    const double height = ls_ui_paragraph(&note, 0, 0, type, text) + title_height + 40;

    note = *pane;
    ls_ui_plate(&note, (ls_box){0, 0, pane->width, height}, LS_YELLOW);
    note.opacity *= ls_arrival(ls_screen_age(context) - context->cursor->moved_at + 0.05, 0);
    ls_ui_text(&note, 62, 46, (ls_type){LS_TEXT_BODY + 2, LS_YELLOW, .width = type.width}, "%s",
               title);
    ls_ui_paragraph(&note, 56, 20 + title_height, type, text);
}

bool ls_draw_help(const ls_screen_context *context, const ls_ui *pane)
{
    const ls_menu_row *row = ls_menu_row_at(context->menu, context->cursor->row);
    if (!row || !row->help) {
        return false;
    }
    ls_draw_note(context, pane, row->label, LS_MARKED(pane, row->help));
    return true;
}

/* A leaning band behind a sheet, with the road showing on both sides. */
static void draw_band(const ls_ui *ui)
{
    const double half = LS_SHEET_WIDTH / 2.0 + BAND_MARGIN + (ui->height - PAGE_HEIGHT) * LS_SLANT;
    const ls_ui middle = ls_ui_moved(ui, ui->width / 2, 0);
    ls_ui_shaded_panel(&middle, (ls_box){-half, 0, 2 * half, ui->height}, LS_NAVY, DUSK);
    for (int side = -1; side <= 1; side += 2) {
        ls_ui_shaded_panel(&middle, (ls_box){side * (half + 10) - 12, 0, 24, ui->height}, LS_YELLOW,
                           LS_CORAL);
        ls_ui_panel(&middle, (ls_box){side * (half + 36) - 4, 0, 8, ui->height}, LS_TURQUOISE);
    }
}

ls_ui ls_draw_sheet(const ls_screen_context *context, const ls_ui *ui, const char *heading,
                    const char *detail)
{
    ls_spots_outline(context->spots, heading, detail);
    draw_band(ui);
    const ls_ui sheet = ls_ui_centred(ui, LS_SHEET_WIDTH, PAGE_HEIGHT);
    const ls_ui head = ls_ui_arriving(&sheet, ls_arrival(ls_screen_age(context), 0), -80, 0);
    const double taken = draw_heading(&head, 100, 92, 680, heading);
    const ls_type type = {LS_TEXT_BODY - 2, LS_TURQUOISE, LS_ALIGN_RIGHT, .width = 1190 - taken};
    ls_ui_text(&head, 1350, 112, type, "%s", detail);
    ls_ui_panel(&head, (ls_box){90, 166, 900, 6}, LS_CORAL);
    ls_ui_panel(&head, (ls_box){1000, 166, 230, 6}, LS_YELLOW);
    ls_ui_panel(&head, (ls_box){1240, 166, 110, 6}, LS_TURQUOISE);

    ls_menu_draw_buttons(&sheet, context->menu, context->cursor, (ls_box){90, 950, 1260, 72},
                         context->spots);
    return sheet;
}

void ls_draw_radio(const ls_screen_context *context, const ls_ui *ui)
{
    const double age = ls_age(context, context->tuner->tuned_at);
    if (context->tuner->tuned_at == 0 || age > RADIO_SECONDS) {
        return;
    }
    const char *name = ls_station_title(context);
    const ls_type type = {LS_TEXT_SMALL + 2, .width = 420, .as_typed = true};
    const double width = ls_ui_text_width(ui, type, name) + 116;
    ls_ui toast = ls_ui_moved(ui, (ui->width - width) / 2, ui->height - 76);
    toast = ls_ui_arriving(&toast, ls_presence(age, RADIO_SECONDS), 0, 40);
    ls_ui_plate(&toast, (ls_box){0, 0, width, 54}, LS_CORAL);
    ls_ui_image(&toast, "ui/note", 48, 27, 36, LS_YELLOW);
    ls_ui_text(&toast, 82, 27, type, "%s", name);
}
