/* A room between races; the phrases that can be said in it; and the question before leaving. */
#include "screens/live/parts.h"
#include "screens/sharing.h"
#include "screens/typing.h"

typedef struct lobby_screen {
    int row, id; /* under the cursor, a tick ago */
} lobby_screen;

static bool is_pair(const ls_screen_context *context)
{
    return context->live->client->hello.party.count > 1;
}

/* The screen that seats two may have been left with only one. */
static void show(void *state, const ls_screen_context *context)
{
    (void)state;
    ls_outing_stand_down(context->outing);
    context->outing->state.choices.players = 1;
    if (ls_controls_joined(context->controls) < LS_MAX_PARTY) {
        ls_controls_seat(context->controls, 1);
    }
}

static void add_race_rows(const ls_screen_context *context, ls_menu *menu)
{
    const ls_client *client = context->live->client;
    const ls_lobby *lobby = &client->lobby;
    const ls_party *party = &client->hello.party;
    ls_menu_add(menu, LS_ROW_READY, LS_SAY(context, "Ready"),
                party->ready ? LS_SAY(context, "Yes") : LS_SAY(context, "No"));
    ls_menu_add(menu, LS_ROW_ROOM_LINK, LS_SAY(context, "Copy the link"), "");
    if (lobby->racing) {
        ls_menu_add(menu, LS_ROW_WATCH, LS_SAY(context, "Watch"), "");
        return;
    }
    if (!lobby->next.title[0]) {
        ls_menu_add_choice(menu, LS_ROW_VOTE, LS_SAY(context, "Vote"),
                           party->vote == LS_UNSAID
                               ? LS_SAY(context, "Any")
                               : ls_track_title(context, lobby->next.ballot[party->vote]));
    }
    if (lobby->host == lobby->you) {
        ls_menu_add(menu, LS_ROW_AGENDA, LS_SAY(context, "Choose the race"), "");
    }
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    const ls_lobby *lobby = &context->live->client->lobby;
    if (lobby->count == 0) {
        return; /* or a second press of accept would fall on whatever was here */
    }
    const ls_person *person = &lobby->attendees[lobby->you].party.people[0];
    const ls_car_spec *car = ls_roster_find_car(&context->profile->roster, person->car, NULL);
    add_race_rows(context, menu);
    ls_menu_add(menu, LS_ROW_CAR, LS_SAY(context, "Car"),
                car ? LS_CONTENT(context, car->title) : person->car);
    ls_menu_add(menu, LS_ROW_NAME, LS_SAY(context, "Name"), person->name);
    ls_menu_add(menu, LS_ROW_PHRASES, LS_SAY(context, "Say"), "");
    if (is_pair(context) || !ls_has_only_fingers(context)) {
        ls_menu_add_choice(menu, LS_ROW_PLAYERS, LS_SAY(context, "Players"),
                           is_pair(context) ? "2" : "1");
    }
}

static ls_move seat_pair(const ls_screen_context *context)
{
    context->outing->state.choices.players = LS_MAX_PARTY;
    return ls_push(&ls_join_screen, LS_JOIN_FOR_ROOM);
}

static ls_move change_players(const ls_screen_context *context)
{
    if (is_pair(context)) {
        ls_controls_seat(context->controls, 1);
    } else if (ls_lobby_people(&context->live->client->lobby) == LS_MAX_PLAYERS) {
        ls_notices_inform(context->profile->notices,
                          LS_MARKED(context, ls_parting_message(LS_PARTING_FULL)));
    } else {
        return seat_pair(context);
    }
    return ls_stay();
}

