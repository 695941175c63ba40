/* The languages that the system prefers. */
#ifndef SDL_FRONT_LOCALES_H
#define SDL_FRONT_LOCALES_H

enum { LOCALES_SIZE = 128 };

/* Writes the system's languages, for ls_host.locales, and returns `text`. */
const char *locales_preferred(char text[LOCALES_SIZE]);

#endif
