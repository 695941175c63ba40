/* One board: its top, those around the player, or those whom they follow. */
#include "screens/online/parts.h"
#include "screens/online/table.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { TOP_VIEW, AROUND_VIEW, FOLLOWED_VIEW };

static const struct {
    const char *word, *label;
} views[] = {
    [TOP_VIEW] = {"top", LS_MARK_IN("board", "Top")},
    [AROUND_VIEW] = {"around", LS_MARK("Around you")},
    [FOLLOWED_VIEW] = {"followed", LS_MARK("Followed")},
};

/* As the screen's argument, in place of a contest. */
enum { FROM_RESULTS = -1 };

typedef struct board_screen {
    char id[LS_BOARD_ID_SIZE]; /* empty while it is being looked for, or if there is none */
    int64_t contest;           /* whose board it is, if that is open; or 0 */
    int view;
    int placed; /* the cursor has been put on the player's line, or the first */
} board_screen;

static bool fits(const void *state, int clock)
{
    (void)clock;
    const board_screen *screen = state;
    return memchr(screen->id, '\0', sizeof screen->id) &&
           ls_is_below(screen->view, LS_COUNT(views));
}

ls_move ls_open_board(const ls_screen_context *context, const char *id)
{
    ls_copy_text(context->club->board, sizeof context->club->board, id);
    return ls_push(&ls_board_screen, 0);
}

ls_move ls_open_contest_board(const ls_screen_context *context, const ls_club_contest *contest)
{
    if (contest->phase == LS_COMING) {
        ls_notices_inform(context->profile->notices,
                          LS_SAY(context, "That contest has not started yet."));
        return ls_stay();
    }
    ls_move move = ls_open_board(context, contest->board.id);
    move.argument = contest->phase == LS_OPEN ? contest->id : 0;
    return move;
}

/* It is there before the club has answered, so that no button moves from under a finger. */
void ls_add_placing_row(const ls_screen_context *context, ls_menu *menu)
{
    const ls_placing *placing = &context->club->outbox.placing;
    if (ls_club_joined(context->club) && placing->stage != LS_NOT_SENT &&
        placing->entry == context->outing->state.verdict.entry.id) {
        ls_menu_add(menu, LS_ROW_BOARDS, LS_SAY(context, "Board"), "");
    }
}

ls_move ls_open_placing(const ls_screen_context *context)
{
    ls_club *club = context->club;
    if (club->outbox.placing.stage != LS_PLACED) {
        ls_outbox_hurry(&club->outbox);
        ls_notices_inform(context->profile->notices,
                          LS_SAY(context, "The club does not have this run yet."));
        return ls_stay();
    }
    ls_move move = ls_open_board(context, club->outbox.placing.board);
    move.argument = FROM_RESULTS;
    return move;
}

ls_move ls_open_chosen_board(const ls_screen_context *context)
{
    const ls_course *course = ls_outing_chosen_course(context->outing);
    const ls_setup setup = ls_outing_chosen_setup(context->outing);
    const ls_table table = ls_table_for(context->profile, course, &setup, setup.route);
    const int rules = ls_setup_rules(&setup);
    const char *car_class = table.cars[0] ? table.cars : ls_class_names[LS_CLASS_SPORT];
    ls_buffer route = {0};
    if (table.route[0]) { /* a race may take any, so the busiest is shown */
        ls_buffer_print(&route, "&route=");
        ls_url_add(&route, table.route);
    }
    ls_fetch(context, LS_FETCH_BOARD,
             "/boards?limit=1&course=%016" PRIx64 "&rules=%s&difficulty=%s&class=%s&rivals=%d%s",
             course->hash, table.rules, table.difficulty,
             ls_rules_row(rules)->one_tune ? "" : car_class, ls_setup_rivals(&setup, rules),
             route.size > 0 ? (const char *)route.data : "");
    ls_buffer_free(&route);
    return ls_open_board(context, "");
}

static void show(void *state, const ls_screen_context *context)
{
    const board_screen *screen = state;
    char path[LS_TITLE_SIZE];
    snprintf(path, sizeof path, "/boards/%s?view=%s&", screen->id, views[screen->view].word);
    if (ls_is_plain_code(screen->id)) {
        ls_listing_open(context->club, LS_LIST_STANDINGS, path);
    }
}

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    board_screen *screen = state;
    ls_copy_text(screen->id, sizeof screen->id, context->club->board);
    screen->contest = argument > 0 ? argument : 0;
    screen->view = argument == FROM_RESULTS ? AROUND_VIEW : TOP_VIEW;
    ls_listing_clear(&context->club->listings[LS_LIST_STANDINGS]);
}

/* A visitor has no place, and follows nobody. */
static int view_count(const board_screen *screen, const ls_screen_context *context)
{
    return screen->id[0] && ls_club_joined(context->club) ? LS_COUNT(views) : 0;
}

