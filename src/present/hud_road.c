/* What Modern's HUD tells of the road: the next bend, a map of what lies ahead, and who is behind.
 */
#include "present/hud.h"

#include "present/road_ahead.h"

#define CALL_HEIGHT 76.0
#define CALL_FADE (10 * LS_SEGMENT_LENGTH)

/* Shares of the map's radius. */
#define MAP_SCALE 0.0064 /* for a segment */
#define MAP_CAR 0.48     /* below the middle */
#define MAP_RIM 0.9
#define MAP_ROAD 0.11

/* A marker comes up as a rival closes, and takes over from the car as that leaves the picture. */
#define MARKED_FROM (40 * LS_SEGMENT_LENGTH)
#define MARKED_TO (1.5 * LS_SEGMENT_LENGTH)
#define MARKER_SPREAD 0.24 /* units of the HUD for each of the road */
#define CORNER_WIDTH 490.0

enum { MOST_MARKERS = 3 };

static const struct {
    const char *word, *arrow;
    ls_colour colour;
} grades[] = {
    [LS_NO_BEND] = {.colour = LS_CREAM},
    [LS_FAST_BEND] = {LS_MARK("Fast"), "ui/bend-fast", LS_TURQUOISE},
    [LS_DRIFT_BEND] = {LS_MARK("Drift"), "ui/bend-drift", LS_YELLOW},
    [LS_BRAKE_BEND] = {LS_MARK("Brake"), "ui/bend-brake", LS_CORAL},
    [LS_HAIRPIN_BEND] = {LS_MARK("Hairpin"), "ui/bend-hairpin", LS_CORAL},
};

void ls_hud_bend_call(const ls_ui *ui, const ls_hud *hud)
{
    for (int grade = LS_FAST_BEND; grade < LS_COUNT(grades); grade++) {
        ls_art_expect(ui->art, grades[grade].arrow, LS_AS_SPRITE);
    }
    const ls_bend_call call = ls_next_bend(hud->frame->course, hud->car);
    if (call.grade == LS_NO_BEND) {
        return;
    }
    const double way = call.side == LS_LEFT ? -1 : 1;
    const double coming = ls_share(LS_CALL_DISTANCE - call.distance, 0, CALL_FADE);
    const double going = ls_share(call.distance + LS_CALL_LINGERS, 0, CALL_FADE);
    const ls_ui sign = ls_ui_arriving(ui, ls_min(coming, going), going < 1 ? 60 * way : 0, 0);

    /* The arrow is on the side that it points to. */
    const char *word = LS_MARKED(ui, grades[call.grade].word);
    const ls_colour colour = grades[call.grade].colour;
    const ls_type type = {LS_TEXT_BODY, colour, LS_ALIGN_CENTRE};
    const double tile = 92;
    const double words = ui->shape == LS_UPRIGHT ? 0 : ls_ui_text_width(ui, type, word) + 48;
    const double tile_x = way * words / 2;
    const double words_x = -way * tile / 2;
    ls_ui_panel(&sign, (ls_box){tile_x - tile / 2, 0, tile, CALL_HEIGHT}, colour);
    ls_ui_sprite(&sign, grades[call.grade].arrow, tile_x, CALL_HEIGHT / 2, 68,
                 (ls_sprite){.tint = LS_NAVY, .mirrored = call.side == LS_LEFT});
    if (words == 0) {
        return;
    }
    ls_ui_panel(&sign, (ls_box){words_x - words / 2, 0, words, CALL_HEIGHT}, LS_GLASS);
    ls_ui_text(&sign, words_x, 30, type, "%s", word);
    ls_ui_gauge(&sign, (ls_box){words_x - words / 2 + 18, 56, words - 46, 7},
                call.distance / LS_CALL_DISTANCE, LS_CREAM);
}

static ls_point on_map(const ls_plan_point *point, double radius)
{
    return (ls_point){(float)(radius * MAP_SCALE * point->right),
                      (float)(radius * (MAP_CAR - MAP_SCALE * point->ahead))};
}

static ls_point between(ls_point from, ls_point to, double share)
{
    return (ls_point){(float)ls_mix(from.x, to.x, share), (float)ls_mix(from.y, to.y, share)};
}

