/* From a model's text to the pixels of a frame. */
#include "base/pack.h"
#include "coach/coach.h"
#include "coach/poses.h"
#include "embed/content.h"
#include "raster/levels.h"
#include "support/support.h"

#include <stdio.h>
#include <string.h>

enum { SMALL = 115, ALL_AT_ONCE = 2000000000 };

/* A painted block with a stripe in each livery. */
static const char block[] = "car width=180 length=400\n"
                            "box 0,50,200 180,80,400\n"
                            "rear 0,0 0,99 radius=10 finish=lamp colour=00ff00 livery=1\n"
                            "rear 0,0 0,99 radius=10 finish=lamp colour=0000ff livery=2\n";

static ls_portrait portrait_of(ls_bytes text, ls_sitting_desc desc, ls_effort slice)
{
    ls_mesh *mesh = ls_mesh_begin(text, ls_mesh_grade(desc.pixels));
    ls_progress progress = LS_UNFINISHED;
    while (progress == LS_UNFINISHED) {
        progress = ls_mesh_work(mesh, &(ls_effort){slice});
    }
    assert_int_equal(progress, LS_FINISHED);
    desc.mesh = mesh;
    ls_sitting *sitting = ls_sitting_begin(&desc);
    ls_portrait portrait = {0};
    for (progress = LS_UNFINISHED; progress == LS_UNFINISHED;) {
        progress = ls_sitting_work(sitting, &(ls_effort){slice}, &portrait);
    }
    assert_int_equal(progress, LS_FINISHED);
    ls_sitting_destroy(sitting);
    ls_mesh_destroy(mesh);
    return portrait;
}

static void discard(ls_portrait portrait)
{
    ls_image_destroy(portrait.image);
    ls_image_destroy(portrait.lamps);
}

/* In the full-size level, at a place in body widths from the origin. */
static size_t texel_at(const ls_portrait *portrait, float x, float y)
{
    const ls_level *level = &portrait->image->levels[0];
    const ls_frame_box box = portrait->frame.box;
    const int column = (int)((x - box.left) / box.width * (float)level->width);
    const int row = (int)((y - box.top) / box.height * (float)level->height);
    assert_in_range(column, 0, level->width - 1);
    assert_in_range(row, 0, level->height - 1);
    return (size_t)(row + 1) * (size_t)level->stride + (size_t)column + 1;
}

static uint32_t colour_at(const ls_portrait *portrait, float x, float y)
{
    return portrait->image->levels[0].texels[texel_at(portrait, x, y)];
}

static void the_manuals_example_has_a_body_that_takes_paint(void **state)
{
    (void)state;
    ls_buffer manual = read_whole_file(LS_SOURCE_DIR "/docs/cars.md");
    const char *start = strstr((const char *)manual.data, "```car") + strlen("```car");
    const ls_bytes text = {(const uint8_t *)start, strcspn(start, "`")};
    const ls_portrait portrait = portrait_of(text, (ls_sitting_desc){.pixels = 200}, ALL_AT_ONCE);
    assert_in_range(ls_image_width(portrait.image), 200, 290);

    /* The middle of the tail is opaque, nearly black, and takes most of the paint. */
    assert_int_equal(colour_at(&portrait, 0, -0.25F) >> 24, 255);
    assert_in_range(colour_at(&portrait, 0, -0.25F) & 255, 0, 60);
    assert_in_range(portrait.image->levels[0].paint[texel_at(&portrait, 0, -0.25F)], 128, 255);
    assert_int_equal(colour_at(&portrait, portrait.frame.box.left, portrait.frame.box.top), 0);
    assert_non_null(portrait.lamps);
    discard(portrait);
    ls_buffer_free(&manual);
}

static void a_model_of_the_first_release_still_draws(void **state)
{
    (void)state;
    ls_buffer file = read_whole_file(LS_SOURCE_DIR "/tests/fixtures/cars/sprint-1.car");
    ls_error error;
    assert_true(ls_coach_check("sprint-1.car", ls_buffer_bytes(&file), &error));
    const ls_portrait portrait =
        portrait_of(ls_buffer_bytes(&file), (ls_sitting_desc){.pixels = SMALL}, ALL_AT_ONCE);
    assert_int_equal(colour_at(&portrait, 0, -0.5F) >> 24, 255);
    discard(portrait);
    ls_buffer_free(&file);
}

