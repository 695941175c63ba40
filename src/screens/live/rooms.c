/* Live races: opening a room, joining one by its code, and the rooms that are listed. */
#include "screens/live/parts.h"
#include "screens/typing.h"

enum { REFRESH_TICKS = 4 * LS_TICKS_PER_SECOND };

static void ask_for_rooms(const ls_screen_context *context)
{
    ls_club_ask(context->club, &context->live->listing, &(ls_call_desc){.path = "/rooms"});
}

static void show(void *state, const ls_screen_context *context)
{
    (void)state;
    context->live->room_count = 0;
    ask_for_rooms(context);
}

static void take_rooms(ls_live *live)
{
    const ls_json rooms = ls_json_field(ls_call_answer(&live->listing), "rooms");
    live->room_count = 0;
    for (ls_json item = ls_json_next(rooms, (ls_json){0});
         item.document && live->room_count < LS_MAX_LISTED_ROOMS;
         item = ls_json_next(rooms, item)) {
        ls_listed_room *room = &live->rooms[live->room_count++];
        ls_json_text(item, "code", room->code, sizeof room->code);
        ls_json_text(item, "host", room->host, sizeof room->host);
        ls_json_text(item, "course", room->course, sizeof room->course);
        room->people = ls_json_count(item, "people");
        room->racing = ls_json_flag(item, "racing");
    }
}

static ls_move tick(void *state, const ls_screen_context *context)
{
    enum { ROWS_ABOVE = 2 };
    (void)state;
    ls_live *live = context->live;
    if (ls_club_hear(context->club, &live->listing)) {
        take_rooms(live);
        if (context->cursor->row >= ROWS_ABOVE + live->room_count) {
            *context->cursor = ls_cursor_at(0);
        }
    }
    if ((context->clock - context->shown_at + 1) % REFRESH_TICKS == 0 &&
        live->listing.state != LS_CALL_WAITING) {
        ask_for_rooms(context);
    }
    return ls_stay();
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    const ls_live *live = context->live;
    ls_menu_add(menu, LS_ROW_NEW_ROOM, LS_SAY(context, "Open a room"), "");
    ls_menu_explain(menu, LS_MARK("Then send its link to up to seven friends."));
    ls_menu_add(menu, LS_ROW_ROOM_CODE, LS_SAY(context, "Join a room"), "");
    ls_menu_explain(menu, LS_MARK("Type its code, or paste its link."));
    for (int index = 0; index < live->room_count; index++) {
        const ls_listed_room *room = &live->rooms[index];
        ls_menu_add(menu, LS_ROW_ITEM + index, room->host,
                    LS_SAY(context, "%d of %d", room->people, LS_MAX_PLAYERS));
    }
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    if (id == LS_ROW_NEW_ROOM) {
        const ls_proposal proposal = {ls_agenda_standard()};
        return ls_open_room(context,
                            &(ls_visit_desc){context->club->member.address, NULL, &proposal});
    }
    if (id == LS_ROW_ROOM_CODE) {
        return ls_ask_for_text(
            context, &(ls_text_request){id, LS_SAY(context, "Join a room"),
                                        LS_SAY(context, "Type its code, or paste its link.")});
    }
    return ls_open_room_named(context, context->live->rooms[id - LS_ROW_ITEM].code);
}

static ls_move answer(void *state, const ls_screen_context *context, int id, const char *text)
{
    (void)state;
    (void)id;
    return ls_open_room_named(context, text);
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_ui pane = ls_draw_page(context, ui, LS_SAY(ui, "Live races"));
    const ls_phrase fault = ls_call_fault(&context->live->listing, context->language);
    const int id = ls_chosen_row(context);
    if (fault.text[0]) {
        ls_draw_note(context, &pane, "", fault.text);
    } else if (id >= LS_ROW_ITEM) {
        const ls_listed_room *room = &context->live->rooms[id - LS_ROW_ITEM];
        ls_draw_note(context, &pane,
                     room->course[0] ? LS_CONTENT(ui, room->course) : LS_SAY(ui, "Everyone votes"),
                     room->racing ? LS_SAY(ui, "A race is on. Watch it, and join the next.")
                                  : LS_SAY(ui, "Waiting for everyone"));
    } else {
        ls_draw_help(context, &pane);
    }
}

const ls_screen ls_rooms_screen = {
    "rooms",          .show = show, .rows = rows, .choose = choose,
    .answer = answer, .tick = tick, .draw = draw, .curtain = true,
};
