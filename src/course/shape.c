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

static const ls_width usual_width = {LS_USUAL_LANES, 0};

/* The next segment to fill. Its near edge is already set. */
typedef ls_segment *pen;

static ls_segment with_width(ls_segment segment, ls_width width)
{
    const double half_width = width.lanes * LS_ROAD_HALF_WIDTH / LS_USUAL_LANES;
    segment.half_width = width.median > 0 ? half_width / 2 : half_width;
    segment.spread = width.median > 0 ? segment.half_width + width.median / 2 : 0;
    return segment;
}

/* Most pieces have no bank or hump, and a cosine for each of their segments adds up. */
static double eased(double amount, double share)
{
    return amount == 0 ? amount : amount * ls_ease(share);
}

/* Every change of height or width follows a cosine that is level at both ends. That is what keeps
 * the slope continuous, whatever the order of the pieces. */
static pen lay_piece(pen start, const ls_piece *piece)
{
    const ls_segment goal = with_width(*start, piece->width);
    const int taper = ls_least(piece->length, TAPER);
    for (int step = 1; step <= piece->length; step++) {
        const double middle = (step - 0.5) / piece->length;
        ls_segment *laid = &start[step - 1];
        laid->bend = eased(piece->bend, 4 * ls_min(middle, 1 - middle));
        laid->line = piece->line;
        laid->traits = piece->traits;
        laid->ramp_rise = (float)(piece->ramp / piece->length);
        laid->ramp = (float)(piece->ramp * (step - 1) / piece->length);

        const double share = (double)step / piece->length;
        start[step].bank = (float)eased(piece->bank, 3 * ls_min(share, 1 - share));
        const double tapered = ls_ease((double)step / taper);
        start[step].height = start->height + eased(piece->rise, share) +
                             eased(piece->hump, 2 * ls_min(share, 1 - share));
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

static bool is_lone_circuit(const ls_course *course)
{
    return course->stage_count == 1 && ls_stage_is_circuit(course->stages, 0);
}

static void close_circuit(ls_course *course, ls_stage *stage)
{
    const double gap = stage->segments[stage->segment_count].height;
    for (int index = 0; index <= stage->segment_count; index++) {
        stage->segments[index].height -= gap * ls_ease((double)index / stage->segment_count);
    }
    if (fabs(gap) >= 0.5) {
        ls_fail(ls_plan_warning(course), course->file, stage->line, 1,
                gap > 0
                    ? LS_MARK("the circuit ends %.0f above its start, so it was closed smoothly "
                              "over the lap; add rise=%.0f to a piece to choose where")
                    : LS_MARK("the circuit ends %.0f below its start, so it was closed smoothly "
                              "over the lap; add rise=%.0f to a piece to choose where"),
                fabs(gap), -gap);
    }
}

/* Stages meet at three lanes. A lone circuit meets only itself, so it can be any width. */
static ls_width opening_width(const ls_plan *plan, int index, const ls_piece *first)
{
    if (is_lone_circuit(plan->course)) {
        return plan->stages[index].width;
    }
    return ls_course_stage_before(plan->course, index) >= 0 ? usual_width : first->width;
}

/* The road that follows the written pieces: a run-out, a fork, a taper, or none. */
static ls_piece plan_way_out(const ls_plan *plan, int index)
{
    ls_stage *stage = &plan->course->stages[index];
    const ls_width width = plan->stages[index].width;
    const ls_traits traits = plan->stages[index].traits;
    if (stage->exit_count == 0) {
        stage->goal_segment = stage->written_segments;
        return (ls_piece){RUN_OUT, .width = width, .traits = traits};
    }
    if (stage->exit_count == 2) {
        stage->commit_segment = stage->written_segments + WIDEN + SEPARATE + PARALLEL;
        return (ls_piece){WIDEN + SEPARATE + PARALLEL + PEEL, .width = usual_width};
    }
    const bool tapers = !is_lone_circuit(plan->course) && width.lanes != usual_width.lanes;
    return (ls_piece){tapers ? TAPER : 0, .width = usual_width, .traits.surface = traits.surface};
}

void ls_sum_headings(ls_stage *stage)
{
    double heading = 0;
    double turn = 0;
    for (int index = 0; index < stage->segment_count; index++) {
        ls_segment *segment = &stage->segments[index];
        heading += segment->bend;
        turn += segment->traits.hairpin ? segment->bend * LS_TURNS_FOR_HEADING : 0;
        segment[1].heading = (float)heading;
        segment[1].turn = (float)turn;
    }
}

bool ls_plan_shape(ls_plan *plan, int index, ls_error *error)
{
    ls_course *course = plan->course;
    ls_stage *stage = &course->stages[index];
    const ls_stage_plan *stage_plan = &plan->stages[index];
    const ls_piece *pieces = (const ls_piece *)plan->pieces.data + stage_plan->first_piece;
    const ls_piece way_out = plan_way_out(plan, index);

    stage->segment_count = stage->written_segments + way_out.length;
    stage->segments = calloc((size_t)stage->segment_count + 1, sizeof(ls_segment));
    if (stage->segments == NULL) {
        return ls_fail(error, course->file, 0, 0, "out of memory");
    }
    pen next = stage->segments;
    *next = with_width(*next, opening_width(plan, index, pieces));
    for (int piece = 0; piece < stage_plan->piece_count; piece++) {
        next = lay_piece(next, &pieces[piece]);
    }
    if (stage->exit_count == 2) {
        lay_fork(next);
        for (int step = 0; step < way_out.length; step++) {
            next[step].traits.surface = stage_plan->traits.surface;
        }
    } else {
        lay_piece(next, &way_out);
    }
    ls_sum_headings(stage);
    ls_survey_drops(stage, ls_stage_is_circuit(stage, index));
    if (ls_stage_is_circuit(stage, index)) {
        close_circuit(course, stage);
    }
    return true;
}
