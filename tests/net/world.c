#include "net/world.h"

#include "base/maths.h"
#include "embed/content.h"

#include <stdlib.h>
#include <string.h>

#define TICK_MILLISECONDS (MILLISECONDS * LS_TICK_SECONDS)

enum { KEY_TICKS = 6, LONGEST_RACE = 400 * MILLISECONDS };

struct parcel {
    parcel *next;
    int due;
    bool closes;
    size_t size;
    uint8_t bytes[];
};

static void post(wire_line *line, pipeline *pipe, ls_bytes bytes, bool closes)
{
    screen *from = line->from;
    if (line->cut) {
        return;
    }
    parcel *sent = calloc(1, sizeof *sent + bytes.size);
    assert_non_null(sent);
    const int jitter = ls_random_below(&from->world->random, from->jitter + 1) - from->jitter / 2;
    *sent = (parcel){NULL, from->world->now + from->round_trip / 2 + jitter, closes, bytes.size};
    if (bytes.size > 0) {
        memcpy(sent->bytes, bytes.data, bytes.size);
    }
    *(pipe->first ? &pipe->last->next : &pipe->first) = sent;
    pipe->last = sent;
    from->bytes += bytes.size;
}

static parcel *collect(const screen *from, pipeline *pipe)
{
    parcel *first = pipe->first;
    if (!first || ls_most(first->due, from->stalled_until) > from->world->now) {
        return NULL;
    }
    pipe->first = first->next;
    return first;
}

static void empty(pipeline *pipe)
{
    for (parcel *first = pipe->first; first; first = pipe->first) {
        pipe->first = first->next;
        free(first);
    }
}

/* The client's side. It has one line at a time, so the channel's number says nothing. */

static int dial(void *context, const char *url, const char *protocol)
{
    (void)url;
    (void)protocol;
    screen *one = context;
    wire_line *line = calloc(1, sizeof *line);
    assert_non_null(line);
    *line = (wire_line){one, .older = one->line};
    one->line = line;
    return 1;
}

static void send_up(void *context, int channel, ls_bytes bytes)
{
    (void)channel;
    screen_send(context, bytes);
}

static ls_news receive(void *context, int channel, ls_buffer *bytes)
{
    (void)channel;
    screen *one = context;
    parcel *arrived = collect(one, &one->line->down);
    ls_news news = {LS_NO_NEWS};
    if (arrived) {
        ls_buffer_add(bytes, arrived->bytes, arrived->size);
        news.kind = arrived->closes ? LS_FAILED : LS_MESSAGE;
    }
    free(arrived);
    return news;
}

static void close_up(void *context, int channel)
{
    (void)channel;
    wire_line *line = ((screen *)context)->line;
    post(line, &line->up, (ls_bytes){0}, true);
}

/* The room's side. */

static void send_down(void *context, ls_bytes bytes)
{
    wire_line *line = context;
    assert_false(line->hung_up);
    post(line, &line->down, bytes, false);
}

static void hang_up(void *context, ls_parting parting)
{
    wire_line *line = context;
    line->hung_up = true;
    line->from->parting = parting;
    post(line, &line->down, (ls_bytes){0}, true);
}

static bool load(void *line, ls_loading *loading)
{
    world *at = ((wire_line *)line)->from->world;
    assert_true(at->loading_count < MOST_LOADINGS);
    at->loadings[at->loading_count++] = loading;
    return true;
}

static void finish_loadings(world *at)
{
    for (int index = 0; index < at->loading_count; index++) {
        ls_loading_work(at->loadings[index]);
        ls_loading_finish(at->loadings[index]);
    }
    at->loading_count = 0;
}

static const ls_switchboard switchboard = {send_down, hang_up, load};

static const ls_stock *stock(void)
{
    static ls_stock loaded;
    ls_error error;
    assert_true(loaded.cup_count > 0 || ls_stock_load(&loaded, embedded_content(), &error));
    return &loaded;
}

static void greet(world *at, wire_line *line, ls_bytes bytes)
{
    ls_hello hello;
    if (!ls_greet(&switchboard, line, bytes, &hello)) {
        return;
    }
    if (!at->room && hello.may_make) {
        const ls_room_desc desc = {"ROOM", stock(), &switchboard, ls_random_next(&at->random)};
        at->room = ls_room_create(&desc);
    }
    line->admitted = at->room != NULL;
    if (at->room) {
        ls_room_admit(at->room, line, &hello);
    } else {
        ls_turn_away(&switchboard, line, LS_PARTING_NO_ROOM, NULL);
    }
}

static void serve(world *at, wire_line *line)
{
    for (parcel *arrived; (arrived = collect(line->from, &line->up)); free(arrived)) {
        const ls_bytes bytes = {arrived->bytes, arrived->size};
        if (line->admitted && arrived->closes) {
            ls_room_lose(at->room, line);
        } else if (line->admitted) {
            ls_room_hear(at->room, line, bytes);
        } else if (!line->hung_up && !arrived->closes) {
            greet(at, line, bytes);
        }
    }
}

static ls_input on_keys(ls_input input)
{
    enum { DEAD_ZONE = 45 };
    input.steer = (int8_t)(abs(input.steer) < DEAD_ZONE ? 0
                           : input.steer < 0            ? -LS_FULL_LOCK
                                                        : LS_FULL_LOCK);
    input.throttle = input.throttle > 0 ? LS_FULL_PEDAL : 0;
    input.brake = input.brake > 0 ? LS_FULL_PEDAL : 0;
    return input;
}

