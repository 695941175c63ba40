/* One frame, from back to front. There is no depth buffer: what is drawn later is in front. */
#include "scene/frame.h"

#include "scene/vehicle_sprite.h"

#include <stdlib.h>

/* Two whole themes would take too much memory. So within this many segments of a boundary only
 * backdrops and ground are kept ready; a sprite loads while it is still a speck in the distance. */
enum { CHANGEOVER_SEGMENTS = LS_MAX_DRAW_SEGMENTS + 20 };

struct ls_scene {
    ls_theme_art theme_art;
    ls_frame frame;
    ls_sighting sightings[LS_MAX_CARS + 1];
};

ls_scene *ls_scene_create(ls_art *art, const ls_font *font)
{
    ls_scene *scene = calloc(1, sizeof *scene);
    if (scene != NULL) {
        scene->theme_art.art = art;
        scene->frame.art = art;
        scene->frame.font = font;
        scene->frame.theme_art = &scene->theme_art;
    }
    return scene;
}

void ls_scene_destroy(ls_scene *scene)
{
    if (scene != NULL) {
        ls_user_images_clear(&scene->theme_art.user);
        free(scene);
    }
}

static void expect_themes(ls_scene *scene, const ls_course *course, ls_place place)
{
    const ls_stage *stage = &course->stages[place.stage];
    const int segment = ls_place_segment(place);
    const bool arriving = place.previous_stage >= 0 && segment < CHANGEOVER_SEGMENTS;
    const bool leaving =
        stage->exit_count > 0 && stage->segment_count - segment < CHANGEOVER_SEGMENTS;
    ls_theme_art_expect(&scene->theme_art, stage->theme,
                        course->theme_count == 1 || !(arriving || leaving));
    if (leaving) {
        const ls_stage *next = &course->stages[stage->exits[place.branch == LS_BRANCH_RIGHT]];
        ls_theme_art_expect(&scene->theme_art, next->theme, false);
    }
}

void ls_scene_expect(ls_scene *scene, const ls_course *course, const ls_race *race)
{
    ls_theme_art_open(&scene->theme_art, course);
    ls_art_expect(scene->frame.art, "common/halo", LS_AS_SPRITE);
    for (int player = 0; player < race->setup.player_count; player++) {
        expect_themes(scene, course, race->cars[player].place);
    }
    ls_expect_vehicles(scene->frame.art, race);
}

/* Walls, props and cars are merged into one order, a segment at a time. */
static void draw_standing_things(ls_frame *frame, ls_sighting *sightings)
{
    const int car_count = ls_sight_cars(frame, sightings);
    int next_car = 0;
    for (int index = frame->road.count - 1; index >= 0; index--) {
        const ls_stretch *stretch = &frame->road.stretches[index];
        frame->list->clip.bottom = stretch->crest_row;
        ls_draw_walls(frame, stretch);
        for (; next_car < car_count && sightings[next_car].z >= stretch->near.z; next_car++) {
            ls_draw_sighting(frame, &sightings[next_car]);
        }
        ls_draw_props(frame, stretch);
    }
    frame->list->clip = frame->shot->viewport;
}

void ls_scene_draw(ls_scene *scene, const ls_shot *shot, ls_draw_list *list)
{
    list->clip = shot->viewport;
    if (shot->viewport.bottom <= shot->viewport.top ||
        shot->viewport.right <= shot->viewport.left) {
        return;
    }
    ls_theme_art_forget(&scene->theme_art);
    ls_frame *frame = &scene->frame;
    frame->shot = shot;
    frame->list = list;
    frame->car = ls_car_shown(shot, shot->car);
    frame->seconds = ls_mix(shot->before->tick, shot->after->tick, shot->blend) * LS_TICK_SECONDS;

    const ls_camera camera = ls_camera_behind(shot, &frame->car, frame->seconds);
    frame->travelled = frame->car.distance - camera.subject_z;
    ls_project_road(&frame->road, shot->course, &camera);
    ls_set_atmosphere(frame);

    ls_draw_sky(frame);
    ls_draw_ground(frame);
    ls_draw_light_on_ground(frame);
    draw_standing_things(frame, scene->sightings);
    ls_draw_weather(frame);
}
