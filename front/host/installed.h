/* The courses in the player's folder, for a command that cannot wait for the game to find them. */
#ifndef HOST_INSTALLED_H
#define HOST_INSTALLED_H

#include "course/course.h"

typedef void installed_handler(void *argument, const char *path, const char *title);

/* Gives each, as the menu would list it. */
void installed_list(installed_handler *handler, void *argument);

/* As ls_shelf_find_art, among those. */
void installed_find_art(ls_course **course);

#endif
