#include "sim/roster.h"

#include "base/pack.h"
#include "sim/released.h"

#include <string.h>

enum { ROSTER_FORMAT = 1 };

const ls_car_spec *ls_roster_find_car(const ls_roster *roster, const char *name, ls_error *error)
{
    ls_speller speller = {.typed = name};
    for (const ls_car_spec *car = roster->cars; car < roster->cars + roster->car_count; car++) {
        if (ls_word_is((ls_word){name, (int)strlen(name), 0}, car->name)) {
            return car;
        }
        ls_speller_offer(&speller, car->name);
    }
    if (error) {
        ls_fail(error, "", 0, 0, "there is no car \"%.60s\"; %s", name, ls_speller_hint(&speller));
    }
    return NULL;
}

bool ls_roster_put_car(ls_roster *roster, const ls_car_spec *car)
{
    const ls_car_spec *known = ls_roster_find_car(roster, car->name, NULL);
    const int index = known ? (int)(known - roster->cars) : roster->car_count;
    if (index == LS_MAX_ROSTER_CARS) {
        return false;
    }
    roster->cars[index] = *car;
    roster->car_count += !known;
    return true;
}

typedef struct car_reader {
    ls_car_spec car;
    bool has_tune;
} car_reader;

static bool read_car_line(void *context, const ls_line *line)
{
    car_reader *reader = context;
    reader->has_tune = reader->has_tune || ls_word_is(line->keyword, "tune");
    return !ls_is_spec_line(line) || ls_read_spec_line(&reader->car, line);
}

bool ls_roster_add_car(ls_roster *roster, const char *name, const char *file, ls_bytes text,
                       ls_error *error)
{
    car_reader reader = {0};
    return ls_spec_begin(&reader.car, name, file, error) &&
           ls_read_lines(file, text, read_car_line, &reader, error) &&
           (!reader.has_tune || ls_roster_put_car(roster, &reader.car) ||
            ls_fail(error, file, 0, 0, "there are more than %d cars; remove one",
                    LS_MAX_ROSTER_CARS));
}

bool ls_read_rival_line(const ls_roster *roster, const ls_line *line, ls_rival *rival)
{
    char name[LS_TITLE_SIZE];
    char car[LS_NAME_SIZE] = "";
    *rival = (ls_rival){.pace = 1};
    const ls_field fields[] = {
        {"name", LS_PLAIN | LS_NEEDED, .title = name},
        {"car", .name = car},
        {"skill", LS_NEEDED, .number = &rival->skill, .most = 1},
        {"temper", LS_NEEDED, .number = &rival->temper, .most = 1},
        {"pace", .number = &rival->pace, .least = LS_LEAST_PACE, .most = LS_MOST_PACE},
    };
    if (!ls_read_fields(line, fields, LS_COUNT(fields))) {
        return false;
    }
    if (name[0] == '\0' || strlen(name) >= sizeof rival->name) {
        return ls_line_fail(line, line->values[0], "a rival's name is from 1 to %d bytes",
                            LS_RIVAL_NAME_SIZE - 1);
    }
    ls_copy_text(rival->name, sizeof rival->name, name);
    rival->skill = ls_to_thousandths(rival->skill);
    rival->temper = ls_to_thousandths(rival->temper);
    rival->pace = ls_to_thousandths(rival->pace);
    if (car[0] == '\0') {
        return true;
    }
    ls_error cause;
    const ls_car_spec *found = ls_roster_find_car(roster, car, &cause);
    if (!found) {
        return ls_line_fail(line, *ls_line_find(line, "car"), "%s", cause.message);
    }
    rival->car = *found;
    return true;
}

void ls_write_rival_line(const ls_rival *rival, ls_buffer *text)
{
    ls_buffer_print(text, "rival ");
    ls_write_quoted(text, rival->name);
    ls_buffer_print(text, " car=%s", rival->car.name);
    ls_write_thousandths(text, "skill", rival->skill);
    ls_write_thousandths(text, "temper", rival->temper);
    ls_write_thousandths(text, "pace", rival->pace);
    ls_buffer_print(text, "\n");
}

static bool read_format(void *context, const ls_line *line)
{
    (void)context;
    return ls_read_format(line, ROSTER_FORMAT);
}

static bool read_rival(void *context, const ls_line *line)
{
    ls_roster *roster = context;
    if (roster->rival_count == LS_MAX_RIVALS) {
        return ls_line_fail(line, line->keyword, "a race holds %d rivals; remove one",
                            LS_MAX_RIVALS);
    }
    return ls_read_rival_line(roster, line, &roster->rivals[roster->rival_count++]);
}

static bool read_roster_line(void *context, const ls_line *line)
{
    static const ls_keyword keywords[] = {{"format", read_format}, {"rival", read_rival}};
    return ls_read_keyword(context, line, keywords, LS_COUNT(keywords));
}

static bool has_ending(const char *name, const char *ending)
{
    const char *dot = strrchr(name, '.');
    return dot && strcmp(dot, ending) == 0;
}

static bool load_car(ls_roster *roster, const ls_record *record, ls_error *error)
{
    if (strncmp(record->name, "cars/", strlen("cars/")) != 0 || !has_ending(record->name, ".car")) {
        return true;
    }
    char name[LS_RECORD_NAME_SIZE];
    ls_copy_text(name, sizeof name, ls_file_name(record->name));
    name[strcspn(name, ".")] = '\0';
    return ls_roster_add_car(roster, name, record->name, record->bytes, error);
}

bool ls_roster_load(ls_roster *roster, ls_bytes content, ls_error *error)
{
    /* The released cars hold their places in the list until their own files replace them. */
    ls_released_roster(roster);
    ls_record record;
    bool good = true;
    for (ls_bytes rest = content; good && ls_pack_next(&rest, &record);) {
        good = load_car(roster, &record, error);
    }
    for (ls_bytes rest = content; good && ls_pack_next(&rest, &record);) {
        good = !has_ending(record.name, ".roster") ||
               ls_read_lines(record.name, record.bytes, read_roster_line, roster, error);
    }
    return good;
}

/* Its own car if that is of the class, or else the class's cars in turn. */
static const ls_car_spec *car_for(const ls_roster *roster, int rival, const ls_car_spec *players)
{
    const ls_car_spec *own = &roster->rivals[rival].car;
    if (own->name[0] != '\0' && own->car_class == players->car_class) {
        return own;
    }
    const ls_car_spec *fitting[LS_MAX_ROSTER_CARS];
    int count = 0;
    for (const ls_car_spec *car = roster->cars; car < roster->cars + roster->car_count; car++) {
        if (car->car_class == players->car_class) {
            fitting[count++] = car;
        }
    }
    return count > 0 ? fitting[rival % count] : players;
}

void ls_roster_enter_rivals(const ls_roster *roster, ls_setup *setup)
{
    memset(setup->rivals, 0, sizeof setup->rivals);
    for (int rival = 0; rival < roster->rival_count; rival++) {
        setup->rivals[rival] = roster->rivals[rival];
        setup->rivals[rival].car = *car_for(roster, rival, &setup->players[0].car);
    }
}
