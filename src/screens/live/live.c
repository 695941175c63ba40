/* Between the game and a room's client: choices go out, and the race comes back as a run. */
#include "profile/art_search.h"
#include "screens/live/parts.h"

#include <string.h>

bool ls_never_saved(const void *state, int clock)
{
    (void)state;
    (void)clock;
    return false;
}

static ls_party party_of(const ls_screen_context *context, bool ready, int vote)
{
    const ls_profile *profile = context->profile;
    const ls_live *live = context->live;
    const char *name = context->settings->name;
    const bool pair = ls_controls_joined(context->controls) >= LS_MAX_PARTY;
    ls_party party = {pair ? LS_MAX_PARTY : 1, .ready = ready, .vote = vote};
    for (int index = 0; index < party.count; index++) {
        const ls_entrant entrant =
            pair ? ls_chosen_car(profile, context->outing->state.choices.cars[index])
                 : ls_first_car(profile);
        ls_person *person = &party.people[index];
        *person = (ls_person){.colour = entrant.colour};
        if (!live->demo) {
            person->manual_gears = entrant.manual_gears;
            person->auto_throttle = entrant.auto_throttle;
            person->steering_assist = entrant.steering_assist;
            person->drift_assist = entrant.drift_assist;
        }
        ls_person_name(person, name[0] ? name : LS_SAY(context, "Guest"));
        ls_copy_text(person->car, sizeof person->car, live->car[0] ? live->car : entrant.car.name);
    }
    return party;
}

void ls_live_leave(ls_live *live)
{
    ls_client_destroy(live->client);
    live->client = NULL;
    live->race = 0;
}

void ls_live_free(ls_live *live)
{
    ls_client_abandon(live->client); /* it may be a page that is only being reloaded */
    ls_call_end(&live->listing);
    ls_run_free(&live->run);
}

ls_move ls_open_room(const ls_screen_context *context, const ls_visit_desc *visit)
{
    ls_live *live = context->live;
    const ls_member *member = &context->club->member;
    ls_live_leave(live);
    ls_copy_text(live->address, sizeof live->address, visit->address);
    ls_copy_text(live->car, sizeof live->car, visit->car ? visit->car : "");
    live->demo = visit->demo;
    live->driver = visit->driver;
    live->leaving = false;
    live->declines = 0;
    ls_controls_seat(context->controls, visit->people);

    ls_hello hello = {.may_make = visit->proposal != NULL,
                      .key = ls_random_next(&context->outing->state.random),
                      .party = party_of(context, live->demo, LS_UNSAID)};
    hello.proposal = visit->proposal ? *visit->proposal : hello.proposal;
    ls_copy_text(hello.code, sizeof hello.code, visit->code ? visit->code : "");
    if (strcmp(member->address, live->address) == 0) { /* a token is for its own club alone */
        ls_copy_printable(hello.token, sizeof hello.token, member->token);
    }
    hello.key = ls_hash_text(hello.key, hello.token); /* replays give the generator away */
    live->client = ls_client_create(&context->host->network, live->address, &hello);
    return live->client ? ls_push(&ls_lobby_screen, 0) : ls_stay();
}

ls_move ls_open_room_named(const ls_screen_context *context, const char *text)
{
    char code[LS_ROOM_CODE_SIZE];
    ls_club_link link;
    if (!ls_code_read(text, code)) {
        ls_notices_warn(context->profile->notices,
                        LS_MARKED(context, ls_parting_message(LS_PARTING_NO_ROOM)));
        return ls_stay();
    }
    const bool elsewhere = strchr(text, '#') && ls_club_link_read(&link, text);
    const ls_visit_desc visit = {elsewhere ? link.address : context->club->member.address, code};
    return ls_open_room(context, &visit);
}

bool ls_live_is_at(const ls_live *live, const ls_club_link *link)
{
    char code[LS_ROOM_CODE_SIZE];
    return live->client && ls_code_read(link->code, code) &&
           strcmp(code, live->client->hello.code) == 0 && strcmp(link->address, live->address) == 0;
}

void ls_live_set_ready(ls_live *live, bool ready)
{
    ls_party party = live->client->hello.party;
    party.ready = ready;
    ls_client_choose(live->client, &party);
}

void ls_live_vote(ls_live *live, int vote)
{
    ls_party party = live->client->hello.party;
    party.vote = vote;
    ls_client_choose(live->client, &party);
}

void ls_live_propose(ls_live *live, const ls_agenda *agenda, ls_bytes course)
{
    live->client->lobby.agenda = *agenda;
    ls_client_propose(live->client, &(ls_proposal){*agenda, course});
}

double ls_remark_age(const ls_client *client, const ls_remark *remark)
{
    return remark->clock > 0 ? (client->clock - remark->clock) * LS_TICK_SECONDS
                             : LS_REMARK_SECONDS;
}

