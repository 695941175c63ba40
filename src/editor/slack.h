/* Keeps a circuit's ends together on the plan. Where it is changed, the nearest few parts give way,
 * and the rest stays where it is. */
#ifndef LS_EDITOR_SLACK_H
#define LS_EDITOR_SLACK_H

#include "editor/editor.h"

enum { LS_MOST_SLACK_PARTS = 5 };

/* A run of parts, as they were before the edit. It may cross the start line. */
typedef struct ls_slack {
    int count; /* 0 unless the road is a circuit whose ends meet */
    ls_part parts[LS_MOST_SLACK_PARTS];
    ls_pose from, origin;
} ls_slack;

/* The parts that follow `count` of them, from `first`. */
ls_slack ls_slack_after(const ls_editor *editor, const ls_part *first, int count);

/* Rewrites them in the draft, to lead from `from` to where they did. It must come before any change
 * to the number of lines. False, with nothing changed, if no drivable road does that. */
bool ls_take_up_slack(ls_editor *editor, const ls_slack *slack, ls_pose from);

/* The end of a part, with the slack on either side of it; or with none on either. */
typedef struct ls_joint {
    ls_slack behind, ahead;
} ls_joint;

ls_joint ls_joint_after(const ls_editor *editor, const ls_part *part);

/* Starts a draft in which it has moved that far, on the same heading. False if it cannot. */
bool ls_draft_joint(ls_editor *editor, const ls_joint *joint, ls_vector shift);

#endif
