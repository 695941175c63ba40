#include "art/catalogue.h"

#include "base/hash.h"

#include <string.h>

static const char sprite_folder[] = "sprites/";

/* Images are asked for without their folder, so they are filed without it too. */
static const char *key_of(const char *name)
{
    const size_t length = sizeof sprite_folder - 1;
    return strncmp(name, sprite_folder, length) == 0 ? name + length : name;
}

/* Where that name is filed, or else the empty slot where it would be. */
static int slot_of(const ls_catalogue *catalogue, const char *name)
{
    const char *key = key_of(name);
    int slot = (int)(ls_hash_text(LS_HASH_START, key) % LS_CATALOGUE_SLOTS);
    while (catalogue->slots[slot] != 0 &&
           strcmp(key_of(catalogue->records[catalogue->slots[slot] - 1].name), key) != 0) {
        slot = (slot + 1) % LS_CATALOGUE_SLOTS;
    }
    return slot;
}

int ls_catalogue_add(ls_catalogue *catalogue, ls_record record)
{
    int16_t *slot = &catalogue->slots[slot_of(catalogue, record.name)];
    if (*slot == 0) {
        if (catalogue->count == LS_MOST_RECORDS) {
            return -1;
        }
        *slot = (int16_t)++catalogue->count;
    }
    catalogue->records[*slot - 1] = record;
    return *slot - 1;
}

int ls_catalogue_find(const ls_catalogue *catalogue, const char *name)
{
    return catalogue->slots[slot_of(catalogue, name)] - 1;
}

int ls_catalogue_find_image(const ls_catalogue *catalogue, const char *name)
{
    const int number = ls_catalogue_find(catalogue, name);
    const char *found = number < 0 ? NULL : catalogue->records[number].name;
    return found != NULL && key_of(found) != found ? number : -1;
}
