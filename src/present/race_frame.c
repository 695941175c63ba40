#include "present/race_frame.h"

#include "present/ghost_names.h"
#include "present/hud.h"

#define USUAL_FIELD_OF_VIEW 100.0
#define SHARED_ZOOM 1.3           /* a small view needs a larger HUD */
#define WIDEST_HUD 2520.0         /* 21:9. Beyond that, the corners are out of the eye's reach */
#define QUARTER_DRAW_DISTANCE 0.5 /* in a quarter of the picture, the rest is a row or two */
#define DIVIDER_THICKNESS 6.0

#define HIGH_CAMERA_HEIGHT 2000.0
#define HIGH_CAMERA_PITCH 0.16

/* How far a photo's camera goes: in units, and as factors of its height and its depth. */
#define MOST_ASIDE 1100.0
#define MOST_LIFT 2.3
#define MOST_ZOOM 2.0

static ls_view view_of(const ls_settings *settings)
{
    ls_view view = ls_view_standard();
    const double radians_in_half_a_degree = LS_PI / 360;
    view.camera_height *= settings->camera_height / 100.0;
    view.camera_depth *= tan(USUAL_FIELD_OF_VIEW * radians_in_half_a_degree) /
                         tan(settings->field_of_view * radians_in_half_a_degree);
    view.draw_distance *= settings->draw_distance / 100.0;
    view.fog *= settings->fog / 100.0;
    view.shake = settings->shake;
    view.tilt = settings->tilt;
    view.flashes = settings->flashes;
    view.rush = settings->speed_effects;
    return view;
}

static ls_view through_lens(ls_view view, const ls_lens *lens)
{
    view.on_bumper = lens->camera == LS_BUMPER_CAMERA;
    if (lens->camera == LS_HIGH_CAMERA) {
        view.camera_height = HIGH_CAMERA_HEIGHT;
        view.pitch = HIGH_CAMERA_PITCH;
    }
    view.aside = MOST_ASIDE * lens->aside;
    view.camera_height *= pow(MOST_LIFT, lens->lift);
    view.camera_depth *= pow(MOST_ZOOM, lens->zoom);
    return view;
}

ls_view ls_view_among(ls_view view, int players)
{
    if (players > 2) {
        view.draw_distance = ls_min(view.draw_distance, QUARTER_DRAW_DISTANCE);
        view.light_weather = true;
    }
    return view;
}

/* Two players share a very wide picture side by side, and any other one above the other. */
ls_rect ls_view_share(ls_rect whole, int player, int players)
{
    const int width = whole.right - whole.left;
    const int height = whole.bottom - whole.top;
    const int columns = players > 2 || (players == 2 && width > 2 * height) ? 2 : 1;
    const int rows = (players + columns - 1) / columns;
    const int column = player % columns;
    const int row = player / columns;
    return (ls_rect){whole.left + width * column / columns, whole.top + height * row / rows,
                     whole.left + width * (column + 1) / columns,
                     whole.top + height * (row + 1) / rows};
}

ls_ui ls_hud_area(const ls_ui *ui, ls_rect view, int players)
{
    const ls_ui own = players > 1 ? ls_ui_within(ui, view, SHARED_ZOOM) : ls_ui_cropped(ui, view);
    return ls_ui_centred(&own, WIDEST_HUD, own.height);
}

/* Returns how many there are. */
static int place_ghosts(const ls_ui *ui, const ls_race_frame *frame, ls_car *cars,
                        ls_name_tag *tags)
{
    _Static_assert((int)LS_MAX_GHOSTS <= (int)LS_MAX_SHOWN_GHOSTS, "every ghost can be seen");
    const ls_race *race = frame->race;
    const double time = ls_mix(frame->before->tick, race->tick, frame->blend) -
                        ls_setup_countdown(&race->setup, race->rules);
    const int count = frame->ghosts ? frame->ghosts->count : 0;
    for (int index = 0; index < count; index++) {
        const ls_ghost_label *label = &frame->ghosts->labels[index];
        const bool named = !frame->no_hud && label->kind != LS_GHOST_TUTOR;
        cars[index] = ls_ghost_at(frame->ghosts->tracks[index], frame->course, time);
        tags[index].colour = ls_ghost_colour(frame->ghosts, index);
        ls_copy_text(tags[index].name, sizeof tags[index].name,
                     named ? ls_ghost_name(ui->language, label).text : "");
    }
    return count;
}

/* Only the people in a live race have names. */
static void name_racers(const ls_race_frame *frame, int player, ls_name_tag tags[LS_MAX_RACERS])
{
    const ls_race *race = frame->race;
    for (int racer = 0; racer < race->racer_count; racer++) {
        const bool named = racer < race->setup.player_count && racer != player && !frame->no_hud;
        tags[racer].colour = ls_colour_mix(ls_car_paint(race->cars[racer].colour), LS_CREAM, 0.6);
        ls_copy_text(tags[racer].name, sizeof tags[racer].name,
                     named ? race->setup.names[racer] : "");
    }
}

static ls_shot shot_of(const ls_race_frame *frame, int player, ls_rect viewport)
{
    const ls_view view = through_lens(view_of(frame->settings), &frame->lens);
    return (ls_shot){
        .course = frame->course,
        .before = frame->before,
        .after = frame->race,
        .blend = frame->blend,
        .car = player,
        .viewport = viewport,
        .view = ls_view_among(view, frame->views.count),
        .cutout_count = frame->cutout_count,
        .cutouts = frame->cutouts,
    };
}

