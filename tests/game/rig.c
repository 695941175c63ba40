/* The rig's host. */
#include "rig.h"

#include "base/unicode.h"
#include "embed/content.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_WIDTH = 320, USUAL_HEIGHT = 180 };

void rig_fail(const char *what, const char *which)
{
    fprintf(stderr, "rig: %s: %s\n", what, which);
    abort();
}

/* Where the file is, or would go. */
static int place_of(const test_rig *rig, const char *name)
{
    int index = 0;
    while (index < rig->file_count && strcmp(rig->files[index].name, name) < 0) {
        index++;
    }
    return index;
}

ls_bytes rig_file_bytes(const test_rig *rig, const char *name)
{
    const int index = place_of(rig, name);
    const bool found = index < rig->file_count && strcmp(rig->files[index].name, name) == 0;
    return found ? ls_buffer_bytes(&rig->files[index].bytes) : (ls_bytes){0};
}

static ls_found read_file(void *context, const char *name, ls_buffer *bytes, ls_error *error)
{
    (void)error;
    const ls_bytes found = rig_file_bytes(context, name);
    if (found.size == 0) {
        return LS_NOT_FOUND;
    }
    ls_buffer_add(bytes, found.data, found.size);
    return LS_FOUND;
}

static bool write_file(void *context, const char *name, ls_bytes bytes, ls_error *error)
{
    test_rig *rig = context;
    if (rig->read_only || rig->file_count == RIG_MAX_FILES) {
        return ls_fail(error, name, 0, 0, "cannot be written");
    }
    rig_file *file = &rig->files[place_of(rig, name)];
    if (strcmp(file->name, name) != 0) {
        memmove(file + 1, file, (size_t)(rig->files + rig->file_count++ - file) * sizeof *file);
        *file = (rig_file){0};
        ls_copy_text(file->name, sizeof file->name, name);
    }
    ls_buffer_free(&file->bytes);
    ls_buffer_add(&file->bytes, bytes.data, bytes.size);
    return true;
}

static bool remove_file(void *context, const char *name, ls_error *error)
{
    test_rig *rig = context;
    rig_file *file = &rig->files[place_of(rig, name)];
    if (rig->read_only) {
        return ls_fail(error, name, 0, 0, "cannot be deleted");
    }
    if (strcmp(file->name, name) == 0) {
        ls_buffer_free(&file->bytes);
        memmove(file, file + 1, (size_t)(rig->files + --rig->file_count - file) * sizeof *file);
        rig->files[rig->file_count] = (rig_file){0};
    }
    return true;
}

static ls_found read_beside(void *context, const char *name, ls_bytes *bytes, ls_error *error)
{
    (void)error;
    *bytes = rig_file_bytes(context, ls_say(NULL, RIG_COURSES "%s", name).text);
    return bytes->size > 0 ? LS_FOUND : LS_NOT_FOUND;
}

static ls_course *load_text(void *context, const char *path, ls_bytes text, ls_error *error)
{
    const ls_folder folder = {read_beside, context, RIG_COURSES};
    return ls_course_load(&(ls_course_desc){path, text, embedded_content(), folder}, error);
}

static ls_course *load_course(void *context, const char *path, ls_error *error)
{
    return load_text(context, path, rig_file_bytes(context, path), error);
}

static void list_files(void *context, const char *folder, ls_name_handler *handler, void *argument)
{
    const test_rig *rig = context;
    const size_t length = strlen(folder);
    for (const rig_file *file = rig->files; file < rig->files + rig->file_count; file++) {
        if (strncmp(file->name, folder, length) == 0 && file->name[length] == '/') {
            handler(argument, file->name + length + 1);
        }
    }
}

static int today(void *context)
{
    (void)context;
    return RIG_TODAY;
}

static void rumble(void *context, int device, double heavy, double light, double seconds)
{
    test_rig *rig = context;
    rig->rumbles += device == RIG_PAD && heavy + light > 0 && seconds > 0;
}

static void log_message(void *context, const char *message)
{
    test_rig *rig = context;
    ls_buffer_print(&rig->log, "%s\n", message);
}

static ls_host usual_host(test_rig *rig)
{
    return (ls_host){
        .content = embedded_content(),
        .storage = {read_file, write_file, list_files, NULL, rig, "~/.local/share/longshore/",
                    remove_file},
        .course_files = {read_file, write_file, remove_file, load_text, rig, RIG_COURSES},
        .load_course = load_course,
        .seed = 1,
        .can_quit = true,
        .has_window = true,
        .whole_frames = true,
        .context = rig,
        .today = today,
        .rumble = rumble,
        .log = log_message,
    };
}

void rig_kill(test_rig *rig)
{
    const size_t logged = rig->log.size;
    rig->read_only = true;
    ls_game_destroy(rig->game);
    rig->game = NULL;
    rig->read_only = false;
    rig->log.size = logged;
    rig->log.data[logged] = 0;
    rig_restart(rig);
}

