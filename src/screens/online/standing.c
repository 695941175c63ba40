/* What can be done with a line of a board. */
#include "screens/online/parts.h"
#include "screens/online/table.h"

#include <inttypes.h>

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    const ls_club *club = context->club;

    ls_menu_add(menu, LS_ROW_RACE_GHOST, LS_SAY(context, "Race it as a ghost"), "");
    ls_menu_add(menu, LS_ROW_WATCH, LS_SAY(context, "Watch"), "");
    if (club->standing.player != club->member.player) {
        const char *follows = club->standing.followed ? LS_MARK("On") : LS_MARK("Off");
        ls_menu_add_choice(menu, LS_ROW_FOLLOW, LS_SAY(context, "Follow"),
                           LS_MARKED(context, follows));
        ls_menu_explain(menu, LS_MARK("Every board then shows how you stand against them."));
        ls_menu_add(menu, LS_ROW_REPORT, LS_SAY(context, "Report"), "");
        ls_menu_explain(menu, LS_MARK("Asks the club's owner to look at this name."));
    }
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    const ls_ranking *line = &context->club->standing;
    if (id == LS_ROW_FOLLOW) {
        return ls_do_deed(context, line->followed ? LS_DEED_UNFOLLOW : LS_DEED_FOLLOW,
                          line->player);
    }
    if (id == LS_ROW_REPORT) {
        return ls_do_deed(context, LS_DEED_REPORT_PLAYER, line->player);
    }
    return ls_fetch(context, id == LS_ROW_WATCH ? LS_FETCH_TO_WATCH : LS_FETCH_TO_RACE,
                    "/runs/%" PRId64 "/replay", line->run);
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_ranking *line = &context->club->standing;
    const ls_board *board = &context->club->listings[LS_LIST_STANDINGS].board;
    ls_ui pane = ls_draw_club_page(context, ui, line->name);
    if (ls_draw_help(context, &pane)) {
        return;
    }
    if (board->has_preview) {
        pane = ls_draw_pane_picture(&pane, &board->preview);
    }
    ls_phrase result = ls_say(context->language, LS_MARK("%d of %d"), line->rank, board->players);
    ls_phrase road = {""};
    ls_caption_add(&result, ls_standing_figure(context, board, line).text);
    ls_caption_add(&road, LS_CONTENT(ui, board->title));
    ls_caption_add(&road, ls_board_caption(context, board).text);
    ls_draw_note(context, &pane, result.text, road.text);
}

const ls_screen ls_standing_screen = {
    "standing",
    .rows = rows,
    .choose = choose,
    .answer = ls_answer_to_join,
    .tick = ls_await_fetch,
    .draw = draw,
    .curtain = true,
};
