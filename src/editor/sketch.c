/* The fit is made on headings, and not on places. A part turns the road along a known curve, so
 * the task is only to choose where the parts meet, which dynamic programming does best. The
 * lengths are then trimmed so that the road ends where the stroke did. */
#include "editor/sketch.h"

#define SHORTEST_STROKE 60.0 /* segments */
#define SAMPLE_SPACING 12.0
#define LEAD_IN 40.0 /* of straight, before a stroke meets the road */

#define LEAST_TURN 7.0 /* degrees; less is the hand's tremor */
#define FAST_BEND 6.5
#define HAIRPIN_BEND 20.0
#define HAIRPIN_TURN 115.0

/* In square degrees, summed over samples: the misfit that one more part must cure, and the cost of
 * each unit by which a bend is too sharp. */
#define PART_COST 500.0
#define SHARPNESS_COST 900.0

enum { MOST_SAMPLES = 192, SHORTEST_PART = 4, SMOOTHING_PASSES = 3, TRIMMING_PASSES = 3 };

void ls_stroke_add(ls_stroke *stroke, ls_vector point)
{
    if (stroke->count == LS_MAX_STROKE_POINTS) {
        stroke->count /= 2;
        for (int index = 0; index < stroke->count; index++) {
            stroke->points[index] = stroke->points[2 * (size_t)index];
        }
    }
    stroke->points[stroke->count++] = point;
}

double ls_stroke_length(const ls_stroke *stroke)
{
    double length = 0;
    for (int index = 1; index < stroke->count; index++) {
        length += ls_distance(stroke->points[index - 1], stroke->points[index]);
    }
    return length;
}

/* Headings in degrees, at `count` + 1 places evenly spaced along a stroke. */
typedef struct samples {
    int count;
    double spacing;
    double headings[MOST_SAMPLES + 1];
} samples;

static ls_vector point_along(const ls_stroke *stroke, double distance)
{
    for (int index = 1; index < stroke->count; index++) {
        const ls_vector from = stroke->points[index - 1];
        const ls_vector to = stroke->points[index];
        const double length = ls_distance(from, to);
        if (distance < length) {
            const double share = ls_share(distance, 0, length);
            return (ls_vector){ls_mix(from.x, to.x, share), ls_mix(from.y, to.y, share)};
        }
        distance -= length;
    }
    return stroke->points[stroke->count - 1];
}

/* The same heading, within half a turn of another. */
static double near_to(double heading, double other)
{
    return heading - 360 * floor((heading - other) / 360 + 0.5);
}

static samples sample(const ls_stroke *stroke, ls_pose start, const ls_pose *meet)
{
    const double length = ls_stroke_length(stroke);
    samples taken = {(int)ls_clamp(length / SAMPLE_SPACING, SHORTEST_PART, MOST_SAMPLES)};
    double *headings = taken.headings;
    taken.spacing = length / taken.count;
    headings[0] = 360 * start.heading;
    for (int index = 1; index <= taken.count; index++) {
        const ls_vector from = point_along(stroke, (index - 1) * taken.spacing);
        const ls_vector to = point_along(stroke, (index + 1) * taken.spacing);
        headings[index] =
            near_to(atan2(to.y - from.y, to.x - from.x) * 180 / LS_PI, headings[index - 1]);
    }
    for (int pass = 0; pass < SMOOTHING_PASSES; pass++) {
        double before = headings[0];
        for (int index = 1; index <= taken.count; index++) {
            const double here = headings[index];
            headings[index] = (before + 2 * here + headings[ls_least(index + 1, taken.count)]) / 4;
            before = here;
        }
    }
    if (meet) {
        headings[taken.count] = near_to(360 * meet->heading, headings[taken.count]);
    }
    return taken;
}

/* The share of its turn that a part has made, that far along it. This is a parabola's ease, which
 * is near enough to the road's own. */
static double turned_by(double share)
{
    const double near = ls_min(share, 1 - share);
    const double turned = (near < 0.25 ? 2 * near * near : near - 0.125) / 0.75;
    return share < 0.5 ? turned : 1 - turned;
}

static double cost_of(const samples *taken, int from, int to)
{
    const double turn = taken->headings[to] - taken->headings[from];
    const double bend = fabs(ls_part_bend(turn, (to - from) * taken->spacing));
    const double sharpest = fabs(turn) >= HAIRPIN_TURN ? HAIRPIN_BEND : FAST_BEND;
    double cost = PART_COST + SHARPNESS_COST * ls_max(bend - sharpest, 0);
    for (int index = from + 1; index < to; index++) {
        const double miss = taken->headings[from] - taken->headings[index] +
                            turn * turned_by((double)(index - from) / (to - from));
        cost += miss * miss;
    }
    return cost;
}

