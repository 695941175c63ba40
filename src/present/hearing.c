#include "present/hearing.h"

#include "scene/footing.h"

#define UNITS_A_METRE 400.0
#define SPEED_OF_SOUND (1235 * LS_KMH)
#define SQUEAL_STRAIN 0.55 /* at which tyres start to sing in a bend */
#define WET_SQUEAL 0.5
#define CLUTCH_SLIP 0.25 /* revs that keep a launch from sounding like a stall */
#define CRAWL (40 * LS_KMH)
#define HARD_KNOCK (120 * LS_KMH)
#define HARD_LANDING (80 * LS_KMH)
#define SIDE_PAN 0.55
#define SEAT_PAN 0.5

/* Where a player's own sounds sit: players take the left and the right by turns. */
static double seat_pan(const ls_views *views, int player)
{
    if (views->count == 1 || player < 0) {
        return 0;
    }
    return ls_view_of_player(views, player) % 2 == 0 ? -SEAT_PAN : SEAT_PAN;
}

static ls_engine_sound engine_of(const ls_race *race, const ls_views *views, int player,
                                 double gain)
{
    _Static_assert((int)LS_ENGINE_KINDS == (int)LS_CAR_VOICE_COUNT, "every voice has its engine");
    const ls_car *car = &race->cars[player];
    const double load = ls_car_helpless(car) ? 0 : ls_clamp(car->throttle, 0, 1);
    const double revs = ls_clamp(car->revs, 0, 1);
    return (ls_engine_sound){
        .kind = (ls_engine_kind)ls_race_spec(race, player)->voice,
        .revs = (float)(revs + CLUTCH_SLIP * load * pow(1 - revs, 3)),
        .load = (float)load,
        .gain = (float)(gain / sqrt(views->count)),
        .pan = (float)seat_pan(views, player),
    };
}

static double slip_of(const ls_car *car)
{
    const double cornering = 0.5 * ls_share(car->strain, SQUEAL_STRAIN, 1);
    const double braking = car->braking ? 0.35 : 0;
    const double sliding = car->crash == LS_CRASH_SPIN ? 1 : fabs(car->drift);
    return ls_max(ls_max(cornering, braking), sliding);
}

/* The players share one set of noises, and each noise follows whoever makes most of it. */
static void keep_louder(float *amount, float *pan, double offered, double offered_pan)
{
    if (offered > *amount) {
        *amount = (float)ls_min(offered, 1);
        *pan = (float)offered_pan;
    }
}

static void hear_road(ls_road_sound *road, const ls_race *race, const ls_course *course,
                      const ls_views *views, int player)
{
    const ls_car *car = &race->cars[player];
    const ls_slice slice = ls_road_at(course, car->place);
    const bool grounded = car->air_ticks == 0 && car->crash < LS_CRASH_FLIP;
    const double rolling = grounded ? ls_share(car->speed, 0, CRAWL) : 0;
    const double seat = seat_pan(views, player);
    const double verge = car->x < 0 ? -SIDE_PAN : SIDE_PAN;
    const double pan = seat + (car->off_road ? verge / 2 : 0);

    /* Only tarmac makes a tyre sing. On any other surface, a slide makes more of that one's noise.
     */
    const ls_footing footing = ls_footing_of(course, car);
    const double grip = footing == LS_ON_TARMAC ? 1 : 0;
    const double singing = footing == LS_ON_WET ? WET_SQUEAL : grip;
    const double loose = rolling * (car->off_road ? 1 : ls_mix(0.55, 1, slip_of(car)));
    const double washes[LS_WASHES] = {
        [LS_WASH_WET] = footing == LS_ON_WET ? loose : 0,
        [LS_WASH_ICE] = footing == LS_ON_ICE ? loose : 0,
        [LS_WASH_WATER] = footing == LS_IN_WATER ? loose : 0,
        [LS_WASH_BOOST] = car->boosting,
    };
    for (int wash = 0; wash < LS_WASHES; wash++) {
        keep_louder(&road->washes[wash], &road->wash_pans[wash], washes[wash], pan);
    }
    keep_louder(&road->squeal, &road->squeal_pan, rolling * singing * slip_of(car),
                seat - 0.3 * car->steering);
    keep_louder(&road->gravel, &road->gravel_pan, footing == LS_ON_EARTH ? loose : 0, pan);
    keep_louder(&road->scrape, &road->scrape_pan, car->scraping ? rolling : 0,
                seat + SIDE_PAN * car->scraping);
    road->speed = fmaxf(road->speed, (float)ls_clamp(car->speed / LS_TOP_SPEED, 0, 1.2));
    road->slipstream = fmaxf(road->slipstream, (float)ls_clamp(car->slipstream, 0, 1));
    road->tunnel += slice.tunnel ? 1.0f / (float)views->count : 0;
}

static float distance_of(const ls_heard_car *car)
{
    return car->id == 0 ? LS_EARSHOT_METRES : hypotf(car->ahead, car->right);
}

/* Takes the place of the same car as another player hears it, or else of the furthest. */
static void keep_nearer(ls_road_sound *road, const ls_heard_car *car)
{
    ls_heard_car *rival = road->cars;
    for (ls_heard_car *heard = road->cars; heard < road->cars + LS_HEARD_CARS; heard++) {
        if (heard->id == car->id) {
            rival = heard;
            break;
        }
        rival = distance_of(heard) > distance_of(rival) ? heard : rival;
    }
    if (distance_of(car) < distance_of(rival)) {
        *rival = *car;
    }
}

