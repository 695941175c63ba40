#include "profile/storage.h"

ls_found ls_storage_read(const ls_storage *storage, const char *name, ls_buffer *bytes,
                         ls_error *error)
{
    if (storage->read == NULL) {
        return LS_NOT_FOUND;
    }
    const ls_found found = storage->read(storage->context, name, bytes, error);
    if (bytes->failed) {
        ls_fail(error, name, 0, 0, "there is not enough memory to read it");
        return LS_UNREADABLE;
    }
    return found;
}

bool ls_storage_write(const ls_storage *storage, const char *name, ls_bytes bytes, ls_error *error)
{
    return storage->write == NULL || storage->write(storage->context, name, bytes, error);
}

bool ls_storage_remove(const ls_storage *storage, const char *name, ls_error *error)
{
    return storage->remove != NULL
               ? storage->remove(storage->context, name, error)
               : ls_fail(error, name, 0, 0, "files cannot be deleted from here");
}

void ls_storage_list(const ls_storage *storage, const char *folder, ls_name_handler *handler,
                     void *argument)
{
    if (storage->list != NULL) {
        storage->list(storage->context, folder, handler, argument);
    }
}

void ls_storage_lock(const ls_storage *storage, bool locked)
{
    if (storage->lock != NULL) {
        storage->lock(storage->context, locked);
    }
}
