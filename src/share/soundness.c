/* Finds the faults in a bundle's other files now, and not each time that the game starts. */
#include "share/bundle.h"

#include "audio/song.h"
#include "coach/car_file.h"

#include <stdio.h>

static bool check_file(const char *path, ls_bytes bytes, ls_bytes content, ls_error *error)
{
    const ls_file_kind kind = ls_file_kind_of(path);
    if (kind == LS_CAR_FILE) {
        ls_car_spec car;
        return ls_car_file_read(content, path, bytes, &car, error);
    }
    if (kind == LS_SCORE_FILE) {
        ls_song *song = ls_song_load(path, bytes, content, error);
        const bool sound = song != NULL;
        ls_song_destroy(song);
        return sound;
    }
    return true;
}

bool ls_bundle_check(const ls_bundle *bundle, const char *origin, ls_bytes content, ls_error *error)
{
    ls_record file;
    for (ls_bytes rest = ls_buffer_bytes(&bundle->files); ls_pack_next(&rest, &file);) {
        char path[LS_SHOWN_PATH_SIZE];
        snprintf(path, sizeof path, "%.200s/%s", ls_file_name(origin), file.name);
        if (!check_file(path, file.bytes, content, error)) {
            return false;
        }
    }
    return true;
}
