/* Where the cars are between two ticks, and where the camera goes to follow one. */
#include "scene/frame.h"

#include "scene/past.h"

/* Where the followed car's tail meets the road, as a share of the way from the middle of the
 * picture to its foot. The camera keeps whatever distance puts it there, and stands a little
 * farther back from a car that is wider than usual. */
#define SUBJECT_DROP 0.8
#define USUAL_CAR_WIDTH 760.0

#define TILT_SHARE 0.55 /* of the road's slope */
#define TILT_REACH 3000.0
#define STEEPEST_TILT 0.4

/* By a drop or in a hairpin the camera rises and looks down, to show more of the ground. */
#define VANTAGE_TILT 0.4
enum { VANTAGE_REACH = 70, VANTAGE_LEAD = 15 }; /* segments */

#define BUMPER_HEIGHT 0.5 /* of the chase camera's */

#define ALTITUDE_SHARE 0.45 /* of a jump, that the camera makes too */

/* In a boost the view widens, and the car draws away a little. In a drift the camera leans toward
 * the nose, so that more of the bend shows. */
#define RUSH_WIDENING 0.17
#define RUSH_LEAD 0.1
#define DRIFT_LEAN 130.0 /* units */

#define RUMBLE_SHAKE 9.0 /* units */
#define RUSH_SHAKE 2.5
#define LANDING_SHAKE 20.0
#define KNOCK_SHAKE 26.0
#define KNOCK_SHARE 0.4 /* of a crash, over which its shake dies away */
#define SWAYS_A_SECOND 11.0
#define BOUNCES_A_SECOND 17.0

enum { FEWEST_DRAW_SEGMENTS = 40 };

ls_view ls_view_standard(void)
{
    return (ls_view){.camera_height = 1000,
                     .camera_depth = 0.84,
                     .draw_distance = 1,
                     .fog = 1,
                     .shake = true,
                     .tilt = true,
                     .flashes = true,
                     .rush = true};
}

ls_car ls_car_shown(const ls_shot *shot, int car)
{
    const ls_car *before = &shot->before->cars[car];
    ls_car shown = shot->after->cars[car];
    if (!shown.active || !before->active || before->generation != shown.generation) {
        return shown;
    }
    const double blend = shot->blend;
    const double distance = ls_mix(before->distance, shown.distance, blend);
    shown.place = ls_place_moved(shot->course, shown.place, distance - shown.distance);
    shown.distance = distance;
    shown.x = ls_mix(before->x, shown.x, blend);
    shown.altitude = ls_mix(before->altitude, shown.altitude, blend);
    shown.speed = ls_mix(before->speed, shown.speed, blend);
    shown.heading = ls_mix(before->heading, shown.heading, blend);
    shown.steering = ls_mix(before->steering, shown.steering, blend);
    shown.drift = ls_mix(before->drift, shown.drift, blend);
    if (before->crash == shown.crash) {
        shown.crash_progress = ls_mix(before->crash_progress, shown.crash_progress, blend);
    }
    return shown;
}

/* Blends the slopes of two segments, which would otherwise step at each boundary. */
static double smooth_slope(const ls_course *course, ls_place place)
{
    const double here = ls_road_at(course, place).slope;
    const double next = ls_road_at(course, ls_place_moved(course, place, LS_SEGMENT_LENGTH)).slope;
    return ls_mix(here, next, ls_fraction(place.z / LS_SEGMENT_LENGTH));
}

static double tilt_at(const ls_course *course, ls_place place)
{
    const ls_place ahead = ls_place_moved(course, place, TILT_REACH);
    const double slope = (smooth_slope(course, place) + smooth_slope(course, ahead)) / 2;
    return ls_clamp(slope * TILT_SHARE, -STEEPEST_TILT, STEEPEST_TILT);
}

