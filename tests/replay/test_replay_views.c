/* However a race is looked at while it is driven, it is the same race. */
#include "embed/content.h"
#include "replay/studio.h"
#include "scene/scene.h"

static void drawing_with_any_view_never_changes_the_hash(void **state)
{
    (void)state;
    static ls_draw_list list;
    ls_art *art = ls_art_create(embedded_content());
    ls_font *font = ls_font_create(embedded_content());
    ls_scene *scene = ls_scene_create(art, font);
    const ls_setup setup = ls_setup_for(LS_MODE_RACE);
    take *run = take_begin(course_from(SHORT_COURSE), &setup);
    for (int frame = 0; frame < 60; frame++) {
        take_drive(run, run->race.tick + 20);
        const ls_hash before = ls_race_hash(&run->race);
        const ls_view view = {400 + 30.0 * frame, 0.5 + frame / 60.0, 0.3 + frame / 40.0, frame % 3,
                              frame & 1,          frame & 2,          frame & 4};
        const ls_shot shot = {run->course, &run->race,       &run->race, 1,
                              frame % 8,   {0, 0, 320, 180}, view};
        ls_scene_expect(scene, run->course, &run->race);
        ls_art_finish(art, NULL);
        ls_draw_begin(&list, 320, 180);
        ls_scene_draw(scene, &shot, &list);
        assert_true(ls_race_hash(&run->race) == before);
    }

    /* Verifying draws nothing, and must arrive at the same state each second. */
    ls_buffer file = take_file(run);
    assert_null(refusal_of(ls_buffer_bytes(&file)));
    ls_buffer_free(&file);
    take_end(run);
    ls_scene_destroy(scene);
    ls_font_destroy(font);
    ls_art_destroy(art);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawing_with_any_view_never_changes_the_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
