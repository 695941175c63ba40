#include "server/examine/examiner.h"

#include "base/pack.h"
#include "base/text.h"
#include "server/clock.h"
#include "server/log.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    LOOK_UP_MS = 100, /* to see whether the server is stopping */
    MOST_WAIT_SECONDS = 4 * MOST_EXAMINER_SECONDS,
    MOST_FINDINGS_BYTES = 1 << 20,
    RETRY_SECONDS = 5,
    MOST_VARIABLES = 16,
};

/* A new process spends an eighth of a trial's time on first touching its heap, unless that comes in
 * huge pages. */
#define HEAP_SETTING "GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=16777216"

/* The server's own environment may hold the database's password. So the examiner gets only what the
 * loader and the sanitizers read. */
static void choose_environment(char *chosen[MOST_VARIABLES])
{
    static const char *const passed[] = {"LD_", "ASAN_", "LSAN_", "UBSAN_"};
    int count = 0;
    chosen[count++] = HEAP_SETTING;
    for (char **variable = environ; *variable; variable++) {
        for (int index = 0; index < LS_COUNT(passed) && count < MOST_VARIABLES - 1; index++) {
            if (ls_starts_with(*variable, passed[index])) {
                chosen[count++] = *variable;
            }
        }
    }
    chosen[count] = NULL;
}

/* It has a group of its own, so that Ctrl+C lets it finish. Gives 0 if it cannot be started. */
static pid_t spawn(const char *task, int line)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, line, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, line, STDOUT_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    posix_spawnattr_t traits;
    posix_spawnattr_init(&traits);
    posix_spawnattr_setflags(&traits, POSIX_SPAWN_SETPGROUP);
    char *const arguments[] = {"longshore-server", EXAMINE_COMMAND, (char *)task, NULL};
    char *environment[MOST_VARIABLES];
    choose_environment(environment);
    pid_t process = 0;
    const int failure =
        posix_spawn(&process, "/proc/self/exe", &files, &traits, arguments, environment);
    posix_spawnattr_destroy(&traits);
    posix_spawn_file_actions_destroy(&files);
    return failure ? 0 : process;
}

typedef struct conversation {
    const club_server *server;
    int line;
    int64_t deadline;
} conversation;

static bool await(const conversation *talk, short event)
{
    while (!server_is_stopping(talk->server) && clock_microseconds() < talk->deadline) {
        if (poll(&(struct pollfd){talk->line, event}, 1, LOOK_UP_MS) == 1) {
            return true;
        }
    }
    return false;
}

static bool say(const conversation *talk, ls_bytes rest)
{
    while (rest.size > 0 && await(talk, POLLOUT)) {
        const ssize_t count = send(talk->line, rest.data, rest.size, MSG_DONTWAIT | MSG_NOSIGNAL);
        if (count < 0 && errno != EAGAIN) {
            return false;
        }
        rest = count > 0 ? (ls_bytes){rest.data + count, rest.size - (size_t)count} : rest;
    }
    return rest.size == 0;
}

static bool hear(const conversation *talk, ls_buffer *findings)
{
    shutdown(talk->line, SHUT_WR);
    while (findings->size < MOST_FINDINGS_BYTES && await(talk, POLLIN)) {
        uint8_t part[BUFSIZ];
        const ssize_t count = read(talk->line, part, sizeof part);
        if (count <= 0) {
            return !findings->failed;
        }
        ls_buffer_add(findings, part, (size_t)count);
    }
    return false;
}

/* Gives the process's status, which says SIGKILL if the fault was none of the file's. */
static int examine(http_request *request, const char *task)
{
    int ends[2];
    if (request->notes.failed || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        return SIGKILL;
    }
    const pid_t process = spawn(task, ends[1]);
    close(ends[1]);
    const conversation talk = {request->server, ends[0],
                               clock_microseconds() + MOST_WAIT_SECONDS * MICROSECONDS};
    const bool heard = process && say(&talk, ls_buffer_bytes(&request->notes)) &&
                       say(&talk, ls_buffer_bytes(&request->body)) &&
                       hear(&talk, &request->findings);
    close(ends[0]);
    if (process && !heard) {
        kill(process, SIGKILL);
    }
    int status = SIGKILL;
    if (process) {
        waitpid(process, &status, 0);
    }
    return heard ? status : SIGKILL;
}

void examiner_ask(http_request *request, const char *task, request_handler *keep)
{
    if (request->route->most_body_bytes > 0) {
        ls_pack_begin(&request->notes, "file", request->body.size);
    }
    const int status = examine(request, task);
    const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    ls_buffer_free(&request->notes);
    ls_bytes error;
    if (signal == SIGKILL || signal == SIGTERM) {
        refuse_for_now(request, HTTP_UNAVAILABLE, RETRY_SECONDS,
                       "the club cannot examine it just now");
    } else if (status != 0) {
        log_line("examiner: task=%s status=%d", task, status);
        refuse(request, HTTP_UNACCEPTABLE,
               "it cannot be examined in %d s and %d MiB; send a shorter or a simpler one",
               MOST_EXAMINER_SECONDS, MOST_EXAMINER_BYTES >> 20);
    } else if (ls_pack_find(ls_buffer_bytes(&request->findings), "error", &error)) {
        refuse(request, HTTP_UNACCEPTABLE, "%.*s", (int)error.size, (const char *)error.data);
    } else {
        request_go_on(request, LANE_WRITE, keep);
    }
}

const cJSON *examiner_facts(const http_request *request)
{
    ls_bytes text = {0};
    ls_pack_find(ls_buffer_bytes(&request->findings), "facts", &text);
    cJSON *facts = cJSON_ParseWithLength((const char *)text.data, text.size);
    if (!cJSON_AddItemToObject(db_object(request->db), "facts", facts)) {
        cJSON_Delete(facts);
        db_fail(request->db, "the examiner's findings cannot be read");
        return NULL;
    }
    return facts;
}

ls_bytes examiner_picture(const http_request *request)
{
    ls_bytes picture = {0};
    ls_pack_find(ls_buffer_bytes(&request->findings), "picture", &picture);
    return picture;
}
