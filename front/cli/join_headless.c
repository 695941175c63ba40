#include "cli/join_headless.h"

#include "cli/commands.h"
#include "modes/report.h"
#include "network/network.h"
#include "present/hud.h"
#include "sdl/frames.h"

#include <stdio.h>
#include <unistd.h>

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

static int report_parting(const ls_bye *bye)
{
    fprintf(stderr, "longshore: %s", ls_parting_message(bye->parting));
    if (bye->detail[0] != '\0') {
        fprintf(stderr, " (%s)", bye->detail);
    }
    fprintf(stderr, "\n");
    return CLI_BAD_INPUT;
}

static int race_alone(ls_client *client, const cli_options *options)
{
    const ls_driver driver = cli_driver(options);
    for (double due = frames_now(); !has_raced(client);) {
        if (client->stage == LS_CLIENT_PARTED) {
            return report_parting(&client->bye);
        }
        step(client, &driver);
        due = fmax(due + LS_TICK_SECONDS / ls_client_pace(client),
                   frames_now() - LS_LONGEST_FRAME_SECONDS);
        SDL_Delay((Uint32)fmax(ceil((due - frames_now()) * 1000), 0));
    }
    const int status = print_result(client);
    return status == CLI_DONE && options->record != NULL
               ? save_replay(client->forecast, options->record)
               : status;
}

int cli_join_headless(const cli_options *options, const ls_visit_desc *visit)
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
