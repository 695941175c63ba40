/* The host's page: what the room races, and how. */
#include "modes/modes.h"
#include "screens/live/parts.h"

#include <string.h>

static void add_switch(const ls_screen_context *context, ls_menu *menu, int id, const char *label,
                       bool on)
{
    ls_menu_add_choice(menu, id, label, on ? LS_SAY(context, "On") : LS_SAY(context, "Off"));
}

static const char *cup_title(const ls_screen_context *context, const char *name)
{
    const ls_career *career = &context->profile->logbook.career;
    for (int cup = 0; cup < career->built_in; cup++) {
        if (strcmp(career->cups[cup].name, name) == 0) {
            return LS_CONTENT(context, career->cups[cup].title);
        }
    }
    return name;
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    const ls_lobby *lobby = &context->live->client->lobby;
    const ls_agenda *agenda = &lobby->agenda;
    const bool cup = agenda->kind == LS_AGENDA_CUP;
    const bool vote = agenda->kind == LS_AGENDA_VOTE;
    ls_menu_add(menu, LS_ROW_COURSE, LS_SAY(context, "Track"),
                cup || vote ? "" : LS_CONTENT(context, lobby->next.title));
    ls_menu_add(menu, LS_ROW_CUP, LS_SAY(context, "Cup"),
                cup ? LS_CONTENT(context, cup_title(context, agenda->name)) : "");
    ls_menu_add(menu, LS_ROW_VOTE, LS_SAY(context, "Everyone votes"),
                vote ? LS_SAY(context, "Yes") : "");
    if (!cup) {
        const char *title = agenda->car_class == LS_UNSAID
                                ? LS_MARK("Any car")
                                : ls_class_title((ls_class)agenda->car_class);
        ls_menu_add_choice(menu, LS_ROW_CAR, LS_SAY(context, "Cars"), LS_MARKED(context, title));
    }
    add_switch(context, menu, LS_ROW_RIVALS, LS_SAY(context, "Rivals"), agenda->rivals != 0);
    add_switch(context, menu, LS_ROW_CONTACT, LS_SAY(context, "Contact"), !agenda->no_contact);
    ls_menu_add_choice(menu, LS_ROW_LISTED, LS_SAY(context, "Who can join"),
                       agenda->listed ? LS_SAY(context, "Anyone") : LS_SAY(context, "By link"));
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    ls_agenda agenda = context->live->client->lobby.agenda;
    switch (id) {
    case LS_ROW_COURSE:
        return ls_push(&ls_picker_screen, LS_PICK_TRACK);
    case LS_ROW_CUP:
        return ls_push(&ls_picker_screen, LS_PICK_CUP);
    case LS_ROW_VOTE:
        agenda = ls_agenda_moved(&agenda, LS_AGENDA_VOTE, "");
        break;
    case LS_ROW_CAR:
        agenda.car_class =
            ls_cycled(agenda.car_class - LS_UNSAID, step, LS_CLASS_COUNT + 1) + LS_UNSAID;
        break;
    case LS_ROW_RIVALS:
        agenda.rivals = agenda.rivals == 0 ? LS_USUAL_RIVALS : 0;
        break;
    case LS_ROW_CONTACT:
        agenda.no_contact = !agenda.no_contact;
        break;
    default:
        agenda.listed = !agenda.listed;
    }
    ls_live_propose(context->live, &agenda, (ls_bytes){0});
    return ls_stay();
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    ls_draw_room_page(context, ui, LS_SAY(ui, "Choose the race"));
}

const ls_screen ls_agenda_screen = {
    "agenda", .fits = ls_never_saved, .rows = rows, .choose = choose, .draw = draw, .curtain = true,
};
