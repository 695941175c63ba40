/* What each address is using, and how much more it may ask. It is kept only in memory. */
#ifndef SERVER_HTTP_VISITORS_H
#define SERVER_HTTP_VISITORS_H

#include "server/http/address.h"

#include <stddef.h>

typedef enum rate_kind { RATE_READ, RATE_WRITE, RATE_JOIN, RATE_KINDS } rate_kind;

typedef struct club_visitor {
    net_address household;
    int connections, requests; /* while it has either, it stays where it is */
    size_t held_bytes;
    int64_t rested_at[RATE_KINDS]; /* when it will have its whole burst again */
    struct club_visitor *next;
} club_visitor;

enum { VISITOR_CHAINS = 4096, VISITOR_KEY_BYTES = 16 };

typedef struct visitor_book {
    int allowance;
    int count;
    uint8_t key[VISITOR_KEY_BYTES]; /* so that nobody can choose their chain */
    club_visitor *chains[VISITOR_CHAINS];
} visitor_book;

void visitors_open(visitor_book *book, int allowance);

/* Forgets those who are using nothing, and are rested by `now`, in microseconds. */
void visitors_forget(visitor_book *book, int64_t now);

/* Adds one if need be. NULL if the book is full. */
club_visitor *visitors_find(visitor_book *book, net_address address);

/* Counts one request and gives 0; or gives the seconds until it would be allowed. */
int visitor_spend(const visitor_book *book, club_visitor *visitor, rate_kind kind, int64_t now);

#endif
