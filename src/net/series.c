#include "net/series.h"

#include "base/maths.h"
#include "base/pack.h"
#include "net/wire.h"

#include <string.h>

static void keep_races(ls_cup *cup)
{
    int races = 0;
    for (int event = 0; event < cup->event_count; event++) {
        if (cup->events[event].discipline == LS_CUP_RACE) {
            cup->events[races++] = cup->events[event];
        }
    }
    cup->event_count = races;
}

bool ls_stock_load(ls_stock *stock, ls_bytes content, ls_error *error)
{
    stock->content = content;
    stock->cup_count = 0;
    if (!ls_roster_load(&stock->roster, content, error)) {
        return false;
    }
    ls_record record;
    for (ls_bytes rest = content;
         stock->cup_count < LS_MAX_STOCK_CUPS && ls_pack_next(&rest, &record);) {
        ls_cup *cup = &stock->cups[stock->cup_count];
        if (ls_is_cup_name(record.name)) {
            if (!ls_cup_read(cup, record.name, record.bytes, &stock->roster, error)) {
                return false;
            }
            keep_races(cup);
            stock->cup_count += cup->event_count > 0;
        }
    }
    return stock->cup_count > 0 || ls_fail(error, "", 0, 0, "the game's data has no cups");
}

void ls_series_free(ls_series *series)
{
    ls_course_destroy(series->course);
    series->course = NULL;
}

/* Takes over the course, which may be NULL after a failure. */
static bool take_course(ls_series *series, ls_course *course, bool mirrored, ls_error *error)
{
    series->course = course && mirrored ? ls_course_mirrored(course, error) : course;
    if (mirrored) {
        ls_course_destroy(course);
    }
    if (series->course) {
        ls_copy_printable(series->next.title, sizeof series->next.title, series->course->title);
    }
    return series->course != NULL;
}

static bool load_track(ls_series *series, const char *name, bool mirrored, ls_error *error)
{
    ls_copy_text(series->next.track, sizeof series->next.track, name);
    ls_course *course = ls_course_load_built_in(series->stock->content, name, error);
    return take_course(series, course, mirrored, error);
}

static const ls_cup_event *cup_event(const ls_series *series)
{
    return series->cup ? &series->cup->events[series->next.round - 1] : NULL;
}

static bool on_ballot(const ls_billboard *next, int count, const char *track)
{
    bool found = strcmp(next->track, track) == 0; /* it has just been raced */
    for (int index = 0; index < count; index++) {
        found = found || strcmp(next->ballot[index], track) == 0;
    }
    return found;
}

static void draw_ballot(ls_series *series)
{
    enum { MOST_DRAWS = 100 };
    const ls_stock *stock = series->stock;
    ls_billboard *next = &series->next;
    for (int count = 0, draws = 0; count < LS_BALLOT_SIZE; draws++) {
        const ls_cup *cup = &stock->cups[ls_random_below(&series->random, stock->cup_count)];
        const char *track = cup->events[ls_random_below(&series->random, cup->event_count)].course;
        if (!on_ballot(next, count, track) || draws > MOST_DRAWS) {
            ls_copy_text(next->ballot[count++], sizeof next->ballot[0], track);
        }
    }
    next->title[0] = next->track[0] = '\0';
}

static bool begin_cup(ls_series *series, ls_error *error)
{
    const ls_stock *stock = series->stock;
    for (const ls_cup *cup = stock->cups; cup < stock->cups + stock->cup_count; cup++) {
        if (strcmp(cup->name, series->agenda.name) == 0) {
            series->cup = cup;
            series->next.car_class = (int)cup->car_class;
            series->next.rounds = cup->event_count;
            return load_track(series, cup->events[0].course, cup->events[0].mirrored, error);
        }
    }
    return ls_fail(error, "", 0, 0, "the club has no cup of that name");
}

bool ls_series_begin(ls_series *series, ls_bytes sources, ls_error *error)
{
    const ls_agenda *agenda = &series->agenda;
    series->next.round = 1;
    switch (agenda->kind) {
    case LS_AGENDA_TRACK:
        return load_track(series, agenda->name, agenda->mirrored, error);
    case LS_AGENDA_CUP:
        return begin_cup(series, error);
    case LS_AGENDA_OWN:
        return take_course(series, ls_course_load_within(sources, LS_MAX_LIVE_SEGMENTS, error),
                           agenda->mirrored, error);
    default:
        draw_ballot(series);
        return true;
    }
}

/* All but the people, the rivals and the seed. */
static ls_setup setup_of(const ls_series *series)
{
    const ls_agenda *agenda = &series->agenda;
    const ls_cup_event *event = cup_event(series);
    ls_setup setup =
        ls_setup_for_course(series->course, agenda->mode, agenda->handling, LS_MODE_RACE);
    setup.difficulty = (ls_difficulty)agenda->difficulty;
    setup.traffic = agenda->traffic;
    setup.no_contact = agenda->no_contact;
    setup.start_stage = agenda->start_stage;
    setup.start_segment = agenda->start_segment;
    memcpy(setup.route, agenda->route, sizeof setup.route);
    const int laps = event && agenda->laps == 0 ? event->laps : agenda->laps;
    setup.laps = laps > 0 ? laps : setup.laps;
    if (setup.laps == 0 && ls_rules_row(ls_setup_rules(&setup))->laps == 0) {
        setup.laps = 1; /* a live race must end */
    }
    return setup;
}

