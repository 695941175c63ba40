/* Whether a place in the player's folder is free, for whatever must replace nothing. */
#ifndef LS_PROFILE_HOLDING_H
#define LS_PROFILE_HOLDING_H

#include "profile/storage.h"

typedef enum ls_holding { LS_HOLDS_NOTHING, LS_HOLDS_THE_SAME, LS_HOLDS_ANOTHER } ls_holding;

/* What cannot be read counts as another. */
ls_holding ls_storage_compare(const ls_storage *storage, const char *name, ls_bytes wanted);

#endif
