/* `longshore join`: a room's live races, in a window or with none. */
#include "cli/commands.h"
#include "game/opening.h"
#include "host/car_file.h"
#include "host/course_file.h"
#include "modes/report.h"
#include "network/network.h"
#include "present/hud.h"
#include "screens/live/live.h"
#include "sdl/desktop.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* The room's to choose, unless these options speak of a road or need an older one. */
static const char *course_named(const cli_options *options)
{
    const bool needs_one = options->stage != NULL || options->at != CLI_UNSET ||
                           options->route != NULL || options->handling == LS_VINTAGE ||
                           options->mode == LS_MODE_CLASSIC;
    return options->course != NULL ? options->course : needs_one ? "tour" : NULL;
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
    agenda.start_with = options->start_with != CLI_UNSET ? options->start_with : 0;
    agenda.mode = options->mode != CLI_UNSET ? options->mode : agenda.mode;
    agenda.difficulty = options->difficulty != CLI_UNSET ? options->difficulty : agenda.difficulty;
    agenda.rivals = options->rivals != CLI_UNSET ? options->rivals : agenda.rivals;
    agenda.traffic = options->traffic != CLI_UNSET ? options->traffic : agenda.traffic;
    return agenda;
}

static double seconds_now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static bool has_raced(const ls_client *client)
{
    return client->forecast != NULL && client->forecast->seats > 0 && client->forecast->over;
}

/* Someone who comes late watches, and is ready for the next race. */
static void step(ls_client *client, const ls_driver *driver)
{
    const ls_forecast *forecast = client->forecast;
    ls_party party = client->hello.party;
    ls_input inputs[LS_MAX_PARTY] = {{0}};
    if (forecast != NULL && forecast->seats > 0) {
        inputs[0] = ls_drive(&forecast->race, forecast->start->course, forecast->seat, driver);
    } else if (!party.ready) {
        party.ready = true;
        ls_client_choose(client, &party);
    }
    const bool was_in_step = !client->resyncing;
    ls_client_step(client, inputs, &(ls_events){0});
    if (was_in_step && client->resyncing) {
        fprintf(stderr, "longshore: the race's hash is not the server's; running it again\n");
    }
}

static void add_corrections(const ls_forecast *forecast, ls_buffer *json)
{
    const ls_corrections *each = forecast->easing.corrections;
    ls_corrections all = {0};
    for (int racer = 0; racer < LS_MAX_RACERS; racer++) {
        all.count += each[racer].count;
        all.large += each[racer].large;
    }
    ls_buffer_print(json, ",\"corrections\":%d,\"large_corrections\":%d", all.count, all.large);
    ls_buffer_print(json, ",\"own_corrections\":%d,\"large_own_corrections\":%d",
                    each[forecast->seat].count, each[forecast->seat].large);
}

static void add_standings(const ls_race *race, ls_buffer *json)
{
    ls_buffer_print(json, ",\"standings\":[");
    for (int place = 1; place <= race->racer_count; place++) {
        ls_buffer_print(json, "%s", place > 1 ? "," : "");
        ls_report_string(json, ls_racer_name(NULL, race, ls_race_racer_in_place(race, place)).text);
    }
    ls_buffer_print(json, "]");
}

static int print_result(const ls_client *client)
{
    const ls_forecast *forecast = client->forecast;
    ls_buffer json = {0};
    ls_report_player(&forecast->closed_race, forecast->start->course, forecast->seat, &json);
    ls_buffer_print(&json, ",\"seat\":%d,\"rollbacks\":%d,\"stalls\":%d", forecast->seat,
                    forecast->rollbacks, forecast->stalls);
    ls_buffer_print(&json, ",\"inputs\":%d,\"late_inputs\":%d", client->end.inputs,
                    client->end.late_inputs);
    add_corrections(forecast, &json);
    add_standings(&forecast->closed_race, &json);
    const bool failed = json.failed;
    if (!failed) {
        printf("{%s}\n", (const char *)json.data);
    }
    ls_buffer_free(&json);
    return failed ? cli_out_of_memory() : CLI_DONE;
}

static int save_replay(const ls_forecast *forecast, const char *path)
{
    ls_buffer file = {0};
    ls_error error;
    const int status =
        ls_forecast_write(forecast, &(ls_credits){LS_DRIVEN_BY_COMPUTER}, &file, &error)
            ? cli_write_file(path, ls_buffer_bytes(&file))
            : cli_report(&error, CLI_BAD_INPUT);
    ls_buffer_free(&file);
    return status;
}

static int race_alone(ls_client *client, const cli_options *options)
{
    const ls_driver driver = cli_driver(options);
    for (double due = seconds_now(); !has_raced(client);) {
        if (client->stage == LS_CLIENT_PARTED) {
            const ls_bye *bye = &client->bye;
            fprintf(stderr, "longshore: %s%s%s%s\n", ls_parting_message(bye->parting),
                    bye->detail[0] ? " (" : "", bye->detail, bye->detail[0] ? ")" : "");
            return CLI_BAD_INPUT;
        }
        step(client, &driver);
        due = fmax(due + LS_TICK_SECONDS / ls_client_pace(client),
                   seconds_now() - LS_LONGEST_FRAME_SECONDS);
        SDL_Delay((Uint32)fmax(ceil((due - seconds_now()) * 1000), 0));
    }
    const int status = print_result(client);
    return status == CLI_DONE && options->record != NULL
               ? save_replay(client->forecast, options->record)
               : status;
}

static int join_headless(const cli_options *options, const ls_visit_desc *visit)
{
    ls_hello hello = {.may_make = true,
                      .key = ls_hash_whole(SDL_GetPerformanceCounter(), getpid()),
                      .party = {1, {{"Computer"}}, .ready = true, .vote = LS_UNSAID},
                      .proposal = *visit->proposal};
    ls_copy_text(hello.code, sizeof hello.code, visit->code);
    ls_copy_text(hello.party.people[0].car, LS_CAR_NAME_SIZE, visit->car != NULL ? visit->car : "");
    ls_network network = network_start();
    ls_client *client = ls_client_create(&network, visit->address, &hello);
    const int status = client != NULL ? race_alone(client, options) : cli_out_of_memory();
    ls_client_destroy(client);
    network_stop(&network);
    return status;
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
    }
    while (opened && desktop_frame(app)) {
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
    ls_course *course = name != NULL ? cli_load_course(name) : NULL;
    int status = name == NULL     ? CLI_DONE
                 : course == NULL ? CLI_BAD_INPUT
                                  : propose_course(options, name, course, &proposal);
    const ls_visit_desc visit = {link.address,
                                 code,
                                 &proposal,
                                 options->car != NULL ? setup.players[0].car.name : NULL,
                                 options->players,
                                 options->demo,
                                 options->driver != CLI_UNSET ? (ls_driver_level)options->driver
                                                              : LS_DRIVER_EXPERT};
    if (status == CLI_DONE) {
        status = options->headless ? join_headless(options, &visit) : join_in_window(&visit);
    }
    ls_course_destroy(course);
    return status;
}