/* Draws the road as far as the rim, and returns how far along the road that is. */
static double draw_plan(const ls_ui *ui, const ls_road_plan *plan, double radius, bool taken)
{
    const double overlap = 0.12; /* of each piece with the last, to close the joint */
    const double rim = MAP_RIM * radius;
    for (int index = 1; index < plan->count; index++) {
        const ls_plan_point *point = &plan->points[index];
        const ls_point from = on_map(point - 1, radius);
        const ls_point to = on_map(point, radius);
        const double out = hypotf(to.x, to.y);
        const double inside = out > rim ? ls_share(rim, hypotf(from.x, from.y), out) : 1;
        const ls_point start = between(from, to, -overlap);
        const ls_point end = between(from, to, inside);
        ls_ui_line(ui, start.x, start.y, end.x, end.y, MAP_ROAD * radius,
                   taken ? grades[point->grade].colour : ls_colour_mix(LS_NAVY, LS_MIST, 0.5));
        if (inside < 1) {
            return ls_mix(point[-1].distance, point->distance, inside);
        }
    }
    const ls_plan_point *last = &plan->points[plan->count - 1];
    if (plan->ends) {
        const ls_point goal = on_map(last, radius);
        ls_ui_disc(ui, goal.x, goal.y, 0.14 * radius, LS_CREAM);
        ls_ui_disc(ui, goal.x, goal.y, 0.08 * radius, LS_NAVY);
    }
    return last->distance;
}

static void draw_dot(const ls_ui *ui, const ls_road_plan *plan, double radius, double distance,
                     ls_colour paint)
{
    const ls_plan_point *point = &plan->points[1];
    while (point->distance < distance) {
        point++;
    }
    const ls_point dot = between(on_map(point - 1, radius), on_map(point, radius),
                                 ls_share(distance, point[-1].distance, point->distance));
    ls_ui_disc(ui, dot.x, dot.y, 0.095 * radius, LS_NAVY);
    ls_ui_disc(ui, dot.x, dot.y, 0.07 * radius, paint);
}

void ls_hud_map(const ls_ui *ui, const ls_hud *hud, double radius)
{
    const ls_course *course = hud->frame->course;
    const ls_race *race = hud->frame->race;
    const bool keeps_right = hud->car->x > 0;
    const ls_road_plan plan =
        ls_plan_road(course, hud->car->place, keeps_right ? LS_RIGHT : LS_LEFT);
    ls_ui_disc(ui, 0, 0, radius, LS_GLASS);
    if (plan.forks) {
        const ls_road_plan other =
            ls_plan_road(course, hud->car->place, keeps_right ? LS_LEFT : LS_RIGHT);
        draw_plan(ui, &other, radius, false);
    }
    const double reach = draw_plan(ui, &plan, radius, true);
    for (const ls_car *car = race->cars; car < race->cars + race->racer_count; car++) {
        double gap;
        if (ls_place_gap(course, hud->car->place, car->place, &gap) && gap > 0 && gap < reach) {
            draw_dot(ui, &plan, radius, gap, ls_car_paint(car->colour));
        }
    }
    ls_ui_arrow(ui, 0, (MAP_CAR + 0.07) * radius, 0.27 * radius, LS_UPWARD, LS_NAVY);
    ls_ui_arrow(ui, 0, (MAP_CAR + 0.07) * radius, 0.19 * radius, LS_UPWARD, LS_CORAL);
}

static void draw_marker(const ls_ui *ui, const ls_hud *hud, const ls_car *other, double behind)
{
    if (behind <= 0 || behind >= MARKED_FROM) {
        return;
    }
    const double near = ls_share(behind, MARKED_FROM, MARKED_TO);
    const double room = hud->small ? ui->width / 4 : ui->width / 2 - CORNER_WIDTH;
    const double x = ls_clamp((other->x - hud->car->x) * MARKER_SPREAD, -room, room);
    ls_ui marker = ls_ui_moved(ui, ui->width / 2 + x, ui->height - 40);
    marker = ls_ui_arriving(&marker, ls_min(ls_share(near, 0, 0.15), behind / MARKED_TO), 0, 30);
    marker = ls_ui_scaled(&marker, ls_mix(0.55, 1, near * near));
    ls_ui_image(&marker, "ui/marker-edge", 0, 0, 120, LS_CREAM);
    ls_ui_image(&marker, "ui/marker", 0, 0, 120, ls_car_paint(other->colour));
}

void ls_hud_followers(const ls_ui *ui, const ls_hud *hud)
{
    const ls_race *race = hud->frame->race;
    const int last = ls_least(hud->racer->place + MOST_MARKERS, race->racer_count);
    for (int place = last; place > hud->racer->place && race->countdown == 0; place--) {
        const ls_car *other = &race->cars[ls_race_racer_in_place(race, place)];
        double gap;
        if (ls_place_gap(hud->frame->course, hud->car->place, other->place, &gap)) {
            draw_marker(ui, hud, other, -gap);
        }
    }
}
