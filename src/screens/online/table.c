#include "screens/online/table.h"

#include "present/hud.h"

#define OWN_ROW 0x402ee0d0U

/* Where a line's parts go, as shares of its width and its height. Upright, it is in two. */
static const struct columns {
    double name, name_width, figure, detail, detail_width;
    double upper, lower;
} wide = {0.135, 0.39, 0.76, 0.79, 0.19, 0.5, 0.5},
  narrow = {0.2, 0.45, 0.97, 0.2, 0.45, 0.33, 0.74};

ls_figure ls_standing_figure(const ls_screen_context *context, const ls_board *board,
                             const ls_ranking *standing)
{
    return board->by_score ? ls_score_in(context->language, standing->score)
                           : ls_time_in(context->language, standing->ticks);
}

void ls_add_standing(ls_menu *menu, int index, const ls_ranking *standing, const char *figure)
{
    ls_menu_add(menu, LS_ROW_ITEM + index,
                ls_say(NULL, "%d. %s", standing->rank, standing->name).text, figure);
}

static bool is_own(const ls_club *club, const ls_ranking *standing)
{
    return ls_club_joined(club) && standing->player == club->member.player;
}

int ls_own_line(const ls_club *club)
{
    const ls_ranking *line;
    for (int at = 0; (line = ls_listing_item(club, LS_LIST_STANDINGS, at)); at++) {
        if (is_own(club, line)) {
            return at;
        }
    }
    return 0;
}

static void draw_rank(const ls_ui *ui, int rank, double right, double y, bool lit)
{
    static const ls_medal medals[] = {LS_GOLD, LS_SILVER, LS_BRONZE};
    const bool has_medal = ls_is_below(rank - 1, LS_COUNT(medals));
    if (has_medal) {
        ls_ui_disc(ui, right - 62, y, 25, lit ? LS_NAVY : 0);
        ls_ui_image(ui, "ui/medal", right - 62, y, 34, ls_medal_colour(medals[rank - 1]));
    }
    ls_ui_text(
        ui, right, y,
        (ls_type){LS_TEXT_BODY, lit ? LS_NAVY : LS_YELLOW, LS_ALIGN_RIGHT, .width = right - 16},
        "%d", rank);
}

void ls_draw_standing(const ls_screen_context *context, const ls_ui *ui, const ls_ranking *standing,
                      const char *figure, const char *detail, bool lit)
{
    const struct columns *at = ui->shape == LS_UPRIGHT ? &narrow : &wide;
    const double upper = (ui->height - 8) * (detail[0] ? at->upper : 0.5);
    const bool own = is_own(context->club, standing);
    const double height = ui->height - 8;
    const double left = at->name * ui->width;
    const ls_colour plain = own ? LS_TURQUOISE : LS_CREAM;
    ls_ui_panel(ui, (ls_box){0, 0, ui->width, height}, lit ? LS_YELLOW : (own ? OWN_ROW : LS_ROW));
    draw_rank(ui, standing->rank, left - 34, height / 2, lit);
    const double taken =
        ls_ui_text(ui, left, upper,
                   (ls_type){LS_TEXT_BODY, lit ? LS_NAVY : plain,
                             .width = at->name_width * ui->width - 40, .as_typed = true},
                   "%s", standing->name);
    if (standing->followed) {
        ls_ui_image(ui, "ui/star", left + taken + 28, upper, 32, lit ? LS_NAVY : LS_CORAL);
    }
    ls_ui_text(ui, at->figure * ui->width, height / 2,
               (ls_type){32, lit ? LS_NAVY : LS_YELLOW, LS_ALIGN_RIGHT, .width = 250}, "%s",
               figure);
    ls_ui_text(
        ui, at->detail * ui->width, height * at->lower,
        (ls_type){LS_TEXT_SMALL, lit ? LS_NAVY : LS_MIST, .width = at->detail_width * ui->width},
        "%s", detail);
}
