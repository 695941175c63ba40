/* Every kernel paints what the reference paints, bit for bit. */
#include "easel.h"
#include "jumble.h"

#include <pthread.h>

enum { MOST_THREADS = 20 };

typedef struct call {
    ls_job *job;
    void *argument;
    int index;
} call;

static void *make_call(void *argument)
{
    const call *work = argument;
    work->job(work->argument, work->index);
    return NULL;
}

static void run_on_threads(void *context, ls_job *job, void *argument, int count)
{
    (void)context;
    pthread_t threads[MOST_THREADS];
    call calls[MOST_THREADS];
    assert_in_range(count, 1, MOST_THREADS);
    for (int index = 0; index < count; index++) {
        calls[index] = (call){job, argument, index};
        assert_int_equal(pthread_create(&threads[index], NULL, make_call, &calls[index]), 0);
    }
    for (int index = 0; index < count; index++) {
        pthread_join(threads[index], NULL);
    }
}

static void compare(uint64_t seed, bool hostile, int rounds, const ls_jobs *jobs)
{
    jumble *source = jumble_create(seed, hostile);
    uint64_t digest = 0;
    assert_int_equal(count_wrong_pictures(source, rounds, jobs, &digest), 0);
    jumble_destroy(source);
}

static void on_random_lists(void **state)
{
    (void)state;
    for (uint64_t seed = 10; seed < 14; seed++) {
        compare(seed, false, 100, NULL);
    }
}

static void on_hostile_lists(void **state)
{
    (void)state;
    for (uint64_t seed = 20; seed < 24; seed++) {
        compare(seed, true, 200, NULL);
    }
}

static void on_any_number_of_threads(void **state)
{
    (void)state;
    const int counts[] = {2, 3, 7, MOST_THREADS};
    for (size_t index = 0; index < sizeof counts / sizeof *counts; index++) {
        const ls_jobs jobs = {run_on_threads, NULL, counts[index]};
        compare(30 + index, false, 10, &jobs);
    }
}

static void an_unknown_kernel_is_refused(void **state)
{
    ls_raster *raster = ((easel *)*state)->raster;
    assert_true(ls_raster_use_kernel(raster, "scalar"));
    assert_false(ls_raster_use_kernel(raster, "abacus"));
    assert_string_equal(ls_raster_kernel(raster), "scalar");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_random_lists),
        cmocka_unit_test(on_hostile_lists),
        cmocka_unit_test(on_any_number_of_threads),
        easel_test(an_unknown_kernel_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
