#include "screens/standings.h"

#include "present/hud.h"

#define LEAST_PITCH 44.0
#define POINTS_WIDTH 110.0
#define FRIEND_ROW 0xff3f57b0U
#define WIDE_LINE 1000.0 /* has room for the car, and for both the gap and the time */

static const char *why_no_time(const ls_race *race, int index, const ls_live_order *live)
{
    if (race->racers[index].outcome == LS_TIME_UP) {
        return LS_MARK("Time up");
    }
    const bool drives_on =
        live ? !live->over || index >= race->setup.player_count : ls_race_over(race);
    return drives_on ? LS_MARK("Driving") : LS_MARK("Stopped");
}

/* What tells it from the leader: its score, if only players race, and otherwise its gap. */
static ls_figure difference_of(const ls_ui *line, const ls_race *race, int index,
                               const ls_live_order *live)
{
    const int leader = ls_race_racer_in_place(race, 1);
    if (!live && race->racer_count == race->setup.player_count) {
        return ls_score_in(line->language, race->racers[index].score);
    }
    const bool has_gap = index != leader && race->racers[index].outcome == LS_GOAL;
    return has_gap ? ls_gap_in(line->language, ls_race_gap_seconds(race, index, leader))
                   : (ls_figure){""};
}

static void draw_standing(const ls_ui *line, const ls_race *race, int place,
                          const ls_live_order *live)
{
    const int index = ls_race_racer_in_place(race, place);
    const ls_racer *racer = &race->racers[index];
    const bool is_person = index < race->setup.player_count;
    const bool is_player =
        live ? index >= live->seat && index < live->seat + live->seats : is_person;
    const bool wide = line->width >= WIDE_LINE;
    const double y = line->height / 2;
    const double swatch = ls_min(15, y - 7);
    ls_type type = {wide ? LS_TEXT_BODY + 2 : LS_TEXT_SMALL + 2, is_player ? LS_NAVY : LS_CREAM,
                    .width = wide ? 300 : 220};
    type.size = ls_min(type.size, line->height * 0.6);
    ls_ui_panel(line, (ls_box){0, 0, line->width, line->height},
                is_player   ? LS_YELLOW
                : is_person ? FRIEND_ROW
                            : LS_ROW);
    ls_ui_text(line, 30, y, type, "%d", place);
    ls_ui_panel(line, (ls_box){96, y - swatch - 4, 50, 2 * swatch + 8}, LS_NAVY);
    ls_ui_panel(line, (ls_box){100, y - swatch, 42, 2 * swatch},
                ls_car_paint(race->cars[index].colour));
    ls_ui_text(line, 170, y, type, "%s", ls_racer_name(line->language, race, index).text);

    type.size = ls_min(type.size, LS_TEXT_BODY - 2);
    if (line->width >= WIDE_LINE * 0.75) {
        ls_type car = type;
        car.width = ls_min(type.width, line->width - (wide ? 880 : 600));
        ls_ui_text(line, wide ? 500 : 400, y, car, "%s",
                   LS_CONTENT(line, ls_race_spec(race, index)->title));
    }
    type.align = LS_ALIGN_RIGHT;
    const ls_figure difference = difference_of(line, race, index, live);
    const ls_figure time = ls_time_in(line->language, racer->time);
    const char *result =
        racer->outcome == LS_GOAL ? time.text : LS_MARKED(line, why_no_time(race, index, live));
    if (wide) {
        ls_ui_text(line, line->width - 260, y, type, "%s", difference.text);
    }
    ls_ui_text(line, line->width - 30, y, type, "%s",
               !wide && difference.text[0] ? difference.text : result);
}

static void draw_points(const ls_ui *line, int points)
{
    const ls_box box = {line->width + 10, 0, POINTS_WIDTH - 10, line->height};
    const ls_type type = {ls_min(LS_TEXT_BODY, line->height * 0.6), LS_YELLOW, LS_ALIGN_CENTRE,
                          box.width - 24};
    ls_ui_panel(line, box, LS_NAVY);
    ls_ui_text(line, box.x + box.width / 2, line->height / 2, type, "%d", points);
}

void ls_draw_standings(const ls_ui *sheet, ls_box box, const ls_race *race, double age)
{
    ls_draw_live_standings(sheet, box, race, NULL, age);
}

void ls_draw_live_standings(const ls_ui *sheet, ls_box box, const ls_race *race,
                            const ls_live_order *live, double age)
{
    const int columns = box.height / race->racer_count < LEAST_PITCH ? 2 : 1;
    const int lines = (race->racer_count + columns - 1) / columns;
    const double pitch = ls_min(100, box.height / lines);
    const double across = (box.width + 24) / columns;
    for (int index = 0; index < race->racer_count; index++) {
        const int column = index / lines;
        ls_ui line = ls_ui_moved(sheet, box.x + column * across, box.y + index % lines * pitch);
        line =
            ls_ui_arriving(&line, ls_arrival(age, (index + 1) * 0.4 / race->racer_count), 120, 0);
        line.width = across - 24;
        line.height = pitch - 7;
        if (live && live->points) {
            line.width -= POINTS_WIDTH;
            draw_points(&line, live->points[ls_race_racer_in_place(race, index + 1)]);
        }
        draw_standing(&line, race, index + 1, live);
    }
}
