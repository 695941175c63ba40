#include "sim/rules.h"

#include "base/bytes.h"
#include "course/course.h"
#include "sim/handling.h"

const char *const ls_mode_names[] = {"classic", "arcade", "trial", "race", NULL};
const char *const ls_difficulty_names[] = {"normal", "easy", "hard", "extreme", NULL};
const char *const ls_handling_names[] = {"vintage", "modern", NULL};
const char *const ls_model_names[] = {"roadster", "coupe",  "sprint", "hatchback",
                                      "saloon",   "estate", "pickup", "van",
                                      "lorry",    "bus",    NULL};

static const ls_handling classic_handling = {
    .coasting = 60 * LS_KMH,
    .braking = 300 * LS_KMH,
    .off_road_drag = 150 * LS_KMH,
    .off_road_floor = 75 * LS_KMH,
    .steer_speed = 2 * LS_ROAD_HALF_WIDTH,
    .full_steer_pace = 1,
    .centrifugal = 0.3,
    .off_road_grip = 1,
    .speed_kept = 0.5,
    .segment_points = 1,
    .contact_penalty = 100,
    .slowest_traffic = 0.3 * LS_TOP_SPEED,
    .fastest_traffic = 0.7 * LS_TOP_SPEED,
    .traffic_segments = 2400,
    .resident_segments = 8000,
};

static const ls_tune classic_tune = {LS_TOP_SPEED, 60 * LS_KMH, 1, 1, 1, 1};
static const ls_body_size classic_size = {1000, 600};

static const ls_challenge classic_challenges[LS_DIFFICULTY_COUNT] = {
    {1, 1, 1}, {1, 1, 1}, {1, 1, 1}, {1, 1, 1}};

static const ls_handling arcade_handling = {
    .coasting = 55 * LS_KMH,
    .braking = 190 * LS_KMH,
    .off_road_drag = 170 * LS_KMH,
    .off_road_floor = 95 * LS_KMH,
    .gears = true,
    .slipstream = true,
    .steer_speed = 5000,
    .full_steer_pace = 0.45,
    .steer_ramp = 1 / 0.15,
    .centrifugal = 0.31,
    .drifts = true,
    .surface_grip = true,
    .off_road_grip = 0.8,
    .crashes = true,
    .speed_kept = 0.9,
    .segment_points = 10,
    .points_by_pace = true,
    .close_pass = 250,
    .pass_points = 250,
    .points_per_second_left = 3000,
    .slowest_traffic = 115 * LS_KMH,
    .fastest_traffic = 185 * LS_KMH,
    .traffic_segments = 380,
    .resident_segments = 800,
    .varied_traffic = true,
};

static const ls_body_size traffic_sizes[LS_MODEL_COUNT] = {
    [LS_MODEL_HATCHBACK] = {720, 540}, [LS_MODEL_SALOON] = {760, 620},
    [LS_MODEL_ESTATE] = {760, 640},    [LS_MODEL_PICKUP] = {800, 680},
    [LS_MODEL_VAN] = {840, 700},       [LS_MODEL_LORRY] = {1040, 1200},
    [LS_MODEL_BUS] = {1020, 1300},
};

static const ls_challenge arcade_challenges[LS_DIFFICULTY_COUNT] = {
    [LS_NORMAL] = {.clock = 1, .traffic = 1, .rival_pace = 0.95},
    [LS_EASY] = {.clock = 1.18, .traffic = 0.7, .rival_pace = 0.86},
    [LS_HARD] = {.clock = 0.985, .traffic = 1.35, .rival_pace = 1},
    [LS_EXTREME] = {.clock = 0.975, .traffic = 1.7, .rival_pace = 1.04},
};

static const ls_handling modern_handling = {
    .modern = true,
    .coasting = 24 * LS_KMH,
    .braking = 150 * LS_KMH,
    .off_road_drag = 190 * LS_KMH,
    .off_road_floor = 90 * LS_KMH,
    .gears = true,
    .slipstream = true,
    .steer_speed = 4700,
    .full_steer_pace = 0.3,
    .steer_ramp = 1 / 0.12,
    .centrifugal = 0.41,

    .crashes = true,
    .segment_points = 10,
    .points_by_pace = true,
    .close_pass = 320,
    .pass_points = 100,
    .points_per_second_left = 3000,
    .traffic_segments = 380,
    .resident_segments = 900,
};

static const ls_challenge modern_challenges[LS_DIFFICULTY_COUNT] = {
    [LS_EASY] = {.clock = 1.3, .traffic = 0.7, .rival_pace = 0.9, .rival_skill = 0.2},
    [LS_NORMAL] = {.clock = 1.07, .traffic = 1, .rival_pace = 0.95, .rival_skill = 0.55},
    [LS_HARD] = {.clock = 1.0, .traffic = 1.25, .rival_pace = 0.985, .rival_skill = 0.9},
    [LS_EXTREME] = {.clock = 0.985, .traffic = 1.5, .rival_pace = 1.04, .rival_skill = 1.4},
};

#define MODERN_DRIVING                                                                             \
    .kind = LS_MODERN, .hash_recipe = 2, .draw_segments = LS_MAX_DRAW_SEGMENTS,                    \
    .countdown_ticks = 3 * LS_TICKS_PER_SECOND, .laps = 3, .handling = &modern_handling,           \
    .challenges = modern_challenges

#define ARCADE_DRIVING                                                                             \
    .draw_segments = LS_MAX_DRAW_SEGMENTS, .countdown_ticks = 3 * LS_TICKS_PER_SECOND, .laps = 3,  \
    .handling = &arcade_handling, .hash_recipe = 1, .challenges = arcade_challenges

/* Add new rows at the end. */
static const ls_rules rows[] = {
    {
        .name = "classic-1",
        .mode = LS_MODE_CLASSIC,
        .draw_segments = 100,
        .traffic = 20,
        .handling = &classic_handling,
        .hash_recipe = 1,
        .one_tune = &classic_tune,
        .one_size = &classic_size,
        .challenges = classic_challenges,
    },
    {
        .name = "arcade-1",
        .mode = LS_MODE_ARCADE,
        ARCADE_DRIVING,
        .traffic = 6,
        .clock = true,
        .late_start_seconds = 12,
    },
    {.name = "trial-1", .mode = LS_MODE_TRIAL, ARCADE_DRIVING},
    {.name = "race-1", .mode = LS_MODE_RACE, ARCADE_DRIVING, .traffic = 3, .rivals = 7},
    {
        .name = "arcade-2",
        .mode = LS_MODE_ARCADE,
        MODERN_DRIVING,
        .traffic = 9,
        .clock = true,
        .late_start_seconds = 12,
    },
    {.name = "trial-2", .mode = LS_MODE_TRIAL, MODERN_DRIVING},
    {.name = "race-2", .mode = LS_MODE_RACE, MODERN_DRIVING, .traffic = 4, .rivals = 11},
};

const ls_rules *ls_rules_row(int row)
{
    return row >= 0 && row < LS_COUNT(rows) ? &rows[row] : NULL;
}

ls_body_size ls_rules_size(const ls_rules *rules, ls_body_size own)
{
    return rules->one_size ? *rules->one_size : own;
}

ls_body_size ls_traffic_size(const ls_rules *rules, ls_model model)
{
    return ls_rules_size(rules, traffic_sizes[model]);
}

int ls_rules_for(ls_mode mode, ls_handling_kind kind)
{
    int row = LS_COUNT(rows) - 1;
    while (row > 0 && (rows[row].mode != mode || rows[row].kind != kind)) {
        row--;
    }
    return row;
}