/* For each sample, where the last part of the best road up to it starts. */
static void choose_joints(const samples *taken, int starts[MOST_SAMPLES + 1])
{
    double best[MOST_SAMPLES + 1] = {0};
    for (int to = 1; to <= taken->count; to++) {
        best[to] = HUGE_VAL;
        for (int from = 0; from + SHORTEST_PART <= to; from++) {
            const double cost = best[from] + cost_of(taken, from, to);
            if (cost < best[to]) {
                best[to] = cost;
                starts[to] = from;
            }
        }
    }
}

static int make_parts(const samples *taken, bool meets, ls_part parts[LS_MAX_SKETCH_PARTS])
{
    int starts[MOST_SAMPLES + 1] = {0};
    int joints[LS_MAX_SKETCH_PARTS];
    int count = 0;
    choose_joints(taken, starts);
    for (int to = taken->count; to > 0; to = starts[to]) {
        joints[count++] = to;
    }
    double heading = taken->headings[0];
    int made = 0;
    while (count > 0) {
        const int to = joints[--count];
        const double turn = ls_round(taken->headings[to] - heading);
        const bool turns = fabs(turn) >= LEAST_TURN || (meets && to == taken->count);
        const int length = ls_round((to - starts[to]) * taken->spacing);
        if (!turns && made > 0 && parts[made - 1].kind == LS_PART_STRAIGHT) {
            parts[made - 1].length += length;
        } else {
            parts[made] = ls_part_settled((ls_part){LS_PART_CURVE, length, turns ? turn : 0});
            heading += parts[made++].angle;
        }
    }
    return made;
}

/* A part's chord grows with its length, and nothing else changes. So the least stretching that
 * brings the end to its place comes from two equations. */
static void trim(ls_part *parts, int count, ls_pose start, ls_vector end)
{
    ls_vector chords[LS_MAX_SKETCH_PARTS];
    ls_vector gap = {end.x - start.at.x, end.y - start.at.y};
    double xx = 1; /* not 0, so that a straight line is not stretched to reach a point beside it */
    double yy = 1;
    double xy = 0;
    for (int index = 0; index < count; index++) {
        const ls_vector chord = chords[index] = ls_part_chord(&parts[index], start.heading);
        start.heading += parts[index].angle / 360;
        gap = (ls_vector){gap.x - chord.x, gap.y - chord.y};
        xx += chord.x * chord.x / parts[index].length;
        yy += chord.y * chord.y / parts[index].length;
        xy += chord.x * chord.y / parts[index].length;
    }
    const double determinant = xx * yy - xy * xy;
    const ls_vector pull = {(yy * gap.x - xy * gap.y) / determinant,
                            (xx * gap.y - xy * gap.x) / determinant};
    for (int index = 0; index < count; index++) {
        ls_part *part = &parts[index];
        const double most = part->length / 4.0;
        const double stretch = pull.x * chords[index].x + pull.y * chords[index].y;
        part->length += ls_round(ls_clamp(stretch, -most, most));
        *part = ls_part_settled(*part);
    }
}

/* Points that lie by either end of the road would only put a kink in it, and those close together
 * add only the tremor's length. */
static ls_stroke joined(const ls_stroke *stroke, ls_pose start, const ls_pose *meet)
{
    int first = 0;
    int end = stroke->count;
    while (first < end && ls_distance(stroke->points[first], start.at) < LEAD_IN) {
        first++;
    }
    while (meet && end > first && ls_distance(stroke->points[end - 1], meet->at) < 2 * LEAD_IN) {
        end--;
    }
    ls_stroke whole = {1, {start.at}};
    for (int index = first; index < end; index++) {
        const double step = ls_distance(whole.points[whole.count - 1], stroke->points[index]);
        if (step >= SAMPLE_SPACING || index == end - 1) {
            ls_stroke_add(&whole, stroke->points[index]);
        }
    }
    if (meet) {
        ls_stroke_add(&whole, ls_pose_offset(*meet, -LEAD_IN, 0));
        ls_stroke_add(&whole, meet->at);
    }
    return whole;
}

int ls_sketch(const ls_stroke *stroke, ls_pose start, const ls_pose *meet,
              ls_part parts[LS_MAX_SKETCH_PARTS])
{
    const ls_stroke whole = joined(stroke, start, meet);
    const double length = ls_stroke_length(&whole);
    if (!(length >= SHORTEST_STROKE && length <= LS_MAX_SEGMENTS)) {
        return 0;
    }
    const samples taken = sample(&whole, start, meet);
    const int count = make_parts(&taken, meet != NULL, parts);
    for (int pass = 0; pass < TRIMMING_PASSES; pass++) {
        trim(parts, count, start, whole.points[whole.count - 1]);
    }
    return count;
}
