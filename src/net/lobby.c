#include "net/lobby.h"

#include "net/wire.h"

#include <string.h>

enum { MADE_CODE_LENGTH = 5 };

ls_agenda ls_agenda_standard(void)
{
    return (ls_agenda){.car_class = LS_UNSAID,
                       .rivals = LS_USUAL_RIVALS,
                       .mode = LS_MODE_RACE,
                       .handling = LS_MODERN,
                       .traffic = LS_USUAL_TRAFFIC};
}

ls_agenda ls_agenda_moved(const ls_agenda *agenda, ls_agenda_kind kind, const char *name)
{
    ls_agenda moved = ls_agenda_standard();
    moved.kind = kind;
    ls_copy_text(moved.name, sizeof moved.name, name);
    moved.no_contact = agenda->no_contact;
    moved.listed = agenda->listed;
    moved.car_class = agenda->car_class;
    moved.rivals = agenda->rivals;
    moved.difficulty = agenda->difficulty;
    return moved;
}

static bool people_equal(const ls_person *first, const ls_person *second)
{
    return strcmp(first->name, second->name) == 0 && strcmp(first->car, second->car) == 0 &&
           first->colour == second->colour && first->manual_gears == second->manual_gears &&
           first->auto_throttle == second->auto_throttle &&
           first->steering_assist == second->steering_assist &&
           first->drift_assist == second->drift_assist;
}

bool ls_parties_equal(const ls_party *first, const ls_party *second)
{
    bool equal = first->count == second->count && first->ready == second->ready &&
                 first->vote == second->vote;
    for (int index = 0; equal && index < first->count; index++) {
        equal = people_equal(&first->people[index], &second->people[index]);
    }
    return equal;
}

int ls_lobby_people(const ls_lobby *lobby)
{
    int people = 0;
    for (int index = 0; index < lobby->count; index++) {
        people += lobby->attendees[index].party.count;
    }
    return people;
}

void ls_code_make(ls_random *random, char code[LS_ROOM_CODE_SIZE])
{
    static const char letters[] = "BCDFGHJKLMNPQRSTVWXZ";
    memset(code, 0, LS_ROOM_CODE_SIZE);
    for (int index = 0; index < MADE_CODE_LENGTH; index++) {
        code[index] = letters[ls_random_below(random, (int)sizeof letters - 1)];
    }
}

bool ls_code_read(const char *text, char code[LS_ROOM_CODE_SIZE])
{
    static const char blanks[] = " \t\r\n";
    static const char allowed[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    const char *link = strstr(text, "#" LS_ROOM_FRAGMENT);
    text = link ? link + sizeof LS_ROOM_FRAGMENT : text + strspn(text, blanks);
    const size_t length = strspn(text, allowed);
    if (length == 0 || length >= LS_ROOM_CODE_SIZE ||
        text[length + strspn(text + length, blanks)]) {
        return false;
    }
    for (size_t index = 0; index < length; index++) {
        const bool lower = text[index] >= 'a' && text[index] <= 'z';
        code[index] = (char)(lower ? text[index] - 'a' + 'A' : text[index]);
    }
    code[length] = '\0';
    return true;
}

void ls_person_name(ls_person *person, const char *text)
{
    ls_copy_printable(person->name, sizeof person->name, text);
    ls_bytes rest = ls_bytes_of_text(person->name);
    for (int count = 0; rest.size > 0 && count < LS_LONGEST_NAME; count++) {
        ls_take_character(&rest);
    }
    person->name[strlen(person->name) - rest.size] = '\0';
}
