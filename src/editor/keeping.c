#include "editor/keeping.h"

#include "base/compare.h"

#include <stdio.h>
#include <string.h>

enum { MOST_NAMESAKES = 9999 };

bool ls_editor_open_file(ls_editor *editor, const char *path, ls_bytes blank, ls_error *error)
{
    ls_buffer text = {0};
    const ls_found found = editor->files.read(editor->files.context, path, &text, error);
    const bool is_new = found == LS_NOT_FOUND || text.size == 0;
    const bool opened =
        found != LS_UNREADABLE &&
        ls_editor_open(editor, path, is_new ? blank : ls_buffer_bytes(&text), error);
    if (opened && found == LS_FOUND) {
        editor->has_file = true;
        ls_text_assign(&editor->filed, ls_buffer_bytes(&text));
    }
    ls_buffer_free(&text);
    return opened;
}

int ls_free_course_path(const ls_course_files *files, const char *stem, char path[LS_PATH_SIZE],
                        ls_error *error)
{
    for (int number = 1; number <= MOST_NAMESAKES; number++) {
        ls_buffer held = {0};
        const int length = number == 1 ? snprintf(path, LS_PATH_SIZE, "%s.course", stem)
                                       : snprintf(path, LS_PATH_SIZE, "%s-%d.course", stem, number);
        const ls_found found = files->read(files->context, path, &held, error);
        ls_buffer_free(&held);
        if (found == LS_NOT_FOUND && length < LS_PATH_SIZE) {
            return number;
        }
    }
    ls_fail(error, stem, 0, 0,
            "no free name could be found for it; check that its folder can be read");
    return 0;
}

void ls_editor_sibling(const ls_editor *editor, const char *ending, char path[LS_PATH_SIZE])
{
    static const char *const endings[] = {".course", ".course.txt"};
    size_t length = strlen(editor->path);
    for (int index = 0; index < LS_COUNT(endings); index++) {
        length -= ls_has_ending(editor->path, endings[index]) ? strlen(endings[index]) : 0;
    }
    snprintf(path, LS_PATH_SIZE, "%.*s%s", (int)length, editor->path, ending);
}

bool ls_editor_has_unsaved(const ls_editor *editor)
{
    return !ls_same_bytes(ls_editor_text(editor), ls_buffer_bytes(&editor->filed));
}

static ls_keeping save(ls_editor *editor, ls_error *error)
{
    if (!editor->files.write(editor->files.context, editor->path, ls_editor_text(editor), error)) {
        return LS_NOT_KEPT;
    }
    editor->has_file = true;
    ls_text_assign(&editor->filed, ls_editor_text(editor));
    return LS_SAVED;
}

static bool find_namesake(const ls_editor *editor, char path[LS_PATH_SIZE], ls_error *error)
{
    char stem[LS_PATH_SIZE];
    ls_editor_sibling(editor, "", stem);
    return ls_free_course_path(&editor->files, stem, path, error) > 0;
}

/* Another copy of the game has given a new road the same name. */
static ls_keeping save_elsewhere(ls_editor *editor, ls_error *error)
{
    char path[LS_PATH_SIZE];
    if (!find_namesake(editor, path, error)) {
        return LS_NOT_KEPT;
    }
    ls_copy_text(editor->path, sizeof editor->path, path);
    return save(editor, error);
}

static ls_keeping take_theirs(ls_editor *editor, ls_bytes theirs, ls_error *error)
{
    const bool clash =
        ls_editor_has_unsaved(editor) && !ls_same_bytes(theirs, ls_editor_text(editor));
    char aside[LS_PATH_SIZE] = "";
    if (clash &&
        !(find_namesake(editor, aside, error) &&
          editor->files.write(editor->files.context, aside, ls_editor_text(editor), error))) {
        return LS_NOT_KEPT;
    }
    if (!ls_editor_take_text(editor, theirs)) {
        ls_fail(error, editor->path, 0, 0, "out of memory");
        return LS_NOT_KEPT;
    }
    ls_text_assign(&editor->filed, theirs);
    ls_copy_text(error->file, sizeof error->file, ls_file_name(aside));
    return clash ? LS_KEPT_BOTH : LS_TOOK_THEIRS;
}

static ls_keeping reconcile(ls_editor *editor, ls_haste haste, ls_bytes theirs, ls_error *error)
{
    const bool unsaved = ls_editor_has_unsaved(editor);
    const ls_hash glimpsed = editor->glimpsed;
    editor->glimpsed = 0;
    if (!editor->has_file) {
        return unsaved || haste == LS_EVEN_UNCHANGED ? save_elsewhere(editor, error) : LS_IN_STEP;
    }
    if (ls_same_bytes(theirs, ls_buffer_bytes(&editor->filed))) {
        return unsaved ? save(editor, error) : LS_IN_STEP;
    }
    editor->glimpsed = ls_hash_bytes(LS_HASH_START, theirs);
    return haste != LS_IN_PASSING || glimpsed == editor->glimpsed
               ? take_theirs(editor, theirs, error)
               : LS_IN_STEP;
}

ls_keeping ls_editor_keep(ls_editor *editor, ls_haste haste, ls_error *error)
{
    const bool wanted = ls_editor_has_unsaved(editor) || haste == LS_EVEN_UNCHANGED;
    ls_buffer theirs = {0};
    const ls_found found = editor->files.read(editor->files.context, editor->path, &theirs, error);
    ls_keeping kept = LS_IN_STEP;
    if (found == LS_FOUND) {
        kept = reconcile(editor, haste, ls_buffer_bytes(&theirs), error);
    } else if (wanted) {
        kept = found == LS_NOT_FOUND ? save(editor, error) : LS_NOT_KEPT;
    }
    ls_buffer_free(&theirs);
    return kept;
}