static double vantage_at(const ls_course *course, ls_place place)
{
    if (course->structures == LS_NO_THEME) {
        return 0;
    }
    /* Each segment counts for less the farther off it is, so that this changes smoothly. */
    const double into_segment = ls_fraction(place.z / LS_SEGMENT_LENGTH);
    double vantage = 0;
    place = ls_place_moved(course, place, (VANTAGE_LEAD - VANTAGE_REACH) * LS_SEGMENT_LENGTH);
    for (int step = -VANTAGE_REACH; step <= VANTAGE_REACH; step++) {
        const ls_traits *traits =
            &ls_segment_of(&course->stages[place.stage], ls_place_segment(place))->traits;
        if ((traits->drop[LS_LEFT] || traits->drop[LS_RIGHT] || traits->hairpin) &&
            traits->structure != LS_GALLERY) {
            vantage += ls_share(fabs(step - into_segment), VANTAGE_REACH, 0) / VANTAGE_REACH;
        }
        ls_place_move(course, &place, LS_SEGMENT_LENGTH);
    }
    return ls_min(vantage, 1);
}

static double shake_of(const ls_car *car, ls_past past)
{
    const double pace = ls_min(1, 2 * car->speed / LS_TOP_SPEED);
    const double rumble = car->off_road || car->scraping != 0 ? RUMBLE_SHAKE * pace : 0;
    const double knock =
        car->crash != LS_CRASH_NONE ? 1 - ls_share(car->crash_progress, 0, KNOCK_SHARE) : 0;
    return rumble + KNOCK_SHAKE * knock + RUSH_SHAKE * ls_past_rush(past) +
           LANDING_SHAKE * ls_share(ls_past_landing(past), 0.6, 0);
}

/* The picture cannot spin with the car, so a crash is seen from behind. */
bool ls_rides_bumper(const ls_shot *shot, const ls_car *car)
{
    return shot->view.on_bumper && !ls_car_helpless(car);
}

ls_camera ls_camera_behind(const ls_shot *shot, const ls_car *car, double seconds)
{
    const ls_view *view = &shot->view;
    const double segments = ls_race_rules(shot->after)->draw_segments * view->draw_distance;
    const ls_past past = ls_past_of(shot, shot->car);
    const double shake = view->shake ? shake_of(car, past) : 0;
    const double rush = view->rush ? ls_past_rush(past) : 0;
    const bool on_bumper = ls_rides_bumper(shot, car);
    const bool leans = view->tilt && !on_bumper && ls_race_rules(shot->after)->kind == LS_MODERN;
    const double vantage = vantage_at(shot->course, car->place);
    ls_camera camera = {
        .x = car->x + view->aside + (leans ? DRIFT_LEAN * car->drift : 0) +
             shake * ls_sine(seconds * SWAYS_A_SECOND),
        .height = ls_clamp(view->camera_height * (on_bumper ? BUMPER_HEIGHT : 1), 300, 2500),
        .depth = ls_clamp(view->camera_depth, 0.3, 2) * (1 - RUSH_WIDENING * rush),
        .tilt = view->tilt ? tilt_at(shot->course, car->place) - VANTAGE_TILT * vantage : 0,
        .draw_segments = ls_round(ls_clamp(segments, FEWEST_DRAW_SEGMENTS, LS_MAX_DRAW_SEGMENTS)),
        .viewport = shot->viewport,
    };
    camera.tilt -= view->pitch;
    camera.subject_z = camera.height * camera.depth / SUBJECT_DROP *
                       sqrt(ls_clamp(car->width / USUAL_CAR_WIDTH, 1, 1.5)) *
                       (1 + RUSH_LEAD * rush) * (1 + view->stand_back);
    /* It rises with a jump, and backs off enough to keep the car's shadow in the picture. */
    const double rise =
        (on_bumper ? 1 : ALTITUDE_SHARE) * LS_HEIGHT_FOR_LIFT * ls_max(car->altitude, 0);
    camera.subject_z *= on_bumper ? 1 : 1 + 0.85 * rise / camera.height;
    camera.height += rise;
    camera.place = ls_place_moved(shot->course, car->place, -camera.subject_z);
    camera.height += shake * ls_sine(seconds * BOUNCES_A_SECOND);
    return camera;
}
