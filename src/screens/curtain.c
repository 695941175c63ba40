/* A page: a menu on a curtain, and a pane over the road beside it. */
#include "screens/chrome.h"

#define PAGE_WIDTH 2240.0
#define LEAST_PAGE_WIDTH 1680.0
#define PAGE_HEIGHT 1080.0
#define PANE_LEFT 1020.0
#define FOOTER_Y 1012.0

/* Upright, the road keeps this much of the height over a menu. */
#define ROAD_OVER_MENU 600.0

#define TITLE_BAR 108.0

/* The curtain's width at the bottom of the page. */
static double foot_of(const ls_ui *ui)
{
    return ui->shape == LS_ROOMY ? 740 : 800;
}

static double page_height(const ls_ui *ui)
{
    return ui->shape == LS_ROOMY ? PAGE_HEIGHT : ui->height;
}

/* A narrow picture shrinks the page, to leave some room beside the curtain. */
static ls_ui roomy(const ls_ui *ui)
{
    const double factor = ui->shape == LS_ROOMY ? ls_min(ui->width / LEAST_PAGE_WIDTH, 1) : 1;
    ls_ui room = ls_ui_scaled(ui, factor);
    room.width /= factor;
    room.height /= factor;
    return room;
}

static ls_ui page_of(const ls_screen_context *context, const ls_ui *ui)
{
    const ls_ui page = ls_ui_centred(ui, PAGE_WIDTH, page_height(ui));
    const double reach = page.left / page.scale + foot_of(ui) + ui->height * LS_SLANT + 80;
    return ls_ui_moved(&page, -(1 - context->curtain) * reach, 0);
}

static double deck_top(const ls_screen_context *context, const ls_ui *ui)
{
    return ls_mix(ui->height * LS_UPRIGHT_ROAD, ROAD_OVER_MENU, context->curtain);
}

ls_rect ls_curtain_view(const ls_screen_context *context, const ls_ui *whole)
{
    ls_rect view = {0, 0, whole->list->width, whole->list->height};
    if (whole->shape == LS_UPRIGHT) {
        view.bottom =
            (int)ls_clamp(ls_ui_pixel(whole, 0, deck_top(context, whole)).y + 1, 1, view.bottom);
        return view;
    }
    const ls_ui room = roomy(whole);
    const ls_ui page = page_of(context, &room);
    const double below = view.bottom / page.scale - page.top / page.scale - page.height;
    const double foot = foot_of(whole) - below * LS_SLANT;
    view.left = (int)ls_clamp(ls_ui_pixel(&page, foot, 0).x - 1, 0, view.right - 1);
    return view;
}

ls_ui ls_over_road(const ls_screen_context *context, const ls_ui *whole)
{
    return ls_ui_cropped(whole, ls_curtain_view(context, whole));
}

static void draw_deck(const ls_screen_context *context, const ls_ui *ui)
{
    const double left = -ui->left / ui->scale;
    const double width = ui->list->width / ui->scale;
    const double top = deck_top(context, ui);
    const double height = (ui->list->height - ui->top) / ui->scale - top;
    ls_ui_fill(ui, (ls_box){left, top, width, height + 1}, LS_NAVY, LS_DUSK);
    ls_ui_fill(ui, (ls_box){left, top, width, 10}, LS_CORAL, LS_CORAL);
    ls_ui_panel(ui, (ls_box){ui->width - 350, top, 230, 10}, LS_YELLOW);
    ls_ui_panel(ui, (ls_box){ui->width - 120, top, 130 - left, 10}, LS_TURQUOISE);
}

