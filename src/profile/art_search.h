/* A replay or a link carries a course without its own images, which the player may have. */
#ifndef LS_PROFILE_ART_SEARCH_H
#define LS_PROFILE_ART_SEARCH_H

#include "profile/shelf.h"

/* If the shelf has the same layout with images, destroys `*course` and puts a copy of that there.
 */
void ls_shelf_find_art(const ls_shelf *shelf, ls_course **course);

#endif
