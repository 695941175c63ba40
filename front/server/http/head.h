/* The first lines of a request, and of its answer. */
#ifndef SERVER_HTTP_HEAD_H
#define SERVER_HTTP_HEAD_H

#include "server/http/door.h"

typedef struct request_head {
    const char *method;
    int64_t body_bytes;
    bool endless;    /* libwebsockets takes all that follows for a body */
    bool awaits_nod; /* the client sends its body once it has been told to go on */
} request_head;

/* Fills in the request's path, query, headers and route; or refuses it. */
bool head_read(const http_connection *connection, http_request *request, request_head *head);

void head_write(const http_request *request, bool closing, ls_buffer *text);

#endif