static void how_the_work_is_sliced_changes_no_pixel(void **state)
{
    (void)state;
    ls_bytes text;
    assert_true(ls_pack_find(embedded_content(), "cars/roadster.car", &text));
    const ls_sitting_desc desc = {.pose = 3, .pixels = SMALL};
    const ls_portrait whole = portrait_of(text, desc, ALL_AT_ONCE);
    const ls_portrait sliced = portrait_of(text, desc, 1);
    const ls_level *first = &whole.image->levels[0];
    const ls_level *second = &sliced.image->levels[0];
    const size_t count = (size_t)first->stride * (size_t)first->height;
    assert_int_equal(count, second->stride * second->height);
    assert_memory_equal(first->texels, second->texels, count * sizeof *first->texels);
    assert_memory_equal(first->paint, second->paint, count);
    discard(whole);
    discard(sliced);
}

static void a_livery_shows_only_its_own_details(void **state)
{
    (void)state;
    static const uint32_t bright[LS_LIVERIES] = {0, 0x008000, 0x000080};
    for (int livery = 0; livery < LS_LIVERIES; livery++) {
        const ls_sitting_desc desc = {.livery = livery, .pixels = SMALL};
        const ls_portrait portrait = portrait_of(ls_bytes_of_text(block), desc, ALL_AT_ONCE);
        assert_int_equal(colour_at(&portrait, 0, -0.25F) & 0x808080, bright[livery]);
        discard(portrait);
    }
}

static void a_bank_lifts_the_high_side(void **state)
{
    (void)state;
    char text[sizeof block + 64];
    snprintf(text, sizeof text, "%saxle 90,32,80\n", block);
    const ls_sitting_desc desc = {.bank = 2, .pixels = SMALL};
    const ls_portrait portrait = portrait_of(ls_bytes_of_text(text), desc, ALL_AT_ONCE);
    const ls_frame_mark *tyres = portrait.frame.marks[LS_MARK_TYRE];
    assert_near((tyres[1].y - tyres[0].y) / (tyres[1].x - tyres[0].x), 0.287, 0.01);
    discard(portrait);
}

static void the_longest_model_can_take_every_pose(void **state)
{
    (void)state;
    const ls_bytes text =
        ls_bytes_of_text("car width=100 length=1200\nbox 0,99,600 380,200,1480\n");
    for (int pose = 0; pose < LS_POSES; pose++) {
        const ls_portrait portrait =
            portrait_of(text, (ls_sitting_desc){.pose = pose, .pixels = 8}, ALL_AT_ONCE);
        assert_in_range(ls_image_width(portrait.image), 8, 500);
        discard(portrait);
    }
}

static void assert_refused(ls_bytes text, const char *message)
{
    ls_error error;
    char found[LS_ERROR_TEXT_SIZE];
    assert_false(ls_coach_check("plain.car", text, &error));
    ls_error_text(&error, found);
    assert_contains(found, message);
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
        {"car\nball 0,0,0 9,9,9\nrear 0,0 hole=yes livery=1", "plain.car:3:1: a hole is in every"},
    };
    for (int index = 0; index < LS_COUNT(faults); index++) {
        assert_refused(ls_bytes_of_text(faults[index].text), faults[index].message);
    }
}

static void a_huge_model_is_refused_at_the_line_that_makes_it_so(void **state)
{
    (void)state;
    static const struct {
        const char *line;
        int copies;
        const char *message;
    } floods[] = {
        {"ball 0,0,0 9,9,9\n", 300, "plain.car:255:1: a model has at most 256 parts"},
        {"ball 0,99,200 400,400,400\n", 20,
         "plain.car:14:1: a model's parts have at most 600 square"},
        {"hair 0,99,99 20,20,20 0,0,-1 length=100 radius=0.2 locks=500\n", 99,
         ":1: the model is too intricate"},
        {"rear 0,0 hole=yes copies=32\n", 20, "plain.car:11:1: a model has at most 256 details"},
        {"# and so on\n", 20000, "plain.car: a car's file is at most 128 KB"},
    };
    for (int index = 0; index < LS_COUNT(floods); index++) {
        ls_buffer text = {0};
        ls_buffer_print(&text, "car\nball 0,0,0 9,9,9\n");
        for (int copy = 0; copy < floods[index].copies; copy++) {
            ls_buffer_print(&text, "%s", floods[index].line);
        }
        assert_refused(ls_buffer_bytes(&text), floods[index].message);
        ls_buffer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manuals_example_has_a_body_that_takes_paint),
        cmocka_unit_test(a_model_of_the_first_release_still_draws),
        cmocka_unit_test(how_the_work_is_sliced_changes_no_pixel),
        cmocka_unit_test(a_livery_shows_only_its_own_details),
        cmocka_unit_test(a_bank_lifts_the_high_side),
        cmocka_unit_test(the_longest_model_can_take_every_pose),
        cmocka_unit_test(a_faulty_model_is_refused_at_the_fault),
        cmocka_unit_test(a_huge_model_is_refused_at_the_line_that_makes_it_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