/* The name, the car and the assists are set on screens that know of no room. */
static void tell_choices(const ls_screen_context *context)
{
    const ls_live *live = context->live;
    const ls_party *told = &live->client->hello.party;
    const ls_party party = party_of(context, told->ready || live->demo, told->vote);
    if (!ls_parties_equal(&party, told)) {
        ls_client_choose(live->client, &party);
    }
}

static void read_controls(const ls_screen_context *context, ls_input *inputs)
{
    const ls_live *live = context->live;
    const ls_forecast *forecast = live->client->forecast;
    const ls_driver driver = ls_driver_of(live->driver);
    for (int person = 0; forecast && person < forecast->seats; person++) {
        inputs[person] =
            live->demo ? ls_drive(&forecast->race, forecast->start->course, forecast->seat + person,
                                  &driver)
                       : ls_controls_drive(context->controls, &context->settings->bindings, person);
    }
}

static void begin_run(ls_live *live, const ls_forecast *forecast)
{
    ls_run_state *state = &live->run.state;
    live->race = live->client->races;
    live->kept = false;
    live->replay[0] = '\0';
    ls_run_start(&live->run, forecast->start->course, &forecast->start->setup, LS_SEAT_REMOTE);
    state->views.count = ls_most(forecast->seats, 1);
    for (int person = 0; person < forecast->seats; person++) {
        state->views.players[person] = forecast->seat + person;
        state->seats[forecast->seat + person] = live->demo ? LS_SEAT_COMPUTER : LS_SEAT_LOCAL;
    }
    ls_forecast_show(forecast, &state->race);
}

static void keep_replay(const ls_screen_context *context, const ls_forecast *forecast)
{
    ls_live *live = context->live;
    ls_profile *profile = context->profile;
    ls_replays *replays = &profile->replays;
    const ls_entry entry = {.table.mode = "live", .date = ls_profile_today(profile)};
    ls_credits credits = {live->demo ? LS_DRIVEN_BY_COMPUTER : LS_DRIVEN_BY_PLAYER,
                          .date = entry.date};
    ls_copy_text(credits.name, sizeof credits.name, forecast->race.setup.names[0]);
    live->kept = true;
    replays->last_id = 0;
    replays->last_file[0] = '\0';
    ls_buffer_free(&replays->last);
    ls_error error;
    if (!ls_forecast_write(forecast, &credits, &replays->last, &error) ||
        !ls_replays_save(replays, &profile->storage, &profile->records, &entry,
                         forecast->start->course->title, &error)) {
        ls_notices_report(profile->notices, &error);
    }
    memcpy(live->replay, replays->last_file, sizeof live->replay);
}

static void warn(const ls_screen_context *context, const ls_bye *bye)
{
    const char *message = LS_MARKED(context, ls_parting_message(bye->parting));
    const bool detailed = bye->parting == LS_PARTING_BAD_AGENDA && bye->detail[0];
    ls_notices_warn(context->profile->notices,
                    detailed ? ls_say(NULL, "%s (%s)", message, bye->detail).text : message);
}

/* True if it is a new one. */
static bool follow_race(const ls_screen_context *context, const ls_events *events)
{
    ls_live *live = context->live;
    const ls_forecast *forecast = live->client->forecast;
    ls_run_state *state = &live->run.state;
    const bool is_new = live->client->races != live->race;
    if (is_new) {
        ls_shelf_find_art(&context->profile->shelf, &forecast->start->course);
        begin_run(live, forecast);
    }
    state->before = state->race;
    state->moving = true;
    ls_forecast_show(forecast, &state->race);
    ls_moments_note(state->moments, &state->race, events);
    if (forecast->over && !live->kept) {
        keep_replay(context, forecast);
    }
    return is_new;
}

ls_live_news ls_live_step(const ls_screen_context *context, bool at_the_wheel)
{
    ls_live *live = context->live;
    ls_client *client = live->client;
    ls_input inputs[LS_MAX_PARTY] = {{0}};
    tell_choices(context);
    read_controls(context, inputs);
    const bool drives = live->demo || (at_the_wheel && !live->lets_go);
    live->lets_go = false;
    ls_client_step(client, drives ? inputs : NULL, context->events);

    if (client->stage == LS_CLIENT_PARTED || live->leaving) {
        if (!live->leaving) {
            warn(context, &client->bye);
        }
        return LS_LIVE_ENDED;
    }
    if (client->declines > live->declines) {
        live->declines = client->declines;
        warn(context, &client->declined);
    }
    const bool is_new = client->forecast && follow_race(context, context->events);
    return is_new ? LS_LIVE_NEW_RACE : LS_LIVE_GOES_ON;
}

const ls_screen *ls_live_race_of(const ls_live *live)
{
    return live->client->forecast->seats > 0 ? &ls_live_race_screen : &ls_live_watch_screen;
}

bool ls_live_at_stake(const ls_live *live)
{
    const ls_forecast *forecast = live->client ? live->client->forecast : NULL;
    bool running = false;
    for (int person = 0; forecast && !forecast->over && person < forecast->seats; person++) {
        running |= forecast->closed_race.racers[forecast->seat + person].outcome == LS_RUNNING;
    }
    return running;
}
