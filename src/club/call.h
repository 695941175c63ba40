/* One request to a club, and what came of it. */
#ifndef LS_CLUB_CALL_H
#define LS_CLUB_CALL_H

#include "base/network.h"
#include "club/json.h"
#include "text/message.h"

typedef enum ls_call_state {
    LS_CALL_IDLE,
    LS_CALL_WAITING,
    LS_CALL_DONE,
    LS_CALL_REFUSED, /* by the club, with a reason. Asking again would not help */

    /* These may pass. */
    LS_CALL_BUSY,
    LS_CALL_UNREACHED,
    LS_CALL_GARBLED, /* something answered, such as a hotel's sign-in page, but no club */
} ls_call_state;

enum { LS_STATUS_UNKNOWN_TOKEN = 401, LS_MAX_DOWNLOAD_BYTES = 32 << 20 };

typedef struct ls_call_desc {
    const char *method; /* NULL for GET */
    const char *path;   /* from after "/api/v1" */
    ls_bytes body;
    bool wants_file; /* and not JSON */
} ls_call_desc;

/* Start it zeroed, and end it. */
typedef struct ls_call {
    const ls_network *network;
    int channel;
    bool wants_file;
    ls_call_state state;
    int status;
    ls_buffer body;
    ls_json_document *document;
    char reason[LS_MESSAGE_SIZE]; /* the club's, or the host's; may be empty */
} ls_call;

/* Ends what it was doing first. `token` may be empty. */
void ls_call_start(ls_call *call, const ls_network *network, const char *address, const char *token,
                   const ls_call_desc *desc);

/* Call each tick. True once, as it stops waiting. */
bool ls_call_hear(ls_call *call);

/* Gives it up, or lets its answer go. It is then idle. */
void ls_call_end(ls_call *call);

ls_json ls_call_answer(const ls_call *call);

/* What went wrong, in words for the player; or empty. */
ls_phrase ls_call_fault(const ls_call *call, const ls_language *language);

#endif
