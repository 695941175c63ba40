/* Every stated limit, as docs/club.md lists them. The rates are in http/visitors.c. */
#ifndef SERVER_BOUNDS_H
#define SERVER_BOUNDS_H

enum {
    MOST_JSON_BYTES = 4 << 10,
    MOST_REPLAY_BYTES = 4 << 20,
    MOST_TRACK_BYTES = 8 << 20,

    MOST_NAME_CHARACTERS = 24,
    MOST_REASON_CHARACTERS = 200,
    USUAL_PAGE_ROWS = 50,
    MOST_PAGE_ROWS = 100,

    /* For each player. */
    MOST_TRACKS = 100,
    MOST_FOLLOWED = 200,
    MOST_REPORTS = 50,
    MOST_TOKENS = 16,

    /* For each address, times --allowance. Bytes are of bodies and messages, both ways. */
    MOST_CONNECTIONS_EACH = 256,
    MOST_REQUESTS_EACH = 128,
    MOST_HELD_BYTES_EACH = 24 << 20,

    /* For the whole server. */
    MOST_CONNECTIONS = 4096,
    MOST_HELD_BYTES = 96 << 20,

    /* For the process that examines one file. */
    MOST_EXAMINER_SECONDS = 30,
    MOST_EXAMINER_BYTES = 512 << 20,

    HEAD_SECONDS = 10,               /* to send a request's headers, or any more at all */
    STALL_SECONDS = 20,              /* to send a small body, or to take more of an answer */
    LEAST_BYTES_A_SECOND = 16 << 10, /* a larger body has that much longer */
};

#endif
