/* The real server on loopback, and a client for it. Each call fails the test if it cannot do its
 * job.
 *
 * With LONGSHORE_TEST_POSTGRES set to a URL, as postgres.sh sets it, a club is two servers over
 * that database, and requests go to each in turn. */
#ifndef TEST_SERVER_CLUB_H
#define TEST_SERVER_CLUB_H

#include "server/store/database.h"
#include "support/support.h"

#include <sys/types.h>

enum { MOST_SERVERS = 2 };

typedef struct test_club {
    int server_count;
    pid_t processes[MOST_SERVERS];
    int ports[MOST_SERVERS];
    const char *postgres; /* or NULL */
    char data[LS_PATH_SIZE];
} test_club;

extern test_club club;

/* An empty club. `options`, which may be NULL, ends in NULL and must outlive it. */
void club_start(const char *const *options);

/* Sends a signal, and waits. After SIGTERM each server must have left with success. */
void club_stop(int signal);

/* With all that it held, and the same options. */
void club_restart(void);

/* These fit cmocka's setup and teardown. */
int club_set_up(void **state);
int club_tear_down(void **state);
#define CLUB_TEST(test) cmocka_unit_test_setup_teardown(test, club_set_up, club_tear_down)

program_result run_owner_with(const char *const *arguments);
#define run_owner(...) run_owner_with((const char *const[]){__VA_ARGS__, NULL})

/* The output of a command that must succeed. */
const char *owner_with(const char *const *arguments);
#define owner(...) owner_with((const char *const[]){__VA_ARGS__, NULL})

/* A link of the caller's own to its database; and one number from that. */
database *club_database(void);
int64_t club_count(const char *sql);

#endif
