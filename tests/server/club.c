#include "server/club.h"

#include "host/files.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define SERVER LS_BUILD_DIR "/longshore-server"

enum { MOST_ARGUMENTS = 24, LINE_SIZE = 256 };

test_club club;
static const char *const *club_options;

static void add_arguments(const char **list, const char *const *more)
{
    int count = 0;
    while (list[count]) {
        count++;
    }
    for (; more && *more; more++) {
        assert_true(count < MOST_ARGUMENTS - 1);
        list[count++] = *more;
    }
}

static void add_place(const char **list)
{
    add_arguments(list,
                  (const char *const[]){"--data", club.data, club.postgres ? "--database" : NULL,
                                        club.postgres, NULL});
}

program_result run_owner_with(const char *const *arguments)
{
    const char *list[MOST_ARGUMENTS] = {0};
    add_place(list);
    add_arguments(list, arguments);
    return run_program_with(SERVER, list);
}

const char *owner_with(const char *const *arguments)
{
    const program_result result = run_owner_with(arguments);
    assert_string_equal(result.errors, "");
    assert_int_equal(result.status, 0);
    return result.output;
}

static void start_server(int index)
{
    const char *list[MOST_ARGUMENTS] = {SERVER, "--port", "0"};
    add_place(list);
    add_arguments(list, club_options);
    const char *log = scratch_path("server.log");
    int ends[2];
    assert_int_equal(pipe2(ends, O_CLOEXEC), 0);
    club.processes[index] = fork();
    if (club.processes[index] == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(ends[1], STDOUT_FILENO);
        dup2(open(log, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR),
             STDERR_FILENO);
        execv(SERVER, (char *const *)list);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    char line[LINE_SIZE] = "";
    const ssize_t count = read(ends[0], line, sizeof line - 1);
    close(ends[0]);
    const char *colon = count > 0 ? strrchr(line, ':') : NULL;
    if (!colon) {
        fail_msg("the server did not start: %s", (const char *)read_whole_file(log).data);
        return;
    }
    club.ports[index] = (int)strtol(colon + 1, NULL, 10);
}

void club_restart(void)
{
    for (int index = 0; index < club.server_count; index++) {
        start_server(index);
    }
}

database *club_database(void)
{
    static char path[LS_PATH_SIZE + LS_NAME_SIZE];
    snprintf(path, sizeof path, "%s/club.sqlite", club.data);
    database *db = db_create(&(database_place){club.postgres, path});
    assert_non_null(db);
    return db;
}

int64_t club_count(const char *sql)
{
    database *db = club_database();
    db_begin(db, DB_TO_WRITE);
    const int64_t count = db_number(db, sql, NULL);
    if (!db_commit(db)) {
        fail_msg("%s", db_fault(db));
    }
    db_destroy(db);
    return count;
}

/* A new club spends a while listing the built-in courses, so all but the first start as copies. */
static void empty_the_club(void)
{
    static char empty[LS_PATH_SIZE];
    if (empty[0]) {
        ls_buffer file = read_whole_file(empty);
        char path[LS_PATH_SIZE + LS_NAME_SIZE];
        snprintf(path, sizeof path, "%s/club.sqlite", club.data);
        ls_error error;
        assert_true(file_write_with_folders(path, ls_buffer_bytes(&file), &error));
        ls_buffer_free(&file);
        if (club.postgres) {
            owner("restore", empty);
        }
        return;
    }
    if (club.postgres) {
        club_count("DROP SCHEMA public CASCADE");
        club_count("CREATE SCHEMA public");
    }
    ls_copy_text(empty, sizeof empty, scratch_path("empty.sqlite"));
    owner("set", "entry", "open");
    owner("backup", empty);
}

void club_start(const char *const *options)
{
    static int serial;
    char name[LS_NAME_SIZE];
    snprintf(name, sizeof name, "club-%d", ++serial);
    club = (test_club){.postgres = getenv("LONGSHORE_TEST_POSTGRES")};
    club.server_count = club.postgres ? MOST_SERVERS : 1;
    ls_copy_text(club.data, sizeof club.data, scratch_path(name));
    club_options = options;
    empty_the_club();
    club_restart();
}

void club_stop(int signal)
{
    bool clean = true;
    for (int index = 0; index < club.server_count; index++) {
        if (club.processes[index] > 0) {
            kill(club.processes[index], signal);
        }
    }
    for (int index = 0; index < club.server_count; index++) {
        int status = 0;
        if (club.processes[index] > 0) {
            waitpid(club.processes[index], &status, 0);
        }
        club.processes[index] = 0;
        clean = clean && (signal != SIGTERM || status == 0);
    }
    if (!clean) {
        ls_buffer log = read_whole_file(scratch_path("server.log"));
        fputs((const char *)log.data, stderr);
        ls_buffer_free(&log);
        fail_msg("the server did not stop cleanly");
    }
}

int club_set_up(void **state)
{
    (void)state;
    club_start(NULL);
    return 0;
}

int club_tear_down(void **state)
{
    (void)state;
    club_stop(SIGTERM);
    return 0;
}
