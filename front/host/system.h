/* All that standard C and SDL leave to the operating system. system_posix.c and system_windows.c
 * are twins. Paths are UTF-8 on both. A function that fails leaves the reason in errno. */
#ifndef HOST_SYSTEM_H
#define HOST_SYSTEM_H

#include "base/error.h"
#include "base/hash.h"

#include <stdio.h>
#include <time.h>

typedef struct file_facts {
    bool is_file, is_folder; /* a pipe or a device is neither */
    uint64_t size;
    time_t modified;
    ls_hash stamp; /* changes when the file is written or replaced */
} file_facts;

/* Follows links. */
bool system_facts(const char *path, file_facts *facts);

/* The absolute path with every link followed, and with forward slashes. */
bool system_real_path(const char *path, char real[LS_PATH_SIZE]);

/* Gives each name in the folder but "." and "..", in any order. */
bool system_list(const char *folder, void (*handler)(void *argument, const char *name),
                 void *argument);

FILE *system_open(const char *path, const char *mode);

/* True also if it was there already. */
bool system_make_folder(const char *path);

/* Returns once what was written is on the disk. */
bool system_flush(FILE *file);

/* Renames in one step, over whatever is there. */
bool system_replace(const char *from, const char *to);
void system_remove(const char *path);

/* Waits until no other process holds this file. Closing it, or dying, lets go. */
bool system_lock(FILE *file);

/* Another program, which reads what is written to `input`. */
typedef struct system_child {
    FILE *input;
    intptr_t process;
} system_child;

/* Finds the first of the arguments on the PATH, and uses no shell. They end with NULL. */
bool system_start(const char *const *arguments, system_child *child);

/* Closes its input and waits for its end. True if it took all that, and exited with 0. */
bool system_wait(system_child *child);

bool system_is_terminal(FILE *stream);

/* Where a user's programs keep their data, with no slash at the end. */
bool system_data_folder(char path[LS_PATH_SIZE]);

/* For a program's main to call first. A write to a closed pipe, or past a limit on the size of
 * files, then fails like any other, and no file can take the place of a closed standard stream. */
void system_prepare_process(void);

/* For a program that draws. Images come and go all the time, and an allocator that kept their
 * room for later would hold half as much again as they take. */
void system_give_back_large_blocks(void);

/* Makes closing the terminal end the program just as a request to terminate does. */
void system_end_on_hangup(void);

/* Sound and display libraries print pages of their own while SDL tries each in turn, and so does
 * the MP3 decoder. These shut standard error for that time, so that the player gets our one
 * message. */
int system_hush(void);
void system_end_hush(int hush);

#endif
