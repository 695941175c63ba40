/* The car baker, run as the build runs it. */
#include "art/baked.h"
#include "base/pack.h"
#include "support/support.h"

#include <string.h>

static program_result bake(ls_bytes model)
{
    scratch_write("plain.car", model);
    const char *const arguments[] = {"plain.car", "plain.pack", NULL};
    return run_program_with(LS_BUILD_DIR "/longshore-bake-car", arguments);
}

static void the_manuals_example_has_a_body_that_takes_paint(void **state)
{
    (void)state;
    ls_buffer manual = read_whole_file(LS_SOURCE_DIR "/docs/cars.md");
    const char *start = strstr((const char *)manual.data, "```car") + strlen("```car");
    assert_int_equal(bake((ls_bytes){(const uint8_t *)start, strcspn(start, "`")}).status, 0);

    ls_buffer pack = read_whole_file(scratch_path("plain.pack"));
    ls_bytes image;
    ls_baked_header header;
    ls_strip strip;
    assert_true(ls_pack_find(ls_buffer_bytes(&pack), "sprites/cars/plain/0", &image));
    assert_true(ls_baked_open(&image, &header));
    assert_true(ls_baked_strip(&image, &header, &strip));
    assert_in_range(header.width, 200, 260);

    /* The middle of the tail is opaque, nearly black, and takes most of the paint. */
    const int middle = header.height / 2 * header.width + header.width / 2;
    assert_int_equal(strip.rgba[3], 0);
    assert_int_equal(strip.rgba[4 * middle + 3], 255);
    assert_in_range(strip.rgba[4 * middle], 0, 50);
    assert_in_range(strip.paint[middle], 128, 255);
    ls_strip_free(&strip);
    ls_buffer_free(&pack);
    ls_buffer_free(&manual);
}

static void a_faulty_model_is_refused_at_the_fault(void **state)
{
    (void)state;
    static const struct {
        const char *text, *message;
    } faults[] = {
        {"car", "plain.car: the model has no parts"},
        {"box 0,0,0 9,9,9", "plain.car:1:1: put a car line before the first part"},
        {"car\nbox 0,0,0", "plain.car:2:1: box needs at least 2 points here, not 1"},
        {"car\nbox 0,x,0 9,9,9", "plain.car:2:7: "},
        {"car\nball 0,0,0,0 9,9,9", "plain.car:2:12: a point has at most three coordinates"},
        {"car\nball 0,0,0 9,9,9 finish=crome", "did you mean \"chrome\"?"},
        {"car\nball 0,0,-1500 9,9,9", "plain.car:2:1: this part lies more than 150 cm outside"},
        {"car\nsection z=0 9,0 9,9\nloft", "plain.car:3:1: put two or more section lines"},
        {"car\nrear 0,0 radius=4", "plain.car:2:1: put a part before its details"},
    };
    for (int index = 0; index < LS_COUNT(faults); index++) {
        const program_result result = bake(ls_bytes_of_text(faults[index].text));
        assert_int_equal(result.status, 1);
        assert_contains(result.errors, faults[index].message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manuals_example_has_a_body_that_takes_paint),
        cmocka_unit_test(a_faulty_model_is_refused_at_the_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
