/* Moving about a course while its file is being edited. */
#include "run/run.h"

#include "base/maths.h"

enum { SCRUB_SEGMENTS = 5 };

/* Where a run may start on a stage: not in its fork, nor past its goal. */
static int last_segment(const ls_stage *stage)
{
    return stage->written_segments - 1;
}

/* Starts the race again elsewhere, and gives the car back what it had. */
static void put_car(ls_run *run, int stage, double z)
{
    ls_run_state *state = &run->state;
    ls_setup setup = state->race.setup;
    setup.start_stage = stage;
    setup.start_segment =
        (int)ls_clamp(z / LS_SEGMENT_LENGTH, 0, last_segment(&run->course->stages[stage]));
    setup.no_countdown = true;
    setup.no_clock = true;
    state->before = state->race;
    ls_error unused; /* the setup fitted the course, and its start has been kept on the road */
    ls_race_start(&state->race, run->course, &setup, &unused);

    for (int player = 0; player < setup.player_count; player++) {
        const ls_car *old = &state->before.cars[player];
        ls_car *car = &state->race.cars[player];
        if (setup.player_count == 1 && (int)(z / LS_SEGMENT_LENGTH) == setup.start_segment) {
            car->place.z = z;
            car->x = old->x;
        }
        car->distance = old->distance;
        car->speed = old->speed;
        car->heading = old->heading;
        car->gear = old->gear;
    }
    ls_run_jumped(run);
    ls_rewind_start(&run->rewind, &state->race);
}

void ls_run_swap_course(ls_run *run, const ls_course *course)
{
    const ls_place place = run->state.race.cars[0].place;
    int stage = ls_course_find_stage(course, run->course->stages[place.stage].name);
    if (stage < 0) {
        stage = place.stage < course->stage_count ? place.stage : 0; /* it has been renamed */
    }
    run->course = course;
    put_car(run, stage, place.z);
}

void ls_run_go_to_stage(ls_run *run, int stage)
{
    put_car(run, stage, 0);
}

void ls_run_scrub(ls_run *run, int step)
{
    const ls_course *course = run->course;
    ls_car *car = &run->state.race.cars[0];
    const ls_stage *stage = &course->stages[car->place.stage];
    const int segment = ls_place_segment(car->place) + step * SCRUB_SEGMENTS;
    const int earlier = ls_course_stage_before(course, car->place.stage);
    const int jumps = run->state.jumps;
    car->speed = 0;
    if (step > 0 && segment > last_segment(stage) && stage->exit_count > 0) {
        put_car(run, stage->exits[car->x > 0], 0);
    } else if (segment < 0 && earlier >= 0) {
        put_car(run, earlier, last_segment(&course->stages[earlier]) * LS_SEGMENT_LENGTH);
    } else {
        put_car(run, car->place.stage, segment * LS_SEGMENT_LENGTH);
    }
    run->state.jumps = jumps; /* it is so small a move that the picture need not cut */
}
