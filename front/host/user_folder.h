/* The folder of the player's settings, records, replays, music and courses. See docs/files.md. */
#ifndef HOST_USER_FOLDER_H
#define HOST_USER_FOLDER_H

#include "profile/storage.h"

#include <stdio.h>

/* It must stay where it is while its storage is in use. */
typedef struct user_folder {
    char path[LS_PATH_SIZE]; /* ends in a slash; empty if the system names no such folder */
    FILE *lock;
} user_folder;

/* Touches nothing on the disk until something is saved. */
ls_storage user_folder_open(user_folder *folder);

#endif
