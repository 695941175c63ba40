/* One request, as a route's handler sees it.
 *
 * A handler runs within a transaction, which is kept only if it replies with success. If the
 * database failed at any point the reply becomes 503, so a handler need not ask. */
#ifndef SERVER_HTTP_REQUEST_H
#define SERVER_HTTP_REQUEST_H

#include "server/bounds.h"
#include "server/http/visitors.h"
#include "server/server.h"

typedef enum reply_status {
    HTTP_OK = 200,
    HTTP_CREATED = 201,
    HTTP_PART = 206,
    HTTP_UNCHANGED = 304,
    HTTP_BAD_REQUEST = 400,
    HTTP_NO_TOKEN = 401,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_CONFLICT = 409,
    HTTP_TOO_LARGE = 413,
    HTTP_UNACCEPTABLE = 422,
    HTTP_TOO_MANY = 429,
    HTTP_UNAVAILABLE = 503,
} reply_status;

typedef struct http_request http_request;
typedef void request_handler(http_request *request);

enum {
    FOR_ANYONE = 0,
    FOR_PLAYERS = 1, /* it needs a token */
    EVEN_IF_BANNED = 2,
    NO_DATABASE = 4,
    ON_THE_LOOP = 8,  /* it is quick, and reads what the loop keeps */
    READS_FIRST = 16, /* though it is no GET: it goes on to write by itself */
    ADDS_PLAYER = 32,
};

typedef struct http_route {
    const char *method;
    const char *pattern; /* a "*" stands for one part of the path, and "**" for all the rest */
    request_handler *handle;
    int traits;
    size_t most_body_bytes;
} http_route;

enum { HEADER_SIZE = 256 };

/* The headers that matter. One that is missing or too long is empty. */
typedef struct request_headers {
    char authorization[HEADER_SIZE], host[HEADER_SIZE], accept[HEADER_SIZE];
    char languages[HEADER_SIZE], encodings[HEADER_SIZE];
    char if_none_match[HEADER_SIZE], range[HEADER_SIZE];
} request_headers;

typedef struct http_reply {
    reply_status status; /* 0 until there is one */
    const char *type;    /* of the body */
    const char *caching; /* NULL if it must not be kept */
    ls_buffer headers;   /* any more, as whole lines */
    ls_buffer body;
    int file; /* unless it is 0, the body is the next `file_bytes` of this, and it is closed after
               */
    size_t file_bytes;
} http_reply;

struct http_request {
    pool_job job;
    club_server *server;
    const http_route *route;
    char path[HEADER_SIZE];    /* decoded, and valid UTF-8, as are the next two */
    char subject[HEADER_SIZE]; /* what the pattern's star stood for */
    ls_buffer query;           /* each "key=value" with a zero after it */
    request_headers headers;
    ls_buffer body;

    database *db;   /* while a handler runs */
    int64_t player; /* whose token it has; or 0 */
    int64_t now;    /* when it had all arrived, in seconds */

    server_lane lane;
    request_handler *next;
    ls_buffer notes, findings; /* for the examiner and from it */
    int64_t queued_at;

    http_reply reply;
};

/* Runs `next` in its lane, as a pool_job's work. */
void request_work(pool_job *job, database *db);

/* In place of replying: has another handler go on with it. LANE_EXAMINE has no transaction. */
void request_go_on(http_request *request, server_lane lane, request_handler *next);

void request_release(http_request *request);

void reply_json(http_request *request, reply_status status, const cJSON *json);

/* Gives the buffer to add the body to. */
ls_buffer *reply_with(http_request *request, const char *type, const char *caching);

/* Packs the body with gzip, if the client takes that. */
void reply_compress(http_request *request);

/* Says what is wrong, and the mend. Always returns false. */
bool refuse(http_request *request, reply_status status, const char *format, ...) LS_PRINTF(3, 4);
bool refuse_for_now(http_request *request, reply_status status, int seconds, const char *why);

#endif
