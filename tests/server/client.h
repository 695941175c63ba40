/* Speaks HTTP to the club under test, over plain sockets, so that a test can also speak it badly.
 */
#ifndef TEST_SERVER_CLIENT_H
#define TEST_SERVER_CLIENT_H

#include "server/club.h"

/* It lasts for the next 64 answers. */
typedef struct http_answer {
    int status; /* 0 if the connection was closed first */
    const char *head, *text;
    ls_bytes body;
    const cJSON *json; /* or NULL */
} http_answer;

typedef struct test_player {
    int64_t id;
    char token[LS_TITLE_SIZE];
} test_player;

/* Zero is a GET by nobody, from 127.0.0.1, to each server in turn. */
typedef struct http_ask {
    const char *method, *path;
    const test_player *player;
    const char *headers; /* whole lines */
    ls_bytes body;
    int from;   /* the last number of a loopback address */
    int server; /* from 1 */
} http_ask;

http_answer ask_with(const http_ask *ask);
#define ask(...) ask_with(&(http_ask){__VA_ARGS__})

/* The same in steps. Reading leaves the connection open. */
int client_connect(int from, int server);
void client_send(int socket, ls_bytes bytes);
int client_start(const http_ask *ask);
http_answer client_read(int socket);

/* As printf. It lasts for the next 64 calls. */
const char *text_of(const char *format, ...) LS_PRINTF(1, 2);

/* The JSON of an answer that must be 200. */
const cJSON *get_json(const test_player *player, const char *path);

test_player join(const char *name);

void assert_refused_at(http_answer answer, int status, const char *reason, const char *file,
                       int line);
#define assert_refused(answer, status, reason)                                                     \
    assert_refused_at(answer, status, reason, __FILE__, __LINE__)

/* The values of one member of each item, with a space between them: "Ann Bob". */
const char *column_of(const cJSON *items, const char *key);

#endif
