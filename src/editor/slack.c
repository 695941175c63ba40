/* Each part has a length and an angle to change, and the end has a place and a heading to reach.
 * Newton's method finds the least change that does it. */
#include "editor/slack.h"

/* Ends meet if the gap is this share of the lap. */
#define MEETING_GAP 0.05

#define TOLERATED_MISS 12.0 /* segments */
#define TOLERATED_TURN (1.0 / 360)

/* A degree of change costs as much as this many segments of it. */
#define ANGLE_COST 2.5

enum { ACROSS, DOWN, ROUND, AIMS };
enum { LEAST_SLACK_PARTS = 3, SHORTEST_PART = 20, PASSES = 16 };

ls_slack ls_slack_after(const ls_editor *editor, const ls_part *first, int count)
{
    const ls_layout *layout = &editor->layout;
    const ls_mark end = ls_layout_end(layout, 0);
    const double gap = ls_distance(ls_layout_pose(layout, end, LS_RIGHT).at, layout->origin.at);
    const int others = ls_least(layout->part_count - count, LS_MOST_SLACK_PARTS);
    ls_slack slack = {.from = ls_layout_pose(layout, ls_part_end(first + count - 1), LS_RIGHT),
                      .origin = layout->origin};
    if (editor->course->stage_count == 1 && editor->course->stages[0].exit_count > 0 &&
        gap < MEETING_GAP * end.segment && others >= LEAST_SLACK_PARTS) {
        for (; slack.count < others; slack.count++) {
            slack.parts[slack.count] =
                layout->parts[(first - layout->parts + count + slack.count) % layout->part_count];
        }
    }
    return slack;
}

/* Fills in where each starts, and then where the last ends. */
static void walk(const ls_part *parts, int count, ls_pose from, ls_pose *joints)
{
    joints[0] = from;
    for (int index = 0; index < count; index++) {
        joints[index + 1] = ls_part_exit(&parts[index], joints[index]);
    }
}

/* Gauss and Jordan. The last column becomes the answer. */
static void solve(double rows[AIMS][AIMS + 1])
{
    for (int pivot = 0; pivot < AIMS; pivot++) {
        const double divisor = ls_max(rows[pivot][pivot], 1e-9);
        for (int column = 0; column <= AIMS; column++) {
            rows[pivot][column] /= divisor;
        }
        for (int row = 0; row < AIMS; row++) {
            const double factor = row == pivot ? 0 : rows[row][pivot];
            for (int column = 0; column <= AIMS; column++) {
                rows[row][column] -= factor * rows[pivot][column];
            }
        }
    }
}

/* What a segment more, or a degree more, of one part does to the end; and how freely it gives. */
typedef struct lever {
    double effect[AIMS];
    double freedom;
} lever;

static void find_levers(const ls_part *part, const ls_pose *joint, ls_vector end, lever pair[2])
{
    const ls_vector chord = {joint[1].at.x - joint->at.x, joint[1].at.y - joint->at.y};
    const ls_vector arm = {end.x - joint->at.x - chord.x / 2, end.y - joint->at.y - chord.y / 2};
    const double freedom = part->kind == LS_PART_RAMP ? 0 : part->length;
    pair[0] = (lever){{chord.x / part->length, chord.y / part->length, 0}, freedom};
    pair[1] = (lever){{-arm.y * LS_PI / 180, arm.x * LS_PI / 180, 1},
                      freedom / (ANGLE_COST * ANGLE_COST)};
}

static double change_of(const lever *pulled, double rows[AIMS][AIMS + 1])
{
    double change = 0;
    for (int aim = 0; aim < AIMS; aim++) {
        change += pulled->freedom * pulled->effect[aim] * rows[aim][AIMS];
    }
    return change;
}

static void improve(const ls_slack *slack, ls_part *parts, const ls_pose *joints, ls_pose goal)
{
    const ls_pose end = joints[slack->count];
    lever levers[LS_MOST_SLACK_PARTS][2];
    double rows[AIMS][AIMS + 1] = {[ACROSS][AIMS] = goal.at.x - end.at.x,
                                   [DOWN][AIMS] = goal.at.y - end.at.y,
                                   [ROUND][AIMS] = 360 * (goal.heading - end.heading)};
    for (int index = 0; index < slack->count; index++) {
        find_levers(&parts[index], &joints[index], end.at, levers[index]);
        for (const lever *each = levers[index]; each < levers[index] + 2; each++) {
            for (int cell = 0; cell < AIMS * AIMS; cell++) {
                rows[cell / AIMS][cell % AIMS] +=
                    each->freedom * each->effect[cell / AIMS] * each->effect[cell % AIMS];
            }
        }
    }
    solve(rows);
    for (int index = 0; index < slack->count; index++) {
        ls_part *part = &parts[index];
        const double stretch = change_of(&levers[index][0], rows);
        const double turn = ls_clamp(change_of(&levers[index][1], rows), -45, 45);
        part->length += ls_round(ls_clamp(stretch, -part->length / 2.0, part->length));
        part->length = ls_most(part->length, ls_least(slack->parts[index].length, SHORTEST_PART));
        part->angle = ls_round(10 * (part->angle + turn)) / 10.0;
        part->kind = slack->parts[index].kind;
        *part = ls_part_settled(*part);
    }
}

static bool reaches(ls_pose end, ls_pose goal, double strictness)
{
    return strictness * ls_distance(end.at, goal.at) < TOLERATED_MISS &&
           strictness * fabs(end.heading - goal.heading) < TOLERATED_TURN;
}

bool ls_take_up_slack(ls_editor *editor, const ls_slack *slack, ls_pose from)
{
    const int count = slack->count;
    ls_slack eased = *slack;
    ls_pose before[LS_MOST_SLACK_PARTS + 1];
    ls_pose joints[LS_MOST_SLACK_PARTS + 1];
    walk(slack->parts, count, slack->from, before);
    walk(eased.parts, count, from, joints);
    for (int pass = 0; pass < PASSES && !reaches(joints[count], before[count], 6); pass++) {
        improve(slack, eased.parts, joints, before[count]);
        walk(eased.parts, count, from, joints);
    }
    if (count > 0 && !reaches(joints[count], before[count], 1)) {
        return false;
    }
    for (int index = 0; index < count; index++) {
        ls_part_rewrite(&editor->draft, &slack->parts[index], &eased.parts[index]);
        if (slack->parts[index].from == 0) { /* the start line has moved with it */
            editor->layout.origin =
                (ls_pose){{slack->origin.at.x + joints[index].at.x - before[index].at.x,
                           slack->origin.at.y + joints[index].at.y - before[index].at.y},
                          slack->origin.heading + joints[index].heading - before[index].heading};
        }
    }
    return true;
}
