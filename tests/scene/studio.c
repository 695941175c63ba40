#include "scene/studio.h"

#include "embed/content.h"
#include "scene/vehicle_sprite.h"

#include <stdlib.h>

studio *studio_open(ls_course *course, int traffic, int width, int height)
{
    studio *set = test_calloc(1, sizeof *set);
    set->course = course;
    ls_setup setup = ls_setup_for_course(course, -1, -1, LS_MODE_CLASSIC);
    setup.traffic = traffic;
    ls_error error;
    assert_true(ls_race_start(&set->race, course, &setup, &error));
    for (int car = 0; car < set->race.car_count; car++) {
        set->race.cars[car].colour = car % LS_CAR_COLOURS;
    }
    set->view = ls_view_standard();
    set->view.tilt = false;
    set->art = ls_art_create(embedded_content());
    set->font = ls_font_create(embedded_content());
    set->scene = ls_scene_create(set->art, set->font);
    set->raster = ls_raster_create();
    set->canvas = (ls_canvas){calloc((size_t)width * (size_t)height, 4), width, height, width};
    return set;
}

void studio_close(studio *set)
{
    free(set->canvas.pixels);
    ls_raster_destroy(set->raster);
    ls_scene_destroy(set->scene);
    ls_font_destroy(set->font);
    ls_art_destroy(set->art);
    ls_course_destroy(set->course);
    test_free(set);
}

void studio_place(studio *set, int car, double z, double x)
{
    set->race.cars[car].place = ls_place_moved(set->course, ls_place_at(0, 0), z);
    set->race.cars[car].distance = z;
    set->race.cars[car].x = x;
}

static ls_shot shot_of(const studio *set)
{
    return (ls_shot){set->course, &set->race, &set->race,
                     1,           0,          {0, 0, set->canvas.width, set->canvas.height},
                     set->view};
}

void studio_project(studio *set)
{
    const ls_shot shot = shot_of(set);
    const ls_camera camera = ls_camera_behind(&shot, &set->race.cars[0], 0);
    ls_project_road(&set->road, set->course, &camera);
}

void studio_paint(studio *set)
{
    studio_project(set);
    const ls_shot shot = shot_of(set);
    for (int pass = 0; pass < 2; pass++) {
        ls_scene_expect(set->scene, set->course, &set->race);
        ls_art_finish(set->art, NULL);
        ls_draw_begin(&set->list, set->canvas.width, set->canvas.height);
        ls_scene_draw(set->scene, &shot, &set->list);
    }
    assert_int_equal(set->list.dropped, 0);
    ls_raster_paint(set->raster, &set->list, &set->canvas, NULL);
}

uint32_t studio_pixel(const studio *set, double x, double y)
{
    assert_true(x >= 0 && x < set->canvas.width && y >= 0 && y < set->canvas.height);
    return set->canvas.pixels[(int)y * set->canvas.stride + (int)x];
}

const ls_item *studio_car_sprite(const studio *set, int car)
{
    for (int index = set->list.item_count - 1; index >= 0; index--) {
        const ls_item *item = &set->list.items[index];
        if (item->kind == LS_ITEM_SPRITE &&
            item->sprite.paint == ls_car_paint(set->race.cars[car].colour)) {
            return item;
        }
    }
    return NULL;
}
