#include "career/cup.h"

#include <string.h>

enum { FORMAT = 1, USUAL_LEVEL = 50, MOST_STARS = 9999, MOST_SEED = 999999 };

const char *const ls_discipline_names[] = {"race",  "duel",    "time-attack", "elimination",
                                           "drift", "traffic", "passenger",   NULL};

typedef struct cup_reader {
    ls_cup *cup;
    const ls_roster *roster;
} cup_reader;

static bool cut_ending(char *name, const char *ending)
{
    const bool has_it = ls_has_ending(name, ending);
    if (has_it) {
        name[strlen(name) - strlen(ending)] = '\0';
    }
    return has_it;
}

void ls_short_name(char *name, size_t size, const char *path)
{
    ls_copy_text(name, size, ls_file_name(path));
    ls_lower_case(name);
    /* All of them, so that a short name that is written down reads back as itself. */
    while (cut_ending(name, ".txt") || cut_ending(name, ".course") || cut_ending(name, ".cup")) {
    }
}

bool ls_is_cup_name(const char *path)
{
    return ls_has_ending(path, ".cup") || ls_has_ending(path, ".cup.txt");
}

static ls_cup *cup_of(void *context)
{
    return ((cup_reader *)context)->cup;
}

static bool read_format(void *context, const ls_line *line)
{
    (void)context;
    return ls_read_format(line, FORMAT);
}

static bool read_title(void *context, const ls_line *line)
{
    return ls_read_only_value(line, (ls_field){"title", .title = cup_of(context)->title});
}

static bool read_about(void *context, const ls_line *line)
{
    return ls_read_only_value(line, (ls_field){"text", .title = cup_of(context)->about});
}

static bool read_class(void *context, const ls_line *line)
{
    int chosen = LS_CLASS_SPORT;
    const bool read =
        ls_read_only_value(line, (ls_field){"class", .choice = &chosen, .choices = ls_class_names});
    cup_of(context)->car_class = (ls_class)chosen;
    return read;
}

static bool read_level(void *context, const ls_line *line)
{
    return ls_read_only_value(
        line, (ls_field){"level", .whole = &cup_of(context)->level, .most = LS_HIGHEST_LEVEL});
}

static bool read_opens(void *context, const ls_line *line)
{
    return ls_read_only_value(
        line, (ls_field){"stars", .whole = &cup_of(context)->opens_at, .most = MOST_STARS});
}

static bool read_prize(void *context, const ls_line *line)
{
    const cup_reader *reader = context;
    ls_prize prize = {0};
    const ls_field fields[] = {
        {"stars", LS_PLAIN | LS_NEEDED, .whole = &prize.stars, .least = 1, .most = MOST_STARS},
        {"car", .name = prize.car},
        {"livery", .whole = &prize.colour, .least = LS_CAR_COLOURS, .most = LS_RACER_COLOURS - 1},
    };
    if (!ls_read_fields(line, fields, LS_COUNT(fields))) {
        return false;
    }
    if ((prize.car[0] != '\0') == (prize.colour != 0)) {
        return ls_line_fail(line, line->keyword, "a prize is one thing; give car= or livery=");
    }
    ls_error cause;
    if (prize.car[0] && !ls_roster_find_car(reader->roster, prize.car, &cause)) {
        return ls_line_fail(line, *ls_line_find(line, "car"), "%s", cause.message);
    }
    if (reader->cup->prize_count == LS_MAX_PRIZES) {
        return ls_line_fail(line, line->keyword, "a cup holds %d prizes; remove one",
                            LS_MAX_PRIZES);
    }
    reader->cup->prizes[reader->cup->prize_count++] = prize;
    return true;
}

static bool find_rival(const ls_roster *roster, const ls_line *line, const char *name, int *rival)
{
    ls_speller speller = {.typed = name};
    for (*rival = 0; *rival < roster->rival_count; ++*rival) {
        char known[LS_RIVAL_NAME_SIZE];
        ls_copy_text(known, sizeof known, roster->rivals[*rival].name);
        ls_lower_case(known);
        if (strcmp(known, name) == 0) {
            return true;
        }
        ls_speller_offer(&speller, known);
    }
    return ls_line_fail(line, *ls_line_find(line, "rival"), "there is no rival \"%s\"; %s", name,
                        ls_speller_hint(&speller));
}

