/* The sums behind the frame loop, on a made-up clock; and the worker threads. */
#include "host/pacing.h"
#include "host/workers.h"
#include "support/support.h"

#include <SDL_atomic.h>

#define REFRESH (1.0 / 60)

static void without_vsync_sleep_holds_the_rate(void **state)
{
    (void)state;
    static const int rates[] = {30, 60, 144, 360};
    for (int index = 0; index < LS_COUNT(rates); index++) {
        pacer pace = {0};
        double now = 100;
        for (int frame = 0; frame < 10 * rates[index]; frame++) {
            now += 0.001;
            now += pacer_rest(&pace, now, 1.0 / rates[index]) + 0.0007; /* sleeps run over */
        }
        assert_near(now, 110, 0.04);
    }
}

static void a_stall_is_not_made_up_for_with_a_rush(void **state)
{
    (void)state;
    pacer pace = {0};
    assert_near(pacer_rest(&pace, 5, REFRESH), 0, 0);
    assert_near(pacer_rest(&pace, 5.001, REFRESH), REFRESH - 0.001, 1e-9);
}

static void jitter_is_evened_out_and_no_time_is_lost(void **state)
{
    (void)state;
    pacer pace = {0};
    double real = 0;
    double given = 0;
    for (int frame = 0; frame < 6000; frame++) {
        const double elapsed = 1 / 59.94 + (frame % 2 == 0 ? 0.003 : -0.003);
        const double step = pacer_step(&pace, elapsed, REFRESH);
        assert_near(step, REFRESH, 0.0003);
        real += elapsed;
        given += step;
    }
    assert_near(given, real, 0.005);
    assert_near(pacer_step(&pace, 0.004, REFRESH), 0.004, 0);
}

/* A machine whose work goes with the area, and takes `full_cost` at the window's own size. */
static int run_machine(scaler *scale, double full_cost, int frames)
{
    int changes = 0;
    for (int frame = 0; frame < frames; frame++) {
        const double share = scaler_share(scale);
        scaler_note(scale, frame % 50 == 0 ? 0.2 : full_cost * share * share, REFRESH);
        changes += scaler_share(scale) != share;
    }
    return changes;
}

static void the_scale_drops_until_the_machine_keeps_up_and_comes_back(void **state)
{
    (void)state;
    scaler scale = {0};
    assert_int_equal(run_machine(&scale, 0.012, 1000), 0);
    assert_int_equal(run_machine(&scale, 0.028, 1000), 2);
    assert_near(scaler_share(&scale), 0.7, 0);
    run_machine(&scale, 1, 100);
    assert_near(scaler_share(&scale), 0.5, 0);
    run_machine(&scale, 0.005, 1000);
    assert_near(scaler_share(&scale), 1, 0);
}

static void count_call(void *calls, int index)
{
    SDL_AtomicAdd((SDL_atomic_t *)calls + index, 1);
}

static void workers_run_each_job_once(void **state)
{
    (void)state;
    enum { JOBS = 40 };
    for (int threads = 1; threads <= 4; threads++) {
        ls_jobs jobs = workers_start(threads);
        assert_int_equal(jobs.threads, threads);
        for (int round = 0; round < 200; round++) {
            SDL_atomic_t calls[JOBS] = {{0}};
            ls_jobs_run(&jobs, count_call, calls, round % JOBS);
            for (int index = 0; index < JOBS; index++) {
                assert_int_equal(SDL_AtomicGet(&calls[index]), index < round % JOBS);
            }
        }
        workers_stop(&jobs);
    }
}

static void a_refresh_is_found_through_a_coarse_clock_and_missed_frames(void **state)
{
    (void)state;
    static const double rates[] = {50, 59.94, 75, 90, 120, 144, 165};
    for (int index = 0; index < LS_COUNT(rates); index++) {
        const double refresh = 1 / rates[index];
        refresh_meter meter = {0};
        pacer pace = {0};
        double shown = 0;
        double clock = 0;
        double played = 0;
        for (int frame = 1; frame <= 2000; frame++) {
            const int refreshes = frame % 50 == 0 ? 2 : 1;
            shown += refreshes * refresh;
            const double elapsed = floor(1000 * shown) / 1000 - clock;
            clock += elapsed;
            const double step = pacer_step(&pace, elapsed, refresh_meter_note(&meter, elapsed));
            played += step;
            if (frame > 100) {
                assert_near(step, refreshes * refresh, 0.0003);
            }
        }
        assert_near(played, shown, 0.003);
    }
}

static void a_frame_starts_late_but_sooner_after_slow_work_or_a_miss(void **state)
{
    (void)state;
    const double refresh = 1.0 / 60;
    starter start = {0};
    const double usual = starter_delay(&start, refresh, 0.002, refresh);
    assert_near(usual, 0.011, 0.001);
    assert_true(starter_delay(&start, refresh, 0.008, refresh) < refresh - 0.008);
    assert_true(starter_delay(&start, refresh, 0.002, refresh) < refresh - 0.008);
    for (int frame = 0; frame < 600; frame++) {
        starter_delay(&start, refresh, 0.002, refresh);
    }
    assert_near(starter_delay(&start, refresh, 0.002, refresh), usual, 1e-6);
    assert_true(starter_delay(&start, 2 * refresh, 0.002, refresh) < usual - 0.002);
    assert_near(starter_delay(&(starter){0}, 1.0 / 240, 0.002, 1.0 / 240), 0, 0);
}

static void a_still_picture_is_seldom_looked_at_and_wakes_at_once(void **state)
{
    (void)state;
    idler idle = {0};
    int looks = 0;
    int paints = 0;
    for (int frame = 0; frame < 11 * 144; frame++) {
        if (idler_should_look(&idle, 1.0 / 144)) {
            looks += idler_rests(&idle);
            paints += idler_should_paint(&idle, 1);
        }
    }
    assert_in_range(looks, 90, 100);
    assert_in_range(paints, 5, 6);
    idler_stir(&idle);
    assert_true(idler_should_look(&idle, 0) && idler_should_paint(&idle, 2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_vsync_sleep_holds_the_rate),
        cmocka_unit_test(a_stall_is_not_made_up_for_with_a_rush),
        cmocka_unit_test(jitter_is_evened_out_and_no_time_is_lost),
        cmocka_unit_test(a_refresh_is_found_through_a_coarse_clock_and_missed_frames),
        cmocka_unit_test(a_frame_starts_late_but_sooner_after_slow_work_or_a_miss),
        cmocka_unit_test(a_still_picture_is_seldom_looked_at_and_wakes_at_once),
        cmocka_unit_test(the_scale_drops_until_the_machine_keeps_up_and_comes_back),
        cmocka_unit_test(workers_run_each_job_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
