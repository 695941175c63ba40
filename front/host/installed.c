#include "host/installed.h"

#include "embed/content.h"
#include "host/course_file.h"
#include "host/files.h"
#include "host/user_folder.h"
#include "profile/art_search.h"

#include <stdlib.h>

typedef struct walk {
    installed_handler *handler;
    void *argument;
    const char *folder;
    bool is_top;
} walk;

static void visit(void *context, const char *name)
{
    const walk *place = context;
    char path[LS_PATH_SIZE];
    if (snprintf(path, sizeof path, "%s/%s", place->folder, name) >= LS_PATH_SIZE) {
        return;
    }
    if (ls_is_course_name(name)) {
        char title[LS_TITLE_SIZE];
        course_file_title(path, title);
        place->handler(place->argument, path, title);
    } else if (place->is_top) {
        file_list(path, visit, &(walk){place->handler, place->argument, path});
    }
}

void installed_list(installed_handler *handler, void *argument)
{
    user_folder own;
    char folder[LS_PATH_SIZE + sizeof "courses"];
    user_folder_open(&own);
    snprintf(folder, sizeof folder, "%scourses", own.path);
    if (own.path[0] != '\0') {
        file_list(folder, visit, &(walk){handler, argument, folder, true});
    }
}

static ls_course *load(void *unused, const char *path, ls_error *error)
{
    (void)unused;
    return course_file_load(path, error);
}

static void offer(void *shelf, const char *path, const char *title)
{
    ls_error unused; /* a full shelf is searched as far as it goes */
    ls_shelf_offer(shelf, path, title, &unused);
}

void installed_find_art(ls_course **course)
{
    ls_shelf *shelf = calloc(1, sizeof *shelf);
    if (shelf != NULL) {
        shelf->content = embedded_content();
        shelf->load = load;
        shelf->count = LS_SLOT_USER;
        installed_list(offer, shelf);
        ls_shelf_find_art(shelf, course);
        ls_shelf_close(shelf);
    }
    free(shelf);
}
