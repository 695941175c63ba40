#include "net/forecast.h"

#include "base/maths.h"

#include <stdlib.h>
#include <string.h>

/* A wheel is seldom held still, and a key is tapped. So the guess at another's steering starts
 * where it was last known, and settles to where it has lately been on the whole. */
#define USUAL_STEER_SHARE 0.02 /* of each closed tick */
#define STEER_KEPT 0.67        /* in each tick that is guessed */

enum {
    QUIET_TICKS = 6,    /* an input that stays the same is still sent this often, to be timed */
    LEAP_SHORTFALL = 4, /* ticks of lead: any less is made up by pace */
    WATCHERS_LEAD = 2,
    BRAKE_TAP_TICKS = 2, /* the brake is mostly tapped, for a drift */
};

static bool start_race(const ls_forecast *forecast, ls_race *race, ls_error *error)
{
    const ls_replay *start = forecast->start;
    return ls_race_start_under(race, start->course, &start->setup, start->rules, error);
}

ls_forecast *ls_forecast_create(const ls_race_so_far *race, ls_error *error)
{
    ls_fail(error, "", 0, 0, "there is not enough memory for the race");
    ls_forecast *forecast = calloc(1, sizeof *forecast);
    if (!forecast) {
        return NULL;
    }
    forecast->number = race->race;
    forecast->seat = race->seat;
    forecast->seats = race->seats;
    forecast->own.driven = race->seats > 0;
    forecast->start = ls_replay_load("", race->start, error);
    if (forecast->start && race->seat + race->seats > forecast->start->setup.player_count) {
        ls_fail(error, "", 0, 0, "the race has no such seat");
    } else if (forecast->start && start_race(forecast, &forecast->race, error)) {
        forecast->recorder = ls_recorder_create(&forecast->race);
    }
    if (!forecast->recorder) {
        ls_forecast_destroy(forecast);
        return NULL;
    }
    return forecast;
}

void ls_forecast_destroy(ls_forecast *forecast)
{
    if (forecast) {
        ls_recorder_destroy(forecast->recorder);
        ls_replay_destroy(forecast->start);
        free(forecast);
    }
}

/* Steps a race whose events may not have been told. Only those of the own seats are kept. */
static void step_aloud(ls_forecast *forecast, ls_race *race, const ls_input *inputs, int now)
{
    ls_events events;
    ls_race_step(race, forecast->start->course, inputs, &events);
    int kept = 0;
    for (int index = 0; index < events.count; index++) {
        const int car = events.list[index].car;
        if (car < 0 || forecast->seats == 0 ||
            (car >= forecast->seat && car < forecast->seat + forecast->seats)) {
            events.list[kept++] = events.list[index];
        }
    }
    events.count = kept;
    ls_echoes_sift(&forecast->echoes, &events, race->tick, ls_most(now, race->tick),
                   &forecast->news);
}

static void close_tick(ls_forecast *forecast)
{
    ls_race *race = &forecast->closed_race;
    const ls_input *inputs = forecast->closed.inputs;
    const ls_input *guess = forecast->open[race->tick % LS_OPEN_TICKS].inputs;
    if (!forecast->mistaken && (race->tick >= forecast->race.tick ||
                                !ls_inputs_equal(guess, inputs, race->setup.player_count))) {
        forecast->mistaken = true;
        ls_echoes_undo(&forecast->echoes, race->tick);
    }

    /* What a client missed altogether goes unheard, or it would all come at once. */
    if (forecast->mistaken && race->tick < forecast->race.tick + QUIET_TICKS) {
        step_aloud(forecast, race, inputs, forecast->race.tick);
    } else {
        ls_race_step(race, forecast->start->course, inputs, NULL);
    }
    ls_recorder_add(forecast->recorder, race, inputs);
    for (int seat = 0; seat < race->setup.player_count; seat++) {
        double *usual = &forecast->usual_steer[seat];
        *usual = ls_mix(*usual, inputs[seat].steer, USUAL_STEER_SHARE);
    }
    if (race->tick % LS_HASHED_TICKS == 0 && ls_race_hash(race) != forecast->closed.hash) {
        forecast->diverged = true;
    }
}

bool ls_forecast_close(ls_forecast *forecast, ls_bytes ticks)
{
    ls_wire wire = {.in = ticks};
    while (wire.in.size > 0) {
        const ls_closed last = forecast->closed;
        ls_wire_closed(&wire, forecast->closed_race.tick + 1, &last, &forecast->closed);
        if (wire.bad || forecast->over || forecast->closed_race.tick >= LS_LONGEST_LIVE_RACE) {
            return false;
        }
        close_tick(forecast);
    }
    return true;
}

bool ls_forecast_restart(ls_forecast *forecast, ls_bytes ticks)
{
    ls_error error;
    const int known = forecast->closed_race.tick;
    forecast->closed = (ls_closed){0};
    forecast->diverged = forecast->over = false;
    forecast->mistaken = true;
    ls_echoes_undo(&forecast->echoes, 0);
    const bool good =
        start_race(forecast, &forecast->closed_race, &error) && ls_forecast_close(forecast, ticks);
    forecast->news.count = 0;
    return good && forecast->closed_race.tick >= known;
}

static ls_input guess_at(const ls_forecast *forecast, int seat)
{
    ls_input input = forecast->closed.inputs[seat];
    const int ahead = forecast->race.tick - forecast->closed_race.tick;
    const double kept = pow(STEER_KEPT, ahead);
    input.steer = (int8_t)ls_round(ls_mix(forecast->usual_steer[seat], input.steer, kept));
    input.brake = ahead < BRAKE_TAP_TICKS ? input.brake : 0;
    return input;
}