static void step(screen *one)
{
    const ls_forecast *forecast = one->client->forecast;
    const ls_driver driver = ls_driver_of((ls_driver_level)((one - one->world->screens) % 3));
    for (int person = 0; forecast && person < forecast->seats; person++) {
        if (!one->on_keys || forecast->race.tick % KEY_TICKS == 0) {
            const ls_input input = ls_drive(&forecast->race, forecast->start->course,
                                            forecast->seat + person, &driver);
            one->held[person] = one->on_keys ? on_keys(input) : input;
        }
    }
    const ls_input nothing[LS_MAX_PARTY] = {0};
    const ls_input *local = one->hands_off ? nothing : one->held;
    ls_events events = {0};
    ls_client_step(one->client, one->lets_go ? NULL : local, &events);
    for (int index = 0; index < events.count; index++) {
        one->told[events.list[index].kind]++;
    }
    one->next_step += TICK_MILLISECONDS / (one->clock_rate * ls_client_pace(one->client));
}

void world_run(world *at, int milliseconds)
{
    for (const int end = at->now + milliseconds; at->now < end; at->now++) {
        for (screen *one = at->screens; one < at->screens + at->screen_count; one++) {
            one->next_step = ls_max(one->next_step, one->frozen_until);
            if (one->client && one->next_step <= at->now) {
                step(one);
            }
            for (wire_line *line = one->line; line; line = line->older) {
                serve(at, line);
            }
            if (!at->holds_loadings) {
                finish_loadings(at);
            }
        }
        if (at->ticks * TICK_MILLISECONDS <= at->now) {
            at->ticks++;
            if (at->room) {
                ls_room_tick(at->room);
            }
        }
    }
}

static bool all_have_finished(const world *at, int race)
{
    bool finished = true;
    for (const screen *one = at->screens; one < at->screens + at->screen_count; one++) {
        const ls_client *client = one->client;
        finished &= !client || client->stage == LS_CLIENT_PARTED ||
                    (client->end.race >= race && client->forecast->over);
    }
    return finished;
}

void world_finish(world *at, int race)
{
    for (const int start = at->now; !all_have_finished(at, race); world_run(at, 50)) {
        assert_true(at->now - start < LONGEST_RACE);
    }
}

world *world_open(uint64_t seed)
{
    world *at = calloc(1, sizeof *at);
    assert_non_null(at);
    at->random.state = seed;
    return at;
}

void world_close(world *at)
{
    ls_room_destroy(at->room);
    finish_loadings(at);
    for (screen *one = at->screens; one < at->screens + at->screen_count; one++) {
        ls_client_destroy(one->client);
        for (wire_line *line = one->line; line; line = one->line) {
            one->line = line->older;
            empty(&line->up);
            empty(&line->down);
            free(line);
        }
    }
    free(at);
}

ls_hello hello_of(const char *name, const char *course_text)
{
    static ls_course *course;
    static uint64_t keys;
    ls_hello hello = {.code = "room",
                      .may_make = true,
                      .key = ++keys,
                      .party = {1, .vote = LS_UNSAID},
                      .proposal = {ls_agenda_standard()}};
    ls_person_name(&hello.party.people[0], name);
    ls_course_destroy(course);
    course = course_text ? course_from(course_text) : NULL;
    if (course) {
        hello.proposal.agenda.kind = LS_AGENDA_OWN;
        hello.proposal.course = ls_buffer_bytes(&course->sources);
    }
    return hello;
}

screen *world_join(world *at, const ls_hello *hello, int round_trip)
{
    assert_true(at->screen_count < MOST_SCREENS);
    screen *one = &at->screens[at->screen_count++];
    *one = (screen){at, .round_trip = round_trip, .clock_rate = 1,
                    .next_step = at->now + ls_random_between(&at->random, 0, TICK_MILLISECONDS)};
    const ls_network network = {NULL, dial, send_up, receive, close_up, one};
    one->client = ls_client_create(&network, "http://club", hello);
    assert_non_null(one->client);
    return one;
}

void screen_cut(screen *one, bool quietly)
{
    wire_line *line = one->line;
    empty(&line->up);
    empty(&line->down);
    if (!quietly) {
        post(line, &line->up, (ls_bytes){0}, true);
        post(line, &line->down, (ls_bytes){0}, true);
    }
    line->cut = true;
}

void screen_send(screen *one, ls_bytes bytes)
{
    post(one->line, &one->line->up, bytes, false);
}

void screen_send_packet(screen *one, const ls_packet *packet)
{
    ls_buffer bytes = {0};
    ls_packet_write(packet, &bytes);
    screen_send(one, ls_buffer_bytes(&bytes));
    ls_buffer_free(&bytes);
}

void screen_get_ready(screen *one)
{
    ls_party party = one->client->hello.party;
    party.ready = true;
    ls_client_choose(one->client, &party);
}

void screen_check_replay(const screen *one)
{
    static ls_race race;
    ls_buffer file = {0};
    ls_error error;
    assert_true(ls_forecast_write(one->client->forecast, &(ls_credits){0}, &file, &error));
    ls_replay *replay = ls_replay_load("live.replay", ls_buffer_bytes(&file), &error);
    assert_non_null(replay);
    assert_true(ls_replay_verify(replay, &race, &error));
    assert_true(ls_race_hash(&race) == one->client->end.hash);
    ls_replay_destroy(replay);
    ls_buffer_free(&file);
}