static void draw_player(const ls_ui *ui, ls_scene *scene, const ls_race_frame *frame, int player,
                        ls_rect viewport)
{
    ls_shot shot = shot_of(frame, player, viewport);

    ls_car ghosts[LS_MAX_GHOSTS];
    ls_name_tag ghost_tags[LS_MAX_GHOSTS];
    shot.ghost_count = place_ghosts(ui, frame, ghosts, ghost_tags);
    shot.ghosts = ghosts;
    shot.ghost_tags = ghost_tags;

    ls_name_tag racer_tags[LS_MAX_RACERS];
    name_racers(frame, player, racer_tags);
    shot.racer_tags = racer_tags;
    shot.translate = ls_translate_content;
    shot.language = ui->language;
    if (!ui->proofreader) { /* which reads only the interface, thousands of times over */
        ls_scene_draw(scene, &shot, ui->list);
    }
    if (!frame->no_hud) {
        const ls_ui hud = ls_hud_area(ui, viewport, frame->views.count);
        ls_hud_draw(&hud, frame, player);
    }
}

static void draw_dividers(const ls_ui *ui, ls_rect whole, int players)
{
    if (players == LS_MAX_LOCAL_PLAYERS - 1) {
        const ls_ui spare = ls_ui_within(ui, ls_view_share(whole, players, players), 1);
        ls_ui_fill(&spare, (ls_box){0, 0, spare.width, spare.height}, LS_NAVY, 0xff7c3064U);
        ls_ui_image(&spare, "ui/logo", spare.width / 2, spare.height / 2, 1200, LS_WHITE);
    }
    const ls_rect first = ls_view_share(whole, 0, players);
    if (first.right < whole.right) {
        ls_ui_line(ui, first.right / ui->scale, 0, first.right / ui->scale, ui->height,
                   DIVIDER_THICKNESS, LS_NAVY);
    }
    if (first.bottom < whole.bottom) {
        ls_ui_line(ui, 0, first.bottom / ui->scale, ui->width, first.bottom / ui->scale,
                   DIVIDER_THICKNESS, LS_NAVY);
    }
}

/* Fills in what was left zero. `standard` is room for the settings. */
static ls_race_frame completed(const ls_race_frame *frame, ls_settings *standard)
{
    static const ls_moments no_moments[LS_MAX_RACERS];
    ls_race_frame full = *frame;
    if (!full.settings) {
        *standard = ls_settings_standard();
        full.settings = standard;
    }
    full.before = full.before ? full.before : full.race;
    full.views = ls_views_in(full.race, &frame->views);
    full.moments = full.moments ? full.moments : no_moments;
    return full;
}

bool ls_race_frame_locate(ls_scene *scene, const ls_race_frame *frame, int player, ls_rect whole,
                          ls_world_point point, ls_located *found)
{
    ls_settings standard;
    const ls_race_frame full = completed(frame, &standard);
    const int view = ls_view_of_player(&full.views, player);
    if (view < 0) {
        return false;
    }
    const ls_rect viewport = ls_view_share(whole, view, full.views.count);
    const ls_shot shot = shot_of(&full, player, viewport);
    return viewport.right > viewport.left && viewport.bottom > viewport.top &&
           ls_scene_locate(scene, &shot, point, found) && !found->behind_crest;
}

void ls_race_frame_draw(const ls_ui *ui, ls_scene *scene, const ls_race_frame *frame)
{
    ls_settings standard;
    const ls_race_frame full = completed(frame, &standard);

    ls_art_expect(ui->art, "ui/disc", LS_AS_SPRITE);
    ls_art_expect(ui->art, "ui/glow", LS_AS_SPRITE);
    ls_art_expect(ui->art, "ui/note", LS_AS_SPRITE);

    const int players = full.views.count;
    const ls_rect all = {0, 0, ui->list->width, ui->list->height};
    const ls_rect whole = full.view.right > 0 ? full.view : all;
    ls_art_set_split(ui->art, ls_view_share(whole, 0, players).bottom < whole.bottom);
    ls_scene_expect(scene, full.course, full.race);
    ls_scene_expect_around(scene, full.course, &full.race->cars[full.views.players[0]]);
    for (int view = 0; view < players; view++) {
        draw_player(ui, scene, &full, full.views.players[view],
                    ls_view_share(whole, view, players));
    }
    ls_art_set_split(ui->art, false);
    ui->list->clip = whole;
    const ls_ui picture = ls_ui_within(ui, all, 1);
    draw_dividers(&picture, whole, players);
    ui->list->clip = all;
}

void ls_show_car(const ls_ui *ui, const ls_entrant *car, double yaw, double x, double y,
                 double width, ls_colour tint)
{
    const ls_point ground = ls_ui_pixel(ui, x, y);
    const ls_parked_car parked = {car->car.name,
                                  car->colour,
                                  yaw,
                                  ground.x,
                                  ground.y,
                                  width * ui->scale,
                                  ls_colour_with_alpha(tint, ui->opacity)};
    ls_draw_parked_car(ui->list, ui->art, &parked);
}
