/* One frame, from back to front. There is no depth buffer: what is drawn later is in front. */
#include "scene/frame.h"

#include "scene/vehicle_sprite.h"

#include <stdlib.h>

/* Two whole themes would take too much memory. So within this many segments of a boundary only
 * backdrops and ground are kept ready; a sprite loads while it is still a speck in the distance. */
enum { CHANGEOVER_SEGMENTS = LS_MAX_DRAW_SEGMENTS + 20 };

/* A bank or a ramp is drawn this many segments early, so that it lies under the cars' shadows. */
enum { RAISED_ROAD_LEAD = 6, SPANS_BEFORE_SHADOWS_END = LS_MAX_SPANS * 3 / 4 };

struct ls_scene {
    ls_theme_art theme_art;
    ls_frame frame;
    ls_sighting sightings[LS_MAX_SIGHTINGS];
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
    for (const ls_look *look = stage->looks; look < stage->looks + stage->look_count; look++) {
        const int end = ls_look_end(stage, look);
        const bool is_near =
            segment > look->from - CHANGEOVER_SEGMENTS && segment < end + CHANGEOVER_SEGMENTS;
        const bool is_alone =
            stage->look_count == 1
                ? course->theme_count == 1 || course->stage_count == 1 || !(arriving || leaving)
                : segment >= look->from && segment < end - CHANGEOVER_SEGMENTS;
        if (is_near) {
            ls_theme_art_expect(&scene->theme_art, stage->themes[look->theme], is_alone);
        }
    }
    if (leaving) {
        const ls_stage *next = &course->stages[stage->exits[place.branch == LS_BRANCH_RIGHT]];
        ls_theme_art_expect(&scene->theme_art, next->theme, false);
    }
}

void ls_scene_expect(ls_scene *scene, const ls_course *course, const ls_race *race)
{
    ls_theme_art_open(&scene->theme_art, course);
    ls_art_expect(scene->frame.art, "common/halo", LS_AS_SPRITE);
    if (course->structures != LS_NO_THEME) {
        ls_theme_art_expect(&scene->theme_art, course->themes[course->structures], true);
    }
    for (int player = 0; player < race->setup.player_count; player++) {
        expect_themes(scene, course, race->cars[player].place);
    }
    ls_expect_vehicles(scene->frame.art, race);
}

void ls_scene_expect_around(ls_scene *scene, const ls_course *course, const ls_car *car)
{
    if (car->role != LS_ROLE_PLAYER) {
        expect_themes(scene, course, car->place);
    }
}

/* The list cannot grow, and the cars and the HUD come last in it. So each view has a share of it
 * for scenery, which goes to the nearest. */
static void ration_scenery(ls_frame *frame)
{
    const ls_rect *viewport = &frame->shot->viewport;
    const double area = (double)(viewport->right - viewport->left) * frame->road.height;
    const double share = ls_clamp(area / frame->list->width / frame->list->height, 0.25, 1);
    frame->last_span = frame->list->span_count + (int)(share * SPANS_BEFORE_SHADOWS_END);
    frame->scenery_reach = frame->road.camera.draw_segments * LS_SEGMENT_LENGTH;
    double room = share * LS_SCENERY_BUDGET;
    for (int index = 0; index < frame->road.count; index++) {
        const ls_stretch *stretch = &frame->road.stretches[index];
        const double load = ls_segment_of(stretch->stage, stretch->segment)->load;
        if (load > room) {
            frame->scenery_reach = stretch->near.z;
            return;
        }
        room -= load;
    }
}

/* Walls, props and cars are merged into one order, a segment at a time. Returns the sighting that
 * comes next. */
static const ls_sighting *draw_standing_things(ls_frame *frame, ls_layer_range layer,
                                               const ls_sighting *car, const ls_sighting *end)
{
    const ls_stretch *stretches = frame->road.stretches;
    int raised = layer.farthest;
    for (int index = layer.farthest; index >= layer.nearest; index--) {
        for (; raised >= ls_most(index - RAISED_ROAD_LEAD, layer.nearest); raised--) {
            frame->list->clip.bottom = stretches[raised].crest_row;
            ls_draw_raised_road(frame, &stretches[raised]);
        }
        const ls_stretch *stretch = &stretches[index];
        frame->list->clip.bottom = stretch->crest_row;
        ls_draw_walls(frame, stretch);
        for (; car < end && car->z >= stretch->near.z; car++) {
            ls_draw_cutouts(frame, stretch, car->z);
            ls_draw_sighting(frame, car);
        }
        ls_draw_cutouts(frame, stretch, stretch->near.z);
        ls_draw_props(frame, stretch);
    }
    frame->list->clip = frame->shot->viewport;
    return car;
}

static void draw_layers(ls_frame *frame, ls_sighting *sightings)
{
    const ls_sighting *end = sightings + ls_sight_cars(frame, sightings);
    const ls_sighting *car = sightings;
    ls_layer_range layer = {.farthest = frame->road.count - 1};
    for (int index = layer.farthest; index >= 0; index--) {
        if (index == 0 || frame->road.stretches[index].starts_layer) {
            layer.nearest = index;
            ls_draw_ground(frame, layer);
            ls_draw_light_on_ground(frame, layer);
            car = draw_standing_things(frame, layer, car, end);
            layer.farthest = index - 1;
        }
    }
}

static void aim(ls_frame *frame, const ls_shot *shot)
{
    frame->shot = shot;
    frame->car = ls_car_shown(shot, shot->car);
    frame->on_bumper = ls_rides_bumper(shot, &frame->car);
    frame->tag_count = 0;
    if (frame->on_bumper) {
        ls_place_move(shot->course, &frame->car.place, frame->car.length);
        frame->car.distance += frame->car.length;
    }
    frame->seconds = ls_mix(shot->before->tick, shot->after->tick, shot->blend) * LS_TICK_SECONDS;

    const ls_camera camera = ls_camera_behind(shot, &frame->car, frame->seconds);
    frame->travelled = frame->car.distance - camera.subject_z;
    ls_project_road(&frame->road, shot->course, &camera);
}

bool ls_scene_locate(ls_scene *scene, const ls_shot *shot, ls_world_point point, ls_located *found)
{
    aim(&scene->frame, shot);
    return ls_locate(&scene->frame, point, found);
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
    frame->list = list;
    aim(frame, shot);
    ls_sight_cutouts(frame);
    ls_set_atmosphere(frame);
    ration_scenery(frame);

    ls_draw_sky(frame);
    ls_draw_valley(frame);
    ls_draw_plain(frame);
    draw_layers(frame, scene->sightings);
    ls_draw_knocked(frame);
    ls_draw_weather(frame);
    ls_draw_speed_lines(frame);
    ls_draw_name_tags(frame);
}
