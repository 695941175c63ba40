#include "sdl/library.h"

#include "audio/radio.h"
#include "coach/car_file.h"
#include "coach/coach.h"
#include "game/opening.h"
#include "host/bundle_file.h"
#include "host/course_file.h"
#include "host/files.h"
#include "host/system.h"
#include "host/zip_file.h"
#include "sdl/backups.h"
#include "sdl/post.h"

enum { LARGEST_REPLAY_BYTES = 64 << 20 };

static void report(const library *shelf, const ls_error *error)
{
    char text[LS_ERROR_TEXT_SIZE];
    ls_error_text(error, text);
    ls_game_warn(shelf->game, text);
}

static bool open_course(library *shelf, const char *path, ls_error *error)
{
    ls_course *course = course_file_load(path, error);
    if (course != NULL) {
        ls_game_add_course(shelf->game, course, true);
    }
    return course != NULL;
}

bool library_add_car(ls_game *game, const char *path, bool show, ls_error *error)
{
    ls_buffer text = {0};
    const bool added = file_read(path, LS_MOST_MODEL_BYTES, &text, error) == LS_FOUND &&
                       ls_game_add_car(game, path, ls_buffer_bytes(&text), show, error);
    ls_buffer_free(&text);
    return added;
}

bool library_start_replay(ls_game *game, const char *path, ls_error *error)
{
    ls_buffer file = {0};
    const bool started = file_read(path, LARGEST_REPLAY_BYTES, &file, error) == LS_FOUND &&
                         ls_game_start_replay(game, path, ls_buffer_bytes(&file), error);
    ls_buffer_free(&file);
    return started;
}

void library_ask(library *shelf, ls_errand_kind errand, const char *detail)
{
    shelf->errands |= 1U << errand;
    ls_buffer_free(&shelf->details[errand]);
    ls_buffer_print(&shelf->details[errand], "%s", detail);
}

static bool show_kept_course(library *shelf, const char *name, ls_error *error)
{
    char path[2 * LS_PATH_SIZE];
    snprintf(path, sizeof path, "%s%s", shelf->root, name);
    return open_course(shelf, path, error);
}

static bool run_errand(library *shelf, ls_errand_kind errand, const char *detail, ls_error *error)
{
    switch (errand) {
    case LS_ERRAND_EXPORT_PROFILE:
        return backups_make(shelf->game, error);
    case LS_ERRAND_COPY_LINK:
        return post_copy_link(shelf->game, ls_game_site(shelf->game).text, detail, error);
    case LS_ERRAND_PASTE_LINK:
        return post_paste(shelf->game, error);
    case LS_ERRAND_SHOW_COURSE:
        return show_kept_course(shelf, detail, error);
    default:
        ls_game_inform(shelf->game, LS_MARK("Drop the backup's .zip file on this window"));
        return true;
    }
}

static void run_errands(library *shelf)
{
    for (ls_errand_kind errand = 0; errand < LS_ERRAND_COUNT; errand++) {
        const bool waits = shelf->errands >> errand & 1 && !shelf->details[errand].failed;
        ls_error error;
        shelf->errands &= ~(1U << errand);
        if (waits &&
            !run_errand(shelf, errand, (const char *)shelf->details[errand].data, &error)) {
            report(shelf, &error);
        }
    }
}

static bool is_shared(const char *name)
{
    return link_is_named(name) || ls_file_kind_of(name) == LS_CONTEST_FILE ||
           (bundle_is_named(name) && !zip_file_holds(name, LS_BACKUP_LABEL));
}

void library_open_dropped(library *shelf, const char *path)
{
    ls_error error;
    bool opened = true;
    if (is_shared(path)) {
        opened = post_open(shelf->game, path, &error);
    } else if (ls_is_course_name(path)) {
        opened = open_course(shelf, path, &error);
    } else if (ls_is_car_file_name(path)) {
        opened = library_add_car(shelf->game, path, true, &error) && post_keep_car(path, &error);
    } else if (music_file_is_named(path)) {
        path_queue_add(&shelf->waiting_music, path);
        shelf->said_radio_is_full = false;
    } else if (file_has_ending(path, ".zip")) {
        opened = backups_restore(shelf->game, path, &error);
    } else {
        opened = library_start_replay(shelf->game, path, &error);
    }
    if (!opened) {
        report(shelf, &error);
    }
}

/* All but what music players and file managers leave among the songs, so that a file in a format
 * that cannot be played is named. */
static bool may_be_music(const char *path)
{
    static const char *const clutter[] = {".jpg", ".jpeg", ".png", ".txt", ".m3u", ".m3u8", ".cue",
                                          ".log", ".lrc",  ".pdf", ".ini", ".db",  "~"};
    for (int index = 0; index < LS_COUNT(clutter); index++) {
        if (file_has_ending(path, clutter[index])) {
            return false;
        }
    }
    return true;
}

static void put_on_radio(library *shelf)
{
    ls_programme programme;
    ls_error error;
    bool added = music_loader_finish(&shelf->loader, &programme, &error);
    speaker_lock(shelf->sound, true);
    added = added && ls_radio_put(ls_game_radio(shelf->game), &programme, &error);
    speaker_lock(shelf->sound, false);
    if (!added) {
        report(shelf, &error);
    }
}

