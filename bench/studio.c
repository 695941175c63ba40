#include "studio.h"

#include "embed/content.h"
#include "host/car_file.h"
#include "present/race_frame.h"
#include "sim/driver.h"
#include "support.h"

#include <stdlib.h>

enum { RUN_UP_TICKS = 6 * LS_TICKS_PER_SECOND };

ls_course *built_in_course(const char *name)
{
    ls_error error;
    ls_course *course = ls_course_load_built_in(embedded_content(), name, &error);
    if (!course) {
        fail(name, error.message);
    }
    return course;
}

ls_canvas canvas_create(int width, int height)
{
    const size_t bytes = sizeof(uint32_t) * (size_t)width * (size_t)height;
    return (ls_canvas){allocate(bytes), width, height, width};
}

studio *studio_create(int width, int height)
{
    studio *set = allocate(sizeof *set);
    set->tour = built_in_course("tour");
    set->art = needed(ls_art_create(embedded_content()), "the art");
    set->font = needed(ls_font_create(embedded_content()), "the font");
    set->scene = needed(ls_scene_create(set->art, set->font), "the scene");
    set->raster = needed(ls_raster_create(), "the rasteriser");
    set->canvas = canvas_create(width, height);
    ls_art_set_picture_height(set->art, height);
    return set;
}

void studio_destroy(studio *set)
{
    free(set->canvas.pixels);
    ls_raster_destroy(set->raster);
    ls_scene_destroy(set->scene);
    ls_font_destroy(set->font);
    ls_art_destroy(set->art);
    ls_course_destroy(set->tour);
    free(set);
}

ls_race race_from(const ls_course *course, const ls_setup *setup)
{
    ls_race race;
    ls_error error;
    if (!ls_race_start(&race, course, setup, &error)) {
        fail("a race", error.message);
    }
    return race;
}

ls_race race_at(const ls_course *course, int stage, int moment, int players)
{
    ls_setup setup = ls_setup_for(LS_MODE_ARCADE);
    setup.no_countdown = true;
    setup.player_count = players;
    setup.start_stage = stage;
    setup.start_segment =
        course->stages[stage].written_segments * (2 * moment + 1) / (2 * MOMENTS_A_STAGE);
    ls_race race = race_from(course, &setup);
    const ls_driver driver = ls_driver_expert();
    ls_drive_until(&race, course, &driver, RUN_UP_TICKS);
    return race;
}

ls_setup full_race_setup(const ls_course *course)
{
    ls_setup setup = ls_setup_for_course(course, LS_MODE_RACE, -1, LS_MODE_RACE);
    setup.handling = LS_MODERN;
    setup.rival_count = LS_MAX_RIVALS;
    setup.no_countdown = true;
    ls_error error;
    if (!car_enter(NULL, &setup, &error)) {
        fail("the cars", error.message);
    }
    return setup;
}

ls_race full_race_at(const ls_course *course, int moment)
{
    const ls_setup setup = full_race_setup(course);
    ls_race race = race_from(course, &setup);
    const ls_driver driver = ls_driver_expert();
    ls_drive_until(&race, course, &driver, (moment + 1) * RUN_UP_TICKS);
    return race;
}

void studio_compose(studio *set, const ls_course *course, const ls_race *race)
{
    const int players = race->setup.player_count;
    const ls_rect whole = {0, 0, set->canvas.width, set->canvas.height};
    ls_art_set_split(set->art, players > 1);
    ls_scene_expect(set->scene, course, race);
    ls_draw_begin(&set->list, set->canvas.width, set->canvas.height);
    for (int player = 0; player < players; player++) {
        const ls_shot shot = {.course = course,
                              .before = race,
                              .after = race,
                              .blend = 1,
                              .car = player,
                              .viewport = ls_view_share(whole, player, players),
                              .view = ls_view_among(ls_view_standard(), players)};
        ls_scene_draw(set->scene, &shot, &set->list);
    }
}

void studio_prepare(studio *set, const ls_course *course, const ls_race *race)
{
    studio_compose(set, course, race);
    ls_art_finish(set->art, NULL);
    studio_compose(set, course, race);
}
