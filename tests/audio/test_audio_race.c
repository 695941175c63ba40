/* The sim drives, and the samples are measured. */
#include "ears.h"

#include "present/hearing.h"
#include "sim/released.h"

#include <stdlib.h>

typedef struct outing {
    ls_course *course;
    ls_race race;
    take *sound;
    double engine_gain, road_gain;
} outing;

static outing *set_out(ls_model model, double engine_gain, double road_gain)
{
    outing *drive = calloc(1, sizeof *drive);
    assert_non_null(drive);
    drive->course = course_from("theme plain\nstraight 5000\ngoal");
    drive->sound = take_open(LS_MIX_RATE);
    drive->sound->scape.cue_gain = 0;
    drive->engine_gain = engine_gain;
    drive->road_gain = road_gain;
    ls_setup setup = ls_setup_for(LS_MODE_ARCADE);
    setup.traffic = 0;
    setup.no_countdown = true;
    setup.players[0].car = ls_released_car(model);
    ls_error error;
    assert_true(ls_race_start(&drive->race, drive->course, &setup, &error));
    return drive;
}

static void come_home(outing *drive)
{
    take_close(drive->sound);
    ls_course_destroy(drive->course);
    free(drive);
}

static void listen(outing *drive, double seconds)
{
    ls_hear_race(&drive->sound->scape, &drive->race, drive->course, NULL, drive->engine_gain,
                 drive->road_gain);
    take_record(drive->sound, seconds);
}

static void drive_for(outing *drive, double seconds)
{
    for (int tick = 0; tick < ls_round(seconds * LS_TICKS_PER_SECOND); tick++) {
        ls_race_step(&drive->race, drive->course, &(ls_input){.throttle = LS_FULL_PEDAL}, NULL);
        listen(drive, LS_TICK_SECONDS);
    }
}

/* Over the last tenth of a second. */
static double engine_pitch(const outing *drive)
{
    const double now = take_length(drive->sound);
    return take_pitch(drive->sound, LEFT, now - 0.1, now, 30, 600);
}

static void pitch_climbs_with_the_revs_and_drops_in_a_shift(void **state)
{
    (void)state;
    outing *drive = set_out(LS_MODEL_ROADSTER, 1, 0);
    const ls_car *car = &drive->race.cars[0];
    drive_for(drive, 0.5);
    double pitch = engine_pitch(drive);
    while (car->revs < 0.8) {
        drive_for(drive, 0.3);
        assert_true(engine_pitch(drive) > pitch * 1.05);
        pitch = engine_pitch(drive);
    }
    while (car->gear == LS_GEAR_LOW) {
        drive_for(drive, LS_TICK_SECONDS);
    }
    pitch = engine_pitch(drive);
    drive_for(drive, 0.4);
    assert_near(engine_pitch(drive) / pitch, 0.67, 0.1);
    come_home(drive);
}

static void pitch_falls_away_in_a_crash(void **state)
{
    (void)state;
    outing *drive = set_out(LS_MODEL_ROADSTER, 1, 0);
    drive_for(drive, 2);
    const double pitch = engine_pitch(drive);
    drive->race.cars[0].crash = LS_CRASH_SPIN;
    drive->race.cars[0].crash_direction = 1;
    drive_for(drive, 0.7);
    assert_true(engine_pitch(drive) < pitch / 3);
    come_home(drive);
}

static void each_car_has_its_own_note_and_is_louder_under_load(void **state)
{
    (void)state;
    static const double hertz[LS_PLAYER_MODELS] = {256, 343, 206};
    for (int model = 0; model < LS_PLAYER_MODELS; model++) {
        outing *drive = set_out((ls_model)model, 1, 0);
        drive->race.cars[0].revs = 0.8;
        drive->race.cars[0].throttle = 1;
        listen(drive, 1);
        assert_near(engine_pitch(drive), hertz[model], 4);
        drive->race.cars[0].throttle = 0;
        listen(drive, 1);
        assert_true(take_loudness(drive->sound, 0.5, 1) > take_loudness(drive->sound, 1.5, 2) + 3);
        come_home(drive);
    }
}

