#include "desk.h"

#include "embed/content.h"

#include <string.h>

enum { MOST_FILES = 8 };

ls_editor editor;
ls_error refusal;
bool disk_is_full;

static struct {
    char path[LS_TITLE_SIZE];
    ls_buffer bytes;
} files[MOST_FILES];

/* Its own, or the first that is free. */
static int place_of(const char *path)
{
    int index = 0;
    while (files[index].path[0] && strcmp(files[index].path, path) != 0) {
        assert_true(++index < MOST_FILES);
    }
    return index;
}

const char *desk_file(const char *path)
{
    return (const char *)files[place_of(path)].bytes.data;
}

void desk_write(const char *path, ls_bytes bytes)
{
    const int index = place_of(path);
    ls_copy_text(files[index].path, sizeof files[index].path, path);
    ls_text_assign(&files[index].bytes, bytes);
}

static ls_found read_file(void *unused, const char *path, ls_buffer *bytes, ls_error *fault)
{
    (void)unused;
    (void)fault;
    const int index = place_of(path);
    ls_buffer_add(bytes, files[index].bytes.data, files[index].bytes.size);
    return files[index].path[0] ? LS_FOUND : LS_NOT_FOUND;
}

static bool write_file(void *unused, const char *path, ls_bytes bytes, ls_error *fault)
{
    (void)unused;
    if (disk_is_full) {
        return ls_fail(fault, path, 0, 0, "the disk is full");
    }
    desk_write(path, bytes);
    return true;
}

static ls_course *load(void *unused, const char *path, ls_bytes text, ls_error *fault)
{
    (void)unused;
    return ls_course_load(&(ls_course_desc){path, text, embedded_content()}, fault);
}

static void lend_files(void)
{
    editor.files = (ls_course_files){read_file, write_file, .load = load, .folder = ""};
    editor.content = embedded_content();
}

void desk_open_bytes(ls_bytes text)
{
    lend_files();
    desk_write(DESK_FILE, text);
    if (!ls_editor_open_file(&editor, DESK_FILE, text, &refusal)) {
        fail_msg("%d: %s", refusal.line, refusal.message);
    }
}

void desk_open(const char *text)
{
    desk_open_bytes(ls_bytes_of_text(text));
}

void desk_open_blank(void)
{
    ls_buffer text = {0};
    lend_files();
    ls_write_blank_course(&text, "Road", "");
    assert_true(ls_editor_open_file(&editor, DESK_FILE, ls_buffer_bytes(&text), &refusal));
    ls_buffer_free(&text);
}

const char *desk_text(void)
{
    return (const char *)editor.document.text.data;
}

int desk_clear(void **state)
{
    (void)state;
    ls_editor_free(&editor);
    for (int index = 0; index < MOST_FILES; index++) {
        ls_buffer_free(&files[index].bytes);
    }
    memset(&editor, 0, sizeof editor);
    memset(files, 0, sizeof files);
    disk_is_full = false;
    return 0;
}
