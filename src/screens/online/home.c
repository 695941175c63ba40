/* Online: the way into a club, and then its front page. */
#include "screens/live/live.h"
#include "screens/online/parts.h"
#include "screens/typing.h"

#include <string.h>

typedef struct online_screen {
    int first_row; /* the id at the top of the menu, which changes as they join and leave */
    int asks;      /* for a club's address. With none and no question to ask, it closes */
} online_screen;

static const struct offer {
    int id;
    const char *label, *help;
} offers[] = {
    {LS_ROW_LIVE, LS_MARK("Live races"), LS_MARK("Up to eight players, on any of their devices.")},
    {LS_ROW_BOARDS, LS_MARK("Boards"),
     LS_MARK("The best runs on every course. Watch any of them, or race its ghost.")},
    {LS_ROW_DAILY, LS_MARK("Today's trip"),
     LS_MARK("Everyone gets the same road today. Who is quickest?")},
    {LS_ROW_CONTESTS, LS_MARK("Contests"),
     LS_MARK("One road for a few days, with points for the season.")},
    {LS_ROW_CLUB_TRACKS, LS_MARK("Players' tracks"),
     LS_MARK("Roads that others have built. Publish yours from the Workshop.")},
};

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    const ls_club *club = context->club;
    if (!club->member.address[0]) {
        return;
    }
    if (!ls_club_joined(club)) {
        ls_menu_add(menu, LS_ROW_JOIN_CLUB, LS_SAY(context, "Join"), "");
        ls_menu_explain(menu, LS_MARK("All it takes is a name. Your runs then go on the club's "
                                      "boards, for anyone to watch."));
    }
    for (const struct offer *offer = offers; offer < offers + LS_COUNT(offers); offer++) {
        ls_menu_add(menu, offer->id, LS_MARKED(context, offer->label), "");
        ls_menu_explain(menu, offer->help);
    }
    if (ls_club_joined(club)) {
        ls_menu_add(menu, LS_ROW_ACCOUNT, LS_SAY(context, "You"), club->member.name);
        ls_menu_explain(menu, LS_MARK("Your name, your other devices, and leaving."));
        return;
    }
    ls_menu_add(menu, LS_ROW_MOVE_CODE, LS_SAY(context, "Use a code"), "");
    ls_menu_explain(menu, LS_MARK("To play as yourself here too, get a code under Online > You on "
                                  "your other device."));
    ls_menu_add(menu, LS_ROW_LEAVE, LS_SAY(context, "Leave the club"), "");
}

static ls_move ask_for_address(const ls_screen_context *context, const char *text)
{
    const char *note =
        LS_MARK("A club is a server that a friend runs. Type its address, or paste its link.");
    return ls_ask_for_text(
        context, &(ls_text_request){LS_ROW_ADDRESS, LS_SAY(context, "Join a club"), note, text});
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    switch (id) {
    case LS_ROW_JOIN_CLUB:
        return ls_fetch(context, LS_FETCH_TO_JOIN, "/club");
    case LS_ROW_LIVE:
        return ls_push(&ls_rooms_screen, 0);
    case LS_ROW_BOARDS:
        return ls_push(&ls_boards_screen, LS_BOARDS_OF_ALL);
    case LS_ROW_DAILY:
        return ls_push(&ls_boards_screen, LS_BOARDS_OF_TODAY);
    case LS_ROW_CONTESTS:
        return ls_push(&ls_contests_screen, 0);
    case LS_ROW_CLUB_TRACKS:
        return ls_push(&ls_club_tracks_screen, 0);
    case LS_ROW_ACCOUNT:
        return ls_push(&ls_account_screen, 0);
    case LS_ROW_MOVE_CODE:
        return ls_ask_for_text(context, &(ls_text_request){id, LS_SAY(context, "Use a code")});
    default:
        ls_club_leave(context->club);
        return ls_stay();
    }
}

static ls_move answer(void *state, const ls_screen_context *context, int id, const char *text)
{
    if (id != LS_ROW_ADDRESS) {
        return ls_answer_to_join(state, context, id, text);
    }
    ls_club *club = context->club;
    ls_club_link link;
    if (!ls_club_link_read(&link, text)) {
        ls_notices_warn(
            context->profile->notices,
            LS_SAY(context, "An address looks like %s or %s.", "club.example", "192.168.1.5:8470"));
        return ask_for_address(context, text);
    }
    ls_copy_text(club->typed_address, sizeof club->typed_address, text);
    return ls_open_club_link(context, &link);
}

static int first_row_of(const ls_screen_context *context)
{
    ls_menu menu;
    ls_menu_begin(&menu, 0);
    rows(NULL, context, &menu);
    return menu.rows[0].id;
}

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)argument;
    ((online_screen *)state)->asks = !context->club->member.address[0];
}

static void show(void *state, const ls_screen_context *context)
{
    (void)state;
    ls_club *club = context->club;
    ls_outing_stand_down(context->outing);
    ls_outbox_hurry(&club->outbox);
    if (club->member.address[0] && !ls_is_fetching(context)) {
        ls_fetch(context, LS_FETCH_GREETING, "/club");
    }
}

/* An address at which no club has ever answered is dropped, so that it can be typed again. */
static ls_move tick(void *state, const ls_screen_context *context)
{
    online_screen *screen = state;
    ls_club *club = context->club;
    const ls_move move = ls_await_fetch(state, context);
    if (club->fetch_purpose == LS_FETCH_TO_JOIN && club->fetch.state > LS_CALL_DONE &&
        !club->member.club[0] && !club->member.token[0] &&
        strcmp(club->member.address, club->served_by) != 0) {
        ls_club_leave(club);
        screen->asks = !club->member.address[0];
    }
    if (screen->asks) {
        screen->asks = false;
        return ls_silent(ask_for_address(context, club->typed_address[0] ? club->typed_address
                                                                         : club->served_by));
    }
    if (!club->member.address[0]) {
        return ls_silent(ls_pop());
    }
    if (screen->first_row != first_row_of(context)) {
        screen->first_row = first_row_of(context);
        *context->cursor = ls_cursor_at(0);
    }
    return move;
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_club *club = context->club;
    const char *heading = club->member.club[0] ? club->member.club : NULL;
    const ls_ui pane = ls_draw_club_page(context, ui, heading ? heading : LS_SAY(ui, "Online"));
    const ls_phrase fault = ls_call_fault(&club->fetch, context->language);
    const int waiting = ls_outbox_waiting(club);
    if (fault.text[0] && club->fetch_purpose == LS_FETCH_GREETING) {
        ls_draw_note(context, &pane,
                     waiting > 0 ? LS_SAY_COUNT(ui, "%d run is waiting to be sent",
                                                "%d runs are waiting to be sent", waiting)
                                 : ls_club_title(club),
                     fault.text);
    } else {
        ls_draw_help(context, &pane);
    }
}

const ls_screen ls_online_screen = {
    "online",         sizeof(online_screen), .enter = enter, .show = show, .rows = rows,
    .choose = choose, .answer = answer,      .tick = tick,   .draw = draw, .curtain = true,
};