/* Overtakes a car that is `right` units to the side. It is level a second in. */
static outing *overtake(double right)
{
    outing *drive = set_out(LS_MODEL_ROADSTER, 0, 1);
    ls_car *other = &drive->race.cars[drive->race.car_count++];
    drive->race.cars[0].place.z = 20000;
    *other = drive->race.cars[0];
    other->role = LS_ROLE_TRAFFIC;
    other->x += right;
    other->speed = 120 * LS_KMH;
    drive->race.cars[0].speed = 240 * LS_KMH;
    for (int tick = 0; tick < 2 * LS_TICKS_PER_SECOND; tick++) {
        other->place.z = 20000 + 120 * LS_KMH * (1 - tick * LS_TICK_SECONDS);
        listen(drive, LS_TICK_SECONDS);
    }
    return drive;
}

static void a_passing_car_swings_to_its_side_and_drops_in_pitch(void **state)
{
    (void)state;
    for (int side = LEFT; side <= RIGHT; side++) {
        outing *drive = overtake(side == LEFT ? -1200 : 1200);
        const take *sound = drive->sound;
        assert_true(take_rms(sound, side, 0.2, 0.4) < 1.5 * take_rms(sound, !side, 0.2, 0.4));
        assert_true(take_rms(sound, side, 0.95, 1.1) > 3 * take_rms(sound, !side, 0.95, 1.1));
        assert_true(take_rms(sound, side, 0.95, 1.1) > 3 * take_rms(sound, side, 0.2, 0.4));
        assert_near(take_pitch(sound, side, 0.4, 0.8, 90, 170), 128 * 1.085, 3);
        assert_near(take_pitch(sound, side, 1.25, 1.65, 90, 170), 128 * 0.925, 3);
        come_home(drive);
    }
}

static void a_car_that_cuts_across_moves_from_one_ear_to_the_other(void **state)
{
    (void)state;
    take *sound = take_open(LS_MIX_RATE);
    double balance = 0;
    for (int step = 0; step < 5; step++) {
        sound->scape.road = (ls_road_sound){1, .cars = {{1, 3, 2.0f * (float)(step - 2), 0, 150}}};
        take_record(sound, 0.3);
        const double now = take_length(sound);
        const double next =
            take_rms(sound, RIGHT, now - 0.1, now) / take_rms(sound, LEFT, now - 0.1, now);
        assert_true(next > 1.3 * balance);
        assert_true(step == 2 || (next > 1) == (step > 2));
        balance = next;
    }
    take_close(sound);
}

static void each_trouble_of_the_tyres_is_heard_over_the_wind(void **state)
{
    (void)state;
    for (int trouble = 0; trouble < 3; trouble++) {
        outing *drive = set_out(LS_MODEL_ROADSTER, 0, 1);
        ls_car *car = &drive->race.cars[0];
        listen(drive, 0.1);
        assert_true(take_peak(drive->sound) == 0);
        car->speed = 200 * LS_KMH;
        listen(drive, 0.4);
        car->drift = trouble == 0;
        car->off_road = trouble == 1;
        car->scraping = trouble == 2;
        listen(drive, 0.5);
        assert_true(take_rms(drive->sound, RIGHT, 0.3, 0.5) > 0.002);
        assert_true(take_loudness(drive->sound, 0.7, 1) >
                    take_loudness(drive->sound, 0.3, 0.5) + 10);
        come_home(drive);
    }
}

