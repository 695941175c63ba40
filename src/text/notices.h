/* Messages that wait their turn to be shown over whatever screen there is. */
#ifndef LS_TEXT_NOTICES_H
#define LS_TEXT_NOTICES_H

#include "base/error.h"

enum { LS_MAX_NOTICES = 8 };

typedef struct ls_notice {
    bool is_fault;
    char text[LS_ERROR_TEXT_SIZE];
} ls_notice;

/* Start it zeroed but for `log`, which gets a copy of each fault and may be NULL. */
typedef struct ls_notices {
    void (*log)(void *context, const char *message);
    void *context;
    int count;
    double age; /* of the first, in seconds */
    ls_notice list[LS_MAX_NOTICES];
} ls_notices;

void ls_notices_warn(ls_notices *notices, const char *text);
void ls_notices_report(ls_notices *notices, const ls_error *error);

/* For news. It takes the place of older news, which would be stale by its turn. */
void ls_notices_inform(ls_notices *notices, const char *text);

void ls_notices_advance(ls_notices *notices, double seconds);

/* How many seconds the first is shown for. */
double ls_notices_life(const ls_notices *notices);

#endif
