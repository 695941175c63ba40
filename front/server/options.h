/* The command line of longshore-server. */
#ifndef SERVER_OPTIONS_H
#define SERVER_OPTIONS_H

#include "base/error.h"

enum { MOST_WORDS = 3, MOST_PROXIES = 8, URL_SIZE = 256 };

typedef struct server_options {
    const char *words[MOST_WORDS + 1]; /* an owner's command and its arguments; none, to serve */
    int word_count;
    bool help, version;

    char data[LS_PATH_SIZE];
    const char *database; /* NULL for SQLite, in `data` */
    const char *listen;
    int port;
    const char *site;       /* or NULL */
    char url[URL_SIZE];     /* the club's, with no closing slash; or empty */
    char own_url[URL_SIZE]; /* likewise, of this server among several */
    const char *proxies[MOST_PROXIES];
    int proxy_count;
    int allowance; /* multiplies all that one address may do */

    /* For the owner's commands. */
    const char *starts, *ends, *season;
    int uses, days;
} server_options;

bool options_read(int count, char **arguments, server_options *options, ls_error *error);

#endif