void rig_restart(test_rig *rig)
{
    ls_game_destroy(rig->game);
    ls_error error = {0};
    rig->game = ls_game_create(&rig->host, &error);
    rig_need(rig->game != NULL, "the game did not start", error.message);
    ls_game_set_screen(rig->game, &rig->screen);
    ls_game_handle(rig->game, &(ls_device_event){LS_DEVICE_PAD, RIG_PAD, .model = 1});
    for (int axis = LS_PAD_LEFT_X; axis <= LS_PAD_RIGHT_TRIGGER; axis++) {
        ls_game_handle(rig->game, &(ls_device_event){LS_DEVICE_AXIS, RIG_PAD, .code = axis});
    }
}

test_rig *rig_open(rig_device device)
{
    test_rig *rig = calloc(1, sizeof *rig);
    rig_need(rig != NULL, "no memory", "rig");
    rig->device = device;
    rig->host = usual_host(rig);
    ls_buffer_print(&rig->log, "\n");
    rig_resize(rig, USUAL_WIDTH, USUAL_HEIGHT);
    rig_restart(rig);
    return rig;
}

void rig_close(test_rig *rig)
{
    ls_game_destroy(rig->game);
    for (int index = 0; index < rig->file_count; index++) {
        ls_buffer_free(&rig->files[index].bytes);
    }
    ls_buffer_free(&rig->log);
    free(rig->canvas.pixels);
    free(rig);
}

const char *rig_screen(const test_rig *rig)
{
    return ls_game_status(rig->game).screen;
}

const ls_race *rig_race(const test_rig *rig)
{
    return &ls_game_shown_run(rig->game)->state.race;
}

const ls_screen_context *rig_context(const test_rig *rig)
{
    static ls_screen_context context;
    context = ls_stack_context(&rig->game->state.stack, ls_game_context(rig->game));
    return &context;
}

void rig_menu(const test_rig *rig, ls_menu *menu)
{
    ls_stack_menu(&rig->game->state.stack, rig_context(rig), menu);
}

int rig_row(const test_rig *rig)
{
    return ls_top_layer(&rig->game->state.stack)->cursor.row;
}

void rig_hold(test_rig *rig, ls_screen_shape screen)
{
    rig->screen = screen;
    rig_resize(rig, (int)screen.width, (int)screen.height);
    ls_game_set_screen(rig->game, &screen);
}

void rig_resize(test_rig *rig, int width, int height)
{
    free(rig->canvas.pixels);
    rig->canvas =
        (ls_canvas){calloc((size_t)width * (size_t)height, sizeof(uint32_t)), width, height, width};
    rig_need(rig->canvas.pixels != NULL, "no memory", "canvas");
}

ls_hash rig_draw(test_rig *rig)
{
    const size_t size = (size_t)rig->canvas.width * (size_t)rig->canvas.height * sizeof(uint32_t);
    ls_game_draw(rig->game, &rig->canvas);
    return ls_hash_bytes(LS_HASH_START, (ls_bytes){(const uint8_t *)rig->canvas.pixels, size});
}

typedef struct listener {
    const char *message;
    bool *heard;
} listener;

static const char *listen_for(const void *catalogue, const char *message, int count)
{
    (void)count;
    const listener *wanted = catalogue;
    *wanted->heard |= strcmp(message, wanted->message) == 0;
    return NULL;
}

bool rig_says(test_rig *rig, const char *message)
{
    bool heard = false;
    const ls_language language = {listen_for, &(listener){message, &heard}};
    ls_host *host = &rig->game->host;
    const ls_language *spoken = host->language;
    host->language = host->keys.language = &language;
    rig_draw(rig);
    host->language = host->keys.language = spoken;
    return heard;
}

typedef struct text_search {
    const char *text;
    ls_drawn_text found;
} text_search;

static void note_text(void *context, const ls_drawn_text *drawn)
{
    text_search *search = context;
    if (ls_same_text(drawn->text, search->text)) {
        search->found = *drawn;
    }
}

ls_box rig_find_text(test_rig *rig, const char *text)
{
    text_search search = {text};
    rig->game->proofreader = &(ls_proofreader){note_text, &search};
    rig_draw(rig);
    rig->game->proofreader = NULL;
    const double width = rig->canvas.width;
    return (ls_box){search.found.left / width, search.found.middle / (double)rig->canvas.height,
                    search.found.width / width, 0};
}

ls_course *rig_course(const char *text)
{
    ls_error error = {0};
    const ls_course_desc desc = {"test.course", ls_bytes_of_text(text),
                                 .content = embedded_content()};
    ls_course *course = ls_course_load(&desc, &error);
    rig_need(course != NULL, "the course was refused", error.message);
    return course;
}