/* The longer the body, the deeper the engine. */
static double drone_hertz(const ls_car *car)
{
    enum { USUAL_LENGTH = 600 };
    const double racing = car->role == LS_ROLE_TRAFFIC ? 1 : 1.5;
    return racing * (60 + 170 * car->speed / LS_TOP_SPEED + 3 * car->colour) *
           sqrt(USUAL_LENGTH / car->length);
}

static void hear_others(ls_road_sound *road, const ls_race *race, const ls_course *course,
                        const ls_views *views, int player)
{
    const ls_car *own = &race->cars[player];
    for (int index = 0; index < race->car_count; index++) {
        const ls_car *other = &race->cars[index];
        double gap;
        if (other->active && ls_view_of_player(views, index) < 0 &&
            ls_place_gap(course, own->place, other->place, &gap)) {
            const ls_heard_car heard = {
                .id = index + 1,
                .ahead = (float)((gap + (other->length - own->length) / 2) / UNITS_A_METRE),
                .right = (float)((other->x - own->x) / UNITS_A_METRE),
                .closing = (float)((other->speed - own->speed) / SPEED_OF_SOUND),
                .hertz = (float)drone_hertz(other),
            };
            keep_nearer(road, &heard);
        }
    }
}

void ls_hear_race(ls_soundscape *scape, const ls_race *race, const ls_course *course,
                  const ls_views *chosen, double engine_gain, double road_gain)
{
    _Static_assert((int)LS_ENGINES >= (int)LS_MAX_LOCAL_PLAYERS, "every player has an engine");
    scape->road = (ls_road_sound){.gain = (float)road_gain};
    const ls_views views = ls_views_in(race, chosen);
    for (int view = 0; view < views.count; view++) {
        scape->engines[view] = engine_of(race, &views, views.players[view], engine_gain);
        hear_road(&scape->road, race, course, &views, views.players[view]);
        hear_others(&scape->road, race, course, &views, views.players[view]);
    }
}

/* NULL for an event that makes no sound of its own. */
static const char *cue_of(const ls_event *event)
{
    static const char *const links[LS_FULL_CHAIN] = {"link-1", "link-2", "link-3", "link-4",
                                                     "link-5"};
    switch (event->kind) {
    case LS_EVENT_COUNTDOWN:
        return "countdown";
    case LS_EVENT_GO:
        return "go";
    case LS_EVENT_SHIFT:
        return event->value > 0 ? "shift-up" : "shift-down";
    case LS_EVENT_DRIFT:
        return "drift";
    case LS_EVENT_CONTACT:
    case LS_EVENT_WALL:
        return "knock";
    case LS_EVENT_CRASH:
        return event->value == LS_CRASH_BUMP ? "knock" : "crash";
    case LS_EVENT_LANDING:
        return "landing";
    case LS_EVENT_CHECKPOINT:
        return "checkpoint";
    case LS_EVENT_LAP:
        return "lap";
    case LS_EVENT_PLACE:
        return event->value > 0 ? "place" : NULL;
    case LS_EVENT_LOW_TIME:
        return "low-time";
    case LS_EVENT_TIME_UP:
        return "time-up";
    case LS_EVENT_GOAL:
        return "goal";
    case LS_EVENT_NEAR_MISS:
        return "near-miss";
    case LS_EVENT_CHAIN:
        return links[ls_least(event->value, LS_FULL_CHAIN) - 1];
    case LS_EVENT_CHAIN_BROKEN:
        return "chain-lost";
    case LS_EVENT_BOOST:
        return "boost";
    case LS_EVENT_LAUNCH:
        return "launch";
    case LS_EVENT_GOOD_SHIFT:
        return "good-shift";
    case LS_EVENT_SPLASH:
        return "splash";
    case LS_EVENT_KNOCK:
        return "cone";
    default:
        return NULL;
    }
}

void ls_hear_events(ls_sound_cues *cues, const ls_radio *radio, const ls_race *race,
                    const ls_views *chosen, const ls_events *events)
{
    const ls_views views = ls_views_in(race, chosen);
    for (const ls_event *event = events->list; event < events->list + events->count; event++) {
        const bool impact = event->kind == LS_EVENT_CONTACT || event->kind == LS_EVENT_WALL ||
                            event->kind == LS_EVENT_CRASH;
        const bool beside = impact || event->kind == LS_EVENT_NEAR_MISS ||
                            event->kind == LS_EVENT_SPLASH || event->kind == LS_EVENT_KNOCK;
        const bool lands =
            event->kind == LS_EVENT_LANDING && race->cars[event->car].crash != LS_CRASH_FLIP;
        const double force = ls_share(event->speed, 0, lands ? HARD_LANDING : HARD_KNOCK);
        const double gain = impact || lands ? ls_mix(0.5, 1, force) : 1;
        const double side = beside ? SIDE_PAN * ls_clamp(event->side, -1, 1) : 0;
        const char *cue = cue_of(event);
        if (cue && (event->car < 0 || ls_view_of_player(&views, event->car) >= 0)) {
            ls_cue_sound(cues, radio, cue, (float)gain,
                         (float)(seat_pan(&views, event->car) + side));
        }
    }
}
