/* Each part has a length and an angle to change, and the end has a place and a heading to reach.
 * Newton's method finds the least change that does it. */
#include "editor/slack.h"

#include <stdlib.h>

/* Ends meet if the gap is this share of the lap. */
#define MEETING_GAP 0.05

#define TOLERATED_MISS 12.0 /* segments */
#define TOLERATED_TURN (1.0 / 360)

/* A degree of change costs as much as this many segments of it. */
#define ANGLE_COST 2.5

/* Each part gives way this much less than the one that is nearer the change. */
#define TAPER 0.35

enum { ACROSS, DOWN, ROUND, AIMS };
enum { LEAST_SLACK_PARTS = 3, SHORTEST_PART = 20, PASSES = 24 };

static ls_slack slack_from(const ls_editor *editor, int first, int count)
{
    const ls_layout *layout = &editor->layout;
    const ls_mark end = ls_layout_end(layout, 0);
    const double gap = ls_distance(ls_layout_pose(layout, end, LS_RIGHT).at, layout->origin.at);
    ls_slack slack = {.origin = layout->origin};
    if (editor->course->stage_count == 1 && editor->course->stages[0].exit_count > 0 &&
        gap < MEETING_GAP * end.segment && count >= LEAST_SLACK_PARTS) {
        for (; slack.count < count; slack.count++) {
            slack.parts[slack.count] =
                layout->parts[(layout->part_count + first + slack.count) % layout->part_count];
        }
    }
    return slack;
}

ls_slack ls_slack_after(const ls_editor *editor, const ls_part *first, int count)
{
    const ls_layout *layout = &editor->layout;
    ls_slack slack = slack_from(editor, (int)(first - layout->parts) + count,
                                ls_least(layout->part_count - count, LS_MOST_SLACK_PARTS));
    slack.from = ls_layout_pose(layout, ls_part_end(first + count - 1), LS_RIGHT);
    return slack;
}

ls_joint ls_joint_after(const ls_editor *editor, const ls_part *part)
{
    const ls_layout *layout = &editor->layout;
    const int next = (int)(part - layout->parts) + 1;
    const int count = ls_least(layout->part_count / 2, LS_MOST_SLACK_PARTS);
    ls_joint joint = {slack_from(editor, next - count, count), slack_from(editor, next, count)};
    joint.behind.from = ls_layout_pose(layout, ls_part_start(joint.behind.parts), LS_RIGHT);
    joint.ahead.from = ls_layout_pose(layout, ls_part_end(part), LS_RIGHT);
    return joint;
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

static void add_lever(const lever *added, double rows[AIMS][AIMS + 1])
{
    for (int row = 0; row < AIMS; row++) {
        for (int column = 0; column < AIMS; column++) {
            rows[row][column] += added->freedom * added->effect[row] * added->effect[column];
        }
    }
}

static double change_of(const lever *pulled, double rows[AIMS][AIMS + 1])
{
    double change = 0;
    for (int aim = 0; aim < AIMS; aim++) {
        change += pulled->freedom * pulled->effect[aim] * rows[aim][AIMS];
    }
    return change;
}

static void improve(const ls_slack *slack, ls_part *parts, const ls_pose *joints, ls_pose goal,
                    int nearest)
{
    const ls_pose end = joints[slack->count];
    lever levers[LS_MOST_SLACK_PARTS][2];
    double rows[AIMS][AIMS + 1] = {[ACROSS][AIMS] = goal.at.x - end.at.x,
                                   [DOWN][AIMS] = goal.at.y - end.at.y,
                                   [ROUND][AIMS] = 360 * (goal.heading - end.heading)};
    for (int index = 0; index < slack->count; index++) {
        find_levers(&parts[index], &joints[index], end.at, levers[index]);
        for (lever *each = levers[index]; each < levers[index] + 2; each++) {
            each->freedom *= pow(TAPER, abs(index - nearest));
            add_lever(each, rows);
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
        if (part->kind == LS_PART_HAIRPIN && slack->parts[index].kind != LS_PART_HAIRPIN) {
            *part = ls_part_as(*part, LS_PART_CURVE); /* nobody asked for one */
        }
    }
}

static ls_pose shifted(ls_pose pose, ls_vector shift)
{
    return (ls_pose){{pose.at.x + shift.x, pose.at.y + shift.y}, pose.heading};
}

static bool reaches(ls_pose end, ls_pose goal, double strictness)
{
    return strictness * ls_distance(end.at, goal.at) < TOLERATED_MISS &&
           strictness * fabs(end.heading - goal.heading) < TOLERATED_TURN;
}

/* `shift` moves the end that they must reach. `nearest` is the part that gives way the most. */
static bool take_up(ls_editor *editor, const ls_slack *slack, ls_pose from, ls_vector shift,
                    int nearest)
{
    const int count = slack->count;
    ls_slack eased = *slack;
    ls_pose before[LS_MOST_SLACK_PARTS + 1];
    ls_pose joints[LS_MOST_SLACK_PARTS + 1];
    walk(slack->parts, count, slack->from, before);
    walk(eased.parts, count, from, joints);
    const ls_pose goal = shifted(before[count], shift);
    for (int pass = 0; pass < PASSES && !reaches(joints[count], goal, 6); pass++) {
        improve(slack, eased.parts, joints, goal, nearest);
        walk(eased.parts, count, from, joints);
    }
    if (count > 0 && !reaches(joints[count], goal, 1)) {
        return false;
    }
    for (int index = 0; index < count; index++) {
        ls_part_rewrite(&editor->draft, &slack->parts[index], &eased.parts[index]);
        if (slack->parts[index].from == 0) { /* the start line has moved with it */
            const ls_pose *old = &before[index];
            const ls_pose *now = &joints[index];
            editor->layout.origin =
                shifted(slack->origin, (ls_vector){now->at.x - old->at.x, now->at.y - old->at.y});
            editor->layout.origin.heading += now->heading - old->heading;
        }
    }
    return true;
}

bool ls_take_up_slack(ls_editor *editor, const ls_slack *slack, ls_pose from)
{
    return take_up(editor, slack, from, (ls_vector){0, 0}, 0);
}

bool ls_draft_joint(ls_editor *editor, const ls_joint *joint, ls_vector shift)
{
    const ls_slack *behind = &joint->behind;
    ls_editor_draft(editor);
    return take_up(editor, behind, behind->from, shift, behind->count - 1) &&
           ls_take_up_slack(editor, &joint->ahead, shifted(joint->ahead.from, shift));
}
