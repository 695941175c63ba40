#include "sim/rig.h"

#include "base/maths.h"
#include "embed/content.h"

#include <string.h>

static rig the_rig;
static ls_course *tour;

ls_setup bare_setup(ls_mode mode)
{
    ls_setup setup = ls_setup_for(mode);
    setup.traffic = 0;
    setup.no_countdown = true;
    return setup;
}

ls_setup bare_modern_setup(ls_mode mode)
{
    ls_setup setup = bare_setup(mode);
    setup.handling = LS_MODERN;
    return setup;
}

static void drop_course(void)
{
    if (the_rig.course != tour) {
        ls_course_destroy(the_rig.course);
    }
    memset(&the_rig, 0, sizeof the_rig);
}

int rig_free(void **state)
{
    (void)state;
    drop_course();
    ls_course_destroy(tour);
    tour = NULL;
    return 0;
}

rig *rig_start(const char *course_text, const ls_setup *setup)
{
    ls_error error;
    const bool is_tour = strcmp(course_text, "tour") == 0;
    drop_course();
    if (is_tour && !tour) {
        tour = ls_course_load_built_in(embedded_content(), "tour", &error);
        assert_non_null(tour);
    }
    the_rig.course = is_tour ? tour : course_from(course_text);
    the_rig.car = &the_rig.race.cars[0];
    the_rig.racer = &the_rig.race.racers[0];
    if (!ls_race_start(&the_rig.race, the_rig.course, setup, &error)) {
        fail_msg("%s", error.message);
    }
    return &the_rig;
}

rig *rig_start_bare(const char *course_text, ls_mode mode)
{
    const ls_setup setup = bare_setup(mode);
    return rig_start(course_text, &setup);
}

rig *rig_start_modern(const char *course_text)
{
    const ls_setup setup = bare_modern_setup(LS_MODE_ARCADE);
    return rig_start(course_text, &setup);
}

void rig_step(rig *bench, const ls_input *inputs)
{
    ls_events events;
    ls_race_step(&bench->race, bench->course, inputs, &events);
    for (const ls_event *event = events.list; event < events.list + events.count; event++) {
        bench->raised[event->kind]++;
        bench->latest[event->kind] = *event;
    }
}

void rig_hold(rig *bench, ls_input input, int ticks)
{
    ls_input inputs[LS_MAX_PLAYERS];
    for (int player = 0; player < LS_MAX_PLAYERS; player++) {
        inputs[player] = input;
    }
    for (int tick = 0; tick < ticks; tick++) {
        rig_step(bench, inputs);
    }
}

void rig_drive(rig *bench, int ticks)
{
    const ls_driver expert = ls_driver_expert();
    for (int tick = 0; tick < ticks && !ls_race_over(&bench->race); tick++) {
        ls_input inputs[LS_MAX_PLAYERS];
        for (int player = 0; player < bench->race.setup.player_count; player++) {
            inputs[player] = ls_drive(&bench->race, bench->course, player, &expert);
        }
        rig_step(bench, inputs);
    }
}

void rig_launch(rig *bench, int segment, double x, double kmh)
{
    bench->car->place.z = segment * LS_SEGMENT_LENGTH;
    bench->car->x = x;
    bench->car->speed = kmh * LS_KMH;
    bench->car->gear = kmh > 150 ? LS_GEAR_HIGH : LS_GEAR_LOW;
    if (bench->race.setup.handling == LS_MODERN) {
        bench->car->gear = (int)ls_clamp(kmh / 55, 0, LS_MODERN_GEARS - 1);
    }
}

ls_car *rig_add_traffic(rig *bench, double ahead, double x, double kmh)
{
    const ls_body_size size = ls_traffic_size(ls_race_rules(&bench->race), LS_MODEL_SALOON);
    const double lane_x = (x > LS_LANE_WIDTH / 2) - (x < -LS_LANE_WIDTH / 2);
    ls_car *car = &bench->race.cars[bench->race.car_count++];
    *car = (ls_car){
        .active = true,
        .role = LS_ROLE_TRAFFIC,
        .model = "saloon",
        .width = size.width,
        .length = size.length,
        .place = ls_place_moved(bench->course, bench->car->place, ahead),
        .distance = bench->car->distance + ahead,
        .x = x,
        .speed = kmh * LS_KMH,
        .errand = {.lane_x = lane_x * LS_LANE_WIDTH,
                   .offset = x - lane_x * LS_LANE_WIDTH,
                   .cruise = kmh * LS_KMH,
                   .wanted_speed = kmh * LS_KMH,
                   .knot_x = x,
                   .next_knot_x = x},
    };
    return car;
}

double kmh_of(const ls_car *car)
{
    return car->speed / LS_KMH;
}