static void load_music(library *shelf)
{
    if (music_loader_is_done(&shelf->loader)) {
        put_on_radio(shelf);
    }
    while (!shelf->loader.busy && !path_queue_is_empty(&shelf->waiting_music)) {
        const char *path = path_queue_take(&shelf->waiting_music);
        ls_error error;
        if (ls_radio_has_room(ls_game_radio(shelf->game), path, &error)) {
            music_loader_start(&shelf->loader, path);
        } else if (!shelf->said_radio_is_full) {
            shelf->said_radio_is_full = true;
            report(shelf, &error);
        }
    }
}

static bool is_scanning(const library *shelf)
{
    return folder_scan_is_busy(&shelf->courses) || folder_scan_is_busy(&shelf->music);
}

/* A bundle's cars and songs stay beside its course. */
static bool belongs_with_courses(const char *path)
{
    return ls_is_course_name(path) || ls_is_car_file_name(path) || music_file_is_named(path);
}

static void follow_music(library *shelf, folder_news news)
{
    if (news.arrived != NULL) {
        path_queue_add(&shelf->waiting_music, news.arrived);
    } else if (news.gone != NULL) {
        speaker_lock(shelf->sound, true);
        ls_radio_remove(ls_game_radio(shelf->game), news.gone);
        speaker_lock(shelf->sound, false);
    }
}

static void scan_courses(library *shelf)
{
    const folder_news news = folder_scan_step(&shelf->courses);
    const char *path = news.arrived != NULL ? news.arrived : news.gone;
    if (path != NULL && music_file_is_named(path)) {
        follow_music(shelf, news);
    } else if (news.arrived != NULL && ls_is_car_file_name(path)) {
        path_queue_add(&shelf->waiting_cars, path);
    } else if (news.arrived != NULL) {
        char title[LS_TITLE_SIZE];
        course_file_title(path, title);
        ls_game_offer_course(shelf->game, path, title);
    } else if (news.gone != NULL) {
        ls_game_withdraw_course(shelf->game, path);
    }
}

/* A car takes longer than a frame to build: so one at a time, and none while a run is moving. */
static void scan_cars(library *shelf)
{
    const char *path =
        path_queue_is_empty(&shelf->waiting_cars) ? NULL : path_queue_take(&shelf->waiting_cars);
    for (int count = 0; count < LIBRARY_NAMES_A_FRAME && path == NULL; count++) {
        path = folder_scan_step(&shelf->cars).arrived;
    }
    ls_error error;
    if (path != NULL && !library_add_car(shelf->game, path, false, &error)) {
        report(shelf, &error);
    }
}

bool library_work(library *shelf)
{
    run_errands(shelf);
    for (int count = 0; count < LIBRARY_NAMES_A_FRAME && is_scanning(shelf); count++) {
        scan_courses(shelf);
        follow_music(shelf, folder_scan_step(&shelf->music));
    }
    if (!ls_game_wishes(shelf->game).driving) {
        scan_cars(shelf);
    }
    load_music(shelf);
    return is_scanning(shelf) || folder_scan_is_busy(&shelf->cars) ||
           !path_queue_is_empty(&shelf->waiting_cars) || shelf->loader.busy;
}

void library_scan(library *shelf)
{
    folder_scan_begin(&shelf->courses);
    folder_scan_begin(&shelf->music);
    folder_scan_begin(&shelf->cars);
}

/* With no user's folder the scan's own stays empty, and it finds nothing. */
static void place_scan(folder_scan *scan, const char *root, const char *name)
{
    if (root[0] == '\0' ||
        snprintf(scan->folder, LS_PATH_SIZE, "%s%s", root, name) >= LS_PATH_SIZE) {
        scan->folder[0] = '\0';
    } else if (file_make_folders(scan->folder)) {
        system_make_folder(scan->folder);
    }
}

void library_start(library *shelf, ls_game *game, speaker *sound, const char *root)
{
    shelf->game = game;
    shelf->sound = sound;
    shelf->root = root;
    shelf->courses.wants = belongs_with_courses;
    shelf->music.wants = may_be_music;
    shelf->cars.wants = ls_is_car_file_name;
    place_scan(&shelf->courses, root, "courses");
    place_scan(&shelf->music, root, "music");
    place_scan(&shelf->cars, root, "cars");
    library_scan(shelf);
}

void library_stop(library *shelf)
{
    ls_programme unheard;
    ls_error unused;
    if (shelf->loader.busy && music_loader_finish(&shelf->loader, &unheard, &unused)) {
        ls_programme_free(&unheard);
    }
    for (int errand = 0; errand < LS_ERRAND_COUNT; errand++) {
        ls_buffer_free(&shelf->details[errand]);
    }
    path_queue_free(&shelf->waiting_music);
    path_queue_free(&shelf->waiting_cars);
    folder_scan_free(&shelf->courses);
    folder_scan_free(&shelf->music);
    folder_scan_free(&shelf->cars);
}
