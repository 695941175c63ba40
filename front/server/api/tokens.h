/* Secrets: tokens, and the short codes of invitations and moves. Only their hashes are stored. */
#ifndef SERVER_API_TOKENS_H
#define SERVER_API_TOKENS_H

#include "server/digest.h"
#include "server/http/request.h"

typedef struct secret {
    char text[65];
} secret;

/* Makes one for that player. Past MOST_TOKENS, their oldest stops working. */
secret token_issue(database *db, int64_t player);

/* Sets the request's player. False, having refused it, if its route needs one that it lacks. */
bool token_admits(http_request *request);
bool refuse_for_token(http_request *request);

/* Such as "K7M2P-X9RTW": 50 bits, in letters that are not taken for one another. */
secret code_make(void);

/* The same however it was typed: in either case, with any spaces or hyphens, O for 0 and I for 1.
 */
hex_digest code_hash(const char *typed);

#endif
