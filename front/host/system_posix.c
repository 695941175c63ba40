#include "host/system.h"

#ifndef _WIN32

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

extern char **environ;

#ifdef __APPLE__
#define NANOSECONDS(status) (status).st_ctimensec
#else
#define NANOSECONDS(status) (status).st_ctim.tv_nsec
#endif

bool system_facts(const char *path, file_facts *facts)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return false;
    }
    ls_hash stamp = ls_hash_whole(LS_HASH_START, (int64_t)status.st_ino);
    stamp = ls_hash_whole(stamp, status.st_size);
    stamp = ls_hash_whole(stamp, status.st_ctime);
    stamp = ls_hash_whole(stamp, NANOSECONDS(status));
    *facts = (file_facts){S_ISREG(status.st_mode), S_ISDIR(status.st_mode),
                          (uint64_t)status.st_size, status.st_mtime, stamp};
    return true;
}

static bool join(char path[LS_PATH_SIZE], const char *start, const char *end)
{
    if (snprintf(path, LS_PATH_SIZE, "%s%s", start, end) >= LS_PATH_SIZE) {
        errno = ENAMETOOLONG;
        return false;
    }
    return true;
}

bool system_real_path(const char *path, char real[LS_PATH_SIZE])
{
    char *resolved = realpath(path, NULL);
    const bool found = resolved != NULL && join(real, resolved, "");
    free(resolved);
    return found;
}

bool system_list(const char *folder, void (*handler)(void *argument, const char *name),
                 void *argument)
{
    DIR *listing = opendir(folder);
    if (listing == NULL) {
        return false;
    }
    for (struct dirent *entry = readdir(listing); entry != NULL; entry = readdir(listing)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            handler(argument, entry->d_name);
        }
    }
    closedir(listing);
    return true;
}

FILE *system_open(const char *path, const char *mode)
{
    return fopen(path, mode);
}

bool system_make_folder(const char *path)
{
    return mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO) == 0 || errno == EEXIST;
}

bool system_flush(FILE *file)
{
    return fflush(file) == 0 && fsync(fileno(file)) == 0;
}

bool system_replace(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

void system_remove(const char *path)
{
    unlink(path);
}

bool system_lock(FILE *file)
{
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    while (fcntl(fileno(file), F_SETLKW, &whole) != 0) {
        if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

static int spawn(const char *const *arguments, const int ends[2], pid_t *process)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_addclose(&actions, ends[1]);
    const int fault =
        posix_spawnp(process, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return fault;
}

bool system_start(const char *const *arguments, system_child *child)
{
    int ends[2];
    if (pipe(ends) != 0) {
        return false;
    }
    pid_t process = 0;
    FILE *input = fdopen(ends[1], "wb");
    const int fault = input != NULL ? spawn(arguments, ends, &process) : errno;
    close(ends[0]);
    if (input == NULL) {
        close(ends[1]);
    } else if (fault != 0) {
        fclose(input);
    } else {
        *child = (system_child){input, process};
        return true;
    }
    errno = fault;
    return false;
}

bool system_wait(system_child *child)
{
    const bool fed = fclose(child->input) == 0;
    int status = 0;
    while (waitpid((pid_t)child->process, &status, 0) < 0) {
        if (errno != EINTR) {
            return false;
        }
    }
    return fed && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

bool system_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

bool system_data_folder(char path[LS_PATH_SIZE])
{
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    /* The XDG specification says to ignore a relative path. */
    if (data != NULL && data[0] == '/') {
        return join(path, data, "");
    }
    errno = ENOENT;
    return home != NULL && home[0] != '\0' && join(path, home, "/.local/share");
}

void system_prepare_process(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    /* Each gets the lowest free number. Being read-only, it refuses writes as the closed one did.
     */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDONLY);
        }
    }
}

/* Only glibc needs telling. Smaller blocks, such as a strip's, are soon used again, and sooner if
 * all threads take them from one heap. */
void system_give_back_large_blocks(void)
{
#ifdef __GLIBC__
    enum { LARGE_BYTES = 300000, SPARE_BYTES = 4000000 };
    mallopt(M_MMAP_THRESHOLD, LARGE_BYTES);
    mallopt(M_TRIM_THRESHOLD, SPARE_BYTES);
    mallopt(M_ARENA_MAX, 1);
#endif
}

static void terminate(int unused)
{
    (void)unused;
    raise(SIGTERM);
}

/* Under nohup the signal is ignored already, and stays so. */
void system_end_on_hangup(void)
{
    struct sigaction before;
    if (sigaction(SIGHUP, NULL, &before) == 0 && before.sa_handler == SIG_DFL) {
        sigaction(SIGHUP, &(struct sigaction){.sa_handler = terminate, .sa_flags = SA_RESTART},
                  NULL);
    }
}

int system_hush(void)
{
    const int hush = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY);
    if (hush >= 0 && nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
    }
    if (nowhere >= 0) {
        close(nowhere);
    }
    return hush;
}

void system_end_hush(int hush)
{
    if (hush >= 0) {
        dup2(hush, STDERR_FILENO);
        close(hush);
    }
}

#endif
