/* Races over bad networks. LONGSHORE_LIVE_RACES sets how many are run with faults drawn by seed. */
#include "net/world.h"

#include "net/room_inside.h"

#include <stdio.h>
#include <stdlib.h>

enum { USUAL_RACES = 24 };

static void gather(world *at, const char *road, int screens, int round_trip, int jitter)
{
    for (int index = 0; index < screens; index++) {
        ls_hello hello = hello_of("Someone", road);
        hello.proposal.agenda.start_with = screens;
        world_join(at, &hello, round_trip)->jitter = jitter;
    }
}

static void check_everyone(const world *at)
{
    const ls_hash hash = ls_race_hash(&at->room->referee.race);
    for (const screen *one = at->screens; one < at->screens + at->screen_count; one++) {
        assert_int_not_equal(one->client->stage, LS_CLIENT_PARTED);
        assert_true(ls_race_hash(&one->client->forecast->closed_race) == hash);
    }
}

static void befall(world *at, screen *one)
{
    switch (ls_random_below(&at->random, 4)) {
    case 0:
        one->stalled_until = at->now + 2 * MILLISECONDS;
        break;
    case 1:
        one->frozen_until = at->now + ls_random_below(&at->random, 3 * MILLISECONDS);
        break;
    default:
        screen_cut(one, ls_random_below(&at->random, 3) == 0);
    }
}

static void race_with_faults(uint64_t seed)
{
    world *at = world_open(seed);
    ls_random *random = &at->random;
    const int people = 2 + ls_random_below(random, seed % 4 == 0 ? 7 : 2);
    for (int joined = 0; joined < people;) {
        ls_hello hello =
            hello_of("Someone", seed % 5 ? SPRINT : "straight 90\ncurve 150 bend=4\ngoal");
        ls_agenda *agenda = &hello.proposal.agenda;
        agenda->start_with = people;
        agenda->handling = LS_UNSAID;
        agenda->rivals = (int)(seed % 3);
        agenda->no_contact = seed % 7 == 0;
        hello.party.count = people - joined > 1 && ls_random_below(random, 5) == 0 ? 2 : 1;
        joined += hello.party.count;
        screen *one = world_join(at, &hello, 20 + ls_random_below(random, 281));
        one->jitter = ls_random_below(random, one->round_trip / 3);
        one->clock_rate = ls_random_between(random, 0.99, 1.01);
        one->on_keys = ls_random_below(random, 4) > 0;
    }
    world_run(at, MILLISECONDS);
    for (int faults = ls_random_below(random, 5); faults > 0; faults--) {
        world_run(at, ls_random_below(random, 4 * MILLISECONDS));
        befall(at, &at->screens[ls_random_below(random, at->screen_count)]);
    }
    world_finish(at, 1);
    check_everyone(at);
    for (const screen *one = at->screens; one < at->screens + at->screen_count; one++) {
        assert_int_equal(one->client->resyncs, 0);
        assert_true(one->told[LS_EVENT_GO] <= 1 && one->told[LS_EVENT_COUNTDOWN] <= 3);
    }
    screen_check_replay(&at->screens[seed % (uint64_t)at->screen_count]);
    world_close(at);
}

static void every_client_ends_on_the_rooms_hash_whatever_the_network_does(void **state)
{
    (void)state;
    const char *asked = getenv("LONGSHORE_LIVE_RACES");
    const long races = asked ? strtol(asked, NULL, 10) : USUAL_RACES;
    for (long seed = 1; seed <= races; seed++) {
        race_with_faults((uint64_t)seed);
    }
}

/* The clock is simulated, so these figures are the same on every machine. */
static void race_on_an_ordinary_line(bool on_keys, int most_large_in_a_hundred)
{
    world *at = world_open(1);
    gather(at, LONG_ROAD, LS_MAX_PLAYERS, 150, 30);
    for (int index = 0; index < at->screen_count; index++) {
        at->screens[index].clock_rate = 0.99 + 0.01 * (index % 3);
        at->screens[index].on_keys = on_keys;
    }
    world_finish(at, 1);
    check_everyone(at);
    int inputs = 0;
    int late = 0;
    ls_corrections all = {0};
    ls_corrections own = {0};
    for (const screen *one = at->screens; one < at->screens + at->screen_count; one++) {
        const ls_forecast *forecast = one->client->forecast;
        inputs += one->client->end.inputs;
        late += one->client->end.late_inputs;
        for (int racer = 0; racer < LS_MAX_RACERS; racer++) {
            ls_corrections *sum = racer == forecast->seat ? &own : &all;
            sum->count += forecast->easing.corrections[racer].count;
            sum->large += forecast->easing.corrections[racer].large;
        }
        assert_int_equal(forecast->stalls, 0);
        assert_int_equal(one->told[LS_EVENT_COUNTDOWN], 3);
        assert_int_equal(one->told[LS_EVENT_GO], 1);
        assert_int_equal(one->told[LS_EVENT_GOAL], 1);
    }
    printf("%s: %d of %d inputs late; %d of %d corrections large, %d of %d to one's own car\n",
           on_keys ? "keys" : "sticks", late, inputs, all.large + own.large, all.count + own.count,
           own.large, own.count);
    assert_true(late * 100 < inputs);
    assert_true((all.large + own.large) * 100 < most_large_in_a_hundred * (all.count + own.count));
    world_close(at);
}

