/* Keeps the editor's text and its file the same, whichever of them changes. There is no saving to
 * forget: the file is the draft, so a crash loses only the last moment's work. */
#ifndef LS_EDITOR_KEEPING_H
#define LS_EDITOR_KEEPING_H

#include "editor/editor.h"

/* Opens a file. One that is not there yet starts as `blank`, and is written at the first edit. */
bool ls_editor_open_file(ls_editor *editor, const char *path, ls_bytes blank, ls_error *error);

/* Finds a path that no file has: `stem` and ".course", with a number between if need be. Returns
 * that number, from 1; or 0, with `error`. */
int ls_free_course_path(const ls_course_files *files, const char *stem, char path[LS_PATH_SIZE],
                        ls_error *error);

typedef enum ls_keeping {
    LS_IN_STEP,
    LS_SAVED,
    LS_TOOK_THEIRS, /* as one step, which can be undone */
    LS_KEPT_BOTH,   /* likewise; ours had not been saved, so it is now the file named in `error` */
    LS_NOT_KEPT,    /* `error` says why */
} ls_keeping;

typedef enum ls_haste {
    LS_IN_PASSING, /* a change is taken up when it is seen twice, as it may be half written */
    LS_AT_ONCE,
    LS_EVEN_UNCHANGED, /* at once; and a file that is not there is written */
} ls_haste;

bool ls_editor_has_unsaved(const ls_editor *editor);
ls_keeping ls_editor_keep(ls_editor *editor, ls_haste haste, ls_error *error);

/* The file beside it that has another ending, such as ".replay". */
void ls_editor_sibling(const ls_editor *editor, const char *ending, char path[LS_PATH_SIZE]);

#endif
