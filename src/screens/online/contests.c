/* The club's contests as cards, and the table of their season. */
#include "screens/online/parts.h"
#include "screens/online/table.h"

enum { MINUTE_SECONDS = 60, HOUR_MINUTES = 60, DAY_HOURS = 24 };

typedef struct list_screen {
    int placed; /* the cursor has been put on its first item */
} list_screen;

static const ls_club_contest *contest_at(const ls_screen_context *context, int index)
{
    return ls_listing_item(context->club, LS_LIST_CONTESTS, index);
}

/* That of the first contest to have one, which is an open one if there is any. Or NULL. */
static const char *season_of(const ls_screen_context *context)
{
    const ls_club_contest *contest;
    for (int at = 0; (contest = contest_at(context, at)); at++) {
        if (contest->season[0]) {
            return contest->season;
        }
    }
    return NULL;
}

static ls_phrase phase_of(const ls_screen_context *context, const ls_club_contest *contest)
{
    const bool open = contest->phase == LS_OPEN;
    const double seconds = (double)(open ? contest->ends : contest->starts) -
                           (double)context->club->listings[LS_LIST_CONTESTS].time;
    const int minutes = (int)ls_clamp(seconds / MINUTE_SECONDS + 1, 1, INT32_MAX);
    const int hours = minutes / HOUR_MINUTES;
    const int days = hours / DAY_HOURS;
    ls_phrase phase = {""};
    if (contest->phase == LS_OVER) {
        ls_caption_add(&phase, LS_SAY(context, "Finished"));
    } else if (days > 1) {
        ls_caption_add(&phase, open ? LS_SAY_COUNT(context, "%d day left", "%d days left", days)
                                    : LS_SAY_COUNT(context, "In %d day", "In %d days", days));
    } else if (hours > 1) {
        ls_caption_add(&phase, open ? LS_SAY_COUNT(context, "%d hour left", "%d hours left", hours)
                                    : LS_SAY_COUNT(context, "In %d hour", "In %d hours", hours));
    } else {
        ls_caption_add(&phase,
                       open ? LS_SAY_COUNT(context, "%d minute left", "%d minutes left", minutes)
                            : LS_SAY_COUNT(context, "In %d minute", "In %d minutes", minutes));
    }
    return phase;
}

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)state;
    (void)argument;
    ls_listing_clear(&context->club->listings[LS_LIST_CONTESTS]);
    ls_listing_open(context->club, LS_LIST_CONTESTS, "/contests?");
}

static void add_tools(const ls_screen_context *context, ls_menu *menu)
{
    if (season_of(context)) {
        ls_add_tool(context, menu, LS_ROW_SEASON, LS_SAY(context, "Season"), false);
    }
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    add_tools(context, menu);
    const ls_club_contest *contest;
    for (int at = 0; (contest = contest_at(context, at)); at++) {
        ls_menu_add(menu, LS_ROW_ITEM + at, contest->title, phase_of(context, contest).text);
    }
}

static ls_move press(void *state, const ls_screen_context *context, const ls_press *pressed)
{
    (void)state;
    return ls_list_press(context, pressed, LS_LIST_CONTESTS, season_of(context) != NULL);
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    const ls_club_contest *contest = contest_at(context, id - LS_ROW_ITEM);
    return contest ? ls_open_contest_board(context, contest) : ls_push(&ls_season_screen, 0);
}

static ls_move tick(void *state, const ls_screen_context *context)
{
    const int tools = season_of(context) != NULL;
    ls_list_place_cursor(context, LS_LIST_CONTESTS, &((list_screen *)state)->placed, tools);
    return ls_list_tick(context, LS_LIST_CONTESTS, tools);
}

static void draw_card(const ls_screen_context *context, const ls_ui *card, const ls_menu_row *row,
                      bool lit)
{
    static const ls_colour colours[] = {
        [LS_COMING] = LS_YELLOW, [LS_OPEN] = LS_TURQUOISE, [LS_OVER] = LS_MIST};
    const ls_club_contest *contest = contest_at(context, row->id - LS_ROW_ITEM);
    const ls_board *board = &contest->board;
    ls_draw_club_card(card, board->has_preview ? &board->preview : NULL, row->label,
                      ls_board_caption(context, board).text, lit, 0);
    ls_draw_card_tag(card, NULL, colours[contest->phase], row->value);
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_club_contest *contest = contest_at(context, ls_chosen_row(context) - LS_ROW_ITEM);
    ls_menu tools;
    ls_menu_begin(&tools, 0);
    add_tools(context, &tools);
    ls_draw_listing(
        context, ui,
        &(ls_list_desc){
            LS_SAY(ui, "Contests"),
            contest ? LS_SAY_COUNT(ui, "%d player", "%d players", contest->board.players) : "",
            LS_SAY(ui, "No contests yet. The club's owner can start one."), LS_LIST_CONTESTS,
            &tools, .paint = draw_card});
}

const ls_screen ls_contests_screen = {
    "contests",       sizeof(list_screen), .enter = enter, .press = press,       .rows = rows,
    .choose = choose, .tick = tick,        .draw = draw,   .columns = {3, 4, 2},
};

static void season_enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)state;
    (void)argument;
    ls_buffer path = {0};
    ls_buffer_print(&path, "/seasons/");
    ls_url_add(&path, season_of(context) ? season_of(context) : "");
    ls_buffer_print(&path, "?");
    ls_listing_clear(&context->club->listings[LS_LIST_STANDINGS]);
    ls_listing_open(context->club, LS_LIST_STANDINGS, path.failed ? "" : (const char *)path.data);
    ls_buffer_free(&path);
}

static void season_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    const ls_ranking *line;
    for (int at = 0; (line = ls_listing_item(context->club, LS_LIST_STANDINGS, at)); at++) {
        ls_add_standing(menu, at, line, ls_score_in(context->language, line->points).text);
    }
}

static ls_move season_choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)context;
    (void)id;
    (void)step;
    return ls_ignore();
}

static ls_move season_tick(void *state, const ls_screen_context *context)
{
    ls_list_place_cursor(context, LS_LIST_STANDINGS, &((list_screen *)state)->placed,
                         ls_own_line(context->club));
    return ls_list_tick(context, LS_LIST_STANDINGS, 0);
}

static void draw_line(const ls_screen_context *context, const ls_ui *ui, const ls_menu_row *row,
                      bool lit)
{
    const ls_ranking *line =
        ls_listing_item(context->club, LS_LIST_STANDINGS, row->id - LS_ROW_ITEM);
    ls_draw_standing(context, ui, line, row->value,
                     line->wins > 0 ? LS_SAY_COUNT(ui, "%d win", "%d wins", line->wins) : "", lit);
}

static void season_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    ls_menu no_tools;
    ls_menu_begin(&no_tools, 0);
    ls_draw_listing(
        context, ui,
        &(ls_list_desc){LS_SAY(ui, "Season"), season_of(context) ? season_of(context) : "",
                        LS_SAY(ui, "No runs yet. Be the first."), LS_LIST_STANDINGS, &no_tools,
                        .paint = draw_line, .as_table = true, .only_to_read = true});
}

const ls_screen ls_season_screen = {
    "season",
    sizeof(list_screen),
    .enter = season_enter,
    .rows = season_rows,
    .choose = season_choose,
    .tick = season_tick,
    .draw = season_draw,
    .columns = {1, 1, 1},
};
