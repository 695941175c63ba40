/* Lays a stage's pieces out as segments, and adds the road that leads out of it. */
#include "course/plan.h"

#include "base/maths.h"

#include <stdlib.h>

/* Lengths in segments. The peel and the run-out are longer than anyone can see, so the picture
 * never needs to know what comes after them. */
enum {
    TAPER = 60,
    WIDEN = 100,
    SEPARATE = 80,
    PARALLEL = 60,
    PEEL = LS_MAX_DRAW_SEGMENTS + 20,
    PEEL_EASING = 50,
    RUN_OUT = LS_MAX_DRAW_SEGMENTS + 300,
};

#define FORK_SPREAD 3000.0
#define PEEL_BEND 2.0

/* The next segment to fill. Its near edge is already set. */
typedef ls_segment *pen;

static ls_segment with_width(ls_segment segment, ls_width width)
{
    const double half_width = width.lanes * LS_ROAD_HALF_WIDTH / LS_USUAL_LANES;
    segment.half_width = width.median > 0 ? half_width / 2 : half_width;
    segment.spread = width.median > 0 ? segment.half_width + width.median / 2 : 0;
    return segment;
}

/* Every change of height or width follows a cosine that is level at both ends. That is what keeps
 * the slope continuous, whatever the order of the pieces. */
static pen lay_piece(pen start, const ls_piece *piece)
{
    const ls_segment goal = with_width(*start, piece->width);
    const int taper = piece->length < TAPER ? piece->length : TAPER;
    for (int step = 1; step <= piece->length; step++) {
        const double middle = (step - 0.5) / piece->length;
        start[step - 1].bend = piece->bend * ls_ease(4 * ls_min(middle, 1 - middle));

        const double share = (double)step / piece->length;
        const double tapered = ls_ease((double)step / taper);
        start[step].height = start->height + piece->rise * ls_ease(share) +
                             piece->hump * ls_ease(2 * ls_min(share, 1 - share));
        start[step].spread = ls_mix(start->spread, goal.spread, tapered);
        start[step].half_width = ls_mix(start->half_width, goal.half_width, tapered);
    }
    return start + piece->length;
}

/* Level road on which two ribbons of three lanes move to `spread`. */
static pen lay_spreading(pen start, int length, double spread)
{
    for (int step = 1; step <= length; step++) {
        const double share = ls_ease((double)step / length);
        start[step].height = start->height;
        start[step].spread = ls_mix(start->spread, spread, share);
        start[step].half_width = ls_mix(start->half_width, LS_ROAD_HALF_WIDTH, share);
    }
    return start + length;
}

/* Before the commit the peel is drawn as two ribbons that spread apart. After it, the branch taken
 * is a bend, and the other spreads twice as fast. The two pictures are the same, because `shift`
 * is summed from the bend exactly as the projection sums it. */
static void lay_peel(pen start)
{
    double slope = 0;
    for (int step = 1; step <= PEEL; step++) {
        const double from_ends = ls_min(step - 0.5, PEEL - step + 0.5);
        start[step - 1].bend = PEEL_BEND * ls_ease(from_ends / PEEL_EASING);
        start[step].shift = start[step - 1].shift + slope;
        slope += start[step - 1].bend;

        /* The branch drifts back to x = 0, where the next stage starts. */
        const double off_centre = FORK_SPREAD * (1 - ls_ease((double)step / PEEL));
        start[step].spread = start[step].shift + off_centre;
        start[step].height = start->height;
        start[step].half_width = LS_ROAD_HALF_WIDTH;
    }
}

static void lay_fork(pen start)
{
    pen next = lay_spreading(start, WIDEN, LS_ROAD_HALF_WIDTH);
    next = lay_spreading(next, SEPARATE, FORK_SPREAD);
    lay_peel(lay_spreading(next, PARALLEL, FORK_SPREAD));
}

static bool is_entered(const ls_course *course, int index)
{
    for (const ls_stage *stage = course->stages; stage < course->stages + course->stage_count;
         stage++) {
        if (stage->exit_count > 0 && (stage->exits[0] == index || stage->exits[1] == index)) {
            return true;
        }
    }
    return false;
}

static void close_circuit(ls_course *course, ls_stage *stage)
{
    const double gap = stage->segments[stage->segment_count].height;
    for (int index = 0; index <= stage->segment_count; index++) {
        stage->segments[index].height -= gap * ls_ease((double)index / stage->segment_count);
    }
    if (fabs(gap) >= 0.5 && course->warning_count < LS_MAX_WARNINGS) {
        ls_fail(&course->warnings[course->warning_count++], course->file, stage->line, 1,
                "the circuit ends %.0f %s its start, so it was closed smoothly over the lap; add "
                "rise=%.0f to a piece to choose where",
                fabs(gap), gap > 0 ? "above" : "below", -gap);
    }
}

bool ls_plan_shape(ls_plan *plan, int index, ls_error *error)
{
    ls_course *course = plan->course;
    ls_stage *stage = &course->stages[index];
    const ls_stage_plan *stage_plan = &plan->stages[index];
    const ls_piece *pieces = (const ls_piece *)plan->pieces.data + stage_plan->first_piece;

    /* Stages meet at three lanes. A lone circuit meets only itself, so it can be any width. */
    const bool is_circuit = stage->exit_count == 1 && stage->exits[0] == index;
    const bool is_lone_circuit = is_circuit && course->stage_count == 1;
    const ls_width usual = {LS_USUAL_LANES, 0};
    const ls_width first = is_lone_circuit             ? stage_plan->width
                           : is_entered(course, index) ? usual
                                                       : pieces[0].width;
    ls_piece last = {.width = stage->exit_count == 0 ? stage_plan->width : usual};
    if (stage->exit_count == 0) {
        stage->goal_segment = stage->written_segments;
        last.length = RUN_OUT;
    } else if (stage->exit_count == 2) {
        stage->commit_segment = stage->written_segments + WIDEN + SEPARATE + PARALLEL;
        last.length = WIDEN + SEPARATE + PARALLEL + PEEL;
    } else if (!is_lone_circuit && stage_plan->width.lanes != usual.lanes) {
        last.length = TAPER;
    }

    stage->segment_count = stage->written_segments + last.length;
    stage->segments = calloc((size_t)stage->segment_count + 1, sizeof(ls_segment));
    if (stage->segments == NULL) {
        return ls_fail(error, course->file, 0, 0, "out of memory");
    }
    pen next = stage->segments;
    *next = with_width(*next, first);
    for (int piece = 0; piece < stage_plan->piece_count; piece++) {
        next = lay_piece(next, &pieces[piece]);
    }
    if (stage->exit_count == 2) {
        lay_fork(next);
    } else {
        lay_piece(next, &last);
    }
    double heading = 0;
    for (ls_segment *segment = stage->segments; segment < stage->segments + stage->segment_count;
         segment++) {
        heading += segment->bend;
        segment[1].heading = (float)heading;
    }
    if (is_circuit) {
        close_circuit(course, stage);
    }
    return true;
}
