/* A course that is being edited. It knows no screen or device.
 *
 * The text is the source. Every edit rewrites a copy of it, the draft, and counts only if that
 * loads. So the editor can make nothing that a file cannot say, and what it shows is what will be
 * driven. edits.h and properties.h have the edits, and keeping.h the file. */
#ifndef LS_EDITOR_EDITOR_H
#define LS_EDITOR_EDITOR_H

#include "editor/course_files.h"
#include "editor/layout.h"
#include "editor/proof.h"
#include "text/message.h"

enum { LS_MAX_FINDINGS = 32 };

/* Start it zeroed but for the first five. Read any field freely. */
typedef struct ls_editor {
    ls_course_files files;
    ls_bytes content;
    const ls_language *language;

    /* Called with each new course in place, while the one before is still there. May be NULL. */
    void (*course_changed)(void *context);
    void *context;

    char path[LS_PATH_SIZE];
    ls_document document;
    ls_buffer draft;
    ls_course *course; /* NULL until one is opened; then the last that loaded */
    ls_layout layout;
    bool previewing;   /* the course is the draft's, and rough */
    bool needs_modern; /* the text's course does, whatever is being previewed */
    bool broken;       /* the text has come from outside with this fault, and cannot be edited */
    ls_error fault;

    ls_mark cursor;
    int selected; /* how many parts, from the cursor's on */
    ls_buffer clipboard;

    ls_proof *proof; /* NULL once it is done */
    int finding_count;
    ls_finding findings[LS_MAX_FINDINGS];

    /* keeping.c */
    bool has_file;
    ls_buffer filed;  /* the text as it was last read or written */
    ls_hash glimpsed; /* of a change in the file that has been seen once */
} ls_editor;

/* Takes up a text that is to be kept at that path. On failure the editor is as it was. */
bool ls_editor_open(ls_editor *editor, const char *path, ls_bytes text, ls_error *error);
void ls_editor_free(ls_editor *editor);

ls_bytes ls_editor_text(const ls_editor *editor);

/* Starts the draft afresh from the text. */
ls_buffer *ls_editor_draft(ls_editor *editor);

/* Makes the draft the text, as one step to undo; or fails, and changes nothing. A road that comes
 * to need Modern handling is given the line that asks for it. */
bool ls_editor_commit(ls_editor *editor, ls_error *error);

/* Shows the draft without keeping it, quickly enough for a drag. False if it does not load. Follow
 * it with a commit or a reload. */
bool ls_editor_preview(ls_editor *editor);

/* Loads the text again, as when a theme beside it has changed. */
void ls_editor_reload(ls_editor *editor);

/* Makes any text the editor's, as one step to undo, even if that leaves it `broken`. */
bool ls_editor_take_text(ls_editor *editor, ls_bytes text);

bool ls_editor_undo(ls_editor *editor);
bool ls_editor_redo(ls_editor *editor);

/* The first of the selected parts. */
const ls_part *ls_editor_part(const ls_editor *editor);

/* Each selects one part. The last goes to the next part (1) or the one before, if there is one. */
void ls_editor_go_to(ls_editor *editor, ls_mark mark);
void ls_editor_go_to_line(ls_editor *editor, int line);
bool ls_editor_step(ls_editor *editor, int step);

/* Keeps within the stage. */
void ls_editor_select(ls_editor *editor, int count);

/* Moves the whole plan, which changes nothing in the course. */
void ls_editor_place(ls_editor *editor, ls_pose origin);

/* Has `check` drive for that many ticks more, adding to the findings. False once it is done. */
bool ls_editor_check(ls_editor *editor, int ticks);

#endif