/* The computer does as the room's will. */
static void guess_tick(ls_forecast *forecast, int now)
{
    ls_race *race = &forecast->race;
    ls_open_tick *open = &forecast->open[race->tick % LS_OPEN_TICKS];
    for (int seat = 0; seat < race->setup.player_count; seat++) {
        const bool own = seat >= forecast->seat && seat < forecast->seat + forecast->seats;
        if (own ? !open->driven : forecast->closed.by_computer[seat]) {
            open->inputs[seat] = ls_stand_in(race, forecast->start->course, seat);
        } else if (!own) {
            open->inputs[seat] = guess_at(forecast, seat);
        }
    }
    step_aloud(forecast, race, open->inputs, now);
}

static void roll_back(ls_forecast *forecast)
{
    const int now = forecast->race.tick;
    const bool eased = now >= forecast->closed_race.tick && !forecast->over;
    forecast->rollbacks += now > 0;
    forecast->mistaken = false;
    ls_easing_before(&forecast->easing, &forecast->race);
    forecast->race = forecast->closed_race;
    while (eased && forecast->race.tick < now) {
        guess_tick(forecast, now);
    }
    if (eased) {
        ls_easing_after(&forecast->easing, &forecast->race, forecast->start->course);
    }
}

/* A client that has just started, or was frozen, is too far behind for its pace to mend. Through
 * the ticks that it skips, its cars go on as the room last had them. */
static void catch_up(ls_forecast *forecast, int round_trip)
{
    const int lead = forecast->seats > 0 ? round_trip + LS_SAFETY_TICKS + 1 : WATCHERS_LEAD;
    const int goal = forecast->closed_race.tick + ls_least(lead, LS_MOST_LEAD - 1);
    const int allowed = forecast->seats > 0 && forecast->reported_at > 0 ? LEAP_SHORTFALL : 0;
    if (forecast->race.tick >= goal - allowed &&
        forecast->race.tick >= forecast->closed_race.tick) {
        return;
    }
    forecast->own.driven = forecast->own.driven && !forecast->closed.by_computer[forecast->seat];
    while (forecast->race.tick < goal) {
        forecast->open[forecast->race.tick % LS_OPEN_TICKS] = forecast->own;
        guess_tick(forecast, goal);
    }
    ls_pacer_leap(&forecast->pacer, goal);
}

/* True if the room must be told. */
static bool take_controls(ls_forecast *forecast, const ls_input *local)
{
    static const ls_input hands_off[LS_MAX_PARTY];
    ls_open_tick *own = &forecast->own;
    ls_input *inputs = &own->inputs[forecast->seat];
    const bool driven =
        local && (own->driven || !ls_inputs_equal(local, hands_off, forecast->seats));
    const bool changed =
        driven != own->driven || (driven && !ls_inputs_equal(local, inputs, forecast->seats));
    own->driven = driven;
    if (driven) {
        memcpy(inputs, local, (size_t)forecast->seats * sizeof *local);
    }
    return changed || forecast->race.tick - forecast->reported_at >= QUIET_TICKS;
}

static bool advance(ls_forecast *forecast, const ls_input *local, ls_controls_report *report)
{
    const int tick = forecast->race.tick;
    const bool reports = forecast->seats > 0 && take_controls(forecast, local);
    if (reports) {
        forecast->reported_at = tick;
        *report = (ls_controls_report){forecast->number, tick, forecast->seat,
                                       forecast->own.driven ? forecast->seats : 0};
        memcpy(report->inputs, &forecast->own.inputs[forecast->seat],
               (size_t)forecast->seats * sizeof(ls_input));
    }
    forecast->open[tick % LS_OPEN_TICKS] = forecast->own;
    ls_pacer_step(&forecast->pacer, tick);
    guess_tick(forecast, tick);
    return reports;
}

bool ls_forecast_step(ls_forecast *forecast, const ls_input *local, int round_trip,
                      ls_events *events, ls_controls_report *report)
{
    bool reports = false;
    if (forecast->mistaken) {
        roll_back(forecast);
    }
    ls_easing_fade(&forecast->easing, &forecast->race);
    if (forecast->over) { /* the cars roll on behind the standings */
        forecast->open[forecast->race.tick % LS_OPEN_TICKS].driven = false;
        guess_tick(forecast, 0);
    } else if (forecast->race.tick - forecast->closed_race.tick >= LS_MOST_LEAD) {
        forecast->stalls++;
        ls_pacer_leap(&forecast->pacer, forecast->race.tick);
    } else if (forecast->closed_race.tick > 0) {
        catch_up(forecast, round_trip);
        reports = advance(forecast, local, report);
    }
    for (int index = 0; index < forecast->news.count && events->count < LS_MAX_EVENTS; index++) {
        events->list[events->count++] = forecast->news.list[index];
    }
    forecast->news.count = 0;
    return reports;
}

void ls_forecast_show(const ls_forecast *forecast, ls_race *shown)
{
    *shown = forecast->race;
    ls_easing_apply(&forecast->easing, shown, forecast->start->course);
}

bool ls_forecast_write(const ls_forecast *forecast, const ls_credits *credits, ls_buffer *file,
                       ls_error *error)
{
    ls_recorder_credit(forecast->recorder, credits);
    return ls_recorder_write(forecast->recorder, &forecast->closed_race, forecast->start->course,
                             file, error);
}
