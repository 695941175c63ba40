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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_vsync_sleep_holds_the_rate),
        cmocka_unit_test(a_stall_is_not_made_up_for_with_a_rush),
        cmocka_unit_test(jitter_is_evened_out_and_no_time_is_lost),
        cmocka_unit_test(the_scale_drops_until_the_machine_keeps_up_and_comes_back),
        cmocka_unit_test(workers_run_each_job_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
