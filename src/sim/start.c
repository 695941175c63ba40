/* From a setup to cars on the grid. */
#include "sim/modern/parts.h"

#include <string.h>

#define GRID_ROW_LENGTH (7 * LS_SEGMENT_LENGTH)
#define GRID_SLOT_WIDTH 999.0

/* Whether a player has the colour, or with `step` as LS_CAR_COLOURS, its like in any set. */
static bool is_taken(const ls_setup *setup, int colour, int step)
{
    bool taken = false;
    for (int player = 0; player < setup->player_count; player++) {
        taken = taken || setup->players[player].colour % step == colour % step;
    }
    return taken;
}

/* No rival shares a colour. The hash sees only a colour's place in its set of LS_CAR_COLOURS, and
 * for the released rules those must go round the places that players have left. */
static int rival_colour(const ls_setup *setup, int rival)
{
    for (int colour = 0; colour < LS_RACER_COLOURS; colour++) {
        if (!is_taken(setup, colour, LS_CAR_COLOURS) && rival-- == 0) {
            return colour;
        }
    }
    int colour = 0;
    while (!is_taken(setup, colour, LS_CAR_COLOURS) || is_taken(setup, colour, LS_RACER_COLOURS) ||
           rival-- > 0) {
        colour++;
    }
    return colour;
}

static void stand_on_grid(const ls_step *step, int index, int row, int column, int columns)
{
    const ls_setup *setup = &step->race->setup;
    const ls_side side = ls_driver_side(step->race, index);
    ls_car *car = &step->race->cars[index];
    car->place = ls_place_at(setup->start_stage, setup->start_segment * LS_SEGMENT_LENGTH);
    if (ls_must_commit(step->course, car->place)) {
        car->place.branch = ls_branch_of(side);
    }
    car->distance = row * GRID_ROW_LENGTH;
    car->place = ls_place_moved(step->course, car->place, car->distance);
    const ls_slice slice = ls_road_at(step->course, car->place);
    const ls_carriageway way =
        ls_carriageway_at(&slice, car->place.branch, slice.ribbons[side].centre);
    const double spacing = ls_min((way.right - way.left) / columns, LS_LANE_WIDTH);
    car->x = (way.left + way.right) / 2 + (column - (columns - 1) / 2.0) * spacing;
}

/* Players start abreast, as far as the road allows. Rivals are ahead in twos, quickest first. */
static void form_grid(const ls_step *step)
{
    const ls_race *race = step->race;
    const int players = race->setup.player_count;
    stand_on_grid(step, 0, 0, 0, 1);
    const ls_car *first = &race->cars[0];
    const ls_slice slice = ls_road_at(step->course, first->place);
    const ls_carriageway way = ls_carriageway_at(&slice, first->place.branch, first->x);
    const double slot = ls_max(first->width + 1, GRID_SLOT_WIDTH);
    const int abreast = (int)ls_clamp((way.right - way.left) / slot, 1, players);
    for (int player = 0; player < players; player++) {
        stand_on_grid(step, player, player / abreast, player % abreast, abreast);
    }
    const int first_row = (players - 1) / abreast + 1;
    const int columns = way.lanes > 1 ? 2 : 1;
    for (int index = players; index < race->racer_count; index++) {
        const int from_back = race->racer_count - 1 - index;
        stand_on_grid(step, index, first_row + from_back / columns, from_back % columns, columns);
    }
}

static void enter_cars(const ls_step *step)
{
    ls_race *race = step->race;
    for (int index = 0; index < race->racer_count; index++) {
        const int rival = index - race->setup.player_count;
        ls_car *car = &race->cars[index];
        car->active = true;
        car->road_grip = 1;
        car->role = rival < 0 ? LS_ROLE_PLAYER : LS_ROLE_RIVAL;
        const ls_car_spec *spec = ls_race_spec(race, index);
        const ls_body_size size = ls_rules_size(step->rules, spec->size);
        ls_copy_text(car->model, sizeof car->model, spec->name);
        car->colour =
            rival < 0 ? race->setup.players[index].colour : rival_colour(&race->setup, rival);
        car->width = size.width;
        car->length = size.length;
    }
}

/* Clears what the setup does not use, so that equal runs have equal states. */
static void copy_setup(ls_setup *copy, const ls_setup *setup, int rivals)
{
    *copy = *setup;
    const size_t length = strlen(copy->route);
    memset(copy->route + length, 0, sizeof copy->route - length);
    for (int player = copy->player_count; player < LS_MAX_PLAYERS; player++) {
        copy->players[player] = (ls_entrant){0};
        memset(copy->names[player], 0, sizeof copy->names[player]);
    }
    for (int rival = rivals; rival < LS_MAX_RIVALS; rival++) {
        copy->rivals[rival] = (ls_rival){0};
    }
}

bool ls_race_start_under(ls_race *race, const ls_course *course, const ls_setup *setup, int rules,
                         ls_error *error)
{
    if (!ls_setup_check(setup, course, error)) {
        return false;
    }
    const ls_rules *row = ls_rules_row(rules);
    if (!row || row->mode != setup->mode) {
        return ls_fail(error, "", 0, 0, "those rules are not of the %s mode",
                       ls_mode_names[setup->mode]);
    }
    if (course->modern_only.line > 0 && row->kind != LS_MODERN) {
        *error = course->modern_only;
        return false;
    }
    const ls_setup kept = *setup; /* a retry passes the race's own */
    memset(race, 0, sizeof *race);
    const int rivals = ls_setup_rivals(&kept, rules);
    copy_setup(&race->setup, &kept, rivals);
    race->setup.handling = row->kind;
    race->rules = rules;
    race->course_hash = course->hash;
    race->countdown = ls_setup_countdown(&kept, rules);
    race->laps = kept.laps > 0 ? kept.laps : row->laps;
    race->random.state = kept.seed;
    race->racer_count = race->car_count = kept.player_count + rivals;

    const ls_step step = {race, course, row, row->handling, NULL};
    enter_cars(&step);
    form_grid(&step);
    for (int index = 0; index < race->racer_count; index++) {
        ls_enter_first_stage(&step, index);
    }
    ls_rank_racers(&step);
    if (row->handling->modern) {
        ls_deal_first_traffic(&step);
    } else {
        ls_traffic_fill(&step);
    }
    return true;
}

bool ls_race_start(ls_race *race, const ls_course *course, const ls_setup *setup, ls_error *error)
{
    return ls_race_start_under(race, course, setup, ls_setup_rules(setup), error);
}
