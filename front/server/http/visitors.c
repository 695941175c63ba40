#include "server/http/visitors.h"

#include "server/clock.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_VISITORS = 100000 };

/* A school may have a hundred players behind one address. */
static const struct rate {
    int64_t burst, each_minute;
} rates[RATE_KINDS] = {
    [RATE_READ] = {2000, 30000},
    [RATE_WRITE] = {500, 1200},
    [RATE_JOIN] = {200, 6},
};

void visitors_open(visitor_book *book, int allowance)
{
    _Static_assert(VISITOR_KEY_BYTES == crypto_shorthash_KEYBYTES, "every key fits");
    book->allowance = allowance;
    crypto_shorthash_keygen(book->key);
}

static bool is_gone(const club_visitor *visitor, int64_t now)
{
    bool gone = visitor->connections == 0 && visitor->requests == 0;
    for (int kind = 0; kind < RATE_KINDS; kind++) {
        gone = gone && visitor->rested_at[kind] <= now;
    }
    return gone;
}

void visitors_forget(visitor_book *book, int64_t now)
{
    for (int chain = 0; chain < VISITOR_CHAINS; chain++) {
        for (club_visitor **link = &book->chains[chain]; *link;) {
            club_visitor *visitor = *link;
            if (is_gone(visitor, now)) {
                *link = visitor->next;
                free(visitor);
                book->count--;
            } else {
                link = &visitor->next;
            }
        }
    }
}

club_visitor *visitors_find(visitor_book *book, net_address address)
{
    const net_address household = address_household(address);
    uint64_t hash = 0;
    crypto_shorthash((uint8_t *)&hash, household.bytes, sizeof household.bytes, book->key);
    club_visitor **chain = &book->chains[hash % VISITOR_CHAINS];
    for (club_visitor *visitor = *chain; visitor; visitor = visitor->next) {
        if (address_equal(&visitor->household, &household)) {
            return visitor;
        }
    }
    club_visitor *visitor = book->count < MOST_VISITORS ? calloc(1, sizeof *visitor) : NULL;
    if (visitor) {
        visitor->household = household;
        visitor->next = *chain;
        *chain = visitor;
        book->count++;
    }
    return visitor;
}

int visitor_spend(const visitor_book *book, club_visitor *visitor, rate_kind kind, int64_t now)
{
    const struct rate *rate = &rates[kind];
    const int64_t interval = 60 * MICROSECONDS / rate->each_minute;
    const int64_t from = visitor->rested_at[kind] > now ? visitor->rested_at[kind] : now;
    const int64_t rested_at = from + interval / book->allowance;
    const int64_t excess = rested_at - now - rate->burst * interval;
    if (excess > 0) {
        return (int)(excess / MICROSECONDS) + 1;
    }
    visitor->rested_at[kind] = rested_at;
    return 0;
}