static int tool_count(const board_screen *screen, const ls_screen_context *context)
{
    return (screen->contest != 0) + view_count(screen, context);
}

static void add_tools(const board_screen *screen, const ls_screen_context *context, ls_menu *menu)
{
    if (screen->contest) {
        ls_add_tool(context, menu, LS_ROW_DRIVE, LS_SAY(context, "Drive"), false);
    }
    for (int view = 0; view < view_count(screen, context); view++) {
        ls_add_tool(context, menu, LS_ROW_TAB + view, LS_MARKED(context, views[view].label),
                    screen->view == view);
    }
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    const ls_board *board = &context->club->listings[LS_LIST_STANDINGS].board;
    add_tools(state, context, menu);
    const ls_ranking *line;
    for (int at = 0; (line = ls_listing_item(context->club, LS_LIST_STANDINGS, at)); at++) {
        ls_add_standing(menu, at, line, ls_standing_figure(context, board, line).text);
    }
}

static ls_move take_view(board_screen *screen, const ls_screen_context *context, int view)
{
    ls_listing *listing = &context->club->listings[LS_LIST_STANDINGS];
    const ls_board board = listing->board;
    screen->view = view;
    ls_listing_clear(listing);
    *context->cursor = ls_cursor_at((screen->contest != 0) + view);
    show(screen, context);
    listing->board = board; /* so that the heading stays */
    return ls_stay();
}

/* Among the lines, left and right turn to the next view. */
static ls_move press(void *state, const ls_screen_context *context, const ls_press *pressed)
{
    board_screen *screen = state;
    const int tools = tool_count(screen, context);
    const int right = (pressed->menu == LS_MENU_RIGHT) - (pressed->menu == LS_MENU_LEFT);
    if (right != 0 && context->cursor->row >= tools) {
        if (view_count(screen, context) == 0 || pressed->repeated) {
            return ls_silent(ls_stay());
        }
        screen->placed = false;
        return take_view(screen, context, ls_cycled(screen->view, right, LS_COUNT(views)));
    }
    return ls_list_press(context, pressed, LS_LIST_STANDINGS, tools);
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)step;
    board_screen *screen = state;
    ls_club *club = context->club;
    const ls_ranking *line = ls_listing_item(club, LS_LIST_STANDINGS, id - LS_ROW_ITEM);
    if (line) {
        club->standing = *line;
        return ls_push(&ls_standing_screen, 0);
    }
    if (id == LS_ROW_DRIVE) {
        return ls_fetch(context, LS_FETCH_TO_COMPETE, "/contests/%" PRId64, screen->contest);
    }
    screen->placed = false;
    return take_view(screen, context, id - LS_ROW_TAB);
}

static ls_move tick(void *state, const ls_screen_context *context)
{
    board_screen *screen = state;
    const int tools = tool_count(screen, context);
    const bool stays_on_drive = screen->contest && context->cursor->row == 0;
    screen->placed |= stays_on_drive;
    ls_list_place_cursor(context, LS_LIST_STANDINGS, &screen->placed,
                         tools + (screen->view != TOP_VIEW ? ls_own_line(context->club) : 0));
    return ls_list_tick(context, LS_LIST_STANDINGS, tools);
}

static void draw_line(const ls_screen_context *context, const ls_ui *ui, const ls_menu_row *row,
                      bool lit)
{
    const ls_ranking *line =
        ls_listing_item(context->club, LS_LIST_STANDINGS, row->id - LS_ROW_ITEM);
    const ls_car_spec *car = ls_roster_find_car(&context->profile->roster, line->car, NULL);
    ls_draw_standing(context, ui, line, row->value,
                     line->assisted ? LS_SAY(ui, "Assisted")
                                    : (car ? LS_CONTENT(ui, car->title) : line->car),
                     lit);
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    const board_screen *screen = state;
    const ls_board *board = &context->club->listings[LS_LIST_STANDINGS].board;
    const bool of_followed = screen->view == FOLLOWED_VIEW;
    ls_menu tools;
    ls_menu_begin(&tools, 0);
    add_tools(screen, context, &tools);
    ls_draw_listing(
        context, ui,
        &(ls_list_desc){board->title[0] ? LS_CONTENT(ui, board->title) : LS_SAY(ui, "Board"),
                        ls_board_caption(context, board).text,
                        of_followed ? LS_SAY(ui, "Nobody you follow has a run here.")
                                    : LS_SAY(ui, "No runs yet. Be the first."),
                        LS_LIST_STANDINGS, &tools, screen->id[0] ? NULL : &context->club->fetch,
                        draw_line, true});
}

const ls_screen ls_board_screen = {
    "board",        sizeof(board_screen), fits,
    .enter = enter, .show = show,         .press = press,
    .rows = rows,   .choose = choose,     .tick = tick,
    .draw = draw,   .columns = {1, 1, 1},
};
