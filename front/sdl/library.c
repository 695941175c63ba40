#include "sdl/library.h"

#include "host/course_file.h"
#include "host/files.h"
#include "host/system.h"

#include <string.h>

/* The radio keeps its files in memory. */
enum { LARGEST_FILE_BYTES = 64 << 20, MOST_MUSIC_BYTES = 512 << 20 };

static void report(const library *shelf, const ls_error *error)
{
    char text[LS_ERROR_TEXT_SIZE];
    ls_error_text(error, text);
    ls_game_warn(shelf->game, text);
}

static bool open_course(library *shelf, const char *path, bool show, ls_error *error)
{
    ls_course *course = course_file_load(path, error);
    if (course != NULL) {
        ls_game_add_course(shelf->game, course, show);
    }
    return course != NULL;
}

static bool open_music(library *shelf, const char *path, ls_error *error)
{
    if (shelf->music_bytes > MOST_MUSIC_BYTES) {
        return ls_fail(error, path, 0, 0, "the radio is full at 512 MiB; remove some music");
    }
    ls_buffer file = {0};
    const bool added = file_read(path, LARGEST_FILE_BYTES, &file, error) == LS_FOUND &&
                       ls_game_add_music(shelf->game, path, ls_buffer_bytes(&file), error);
    shelf->music_bytes += added ? file.size : 0;
    ls_buffer_free(&file);
    return added;
}

bool library_start_replay(ls_game *game, const char *path, ls_error *error)
{
    ls_buffer file = {0};
    const bool started = file_read(path, LARGEST_FILE_BYTES, &file, error) == LS_FOUND &&
                         ls_game_start_replay(game, path, ls_buffer_bytes(&file), error);
    ls_buffer_free(&file);
    return started;
}

/* Notepad adds ".txt" to what it saves. */
static bool is_course(const char *path)
{
    return file_has_ending(path, ".course") || file_has_ending(path, ".course.txt");
}

void library_open_dropped(library *shelf, const char *path)
{
    ls_error error;
    bool opened = false;
    if (is_course(path)) {
        opened = open_course(shelf, path, true, &error);
    } else if (file_has_ending(path, ".ogg") || file_has_ending(path, ".song")) {
        opened = open_music(shelf, path, &error);
    } else {
        opened = library_start_replay(shelf->game, path, &error);
    }
    if (!opened) {
        report(shelf, &error);
    }
}

static bool is_new(library *shelf, const char *path, const file_facts *facts)
{
    const ls_hash version = ls_hash_text(facts->stamp, path);
    for (size_t at = 0; at < shelf->seen.size; at += sizeof version) {
        if (memcmp(shelf->seen.data + at, &version, sizeof version) == 0) {
            return false;
        }
    }
    ls_buffer_add(&shelf->seen, &version, sizeof version);
    return true;
}

typedef struct scan {
    library *shelf;
    char folder[LS_PATH_SIZE];
    bool for_courses;
    int depth;
} scan;

/* What music players and file managers leave among the songs. */
static bool is_clutter(const char *name)
{
    static const char *const endings[] = {".jpg", ".jpeg", ".png", ".txt",
                                          ".m3u", ".ini",  ".db",  "~"};
    for (int index = 0; index < LS_COUNT(endings); index++) {
        if (file_has_ending(name, endings[index])) {
            return true;
        }
    }
    return false;
}

/* Goes one folder down, for an album or for a course with its own images. */
static void consider(void *context, const char *name)
{
    const scan *outer = context;
    scan inner = {outer->shelf, .for_courses = outer->for_courses, .depth = outer->depth + 1};
    char *path = inner.folder;
    file_facts facts;
    if (snprintf(path, LS_PATH_SIZE, "%s/%s", outer->folder, name) >= LS_PATH_SIZE ||
        !system_facts(path, &facts)) {
        return;
    }
    if (facts.is_folder && outer->depth == 0) {
        file_list(path, consider, &inner);
    }
    const time_t age = time(NULL) - facts.modified;
    const bool being_copied = outer->shelf->scanned && age >= 0 && age <= 1;
    const bool wanted = outer->for_courses ? is_course(name) : !is_clutter(name);
    if (facts.is_file && wanted && !being_copied && is_new(outer->shelf, path, &facts)) {
        ls_buffer_add(&outer->shelf->waiting, path, strlen(path) + 1);
    }
}

static void scan_folder(library *shelf, const char *name, bool for_courses)
{
    scan top = {shelf, .for_courses = for_courses};
    if (shelf->folder[0] == '\0' ||
        snprintf(top.folder, LS_PATH_SIZE, "%s%s", shelf->folder, name) >= LS_PATH_SIZE) {
        return;
    }
    if (!shelf->scanned) {
        file_make_folders(top.folder);
        system_make_folder(top.folder);
    }
    file_list(top.folder, consider, &top);
}

void library_scan(library *shelf)
{
    scan_folder(shelf, "courses", true);
    scan_folder(shelf, "music", false);
    shelf->scanned = true;
}

void library_work(library *shelf)
{
    if (shelf->opened_bytes == shelf->waiting.size) {
        return;
    }
    const char *path = (const char *)shelf->waiting.data + shelf->opened_bytes;
    shelf->opened_bytes += strlen(path) + 1;
    ls_error error;
    if (!(is_course(path) ? open_course(shelf, path, false, &error)
                          : open_music(shelf, path, &error))) {
        report(shelf, &error);
    }
}

void library_start(library *shelf, ls_game *game, const char *user_folder)
{
    *shelf = (library){game, user_folder};
    library_scan(shelf);
}

void library_stop(library *shelf)
{
    ls_buffer_free(&shelf->waiting);
    ls_buffer_free(&shelf->seen);
}