/* A result is stored under its discipline and its course, so no two events may share those. */
static bool add_event(ls_cup *cup, const ls_line *line, const ls_cup_event *event)
{
    for (const ls_cup_event *other = cup->events; other < cup->events + cup->event_count; other++) {
        if (other->discipline == event->discipline && other->mirrored == event->mirrored &&
            strcmp(other->course, event->course) == 0) {
            return ls_line_fail(line, line->keyword,
                                "line %d has this event already; change the course, or add "
                                "mirror=yes to one of them",
                                other->line);
        }
    }
    if (cup->event_count == LS_MAX_CUP_EVENTS) {
        return ls_line_fail(line, line->keyword, "a cup holds %d events; start another cup",
                            LS_MAX_CUP_EVENTS);
    }
    cup->events[cup->event_count++] = *event;
    return true;
}

static bool read_event(void *context, const ls_line *line)
{
    const cup_reader *reader = context;
    ls_cup_event event = {.traffic = LS_USUAL_TRAFFIC, .seed = 1, .line = line->number};
    while (!ls_word_is(line->keyword, ls_discipline_names[event.discipline])) {
        event.discipline++;
    }
    char course[LS_TITLE_SIZE];
    char rival[LS_NAME_SIZE];
    const ls_field fields[] = {
        {"course", LS_PLAIN | LS_NEEDED, .title = course},
        {"laps", .whole = &event.laps, .least = 1, .most = LS_MOST_CUP_LAPS},
        {"mirror", .flag = &event.mirrored},
        {"traffic", .whole = &event.traffic, .most = LS_MAX_TRAFFIC},
        {"seed", .whole = &event.seed, .most = MOST_SEED},
        {"rival", LS_NEEDED, .name = rival}, /* last, since only a duel has it */
    };
    const bool duel = event.discipline == LS_CUP_DUEL;
    if (!ls_read_fields(line, fields, LS_COUNT(fields) - !duel) ||
        (duel && !find_rival(reader->roster, line, rival, &event.rival))) {
        return false;
    }
    ls_short_name(event.course, sizeof event.course, course);
    return add_event(reader->cup, line, &event);
}

static bool read_line(void *context, const ls_line *line)
{
    static const ls_keyword keywords[] = {
        {"format", read_format},     {"cup", read_title},         {"about", read_about},
        {"class", read_class},       {"level", read_level},       {"opens", read_opens},
        {"prize", read_prize},       {"race", read_event},        {"duel", read_event},
        {"time-attack", read_event}, {"elimination", read_event}, {"drift", read_event},
        {"traffic", read_event},     {"passenger", read_event},
    };
    return ls_read_keyword(context, line, keywords, LS_COUNT(keywords));
}

bool ls_cup_read(ls_cup *cup, const char *file, ls_bytes text, const ls_roster *roster,
                 ls_error *error)
{
    *cup = (ls_cup){.car_class = LS_CLASS_SPORT, .level = USUAL_LEVEL};
    ls_short_name(cup->name, sizeof cup->name, file);
    ls_copy_text(cup->title, sizeof cup->title, cup->name);
    return ls_read_lines(file, text, read_line, &(cup_reader){cup, roster}, error) &&
           (cup->event_count > 0 ||
            ls_fail(error, file, 0, 0, "the cup has no event; add a line such as \"race tour\""));
}

bool ls_cup_event_valid(const ls_cup_event *event)
{
    return (unsigned)event->discipline < LS_DISCIPLINE_COUNT &&
           memchr(event->course, '\0', sizeof event->course) &&
           *(const uint8_t *)&event->mirrored <= 1 && event->laps >= 0 &&
           event->laps <= LS_MOST_CUP_LAPS && event->traffic >= LS_USUAL_TRAFFIC &&
           event->traffic <= LS_MAX_TRAFFIC && event->rival >= 0 && event->rival < LS_MAX_RIVALS;
}
