/* `longshore join`: a room's live races. */
#include "cli/commands.h"
#include "cli/join_headless.h"
#include "game/opening.h"
#include "host/car_file.h"
#include "host/course_file.h"
#include "network/network.h"
#include "screens/live/live.h"
#include "sdl/desktop.h"

#include <string.h>

/* The room's to choose, unless these options speak of a road or need an older one. */
static const char *course_named(const cli_options *options)
{
    const bool needs_one = options->stage != NULL || options->at != CLI_UNSET ||
                           options->route != NULL || options->handling == LS_VINTAGE ||
                           options->mode == LS_MODE_CLASSIC;
    return options->course == NULL && needs_one ? "tour" : options->course;
}

static int propose_course(const cli_options *options, const char *name, const ls_course *course,
                          ls_proposal *proposal)
{
    ls_agenda *agenda = &proposal->agenda;
    cli_options run = *options;
    run.subject = name;
    run.mode = agenda->mode;
    ls_setup setup;
    ls_error error;
    const int status = cli_make_setup(&run, course, &setup);
    if (status != CLI_DONE) {
        return status;
    }
    agenda->handling = (int)setup.handling;
    agenda->start_stage = setup.start_stage;
    agenda->start_segment = setup.start_segment;
    memcpy(agenda->route, setup.route, sizeof agenda->route);
    if (course_is_built_in(name)) {
        agenda->kind = LS_AGENDA_TRACK;
        ls_copy_printable(agenda->name, sizeof agenda->name, name);
        ls_lower_case(agenda->name);
        return CLI_DONE;
    }
    agenda->kind = LS_AGENDA_OWN;
    proposal->course = ls_buffer_bytes(&course->sources);
    return ls_course_can_be_sent(course, &error) ? CLI_DONE : cli_report(&error, CLI_BAD_INPUT);
}

static ls_agenda agenda_of(const cli_options *options)
{
    ls_agenda agenda = ls_agenda_standard();
    agenda.mirrored = options->mirror;
    agenda.keeps_seed = options->has_seed;
    agenda.seed = options->seed;
    agenda.start_with = cli_given_or(options->start_with, 0);
    agenda.mode = cli_given_or(options->mode, agenda.mode);
    agenda.difficulty = cli_given_or(options->difficulty, agenda.difficulty);
    agenda.rivals = cli_given_or(options->rivals, agenda.rivals);
    agenda.traffic = cli_given_or(options->traffic, agenda.traffic);
    return agenda;
}

static int join_in_window(const ls_visit_desc *visit)
{
    ls_error error;
    desktop *app = desktop_create(&error);
    if (app == NULL) {
        return cli_report(&error, CLI_BAD_INPUT);
    }
    const bool opened = desktop_open_window(app, &error);
    if (opened) {
        ls_game_join_room(desktop_game(app), visit);
        desktop_run(app, CLI_UNSET);
    }
    desktop_destroy(app);
    return opened ? CLI_DONE : cli_report(&error, CLI_BAD_INPUT);
}

static bool check_usage(const cli_options *options, ls_club_link *link, char *code, ls_setup *setup,
                        ls_error *error)
{
    if (options->subject_count != 2) {
        return ls_fail(error, NULL, 0, 0,
                       "join takes a server and a room, as in: join http://localhost:8470 friday");
    }
    if (!ls_club_link_read(link, options->subjects[0])) {
        return ls_fail(error, NULL, 0, 0,
                       "\"%.200s\" is not a server; write it as http://HOST:PORT",
                       options->subjects[0]);
    }
    if (!ls_code_read(options->subjects[1], code)) {
        return ls_fail(error, NULL, 0, 0,
                       "\"%.200s\" is not a room; use up to %d letters, digits, \"-\" and \"_\"",
                       options->subjects[1], LS_ROOM_CODE_SIZE - 1);
    }
    if (options->players > (options->headless ? 1 : LS_MAX_PARTY)) {
        return ls_fail(error, NULL, 0, 0, "--players can be 2 in a window, and otherwise only 1");
    }
    if (options->record != NULL && !options->headless) {
        return ls_fail(error, NULL, 0, 0,
                       "--record needs --headless; a window keeps its replays by itself");
    }
    if (cli_car_file(options) != NULL) {
        return ls_fail(error, NULL, 0, 0,
                       "a room races only built-in cars; see \"longshore list cars\"");
    }
    return car_enter(options->car, setup, error);
}

static bool has_network(ls_error *error)
{
    ls_network network = network_start();
    const bool has_one = network.connect != NULL;
    network_stop(&network);
    return has_one || ls_fail(error, NULL, 0, 0,
                              "this build has no network; open the room's link in a browser");
}

int cli_join(const cli_options *options)
{
    ls_club_link link;
    char code[LS_ROOM_CODE_SIZE];
    ls_setup setup = ls_setup_for(LS_MODE_RACE);
    ls_error error;
    if (!check_usage(options, &link, code, &setup, &error)) {
        return cli_report(&error, CLI_BAD_USAGE);
    }
    if (!has_network(&error)) {
        return cli_report(&error, CLI_BAD_INPUT);
    }
    ls_proposal proposal = {agenda_of(options)};
    const char *name = course_named(options);
    ls_course *course = NULL;
    int status = CLI_DONE;
    if (name != NULL) {
        course = cli_load_course(name);
        status = course != NULL ? propose_course(options, name, course, &proposal) : CLI_BAD_INPUT;
    }
    const char *car = options->car != NULL ? setup.players[0].car.name : NULL;
    const ls_visit_desc visit = {link.address,
                                 code,
                                 &proposal,
                                 car,
                                 options->players,
                                 options->demo,
                                 cli_driver_level(options)};
    if (status == CLI_DONE) {
        status = options->headless ? cli_join_headless(options, &visit) : join_in_window(&visit);
    }
    ls_course_destroy(course);
    return status;
}
