/* What the editor's tools do. Each is one step to undo; or it fails, with `error`, and changes
 * nothing. What is added goes after the selected parts, and becomes the selection. */
#ifndef LS_EDITOR_EDITS_H
#define LS_EDITOR_EDITS_H

#include "editor/editor.h"
#include "editor/sketch.h"

/* edits.c */

/* Adds the text of a road that is only a start line and a short straight. `author` may be empty. */
void ls_write_blank_course(ls_buffer *text, const char *title, const char *author);
bool ls_editor_is_blank(const ls_editor *editor);

/* A usual one of its kind. `side` is the way that a curve or a hairpin turns. */
bool ls_editor_add_part(ls_editor *editor, ls_part_kind kind, ls_side side, ls_error *error);
bool ls_editor_add_checkpoint(ls_editor *editor, ls_error *error);

/* A straight that is long enough for signs. It alone goes before the selection. */
bool ls_editor_add_run_up(ls_editor *editor, ls_error *error);

/* Starts a draft in which `old` has become `part`, to preview or to commit. */
void ls_editor_reshape(ls_editor *editor, const ls_part *old, const ls_part *part);

/* Carries a stage on along a stroke. A lone stage that comes back within `reach` of its start
 * becomes a circuit. A blank road moves to wherever the stroke is. A tiny stroke adds nothing. */
bool ls_editor_sketch(ls_editor *editor, int stage, const ls_stroke *stroke, double reach,
                      ls_error *error);

/* Removes the selection, and with a stage's last part, the stage. */
bool ls_editor_remove(ls_editor *editor, ls_error *error);
void ls_editor_copy(ls_editor *editor);
bool ls_editor_paste(ls_editor *editor, ls_error *error);

/* Any line, as it might be typed; or for NULL, no line. */
bool ls_editor_retype(ls_editor *editor, int line, const char *typed, ls_error *error);

/* For this folder. The first adds whole lines, and the second commits the draft without any line of
 * that keyword which no longer fits. */
bool ls_editor_add_lines(ls_editor *editor, const char *lines, ls_error *error);
bool ls_editor_commit_without(ls_editor *editor, const char *keyword, ls_error *error);
const char *ls_editor_road_to_follow(const ls_editor *editor);

/* stages.c */

/* Each goes on from the end of the cursor's stage, to wherever that led before. */
bool ls_editor_add_stage(ls_editor *editor, ls_error *error);
bool ls_editor_add_fork(ls_editor *editor, ls_error *error);
bool ls_editor_remove_stage(ls_editor *editor, ls_error *error);

enum { LS_NO_EXIT = -1 };

/* Rewrites a stage's exit in the draft: a goal has neither, and only a fork has `right`. */
void ls_draft_exits(ls_editor *editor, int stage, int left, int right);

/* Its `stage` line in the draft, which a lone stage may first have to be given. */
int ls_draft_stage_line(ls_editor *editor, int stage);

/* dressing.c */

/* The first changes the place that holds at the cursor, and the second starts another there.
 * Scenery that the new place lacks is removed. */
bool ls_editor_set_theme(ls_editor *editor, const char *theme, ls_error *error);
bool ls_editor_add_look(ls_editor *editor, const char *theme, ls_error *error);

/* Along the selection. Returns its line, or 0. */
int ls_editor_add_scenery(ls_editor *editor, const char *name, ls_error *error);

/* Hears of the lines that go with a part: checkpoints and looks just above it, and scenery by it.
 */
void ls_editor_list_extras(const ls_editor *editor, ls_line_handler *handler, void *context);

/* clocks.c */

/* Sets every clock so that the novice driver finishes with some seconds to spare, and the medals
 * to the three drivers' times. It drives the whole course, which takes some milliseconds a stage.
 */
bool ls_editor_set_fair_times(ls_editor *editor, ls_error *error);

#endif
