/* The records of some packs, numbered and found by name. Start it zeroed. */
#ifndef LS_ART_CATALOGUE_H
#define LS_ART_CATALOGUE_H

#include "base/pack.h"

enum { LS_MOST_RECORDS = 2048, LS_CATALOGUE_SLOTS = 2 * LS_MOST_RECORDS };

typedef struct ls_catalogue {
    int count;
    ls_record records[LS_MOST_RECORDS];
    int16_t slots[LS_CATALOGUE_SLOTS]; /* a hash table of record numbers, from 1 */
} ls_catalogue;

/* Each returns a record's number, or -1. */

/* It takes the place and the number of an earlier record of that name. */
int ls_catalogue_add(ls_catalogue *catalogue, ls_record record);

int ls_catalogue_find(const ls_catalogue *catalogue, const char *name);

/* Only those under "sprites/", which `name` may leave out. */
int ls_catalogue_find_image(const ls_catalogue *catalogue, const char *name);

#endif
