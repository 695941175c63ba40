/* The player at their club: their name, their other devices, and the two ways out. */
#include "screens/online/parts.h"
#include "screens/sharing.h"
#include "screens/typing.h"

static bool has_code(const ls_club *club)
{
    return club->deeds.move_ticks > 0;
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    const ls_club *club = context->club;
    const char *sends = club->member.keeps_runs ? LS_MARK("Off") : LS_MARK("On");
    ls_menu_add(menu, LS_ROW_RENAME_PLAYER, LS_SAY(context, "Name"), club->member.name);
    ls_menu_add_choice(menu, LS_ROW_SEND_RUNS, LS_SAY(context, "Send my runs"),
                       LS_MARKED(context, sends));
    ls_menu_explain(menu, LS_MARK("Each run that can rank goes to the club, unless its course is "
                                  "one that the club has never seen."));
    if (club->is_open && ls_can_copy(context)) {
        ls_menu_add(menu, LS_ROW_INVITE, LS_SAY(context, "Invite a friend"), "");
        ls_menu_explain(menu, LS_MARK("Copies the club's link."));
    }
    ls_menu_add(menu, LS_ROW_MOVE_CODE, LS_SAY(context, "Another device"),
                has_code(club) ? club->deeds.move_code : "");
    ls_menu_explain(menu, LS_MARK("Gives a code with which to be yourself there too."));
    ls_menu_add(menu, LS_ROW_LEAVE, LS_SAY(context, "Leave the club"), "");
    ls_menu_explain(menu, LS_MARK("Your runs stay. Join it again to carry on where you were."));
    ls_menu_add(menu, LS_ROW_DELETE_PLAYER, LS_SAY(context, "Delete me"), "");
    ls_menu_explain(menu, LS_MARK("The club erases your name, runs and tracks, for good. What is "
                                  "on this device stays."));
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    ls_club *club = context->club;
    switch (id) {
    case LS_ROW_RENAME_PLAYER:
        return ls_ask_for_member_name(context, id);
    case LS_ROW_SEND_RUNS:
        ls_club_keep_runs(club, !club->member.keeps_runs);
        return ls_stay();
    case LS_ROW_INVITE:
        ls_copy_link(context, ls_say(NULL, "%s/", club->member.address).text);
        return ls_stay();
    case LS_ROW_MOVE_CODE:
        if (!has_code(club) || !ls_can_copy(context)) {
            return ls_do_deed(context, LS_DEED_MOVE, 0);
        }
        ls_copy_link(context,
                     ls_say(NULL, "%s/#move=%s", club->member.address, club->deeds.move_code).text);
        return ls_stay();
    case LS_ROW_LEAVE:
        ls_club_leave(club);
        return ls_pop();
    default:
        return ls_push(&ls_deleting_screen, 0);
    }
}

static ls_move answer(void *state, const ls_screen_context *context, int id, const char *text)
{
    (void)state;
    (void)id;
    (void)text;
    return ls_do_deed(context, LS_DEED_RENAME, 0);
}

static ls_move leave_once_out(void *state, const ls_screen_context *context)
{
    (void)state;
    return ls_club_joined(context->club) ? ls_ignore() : ls_silent(ls_pop());
}

static void draw_code(const ls_screen_context *context, const ls_ui *pane)
{
    const ls_club *club = context->club;
    const ls_ui below = ls_ui_moved(pane, -30, 140);
    ls_ui_plate(pane, (ls_box){0, 0, pane->width, 124}, LS_TURQUOISE);
    ls_ui_text(pane, pane->width / 2, 62,
               (ls_type){64, LS_YELLOW, LS_ALIGN_CENTRE, .width = pane->width - 100}, "%s",
               club->deeds.move_code);
    ls_draw_note(context, &below, "",
                 LS_SAY(pane,
                        "On the other device, go to %s and choose Use a code. It works once, for a "
                        "few minutes. Select to copy it as a link.",
                        club->member.address));
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_club *club = context->club;
    const ls_ui pane = ls_draw_club_page(context, ui, LS_SAY(ui, "You"));
    if (ls_chosen_row(context) == LS_ROW_MOVE_CODE && has_code(club)) {
        draw_code(context, &pane);
    } else if (!ls_draw_help(context, &pane)) {
        ls_draw_note(context, &pane, ls_club_title(club), club->member.address);
    }
}

const ls_screen ls_account_screen = {
    "account",    .rows = rows,    .choose = choose, .answer = answer, .tick = leave_once_out,
    .draw = draw, .curtain = true,
};

static void deleting_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    ls_menu_add(menu, LS_ROW_KEEP, LS_SAY(context, "No, stay"), "");
    ls_menu_add(menu, LS_ROW_DELETE_PLAYER, LS_SAY(context, "Delete me"), "");
}

static ls_move deleting_choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    return id == LS_ROW_KEEP ? ls_pop() : ls_do_deed(context, LS_DEED_DELETE, 0);
}

static void deleting_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_ui pane = ls_draw_club_page(context, ui, LS_SAY(ui, "Are you sure?"));
    ls_draw_note(context, &pane, context->club->member.name,
                 LS_SAY(ui, "The club erases your name, runs and tracks, for good. What is on this "
                            "device stays."));
}

const ls_screen ls_deleting_screen = {
    "delete-player",        .rows = deleting_rows, .choose = deleting_choose,
    .tick = leave_once_out, .draw = deleting_draw, .curtain = true,
};