static void on_an_ordinary_line_few_inputs_are_late_and_corrections_are_small(void **state)
{
    (void)state;
    race_on_an_ordinary_line(false, 1);
    race_on_an_ordinary_line(true, 2);
}

static void one_slow_or_frozen_client_holds_nobody_up(void **state)
{
    (void)state;
    world *at = world_open(2);
    gather(at, SPRINT, 3, 40, 0);
    screen *slow = &at->screens[1];
    slow->round_trip = 600;
    const ls_client *quick = at->screens[0].client;
    world_run(at, 3 * MILLISECONDS);
    at->screens[2].frozen_until = at->now + 4 * MILLISECONDS;
    const int start = quick->forecast->race.tick;
    for (int tenths = 1; tenths <= 40; tenths++) {
        world_run(at, 100);
        const ls_forecast *forecast = quick->forecast;
        const int tick = forecast->race.tick;
        assert_in_range(tick - start, 6 * tenths - 2, 6 * tenths + 2);
        assert_in_range(tick - forecast->closed_race.tick, 1, 8);
        assert_true(
            ls_inputs_equal(&forecast->open[(tick - 1) % LS_OPEN_TICKS].inputs[forecast->seat],
                            at->screens[0].held, 1));
    }
    assert_true(at->room->referee.closed.by_computer[at->screens[2].client->forecast->seat]);
    world_finish(at, 1);
    check_everyone(at);
    assert_int_equal(quick->end.late_inputs + quick->forecast->stalls, 0);
    assert_true(slow->client->end.late_inputs * 50 < slow->client->end.inputs);
    world_close(at);
}

static void a_client_whose_hash_differs_says_so_and_recovers(void **state)
{
    (void)state;
    world *at = world_open(3);
    gather(at, SPRINT, 2, 100, 0);
    world_run(at, 5 * MILLISECONDS);
    ls_client *client = at->screens[0].client;
    client->forecast->closed_race.cars[1].x += 1;
    while (!client->resyncing && at->now < 7 * MILLISECONDS) {
        world_run(at, 10);
    }
    assert_true(client->resyncing);
    world_finish(at, 1);
    check_everyone(at);
    assert_int_equal(client->resyncs, 1);
    assert_int_equal(at->screens[0].told[LS_EVENT_GO], 1);
    screen_check_replay(&at->screens[0]);
    world_close(at);
}

static void one_that_goes_on_differing_is_told_to_update(void **state)
{
    (void)state;
    world *at = world_open(4);
    gather(at, SPRINT, 2, 100, 0);
    world_run(at, 2 * MILLISECONDS);
    ls_client *client = at->screens[0].client;
    client->forecast->start->setup.seed++;
    client->forecast->closed_race.setup.seed++;
    world_finish(at, 1);
    assert_int_equal(client->bye.parting, LS_PARTING_DIVERGED);
    screen_check_replay(&at->screens[1]);
    world_close(at);
}

static void an_event_that_a_rollback_moves_is_told_once(void **state)
{
    (void)state;
    static ls_echoes echoes;
    const ls_events knock = {1, {{LS_EVENT_CONTACT, 0, 1}}};
    const ls_events other = {1, {{LS_EVENT_CONTACT, 0, 2}}};
    ls_events news = {0};
    ls_echoes_sift(&echoes, &knock, 100, 100, &news);
    ls_echoes_undo(&echoes, 95);
    ls_echoes_sift(&echoes, &knock, 104, 104, &news);
    assert_int_equal(news.count, 1);
    ls_echoes_sift(&echoes, &other, 105, 110, &news);
    ls_echoes_sift(&echoes, &knock, 126, 126, &news); /* a second knock, with no rollback */
    assert_int_equal(news.count, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_client_ends_on_the_rooms_hash_whatever_the_network_does),
        cmocka_unit_test(on_an_ordinary_line_few_inputs_are_late_and_corrections_are_small),
        cmocka_unit_test(one_slow_or_frozen_client_holds_nobody_up),
        cmocka_unit_test(a_client_whose_hash_differs_says_so_and_recovers),
        cmocka_unit_test(one_that_goes_on_differing_is_told_to_update),
        cmocka_unit_test(an_event_that_a_rollback_moves_is_told_once),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