static ls_move back(void *state, const ls_screen_context *context)
{
    (void)state;
    return context->live->client->lobby.count > 1 ? ls_push(&ls_parting_screen, 0) : ls_pop();
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    ls_live *live = context->live;
    const ls_client *client = live->client;
    switch (id) {
    case LS_ROW_READY:
        ls_live_set_ready(live, !client->hello.party.ready);
        return ls_stay();
    case LS_ROW_WATCH:
        return client->forecast ? ls_push(&ls_live_watch_screen, 0) : ls_stay();
    case LS_ROW_VOTE:
        ls_live_vote(live,
                     ls_cycled(client->hello.party.vote - LS_UNSAID, step, LS_BALLOT_SIZE + 1) +
                         LS_UNSAID);
        return ls_stay();
    case LS_ROW_AGENDA:
        return ls_push(&ls_agenda_screen, 0);
    case LS_ROW_ROOM_LINK:
        if (ls_can_copy(context)) {
            ls_copy_link(
                context,
                ls_say(NULL, "%s/#" LS_ROOM_FRAGMENT "%s", live->address, client->lobby.code).text);
        }
        return ls_stay();
    case LS_ROW_CAR:
        live->car[0] = '\0';
        return is_pair(context) ? seat_pair(context) : ls_push(&ls_cars_screen, 0);
    case LS_ROW_PHRASES:
        return ls_push(&ls_phrases_screen, 0);
    case LS_ROW_NAME:
        return ls_ask_for_name(context, id);
    default:
        return change_players(context);
    }
}

static ls_move press(void *state, const ls_screen_context *context, const ls_press *pressed)
{
    (void)state;
    if (pressed->menu != LS_MENU_PICK) {
        return ls_ignore();
    }
    const bool again = context->live->client->hello.party.vote == pressed->value;
    ls_live_vote(context->live, again ? LS_UNSAID : pressed->value);
    return ls_sounding(ls_stay(), LS_MENU_ACCEPT);
}

/* Rows come and go at others' doing, and the cursor stays with its own. */
static ls_move tick(void *state, const ls_screen_context *context)
{
    lobby_screen *screen = state;
    ls_menu menu;
    ls_menu_begin(&menu, 0);
    rows(state, context, &menu);
    const int row = context->cursor->row;
    if (row > 0 && row == screen->row && (row >= menu.count || menu.rows[row].id != screen->id)) {
        int found = menu.count - 1;
        while (found > 0 && menu.rows[found].id != screen->id) {
            found--;
        }
        *context->cursor = ls_cursor_at(ls_most(found, 0));
    }
    screen->row = context->cursor->row;
    screen->id = screen->row < menu.count ? menu.rows[screen->row].id : LS_NO_ROW;
    return ls_stay();
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    ls_draw_room_page(context, ui, LS_SAY(ui, "Lobby"));
}

const ls_screen ls_lobby_screen = {
    "lobby",        sizeof(lobby_screen), ls_never_saved,   .tick = tick,
    .show = show,   .rows = rows,         .choose = choose, .back = back,
    .press = press, .draw = draw,         .curtain = true,
};

static void phrase_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    for (int phrase = 0; phrase < LS_PHRASES; phrase++) {
        ls_menu_add(menu, LS_ROW_ITEM + phrase, LS_MARKED(context, ls_phrase_message(phrase)), "");
    }
}

static ls_move say(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    ls_client_say(context->live->client, id - LS_ROW_ITEM);
    return ls_pop();
}

static void phrases_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    ls_draw_room_page(context, ui, LS_SAY(ui, "Say"));
}

const ls_screen ls_phrases_screen = {
    "phrases",     .fits = ls_never_saved, .rows = phrase_rows,
    .choose = say, .draw = phrases_draw,   .curtain = true,
};

static void parting_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    ls_menu_add(menu, LS_ROW_KEEP, LS_SAY(context, "No, stay"), "");
    ls_menu_add(menu, LS_ROW_LEAVE, LS_SAY(context, "Leave"), "");
}

static ls_move part(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    context->live->leaving = id == LS_ROW_LEAVE;
    return context->live->leaving ? ls_stay() : ls_pop();
}

static void parting_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    ls_draw_room_page(context, ui, LS_SAY(ui, "Leave the room?"));
}

const ls_screen ls_parting_screen = {
    "parting",      .fits = ls_never_saved, .rows = parting_rows,
    .choose = part, .draw = parting_draw,   .curtain = true,
};