void ls_curtain_draw(const ls_screen_context *context, const ls_ui *whole)
{
    if (whole->shape == LS_UPRIGHT) {
        draw_deck(context, whole);
        return;
    }
    const ls_ui room = roomy(whole);
    const ls_ui page = page_of(context, &room);
    const double top = -page.top / page.scale;
    const double height = page.list->height / page.scale;
    const double edge = foot_of(whole) + (page.height - top - height / 2) * LS_SLANT;
    const double wide = page.list->width / page.scale + height;
    ls_ui_shaded_panel(&page, (ls_box){edge - 2, top, 24, height}, LS_YELLOW, LS_CORAL);
    ls_ui_panel(&page, (ls_box){edge + 32, top, 8, height}, LS_TURQUOISE);
    ls_ui_shaded_panel(&page, (ls_box){edge - wide, top, wide, height}, LS_NAVY, LS_DUSK);
}

static ls_ui draw_roomy_page(const ls_screen_context *context, const ls_ui *ui, const char *heading)
{
    const ls_ui room = roomy(ui);
    const ls_ui page = page_of(context, &room);
    const double age = ls_screen_age(context);
    const ls_ui head = ls_ui_arriving(&page, ls_arrival(age, 0), -60, 0);
    if (heading) {
        ls_draw_heading(&head, 250, 104, 620, heading);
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
    return pane;
}

/* On a phone, the way back is a button beside the heading. */
static void draw_title_bar(const ls_screen_context *context, const ls_ui *bar, const char *heading)
{
    const ls_ui head = ls_ui_arriving(bar, ls_arrival(ls_screen_age(context), 0), -60, 0);
    const double y = TITLE_BAR / 2;
    ls_ui_panel(bar, (ls_box){14, y - 40, 96, 80}, LS_FAINT);
    ls_ui_arrow(bar, 65, y, 22, LS_LEFTWARD, LS_CREAM);
    ls_spots_add(context->spots, bar, (ls_box){0, 0, 128, TITLE_BAR}, LS_NO_ROW, LS_MENU_BACK);
    if (heading) {
        ls_draw_heading(&head, 156, y - 4, 620, heading);
    } else {
        ls_ui_image(&head, "ui/logo", 430, y + 4, 230, LS_WHITE);
    }
}

static ls_ui draw_phone_page(const ls_screen_context *context, const ls_ui *ui, const char *heading)
{
    const bool upright = ui->shape == LS_UPRIGHT;
    const ls_ui narrow = ls_ui_centred(ui, 900, ui->height);
    const double top = upright ? deck_top(context, ui) + 10 : 0;
    const ls_ui page = upright ? ls_ui_moved(&narrow, 0, top) : page_of(context, ui);
    const double height = ui->height - TITLE_BAR - (upright ? ROAD_OVER_MENU + 10 : 0);
    const ls_ui bar = ls_ui_moved(&page, upright ? 16 : 140, 0);
    draw_title_bar(context, &bar, heading);
    ls_menu_draw(&page, context->menu, context->cursor, ls_screen_age(context),
                 (ls_box){upright ? 30 : 16, TITLE_BAR, upright ? 840 : 770, height},
                 context->spots);

    /* Sideways, the right of the rows is taken by the curtain's edge. */
    const ls_ui side = ls_ui_moved(&page, upright ? 891 : height * LS_SLANT - 16, TITLE_BAR + 10);
    ls_draw_scroll_bar(context, &side, height - (upright ? 30 : 130), upright ? 0 : LS_SLANT,
                       context->menu->count);

    ls_ui pane = upright ? ls_ui_moved(&narrow, 62, 30) : ls_ui_moved(ui, ui->width - 794, 30);
    pane.width = upright ? 776 : 750;
    return pane;
}

ls_ui ls_draw_page(const ls_screen_context *context, const ls_ui *ui, const char *heading)
{
    ls_spots_outline(context->spots, heading ? heading : LS_SAY(ui, "Main menu"), "");
    const ls_ui pane = ui->shape == LS_ROOMY ? draw_roomy_page(context, ui, heading)
                                             : draw_phone_page(context, ui, heading);
    return ls_ui_arriving(&pane, ls_arrival(ls_screen_age(context), 0.1), 80, 0);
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
    const ls_box box = {0, 0, pane->width, height};
    ls_ui_panel(&note, box, LS_NAVY); /* or a sign's letters show through among its own */
    ls_ui_plate(&note, box, LS_YELLOW);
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