static bool can_be_raced(const ls_series *series, ls_error *error)
{
    if (!series->course) {
        const ls_agenda *agenda = &series->agenda;
        return (agenda->handling != LS_VINTAGE && agenda->mode != LS_MODE_CLASSIC &&
                agenda->start_stage == 0 && agenda->start_segment == 0) ||
               ls_fail(error, "", 0, 0, "those options need a course to be named");
    }
    const ls_setup setup = setup_of(series);
    if (series->course->modern_only.line > 0 &&
        ls_rules_row(ls_setup_rules(&setup))->kind != LS_MODERN) {
        *error = series->course->modern_only;
        return false;
    }
    return ls_setup_check(&setup, series->course, error);
}

bool ls_series_amend(ls_series *series, const ls_agenda *agenda, ls_error *error)
{
    ls_series amended = *series;
    amended.agenda = *agenda;
    amended.next.car_class = series->cup ? series->next.car_class : agenda->car_class;
    const bool good = can_be_raced(&amended, error);
    if (good) {
        *series = amended;
    }
    return good;
}

/* Chance settles a tie. */
static int winner_of_vote(ls_series *series, const ls_lobby *lobby)
{
    double votes[LS_BALLOT_SIZE];
    for (int index = 0; index < LS_BALLOT_SIZE; index++) {
        votes[index] = ls_random_between(&series->random, 0, 1);
    }
    for (const ls_attendee *one = lobby->attendees; one < lobby->attendees + lobby->count; one++) {
        if (one->party.vote != LS_UNSAID) {
            votes[one->party.vote] += one->party.count;
        }
    }
    int winner = 0;
    for (int index = 1; index < LS_BALLOT_SIZE; index++) {
        winner = votes[index] > votes[winner] ? index : winner;
    }
    return winner;
}

const ls_car_spec *ls_car_allowed(const ls_roster *roster, const char *name, int car_class)
{
    const ls_car_spec *asked = ls_roster_find_car(roster, name, NULL);
    if (asked && (car_class == LS_UNSAID || (int)asked->car_class == car_class)) {
        return asked;
    }
    for (const ls_car_spec *car = roster->cars; car < roster->cars + roster->car_count; car++) {
        if ((int)car->car_class == car_class) {
            return car;
        }
    }
    return roster->cars;
}

static void enter_person(const ls_series *series, const ls_person *person, ls_setup *setup)
{
    const int seat = setup->player_count++;
    memcpy(setup->names[seat], person->name, sizeof setup->names[seat]);
    setup->players[seat] = (ls_entrant){
        .car = *ls_car_allowed(&series->stock->roster, person->car, series->next.car_class),
        .colour = person->colour,
        .manual_gears = person->manual_gears,
        .auto_throttle = person->auto_throttle,
        .steering_assist = person->steering_assist,
        .drift_assist = person->drift_assist,
    };
}

static void enter_rivals(const ls_series *series, ls_setup *setup)
{
    const ls_roster *roster = &series->stock->roster;
    const int usual = ls_rules_row(ls_setup_rules(setup))->rivals;
    const int asked = series->agenda.rivals;
    const int wanted = asked == LS_USUAL_RIVALS ? usual + 1 - setup->player_count : asked;
    const int room = ls_least(roster->rival_count, LS_MAX_RACERS - setup->player_count);
    ls_roster_enter_rivals(roster, setup);
    setup->rival_count = usual > 0 ? ls_least(ls_most(wanted, 0), room) : 0;
}

bool ls_series_set_up(ls_series *series, const ls_lobby *lobby, ls_setup *setup, ls_error *error)
{
    if (!series->course && !load_track(series, series->next.ballot[winner_of_vote(series, lobby)],
                                       series->agenda.mirrored, error)) {
        return false;
    }
    *setup = setup_of(series);
    setup->seed = series->agenda.keeps_seed ? series->agenda.seed : ls_random_next(&series->random);
    setup->player_count = 0;
    for (const ls_attendee *one = lobby->attendees; one < lobby->attendees + lobby->count; one++) {
        for (int person = 0; one->seat != LS_UNSAID && person < one->party.count; person++) {
            enter_person(series, &one->party.people[person], setup);
        }
    }
    enter_rivals(series, setup);
    return true;
}

void ls_series_move_on(ls_series *series)
{
    ls_billboard *next = &series->next;
    next->round = series->cup ? next->round % next->rounds + 1 : next->round + 1;
    ls_error error;
    if (series->agenda.kind == LS_AGENDA_VOTE || series->cup) {
        ls_series_free(series);
        const ls_cup_event *event = cup_event(series);
        if (!event || !load_track(series, event->course, event->mirrored, &error)) {
            draw_ballot(series);
        }
    }
}
