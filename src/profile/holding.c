#include "profile/holding.h"

#include "base/compare.h"

ls_holding ls_storage_compare(const ls_storage *storage, const char *name, ls_bytes wanted)
{
    ls_buffer held = {0};
    ls_error unused;
    const ls_found found = ls_storage_read(storage, name, &held, &unused);
    const bool same = found == LS_FOUND && ls_same_bytes(ls_buffer_bytes(&held), wanted);
    ls_buffer_free(&held);
    if (found == LS_NOT_FOUND) {
        return LS_HOLDS_NOTHING;
    }
    return same ? LS_HOLDS_THE_SAME : LS_HOLDS_ANOTHER;
}