static void a_tunnel_rings_on_after_the_engine(void **state)
{
    (void)state;
    for (int tunnel = 0; tunnel <= 1; tunnel++) {
        take *sound = take_open(LS_MIX_RATE);
        sound->scape.road.tunnel = (float)tunnel;
        sound->scape.engines[0] = (ls_engine_sound){LS_ENGINE_V8, 0.8f, 1, 1};
        take_record(sound, 1);
        sound->scape.engines[0].gain = 0;
        take_record(sound, 0.5);
        assert_int_equal(take_rms(sound, LEFT, 1.3, 1.5) > 1e-3, tunnel);
        take_close(sound);
    }
}

static void events_have_their_cues_and_a_knock_comes_from_its_side(void **state)
{
    (void)state;
    for (ls_event_kind kind = LS_EVENT_COUNTDOWN; kind <= LS_EVENT_GOAL; kind++) {
        outing *drive = set_out(LS_MODEL_ROADSTER, 0, 0);
        take *sound = drive->sound;
        sound->scape.cue_gain = 1;
        take_record(sound, 0.1);
        const ls_events events = {1, {{kind, .value = 2, .side = -1, .speed = 4000}}};
        ls_hear_events(&sound->scape.cues, sound->radio, &drive->race, NULL, &events);
        take_record(sound, 0.2);
        const bool silent =
            kind == LS_EVENT_PASS || kind == LS_EVENT_RECOVERED || kind == LS_EVENT_FORK;
        assert_int_equal(take_peak(sound) < 0.05, silent);
        if (kind == LS_EVENT_CONTACT || kind == LS_EVENT_WALL || kind == LS_EVENT_CRASH) {
            assert_true(take_rms(sound, LEFT, 0.1, 0.3) > 1.4 * take_rms(sound, RIGHT, 0.1, 0.3));
        }
        come_home(drive);
    }
}

static void sim_writes_the_mix_and_drives_no_differently(void **state)
{
    (void)state;
    enum { HEADER = 44, SIZE = 4 * 2 * LS_MIX_RATE };
    char plain[LS_ERROR_TEXT_SIZE];
    ls_copy_text(plain, sizeof plain, run_longshore("sim", "tour", "--ticks", "120").output);
    const program_result result =
        run_longshore("sim", "tour", "--ticks", "120", "--audio", "run.wav");
    assert_int_equal(result.status, 0);
    assert_string_equal(result.output, plain);

    ls_buffer file = read_whole_file(scratch_path("run.wav"));
    assert_int_equal(file.size, HEADER + SIZE);
    assert_memory_equal(
        file.data,
        "RIFF\x24\xdc\x05\0WAVEfmt \x10\0\0\0\1\0\2\0\x80\xbb\0\0\0\xee\2\0\4\0\x10\0"
        "data\0\xdc\x05\0",
        HEADER);
    int peak = 0;
    for (size_t at = HEADER + 1; at < file.size; at += 2) {
        peak = (int)fmax(peak, abs((int8_t)file.data[at]));
    }
    assert_in_range(peak, 20, 115);
    ls_buffer_free(&file);

    const program_result refusal = run_longshore("sim", "tour", "--audio", "nowhere/run.wav");
    assert_int_equal(refusal.status, 1);
    assert_contains(refusal.errors, "nowhere/run.wav: cannot write it");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pitch_climbs_with_the_revs_and_drops_in_a_shift),
        cmocka_unit_test(pitch_falls_away_in_a_crash),
        cmocka_unit_test(each_car_has_its_own_note_and_is_louder_under_load),
        cmocka_unit_test(a_passing_car_swings_to_its_side_and_drops_in_pitch),
        cmocka_unit_test(a_car_that_cuts_across_moves_from_one_ear_to_the_other),
        cmocka_unit_test(each_trouble_of_the_tyres_is_heard_over_the_wind),
        cmocka_unit_test(a_tunnel_rings_on_after_the_engine),
        cmocka_unit_test(events_have_their_cues_and_a_knock_comes_from_its_side),
        cmocka_unit_test(sim_writes_the_mix_and_drives_no_differently),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
