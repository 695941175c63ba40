/* The browser game, from the folder that `make web` wrote. */
#ifndef SERVER_HTTP_SITE_H
#define SERVER_HTTP_SITE_H

#include "server/http/request.h"

bool site_check(const char *folder, ls_error *error);

/* The subject is the file's path in the folder; without one it is the game's page. */
request_handler get_site_file;

#endif
