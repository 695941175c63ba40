/* A car's figures follow its tune. */
#include "embed/content.h"
#include "sim/proving.h"
#include "sim/released.h"
#include "support/support.h"

static ls_car_figures prove(const ls_car_spec *car, ls_handling_kind handling)
{
    ls_car_figures figures;
    ls_error error;
    assert_true(ls_prove_car(embedded_content(), car, handling, &figures, &error));
    return figures;
}

static void each_figure_answers_to_its_part_of_the_tune(void **state)
{
    (void)state;
    for (ls_handling_kind handling = LS_VINTAGE; handling <= LS_MODERN; handling++) {
        ls_car_spec car = ls_released_car(LS_MODEL_ROADSTER);
        const ls_car_figures usual = prove(&car, handling);
        assert_near(usual.top_kmh, 300, 3);
        assert_true(usual.bend_kmh > 100 && usual.bend_kmh < usual.top_kmh - 10);

        car.tune.acceleration *= 1.5;
        assert_near(prove(&car, handling).sprint_seconds, usual.sprint_seconds / 1.5, 0.3);
        car = ls_released_car(LS_MODEL_ROADSTER);
        car.tune.grip = 1.4;
        assert_true(prove(&car, handling).bend_kmh > usual.bend_kmh + 5);
        car.tune.top_speed = 200 * LS_KMH;
        assert_near(prove(&car, handling).top_kmh, 200, 3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_figure_answers_to_its_part_of_the_tune),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
