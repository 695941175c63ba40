/* From a setup to cars on the grid. */
#include "sim/driver.h"
#include "sim/step.h"

#include <string.h>

#define GRID_ROW_LENGTH (7 * LS_SEGMENT_LENGTH)
#define GRID_SLOT_WIDTH 999.0

ls_setup ls_setup_for(ls_mode mode)
{
    ls_setup setup = {.mode = mode, .seed = 1, .traffic = LS_USUAL_TRAFFIC, .player_count = 1};
    for (int player = 0; player < LS_MAX_PLAYERS; player++) {
        setup.players[player].colour = player;
    }
    return setup;
}

bool ls_setup_assisted(const ls_setup *setup)
{
    bool assisted = setup->no_clock;
    for (int player = 0; player < setup->player_count; player++) {
        assisted = assisted || setup->players[player].auto_throttle;
    }
    return assisted;
}

int ls_setup_countdown(const ls_setup *setup, int rules)
{
    return setup->no_countdown ? 0 : ls_rules_row(rules)->countdown_ticks;
}

static bool check_range(ls_error *error, const char *what, int value, int least, int most)
{
    return (value >= least && value <= most) ||
           ls_fail(error, "", 0, 0, "%s must be from %d to %d, not %d", what, least, most, value);
}

bool ls_setup_check(const ls_setup *setup, const ls_course *course, ls_error *error)
{
    const bool in_range =
        check_range(error, "the mode", (int)setup->mode, 0, LS_MODE_COUNT - 1) &&
        check_range(error, "the difficulty", (int)setup->difficulty, 0, LS_DIFFICULTY_COUNT - 1) &&
        (setup->traffic == LS_USUAL_TRAFFIC ||
         check_range(error, "the traffic", setup->traffic, 0, LS_MAX_TRAFFIC)) &&
        check_range(error, "the number of players", setup->player_count, 1, LS_MAX_PLAYERS) &&
        check_range(error, "the number of laps", setup->laps, 0, LS_MAX_LAPS) &&
        check_range(error, "the start stage", setup->start_stage, 0, course->stage_count - 1) &&
        check_range(error, "the start segment", setup->start_segment, 0,
                    course->stages[setup->start_stage].segment_count - 1);
    if (!in_range) {
        return false;
    }
    for (int player = 0; player < setup->player_count; player++) {
        const ls_entrant *entrant = &setup->players[player];
        if (!check_range(error, "a player's car", (int)entrant->model, 0, LS_PLAYER_MODELS - 1) ||
            !check_range(error, "a player's colour", entrant->colour, 0, LS_CAR_COLOURS - 1)) {
            return false;
        }
    }
    if (!memchr(setup->route, 0, sizeof setup->route) || setup->route[strspn(setup->route, "LR")]) {
        return ls_fail(error, "", 0, 0, "a route is a letter for each fork, L or R, as in LRRL");
    }
    return true;
}

/* Rivals take the colours that players have left, while those last. */
static int rival_colour(const ls_setup *setup, int rival)
{
    int unused[LS_CAR_COLOURS] = {0};
    int count = 0;
    for (int colour = 0; colour < LS_CAR_COLOURS; colour++) {
        bool taken = false;
        for (int player = 0; player < setup->player_count; player++) {
            taken = taken || setup->players[player].colour == colour;
        }
        if (!taken) {
            unused[count++] = colour;
        }
    }
    return count > 0 ? unused[rival % count] : 0;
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
        car->role = rival < 0 ? LS_ROLE_PLAYER : LS_ROLE_RIVAL;
        car->model = rival < 0 ? race->setup.players[index].model : ls_rival_model(rival);
        car->colour =
            rival < 0 ? race->setup.players[index].colour : rival_colour(&race->setup, rival);
        car->width = step->rules->sizes[car->model].width;
        car->length = step->rules->sizes[car->model].length;
    }
}

/* Clears what the setup does not use, so that equal runs have equal states. */
static void copy_setup(ls_setup *copy, const ls_setup *setup)
{
    *copy = *setup;
    const size_t length = strlen(copy->route);
    memset(copy->route + length, 0, sizeof copy->route - length);
    for (int player = copy->player_count; player < LS_MAX_PLAYERS; player++) {
        copy->players[player] = (ls_entrant){0};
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
    const ls_setup kept = *setup; /* a retry passes the race's own */
    memset(race, 0, sizeof *race);
    copy_setup(&race->setup, &kept);
    race->rules = rules;
    race->course_hash = course->hash;
    race->countdown = ls_setup_countdown(&kept, rules);
    race->laps = kept.laps > 0 ? kept.laps : row->laps;
    race->random.state = kept.seed;
    race->racer_count = race->car_count = kept.player_count + row->rivals;

    const ls_step step = {race, course, row, row->handling, NULL};
    enter_cars(&step);
    form_grid(&step);
    for (int index = 0; index < race->racer_count; index++) {
        ls_enter_first_stage(&step, index);
    }
    ls_rank_racers(&step);
    ls_traffic_fill(&step);
    return true;
}

bool ls_race_start(ls_race *race, const ls_course *course, const ls_setup *setup, ls_error *error)
{
    return ls_race_start_under(race, course, setup, ls_rules_newest(setup->mode), error);
}
